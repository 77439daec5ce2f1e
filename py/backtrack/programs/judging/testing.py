"""The judge: it puts a program through the trials, and then gives it the benefit of the doubt."""

import ast
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from typing import Any

from backtrack.core.errors import PuzzleError
from backtrack.core.exercises import Conventions, Exercise, Program, exercise_of
from backtrack.core.exercises.rules import Fault, Task
from backtrack.core.wording import listed, sentence
from backtrack.programs import running
from backtrack.programs.calls import read_call
from backtrack.programs.judging import scripts, verdicts
from backtrack.programs.judging.debugging import ADVICE, Excuse, Printout
from backtrack.programs.judging.marking import Cause, Finding, mark, wanted
from backtrack.programs.judging.outcomes import Ask, Ending, Outcome, Runs
from backtrack.programs.judging.verdicts import Round, Verdict

PATIENCE = 5.0  # seconds for one puzzle
GROWTH = 200  # no trial is so many times harder than all before it, even for a brute force
ALL_TOLD = 3  # times the patience, for all the puzzles together
MOST_AHEAD = 32  # puzzles in one request
MOST_STALLS = 2  # as each takes all our patience
A_GOOD_START = 3  # puzzles

MISHAPS = {
    Ending.CRASHED: Cause.CRASHED,
    Ending.TOO_DEEP: Cause.TOO_DEEP,
    Ending.FLOODED: Cause.FLOODED,
    Ending.SILENT: Cause.SILENT,
    Ending.DIED: Cause.DIED,
}


async def judge(
    kind: str, program: Program, ask: Ask, patience: float = PATIENCE, *, is_guessed: bool = False
) -> Verdict:
    """`patience` is how many seconds of silence `ask` puts up with.

    `is_guessed` says that the call and the kind of answer are ours, and nobody has chosen them.
    """
    exercise = exercise_of(kind)
    program = replace(program, call=program.call.strip() or exercise.call)
    if program.answer not in exercise.answers:
        return verdicts.unchecked(f"The answer here can be {listed(exercise.answers, 'or')}.")
    try:
        running.compiled(program.source)
        read_call(program.call)
    except running.CannotRun as error:
        return verdicts.unchecked(str(error))
    examiner = Examiner(exercise, program, Runs(program.source, program.call, ask), patience)
    result = await examiner.best_round(program.conventions)
    verdict = verdicts.of(exercise, program, result)
    if not result.finding and result.outcome:
        return verdict
    if result.passed < A_GOOD_START and (why := _misfit(exercise, program)):
        return verdicts.unchecked(why)
    if not result.finding:
        return verdict
    wrong, hopeful = verdicts.of(exercise, program, result._replace(doubt="")), None
    promising: set[Conventions] = set()
    for extra in _other_conventions(exercise, program.conventions, promising):
        if examiner.runs.stalls >= MOST_STALLS:
            break
        other = await examiner.best_round((*program.conventions, *extra))
        if other.is_right:
            return verdicts.offering(wrong, exercise, extra, other)
        if other.passed > result.passed:
            promising.add(extra)
        if other.is_unclear:
            hopeful = verdicts.unchecked(other.doubt)
        if not (result.passed or hopeful) and other.passed >= A_GOOD_START:
            hopeful = verdicts.offering(verdict, exercise, extra, other)
    if is_guessed and not hopeful and (why := _bad_guess(exercise, program, result)):
        return verdicts.withheld(verdict, why)
    return hopeful or verdict


def _bad_guess(exercise: Exercise[Any], program: Program, result: Round) -> str:
    """Why the fault may be in our guess. Only right answers show that a call suits a program."""
    if not result.finding or result.doubt:
        return ""
    if result.finding.is_single and "one" in exercise.answers:
        return f"That it should give every {exercise.rules.noun} is only a guess, and it gives one."
    cause, outcome = result.finding.fault.cause, result.outcome
    may_be_length = cause is Cause.COUNT and "shortest" in exercise.answers
    if may_be_length and outcome and type(outcome.value) is int:
        task = Task(result.puzzle, "shortest", program.conventions)
        if not mark(exercise.rules, task, outcome):
            return "That it gives a count is only a guess, and its answer is the shortest length."
    needed = A_GOOD_START if cause is Cause.CRASHED else 1  # a tiny puzzle uses little of a call
    is_usual = (program.call, program.answer) == (exercise.call, exercise.answer)
    if result.passed < needed and not is_usual:
        return f"The call {program.call} is only a guess, as is what it gives."
    return ""


def _misfit(exercise: Exercise[Any], program: Program) -> str:
    """Why the puzzle may never reach the program, or not in the form that it expects."""
    tree = scripts.as_called(running.parsed(program.source), read_call(program.call))
    for name, value in scripts.own_puzzle(tree, exercise.arguments).items():
        return f"It reads its own global {name}. To set that, begin the call with {name} = {value};"
    return exercise.misfit(tree)


def _other_conventions(
    exercise: Exercise[Any], declared: Conventions, promising: set[Conventions]
) -> Iterator[Conventions]:
    """Each one and each pair. Three are tried together only if two of them were `promising`."""
    others = [name for name in exercise.conventions if name not in declared]
    yield from combinations(others, 1)
    yield from combinations(others, 2)
    for three in combinations(others, 3):
        if not promising.isdisjoint(combinations(three, 2)):
            yield three


