"""Code's controls: step through the visitor's program in the sandbox, or test it there."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from math import inf
from time import monotonic

from backtrack.core.errors import PuzzleError
from backtrack.core.exercises import Program
from backtrack.core.jobs import Progress
from backtrack.page.browser import dom
from backtrack.page.browser.sandbox import SECONDS_OF_SILENCE, sandbox
from backtrack.page.controls import Actions
from backtrack.page.jobs.foreground import Standing
from backtrack.page.modes.code import display, findings
from backtrack.page.modes.code.desk import Desk
from backtrack.page.modes.player import Player
from backtrack.page.modes.view import SomeView
from backtrack.page.state.session import first_example
from backtrack.page.state.tab import Change, SomeTab
from backtrack.page.widgets import activity
from backtrack.page.widgets.verdict import verdict
from backtrack.programs.judging import Verdict, judge
from backtrack.programs.tracing.replay import Replay, Sighting

SECONDS_BEFORE_PROGRESS = 0.25
STARTING = "Starting Python for your program"
OTHER_WAYS = "Choose another from Examples. Test my code uses puzzles of its own."
UNFINISHED = "Your program had not finished."

Journey = Callable[[Replay], Awaitable[object]]


class Code(Player):
    def __init__(self, tab: SomeTab, view: SomeView) -> None:
        super().__init__(tab)
        self._view, self._desk = view, Desk(tab, self._start_over, self.run)
        self._script = self._desk.script
        self._replay: Replay | None = None
        self._task: asyncio.Future[None] | None = None
        self._stopping: object = None  # the task that fetches the step where Stop found the run
        self._headline = ""  # of the work in hand, once that has taken long enough to be shown
        self._wanted = -1  # the step that was last asked for, which quick presses count on from
        self._leaps: list[Journey] = []  # the one under way, and those asked for meanwhile
        self._verdict: Verdict | None = None
        self._is_on = False
        dom.fill("findings")
        dom.find("output-tab").checked = True
        if tab.name not in sandbox.rehearsed:
            sandbox.rehearsed.add(tab.name)
            dom.safely(self._rehearse)

    @property
    def number(self) -> int:
        return self._wanted

    def actions(self) -> Actions:
        changes = {name: partial(self._change, act) for name, act in self._desk.actions().items()}
        return {
            **super().actions(),
            **changes,
            "next-change": lambda _: self._leap("Looking for a change", Replay.next_change),
            "step-out": lambda _: self._leap("Finishing the call", Replay.step_out),
            "to-end": lambda _: self._travel("Running", lambda replay: replay.run_to(())),
            "variable": self._follow,
            "results": lambda _: display.show_latest(),
            "trust": lambda _: self.seek(self.linked_step or 0),
            "test": lambda _: self._attend("Testing", self._test),
            "step-through": self._step_through,
            "take-convention": self._take_convention,
            "stop": self._stop,
            "copy-program": lambda _: self._desk.copy(),
        }

    def refresh(self, change: Change) -> None:
        self.clear()
        self._is_on = True
        self._desk.show()
        self._desk.suggest_soon()
        self.rest()

    def clear(self) -> None:
        self._cancel()
        self._replay, self._wanted, self._is_on = None, -1, False
        self._desk.mark({}, 0)

    def seek(self, number: int) -> None:
        self._travel(f"Going to step {number:,}", lambda replay: replay.go(number))
        self._wanted = number

    def run(self) -> None:
        async def onward(replay: Replay) -> None:
            if replay.complete and replay.now and replay.now.number + 1 >= replay.length:
                await replay.go(0)
            if breakpoints or self.speed == inf:
                await replay.run_to(breakpoints)
            elif not replay.problem:
                self._hide_progress()
                self.set_running(True)
                await self.keep_running()

        breakpoints = frozenset(self._script.breakpoints)
        self._travel("Running", onward)

    async def advance(self, steps: int, deadline: float) -> bool:
        replay = self._replay
        while steps and replay and replay.now and monotonic() < deadline:
            number, steps = replay.now.number, steps - 1
            await replay.go(number + 1)
            if replay.now.number == number or replay.now.line in self._script.breakpoints:
                return False
        self._draw()
        return bool(replay and replay.now)

    def rest(self) -> None:
        self._draw()
        if self._replay:
            self.tab.view(step=str(max(0, self._wanted) or ""))

    async def _rehearse(self) -> None:
        """A first run is slow, so that is one of our own, while the visitor reads."""
        exercise, problem = self._script.exercise, sandbox.problem
        textbook = Program(exercise.sample("textbook"), exercise.call)
        with suppress(PuzzleError):
            await Replay(sandbox.ask, textbook, first_example(self.tab.name)).go(0)
        if sandbox.problem != problem and self._is_on and not self._task:
            self._draw()

    def _draw(self) -> None:
        replay = self._replay
        display.show_run(self._view, self._script.as_given(self.puzzle), replay)
        refusal = self._script.refusal(self.puzzle)
        dom.root.toggleAttribute("data-refused", bool(refusal))
        if refusal:
            dom.show("trust", False)
            verdict.say("error", "Code cannot run this puzzle", f"{refusal} {OTHER_WAYS}")
            return
        if not replay:
            where = self.linked_step and f"This run was left at step {self.linked_step:,}."
            dom.show("trust", where or self._script.is_foreign)
            if sandbox.problem:
                verdict.say("error", "Not ready", sandbox.problem)
            else:
                verdict.say("playing", "Ready", where or "Press Run, or take one Step at a time.")
            return
        moment, script = replay.now, self._script
        dom.show("trust", False)
        display.say(self._view, replay, script.exercise.remark(self.puzzle, script.as_run.call))
        self._wanted = moment.number if moment else -1
        line = replay.problem_line or (moment.line if moment else 0)
        is_faulty = bool(replay.problem_line or (moment and moment.status == "error"))
        callers = {frame.line: "caller" for frame in moment.frames[:-1]} if moment else {}
        self._desk.mark(callers | {line: "faulty" * is_faulty}, line)
        dom.safely(replay.prefetch)

    def _leap(self, headline: str, leap: Journey) -> None:
        """Each starts where the one before it ends, so that no quick press is lost."""

        async def in_turn(replay: Replay) -> None:
            while self._leaps:
                await self._leaps[0](replay)
                del self._leaps[0]

        if not self._leaps or not self._task or self._task.done():
            self._travel(headline, in_turn)
        self._leaps.append(leap)

    def _travel(self, headline: str, journey: Journey) -> None:
        async def travel() -> None:
            if not self._replay:
                if not self._script.is_script:
                    await self._desk.settled()
                program, variable = self._script.as_run, self._script.variable
                self._replay = Replay(sandbox.ask, program, self.puzzle, variable, self._progressed)
            if not self._replay.now:
                await self._replay.go(0)
            await journey(self._replay)
            display.uncover_output(self._replay)
            self._hide_progress()
            self.rest()

        self._attend(headline, travel)

    def _attend(self, headline: str, work: Callable[[], Awaitable[None]]) -> None:
        """To press any button that runs it is the visitor's word that this program may run."""

        async def attended() -> None:
            try:
                await work()
            except Exception as error:
                self._hide_progress()
                verdict.say("error", "That cannot be run", dom.explain(error))

        def show_progress() -> None:
            if self._task is task and not (task.done() or self.running):
                self._headline = headline
                activity.show(Standing("working", headline if sandbox.is_warm else STARTING))

        self._cancel()
        if self._script.is_foreign:
            self._script.is_foreign = False
            self.tab.programs.remember()
            self._desk.show()
        self._task = task = asyncio.ensure_future(attended())
        dom.later(SECONDS_BEFORE_PROGRESS, show_progress)

    def _progressed(self, steps: int) -> None:
        if self._headline:
            progress = Progress(note=f"{steps:,} steps so far")
            activity.show(Standing("working", self._headline, progress))

    def _hide_progress(self) -> None:
        self._headline = ""
        activity.show(Standing())

    def _cancel(self) -> None:
        if self._task:
            self._task.cancel()
        self._leaps = []
        self.set_running(False)
        self._hide_progress()

    def _stop(self, _: str) -> None:
        """A worker cannot be paused, so the step that it had reached takes another run."""
        replay = self._replay
        seen = replay.last_seen() if replay and self._task is not self._stopping else None
        self._cancel()
        self.rest()
        if replay and seen:
            headline = f"Stopped on line {seen.line}. Fetching its variables"
            verdict.say("working", f"{headline}…")
            self._desk.mark({}, seen.line)
            self._wanted = seen.number
            self._attend(headline, partial(self._stop_at, replay, seen))
            self._stopping = self._task
        else:
            where = f" This is still step {replay.now.number:,}." if replay and replay.now else ""
            verdict.say("undecided", "Stopped", UNFINISHED + where)

    async def _stop_at(self, replay: Replay, seen: Sighting) -> None:
        await replay.go(seen.number)
        self._hide_progress()
        self.rest()
        if (now := replay.now) and now.status == "working" and not replay.problem:
            detail = f"{UNFINISHED} It was last seen at this step. {replay.caveat}"
            verdict.say("undecided", f"Stopped on line {now.line}", detail.rstrip())

    def _change(self, action: Callable[[str], object], value: str) -> None:
        action(value)
        self._start_over()

    def _start_over(self) -> None:
        self._verdict = None
        self.tab.choices.pop("tested", None)
        dom.fill("findings")
        self.tab.relink(step="")
        self.refresh(Change.VIEW)

    def _follow(self, variable: str) -> None:
        self._script.variable, self._replay = variable, None
        self.seek(max(0, self._wanted))

    async def _test(self) -> None:
        dom.find("tests-tab").checked = True
        dom.fill("findings")
        await self._desk.settled()
        program, is_guessed = self._script.program, self._script.is_guessed
        self._verdict = found = await judge(
            self.tab.name, program, sandbox.ask, SECONDS_OF_SILENCE, is_guessed=is_guessed
        )
        self._hide_progress()
        where = "Tests shows the smallest puzzle that fails. " * (found.puzzle is not None)
        verdict.say(findings.TONES[found.status], found.words.headline, where + found.words.detail)
        self.tab.choices["tested"] = found.status
        self.tab.relink()
        dom.fill("findings", findings.markup(self._view, self._script.exercise, found))
        if dom.is_phone():
            dom.find("findings").scrollIntoView(dom.options(block="center"))

    def _step_through(self, _: str) -> None:
        if self._verdict:
            self._script.is_script = False
            dom.find("output-tab").checked = True
            self.tab.open(self._verdict.puzzle)
            self.seek(0)

    def _take_convention(self, name: str) -> None:
        self.actions()["convention"](f"{name}=on")
        self._attend("Testing", self._test)
