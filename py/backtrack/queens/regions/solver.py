"""The fast search: always fill the region with the fewest open squares.

That settles nearly every board at once. Where it does not, the rules narrow the board, and the
search begins again with an eye on the rows and columns too.
"""

from collections.abc import Iterable, Iterator

from backtrack.core.chance import Chance
from backtrack.core.jobs import WORKING, Progress
from backtrack.queens.explain.rules import ALL_RULES, finding_shortage, narrowing
from backtrack.queens.model import Board
from backtrack.queens.solvers.complete import Stream
from backtrack.queens.solvers.grid import bits
from backtrack.queens.solvers.layout import Layout, State

PLACINGS_PER_REPORT = 1000


def solutions(board: Board, chance: Chance | None = None) -> Stream:
    """Every solution once. The givens must not clash.

    >>> list(solutions(Board(4, regions="ABCCABBCADBCADDD")))
    [(2, 0, 3, 1)]
    """
    layout = Layout(board.size, board.regions)
    if len(layout.regions) < board.size:
        return
    givens, seen = layout.mask(board.queens), set()
    regions = [squares for squares in layout.regions.values() if not squares & givens]
    for found in placings(layout, layout.open_on(board), regions, chance):
        if isinstance(found, Progress):
            break
        seen.add(found)
        yield layout.solution(givens | found)
    else:
        return
    state = yield from narrowing(State.of(board), ALL_RULES)
    if (yield from finding_shortage(state)):
        return
    for found in placings(layout, state.free, state.needs.values(), chance):
        if found not in seen:
            yield found if isinstance(found, Progress) else layout.solution(givens | found)


def placings(
    layout: Layout, free: int, needs: Iterable[int], chance: Chance | None = None
) -> Iterator[int | Progress]:
    """Each set of open squares that has one in every need, with no two attacking each other."""
    reach, regions, letters = layout.geometry.reach, layout.regions, layout.letters
    stack, patience = [(free, sorted(needs, key=int.bit_count), 0)], PLACINGS_PER_REPORT
    too_many = len(letters) + 1
    while stack:
        if not (patience := patience - 1):
            patience = PLACINGS_PER_REPORT
            yield WORKING
        free, unmet, queens = stack.pop()
        tightest, fewest = 0, too_many
        for need in unmet:
            if (count := (need & free).bit_count()) < fewest and not need & queens:
                tightest, fewest = need, count
                if count < 2:
                    break
        if not tightest:
            yield queens
        elif choices := tightest & free:
            unmet = unmet.copy()
            unmet.remove(tightest)
            while choices:
                place = chance.pick([*bits(choices)]) if chance else choices.bit_length() - 1
                queen = 1 << place
                choices ^= queen
                left = free ^ free & (reach[place] | regions[letters[place]])
                stack.append((left, unmet, queens | queen))
