"""The grids that a shaped maze can have.

A maze's tiles go cell by cell, in reading order: the cell's floor, then the walls that it owns.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import count
from math import atan2, cos, dist, floor, hypot, isclose, pi, sin, sqrt, tau
from typing import ClassVar

from backtrack.core import limits
from backtrack.core.errors import PuzzleError
from backtrack.core.options import check_choice
from backtrack.core.wording import counted
from backtrack.maze.shapes import NAMES, SHAPES, Cell, Point, Shape

UP, DOWN, LEFT, RIGHT, UP_LEFT, UP_RIGHT, DOWN_LEFT, DOWN_RIGHT = range(8)
IN, OUT, CLOCKWISE, ANTICLOCKWISE, OUT_CLOCKWISE, OUT_ANTICLOCKWISE = range(8, 14)

TOO_MANY = "cells in the grid of a maze of this shape"

Ways = dict[Cell, int]  # each neighbour within the grid, and the tile of the wall between


class Tiling(Shape):
    """A grid of a certain size. `steps` and `corners` go clockwise, a side from each corner."""

    title: ClassVar[str]
    owned: ClassVar[tuple[int, ...]]  # the moves whose walls follow a cell's floor
    borrowed: ClassVar[Mapping[int, int]]  # for every other move, the owned one that undoes it
    pitch: ClassVar[Point] = 1, 1  # from one column to the next, and from one row
    overhang: ClassVar[Point] = 0, 0  # what the whole grid takes beyond that

    def __init__(self, rows: int, columns: int) -> None:
        limits.check(rows, limits.MAZE_SHAPED_CELLS, TOO_MANY)
        self.rows = rows
        lengths = [self.length(row, columns) for row in range(rows)]
        limits.check(sum(lengths), limits.MAZE_SHAPED_CELLS, TOO_MANY)
        self.columns, self.stride = lengths[-1], 1 + len(self.owned)
        self.cells = [(row, at) for row, length in enumerate(lengths) for at in range(length)]
        self._floors = dict(zip(self.cells, count(0, self.stride)))
        self._slots = {  # whose wall each move crosses, and how far past that cell's floor it is
            code: (code in self.owned, 1 + self.owned.index(self.borrowed.get(code, code)))
            for code in (*self.owned, *self.borrowed)
        }
        self.ways: Mapping[Cell, Ways] = _OnDemand(self._ways_from)
        self.extent = self._extent()

    def __reduce__(self) -> tuple[object, ...]:
        return tiling, (self.name, self.rows, self.columns)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tiling) and self.__reduce__() == other.__reduce__()

    def __hash__(self) -> int:
        return hash(self.__reduce__())

    def __contains__(self, cell: Cell) -> bool:
        return cell in self._floors

    def length(self, row: int, columns: int) -> int:
        return columns

    def index(self, cell: Cell) -> int:
        return self._floors[cell]

    def step(self, cell: Cell, code: int) -> Cell:
        return self.steps(cell).get(code, cell)

    def code(self, cell: Cell, near: Cell) -> int | None:
        for code, neighbour in self.steps(cell).items():
            if neighbour == near:
                return code
        return None

    def corners(self, cell: Cell) -> list[Point]:
        raise NotImplementedError

    def bend(self, start: Point, end: Point) -> float:
        """The radius of the line between two points, negative if anticlockwise; 0 if straight."""
        return 0

    def size_in_words(self) -> str:
        return f"{counted(self.rows, 'row')} and {counted(self.columns, 'column')}"

    def _extent(self) -> Point:
        (across, down), (wider, taller) = self.pitch, self.overhang
        return self.columns * across + wider, self.rows * down + taller

    def _ways_from(self, cell: Cell) -> Ways:
        floors, slots, ways = self._floors, self._slots, {}
        for code, near in self.steps(cell).items():
            if near in floors:
                is_owned, slot = slots[code]
                ways[near] = floors[cell if is_owned else near] + slot
        return ways


class _OnDemand(dict[Cell, Ways]):
    """So that no single step of a job waits for the whole table."""

    def __init__(self, find: Callable[[Cell], Ways]) -> None:
        self._find = find

    def __missing__(self, cell: Cell) -> Ways:
        ways = self[cell] = self._find(cell)
        return ways


class Squares(Tiling):
    """Only for a maze within an outline. A whole rectangle is a plain `Maze`."""

    title = "square"
    owned = LEFT, UP
    borrowed: ClassVar = {RIGHT: LEFT, DOWN: UP}

    def steps(self, cell: Cell) -> Mapping[int, Cell]:
        y, x = cell
        return {UP: (y - 1, x), RIGHT: (y, x + 1), DOWN: (y + 1, x), LEFT: (y, x - 1)}

    def corners(self, cell: Cell) -> list[Point]:
        y, x = cell
        return [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]


class Hexagons(Tiling):
    """They have a corner at the top. Odd rows stand half a cell to the right."""

    name, title = "hex", "hexagonal"
    usual_moves = "LEFT, RIGHT, UP-LEFT, UP-RIGHT, DOWN-LEFT and DOWN-RIGHT"
    owned = LEFT, UP_LEFT, UP_RIGHT
    borrowed: ClassVar = {RIGHT: LEFT, DOWN_RIGHT: UP_LEFT, DOWN_LEFT: UP_RIGHT}
    SIDE = 1 / sqrt(3)
    pitch, overhang = (1, 1.5 * SIDE), (0.5, SIDE / 2)

    def steps(self, cell: Cell) -> Mapping[int, Cell]:
        row, column = cell
        right = column + row % 2
        return {
            UP_RIGHT: (row - 1, right),
            RIGHT: (row, column + 1),
            DOWN_RIGHT: (row + 1, right),
            DOWN_LEFT: (row + 1, right - 1),
            LEFT: (row, column - 1),
            UP_LEFT: (row - 1, right - 1),
        }

    def corners(self, cell: Cell) -> list[Point]:
        (x, y), side = self.middle(cell), self.SIDE
        left, right, high, low = x - 0.5, x + 0.5, y - side / 2, y + side / 2
        return [
            (x, y - side),
            (right, high),
            (right, low),
            (x, y + side),
            (left, low),
            (left, high),
        ]

    def middle(self, cell: Cell) -> Point:
        row, column = cell
        return column + 0.5 + row % 2 / 2, (1.5 * row + 1) * self.SIDE

    def cell_at(self, point: Point) -> Cell:
        row = floor(point[1] / self.pitch[1])
        cells = ((each, floor(point[0] - each % 2 / 2)) for each in (row - 1, row))
        return min(cells, key=lambda cell: dist(self.middle(cell), point))

    def distance(self, cell: Cell, other: Cell) -> float:
        """Each move to another row also goes half a cell across, for nothing."""
        rows = abs(cell[0] - other[0])
        across = abs(cell[1] - other[1] + (cell[0] % 2 - other[0] % 2) / 2)
        return rows + max(0, across - rows / 2)


class Triangles(Tiling):
    """One points up where its row and column add up to an even number, and otherwise down."""

    name, title = "triangle", "triangular"
    owned = LEFT, UP
    borrowed: ClassVar = {RIGHT: LEFT, DOWN: UP}
    SIDE = 1.6
    pitch, overhang = (SIDE / 2, SIDE * sqrt(3) / 2), (SIDE / 2, 0)

    def length(self, row: int, columns: int) -> int:
        if columns < 2:
            raise PuzzleError("A triangular maze needs at least two columns.")
        return columns

    def steps(self, cell: Cell) -> Mapping[int, Cell]:
        y, x = cell
        if (y + x) % 2:
            return {UP: (y - 1, x), RIGHT: (y, x + 1), LEFT: (y, x - 1)}
        return {RIGHT: (y, x + 1), DOWN: (y + 1, x), LEFT: (y, x - 1)}

    def corners(self, cell: Cell) -> list[Point]:
        (row, column), (half, height) = cell, self.pitch
        left, top, bottom = column * half, row * height, (row + 1) * height
        if (row + column) % 2:
            return [(left, top), (left + 2 * half, top), (left + half, bottom)]
        return [(left + half, top), (left + 2 * half, bottom), (left, bottom)]

    def middle(self, cell: Cell) -> Point:
        (row, column), (half, height) = cell, self.pitch
        return (column + 1) * half, (row + (2 - (row + column) % 2) / 3) * height

    def cell_at(self, point: Point) -> Cell:
        column, row = floor(point[0] / self.pitch[0]), floor(point[1] / self.pitch[1])
        cells = (row, column - 1), (row, column)
        return min(cells, key=lambda cell: dist(self.middle(cell), point))

    def distance(self, cell: Cell, other: Cell) -> float:
        """A move crosses one line of the grid, and the lines run three ways."""
        (y, x), (row, column) = cell, other
        rising, falling = (x + y) // 2 - (column + row) // 2, (y - x) // 2 - (row - column) // 2
        return abs(y - row) + abs(rising) + abs(falling)


class Rings(Tiling):
    """Ring 0 is the centre. Each ring's cells count clockwise from the top."""

    name, title = "round", "round"
    names = (
        *NAMES,
        "IN",
        "OUT",
        "CLOCKWISE",
        "ANTICLOCKWISE",
        "OUT-CLOCKWISE",
        "OUT-ANTICLOCKWISE",
    )
    usual_moves = "IN, OUT, CLOCKWISE and ANTICLOCKWISE"
    FROM_THE_CENTRE = UP_RIGHT, RIGHT, DOWN_RIGHT, DOWN_LEFT, LEFT, UP_LEFT
    owned = ANTICLOCKWISE, IN
    borrowed: ClassVar = {CLOCKWISE: ANTICLOCKWISE} | dict.fromkeys(
        (OUT, OUT_CLOCKWISE, OUT_ANTICLOCKWISE, *FROM_THE_CENTRE), IN
    )
    LONGEST_MOVE = pi / 2

    def length(self, row: int, columns: int = 0) -> int:
        """It doubles whenever a cell would be wider than the longest move."""
        return 12 << (row // 3).bit_length() if row > 1 else 6 if row == 1 else 1

    def steps(self, cell: Cell) -> Mapping[int, Cell]:
        ring, at = cell
        if ring == 0:
            return {code: (1, number) for number, code in enumerate(self.FROM_THE_CENTRE)}
        length = self.length(ring)
        if self.length(ring + 1) == length:
            steps = {OUT: (ring + 1, at)}
        else:
            steps = {OUT_ANTICLOCKWISE: (ring + 1, 2 * at), OUT_CLOCKWISE: (ring + 1, 2 * at + 1)}
        steps[CLOCKWISE] = ring, (at + 1) % length
        steps[IN] = ring - 1, at * self.length(ring - 1) // length
        steps[ANTICLOCKWISE] = ring, (at - 1) % length
        return steps

    def corners(self, cell: Cell) -> list[Point]:
        (ring, at), point = cell, self._point
        if ring == 0:
            return [point(1, sixth / 6) for sixth in range(6)]
        length = self.length(ring)
        first, last = at / length, (at + 1) / length
        corners = [
            point(ring + 1, first),
            point(ring + 1, last),
            point(ring, last),
            point(ring, first),
        ]
        if self.length(ring + 1) > length:
            corners.insert(1, point(ring + 1, (first + last) / 2))
        return corners

    def bend(self, start: Point, end: Point) -> float:
        centre = self.rows
        x, y, u, v = start[0] - centre, start[1] - centre, end[0] - centre, end[1] - centre
        radius = hypot(x, y)
        return (radius if x * v > y * u else -radius) if isclose(radius, hypot(u, v)) else 0

    def middle(self, cell: Cell) -> Point:
        ring, at = cell
        return self._point(ring and ring + 0.5, (at + 0.5) / self.length(ring))

    def cell_at(self, point: Point) -> Cell:
        x, y = point[0] - self.rows, point[1] - self.rows
        ring = floor(hypot(x, y))
        return ring, floor(atan2(x, -y) / tau * self.length(ring)) % self.length(ring)

    def distance(self, cell: Cell, other: Cell) -> float:
        """Rounded, so that every machine's sines give the same order."""
        return round(dist(self.middle(cell), self.middle(other)) / self.LONGEST_MOVE, 6)

    def place(self, cell: Cell) -> str:
        return f"ring {cell[0]}, cell {cell[1]}"

    def size_in_words(self) -> str:
        return counted(self.rows, "ring")

    def _extent(self) -> Point:
        return 2 * self.rows, 2 * self.rows

    def _point(self, radius: float, turn: float) -> Point:
        return self.rows + radius * sin(turn * tau), self.rows - radius * cos(turn * tau)


TILINGS: Mapping[str, type[Tiling]] = {
    each.name: each for each in (Squares, Rings, Hexagons, Triangles)
}


def tiling(name: str, rows: int, columns: int) -> Tiling:
    """A round one has `rows` rings, whatever the `columns`.

    >>> tiling("round", 3, 1).ways[1, 0]
    {(2, 0): 23, (2, 1): 26, (1, 1): 7, (0, 0): 5, (1, 5): 4}
    """
    check_choice("shape", name, SHAPES)
    return _kept(name, rows, 0 if name == "round" else columns)


@lru_cache(maxsize=4)
def _kept(name: str, rows: int, columns: int) -> Tiling:
    return TILINGS[name](rows, columns)
