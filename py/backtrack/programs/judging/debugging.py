"""Telling a printed answer from what is printed for debugging."""

import re
from contextlib import suppress
from enum import Enum, auto
from functools import cached_property
from typing import Any

from backtrack.core.errors import PuzzleError
from backtrack.core.exercises.outputs import pairs_in
from backtrack.core.exercises.rules import Task
from backtrack.programs.judging.marking import DENIAL, SomeRules, among, mark, wanted
from backtrack.programs.judging.outcomes import Outcome

TRACE = re.compile(
    r"(?i)^\W*+(debug|try|tried|visit|explor|check|test|consider|plac(e|ing)\b|remov|undo|backtrack"
    r"|dead.end|current|enter(ing|ed)|leaving|partial|so far|assign(ing)?\b|swap|choos|unchoos)"
)
DRAWING = re.compile(r"^(?!(.)\1*+$)(?=[^*#]*+[*#])[^a-z]++")  # and not a rule or prose
ADVICE = (
    "Its answer cannot be told from the rest of what it prints. "
    "Take out any print that is for debugging, or return the answer."
)


class Excuse(Enum):
    NONE = auto()
    POSSIBLE = auto()  # a part of the output is right, and that may be the answer
    CLEAR = auto()  # what it printed last is right


class Printout:
    """The output of one call, where that is its answer."""

    def __init__(
        self, rules: SomeRules, task: Task[Any], outcome: Outcome, before: "Printout | None"
    ) -> None:
        self.rules, self.task, self.outcome = rules, task, outcome
        self.right = wanted(rules, task)
        self.has_traces = any(map(TRACE.match, outcome.printed.splitlines()))
        self.untraced = _without_traces(outcome.printed).strip()
        self.last_line = self.untraced.rpartition("\n")[2]
        self.texts = {place: _without_traces(text) for place, text in outcome.voices.items()}
        self.voices = {at: said for at, text in self.texts.items() if (said := self._read(text))}
        # A voice that speaks before the program rightly says no is not, or not only, its answer.
        self.tracers: set[str] = before.tracers if before else set()
        if not self.right and (outcome.value is False or self._ends_in_denial()):
            with_cells = {at for at, text in self.texts.items() if pairs_in(text)}
            self.tracers = self.tracers | self.voices.keys() | with_cells

    def shows_its_search(self) -> bool:
        """Without this, on some puzzle, nothing that a program prints is taken for debugging."""
        if self.has_traces or len({frozenset(each) for each in self.voices.values()}) > 1:
            return True
        is_plain = not self.right or self._is_right(self._read(self.untraced))
        return not is_plain and self._may_be_right()

    @cached_property
    def excuse(self) -> Excuse:
        """For output that is wrong when all of it is taken for the answer."""
        if self.task.answer in ("count", "yes-no"):
            with suppress(PuzzleError):
                if not mark(self.rules, self.task, self.outcome._replace(printed=self.last_line)):
                    return Excuse.CLEAR
            return Excuse.NONE
        if self._ends_in_denial():
            return Excuse.NONE if self.right else Excuse.CLEAR
        if self._is_right(self._last_said()):
            return Excuse.CLEAR
        may_be_right = self._may_be_right() if self.right else self.outcome.value is not True
        return Excuse.POSSIBLE if may_be_right else Excuse.NONE

    def likeliest_answer(self) -> str:
        """So that a wrong program is not blamed for its debugging."""
        if self._ends_in_denial():
            return self.last_line
        if not self.voices or not self.shows_its_search():
            return self.untraced
        place = max(reversed(self.voices), key=lambda at: self._number_valid(self.voices[at]))
        return self.texts[place]

    def _ends_in_denial(self) -> bool:
        is_final = not self.right or (self.task.answer != "all" and "more" not in self.last_line)
        return is_final and bool(DENIAL.search(self.last_line)) and not self._read(self.last_line)

    def _last_said(self) -> list[Any]:
        """By the last voice. On its way to one solution, it may have shown unfinished ones."""
        said = next(reversed(self.voices.values()), [])
        if self.task.answer == "all":
            return said
        return [] if self.outcome.value is False else self._finished(said[:-1]) + said[-1:]

    def _may_be_right(self) -> bool:
        parts = [self._read(self.untraced), *self.voices.values()]
        parts += [self._finished(part) for part in parts]
        if self.task.answer != "all":
            parts += [part[-1:] for part in parts]
        return any(map(self._is_right, parts)) or self._keeps_its_answer()

    def _keeps_its_answer(self) -> bool:
        """Whether all that we can read is a trace, with the answer left unsaid or drawn."""
        if DRAWING.fullmatch(self.last_line) and next(reversed(self.texts), "") not in self.voices:
            return bool(self.voices)
        is_all_traces = self.voices.keys() <= self.tracers and (self.has_traces or self.voices)
        return bool(is_all_traces) and self.outcome.value is not False

    def _read(self, text: str) -> list[Any]:
        try:
            return self.rules.read(self.task, text)
        except PuzzleError:
            return []

    def _is_right(self, solutions: list[Any]) -> bool:
        return not among(self.rules, self.task, solutions, self.right)

    def _number_valid(self, solutions: list[Any]) -> int:
        return sum(not self.rules.fault(self.task, each) for each in solutions)

    def _finished(self, solutions: list[Any]) -> list[Any]:
        faults = ((each, self.rules.fault(self.task, each)) for each in solutions)
        return [each for each, it in faults if not it or it.cause not in self.rules.unfinished]


def _without_traces(text: str) -> str:
    return "\n".join(line for line in text.splitlines() if not TRACE.match(line))
