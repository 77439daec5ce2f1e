"""Shapes: which cells are neighbours, where each one lies, and what it is called.

The square one is here. The rest of this package is for round, hexagonal and triangular mazes, and
those within an outline. All but its `model` is imported when the first such maze is met.
"""

from collections.abc import Mapping
from math import floor

Cell = tuple[int, int]
Point = tuple[float, float]  # x, y, where a corridor is about 1 wide

MOVES = {
    "UP": (-1, 0),
    "DOWN": (1, 0),
    "LEFT": (0, -1),
    "RIGHT": (0, 1),
    "UP-LEFT": (-1, -1),
    "UP-RIGHT": (-1, 1),
    "DOWN-LEFT": (1, -1),
    "DOWN-RIGHT": (1, 1),
}
NAMES = tuple(MOVES)  # a move's code is its place in these two
SHIFTS = tuple(MOVES.values())
SHAPES = ("square", "round", "hex", "triangle")


class Shape:
    """An endless grid of squares. Each `Tiling` puts another grid in its place.

    >>> SQUARE.way((2, 3), (2, 4)), SQUARE.place((2, 4)), SQUARE.middle((2, 4))
    ('RIGHT', 'row 2, column 4', (4.5, 2.5))
    """

    name = "square"
    names: tuple[str, ...] = NAMES  # of the moves, by code; every shape's begin with these
    usual_moves = "UP, DOWN, LEFT and RIGHT, or their first letters"

    def steps(self, cell: Cell) -> Mapping[int, Cell]:
        """Where each move that this cell has would lead, by its code."""
        row, column = cell
        return {code: (row + down, column + right) for code, (down, right) in enumerate(SHIFTS)}

    def step(self, cell: Cell, code: int) -> Cell:
        """Where one would lead: nowhere, if this cell has no such move."""
        down, right = SHIFTS[code]
        return cell[0] + down, cell[1] + right

    def code(self, cell: Cell, near: Cell) -> int | None:
        """Of the move between two cells, if there is one."""
        return _CODES.get((near[0] - cell[0], near[1] - cell[1]))

    def way(self, cell: Cell, near: Cell) -> str:
        code = self.code(cell, near)
        assert code is not None
        return self.names[code]

    def distance(self, cell: Cell, other: Cell) -> float:
        """No more than the straight moves between two cells would be, with no walls."""
        return abs(cell[0] - other[0]) + abs(cell[1] - other[1])

    def place(self, cell: Cell) -> str:
        return f"row {cell[0]}, column {cell[1]}"

    def middle(self, cell: Cell) -> Point:
        return cell[1] + 0.5, cell[0] + 0.5

    def cell_at(self, point: Point) -> Cell:
        return floor(point[1]), floor(point[0])

    def __reduce__(self) -> str | tuple[object, ...]:
        return "SQUARE"


SQUARE = Shape()
_CODES = {shift: code for code, shift in enumerate(SHIFTS)}
