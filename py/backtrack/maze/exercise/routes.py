"""A route as a program gives it, what may be wrong with it, and the routes that there are."""

from collections import deque
from collections.abc import Collection, Iterator
from enum import StrEnum
from itertools import pairwise

from backtrack.core.exercises.rules import Fault, Task
from backtrack.core.jobs import WORKING, Job
from backtrack.core.wording import counted
from backtrack.maze.check import moves_from, trouble_with
from backtrack.maze.model import WALL, Cell, Maze
from backtrack.maze.moves import BATCH, openings
from backtrack.maze.search import Parents, route_to
from backtrack.maze.shapes.model import ShapedMaze

Cells = tuple[Cell, ...]
Walk = Cells | frozenset[Cell]  # those of a matrix or a set stay a set if they make no route


class Cause(StrEnum):
    START = "it starts at {}, and the mouse is at {}"
    JUMP = "it goes from {} to {}, which is not one move"
    NO_MOVE = "move {:,} cannot be made from {}, whose moves are {}"
    BLOCKED = "move {:,}, {} from {}, {}"
    BACKWARDS = "move {:,} is {}, and only RIGHT and DOWN are allowed"
    TWICE = "it enters {} twice"
    END = "after {} it ends at {}, where there is no cheese"
    EMPTY = "it has no cells"
    MARKED_OUTSIDE = "it marks {}, which is outside the maze"
    MARKED_WALL = "it marks {}, which is a wall"
    UNMARKED_END = "it does not mark {}, where the {} is"
    SCATTERED = "the cells that it marks are not one route from the mouse to the cheese"


def fault(task: Task[Maze], walk: Walk) -> Fault | None:
    maze = task.puzzle
    names, place = maze.shape.names, maze.shape.place
    if not walk:
        return Fault(Cause.EMPTY)
    if isinstance(walk, frozenset):
        return _fault_in_matrix(maze, walk)
    if walk[0] != maze.start:
        return Fault(Cause.START, (place(walk[0]), place(maze.start)), walk[:1])
    seen = {maze.start}
    for number, (cell, target) in enumerate(pairwise(walk), 1):
        if target == cell and isinstance(maze, ShapedMaze):  # as `Tiling.step` leaves it
            return Fault(Cause.NO_MOVE, (number, place(cell), moves_from(maze, cell)), (cell,))
        if (code := maze.shape.code(cell, target)) is None:
            return Fault(Cause.JUMP, (place(cell), place(target)), (target,))
        if trouble := trouble_with(maze, cell, target, code):
            return Fault(Cause.BLOCKED, (number, names[code], place(cell), trouble), (target,))
        if not _is_allowed(task, cell, target):
            return Fault(Cause.BACKWARDS, (number, names[code]), (target,))
        if target in seen and task.answer == "all":  # or there would be no end of routes
            return Fault(Cause.TWICE, (place(target),), (target,))
        seen.add(target)
    if walk[-1] not in maze.goals:
        return Fault(Cause.END, (counted(len(walk) - 1, "move"), place(walk[-1])), walk[-1:])
    return None


def _fault_in_matrix(maze: Maze, cells: frozenset[Cell]) -> Fault:
    place = maze.shape.place
    if outside := [cell for cell in cells if cell not in maze]:
        return Fault(Cause.MARKED_OUTSIDE, (place(min(outside)),))
    if walls := sorted(cell for cell in cells if maze[cell] == WALL):
        return Fault(Cause.MARKED_WALL, (place(walls[0]),), tuple(walls))
    for name, ends in ("mouse", (maze.start,)), ("cheese", maze.goals):
        if cells.isdisjoint(ends):
            return Fault(Cause.UNMARKED_END, (place(ends[0]), name), ends[:1])
    return Fault(Cause.SCATTERED)


def listing(task: Task[Maze], limit: int) -> Job[list[Walk]]:
    shortest = yield from _shortest(task)
    routes: list[Walk] = [shortest] if shortest else []
    for number, route in enumerate(exploring(task) if shortest and limit > 1 else (), 1):
        if route and route != shortest:
            routes.append(route)
        if len(routes) == limit:
            break
        if number % (BATCH // 4) == 0:
            yield WORKING
    return routes


def exploring(task: Task[Maze], within: Collection[Cell] | None = None) -> Iterator[Cells]:
    """Every route that enters no cell twice, and an empty one for each step in between."""
    maze = task.puzzle
    path = {maze.start: iter(_exits(task, maze.start))}
    while path:
        cell = next(path[next(reversed(path))], None)
        if cell is None:
            path.popitem()
        elif cell not in path and (within is None or cell in within):
            if cell in maze.goals:
                yield (*path, cell)
            else:
                path[cell] = iter(_exits(task, cell))
                yield ()


def _shortest(task: Task[Maze]) -> Job[Cells]:
    maze = task.puzzle
    came_from: Parents = {maze.start: None}
    waiting = deque([maze.start])
    while waiting and waiting[0] not in maze.goals:
        cell = waiting.popleft()
        for near in _exits(task, cell):
            if near not in came_from:
                came_from[near] = cell
                waiting.append(near)
                if len(came_from) % (BATCH // 4) == 0:
                    yield WORKING
    return route_to(waiting[0], came_from) if waiting else ()


def _exits(task: Task[Maze], cell: Cell) -> list[Cell]:
    return [near for near in openings(task.puzzle, cell) if _is_allowed(task, cell, near)]


def _is_allowed(task: Task[Maze], cell: Cell, target: Cell) -> bool:
    is_free = "right-down" not in task.conventions
    return is_free or task.puzzle.shape.way(cell, target) in ("RIGHT", "DOWN")
