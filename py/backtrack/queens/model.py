"""The board, its squares and lines, and the edits that make one board from another."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from string import ascii_lowercase, ascii_uppercase
from typing import Literal, NamedTuple

from backtrack.core import limits
from backtrack.core.errors import PuzzleError

Square = tuple[int, int]  # row and column, from 0 at the top left
Rows = tuple[int, ...]  # a solution: the row of the queen in each column
Family = Literal["row", "column", "rising", "falling", "region", "corner"]

CHESS_SIZE = len(ascii_lowercase)  # the largest board whose columns have letters
LETTERS = ascii_uppercase  # the names of regions


class Line(NamedTuple):
    """Squares that hold one queen at most.

    A diagonal is numbered row + column (rising) or row - column (falling), and a region by its
    letter. A corner is the four squares that touch at one point, and the points go row by row.
    """

    family: Family
    number: int


def lines_through(square: Square) -> tuple[Line, ...]:
    row, column = square
    return (
        Line("row", row),
        Line("column", column),
        Line("rising", row + column),
        Line("falling", row - column),
    )


def clashes(
    queens: Iterable[Square], lines_through: Callable[[Square], Iterable[Line]] = lines_through
) -> Iterator[tuple[Square, Square]]:
    """Pairs that attack each other. Only neighbours on a line, so a few for each queen.

    >>> list(clashes([(0, 0), (0, 3), (0, 5)]))
    [((0, 0), (0, 3)), ((0, 3), (0, 5))]
    """
    latest: dict[Line, Square] = {}
    for queen in sorted(queens):
        for line in lines_through(queen):
            if line in latest:
                yield latest[line], queen
            latest[line] = queen


@dataclass(frozen=True)
class Board:
    """A square board with given queens, and blocked squares that stop no attack.

    On a board with regions, a queen attacks its region and the squares that it touches, in
    place of its diagonals.

    >>> board = Board(8).toggle_queen((4, 1))
    >>> [board.name(queen) for queen in board.queens]
    ['b4']
    """

    size: int
    queens: frozenset[Square] = frozenset()
    blocked: frozenset[Square] = frozenset()
    regions: str = ""  # the letter of each square, row by row

    def __post_init__(self) -> None:
        size = self.size
        if size < 1:
            raise PuzzleError("A board needs a size of at least 1.")
        limits.check(size, limits.QUEENS_SIZE, "rows on a board")
        object.__setattr__(self, "queens", frozenset(self.queens))
        object.__setattr__(self, "blocked", frozenset(self.blocked))
        if self.regions:
            self._check_regions()
        elif not self.is_empty:
            what = "rows on a board with given queens or blocked squares"
            limits.check(size, limits.QUEENS_MARKED_SIZE, what)
        for row, column in (*self.queens, *self.blocked):
            if not (0 <= row < size and 0 <= column < size):
                raise PuzzleError(f"Row {row}, column {column} is off the {size}×{size} board.")
        if both := self.queens & self.blocked:
            raise PuzzleError(f"There is a queen on {self.name(min(both))}, which is blocked.")

    def _check_regions(self) -> None:
        """Too few are allowed, as on a board that is still being painted."""
        size, letters = self.size, set(self.regions)
        check_region_size(size)
        if len(self.regions) != size * size or not letters.issubset(LETTERS):
            raise PuzzleError("Regions need one letter from A to Z for each square.")
        if len(letters) > size:
            raise PuzzleError(f"A board of {size}×{size} has no room for {len(letters)} regions.")

    @property
    def is_empty(self) -> bool:
        return not (self.queens or self.blocked or self.regions)

    @property
    def clash(self) -> tuple[Square, Square] | None:
        """Two givens that attack each other, if any do."""
        return next(self.clashes(self.queens), None) if self.queens else None

    def clashes(self, queens: Iterable[Square]) -> Iterator[tuple[Square, Square]]:
        return clashes(queens, self.lines_through)

    def lines_through(self, square: Square) -> tuple[Line, ...]:
        """Those along which a queen attacks, by the rules of this board."""
        if not self.regions:
            return lines_through(square)
        row, column = square
        points = [y * (self.size + 1) + x for y in (row, row + 1) for x in (column, column + 1)]
        region = Line("region", LETTERS.index(self.region_of(square)))
        return (
            Line("row", row),
            Line("column", column),
            region,
            *(Line("corner", p) for p in points),
        )

    def shared_line(self, one: Square, other: Square) -> Line | None:
        """The line along which queens on two squares would attack each other.

        >>> Board(3).shared_line((0, 2), (2, 0)), Board(3).shared_line((0, 0), (1, 2))
        (Line(family='rising', number=2), None)
        """
        others = self.lines_through(other)
        return next((line for line in self.lines_through(one) if line in others), None)

    def attacked_by(self, queens: Iterable[Square]) -> frozenset[Square]:
        """Their own squares are among them."""
        lines = {line for queen in queens for line in self.lines_through(queen)}
        return frozenset().union(*map(self.squares_on, lines))

    def region_of(self, square: Square) -> str:
        return self.regions[square[0] * self.size + square[1]]

    @property
    def region_rows(self) -> list[str]:
        return [self.regions[at : at + self.size] for at in range(0, len(self.regions), self.size)]

    @property
    def region_lines(self) -> list[Line]:
        return [Line("region", LETTERS.index(letter)) for letter in sorted(set(self.regions))]

    def toggle_queen(self, square: Square) -> "Board":
        return replace(self, queens=self.queens ^ {square}, blocked=self.blocked - {square})

    def toggle_block(self, square: Square) -> "Board":
        return self.paint([square], blocked=square not in self.blocked)

    def paint(self, squares: Iterable[Square], blocked: bool) -> "Board":
        """Block squares, whatever stood on them, or unblock them."""
        stroke = frozenset(squares)
        if blocked:
            return replace(self, queens=self.queens - stroke, blocked=self.blocked | stroke)
        return replace(self, blocked=self.blocked - stroke)

    def paint_region(self, squares: Iterable[Square], letter: str) -> "Board":
        """A board with no regions becomes one whose other squares are all in region A.

        >>> Board(2).paint_region([(1, 0)], "B").regions
        'AABA'
        """
        check_region_size(self.size)
        stroke, size = set(squares), self.size
        before = enumerate(self.regions or "A" * size**2)
        after = [letter if divmod(place, size) in stroke else old for place, old in before]
        return replace(self, regions="".join(after))

    def with_queens(self, squares: Iterable[Square]) -> "Board":
        return replace(self, queens=self.queens.union(squares))

    def resize(self, size: int) -> "Board":
        """The marks that fit keep their names. A board too large for marks is empty.

        >>> board = Board(8, frozenset({(4, 1)})).resize(9)
        >>> [board.name(queen) for queen in board.queens]
        ['b4']
        """
        if self.regions:
            check_region_size(size)
        if size > limits.QUEENS_MARKED_SIZE:
            return Board(size)
        down = size - self.size if max(size, self.size) <= CHESS_SIZE else 0  # a1 is at the bottom

        def fitted(squares: frozenset[Square]) -> frozenset[Square]:
            return frozenset((r + down, c) for r, c in squares if 0 <= r + down < size > c)

        regions = self.regions and self._regions_at(size)
        return Board(size, fitted(self.queens), fitted(self.blocked), regions)

    def _regions_at(self, size: int) -> str:
        """Those on the edge grow with the board. If there are too many, the smallest give way."""
        last, down = self.size - 1, size - self.size
        span = range(size)
        letters = [self.region_of((max(r - down, 0), min(c, last))) for r in span for c in span]
        kept = [letter for letter, _ in Counter(letters).most_common(size)]
        return "".join(letter if letter in kept else kept[0] for letter in letters)

    def clear(self) -> "Board":
        return Board(self.size)

    def allows(self, solution: Rows) -> bool:
        """Whether a solution, turned or not, keeps to this board's marks and regions."""
        squares = squares_of(solution)
        if self.regions and len(set(map(self.region_of, squares))) < self.size:
            return False
        return self.queens <= squares and self.blocked.isdisjoint(squares)

    def squares_on(self, line: Line) -> list[Square]:
        """The squares of a line, from the left or from the top."""
        family, number = line
        span = range(self.size)
        if family == "column":
            return [(row, number) for row in span]
        if family == "region":
            places = (at for at, letter in enumerate(self.regions) if letter == LETTERS[number])
            return [divmod(place, self.size) for place in places]
        if family == "corner":
            y, x = divmod(number, self.size + 1)
            return [(r, c) for r in (y - 1, y) for c in (x - 1, x) if r in span and c in span]
        slope = {"row": 0, "rising": -1, "falling": 1}[family]
        return [(row, column) for column in span if (row := number + slope * column) in span]

    def row_label(self, row: int) -> str:
        return str(self.size - row if self.size <= CHESS_SIZE else row)

    def column_label(self, column: int) -> str:
        return ascii_lowercase[column] if self.size <= CHESS_SIZE else str(column)

    def name(self, square: Square) -> str:
        """
        >>> Board(8).name((7, 0)), Board(30).name((7, 0))
        ('a1', '(row 7, column 0)')
        """
        row, column = self.row_label(square[0]), self.column_label(square[1])
        return column + row if self.size <= CHESS_SIZE else f"(row {row}, column {column})"

    def line_name(self, line: Line) -> str:
        """
        >>> Board(8).line_name(Line("row", 0)), Board(8).line_name(Line("rising", 7))
        ('row 8', 'the diagonal from a1 to h8')
        """
        if line.family == "row":
            return f"row {self.row_label(line.number)}"
        if line.family == "column":
            return f"column {self.column_label(line.number)}"
        if line.family == "region":
            return f"region {LETTERS[line.number]}"
        squares = self.squares_on(line)
        return f"the diagonal from {self.name(squares[0])} to {self.name(squares[-1])}"


def check_region_size(size: int) -> None:
    limits.check(size, limits.QUEENS_REGION_SIZE, "rows on a board with regions")


def squares_of(solution: Rows) -> frozenset[Square]:
    return frozenset((row, column) for column, row in enumerate(solution))


def rows_of(queens: Iterable[Square]) -> Rows:
    """The solution that has these queens, one in each column."""
    return tuple([row for _, row in sorted([(column, row) for row, column in queens])])


def chess_square(name: str, size: int) -> Square:
    """
    >>> chess_square("b4", 8)
    (4, 1)
    """
    return size - int(name[1:]), ascii_lowercase.index(name[0])
