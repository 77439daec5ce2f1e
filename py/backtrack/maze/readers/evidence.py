"""Which of two symbols is the wall, by where they stand in a grid."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from backtrack.maze.model import Cell, sides

BORDER = "it forms the border"
MOST_DOORS = 4
ROOMS_BEYOND_CHANCE = 12
BORDER_BEYOND_CHANCE = 40  # tiles
LEAST_FLOOR = 0.4  # of the inside of a walled maze; obstacles in an open field cover less


@dataclass(frozen=True)
class Grid:
    text: str  # a symbol for each tile, row after row
    width: int
    keeps_margins: bool = False  # blanks around the grid were taken for floor

    @property
    def height(self) -> int:
        return len(self.text) // self.width

    @property
    def size(self) -> Cell:
        return self.height, self.width

    @cached_property
    def symbols(self) -> set[str]:
        return set(self.text)

    @cached_property
    def border(self) -> str:
        top, bottom, left, right = (self.text[side] for side in sides(*self.size))
        return top + bottom + left[1:-1] + right[1:-1]

    def at(self, cell: Cell) -> str:
        row, column = cell
        is_inside = 0 <= row < self.height and 0 <= column < self.width
        return self.text[row * self.width + column] if is_inside else ""

    def inside(self, symbol: str) -> int:
        return self.text.count(symbol) - self.border.count(symbol)


def likely_wall(
    grid: Grid, pair: str, starts: Sequence[Cell], goals: Sequence[Cell]
) -> tuple[str, str] | None:
    """The wall and the reason for it, if the evidence all agrees or some of it is overwhelming."""
    other = dict(zip(pair, pair[::-1], strict=True))
    under = {grid.at(end) for end in (*starts, *goals)} & {*pair}
    fence = next((s for s in pair if _is_fence(grid, s, other[s])), "")
    if len(under) == 1 and starts and goals:
        floor = under.pop()
        is_in_fence = grid.border.count(floor) == len(grid.border) and floor == fence
        edges = {0, grid.height - 1}, {0, grid.width - 1}
        if is_in_fence and any(row in edges[0] or at in edges[1] for row, at in (*starts, *goals)):
            return None
        return other[floor], "the ends stand on the other"
    for wall in sorted({*pair} - under) if min(grid.size) >= 3 else ():
        floor, gaps = other[wall], grid.border.count(other[wall])
        # Turned inside out, a maze of rooms with no border has one, and rooms that are cut off.
        is_inside_out = gaps > 1 and _is_lattice(grid, floor, wall, first=0)
        if gaps <= MOST_DOORS and _is_lattice(grid, wall, floor, first=1):
            return wall, BORDER
        if is_inside_out and gaps > 2:
            return floor, "it forms a lattice of posts"
        is_long = len(grid.border) >= max(BORDER_BEYOND_CHANCE, 10 * gaps)
        if is_long and not is_inside_out and _is_roomy(grid, wall, floor):
            return wall, BORDER

    votes = {other[floor]: "an end stands on the other" for floor in under}
    corners = {*grid.text[:1] * (not starts), *grid.text[-1:] * (not goals)} & {*pair}
    # An end that is not given is in its corner, unless the other end shows that to be unlikely.
    if all(end in ((0, 0), (grid.height - 1, grid.width - 1)) for end in (*starts, *goals)):
        votes |= {other[floor]: "so that the two corners are open" for floor in corners}
    if fence:
        votes[fence] = BORDER
        if not _is_roomy(grid, fence, other[fence]):
            return None
    return votes.popitem() if len(votes) == 1 else None


def _is_fence(grid: Grid, wall: str, floor: str) -> bool:
    """Whether it runs all round, but for a few doors that lead inside."""
    (height, width), text = grid.size, grid.text
    gaps = len(grid.border) - grid.border.count(wall)
    if min(height, width) < 3 or gaps > MOST_DOORS or {text[0], text[-1]} != {wall}:
        return False
    tiles = range(len(text))
    return all(
        text[tiles[side][at] + inward] != wall
        for side, inward in zip(sides(height, width), (width, -width, 1, -1), strict=True)
        if floor in text[side]
        for at, symbol in enumerate(text[side])
        if symbol == floor
    )


def _is_roomy(grid: Grid, wall: str, floor: str) -> bool:
    return grid.inside(floor) > LEAST_FLOOR * (grid.inside(floor) + grid.inside(wall))


def _is_lattice(grid: Grid, wall: str, floor: str, first: int) -> bool:
    """Whether rooms and posts take turns from this row and column on, with ways to join them."""
    (height, width), text = grid.size, grid.text
    rooms = (height // 2 + 1 - first) * (width // 2 + 1 - first)
    if not height % 2 == width % 2 == 1 or rooms < (2 if first else ROOMS_BEYOND_CHANCE):
        return False
    starts = range(0, len(text), width)
    for turn, foreign in (first, wall), (1 - first, floor):
        if any(foreign in text[at + turn : at + width : 2] for at in starts[turn::2]):
            return False
    doors = first * (len(grid.border) - grid.border.count(wall))
    return len(text) - text.count(wall) - doors >= 2 * rooms - 1
