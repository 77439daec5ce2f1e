"""Cheapest ways through a shaped maze. It is small, so its cells stay pairs of numbers."""

from collections.abc import Callable, Container, Iterable
from heapq import heappop, heappush
from itertools import count, pairwise

from backtrack.core.jobs import WORKING, Job
from backtrack.maze.model import MUD, WALL, Cell
from backtrack.maze.moves import MUD_COST, Route
from backtrack.maze.search import Parents, route_to
from backtrack.maze.shapes.model import ShapedMaze

CELLS_PER_REPORT = 400

Tolls = Callable[[Cell], Iterable[tuple[Cell, int]]]  # each way on from a cell, and its cost


def spreading(origin: Cell, tolls: Tolls, targets: Container[Cell] = ()) -> Job[Parents]:
    """Dijkstra's search. If it reaches a target, that is the last of the parents' keys."""
    parents: Parents = {}
    frontier: list[tuple[int, int, Cell, Cell | None]] = [(0, 0, origin, None)]
    turns = count(1)
    while frontier:
        cost, _, cell, parent = heappop(frontier)
        if cell in parents:
            continue
        parents[cell] = parent
        if cell in targets:
            break
        for near, toll in tolls(cell):
            if near not in parents:
                heappush(frontier, (cost + toll, next(turns), near, cell))
        if len(parents) % CELLS_PER_REPORT == 0:
            yield WORKING
    return parents


def cheapest(maze: ShapedMaze) -> Job[tuple[Route | None, bytes]]:
    """A cheapest route or, failing that, a mask of the tiles that the mouse can reach."""
    floors = zip(maze.shape.cells, maze.tiles[:: maze.shape.stride], strict=True)
    muddy = {cell: MUD_COST for cell, tile in floors if tile == MUD}

    def tolls(room: Cell) -> list[tuple[Cell, int]]:
        return [(near, muddy.get(near, 1)) for near in maze.exits(room)]

    parents = yield from spreading(maze.start, tolls, set(maze.goals))
    if (end := next(reversed(parents))) in maze.goals:
        return Route.through(route_to(end, parents), maze.shape), b""
    reach = bytearray(len(maze.tiles))
    for room in parents:
        reach[maze.index(room)] = 1
    return None, bytes(reach)


def fewest_walls(maze: ShapedMaze) -> Job[tuple[int, ...]]:
    """There are none if the outline is in pieces, with no cheese in the mouse's."""

    def is_shut(room: Cell, near: Cell) -> bool:
        return maze.tiles[maze.between(room, near)] == WALL

    def tolls(room: Cell) -> list[tuple[Cell, int]]:
        return [(near, is_shut(room, near)) for near in maze.beside(room)]

    parents = yield from spreading(maze.start, tolls, set(maze.goals))
    end = next(reversed(parents))
    moves = pairwise(route_to(end, parents) if end in maze.goals else ())
    return tuple(maze.between(*move) for move in moves if is_shut(*move))
