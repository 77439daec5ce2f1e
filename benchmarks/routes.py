"""Counting all the routes of a maze, beside the recursion that homework asks for."""

from collections.abc import Iterator

from backtrack.maze import blank, solve
from benchmarks.maze import compared
from benchmarks.measure import Row, agree, best_of

SIDE = 6


def rows() -> Iterator[Row]:
    work = f"Count all routes of an open {SIDE}×{SIDE}, CPython"
    ours, answer = best_of(3, lambda: solve(blank(SIDE, SIDE), count=True))
    theirs, count = best_of(1, lambda: by_recursion(SIDE))
    agree(answer.count, count, work)
    yield compared(work, "plain recursion", ours, theirs, 10)


def by_recursion(side: int) -> int:
    """Cells are numbers, and their neighbours are worked out beforehand."""
    places = [divmod(cell, side) for cell in range(side * side)]
    beside = [
        [near for near, (r, c) in enumerate(places) if abs(r - row) + abs(c - column) == 1]
        for row, column in places
    ]
    free, goal = [True] * len(places), len(places) - 1

    def routes_from(cell: int) -> int:
        if cell == goal:
            return 1
        free[cell], total = False, 0
        for near in beside[cell]:
            if free[near]:
                total += routes_from(near)
        free[cell] = True
        return total

    return routes_from(0)
