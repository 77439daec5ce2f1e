"""Work in many shares. The page begins on them at once, and each worker joins in when it can."""

import asyncio
from collections.abc import Sequence
from itertools import groupby

from backtrack.core.jobs import WORKING
from backtrack.page.jobs.slices import Call, Slice
from backtrack.page.jobs.task import WORTH_FINISHING_HERE, Runner, Task, Worker

SLICES_BEFORE_RELIEF = 250  # for shorter work, one more worker costs more than it gives


class Shares:
    def __init__(self, calls: Sequence[Call[object]]) -> None:
        self.left = dict(enumerate(calls))
        self.done, self.total = 0, len(calls)
        self._last: dict[int, int] = {}  # by lane

    def take(self, lane: int) -> Call[object]:
        """Neighbours have work in common, so a lane keeps to one stretch for as long as it can."""
        number = self._last.get(lane, -1) + 1
        if number not in self.left:
            runs = groupby(range(self.total), self.left.__contains__)
            longest = max(([*run] for is_left, run in runs if is_left), key=len)
            number = longest[len(longest) // 2]
        self._last[lane] = number
        return self.left.pop(number)


class Hand:
    """Does one share after another. To `Work` it is a task, whose result is a list of theirs."""

    def __init__(self, shares: Shares, runner: Runner, lane: int, on_page: bool = False) -> None:
        """One that begins `on_page` gives way to the lane's worker if the work is long."""
        self.result: list[object] = []
        self.runner = runner
        self._shares, self._lane, self._on_page = shares, lane, on_page
        self._has_worker = True  # until one fails
        self._slices = 0
        self._relief: asyncio.Future[Worker | None] | None = None
        self._task: Task | None = None
        self._turn = asyncio.Lock()

    @property
    def ended(self) -> bool:
        return not (self._task or self._shares.left)

    @property
    def fraction(self) -> float:
        return self._shares.done / self._shares.total

    async def advance(self) -> Slice:
        async with self._turn:
            if task := self._task or await self._next_task():
                self._task = task
                self._slices += 1
                if (await task.advance()).ended:
                    self._finish(task)
            return Slice(WORKING, [])

    def drop(self) -> None:
        self._shares.left.clear()
        if self._task:
            self._task.drop()

    async def _next_task(self) -> Task | None:
        """No share is taken while a worker starts, so the others may finish without it."""
        is_long = self._slices >= SLICES_BEFORE_RELIEF and self.fraction < WORTH_FINISHING_HERE
        if self._on_page and (is_long or self._relief):
            self._relief = self._relief or self.runner.worker(self._lane)
            self._on_page = not (self._relief.done() and self._relief.result())
        if self._has_worker and not self._on_page:
            self._has_worker = bool(await self.runner.worker(self._lane))
        if self.ended:
            return None
        lane = self._lane if self._has_worker and not self._on_page else None
        return Task(self._shares.take(self._lane), self.runner, lane, eager=True)

    def _finish(self, task: Task) -> None:
        self._has_worker &= not task.lost_its_worker
        self._shares.done += 1
        self.result.append(task.result)
        self._task = None
        task.drop()


def hands_for(calls: Sequence[Call[object]], runner: Runner) -> list[Hand]:
    """One for each lane. The last begins on the page."""
    shares, lanes = Shares(calls), runner.lanes()
    return [Hand(shares, runner, lane, on_page=lane == lanes - 1) for lane in range(lanes)]
