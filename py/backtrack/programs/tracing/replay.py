"""The page's end of tracing: a place in a run, and the moments near it."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Collection, Sequence
from time import monotonic, time
from typing import Any, NamedTuple

from backtrack.core.errors import PuzzleError
from backtrack.core.exercises import Program
from backtrack.core.kinds import from_link, to_link
from backtrack.core.wording import Words, counted
from backtrack.programs.tracing.moments import (
    Garbled,
    Moment,
    items,
    of_type,
    read_moments,
    text,
    whole,
)

Json = dict[str, Any]
Ask = Callable[[Json, Callable[[object], None]], Awaitable[object]]

MOST_STEPS = 10_000_000
BEHIND, AHEAD = 8, 24  # steps recorded around one that is waited for
NEAR, BATCH = 100, 200  # `prefetch` records a batch more when fewer than NEAR are left
KEPT = 600  # moments on each side of the current one
CAREFUL_AT_FIRST, CAREFUL_LATER = 60, 200_000  # steps that are reported one by one
LONGEST_CHOICE = 100_000  # characters
FRESH = 0.5  # seconds for which a report tells where the program is

DIED = Words(
    "Python broke down",
    "The likely cause is endless or deep recursion through a generator, or through a built-in such "
    "as map or sorted. The browser has room for far fewer of those calls than of plain ones.",
)
GARBLED = Words("The run cannot be followed", "The program has disturbed what was tracing it.")
CLOCK = "The clock is simulated here, so that every run is the same. Its times are not real."
UNREPEATABLE = (
    "This program did something different when it was run again. Back goes only as far as the "
    "steps that are still recorded, and later steps may come from a new run."
)


class Sighting(NamedTuple):
    """A step that a run has reported."""

    number: int
    line: int


class Replay:
    """After each move, `now` is the moment to show, and `problem` tells if it fell short."""

    def __init__(
        self,
        ask: Ask,
        program: Program,
        puzzle: object,
        variable: str = "",
        progress: Callable[[int], None] = lambda _: None,
    ) -> None:
        self.now: Moment | None = None
        self.length, self.complete = 0, False
        self.variable = variable
        self.variables: Sequence[str] = ()  # all that fit, best first
        self.problem: Words | None = None
        self.problem_line = 0
        self.caveat = ""
        self._ask, self._program, self._progress = ask, program, progress
        self._puzzle, self._style = puzzle, ""
        self._standing: Json = {
            "service": "tracing",
            "program": [program.source, program.call, list(program.conventions), program.typed],
            "puzzle": to_link(puzzle),
            "variable": variable,
            "epoch": time(),
            "from_top": False,
        }
        self._moments: dict[int, Moment] = {}  # all of one run, and with no gaps
        self._ceiling = MOST_STEPS
        self._stuck_on = 0  # the line that does not end, if that is what set the ceiling
        self._reported = self._reported_line = 0
        self._reported_at = 0.0
        self._furthest: Sighting | None = None  # of the move under way
        self._died_at: int | None = None
        self._turn = asyncio.Lock()

    async def go(self, number: int) -> None:
        number = max(0, min(number, self.length - 1 if self.complete else self._ceiling - 1))
        if number in self._moments:
            self._arrive(number)
        else:
            await self._seek({"from": number})

    async def next_change(self) -> None:
        """With no board to change, it would only run to the end, so it takes one step."""
        if self.now and not self.variable:
            return await self.go(self.now.number + 1)
        board = self.now and self.now.board
        return await self._advance(
            lambda moment: moment.board not in (None, board), board=board and board.pieces
        )

    async def step_out(self) -> None:
        """To where the current call returns."""
        depth = self.now.depth - self.now.leaves if self.now else 0
        await self._advance(lambda moment: moment.depth - moment.leaves < depth, depth=depth)

    async def run_to(self, lines: Collection[int]) -> None:
        def begins_one(moment: Moment) -> bool:
            return moment.line in lines and not self._moments[moment.number - 1].leaves

        await (self._advance(begins_one, lines=sorted(lines)) if lines else self.go(MOST_STEPS))

    def last_seen(self) -> Sighting | None:
        """How far beyond `now` a move has got, unless it has fallen silent inside a line."""
        seen, is_fresh = self._furthest, monotonic() - self._reported_at < FRESH
        return seen if seen and is_fresh and self.now and seen.number > self.now.number else None

    async def prefetch(self) -> None:
        for forward in (True, False):
            if self._turn.locked() or self.caveat == UNREPEATABLE or self._died_at is not None:
                return
            async with self._turn:
                if self.now and (start := self._next_batch(self.now.number, forward)) is not None:
                    try:
                        if reply := await self._request({"from": start}, 0, BATCH):
                            self._take(reply, may_switch=False)
                    except (ConnectionError, TimeoutError, Garbled):
                        self._died_at = self._reported  # a move that goes there will say so

    def _next_batch(self, number: int, forward: bool) -> int | None:
        first, last = min(self._moments), max(self._moments)
        if forward:
            return last if last - number < NEAR and not self._is_last(last) else None
        return max(0, first - BATCH) if first > 0 and number - first < NEAR else None

    async def _advance(self, meets: Callable[[Moment], bool], **goal: object) -> None:
        number = self.now.number if self.now else -1
        while number + 1 in self._moments:
            number += 1
            if meets(self._moments[number]):
                return self._arrive(number)
        if self.now and self._is_last(number):
            return self._arrive(number)
        return await self._seek({"from": number + 1, **goal})

    async def _seek(self, goal: Json) -> None:
        async with self._turn:
            if len(goal) == 1 and goal["from"] in self._moments:
                return self._arrive(goal["from"])  # a prefetch has brought it meanwhile
            self._furthest = Sighting(0, 0)
            try:
                # What killed the sandbox may lie just beyond the goal.
                reply = await self._request(goal, BEHIND, AHEAD if self._died_at is None else 0)
                if "obstacle" in reply:
                    words = Words("This cannot run", text(reply["obstacle"]))
                    return self._fail(words, whole(reply.get("line")))
                is_past = self.now is not None and 0 < goal["from"] < self.now.number
                found = self._take(reply, may_switch=not is_past)
                self._arrive(max(min(self._moments), min(found, max(self._moments))))
                self._died_at = None
            except ConnectionError:
                self._died_at = self._reported
                self._fail(DIED)
            except TimeoutError:
                self._fail(self._why_cut_short(), self._stuck_on)
            except Garbled:
                self._fail(GARBLED)
            finally:
                self._furthest = None
        return None

    async def _request(self, goal: Json, behind: int, ahead: int) -> Json:
        """After a silence it asks again: first to learn which step hangs, then to stop short."""
        anchor, careful = self.now, range(0 if self.now else CAREFUL_AT_FIRST)
        for _ in range(4):
            request = self._standing | {
                "goal": goal,
                "behind": behind,
                "ahead": ahead,
                "anchor": anchor and anchor.number,
                "ceiling": self._ceiling,
                "surveyed": self._died_at or self._ceiling,
                "careful": [careful.start, careful.stop],
            }
            self._reported = self._reported_line = 0
            try:
                reply = of_type(await self._ask(request, self._hear), dict)
                return reply | {"expected": anchor and anchor.mark}
            except ConnectionError:
                if self.now or self._died_at is not None or not self._reported:
                    raise
                self._died_at, ahead = self._reported, 0  # the steps before that can be shown
            except TimeoutError:
                if not self._reported and not self._standing["from_top"]:
                    self._standing["from_top"] = True
                elif not self._reported:
                    raise
                elif self._reported + 1 in careful:
                    self._ceiling, self._stuck_on = self._reported, self._reported_line
                    careful = range(0)
                else:
                    careful = range(self._reported, self._reported + CAREFUL_LATER)
        raise TimeoutError

    def _hear(self, report: object) -> None:
        try:
            steps = whole(of_type(report, dict).get("line"), most=MOST_STEPS)
            line = whole(of_type(report, dict).get("at", 0))
        except Garbled:
            return
        self._reported, self._reported_line, self._reported_at = steps, line, monotonic()
        if self._furthest and line:
            self._furthest = max(self._furthest, Sighting(steps, line))  # a second run starts at 0
        self._progress(steps)

    def _take(self, reply: Json, may_switch: bool) -> int:
        """Keep its moments, if they are of the run on show or `may_switch` to theirs."""
        if "choice" not in self._standing:
            self._adopt(reply.get("choice"), reply.get("variables"))
        self._standing["from_top"] = reply.get("from_top") is True
        sent = read_moments(reply.get("moments"), self._puzzle, self._style, self._program.call)
        new, old = {moment.number: moment for moment in sent}, self._moments
        if not new:
            raise Garbled
        is_same_run = reply.get("anchor") == reply["expected"] and all(
            new[number].mark == old[number].mark for number in new.keys() & old.keys()
        )
        if not (is_same_run and reply.get("repeats")):
            self.caveat = UNREPEATABLE
        elif reply.get("clock"):
            self.caveat = self.caveat or CLOCK
        if is_same_run or may_switch:
            if not is_same_run:
                self.length, self.complete = 0, False
            adjoins = is_same_run and old and min(new) <= max(old) + 1 and min(old) <= max(new) + 1
            self._moments = old | new if adjoins else new
            last = new[max(new)]
            self.length = max(self.length, last.number + 1)
            self.complete |= last.status != "working" or self.length >= self._ceiling
        return whole(reply.get("found"))

    def _adopt(self, choice: object, variables: object) -> None:
        """The sandbox's choice of a variable, which it is reminded of with every request."""
        self.variables, self.variable = [text(name, 80) for name in items(variables, 16)], ""
        if choice is not None:
            names, form, link, *_ = items(choice, 6, 6)
            try:
                if len(json.dumps(choice)) > LONGEST_CHOICE:
                    raise Garbled
                puzzle = from_link(of_type(link, str))
            except (PuzzleError, TypeError, RecursionError):
                raise Garbled from None
            if not isinstance(self._puzzle, type(puzzle)):  # a script's own may be plainer
                raise Garbled
            self._puzzle, self._style = puzzle, text(items(form, 16, 1)[0], 20)
            self.variable = text(items(names, 500, 1)[0], 80)
        self._standing["choice"] = choice

    def _is_last(self, number: int) -> bool:
        return self.complete and number >= self.length - 1

    def _arrive(self, number: int) -> None:
        self.now = now = self._moments[number]
        self.problem, self.problem_line = None, 0
        if self._is_last(number) and now.status == "working":
            self._fail(self._why_cut_short(), self._stuck_on)
        if len(self._moments) > 2 * KEPT + BATCH:
            self._moments = {n: m for n, m in self._moments.items() if abs(n - number) <= KEPT}

    def _why_cut_short(self) -> Words:
        if self._ceiling == MOST_STEPS == self.length:
            steps = counted(MOST_STEPS, "step")
            return Words(
                "Still running", f"It has not ended after {steps}, and is followed no further."
            )
        where = f"Line {self._stuck_on}" if self._stuck_on else "The program"
        return Words("No end in sight", f"{where} ran for seconds without reaching another line.")

    def _fail(self, words: Words, line: int = 0) -> None:
        self.problem, self.problem_line = words, line