class Examiner:
    def __init__(
        self, exercise: Exercise[Any], program: Program, runs: Runs, patience: float
    ) -> None:
        self.exercise, self.program, self.runs, self.patience = exercise, program, runs, patience
        nodes = read_call(program.call).nodes
        self.named = {node.id for node in nodes if isinstance(node, ast.Name)}
        parts = ast.walk(running.parsed(program.source))
        self.raising = {node.lineno for node in parts if isinstance(node, ast.Raise) and node.exc}

    async def best_round(self, conventions: Conventions) -> Round:
        """Under the habit that takes the program furthest."""
        rounds: list[Round] = []
        for habit in self.exercise.rules.habits:
            if not rounds or rounds[-1].finding or rounds[-1].is_unclear:
                rounds.append(await self._round((*conventions, *habit)))
        return max(rounds, key=lambda each: (each.is_right, each.is_unclear, each.passed))

    async def _round(self, conventions: Conventions) -> Round:
        """What may be debugging is let pass until the end shows whether the program does any."""
        heard: list[tuple[Printout, Round | None]] = []
        end = await self._until_stopped(conventions, heard)
        excused = [(printout.excuse, stop) for printout, stop in heard if stop]
        if excused and not any(printout.shows_its_search() for printout, _ in heard):
            return excused[0][1]
        unclear = [stop for excuse, stop in excused if excuse is Excuse.POSSIBLE]
        if unclear and not end.finding:
            return unclear[0]._replace(doubt=ADVICE, finding=None, is_unclear=True)
        return end

    async def _until_stopped(
        self, conventions: Conventions, heard: list[tuple[Printout, Round | None]]
    ) -> Round:
        """It adds each printout to those `heard`, with the stop that it would have caused."""
        exercise, answer = self.exercise, self.program.answer
        puzzles = exercise.rules.trials(answer, conventions, self.named)
        names = [exercise.names(puzzle, conventions) for puzzle in puzzles]
        literals, slowest = [repr(each) for each in names], 0.0
        returns_answers = False
        if self.named.isdisjoint(names[0]):
            doubt = f"The call must pass the puzzle on, by using {listed(names[0], 'or')}."
            return Round(0, len(puzzles), puzzles[0], names[0], doubt=doubt)
        for index, puzzle in enumerate(puzzles):
            here = Round(index, len(puzzles), puzzle, names[index])
            is_quick = slowest * GROWTH < self.patience
            if not is_quick and self.runs.seconds > ALL_TOLD * self.patience:
                return here._replace(too_slow=True)
            # Most mistakes show early, so few puzzles are asked for in advance at first.
            outcome = await self.runs.outcome(literals, index, min(index, MOST_AHEAD) * is_quick)
            if outcome.ending in (Ending.SILENT, Ending.DIED) and not is_quick:
                return here._replace(too_slow=True)
            task = Task(puzzle, answer, conventions, by_index=True)
            stop = self._stop(here, task, outcome)
            if stop and returns_answers and outcome.printed:  # so that was only for debugging
                stop = self._stop(here, task, outcome._replace(printed=""))
            elif outcome.printed:
                printout = Printout(exercise.rules, task, outcome, heard[-1][0] if heard else None)
                heard.append((printout, stop))
                if stop and printout.excuse is not Excuse.NONE:
                    stop = None
                elif stop:
                    meant = outcome._replace(printed=printout.likeliest_answer())
                    stop = self._stop(here, task, meant) or stop
                    stop = stop._replace(outcome=meant if meant.printed else outcome)
            if stop:
                return stop
            returns_answers |= not outcome.is_printed and bool(outcome.value)
            slowest = max(slowest, outcome.seconds)
        return Round(len(puzzles), len(puzzles), puzzles[-1], names[-1])

    def _stop(self, here: Round, task: Task[Any], outcome: Outcome) -> Round | None:
        """How the round ends, if this outcome ends it."""
        here, rules = here._replace(outcome=outcome), self.exercise.rules
        if outcome.ending is Ending.UNFIT:
            return here._replace(doubt=outcome.text or "It cannot be run.")
        is_deliberate = outcome.ending is Ending.CRASHED and outcome.line in self.raising
        if is_deliberate and not wanted(rules, task):  # its way to say that there is no solution
            return None
        if outcome.ending in MISHAPS:
            fault = Fault(MISHAPS[outcome.ending], (outcome.line, outcome.text))
            return here._replace(finding=Finding(fault))
        try:
            finding = mark(rules, task, outcome)
        except PuzzleError as error:
            finding = Finding(Fault(Cause.UNREADABLE))
            # It is at fault once it has shown a form that we read. Tiny printouts show little.
            if here.passed <= (A_GOOD_START if outcome.printed else 0):
                advice = str(error) or f"Give {rules.forms}."
                shown = verdicts.came_back(outcome)
                here = here._replace(doubt=f"Its answer cannot be read: {shown}. {advice}")
        if finding and finding.fault.cause is Cause.ONLY_TRUE and not here.passed:
            here = here._replace(doubt=sentence(finding.fault))
        return here._replace(finding=finding) if finding else None
