"""Counting solutions by meeting in the middle.

The top half of a solution uses one set of columns and the bottom half the rest. For each such
*split*, `half_boards` builds all the tops and all the bottoms, and counts the pairs that fit.
"""

from bisect import bisect
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import accumulate
from math import prod
from threading import local
from time import sleep
from typing import TYPE_CHECKING, NamedTuple

from backtrack.core import limits
from backtrack.core.jobs import WORKING, Job, OutOfTime, Progress, run, within
from backtrack.queens.count.half_boards import Halves, count_fits, mirror
from backtrack.queens.count.symmetry import counting_symmetric, leads_its_kind
from backtrack.queens.model import Board, Rows, Square, squares_of
from backtrack.queens.solvers.complete import depth_first, every_completion
from backtrack.queens.solvers.grid import bits, gridding

if TYPE_CHECKING:
    from concurrent.futures import Executor

MEMORY = 200_000_000  # bytes of half boards that one count may keep for reuse
SMALLEST_SPLIT = 4
SMALLEST_SHARED = 15  # a smaller board is counted before other processes have started
PLAIN_REPORTS = 10

_worker = local()


class Tally(NamedTuple):
    """The solutions of an empty board, or one share of them."""

    total: int
    symmetric: int  # see `symmetry.counting_symmetric`

    @property
    def fundamental(self) -> int:
        return (self.total + self.symmetric) // 8


class Split(NamedTuple):
    top: int  # a set of columns, as bits
    middles: int  # on an odd board, the columns to try in the middle row; on an even one, all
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
    if size < SMALLEST_SPLIT:
        total, _ = yield from counting_completions(Board(size))
        symmetric = yield from counting_symmetric(size)
        return Tally(total, symmetric) if share == 0 else Tally(0, 0)
    splits = yield from _planning(size)
    return (yield from _tallying(splits, _empty_halves(size, memory), share, shares))


def _empty_halves(size: int, memory: int) -> Halves:
    return Halves(size, [(1 << size) - 1] * size, memory)


def _tallying(splits: list[Split], halves: Halves, share: int, shares: int) -> Job[Tally]:
    # Neighbouring splits are built from the same smaller batches, so a share is one stretch.
    efforts = list(accumulate(split.effort for split in splits))
    start, end = (bisect(efforts, efforts[-1] * (part / shares)) for part in (share, share + 1))
    symmetric = yield from counting_symmetric(halves.size, share, shares)
    return Tally((yield from _meeting(splits[start:end], halves, halves)), symmetric)


def counting_empty(size: int, executor: "Executor | None", memory: int) -> Job[Tally]:
    """Count an empty board, on the executor if there is one and the board is worth it."""
    if executor is None or size < SMALLEST_SHARED:
        return (yield from counting_share(size, memory=memory))
    shares = short_shares(size, memory)
    futures, ended = [], list[object]()
    try:
        for share in shares:
            futures.append(executor.submit(_count_share, share))
            futures[-1].add_done_callback(ended.append)
        # Not `futures.wait`: Ctrl-C can leave it holding their locks, and the pool then hangs.
        while len(ended) < len(shares):
            sleep(0.005)
            yield Progress(len(ended) / len(shares))
        return add_up(future.result() for future in futures)
    finally:
        for future in futures:
            future.cancel()


def _count_share(share: Callable[[], Job[Tally]]) -> Tally:
    return run(share())


def short_shares(size: int, memory: int) -> list[Callable[[], Job[Tally]]]:
    """A large count in shares that can be pickled, each short enough to wait for.

    >>> add_up(run(share()) for share in short_shares(8, MEMORY)).total
    92
    """
    shares = 24 * 3 ** max(size - SMALLEST_SHARED, 0)
    return [partial(_counting_short_share, size, share, shares, memory) for share in range(shares)]


def _counting_short_share(size: int, share: int, shares: int, memory: int) -> Job[Tally]:
    """The thread keeps the plan and the batches for its next share."""
    if getattr(_worker, "task", None) != (size, memory):
        splits = yield from _planning(size)
        _worker.task, _worker.splits = (size, memory), splits
        _worker.halves = _empty_halves(size, memory)
    return (yield from _tallying(_worker.splits, _worker.halves, share, shares))


def _planning(size: int) -> Job[list[Split]]:
    """One split from each family that flipping the board either way turns into each other."""
    tops = yield from _column_sets(size)
    mirrors, promise = dict[int, int](), dict[int, float]()
    for done, top in enumerate(tops):
        mirrors[top] = mirror(size, top)
        promise[top] = promise.get(mirrors[top]) or _promise(top, size // 2)
        if done % 500 == 0:
            yield WORKING
    splits = []
    for done, top in enumerate(tops):
        rest = (1 << size) - 1 ^ top
        for weight, bottoms in _leading_bottoms(top, rest, mirrors).items():
            middles = sum(rest ^ bottom for bottom in bottoms) or rest
            effort = promise[top] + sum(promise[bottom] for bottom in bottoms)
            splits.append(Split(top, middles, weight, effort))
        if done % 200 == 0:
            yield WORKING
    return splits


def _leading_bottoms(top: int, rest: int, mirrors: dict[int, int]) -> dict[int, list[int]]:
    """The bottom sets with which this top is the least of its family, by the family's size."""
    leading: dict[int, list[int]] = {}
    if top <= mirrors[top]:
        even = rest in mirrors
        for bottom in [rest] if even else [rest ^ 1 << middle for middle in bits(rest)]:
            if top <= bottom and top <= mirrors[bottom]:
                flips = (mirrors[top], mirrors[bottom]), (mirrors[bottom], mirrors[top])
                family = {(top, bottom), (bottom, top), *flips}
                if (top, bottom) == min(family):
                    leading.setdefault(len(family), []).append(bottom)
    return leading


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
        splits.append(Split(top, ~top, 1))
        if done % 2000 == 0:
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
    for found in every_completion(board):
        if isinstance(found, Progress):
            yield Progress(note=f"{count:,} so far")
        else:
            count += 1
            through.update(squares_of(found))
    return dict(through)
