"""Work as the user sees it: a progress bar with Stop, and an offer to go on."""

from collections.abc import Callable, Sequence
from typing import Any

from backtrack.core import limits
from backtrack.core.jobs import Progress
from backtrack.page.browser import dom
from backtrack.page.jobs.slices import Call
from backtrack.page.jobs.stopwatch import Stopwatch
from backtrack.page.jobs.task import Errand
from backtrack.page.jobs.work import Work
from backtrack.page.widgets import verdict

Callback = Callable[..., object]


def _refuse(message: str) -> None:
    verdict.say("error", "That cannot be done", message)


class Activity:
    """One piece of work is in front, and speaks through the verdict. Others run quietly."""

    def __init__(self) -> None:
        self._front: Work | None = None
        self._quiet: list[Work] = []
        self._headline = ""
        self._seconds: float | None = None
        self._watch = Stopwatch()
        self._stopped: Callable[[], object] | None = None
        self._kept: tuple[object, list[Errand]] = None, []

    @property
    def busy(self) -> bool:
        return self._front is not None

    def remembers(self, key: object) -> bool:
        return key is not None and key == self._kept[0]

    def run(
        self,
        headline: str,
        call: Call | Sequence[Call],
        done: Callback,
        *,
        found: Callback | None = None,
        stopped: Callable[[], object] | None = None,
        failed: Callable[[str], object] = _refuse,
        seconds: float | None = limits.SECONDS,
        portable: bool = True,
        key: object = None,
    ) -> None:
        """Several calls run on a worker each, and `done` takes all their results.

        With `stopped`, Stop ends the work and calls that. Without, it can be taken up again.
        Work with a `key` is kept when other work takes the front, and goes on where it was.
        """
        self._clear_front()
        if self.remembers(key):
            errands = self._kept[1]
        elif isinstance(call, Sequence):
            errands = [Errand(share, lane, eager=True) for lane, share in enumerate(call)]
        else:
            errands = [Errand(call, 0 if portable else None)]
        if key is not None and not self.remembers(key):
            self._keep(key, errands)

        def finish(*results: Any) -> None:
            self._clear_front()
            done(*results)

        def fail(error: Exception) -> None:
            self._clear_front()
            if self.remembers(key):
                self._keep(None, [])
            failed(dom.explain(error))

        self._headline, self._seconds, self._stopped = headline, seconds, stopped
        self._front = work = Work(
            errands, finish, fail, found, self._show_progress, key is not None
        )
        work.start()
        if not work.over:
            self.on_go_on()

    def run_quietly(self, call: Call, done: Callback, portable: bool = True) -> None:
        """For extras that the answer does not wait for. One that takes too long is dropped."""

        def give_up_in_time(_: Progress) -> None:
            if watch.lap() > limits.SECONDS:
                work.cancel()

        watch = Stopwatch()
        errands = [Errand(call, 0 if portable else None)]
        work = Work(errands, done, lambda e: dom.notify(dom.explain(e)), None, give_up_in_time)
        self._quiet = [*(other for other in self._quiet if not other.over), work]
        work.start()

    def cancel(self, quiet_too: bool = True) -> None:
        self._clear_front()
        while quiet_too and self._quiet:
            self._quiet.pop().cancel()

    def on_stop(self, _: object = None, headline: str = "Stopped") -> None:
        if self._front and self._stopped:
            self._clear_front()
            self._stopped()
        elif self._front:
            self._front.pause()
            doing = self._headline.rstrip("…")
            verdict.say("undecided", headline, f"{doing} is not finished, so that is undecided.")
            self._offer(working=False, going_on=True)

    def on_go_on(self, _: object = None) -> None:
        if self._front:
            self._watch = Stopwatch()
            self._front.go_on()
            verdict.say("working", self._headline)
            self._offer(working=True, going_on=False)

    def _keep(self, key: object, errands: list[Errand]) -> None:
        for errand in self._kept[1]:
            errand.drop()
        self._kept = key, errands

    def _show_progress(self, progress: Progress) -> None:
        if progress.fraction is not None:
            dom.find("progress").value = progress.fraction
        if progress.note:
            dom.write("progress-note", progress.note)
        if self._seconds and self._watch.lap() > self._seconds:
            self.on_stop(headline=f"Undecided after {self._seconds:g} seconds")

    def _clear_front(self) -> None:
        if self._front:
            self._front.cancel()
            self._front = None
            self._offer(working=False, going_on=False)
            dom.find("progress").removeAttribute("value")
            dom.write("progress-note", "")

    def _offer(self, working: bool, going_on: bool) -> None:
        had_focus = dom.find("activity").matches(":focus-within")
        dom.show("working", working)
        dom.show("go-on", going_on)
        if had_focus and (working or going_on):
            dom.find("stop" if working else "go-on").focus()


activity = Activity()
