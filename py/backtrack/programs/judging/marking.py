"""One answer against the rules of one puzzle."""

import re
from collections import Counter
from enum import StrEnum
from typing import Any, NamedTuple

from backtrack.core.exercises.rules import Fault, Marks, Rules, Task, Unreadable
from backtrack.core.jobs import run
from backtrack.core.wording import counted, shortened
from backtrack.programs.judging.outcomes import Outcome

SomeRules = Rules[Any, Any]

EVERY = 100_000  # more solutions than any trial has
NOUN = r"(?:solution|way|route|path|arrang|permut)"
DENIAL = re.compile(
    rf"(?im)\b(no|not|none|cannot|false)\b|n't|impossible|unsolv|fail|^-1$|\b0 {NOUN}|: 0$"
)
SIZE = re.compile(r"(?i)\b(n|size) ?[=:]? ?\d+|(?<!\d)\d++(?: ?[x×] ?\d+|[- ]queen)")


class Cause(StrEnum):
    INVALID = "{} is not valid: {}"
    NONE_GIVEN = "it gives no {}, but there is one: {}"
    ONLY_TRUE = "it returns True and prints no {}. If that is its answer, test it as yes-no"
    LONGER = "it takes {}, and {:,} would do: {}"
    LENGTH = "it gives a length of {:,}, and the shortest is {:,}: {}"
    NO_LENGTH = "it gives a length of {:,}, but there is no {}"
    REPEATED = "it lists {} {:,} times"
    UNEVEN = "it lists {} {}, where listing repeats would make that {:,}"
    MISSING = "it misses {:,} of the {}, such as {}"
    COUNT = "it counts {:,}, and the right count is {:,}"
    SAYS_NO = "it says no, but there is one: {}"
    SAYS_YES = "it says yes, but there is no {}"
    UNREADABLE = "that is in none of the known forms"
    CRASHED = "it stops on line {} with {}"
    TOO_DEEP = "its calls go deeper and deeper, on line {}, until Python stops them"
    FLOODED = "its answer is endless, or far too large"
    SILENT = "it had not ended when time ran out"
    DIED = "it brings Python down, as running out of memory or stack does"


class Finding(NamedTuple):
    fault: Fault
    marks: Marks = Marks()
    is_single: bool = False  # one right solution is given, where all are wanted


def mark(rules: SomeRules, task: Task[Any], outcome: Outcome) -> Finding | None:
    """What is wrong with the answer, if anything. Raises `Unreadable`."""
    right = wanted(rules, task)
    answer = outcome.printed if outcome.is_printed else _main_part(task, outcome.value)
    if task.answer == "count":
        given, total = _count_in(answer), len(right) * rules.copies(task)
        return None if given == total else Finding(Fault(Cause.COUNT, (given, total)))
    if task.answer == "yes-no":
        if _is_yes(outcome) == bool(right):
            return None
        if right:
            return _showing(right[0], Cause.SAYS_NO, spelled(rules, task, right[0]))
        return Finding(Fault(Cause.SAYS_YES, (rules.noun,)))
    if task.answer == "shortest" and (type(outcome.value) is int or outcome.text == "inf"):
        return _by_length(rules, task, outcome, right)
    solutions = rules.read(task, answer)
    if right and not solutions:
        if isinstance(answer, str) and re.search(r"[\d*#]", answer) and not DENIAL.search(answer):
            raise Unreadable
        if outcome.value is True and not outcome.printed:
            return _showing(right[0], Cause.ONLY_TRUE, rules.noun)
    return among(rules, task, solutions, right)


def wanted(rules: SomeRules, task: Task[Any]) -> list[Any]:
    """As many right solutions as it takes to mark this kind of answer."""
    return run(rules.listing(task, EVERY if task.answer in ("all", "count") else 1))


def among(rules: SomeRules, task: Task[Any], given: list[Any], right: list[Any]) -> Finding | None:
    """What is wrong with these solutions as the answer, if anything."""
    if invalid := invalid_among(rules, task, given):
        return invalid[0]
    if given:
        compare = _in_full if task.answer == "all" else _at_best
        return compare(rules, task, given, right)
    if right:
        return _showing(right[0], Cause.NONE_GIVEN, rules.noun, spelled(rules, task, right[0]))
    return None


