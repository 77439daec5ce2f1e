"""Check my answer: the output of a program in any language, against the rules of one puzzle."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Any

from backtrack.core import limits
from backtrack.core.errors import PuzzleError
from backtrack.core.exercises import exercise_of
from backtrack.core.exercises.rules import Marks, Task, Unreadable
from backtrack.core.jobs import WORKING, Job, OutOfTime, run, within
from backtrack.core.kinds import kind_of
from backtrack.core.wording import counted, sentence
from backtrack.programs.judging.marking import SomeRules, invalid_among, spelled

LOOKED_FOR = 200  # solutions beyond those given
EFFORT = 1_000  # reports of progress, in looking for them


@dataclass(frozen=True)
class Report:
    sentence: str
    marks: Marks
    given: int
    invalid: int = 0
    repeated: int = 0  # solutions that come too often
    missing: int | None = None  # at least; None if that was not looked into, or not found out

    @property
    def valid(self) -> bool:
        return not (self.invalid or self.repeated or self.missing)


def check_answer(puzzle: object, text: str) -> Report:
    """One solution is only checked. Several are taken for the full list.

    >>> from backtrack import permutations
    >>> check_answer(permutations.read("aab"), "aab aba aab").sentence
    'All 3 arrangements are valid. 1 is repeated: aab. 1 is missing: baa.'
    """
    return run(checking(puzzle, text))


def checking(puzzle: object, text: str) -> Job[Report]:
    """`check_answer`, as a job."""
    limits.check(len(text), limits.ANSWER_CHARACTERS, "characters in an answer to check")
    exercise = exercise_of(kind_of(puzzle).name)
    rules, reports = exercise.rules, []
    for habit in rules.habits:
        task, solutions = _read(rules, Task(puzzle, "one", habit), text)
        reports.append((_breaches(rules, task, solutions), task, solutions))
        yield WORKING
    report, task, solutions = min(reports, key=lambda each: each[0].invalid + each[0].repeated)
    if len(solutions) > 1:
        report = yield from _with_missing(rules, task, solutions, report)
    elif report.valid and rules.appraising:
        appraisal = yield from rules.appraising(puzzle, solutions[0])
        return replace(report, sentence=f"Your {rules.noun} is valid: {appraisal}")
    for name, meaning in exercise.conventions.items() if report.invalid else ():
        yield WORKING
        if _is_valid(rules, task._replace(conventions=(*task.conventions, name)), text):
            return replace(report, sentence=f"{report.sentence} All is valid if {meaning}.")
    return report


def _read(rules: SomeRules, task: Task[Any], text: str) -> tuple[Task[Any], list[Any]]:
    try:
        solutions = rules.read(task, text)
    except Unreadable as error:
        raise Unreadable(str(error) or f"That cannot be read. Give {rules.forms}.") from None
    if not solutions:
        raise Unreadable(f"No {rules.noun} was found in that. Give {rules.forms}.")
    if len(solutions) == 1:
        return task, solutions
    task = task._replace(answer="all")
    return task, rules.read(task, text)


def _is_valid(rules: SomeRules, task: Task[Any], text: str) -> bool:
    try:
        return not invalid_among(rules, *_read(rules, task, text))
    except PuzzleError:
        return False


def _breaches(rules: SomeRules, task: Task[Any], solutions: list[Any]) -> Report:
    """What is invalid or repeated."""
    invalid, copies = invalid_among(rules, task, solutions), rules.copies(task)
    if len(solutions) == 1:
        said = sentence(invalid[0].fault) if invalid else f"Your {rules.noun} is valid."
        return Report(said, invalid[0].marks if invalid else Marks(solutions[0]), 1, len(invalid))
    bad = {finding.marks.solution for finding in invalid}
    times = Counter(solution for solution in solutions if solution not in bad)
    repeated = [solution for solution, count in times.items() if count not in (1, copies)]
    if len(set(times.values())) > 1:  # repeats are listed always or never
        repeated = [solution for solution, count in times.items() if count > 1]
    given, marks = counted(len(solutions), rules.noun), Marks(next(iter(repeated or solutions)))
    said = f"All {given} are valid."
    if invalid:
        said, marks = f"Of {given}, {_are(len(invalid))} invalid.", invalid[0].marks
        said += f" {sentence(invalid[0].fault)}"
    if repeated:
        said += f" {_are(len(repeated))} repeated{_example(rules, task, repeated)}."
    return Report(said, marks, len(solutions), len(invalid), len(repeated))


def _with_missing(
    rules: SomeRules, task: Task[Any], solutions: list[Any], report: Report
) -> Job[Report]:
    given, limit = set(solutions), len(solutions) + LOOKED_FOR
    try:
        right = yield from within(EFFORT, rules.listing(task, limit))
    except (OutOfTime, PuzzleError):
        return replace(report, sentence=f"{report.sentence} Whether any is missing is not known.")
    missing = [solution for solution in right if solution not in given]
    if not missing:
        return replace(report, sentence=f"{report.sentence} None is missing.", missing=0)
    at_least = "At least " if len(right) == limit else ""
    said = f"{report.sentence} {at_least}{_are(len(missing))} missing"
    marks = Marks(missing[0], missed=True) if report.valid else report.marks
    said += f"{_example(rules, task, missing)}."
    return replace(report, sentence=said, marks=marks, missing=len(missing))


def _are(number: int) -> str:
    return counted(number, "is", "are")


def _example(rules: SomeRules, task: Task[Any], solutions: list[Any]) -> str:
    return (", such as " if len(solutions) > 1 else ": ") + spelled(rules, task, solutions[0])
