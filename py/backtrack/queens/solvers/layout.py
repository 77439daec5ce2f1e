"""A board's squares as the bits of one integer, row by row from the top left."""

from collections.abc import Iterable
from functools import cache, cached_property, reduce
from operator import or_
from typing import NamedTuple

from backtrack.queens.model import LETTERS, Board, Line, Rows, Square, lines_through
from backtrack.queens.solvers.grid import bits

Needs = dict[Line, int]  # each row, column and region that has no queen yet: all its squares


class Geometry:
    """What all boards of one size share."""

    def __init__(self, size: int) -> None:
        self._span = span = range(size)
        self.rows = [(1 << size) - 1 << row * size for row in span]
        first_column = sum(1 << row * size for row in span)
        self.columns = [first_column << column for column in span]
        self.lines: Needs = {Line("row", at): self.rows[at] for at in span}
        self.lines |= {Line("column", at): self.columns[at] for at in span}

    @cached_property
    def reach(self) -> list[int]:
        """For each square: its row, its column and the squares that it touches."""

        def around(lines: list[int], at: int) -> int:
            return sum(lines[max(at - 1, 0) : at + 2])

        rows, columns = self.rows, self.columns
        return [
            rows[row] | columns[column] | around(rows, row) & around(columns, column)
            for row in self._span
            for column in self._span
        ]


geometry = cache(Geometry)


class Layout:
    """Where the regions lie. While a board is being made, some squares are in none."""

    def __init__(self, size: int, letters: str) -> None:
        self.size, self.geometry, self.letters = size, geometry(size), list(letters)
        backwards = letters.encode()[::-1]  # as the last square is the highest bit
        self.regions = {x: int(backwards.translate(_AS_BITS[x]), 2) for x in sorted(set(letters))}

    def attacks(self, place: int) -> int:
        """The squares that a queen rules out, with its own."""
        return self.geometry.reach[place] | self.regions[self.letters[place]]

    def open_on(self, board: Board) -> int:
        free = (1 << self.size**2) - 1 ^ self.mask(board.blocked)
        for row, column in board.queens:
            free &= ~self.attacks(row * self.size + column)
        return free

    def solution(self, queens: int) -> Rows:
        size = self.size
        return tuple([((queens & at).bit_length() - 1) // size for at in self.geometry.columns])

    def needs(self) -> Needs:
        regions = {_REGION_LINES[letter]: squares for letter, squares in self.regions.items()}
        return regions | self.geometry.lines

    def mask(self, squares: Iterable[Square]) -> int:
        return sum(1 << row * self.size + column for row, column in squares)

    def squares(self, mask: int) -> list[Square]:
        return [divmod(place, self.size) for place in bits(mask)]


class PlainLayout(Layout):
    """No regions: a queen attacks along its diagonals."""

    def __init__(self, size: int) -> None:
        super().__init__(size, "")
        self._board = Board(size)
        self._on = cache(lambda line: self.mask(self._board.squares_on(line)))

    def attacks(self, place: int) -> int:
        return reduce(or_, map(self._on, lines_through(divmod(place, self.size))))


class State(NamedTuple):
    """How far the solving of a board has come."""

    layout: Layout
    free: int  # the open squares
    needs: Needs

    @classmethod
    def of(cls, board: Board) -> "State":
        """The givens must not clash."""
        layout = Layout(board.size, board.regions) if board.regions else PlainLayout(board.size)
        givens = layout.mask(board.queens)
        needs = {line: squares for line, squares in layout.needs().items() if not squares & givens}
        return cls(layout, layout.open_on(board), needs)

    def with_queen(self, place: int) -> "State":
        queen = 1 << place
        needs = {line: squares for line, squares in self.needs.items() if not squares & queen}
        return State(self.layout, self.free & ~self.layout.attacks(place), needs)

    def without(self, squares: int) -> "State":
        return State(self.layout, self.free & ~squares, self.needs)

    def open_in(self, line: Line) -> int:
        return self.free & self.needs[line]

    def tightest_first(self) -> list[Line]:
        return sorted(self.needs, key=lambda line: self.open_in(line).bit_count())


_AS_BITS = {letter: (b"0" * ord(letter) + b"1").ljust(256, b"0") for letter in LETTERS}
_REGION_LINES = {letter: Line("region", number) for number, letter in enumerate(LETTERS)}
