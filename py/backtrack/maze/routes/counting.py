"""Count routes without walking any, by the frontier method.

Links are decided one at a time: on the route, or not. Those on it make strands. The *frontier* is
the cells with some links decided and some not, and all that matters for the rest is which of them
are the two ends of a strand. So choices that agree in that are counted together.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import islice
from typing import Any, NamedTuple

from backtrack.core import limits
from backtrack.core.jobs import WORKING, Job, Progress
from backtrack.maze.routes.network import BATCH, C, Links, Network

# A state has a byte for each seat on the frontier. It holds the seat at the other end of the cell's
# strand, or its own seat while the route does not touch the cell, or this once it has gone through.
PASSED = 255
WIDEST = 48  # a frontier that is wider has far too many states
STATES_PER_REPORT = 5000

States = dict[bytes, int]  # in how many ways each comes about


class Decision(NamedTuple):
    one: int  # the seats of a link's two cells
    other: int
    ways: int
    leaving: list[int]  # those of them that have no link left to decide
    seats: int  # how many are taken


def counting(network: Network[C], sweeps: Iterable[Callable[[C], Any]] = ()) -> Job[int | None]:
    """None, if there are too many. `sweeps` are sort keys that may cross the graph neatly."""
    start, end = network.start, network.end
    if start == end:
        return 1
    links = yield from _reduced(network.links, start, end)
    orders: list[Iterable[C]] = [sorted(links, key=sweep) for sweep in sweeps]
    orders += [_creeping(links, origin) for origin in (start, end, _farthest(links, start))]
    plans = []
    for order in orders:
        if plan := (yield from _planning(links, order, start, end)):
            plans.append(plan)
    if not plans:
        return None
    total = yield from _deciding(min(plans, key=lambda plan: sum(3**each.seats for each in plan)))
    return total if total and total < 10**limits.MAZE_COUNT_DIGITS else None


def _reduced(given: Links[C], start: C, end: C) -> Job[Links[C]]:
    """Make a corridor one link, and two links side by side one, for as long as there are any."""
    links = {cell: dict(onward) for cell, onward in given.items()}
    pending = list(links)
    for number, cell in enumerate(pending):
        if cell not in (start, end) and len(links.get(cell, ())) == 2:
            (one, ways_in), (other, ways_out) = links.pop(cell).items()
            del links[one][cell], links[other][cell]
            if other in links[one]:
                pending += one, other
            links[one][other] = links[other][one] = links[one].get(other, 0) + ways_in * ways_out
        if number % BATCH == 0:
            yield WORKING
    return links


def _farthest(links: Links[C], origin: C) -> C:
    cells, seen = [origin], {origin}
    for cell in cells:
        cells += (fresh := [near for near in links[cell] if near not in seen])
        seen.update(fresh)
    return cells[-1]


def _creeping(links: Links[C], origin: C) -> Iterator[C]:
    """The cells, always going on with the one that widens the frontier least."""
    open_links: dict[C, int] = {}  # of each cell so far, to cells that are still to come
    beside = {origin: None}

    def widening(cell: C) -> int:
        met = [open_links[near] for near in links[cell] if near in open_links]
        return (len(met) < len(links[cell])) - met.count(1)

    while beside:
        yield (cell := min(beside, key=widening))
        del beside[cell]
        open_links[cell] = 0
        for near in links[cell]:
            if near in open_links:
                open_links[near] -= 1
            else:
                open_links[cell] += 1
                beside[near] = None


def _planning(links: Links[C], order: Iterable[C], start: C, end: C) -> Job[list[Decision] | None]:
    """Each cell in turn has its links to earlier cells decided. None, if that gets too wide."""
    seats, free = {start: 0, end: 1}, list(range(2, WIDEST))
    undecided: dict[C, int] = {}
    plan = []
    for cell in order:
        undecided[cell] = len(links[cell])
        for near in filter(undecided.__contains__, links[cell]):
            for newcomer in (each for each in (near, cell) if each not in seats):
                if not free:
                    return None
                seats[newcomer] = heappop(free)
            plan.append(Decision(seats[near], seats[cell], links[cell][near], [], len(seats)))
            for each in near, cell:
                undecided[each] -= 1
                if not undecided[each]:
                    plan[-1].leaving.append(seats[each])
                    heappush(free, seats.pop(each))
        if len(undecided) % (BATCH // 20) == 0:
            yield WORKING
    return plan


def _deciding(plan: Sequence[Decision]) -> Job[int | None]:
    """The ends begin as one strand, so a route is a loop that leaves no other strand over."""
    states = {bytes([1, 0, *range(2, max(each.seats for each in plan))]): 1}
    total = 0
    for done, decision in enumerate(plan):
        before, states = iter(states.items()), defaultdict(int)
        while batch := list(islice(before, STATES_PER_REPORT)):
            total += _decide(decision, batch, states)
            yield Progress(done / len(plan))
        if len(states) > limits.MAZE_COUNT_STATES:
            return None
    return total


def _decide(decision: Decision, before: Iterable[tuple[bytes, int]], after: States) -> int:
    """Add the states that follow to `after`. Gives how many routes the link completes."""
    one, other, ways, leaving, _ = decision
    completed = 0

    def keep(mates: bytearray, times: int) -> None:
        for seat in leaving:
            if mates[seat] == PASSED:
                mates[seat] = seat
            elif mates[seat] != seat:
                return  # a strand would end there
        after[bytes(mates)] += times

    for state, times in before:
        keep(bytearray(state), times)
        far_one, far_other = state[one], state[other]
        if far_one == other:
            if sum(mate not in (seat, PASSED) for seat, mate in enumerate(state)) == 2:
                completed += times * ways
        elif PASSED not in (far_one, far_other):
            mates = bytearray(state)
            mates[one] = mates[other] = PASSED
            mates[far_one], mates[far_other] = far_other, far_one
            keep(mates, times * ways)
    return completed
