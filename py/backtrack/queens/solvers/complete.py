"""The fast search for the completions of a board.

It branches on the row or column with the fewest open squares for each time it has failed,
tries first the square that leaves most open, and starts again when it seems to be lost.
Between starts, the methods of `matching` and `fractional` get a turn.
"""

from collections.abc import Generator, Iterator
from itertools import islice
from math import inf
from typing import Literal

from backtrack.core.chance import Chance
from backtrack.core.jobs import WORKING, Job, Progress
from backtrack.queens.model import Board, Rows, rows_of
from backtrack.queens.solvers.fractional import Spread
from backtrack.queens.solvers.grid import Grid, Need, bits, gridding
from backtrack.queens.solvers.matching import finding_shortage

Stream = Generator[Rows | Progress, None, None]  # solutions, with signs of life between them

WORK_PER_REPORT = 6000  # in lines looked at
FIRST_PATIENCE = 2  # reports without a new solution, before starting again
PATIENCE_GROWTH = 1.3
ENDGAME_ROWS = 25  # guesses stop with this many to go, and search takes over
ENDGAME_REPORTS = 20


def completions(board: Board, chance: Chance | None = None) -> Stream:
    """Every completion once, early ones soon. The givens must not clash.

    >>> [found for found in completions(Board(4)) if found is not WORKING]
    [(1, 3, 0, 2), (2, 0, 3, 1)]
    """
    if board.regions:
        return every_completion(board, chance)
    return _with_restarts(board, chance)


def every_completion(board: Board, chance: Chance | None = None) -> Stream:
    """The same, by one search that remembers none of them."""
    if board.regions:
        from backtrack.queens.regions.solver import solutions

        yield from solutions(board, chance)
    else:
        yield from depth_first((yield from gridding(board)), chance)


def _with_restarts(board: Board, chance: Chance | None) -> Stream:
    grid = yield from gridding(board)
    seen: set[Rows] = set()
    patience = _first_patience(grid)
    aside = _second_opinion(grid, chance or Chance(0))
    while True:
        # A random list starts afresh for each: the next in one tree would be much like the last.
        turn = yield from _taking_turn(depth_first(grid, chance), seen, patience, bool(chance))
        if turn == "lost":
            turn = yield from _taking_turn(aside, seen, patience / 2, True)
            patience *= PATIENCE_GROWTH
        if turn == "ended":
            return


def _taking_turn(
    stream: Stream, seen: set[Rows], patience: float, just_one: bool
) -> Generator[Rows | Progress, None, Literal["found", "lost", "ended"]]:
    """Pass on a stream's new solutions, until it goes too long without one."""
    waited = 0
    for found in stream:
        if isinstance(found, Progress):
            yield found
            waited += 1
            if waited > patience:
                return "lost"
        elif found not in seen:
            seen.add(found)
            yield found
            waited = 0
            if just_one:
                yield WORKING
                return "found"
    return "ended"


def _second_opinion(grid: Grid, chance: Chance) -> Stream:
    """Slower methods that see the whole board. It ends only if they prove it impossible."""
    if (yield from finding_shortage(grid)):
        return
    spread = Spread(grid)
    while not (yield from spread.refuting()):
        guesses = yield from spread.guessing(len(grid.rows) - ENDGAME_ROWS, chance)
        endgame = yield from gridding(grid.board.with_queens(guesses))
        yield from islice(depth_first(endgame), ENDGAME_REPORTS)
        yield WORKING


def completing(board: Board, chance: Chance | None = None) -> Job[Rows | None]:
    """One completion, or None if there is none."""
    for found in completions(board, chance):
        if not isinstance(found, Progress):
            return found
        yield found
    return None


def depth_first(grid: Grid, chance: Chance | None = None) -> Stream:
    """Every completion once, in one pass that remembers none of them."""
    givens, squares = list(grid.board.queens), grid.squares
    if not grid.needs:
        yield rows_of(givens)
        return
    spared, unmet, cost, work = grid.spared, grid.unmet, grid.cost, 0
    placed = [0] * len(grid.rows)
    stack = [(grid.everything, grid.needs, _choices(grid, grid.everything, grid.needs, chance))]
    while stack:
        free, needs, choices = stack[-1]
        index = next(choices, None)
        if index is None:
            stack.pop()
            continue
        placed[len(stack) - 1] = index
        work += (len(needs) + 16) * cost
        if len(needs) == 2:
            yield rows_of(givens + [squares[index] for index in placed])
        else:
            free, needs = free & spared(index), unmet(needs, index)
            stack.append((free, needs, _choices(grid, free, needs, chance)))
        if work >= WORK_PER_REPORT:
            work = 0
            yield WORKING


def _choices(grid: Grid, free: int, needs: list[Need], chance: Chance | None) -> Iterator[int]:
    """The open squares of the tightest line, most promising first."""
    tightest, least = needs[0], inf
    for need in needs:
        slack = ((free & need.squares).bit_count() - 1) / need.failures
        if slack < least:
            if slack < 0:
                need.failures += 1
                return iter(())
            tightest, least = need, slack
    choices = bits(free & tightest.squares)
    if least == 0:
        return choices
    if chance:
        return iter(chance.shuffled(choices))
    return iter(sorted(choices, key=lambda index: -(free & grid.spared(index)).bit_count()))


def _first_patience(grid: Grid) -> float:
    """Enough reports to place every queen once, and a few more."""
    return FIRST_PATIENCE + grid.cost * len(grid.rows) ** 2 / WORK_PER_REPORT
