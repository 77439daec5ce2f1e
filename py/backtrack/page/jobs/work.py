"""Errands that make up one piece of work, and that pause, go on and end together."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from backtrack.core.jobs import WORKING, Progress
from backtrack.page.browser import dom
from backtrack.page.jobs.slices import Slice
from backtrack.page.jobs.task import Errand


@dataclass
class Work:
    """Once it is cancelled, none of its callbacks is called again."""

    errands: Sequence[Errand]
    done: Callable[..., object]  # takes each errand's result
    failed: Callable[[Exception], object]
    found: Callable[[Any], object] | None = None
    progressed: Callable[[Progress], object] | None = None
    lasting: bool = False  # its errands outlive it, for other work to take up
    over: bool = False
    _running: asyncio.Event = field(default_factory=asyncio.Event)

    def start(self) -> None:
        """A lone errand gets its first slice now, so that quick work ends before a paint."""
        if all(errand.ended for errand in self.errands):
            self._take(Slice(WORKING, []))
        elif len(self.errands) == 1 and self.errands[0].is_fresh:
            try:
                piece = self.errands[0].advance_here()
            except Exception as error:
                self._fail(error)
            else:
                self._take(piece)
        self.go_on()
        for errand in () if self.over else self.errands:
            dom.safely(self._drive, errand)

    def pause(self) -> None:
        self._running.clear()

    def go_on(self) -> None:
        self._running.set()

    def cancel(self) -> None:
        self.over = True
        self.go_on()
        for errand in self.errands:
            if errand.ended or not self.lasting:
                errand.drop()

    async def _drive(self, errand: Errand) -> None:
        while not errand.ended:
            await self._running.wait()
            if self.over:
                return
            try:
                piece = await errand.advance()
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
        if all(errand.ended for errand in self.errands):
            self.cancel()
            self.done(*(errand.result for errand in self.errands))
        elif self.progressed and self._running.is_set():
            known = [errand.fraction for errand in self.errands if errand.fraction is not None]
            fraction = sum(known) / len(self.errands) if known else None
            self.progressed(Progress(fraction, piece.progress.note * (len(self.errands) == 1)))

    def _fail(self, error: Exception) -> None:
        if not self.over:
            self.cancel()
            self.failed(error)
