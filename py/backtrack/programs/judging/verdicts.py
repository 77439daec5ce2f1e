"""What testing comes to, and the words for it."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from backtrack.core.exercises import Conventions, Exercise, Program
from backtrack.core.exercises.rules import Marks
from backtrack.core.wording import Words, counted, listed, sentence, shortened
from backtrack.programs.calls import read_call
from backtrack.programs.judging.marking import Finding
from backtrack.programs.judging.outcomes import LONGEST_TEXT, Ending, Outcome

EXPECTED = {
    "one": "one {}",
    "shortest": "a shortest {}",
    "all": "every {}",
    "count": "the number of {}s",
    "yes-no": "yes or no",
}


class Round(NamedTuple):
    """How far a program got through the trials, and what stopped it there."""

    passed: int
    total: int
    puzzle: Any
    names: dict[str, object]
    outcome: Outcome | None = None
    finding: Finding | None = None
    doubt: str = ""  # why it cannot be tested
    too_slow: bool = False
    is_unclear: bool = False  # it is right if some of what it prints is only for debugging

    @property
    def is_right(self) -> bool:
        """A slow program must get through half of the trials."""
        return not (self.finding or self.doubt) and 2 * self.passed >= self.total


@dataclass(frozen=True)
class Verdict:
    status: Literal["right", "wrong", "unchecked"]
    words: Words
    passed: int = 0  # puzzles

    # If it is wrong, or would be if we were sure of the call:
    puzzle: Any = None  # the smallest that fails
    call: str = ""  # with its values written out
    returned: str = ""  # or printed; empty if the call did not end
    marks: Marks = field(default_factory=Marks)
    offer: str = ""  # a convention under which it does better


def unchecked(why: str, passed: int = 0) -> Verdict:
    return Verdict("unchecked", Words("Could not check", why), passed)


def withheld(verdict: Verdict, why: str) -> Verdict:
    """A wrong verdict that rests on a guess. It keeps its puzzle, for the learner to judge."""
    detail = f"{why} If the guess is right, this is a fault: {verdict.words.detail}"
    return replace(verdict, status="unchecked", words=unchecked(detail).words)


def of(exercise: Exercise[Any], program: Program, result: Round) -> Verdict:
    call = read_call(program.call).written_out(result.names)
    puzzles = counted(result.passed, "puzzle")
    if result.doubt:
        return unchecked(result.doubt, result.passed)
    if result.finding:
        words = Words("Wrong", sentence(result.finding.fault))
        returned = came_back(result.outcome) if result.outcome else ""
        marks = result.finding.marks._replace(by_index=True)
        return Verdict("wrong", words, result.passed, result.puzzle, call, returned, marks)
    slow = f"It is too slow for the rest, from {shortened(call, 120)} on."
    if not result.is_right:
        return unchecked(f"It is right on {puzzles} of {result.total}. {slow}", result.passed)
    expected = EXPECTED[program.answer].format(exercise.rules.noun)
    detail = f"Called as {program.call}, expecting {expected}."
    if result.too_slow:
        detail += f" {slow}"
    return Verdict("right", Words(f"Right on {puzzles}", detail), result.passed)


def offering(
    verdict: Verdict, exercise: Exercise[Any], extra: Conventions, other: Round
) -> Verdict:
    """A wrong verdict, with the conventions under which the `other` round went better."""
    headline, detail = verdict.words
    meaning = listed(exercise.conventions[name] for name in extra)
    if other.is_right:
        headline = "Right under another convention"
        detail += f" But it is right on {counted(other.passed, 'puzzle')} if {meaning}."
    else:
        detail += f" It gets further if {meaning}, though not to the end."
    return replace(verdict, words=Words(headline, detail), offer=extra[0])


def came_back(outcome: Outcome) -> str:
    if outcome.ending is not Ending.RETURNED:
        return ""
    return shortened(outcome.printed.strip(), LONGEST_TEXT) or outcome.text
