"""One job on its way. It starts on the page, moves to a worker, and comes back if that dies."""

import asyncio
from collections.abc import Callable
from itertools import count
from typing import Protocol

from backtrack.core.jobs import WORKING
from backtrack.page.jobs.slices import Call, Slice, advance

PAGE_SLICE = 0.012
SLICES_BEFORE_A_WORKER = 20
WORTH_FINISHING_HERE = 0.5  # a generator cannot move, so the worker must start again

_numbers = count()


class Worker(Protocol):
    turn: asyncio.Lock  # tasks queue here, and not in the worker, where none could be dropped

    async def call(self, request: bytes) -> bytes:
        """Raises `ConnectionError` if the worker has died."""

    def close(self) -> None: ...


class Runner(Protocol):
    wanted: set[int]  # the tasks that may yet be asked for more

    def lanes(self) -> int: ...
    def worker(self, lane: int) -> "asyncio.Future[Worker | None]": ...
    def discard(self, worker: Worker) -> None: ...
    def spawn(self, coroutine: Callable[[], object]) -> None: ...
    async def breathe(self) -> None: ...


class Task:
    def __init__(
        self, call: Call[object], runner: Runner, lane: int | None, eager: bool = False
    ) -> None:
        """With no `lane` it stays on the page. An `eager` one waits for its worker at once."""
        self.fraction: float | None = None
        self.ended = self.lost_its_worker = False
        self.runner = runner
        self.result: object = None
        self._call, self._lane, self._eager = call, lane, eager
        self._number = next(_numbers)
        self._job = call()
        self._slices = 0
        self._starting: asyncio.Future[Worker | None] | None = None
        self._worker: Worker | None = None
        self._found_here = self._found_there = 0
        self._turn = asyncio.Lock()  # work that takes it up may find a slice still under way

    @property
    def begins_here(self) -> bool:
        return not (self._slices or self._eager)

    def advance_here(self) -> Slice:
        # The first is longer, as an answer that just misses it would wait for two more frames.
        piece = advance(self._job, PAGE_SLICE * (1 if self._slices else 2))
        self._slices += 1
        news = self._news(piece, self._found_here)
        self._found_here += len(piece.found)
        return news

    async def advance(self) -> Slice:
        async with self._turn:
            return Slice(WORKING, []) if self.ended else await self._advance()

    def drop(self) -> None:
        """Not even a slice that is already waiting for its turn will run."""
        self.runner.wanted.discard(self._number)
        self._lane = None
        self._job.close()

    async def _advance(self) -> Slice:
        moving = self._worker is None
        if worker := self._worker or await self._free_worker():
            try:
                async with worker.turn:
                    if self._lane is not None:  # it may have been dropped meanwhile
                        return await self._advance_in(worker, moving)
            except ConnectionError:
                self.runner.discard(worker)
                self._worker = self._lane = None
                self.lost_its_worker = True
        await self.runner.breathe()
        return self.advance_here()

    async def _free_worker(self) -> Worker | None:
        if self._lane is None or not (self._eager or self._slices >= SLICES_BEFORE_A_WORKER):
            return None
        if (self.fraction or 0) >= WORTH_FINISHING_HERE:
            return None
        self._starting = self._starting or self.runner.worker(self._lane)
        return await self._starting if self._eager or self._starting.done() else None

    async def _advance_in(self, worker: Worker, moving: bool) -> Slice:
        import pickle  # slow to import, and most visits never get here

        if moving:
            self._worker = worker
            self.runner.wanted.add(self._number)
        request = self._number, self._call if moving else None, self.runner.wanted
        piece = pickle.loads(await worker.call(pickle.dumps(request)))
        if isinstance(piece, Exception):
            raise piece
        news = self._news(piece, self._found_there)
        self._found_there += len(piece.found)
        return news

    def _news(self, piece: Slice, found_before: int) -> Slice:
        """The slice without what the other copy of the job has reported already."""
        self.ended, self.result = piece.ended, piece.result
        progress, known = piece.progress, max(self._found_here, self._found_there)
        if progress.fraction is not None and progress.fraction < (self.fraction or 0):
            progress = WORKING  # this copy is still catching up
        elif progress.fraction is not None:
            self.fraction = progress.fraction
        return piece._replace(progress=progress, found=piece.found[known - found_before :])
