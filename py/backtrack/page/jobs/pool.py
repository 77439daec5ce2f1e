"""The page's workers, one to a lane. They start when work is in sight and end when idle."""

import asyncio
from collections.abc import Callable

import js

from backtrack.page.browser import dom
from backtrack.page.browser.workers import Worker, WorkerError
from backtrack.page.jobs import slices, task

GAP = 0.003
MOST_LANES = 8
IDLE_SECONDS = 120
GIGABYTES_UNLESS_TOLD = 4  # only Chromium tells
SHARE_OF_MEMORY = 1 / 8
LEAST_BYTES_FOR_A_LANE = 100_000_000


def memory() -> int:
    """The bytes that all our workers together may fairly use on this device."""
    gigabytes = getattr(js.navigator, "deviceMemory", None) or GIGABYTES_UNLESS_TOLD
    return int(gigabytes * 2**30 * SHARE_OF_MEMORY)


class Pool:
    def __init__(self) -> None:
        self.wanted: set[int] = set()
        self._starts: dict[int, asyncio.Future[task.Worker | None]] = {}
        self._idle: asyncio.TimerHandle | None = None

    def lanes(self) -> int:
        cores = int(js.navigator.hardwareConcurrency or 1)
        return max(1, min(cores, MOST_LANES, memory() // LEAST_BYTES_FOR_A_LANE))

    def worker(self, lane: int) -> "asyncio.Future[task.Worker | None]":
        """The lane's worker once it has started, or None if it cannot."""
        if lane not in self._starts:
            self._starts[lane] = asyncio.ensure_future(self._start(lane))
        self.keep_alive()
        return self._starts[lane]

    def spawn(self, coroutine: Callable[[], object]) -> None:
        dom.safely(coroutine)

    async def breathe(self) -> None:
        # With no gap Chromium paints only ten frames a second. Hidden, its timers are slowed.
        await asyncio.sleep(0 if js.document.hidden else GAP)

    def warm(self) -> None:
        """Start the workers that shared work begins with. The page itself takes the last lane."""
        for lane in range(self.lanes() - 1):
            self.worker(lane)

    def keep_alive(self) -> None:
        if self._idle:
            self._idle.cancel()
        self._idle = dom.later(IDLE_SECONDS, self._retire)

    def discard(self, worker: task.Worker) -> None:
        worker.close()
        for lane in [lane for lane, alive in self._alive().items() if alive is worker]:
            del self._starts[lane]
        self._publish()

    async def _start(self, lane: int) -> task.Worker | None:
        try:
            return await Worker.start(slices.__name__)
        except WorkerError:
            del self._starts[lane]
            return None
        finally:
            dom.later(0, self._publish)

    def _alive(self) -> dict[int, task.Worker]:
        done = {lane: start.result() for lane, start in self._starts.items() if start.done()}
        return {lane: worker for lane, worker in done.items() if worker}

    def _retire(self) -> None:
        if self.wanted:
            self.keep_alive()
            return
        for worker in self._alive().values():
            self.discard(worker)

    def _publish(self) -> None:
        dom.root.dataset.workers = len(self._alive())


pool = Pool()
