"""The fast searches. Each fills in `marks`, and returns the target that it reached, if any."""

from array import array
from collections import deque
from collections.abc import Collection, Iterable
from heapq import heappop, heappush
from math import inf

from backtrack.core.jobs import WORKING, Job
from backtrack.maze.blocks import from_lanes, lanes
from backtrack.maze.moves import BATCH, DIAGONAL, MUD_COST, STRAIGHT
from backtrack.maze.solvers.graph import ORIGIN, Graph

UP, DOWN, LEFT, RIGHT = 1, 2, 4, 8  # as bits of `Graph.exits`


def head_for(graph: Graph, marks: bytearray, start: int, goal: int) -> Job[int | None]:
    """A* for one goal and straight moves that all cost 1, which needs no heap.

    A move towards the goal leaves the estimate of the whole route as it is, and any other adds
    2. So go everywhere that moves towards the goal lead, then make one move away, and repeat.
    """
    ways = graph.ways()
    choices = [
        (ways[exits & good], ways[exits & ~good]) for good in range(16) for exits in range(16)
    ]
    yield WORKING
    towards = lanes(_towards(graph, goal)) << 4
    yield WORKING
    outlooks = from_lanes(towards | lanes(graph.exits), len(marks))  # places in `choices`
    now: list[int] = []
    # A move away may turn out not to be needed, so its mark waits in the low bits of its cell.
    seeds, later = array("i", [start << 4 | ORIGIN]), array("i")
    while True:
        for _ in range(BATCH):
            if now:
                cell = now.pop()
            else:
                if not seeds:
                    seeds, later = later, seeds
                    if not seeds:
                        return None
                seed = seeds.pop()
                if marks[cell := seed >> 4]:
                    continue
                marks[cell] = seed & 15
            if cell == goal:
                return goal
            closer, farther = choices[outlooks[cell]]
            for offset, mark in closer:
                if not marks[near := cell + offset]:
                    marks[near] = mark
                    now.append(near)
            for offset, mark in farther:
                if not marks[near := cell + offset]:
                    later.append(near << 4 | mark)
        yield WORKING


def _towards(graph: Graph, goal: int) -> bytes:
    """For each cell, the moves that bring it closer to the goal."""
    rows, columns = len(graph.exits) // graph.columns, graph.columns
    row, column = divmod(goal, columns)

    def line(bit: int) -> bytes:
        before, after = bytes([bit | RIGHT]), bytes([bit | LEFT])
        return before * column + bytes([bit]) + after * (columns - column - 1)

    return line(DOWN) * row + line(0) + line(UP) * (rows - row - 1)


def spread(
    graph: Graph, marks: bytearray, origins: Iterable[int], targets: bytes, tolls: bytes
) -> Job[int | None]:
    """Dijkstra's search where entering a cell costs its toll, a small whole number.

    `due[k]` holds the cells that cost k more than the one in hand. A cell costs the same from
    every side, so the first way into it is the cheapest.
    """
    exits, ways = graph.exits, graph.ways()
    due: list[deque[int]] = [deque() for _ in range(MUD_COST + 1)]
    now = due[0]
    for origin in origins:
        marks[origin] = ORIGIN
        now.append(origin)
    while True:
        for _ in range(BATCH):
            while not now:
                if not any(due):
                    return None
                due.append(due.pop(0))
                now = due[0]
            cell = now.popleft()
            if targets[cell]:
                return cell
            for offset, mark in ways[exits[cell]]:
                if not marks[near := cell + offset]:
                    marks[near] = mark
                    due[tolls[near]].append(near)
        yield WORKING


def follow_corridors(
    graph: Graph, marks: bytearray, start: int, goals: Collection[int]
) -> Job[int | None]:
    """Dijkstra's search from fork to fork, for straight moves that all cost 1.

    A corridor is walked from the end that is reached first. From the other it leads nowhere new.
    """
    ways, onward = graph.ways(), _onward(graph)
    bends = bytearray(graph.exits)
    for end in start, *goals:
        bends[end] = 0  # so that a walk stops there, as at a fork

    def walking(cost: int, cell: int, mark: int) -> Job[tuple[int, int, int]]:
        while True:
            for walked in range(BATCH):
                if not (way := onward[mark][bends[cell]]):
                    return cost + walked, cell, mark
                marks[cell] = mark
                offset, mark = way
                cell += offset
            cost += BATCH
            yield WORKING

    forks = [(0, start, ORIGIN)]
    while forks:
        cost, fork, mark = heappop(forks)
        if marks[fork]:
            continue
        marks[fork] = mark
        if fork in goals:
            return fork
        for offset, mark in ways[graph.exits[fork]]:
            if not marks[fork + offset]:
                heappush(forks, (yield from walking(cost + 1, fork + offset, mark)))
        yield WORKING
    return None


def _onward(graph: Graph) -> list[list[tuple[int, int] | None]]:
    """By the mark of the move into a cell and by its exits, the only way on, if it has just one."""
    ways = graph.ways()
    ahead = [[ways[exits & ~back] for exits in range(16)] for back in (0, DOWN, UP, RIGHT, LEFT)]
    return [[moves[0] if len(moves) == 1 else None for moves in row] for row in ahead]


def cut_across(
    graph: Graph, marks: bytearray, start: int, goals: Collection[int], tolls: bytes
) -> Job[int | None]:
    """A* with diagonal moves. It aims at the box around the goals."""
    exits, columns = graph.exits, graph.columns
    ways = [
        [(offset, mark, DIAGONAL if mark > STRAIGHT else 1.0) for offset, mark in moves]
        for moves in graph.ways()
    ]
    top, bottom = min(goals) // columns, max(goals) // columns
    left, right = min(goal % columns for goal in goals), max(goal % columns for goal in goals)
    costs = array("d", [inf]) * len(exits)
    costs[start], marks[start] = 0, ORIGIN
    estimates, waiting = [0.0], {0.0: [start]}  # many cells share an estimate: the heap is small
    done, extra = bytearray(len(exits)), DIAGONAL - 1
    while True:
        for _ in range(BATCH // 5):
            if not estimates:
                return None
            best = waiting[estimates[0]]
            cell = best.pop()
            if not best:
                del waiting[heappop(estimates)]
            if done[cell]:
                continue
            if cell in goals:
                return cell
            done[cell], so_far = True, costs[cell]
            for offset, mark, length in ways[exits[cell]]:
                near = cell + offset
                if done[near] or (cost := so_far + length * tolls[near]) >= costs[near]:
                    continue
                costs[near], marks[near] = cost, mark
                row, column = divmod(near, columns)
                y = top - row if row < top else row - bottom if row > bottom else 0
                x = left - column if column < left else column - right if column > right else 0
                estimate = cost + (x + extra * y if x > y else y + extra * x)
                if estimate in waiting:
                    waiting[estimate].append(near)
                else:
                    waiting[estimate] = [near]
                    heappush(estimates, estimate)
        yield WORKING
