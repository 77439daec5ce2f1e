"""Counting solutions by meeting in the middle.

The top half of a solution uses one set of columns and the bottom half the rest. For each such
*split*, `halves` builds all the tops and all the bottoms, and counts the pairs that fit.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate
from math import prod
from typing import TYPE_CHECKING, NamedTuple

from backtrack.core import limits
from backtrack.core.jobs import WORKING, Job, OutOfTime, Progress, run
from backtrack.queens.complete import depth_first, within
from backtrack.queens.grid import bits, gridding
from backtrack.queens.halves import Halves, count_fits
from backtrack.queens.model import Board, Rows, Square, squares_of
from backtrack.queens.symmetry import counting_symmetric, leads_its_kind

if TYPE_CHECKING:
    from concurrent.futures import Executor

MEMORY = 200_000_000  # bytes of half boards that one count may keep for reuse
SMALLEST_SPLIT = 4
SMALLEST_SHARED = 15  # a smaller board is counted before other processes have started
PLAIN_REPORTS = 10


class Tally(NamedTuple):
    """The solutions of an empty board, or one share of them."""

    total: int
    symmetric: int  # see `symmetry.counting_symmetric`

    @property
    def fundamental(self) -> int:
        return (self.total + self.symmetric) // 8


class Split(NamedTuple):
    top: int  # a set of columns, as bits
    middles: tuple[int, ...]  # on an odd board, the columns to try in the middle row
    weight: int  # how many splits this one stands for, by symmetry
    effort: float = 1


def add_up(tallies: Iterable[Sequence[int]]) -> Tally:
    return Tally(*map(sum, zip(*tallies, strict=True)))


def check_countable(size: int) -> None:
    limits.check(size, limits.QUEENS_COUNT_SIZE, "rows when counting an empty board")


def counting_share(size: int, share: int = 0, shares: int = 1, memory: int = MEMORY) -> Job[Tally]:
    """One of `shares` about equal parts of counting an empty board, numbered from 0.

    >>> tally = add_up(run(counting_share(8, share, 3)) for share in range(3))
    >>> tally.total, tally.fundamental
    (92, 12)
    """
    check_countable(size)
    symmetric = yield from counting_symmetric(size, share, shares)
    if size < SMALLEST_SPLIT:
        total, _ = yield from counting_completions(Board(size))
        return Tally(total if share == 0 else 0, symmetric)
    splits = yield from _planning(size)
    # Neighbouring splits are built from the same smaller batches, so a share is one stretch.
    efforts = list(accumulate((split.effort for split in splits), initial=0.0))
    whole = efforts.pop()
    mine = [
        split
        for split, before in zip(splits, efforts, strict=True)
        if int(before / whole * shares) == share
    ]
    halves = Halves(size, [(1 << size) - 1] * size, memory)
    return Tally((yield from _meeting(mine, halves, halves)), symmetric)


def counting_empty(size: int, executor: "Executor | None", memory: int) -> Job[Tally]:
    """Count an empty board, on the executor if there is one and the board is worth it."""
    if executor is None or size < SMALLEST_SHARED:
        return (yield from counting_share(size, memory=memory))
    from concurrent.futures import wait  # slow to import, and the page never needs it

    shares = 8 * 3 ** (size - SMALLEST_SHARED)  # each short enough to wait for after a stop
    futures = []
    try:
        for share in range(shares):
            futures.append(executor.submit(_count_share, size, share, shares, memory))
        while pending := wait(futures, timeout=0.005).not_done:
            yield Progress(1 - len(pending) / shares)
        return add_up(future.result() for future in futures)
    finally:
        for future in futures:
            future.cancel()


def _count_share(size: int, share: int, shares: int, memory: int) -> Tally:
    return run(counting_share(size, share, shares, memory))


def _planning(size: int) -> Job[list[Split]]:
    """One split from each family that flipping the board either way turns into each other."""
    full, rows = (1 << size) - 1, size // 2
    tops = yield from _column_sets(size)
    mirror, ways = dict[int, int](), dict[int, float]()
    for done, top in enumerate(tops):
        mirror[top] = int(f"{top:0{size}b}"[::-1], 2)
        ways[top] = ways.get(mirror[top]) or _promise(top, rows)
        if done % 500 == 0:
            yield WORKING
    splits = []
    for done, top in enumerate(tops):
        if top <= mirror[top]:
            bottoms: dict[int, list[int]] = {}
            rest = full ^ top
            for bottom in [rest ^ 1 << middle for middle in bits(rest)] if size % 2 else [rest]:
                if top <= bottom and top <= mirror[bottom]:
                    flips = (mirror[top], mirror[bottom]), (mirror[bottom], mirror[top])
                    family = {(top, bottom), (bottom, top), *flips}
                    if (top, bottom) == min(family):
                        bottoms.setdefault(len(family), []).append(bottom)
            for weight, group in bottoms.items():
                middles = tuple(bits(sum(rest ^ bottom for bottom in group)))
                effort = ways[top] + sum(ways[bottom] for bottom in group)
                splits.append(Split(top, middles, weight, effort))
        if done % 200 == 0:
            yield WORKING
    return splits


def _column_sets(size: int) -> Job[list[int]]:
    """Every choice of half the columns, in numerical order."""
    sets, end = [], 1 << size
    for start in range(0, end, 16_384):
        span = range(start, min(start + 16_384, end))
        sets += [columns for columns in span if columns.bit_count() == size // 2]
        yield WORKING
    return sets


def _promise(columns: int, rows: int) -> float:
    """Roughly the chance that no two queens on these columns share a diagonal."""
    return prod(
        (1 - 2 * (rows - gap) / (rows * rows)) ** (columns & columns >> gap).bit_count()
        for gap in range(1, rows)
    )


def _meeting(splits: list[Split], upper: Halves, lower: Halves) -> Job[int]:
    size = upper.size
    count, done, whole = 0, 0.0, sum(split.effort for split in splits)
    for top, middles, weight, effort in splits:
        tops = upper.batch(top)
        if tops[0]:
            bottoms = lower.batch((1 << size) - 1 ^ top, middles)
            count += weight * count_fits(size, tops, size // 2, bottoms)
        done += effort
        yield Progress(min(done / whole, 1))
    return count


def counting_completions(
    board: Board, fundamental: bool = False, memory: int = MEMORY
) -> Job[tuple[int, int | None]]:
    """How many completions a board has and, on request, how many of them really differ."""
    grid = yield from gridding(board)
    listing = counting_listed(board, depth_first(grid), fundamental)
    if fundamental or not SMALLEST_SPLIT <= board.size <= limits.QUEENS_COUNT_SIZE:
        return (yield from listing)
    try:
        # List them for about as long as the splits would take to plan and pass over.
        return (yield from within(PLAIN_REPORTS + 2**board.size // 500, listing))
    except OutOfTime:
        return (yield from counting_on(board.size, [*grid.squares, *board.queens], memory)), None


def counting_listed(
    board: Board, stream: Iterable[Rows | Progress], fundamental: bool
) -> Job[tuple[int, int | None]]:
    """The same, by going through all the solutions."""
    count = different = 0
    for found in stream:
        if not isinstance(found, Progress):
            count += 1
            different += fundamental and leads_its_kind(board, found)
        if isinstance(found, Progress) or count % 200 == 0:
            yield Progress(note=f"{count:,} so far")
    return count, different if fundamental else None


def counting_on(size: int, squares: Iterable[Square], memory: int) -> Job[int]:
    """Meet in the middle on a board where only these squares may hold a queen."""
    allowed = [0] * size
    for row, column in squares:
        allowed[row] |= 1 << column
    splits = []
    for done, top in enumerate((yield from _column_sets(size))):
        middles = tuple(bits(allowed[size // 2] & ~top)) if size % 2 else ()
        if middles or size % 2 == 0:
            splits.append(Split(top, middles, 1))
        if done % 1000 == 0:
            yield WORKING
    upper, lower = Halves(size, allowed, memory // 2), Halves(size, allowed[::-1], memory // 2)
    return (yield from _meeting(splits, upper, lower))


def counting_through(board: Board) -> Job[dict[Square, int]]:
    """How many completions have a queen on each square. Squares with none are left out.

    >>> run(counting_through(Board(8)))[0, 0]
    4
    """
    if board.is_empty:
        check_countable(board.size)
    through: Counter[Square] = Counter()
    if board.clash:
        return {}
    count = 0
    for found in depth_first((yield from gridding(board))):
        if isinstance(found, Progress):
            yield Progress(note=f"{count:,} so far")
        else:
            count += 1
            through.update(squares_of(found))
    return dict(through)
