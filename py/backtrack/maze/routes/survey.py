"""A maze's routes, listed and counted."""

from dataclasses import replace

from backtrack.core.answers import Status
from backtrack.core.jobs import WORKING, Job, Progress
from backtrack.maze.model import Cell, Maze
from backtrack.maze.moves import Route, openings, step_cost
from backtrack.maze.routes.counting import counting
from backtrack.maze.routes.listing import cheapest_first
from backtrack.maze.routes.network import exploring
from backtrack.maze.solvers.solve import Answer

TOO_MANY = "There are too many routes to count."
TOO_LARGE = "The mouse can reach too many cells for its routes to be counted."
SWEEPS = (lambda cell: cell, lambda cell: cell[::-1])  # row by row, and column by column


def surveying(maze: Maze, solved: Answer, limit: int, count: bool = True) -> Job[Answer]:
    """Add the cheapest routes to an answer that has one, and then how many there are."""

    def steps_from(cell: Cell) -> dict[Cell, float]:
        return {near: step_cost(maze, cell, near) for near in openings(maze, cell)}

    network = yield from exploring(maze.start, maze.goals, steps_from)
    if network is None:
        return replace(solved, status=Status.UNDECIDED, reason=TOO_LARGE)
    routes = []
    for cells in (yield from cheapest_first(network, limit)):
        routes.append(Route.through(cells, maze.shape))
        yield WORKING
    listed = replace(solved, solutions=tuple(routes))
    if len(routes) < limit:
        return replace(listed, count=len(routes))
    if not count:
        return listed
    yield Progress(found=listed)
    if total := (yield from counting(network, SWEEPS)):
        return replace(listed, count=total)
    return replace(listed, status=Status.UNDECIDED, reason=TOO_MANY)
