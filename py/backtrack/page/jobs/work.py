"""Tasks that make up one piece of work, and that pause, go on and end together."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from backtrack.core.jobs import WORKING, Progress
from backtrack.page.jobs.slices import Slice
from backtrack.page.jobs.task import Task


@dataclass
class Work:
    """Once it is cancelled, none of its callbacks is called again."""

    tasks: Sequence[Task]
    done: Callable[..., object]  # takes each task's result
    failed: Callable[[Exception], object]
    found: Callable[..., object] | None = None
    progressed: Callable[[Progress], object] | None = None
    lasting: bool = False  # its tasks outlive it, for other work to take up
    over: bool = False
    _running: asyncio.Event = field(default_factory=asyncio.Event)

    def start(self) -> None:
        """A lone task gets its first slice now, so that quick work ends before a paint."""
        if all(task.ended for task in self.tasks):
            self._take(Slice(WORKING, []))
        elif len(self.tasks) == 1 and self.tasks[0].is_fresh:
            try:
                piece = self.tasks[0].advance_here()
            except Exception as error:
                self._fail(error)
            else:
                self._take(piece)
        self.go_on()
        for task in () if self.over else self.tasks:
            task.runner.spawn(partial(self._drive, task))

    def pause(self) -> None:
        self._running.clear()

    def go_on(self) -> None:
        self._running.set()

    def cancel(self) -> None:
        self.over = True
        self.go_on()
        for task in self.tasks:
            if task.ended or not self.lasting:
                task.drop()

    async def _drive(self, task: Task) -> None:
        while not task.ended:
            await self._running.wait()
            if self.over:
                return
            try:
                piece = await task.advance()
            except Exception as error:
                self._fail(error)
            else:
                self._take(piece)

    def _take(self, piece: Slice) -> None:
        for find in piece.found:
            if self.found and not self.over:
                self.found(find)
        if self.over:
            return
        if all(task.ended for task in self.tasks):
            self.cancel()
            self.done(*(task.result for task in self.tasks))
        elif self.progressed and self._running.is_set():
            known = [task.fraction for task in self.tasks if task.fraction is not None]
            fraction = sum(known) / len(self.tasks) if known else None
            self.progressed(Progress(fraction, piece.progress.note * (len(self.tasks) == 1)))

    def _fail(self, error: Exception) -> None:
        if not self.over:
            self.cancel()
            self.failed(error)
