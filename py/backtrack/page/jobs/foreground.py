"""Which work is in front, where it can be stopped and taken up again, and which runs quietly."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from backtrack.core import limits
from backtrack.core.jobs import WORKING, Progress
from backtrack.page.jobs.slices import Call, T
from backtrack.page.jobs.stopwatch import Stopwatch
from backtrack.page.jobs.task import Runner, Task
from backtrack.page.jobs.work import Tasks, Work


class Standing(NamedTuple):
    """Of the work in front."""

    phase: Literal["none", "working", "stopped", "out of time"] = "none"
    headline: str = ""
    progress: Progress = WORKING


class Foreground:
    def __init__(
        self,
        runner: Runner,
        show: Callable[[Standing], object],
        report: Callable[[Exception, bool], object],  # a failure, and whether it was in front
    ) -> None:
        self._runner, self._show, self._report = runner, show, report
        self._front: Work | None = None
        self._quiet: list[Work] = []
        self._kept: tuple[object, Tasks] = None, []
        self._headline, self._watch = "", Stopwatch()
        self._stopped: Callable[[], object] | None = None

    @property
    def busy(self) -> bool:
        return self._front is not None

    def remembers(self, key: object) -> bool:
        return key is not None and key == self._kept[0]

    def run(
        self,
        headline: str,
        call: Call[T] | Sequence[Call[T]],
        done: Callable[..., object],
        *,
        found: Callable[..., object] | None = None,
        early: Callable[..., object] | None = None,
        stopped: Callable[[], object] | None = None,
        failed: Callable[[Exception], object] | None = None,
        seconds: float | None = limits.SECONDS,
        portable: bool = True,
        key: object = None,
    ) -> None:
        """A list of calls is for workers. If it has several, `done` takes each hand's results.

        `found` takes every find. `early` is for finds that the next, or the result, replaces.
        With `stopped`, Stop ends the work and calls that. Without, it can be taken up again.
        Work with a `key` is kept when other work takes the front, and goes on where it was.
        """
        shown: Progress | None = None

        def finish(*results: T) -> None:
            self._clear_front()
            done(*results)

        def fail(error: Exception) -> None:
            self._clear_front()
            if self.remembers(key):
                self.forget()
            failed(error) if failed else self._report(error, True)

        def progressed(progress: Progress) -> None:
            nonlocal shown
            if progress != shown:  # drawing it again would take time from the work
                shown = progress
                self._show(Standing("working", headline, progress))
            if seconds and self._watch.lap() > seconds:
                self.stop("out of time")

        self._clear_front()
        tasks = self._kept[1] if self.remembers(key) else self._tasks(call, portable)
        if key is not None and not self.remembers(key):
            self.forget()
            self._kept = key, tasks
        self._headline, self._stopped = headline, stopped
        work = Work(tasks, finish, fail, found, progressed, early, lasting=key is not None)
        self._front = work
        work.start()
        if not work.over:
            self.go_on()

    def run_beside(self, headline: str, call: Call[T], done: Callable[[T], object]) -> None:
        """In front, unless other work is there."""
        self.run_quietly(call, done) if self.busy else self.run(headline, call, done)

    def run_quietly(
        self,
        call: Call[T],
        done: Callable[[T], object],
        portable: bool = True,
        at_once: bool = True,
    ) -> None:
        """For extras that the answer does not wait for. One that takes too long is dropped.

        Unless it begins `at_once`, the answer's paint does not wait for its first slice either.
        """

        def give_up_in_time(_: Progress) -> None:
            if watch.lap() > limits.SECONDS:
                work.cancel()

        watch, tasks = Stopwatch(), self._tasks(call, portable)
        work = Work(tasks, done, lambda error: self._report(error, False), None, give_up_in_time)
        self._quiet = [*(other for other in self._quiet if not other.over), work]
        work.start(at_once)

    def cancel(self, quiet_too: bool = True) -> None:
        self._clear_front()
        while quiet_too and self._quiet:
            self._quiet.pop().cancel()

    def stop(self, phase: Literal["stopped", "out of time"] = "stopped") -> None:
        if self._front and self._stopped:
            self._clear_front()
            self._stopped()
        elif self._front:
            self._front.pause()
            self._show(Standing(phase, self._headline))

    def go_on(self) -> None:
        if self._front:
            self._watch = Stopwatch()
            self._front.go_on()
            self._show(Standing("working", self._headline))

    def forget(self) -> None:
        for task in self._kept[1]:
            task.drop()
        self._kept = None, []

    def _tasks(self, call: Call[T] | Sequence[Call[T]], portable: bool) -> Tasks:
        if not isinstance(call, Sequence):
            return [Task(call, self._runner, 0 if portable else None)]
        if len(call) == 1:
            return [Task(call[0], self._runner, 0, eager=True)]
        from backtrack.page.jobs.shares import hands_for  # most visits never get here

        return hands_for(call, self._runner)

    def _clear_front(self) -> None:
        if self._front:
            self._front.cancel()
            self._front = None
            self._show(Standing())
