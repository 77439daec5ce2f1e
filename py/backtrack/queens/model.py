"""The board, its squares and lines, and the edits that make one board from another."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from string import ascii_lowercase
from typing import Literal, NamedTuple

from backtrack.core import limits
from backtrack.core.errors import PuzzleError

Square = tuple[int, int]  # row and column, from 0 at the top left
Rows = tuple[int, ...]  # a solution: the row of the queen in each column
Family = Literal["row", "column", "rising", "falling"]

CHESS_SIZE = len(ascii_lowercase)  # the largest board whose columns have letters


class Line(NamedTuple):
    """A row, a column, or a diagonal numbered row + column (rising) or row - column (falling)."""

    family: Family
    number: int


def lines_through(square: Square) -> tuple[Line, Line, Line, Line]:
    row, column = square
    return (
        Line("row", row),
        Line("column", column),
        Line("rising", row + column),
        Line("falling", row - column),
    )


def shared_line(one: Square, other: Square) -> Line | None:
    """The line along which queens on two squares would attack each other.

    >>> shared_line((0, 2), (2, 0)), shared_line((0, 0), (1, 2))
    (Line(family='rising', number=2), None)
    """
    return next((line for line in lines_through(one) if line in lines_through(other)), None)


def clashes(queens: Iterable[Square]) -> Iterator[tuple[Square, Square]]:
    """Pairs that attack each other. Only neighbours on a line, so under four for each queen.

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

    >>> board = Board(8).toggle_queen((4, 1))
    >>> [board.name(queen) for queen in board.queens]
    ['b4']
    """

    size: int
    queens: frozenset[Square] = frozenset()
    blocked: frozenset[Square] = frozenset()

    def __post_init__(self) -> None:
        size = self.size
        if size < 1:
            raise PuzzleError("A board needs a size of at least 1.")
        limits.check(size, limits.QUEENS_SIZE, "rows on a board")
        object.__setattr__(self, "queens", frozenset(self.queens))
        object.__setattr__(self, "blocked", frozenset(self.blocked))
        if not self.is_empty:
            what = "rows on a board with given queens or blocked squares"
            limits.check(size, limits.QUEENS_MARKED_SIZE, what)
        for row, column in (*self.queens, *self.blocked):
            if not (0 <= row < size and 0 <= column < size):
                raise PuzzleError(f"Row {row}, column {column} is off the {size}×{size} board.")
        if both := self.queens & self.blocked:
            raise PuzzleError(f"There is a queen on {self.name(min(both))}, which is blocked.")

    @property
    def is_empty(self) -> bool:
        return not (self.queens or self.blocked)

    @property
    def clash(self) -> tuple[Square, Square] | None:
        """Two givens that attack each other, if any do."""
        return next(clashes(self.queens), None)

    def toggle_queen(self, square: Square) -> "Board":
        return Board(self.size, self.queens ^ {square}, self.blocked - {square})

    def toggle_block(self, square: Square) -> "Board":
        return self.paint([square], blocked=square not in self.blocked)

    def paint(self, squares: Iterable[Square], blocked: bool) -> "Board":
        """Block squares, whatever stood on them, or unblock them."""
        stroke = frozenset(squares)
        if blocked:
            return Board(self.size, self.queens - stroke, self.blocked | stroke)
        return Board(self.size, self.queens, self.blocked - stroke)

    def with_queens(self, squares: Iterable[Square]) -> "Board":
        return Board(self.size, self.queens.union(squares), self.blocked)

    def resize(self, size: int) -> "Board":
        """The marks that fit keep their names. A board too large for marks is empty.

        >>> board = Board(8, frozenset({(4, 1)})).resize(9)
        >>> [board.name(queen) for queen in board.queens]
        ['b4']
        """
        if size > limits.QUEENS_MARKED_SIZE:
            return Board(size)
        down = size - self.size if max(size, self.size) <= CHESS_SIZE else 0  # a1 is at the bottom

        def fitted(squares: frozenset[Square]) -> frozenset[Square]:
            return frozenset((r + down, c) for r, c in squares if 0 <= r + down < size > c)

        return Board(size, fitted(self.queens), fitted(self.blocked))

    def clear(self) -> "Board":
        return Board(self.size)

    def allows(self, solution: Rows) -> bool:
        """Whether a solution of the empty board keeps to this one's marks."""
        squares = squares_of(solution)
        return self.queens <= squares and self.blocked.isdisjoint(squares)

    def squares_on(self, line: Line) -> list[Square]:
        """The squares of a line, from the left or from the top."""
        family, number = line
        span = range(self.size)
        if family == "column":
            return [(row, number) for row in span]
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
        squares = self.squares_on(line)
        return f"the diagonal from {self.name(squares[0])} to {self.name(squares[-1])}"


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
