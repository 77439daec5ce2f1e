"""List routes from the cheapest up, by Lawler's method.

The routes that are not yet listed fall into *branches*: those that follow a listed route for a
while, and then take one particular other step. A branch waits under an estimate that is never too
high, and is searched only when its turn comes.
"""

from collections.abc import Collection
from heapq import heappop, heappush
from itertools import count
from math import inf

from backtrack.core import limits
from backtrack.core.jobs import WORKING, Job
from backtrack.maze.routes.network import BATCH, C, Network


def cheapest_first(network: Network[C], limit: int) -> Job[list[list[C]]]:
    """Each route as its cells. A longer list begins with every shorter one."""
    steps, to_go = network.steps, (yield from _costs_to_go(network))
    routes: list[list[C]] = []
    ages, moves = count(), 0
    # Cost or estimate, age, the route followed, for how many cells, at what cost, and the rest.
    branches: list[tuple[float, int, list[C], int, float, list[C]]]
    branches = [(0, next(ages), [], 0, 0, [network.start])]
    while branches and len(routes) < limit:
        yield WORKING
        _, age, followed, fork, paid, rest = heappop(branches)
        if rest[-1] not in network.goals:
            if best := (yield from _finishing(network, to_go, followed[:fork], rest[0])):
                heappush(branches, (paid + best[0], age, followed, fork, paid, best[1]))
            continue
        routes.append(route := followed[:fork] + rest)
        limits.check(moves := moves + len(route) - 1, limits.MAZE_LISTED_MOVES, "moves in a list")
        behind = set(followed[:fork])
        for taken in range(fork + 1, len(route)):
            behind.add(cell := route[taken - 1])
            for near, cost in steps[cell].items():
                if near != route[taken] and near not in behind:
                    estimate = paid + cost + to_go[near]
                    heappush(branches, (estimate, next(ages), route, taken, paid + cost, [near]))
            paid += steps[cell][route[taken]]
            if taken % BATCH == 0:
                yield WORKING
    return routes


def _costs_to_go(network: Network[C]) -> Job[dict[C, float]]:
    """Dijkstra's search, backwards from the goals."""
    steps, ages = network.steps, count()
    costs: dict[C, float] = dict.fromkeys(network.goals, 0)
    waiting: list[tuple[float, int, C]] = []
    for cell in network.links[network.end]:
        last = min(cost for near, cost in steps[cell].items() if near in network.goals)
        heappush(waiting, (last, next(ages), cell))
    while waiting:
        cost, _, cell = heappop(waiting)
        if cell not in costs:
            costs[cell] = cost
            for near in steps[cell]:
                if near not in costs:
                    heappush(waiting, (cost + steps[near][cell], next(ages), near))
            if len(costs) % BATCH == 0:
                yield WORKING
    return costs


def _finishing(
    network: Network[C], to_go: dict[C, float], behind: Collection[C], first: C
) -> Job[tuple[float, list[C]] | None]:
    """A*: the cheapest way to a goal that keeps off the cells behind, and its cost."""
    costs = dict.fromkeys(behind, -inf) | {first: 0}
    parents: dict[C, C] = {}
    waiting, ages = [(to_go[first], 0, first)], count(1)
    for visited in count(1):
        if not waiting:
            break
        estimate, _, cell = heappop(waiting)
        if cell in network.goals:
            cells = [cell]
            while cells[-1] != first:
                cells.append(parents[cells[-1]])
            return estimate, cells[::-1]
        for near, price in network.steps[cell].items():
            if (cost := costs[cell] + price) < costs.get(near, inf):
                costs[near], parents[near] = cost, cell
                heappush(waiting, (cost + to_go[near], -next(ages), near))  # of equals, go deep
        if visited % BATCH == 0:
            yield WORKING
    return None