def invalid_among(rules: SomeRules, task: Task[Any], solutions: list[Any]) -> list[Finding]:
    findings = []
    for number, solution in enumerate(solutions, 1):
        if fault := rules.fault(task, solution):
            which = f"{rules.noun} {number:,}" if len(solutions) > 1 else f"the {rules.noun}"
            findings.append(
                Finding(Fault(Cause.INVALID, (which, fault)), Marks(solution, fault.at))
            )
    return findings


def spelled(rules: SomeRules, task: Task[Any], solution: object) -> str:
    return shortened(rules.spell(task, solution), 120)


def _main_part(task: Task[Any], value: object) -> object:
    """Of a pair such as (route, length), (found, board) or (count, solutions)."""
    match value:
        case [int(number), rest] | [rest, int(number)] if isinstance(rest, list | dict | None):
            return number if task.answer == "count" else rest
    return value


def _at_best(
    rules: SomeRules, task: Task[Any], given: list[Any], right: list[Any]
) -> Finding | None:
    longest, best = max(given, key=rules.moves), right[0]
    if task.answer == "shortest" and rules.moves(longest) > rules.moves(best):
        facts = counted(rules.moves(longest), "move"), rules.moves(best), spelled(rules, task, best)
        return Finding(Fault(Cause.LONGER, facts), Marks(longest))
    return None


def _by_length(
    rules: SomeRules, task: Task[Any], outcome: Outcome, right: list[Any]
) -> Finding | None:
    """A length may stand for the solution. No length is 0, below 0 or infinite."""
    given = max(0, outcome.value) if isinstance(outcome.value, int) else 0
    if not right:
        return Finding(Fault(Cause.NO_LENGTH, (given, rules.noun))) if given else None
    best, text = right[0], spelled(rules, task, right[0])
    if not given:
        return _showing(best, Cause.NONE_GIVEN, rules.noun, text)
    length = rules.length(task, best)
    return None if given == length else _showing(best, Cause.LENGTH, given, length, text)


def _in_full(
    rules: SomeRules, task: Task[Any], given: list[Any], right: list[Any]
) -> Finding | None:
    times, copies = Counter(given), rules.copies(task)
    if missing := [solution for solution in right if solution not in times]:
        facts = len(missing), counted(len(right), rules.noun), spelled(rules, task, missing[0])
        return _showing(missing[0], Cause.MISSING, *facts)._replace(is_single=len(given) == 1)
    for solution, count in times.items():
        if count != copies:
            text = spelled(rules, task, solution)
            fault = Fault(Cause.REPEATED, (text, count))
            if copies > 1:
                fault = Fault(Cause.UNEVEN, (text, counted(count, "time"), copies))
            return Finding(fault, Marks(solution))
    return None


def _showing(missed: object, cause: Cause, *facts: object) -> Finding:
    return Finding(Fault(cause, facts), Marks(missed, missed=True))


def _count_in(answer: object) -> int:
    """
    >>> _count_in("There are 1,092 solutions for n = 8.")
    1092
    """
    if isinstance(answer, int):
        return answer
    if not isinstance(answer, str):
        raise Unreadable("A count is a whole number.")
    text = re.sub(r"(?<=\d),(?=\d{3})|(?<!\d)\d++\.\d+", "", SIZE.sub("", answer))
    named = re.findall(rf"(?i)(\d{{1,15}}) (?:\w+ )?{NOUN}", text)
    numbers = named or ([] if DENIAL.match(text) else re.findall(r"\d{1,15}", text))
    return int(numbers[-1]) if numbers else 0


def _is_yes(outcome: Outcome) -> bool:
    answer = outcome.printed.strip() if outcome.value is None else outcome.value
    if isinstance(answer, str):
        return bool(answer) and answer != "0" and not DENIAL.search(answer)
    return bool(answer) and answer != -1
