"""Whether some digits solve an alphametic."""

from dataclasses import replace
from enum import StrEnum

from backtrack.alphametic.exercise.forms import Key, read
from backtrack.alphametic.exercise.trials import trials
from backtrack.alphametic.explain.faults import (
    LeadingZero,
    OutsideTheSet,
    Taken,
    broken_rule,
    wrong_equation,
)
from backtrack.alphametic.model import Alphametic
from backtrack.alphametic.skeletons.working import work_out
from backtrack.alphametic.solvers.solve import solving
from backtrack.core.errors import LimitError
from backtrack.core.exercises.rules import Fault, Rules, Task
from backtrack.core.jobs import Job


class Cause(StrEnum):
    NO_DIGIT = "{} has no digit"
    TWO_DIGITS = "{} stands for two different digits"
    RANGE = "{} is {}, which is not a digit"
    PINNED = "{} is pinned to {}"
    SHARED = "{} and {} are both {}"
    ZERO = "{}"
    OUTSIDE = "{} is {}, but {}"
    MISFIT = "the working fails: {}"
    FALSE = "{} is not true"


def fault(task: Task[Alphametic], key: Key) -> Fault | None:
    """
    >>> print(fault(Task(Alphametic("A + A = B"), "one"), frozenset({("A", 1), ("B", 3)})))
    1 + 1 = 3 is not true
    """
    puzzle, digits = _as_agreed(task), task.puzzle.in_order(dict(key))
    for letter in puzzle.unknowns:
        if letter not in digits:
            if puzzle.skeleton and (misfit := work_out(puzzle, dict(digits))):
                return Fault(Cause.MISFIT, (misfit,))
            return Fault(Cause.NO_DIGIT, (letter,), (letter,))
        digit = digits[letter]
        if sum(other == letter for other, _ in key) > 1:
            return Fault(Cause.TWO_DIGITS, (letter,), (letter,))
        if digit not in range(puzzle.base):
            return Fault(Cause.RANGE, (letter, digit), (letter,))
    for letter, digit in puzzle.pins:
        if digits[letter] != digit:
            return Fault(Cause.PINNED, (letter, digit), (letter,))
    for letter, digit in digits.items():
        match broken_rule(puzzle, digits, letter, digit):
            case Taken(_, owner):
                return Fault(Cause.SHARED, (letter, owner, digit), (letter, owner))
            case OutsideTheSet() as outside:
                return Fault(Cause.OUTSIDE, (letter, digit, outside), (letter,))
            case LeadingZero() as zero:
                return Fault(Cause.ZERO, (zero,), (letter,))
    equation = wrong_equation(puzzle, digits)
    if equation and equation.too_large:
        raise LimitError(f"That cannot be checked: {equation}.")
    return Fault(Cause.FALSE, (equation.text,)) if equation else None


def listing(task: Task[Alphametic], limit: int) -> Job[list[Key]]:
    answer = yield from solving(_as_agreed(task), limit=limit)
    return [frozenset(digits.items()) for digits in answer.solutions]


def spell(task: Task[Alphametic], key: Key) -> str:
    return " ".join(
        f"{letter}={digit}" for letter, digit in task.puzzle.in_order(dict(key)).items()
    )


def _as_agreed(task: Task[Alphametic]) -> Alphametic:
    allowed = "leading-zeros" in task.conventions
    return replace(task.puzzle, leading_zeros=True) if allowed else task.puzzle


RULES: Rules[Alphametic, Key] = Rules(
    forms="the digit of each letter, as a dict or as in A=1 B=2",
    trials=trials,
    read=read,
    fault=fault,
    listing=listing,
    spell=spell,
    unfinished=(Cause.NO_DIGIT,),
)
