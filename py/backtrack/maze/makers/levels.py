"""How hard a maze is: how often the way to the cheese passes a wrong turning that may tempt."""

from collections.abc import Callable
from typing import NamedTuple

from backtrack.core.jobs import WORKING, Job
from backtrack.core.kinds import level_reached
from backtrack.maze.model import Cell, Maze
from backtrack.maze.moves import BATCH
from backtrack.maze.shapes.model import ShapedMaze
from backtrack.maze.solvers.graph import graph_of

MOST_CELLS = 40_000  # of a maze that is graded at all
TEMPTING = 3  # rooms; the end of a shorter wrong turning is seen at a glance
TURNINGS_FROM = (3, 6, 10)  # easy, medium and hard


class Plan(NamedTuple):
    """What makes a level likely. Upright on a phone, even the largest has room for a finger."""

    rows: int
    columns: int
    rings: int
    style: str


PLANS = {
    "starter": Plan(5, 6, 3, "depth-first"),
    "easy": Plan(7, 9, 5, "depth-first"),
    "medium": Plan(10, 12, 7, "wilson"),
    "hard": Plan(12, 15, 8, "wilson"),
}


def grading(maze: Maze) -> Job[str | None]:
    """The level of a maze, unless it has no route or is vast."""
    turnings = yield from counting_turnings(maze)
    return None if turnings is None else level_reached(turnings, TURNINGS_FROM)


def counting_turnings(maze: Maze) -> Job[int | None]:
    """The ways off a shortest route that lead at least `TEMPTING` rooms away from it."""
    if maze.rows * maze.columns > MOST_CELLS:
        return None
    exits = yield from _exits(maze)
    parents, reached = {maze.start: maze.start}, [maze.start]
    for number, cell in enumerate(reached):
        for near in exits(cell):
            if near not in parents:
                parents[near] = cell
                reached.append(near)
        if number % (BATCH // 8) == 0:
            yield WORKING
    if not (goal := next(filter({*maze.goals}.__contains__, reached), None)):
        return None
    depths = dict.fromkeys(reached, 1)  # of all that lies behind each cell
    for number, cell in enumerate(reversed(reached[1:])):
        depths[parents[cell]] = max(depths[parents[cell]], depths[cell] + 1)
        if number % BATCH == 0:
            yield WORKING
    route, cell = {goal}, goal
    while cell != maze.start:
        route.add(cell := parents[cell])
    forks = route - {goal}
    tempting = TEMPTING if maze.thin else 2 * TEMPTING  # a room is two tiles
    return sum(
        parents[cell] in forks and cell not in route and depths[cell] >= tempting
        for cell in reached
    )


def _exits(maze: Maze) -> Job[Callable[[Cell], list[Cell]]]:
    if isinstance(maze, ShapedMaze):
        return maze.exits
    graph = yield from graph_of(maze)
    ways, columns = graph.ways(), maze.columns

    def exits(cell: Cell) -> list[Cell]:
        at = cell[0] * columns + cell[1]
        return [divmod(at + offset, columns) for offset, _ in ways[graph.exits[at]]]

    return exits
