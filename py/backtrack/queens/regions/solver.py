"""The fast search: always fill the row, column or region with the fewest open squares."""

from collections.abc import Iterator
from itertools import chain

from backtrack.core.chance import Chance
from backtrack.core.jobs import WORKING
from backtrack.queens.model import Board, rows_of
from backtrack.queens.regions.layout import Layout, State
from backtrack.queens.regions.rules import ALL_RULES, finding_shortage, narrowing
from backtrack.queens.solvers.complete import Stream
from backtrack.queens.solvers.grid import bits

PLACINGS_PER_REPORT = 400


def solutions(board: Board, chance: Chance | None = None) -> Stream:
    """Every solution once. The givens must not clash.

    >>> list(solutions(Board(4, regions="ABCCABBCADBCADDD")))
    [(2, 0, 3, 1)]
    """
    state = State.of(board)
    layout = state.layout
    if len(layout.regions) < board.size:
        return
    found = placings(layout, state.free, [*state.needs.values()], chance)
    first = next(found, False)
    if first is False:
        return
    if first is None:  # a search is slow to see what counting lines shows at once
        state = yield from narrowing(state, ALL_RULES)
        if (yield from finding_shortage(state)):
            return
        found = placings(layout, state.free, [*state.needs.values()], chance)
    for queens in chain([first], found):
        yield WORKING if queens is None else rows_of([*board.queens, *layout.squares(queens)])


def placings(
    layout: Layout, free: int, needs: list[int], chance: Chance | None = None
) -> Iterator[int | None]:
    """Each set of open squares that meets the needs, with None between as a sign of life."""
    reach, regions, letters = layout.geometry.reach, layout.regions, layout.letters
    stack, work = [(free, needs, 0)], 0
    while stack:
        free, needs, queens = stack.pop()
        work += 1
        if work % PLACINGS_PER_REPORT == 0:
            yield None
        if not needs:
            yield queens
            continue
        tightest, fewest = 0, len(letters) + 1
        for need in needs:
            if (count := (need & free).bit_count()) < fewest:
                tightest, fewest = need, count
                if count < 2:
                    break
        choices = bits(tightest & free)
        for place in chance.shuffled(choices) if chance else choices:
            queen = 1 << place
            left = free & ~(reach[place] | regions[letters[place]])
            stack.append((left, [need for need in needs if not need & queen], queens | queen))
