"""One piece of work: a task, or the hands that share it. They pause, go on and end together."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, TypeAlias

from backtrack.core.jobs import WORKING, Progress
from backtrack.page.jobs.slices import Slice
from backtrack.page.jobs.task import Task

if TYPE_CHECKING:
    from backtrack.page.jobs.shares import Hand

Tasks: TypeAlias = "Sequence[Task | Hand]"


@dataclass(eq=False, repr=False)
class Work:
    """Once it is cancelled, none of its callbacks is called again."""

    tasks: Tasks
    done: Callable[..., object]  # takes each task's result
    failed: Callable[[Exception], object]
    found: Callable[..., object] | None = None
    progressed: Callable[[Progress], object] | None = None
    early: Callable[..., object] | None = None  # takes a slice's last find, unless the work ends
    lasting: bool = False  # its tasks outlive it, for other work to take up
    over: bool = False
    _running: asyncio.Event = field(default_factory=asyncio.Event)

    def start(self, at_once: bool = True) -> None:
        """A task gets its first slice now, so that quick work ends before a paint."""
        first = self.tasks[0]
        if all(task.ended for task in self.tasks):
            self._take(Slice(WORKING, []))
        elif at_once and isinstance(first, Task) and first.begins_here:
            try:
                piece = first.advance_here()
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

    async def _drive(self, task: "Task | Hand") -> None:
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
        has_ended = all(task.ended for task in self.tasks)
        if self.early and piece.found and not (has_ended or self.over):
            self.early(piece.found[-1])
        if self.over:
            return
        if has_ended:
            self.cancel()
            self.done(*(task.result for task in self.tasks))
        elif self.progressed and self._running.is_set():
            self.progressed(Progress(self.tasks[0].fraction, piece.progress.note))

    def _fail(self, error: Exception) -> None:
        if not self.over:
            self.cancel()
            self.failed(error)
