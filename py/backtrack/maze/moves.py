"""The rules of moving: where the mouse may step, what a step costs, and routes."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import accumulate, groupby, pairwise
from math import sqrt

from backtrack.core.jobs import WORKING, Job
from backtrack.maze.model import MUD, WALL, Cell, Maze
from backtrack.maze.shapes import SHIFTS as SHIFTS, SQUARE, Shape

STRAIGHT = 4  # among squares, the codes below this are not diagonal

MUD_COST = 5
DIAGONAL = round(sqrt(2) * 2**30) / 2**30  # rounded so that sums are exact, and ties are ties
BATCH = 4000  # cells or moves between two reports of progress


class Cause(StrEnum):
    """Why a step is not taken."""

    EDGE = "edge"
    WALL = "wall"
    CORNER = "corner"
    SEEN = "seen"
    NO_CHEAPER = "no cheaper"


@dataclass(frozen=True)
class Route:
    """A walk, at one byte for each move.

    >>> route = Route.through([(0, 0), (0, 1), (0, 2), (1, 2)])
    >>> route.moves, route.end, str(route)
    (['RIGHT', 'RIGHT', 'DOWN'], (1, 2), 'RIGHT×2 DOWN')
    """

    start: Cell
    codes: bytes = b""
    shape: Shape = field(default=SQUARE, repr=False)

    @classmethod
    def through(cls, cells: Sequence[Cell], shape: Shape = SQUARE) -> "Route":
        if shape is not SQUARE:
            ways = (shape.way(*move) for move in pairwise(cells))
            return cls(cells[0], bytes(map(shape.names.index, ways)), shape)
        shifts = ((b[0] - a[0], b[1] - a[1]) for a, b in pairwise(cells))
        return cls(cells[0], bytes(map(SHIFTS.index, shifts)))

    def __len__(self) -> int:
        return len(self.codes)

    def __str__(self) -> str:
        runs = ((self.shape.names[code], len(list(run))) for code, run in groupby(self.codes))
        return " ".join(name if times == 1 else f"{name}×{times}" for name, times in runs)

    @property
    def moves(self) -> list[str]:
        return list(map(self.shape.names.__getitem__, self.codes))

    @property
    def end(self) -> Cell:
        if self.shape is not SQUARE:
            return [*self.cells()][-1]
        row, column = self.start
        for code, (down, right) in enumerate(SHIFTS):
            times = self.codes.count(code)
            row, column = row + times * down, column + times * right
        return row, column

    def cells(self) -> Iterator[Cell]:
        """Every cell on the way, with both ends."""
        if self.shape is not SQUARE:
            return accumulate(self.codes, self.shape.step, initial=self.start)
        return accumulate(map(SHIFTS.__getitem__, self.codes), shifted, initial=self.start)

    def indices(self, maze: Maze) -> Iterator[int]:
        """The places of those cells in the maze's tiles."""
        if self.shape is not SQUARE:
            return map(maze.index, self.cells())
        offsets = [maze.scale * (down * maze.width + right) for down, right in SHIFTS]
        return accumulate(map(offsets.__getitem__, self.codes), initial=maze.index(self.start))


def shifted(cell: Cell, shift: Cell) -> Cell:
    return cell[0] + shift[0], cell[1] + shift[1]


def around(maze: Maze, cell: Cell) -> list[Cell]:
    """The cells one move away, whether or not the mouse can get to them."""
    if maze.shape is not SQUARE:
        return [*maze.shape.steps(cell).values()]
    row, column = cell
    shifts = SHIFTS if maze.diagonals else SHIFTS[:STRAIGHT]
    return [(row + down, column + right) for down, right in shifts]


def obstacle(maze: Maze, cell: Cell, neighbour: Cell) -> Cause | None:
    """What stops a step to a neighbouring cell, if anything does.

    A diagonal step needs both ways round, by two straight steps, to be free. If it may cut
    corners it needs neither between tiles, and one between rooms, or it would cross a wall.
    """
    if neighbour not in maze:
        return Cause.EDGE
    tiles = maze.tiles
    if not maze.diagonals or cell[0] == neighbour[0] or cell[1] == neighbour[1]:
        tile = maze.between(cell, neighbour) if maze.thin else maze.index(neighbour)
        return Cause.WALL if tiles[tile] == WALL else None
    here, there = maze.index(cell), maze.index(neighbour)
    if tiles[there] == WALL:
        return Cause.WALL
    across = neighbour[1] - cell[1]
    if maze.thin:
        post = (here + there) // 2
        down = there - post - across
        ways_round = [(post - down, post + across), (post - across, post + down)]
    else:
        ways_round = [(here + across,) * 2, (there - across,) * 2]
    shut = [WALL in (tiles[first], tiles[second]) for first, second in ways_round]
    if maze.cut_corners:
        return Cause.WALL if maze.thin and all(shut) else None
    return Cause.CORNER if any(shut) else None


def openings(maze: Maze, cell: Cell, slanting: bool = True) -> list[Cell]:
    """The cells that the mouse can step to: with diagonal steps, or without."""
    beside = around(maze, cell)[: STRAIGHT if maze.diagonals and not slanting else None]
    return [near for near in beside if not obstacle(maze, cell, near)]


def step_cost(maze: Maze, cell: Cell, neighbour: Cell) -> float:
    cost = MUD_COST if maze[neighbour] == MUD else 1
    is_diagonal = maze.diagonals and cell[0] != neighbour[0] and cell[1] != neighbour[1]
    return cost * DIAGONAL if is_diagonal else cost


def pricing(maze: Maze, route: Route) -> Job[float]:
    """What a route costs: a whole number, unless it has diagonal moves."""
    paid = [route.codes.count(code) for code in range(len(maze.shape.names))]
    if MUD in maze.tiles:
        entered = route.indices(maze)
        next(entered)
        for number, (code, index) in enumerate(zip(route.codes, entered, strict=True), 1):
            if maze.tiles[index] == MUD:
                paid[code] += MUD_COST - 1
            if number % BATCH == 0:
                yield WORKING
    diagonal = sum(paid[STRAIGHT:]) if maze.shape is SQUARE else 0
    straight = sum(paid) - diagonal
    return straight + diagonal * sqrt(2) if diagonal else straight


def to_first_cheese(maze: Maze, cells: Iterable[Cell]) -> tuple[Cell, ...]:
    """The mouse stops at the first cheese that it comes to."""
    goals, walked = set(maze.goals), []
    for cell in cells:
        walked.append(cell)
        if cell in goals:
            break
    return tuple(walked)
