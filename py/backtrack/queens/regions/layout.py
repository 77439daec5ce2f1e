"""A board's squares as the bits of one integer, row by row from the top left."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from backtrack.queens.model import LETTERS, Board, Line, Rows, Square
from backtrack.queens.solvers.grid import bits

Needs = dict[Line, int]  # each row, column and region that has no queen yet: all its squares


class Geometry(NamedTuple):
    """What all boards of one size share."""

    rows: list[int]
    columns: list[int]
    lines: Needs  # both of those
    reach: list[int]  # for each square: its row, its column and the squares that it touches


@cache
def geometry(size: int) -> Geometry:
    span = range(size)
    rows = [(1 << size) - 1 << row * size for row in span]
    columns = [sum(1 << row * size + column for row in span) for column in span]
    lines = {Line("row", at): rows[at] for at in span}
    lines |= {Line("column", at): columns[at] for at in span}
    reach = []
    for row in span:
        for column in span:
            near = sum(rows[max(row - 1, 0) : row + 2]) & sum(
                columns[max(column - 1, 0) : column + 2]
            )
            reach.append(rows[row] | columns[column] | near)
    return Geometry(rows, columns, lines, reach)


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
        return sum([1 << row * self.size + column for row, column in squares])

    def squares(self, mask: int) -> list[Square]:
        return [divmod(place, self.size) for place in bits(mask)]


class State(NamedTuple):
    """How far the solving of a board has come."""

    layout: Layout
    free: int  # the open squares
    needs: Needs

    @classmethod
    def of(cls, board: Board) -> "State":
        """The givens must not clash."""
        layout = Layout(board.size, board.regions)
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


_AS_BITS = {letter: (b"0" * ord(letter) + b"1").ljust(256, b"0") for letter in LETTERS}
_REGION_LINES = {letter: Line("region", number) for number, letter in enumerate(LETTERS)}
