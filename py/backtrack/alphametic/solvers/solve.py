"""Solving: the answer, how to get it, and the clue that would make it the only one."""

from collections import Counter
from dataclasses import dataclass

from backtrack.alphametic.arithmetic.exact import TooClose
from backtrack.alphametic.arithmetic.work import paced
from backtrack.alphametic.explain import impossible
from backtrack.alphametic.explain.deduce import refuting
from backtrack.alphametic.explain.faults import WrongEquation
from backtrack.alphametic.model import Alphametic
from backtrack.alphametic.search import SEARCHES
from backtrack.alphametic.solvers import fast
from backtrack.alphametic.syntax.grammar import Digits
from backtrack.core import answers, limits
from backtrack.core.answers import Status
from backtrack.core.jobs import WORKING, Job, Progress
from backtrack.core.options import Option, check_choice, checked_limit
from backtrack.core.steps import Solution
from backtrack.core.wording import counted

SOLVE_OPTIONS = (Option("count", "count all the solutions", counts=True),)
CLUE_SAMPLE = 2_000  # solutions that are compared in looking for a clue

EVERY_CASE = "Every case was tried, and none works."
TOO_CLOSE = "Some numbers here are too large to work out, and their sizes do not settle it."


@dataclass(frozen=True)
class Answer(answers.Answer):
    solutions: tuple[dict[str, int], ...] = ()
    count: int | None = None  # of all the solutions, where that is known

    def as_json(self) -> dict[str, object]:
        count = {} if self.count is None else {"count": self.count}
        return super().as_json() | {"solutions": list(self.solutions)} | count


def solve(
    puzzle: Alphametic,
    *,
    algorithm: str | None = None,
    limit: int | None = None,
    seconds: float | None = limits.SECONDS,
    count: bool = False,
) -> Answer:
    """List up to `limit` solutions and, on request, count them all.

    >>> solve(Alphametic("TO + GO = OUT")).solutions
    ({'T': 2, 'O': 1, 'G': 8, 'U': 0},)
    >>> solve(Alphametic("NUM + BER = PLAY"), count=True).count
    96
    """
    job = solving(puzzle, algorithm=algorithm, limit=limit, count=count)
    return answers.settle(job, seconds, Answer, counting=count)


def solving(
    puzzle: Alphametic,
    *,
    algorithm: str | None = None,
    limit: int | None = None,
    count: bool = False,
) -> Job[Answer]:
    """`solve` as a job. The first solutions are `found` as an answer without a count."""
    check_choice("algorithm", algorithm, SEARCHES)
    limit = checked_limit(limit, answers.LISTED)
    wanted = max(limit, 1)  # it takes one to know that there are any
    tell = _reporter(limit, len(puzzle.text))
    try:
        if algorithm and puzzle.unknowns and not impossible.against_the_rules(puzzle, {}):
            solutions, met = yield from _searching(puzzle, algorithm, wanted, count, tell)
        else:
            solutions, met = yield from fast.finding(puzzle, {}, wanted, count, tell)
    except TooClose:
        return Answer(Status.UNDECIDED, TOO_CLOSE)
    if not met:
        reason = yield from paced(impossible.at_a_glance(puzzle), WORKING)
        reason = reason or (yield from refuting(puzzle)) or EVERY_CASE
        return Answer(Status.IMPOSSIBLE, reason, count=0)
    if is_all := count or met < wanted:
        _check_list(solutions, len(puzzle.text))
    return Answer(Status.SOLVED, solutions=tuple(solutions[:limit]), count=met if is_all else None)


def suggesting(puzzle: Alphametic, wanted: Digits | None = None) -> Job[dict[str, int]]:
    """Pins that leave exactly one solution: a single one if that is found, and none to spare.

    They lead to the `wanted` solution, if one is given. There are none if the puzzle needs no
    clue, or if no clue can help.

    >>> from backtrack.core.jobs import run
    >>> run(suggesting(Alphametic("TWO + TWO = FOUR")))
    {'O': 4}
    """
    clue: dict[str, int] = {}
    try:
        while len(sample := (yield from fast.some_solutions(puzzle, clue, CLUE_SAMPLE))) > 1:
            clue |= yield from _best_pin(puzzle, clue, sample, wanted)
        for unknown in list(clue)[:-1]:
            fewer = {other: digit for other, digit in clue.items() if other != unknown}
            if len((yield from fast.some_solutions(puzzle, fewer, 2))) == 1:
                clue = fewer
    except TooClose:
        return {}
    return puzzle.in_order(clue)


def _best_pin(
    puzzle: Alphametic, clue: dict[str, int], sample: list[dict[str, int]], wanted: Digits | None
) -> Job[dict[str, int]]:
    """The pin that leaves one solution, or else the fewest of the sample."""
    tally: Counter[tuple[str, int]] = Counter()
    for solution in sample:
        tally.update(solution.items())
        yield WORKING
    pins = sorted(wanted.items() if wanted else tally, key=tally.__getitem__)
    for pin in pins:
        if (
            tally[pin] <= 1
            and len((yield from fast.some_solutions(puzzle, clue | dict([pin]), 2))) == 1
        ):
            return dict([pin])
    return dict(pins[:1])


def _reporter(limit: int, characters: int) -> fast.Report:
    """Pass on the first solution, the full list, and the count so far."""
    shown = 0

    def tell(solutions: fast.Solutions, met: int) -> Progress:
        nonlocal shown
        _check_list(solutions, characters)
        early = None
        if len(solutions) > shown and (not shown or len(solutions) >= limit):
            shown = len(solutions)
            early = Answer(Status.SOLVED, solutions=tuple(solutions[:limit]))
        return Progress(note=f"{counted(met, 'solution')} so far", found=early)

    return tell


def _check_list(solutions: fast.Solutions, characters: int) -> None:
    limits.check(len(solutions) * characters, limits.LIST_CHARACTERS, "characters in a list")


def _searching(
    puzzle: Alphametic, algorithm: str, limit: int, count: bool, tell: fast.Report
) -> Job[fast.Found]:
    """Run a watchable search, reporting as the fast methods do."""
    solutions: list[dict[str, int]] = []
    met = 0
    steps_per_report = max(5_000 // len(puzzle.text), 1)
    # These can make a step slow although the text is short.
    is_heavy = any(sign in puzzle.text for sign in ("^", "!", "prime"))
    for number, step in enumerate(SEARCHES[algorithm](puzzle)):
        if isinstance(step, Solution):
            met += 1
            solutions += [step.choice] * (met <= limit)
            if met == limit and not count:
                break
        elif isinstance(step.why, WrongEquation) and step.why.too_large:
            # The fast method can pause mid-equation.
            return (yield from fast.finding(puzzle, {}, limit, count, tell))
        if number % steps_per_report == 0:
            yield tell(solutions, met) if met else WORKING
        elif is_heavy:
            yield WORKING
    return solutions, met
