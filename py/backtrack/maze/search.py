"""The searches that can be watched. Their source is shown, so they are written to be read.

A choice is a cell. `Reject.why` is a `Refusal`, and `Solution.choice` is the route's cells in
walking order. Where a search adds up costs, `Queue.why` is the cost of the way to that cell.
"""

from collections import deque
from collections.abc import Callable, Container, Iterator, Mapping
from functools import partial
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from backtrack.core.steps import Place, Queue, Reject, Solution, Steps, TakeBack, Visit
from backtrack.maze.model import Cell, Maze
from backtrack.maze.moves import DIAGONAL, Cause, around, obstacle, step_cost, to_first_cheese
from backtrack.maze.shapes import SQUARE

FEW_CHEESES = 16

Parents = dict[Cell, Cell | None]
Estimate = Callable[[Cell], float]


class Refusal(NamedTuple):
    cause: Cause
    origin: Cell  # where the step would have come from


def backtracking(maze: Maze) -> Steps:
    """Go from the cheese to the mouse, and back out of dead ends."""
    path: list[Cell] = []
    seen: set[Cell] = set()
    untried = [unseen_cheeses(maze, seen)]
    while untried:
        cell = next(untried[-1], None)
        if cell is None:
            untried.pop()
            if path:
                yield TakeBack(path.pop())
        elif path and (why := refusal(maze, path[-1], cell, seen)):
            yield Reject(cell, why)
        else:
            seen.add(cell)
            path.append(cell)
            yield Place(cell)
            if cell == maze.start:
                yield Solution(to_first_cheese(maze, path[::-1]))
                return
            untried.append(nearest_first(maze, around(maze, cell)))


def breadth_first(maze: Maze) -> Steps:
    """Visit cells in the order in which they were found."""
    cheeses = set(maze.goals)
    parents: Parents = {maze.start: None}
    frontier = deque([maze.start])
    yield Queue(maze.start)
    while frontier:
        cell = frontier.popleft()
        yield Visit(cell)
        if cell in cheeses:
            yield Solution(route_to(cell, parents))
            return
        for near in around(maze, cell):
            if why := refusal(maze, cell, near, parents):
                yield Reject(near, why)
            else:
                parents[near] = cell
                frontier.append(near)
                yield Queue(near)


def dijkstra(maze: Maze) -> Steps:
    yield from cheapest_first(maze, estimate=lambda cell: 0)


def a_star(maze: Maze) -> Steps:
    yield from cheapest_first(maze, estimate=distance_to_cheese(maze))


def cheapest_first(maze: Maze, estimate: Estimate) -> Steps:
    """A*. With an estimate of 0 it is Dijkstra's search."""
    cheeses = set(maze.goals)
    parents: Parents = {maze.start: None}
    costs = {maze.start: 0.0}
    frontier = Frontier(maze.start)
    yield Queue(maze.start, 0)
    while cell := frontier.pop_least():
        yield Visit(cell)
        if cell in cheeses:
            yield Solution(route_to(cell, parents))
            return
        for near in around(maze, cell):
            if why := refusal(maze, cell, near):
                yield Reject(near, why)
                continue
            cost = costs[cell] + step_cost(maze, cell, near)
            if cost >= costs.get(near, inf):
                yield Reject(near, Refusal(Cause.NO_CHEAPER, cell))
            else:
                costs[near], parents[near] = cost, cell
                frontier.add(near, cost + estimate(near))
                yield Queue(near, cost)


def bidirectional(maze: Maze) -> Steps:
    """Spread from both ends in turn, until the two sides meet."""
    mouse: Parents = {maze.start: None}
    cheese: Parents = dict.fromkeys(maze.goals)
    frontier = deque([(maze.start, mouse, cheese)])
    frontier += [(goal, cheese, mouse) for goal in maze.goals]
    for end, _, _ in frontier:
        yield Queue(end)
    while frontier:
        cell, ours, theirs = frontier.popleft()
        yield Visit(cell)
        if cell in theirs:
            back = route_to(cell, cheese)[::-1]
            yield Solution(route_to(cell, mouse) + back[1:])
            return
        for near in around(maze, cell):
            if why := refusal(maze, cell, near, ours):
                yield Reject(near, why)
                continue
            ours[near] = cell
            if near in theirs:
                frontier.appendleft((near, ours, theirs))
            else:
                frontier.append((near, ours, theirs))
            yield Queue(near)


