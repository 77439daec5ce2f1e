"""The reasoning of a person, in three strengths. It makes and grades boards without regions.

1. A row or column with one open square left gets its queen there.
2. A square is out if a queen on it would attack all the open squares of some other line.
3. A square is out if a queen on it would force others, by rule 1, until a line has none.
"""

from typing import NamedTuple

from backtrack.core.jobs import WORKING, Job
from backtrack.queens.solvers.grid import Grid, Need, bits

LEVELS = ("easy", "medium", "hard")  # the boards that need rule 1, rule 2 and rule 3
WORK_PER_REPORT = 8000  # in lines looked at


class Outcome(NamedTuple):
    """Where some reasoning ends."""

    free: int
    needs: list[Need]
    forced: int = 0  # how many queens it placed
    starved: Need | None = None


def follow(grid: Grid, free: int, needs: list[Need], most: int) -> Outcome:
    """Place up to `most` queens by rule 1, and stop at a line with no square."""
    forced = 0
    while True:
        only = 0
        for need in needs:
            squares = free & need.squares
            if not squares:
                return Outcome(free, needs, forced, need)
            if not only and squares.bit_count() == 1:
                only = squares
        if not only or forced == most:
            return Outcome(free, needs, forced)
        index = only.bit_length() - 1
        free, needs, forced = free & grid.spared(index), grid.unmet(needs, index), forced + 1


def suppose(grid: Grid, free: int, needs: list[Need], index: int, level: str) -> Outcome:
    """What a queen on this square leads to, as far as this level looks."""
    most = len(needs) if level == "hard" else 0
    return follow(grid, free & grid.spared(index), grid.unmet(needs, index), most)


def crossing_out(grid: Grid, free: int, needs: list[Need], level: str) -> Job[int]:
    """Rule out squares until some line has one left or no more can go. The rest are the result."""
    work, before = 0, None
    while level != "easy" and free != before:
        before = free
        for index in bits(before):
            supposed = suppose(grid, free, needs, index, level)
            if supposed.starved:
                free ^= 1 << index
                if any((free & need.squares).bit_count() == 1 for need in needs):
                    return free
            work += len(needs) * (1 + supposed.forced) * grid.cost
            if work >= WORK_PER_REPORT:
                work = 0
                yield WORKING
    return free


def deducing(grid: Grid, free: int, needs: list[Need], level: str) -> Job[Outcome]:
    """Reason until stuck. If no needs are left, the board has exactly one solution."""
    while True:
        outcome = follow(grid, free, needs, len(needs))
        if outcome.starved:
            return outcome
        needs = outcome.needs
        free = yield from crossing_out(grid, outcome.free, needs, level)
        if free == outcome.free:
            return outcome
