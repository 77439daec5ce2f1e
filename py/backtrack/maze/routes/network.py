"""The part of a graph that routes can use. A route ends at the first goal that it comes to."""

from collections.abc import Callable, Hashable, Iterable
from typing import Generic, NamedTuple, TypeVar

from backtrack.core import limits
from backtrack.core.jobs import WORKING, Job

C = TypeVar("C", bound=Hashable)  # a cell
Links = dict[C, dict[C, int]]  # for two cells, either way round, how many ways join them

BATCH = 500  # cells between two reports of progress


class Network(NamedTuple, Generic[C]):
    start: C
    goals: frozenset[C]
    steps: dict[C, dict[C, float]]  # from each cell, with their costs; none leaves a goal
    links: Links[C]  # the same, with all the goals as one cell,
    end: C  # which is this


def exploring(
    start: C, goals: Iterable[C], steps_from: Callable[[C], dict[C, float]]
) -> Job[Network[C] | None]:
    """Every step must be possible in both directions, and some goal must be in reach.

    None, if too many cells are.
    """
    ends, cells = frozenset(goals), [start]
    steps: dict[C, dict[C, float]] = {start: {}}
    for number, cell in enumerate(cells):
        if cell not in ends:
            steps[cell] = steps_from(cell)
        for near in steps[cell]:
            if near not in steps:
                steps[near] = {}
                cells.append(near)
        if len(cells) > limits.MAZE_ROUTE_CELLS:
            return None
        if number % BATCH == 0:
            yield WORKING
    end = next(filter(ends.__contains__, cells))
    links = yield from _merging(steps, ends, end)
    useful = (yield from _on_some_route(links, start, end)) | ends
    for number, cell in enumerate(cells):
        if cell not in useful:
            del steps[cell]
            for near in links.pop(cell):
                del links[near][cell]
                steps.get(near, {}).pop(cell, None)
        if number % BATCH == 0:
            yield WORKING
    return Network(start, ends, steps, links, end)


def _merging(steps: dict[C, dict[C, float]], goals: frozenset[C], end: C) -> Job[Links[C]]:
    links: Links[C] = {end: {}}
    for number, (cell, onward) in enumerate(steps.items()):
        if cell not in goals:
            links[cell] = {near: 1 for near in onward if near not in goals}
            if ways_out := len(onward) - len(links[cell]):
                links[cell][end] = links[end][cell] = ways_out
        if number % BATCH == 0:
            yield WORKING
    return links


def _on_some_route(links: Links[C], start: C, end: C) -> Job[set[C]]:
    """Join the ends, and every route becomes a loop. A branch that hangs by one cell is on none.

    The search is depth first and takes the new link first. A branch hangs by its parent if no link
    from it leads higher up the search than that.
    """
    depths, highest = {start: 0, end: 1}, {end: 1}
    parents: dict[C, C] = {}
    stack = [(end, iter(links[end]))]
    while stack:
        cell, untried = stack[-1]
        for near in untried:
            if near not in depths:
                parents[near] = cell
                depths[near] = highest[near] = depths[cell] + 1
                stack.append((near, iter(links[near])))
                break
            highest[cell] = min(highest[cell], depths[near])
        else:
            stack.pop()
            if stack:
                highest[parents[cell]] = min(highest[parents[cell]], highest[cell])
        if (len(depths) + len(stack)) % BATCH == 0:
            yield WORKING
    useful = {start, end}
    for cell, parent in parents.items():
        if parent in useful and highest[cell] < depths[parent]:
            useful.add(cell)
    return useful