def greedy(maze: Maze) -> Steps:
    """Visit whichever cell looks closest to a cheese."""
    cheeses, estimate = set(maze.goals), distance_to_cheese(maze)
    parents: Parents = {maze.start: None}
    frontier = Frontier(maze.start)
    yield Queue(maze.start)
    while cell := frontier.pop_least():
        yield Visit(cell)
        if cell in cheeses:
            yield Solution(route_to(cell, parents))
            return
        for near in around(maze, cell):
            if why := refusal(maze, cell, near, parents):
                yield Reject(near, why)
            else:
                parents[near] = cell
                frontier.add(near, estimate(near))
                yield Queue(near)


SEARCHES: Mapping[str, Callable[[Maze], Steps]] = {
    "backtracking": backtracking,
    "bfs": breadth_first,
    "dijkstra": dijkstra,
    "astar": a_star,
    "bidirectional": bidirectional,
    "greedy": greedy,
}


class Frontier:
    """Cells by priority, and the newest first among equals. Each comes out once."""

    def __init__(self, first: Cell) -> None:
        self._heap = [(0.0, 0, first)]
        self._waiting = {first}
        self._added = 0

    def add(self, cell: Cell, priority: float) -> None:
        self._added += 1
        self._waiting.add(cell)
        heappush(self._heap, (priority, -self._added, cell))

    def pop_least(self) -> Cell | None:
        while self._waiting:
            cell = heappop(self._heap)[-1]
            if cell in self._waiting:
                self._waiting.remove(cell)
                return cell
        return None


def refusal(maze: Maze, cell: Cell, near: Cell, seen: Container[Cell] = ()) -> Refusal | None:
    cause = obstacle(maze, cell, near) or (Cause.SEEN if near in seen else None)
    return Refusal(cause, cell) if cause else None


def nearest_first(maze: Maze, cells: list[Cell]) -> Iterator[Cell]:
    return iter(sorted(cells, key=partial(maze.shape.distance, maze.start)))


def unseen_cheeses(maze: Maze, seen: Container[Cell]) -> Iterator[Cell]:
    return (goal for goal in nearest_first(maze, list(maze.goals)) if goal not in seen)


def route_to(end: Cell, parents: Parents) -> tuple[Cell, ...]:
    route = [end]
    while parent := parents[route[-1]]:
        route.append(parent)
    return tuple(reversed(route))


def distance_to_cheese(maze: Maze) -> Estimate:
    """How far a cheese would be with no walls. Of many cheeses, only the box around them counts."""
    if maze.shape is not SQUARE:
        return distance_on_a_tiling(maze)
    groups = [[goal] for goal in maze.goals] if len(maze.goals) <= FEW_CHEESES else [[*maze.goals]]
    boxes = [
        (min(rows), max(rows), min(columns), max(columns))
        for rows, columns in (zip(*group, strict=True) for group in groups)
    ]
    saving = 2 - DIAGONAL if maze.diagonals else 0

    def estimate(cell: Cell) -> float:
        row, column = cell
        least = inf
        for top, bottom, left, right in boxes:
            y, x = max(top - row, 0, row - bottom), max(left - column, 0, column - right)
            least = min(least, x + y - saving * min(x, y))
        return least

    return estimate


def distance_on_a_tiling(maze: Maze) -> Estimate:
    """Of many cheeses, only a circle around them counts."""
    distance, goals = maze.shape.distance, maze.goals
    if len(goals) <= FEW_CHEESES:
        return lambda cell: min(distance(cell, goal) for goal in goals)
    centre = goals[len(goals) // 2]
    radius = max(distance(centre, goal) for goal in goals)
    return lambda cell: max(0, distance(cell, centre) - radius)
