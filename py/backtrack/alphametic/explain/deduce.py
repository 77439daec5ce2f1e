"""How to work a sum or a skeleton out by hand: a chain of deductions, each with its reason."""

from typing import NamedTuple

from backtrack.alphametic.columns import as_sum
from backtrack.alphametic.explain import facts, impossible, inferences
from backtrack.alphametic.explain.facts import Knowledge, Options, Variable
from backtrack.alphametic.explain.inferences import Inference, Method
from backtrack.alphametic.explain.phrases import (
    claim,
    claims,
    either,
    findings,
)
from backtrack.alphametic.model import Alphametic
from backtrack.alphametic.solvers import fast
from backtrack.alphametic.syntax.grammar import Digits
from backtrack.core.errors import PuzzleError
from backtrack.core.jobs import Job
from backtrack.core.wording import capitalised, listed, sentence, shortened

MOST_STEPS = 30  # then a search does the rest
MOST_COLUMNS = 30  # of a sum that is reasoned about at all
MOST_CASES = 8  # in one split
CASE_STEPS = 8  # a wrong case must reach its dead end within these
SPLIT_STEPS = 12  # and all the wrong cases of a split within these
SPLITS_TRIED = 10
MOST_FILLED = 3  # gaps, in one step
SAMPLE = 50  # solutions that are compared to see which letters can vary
TRAIL_STEPS = 12  # for which a wrong digit is followed
SIMPLE_STEPS = 4  # in a reason why there is no solution

MERGED = {Method.ROW, Method.COLUMN, Method.FILL_IN}  # in a story, with others from the same place


class Deduction(NamedTuple):
    method: Method
    headline: str  # such as "M = 1"
    reason: str
    columns: tuple[int, ...]  # that it concerns; 0 is the units
    digits: dict[str, int]  # all that are known after it
    carries: dict[int, int]  # the same, by the column that they go into
    candidates: dict[str, tuple[int, ...]]  # what each unknown may still be
    key: tuple[tuple[Variable, tuple[int, ...]], ...] = ()  # what the headline claims, as a value


def deducing(puzzle: Alphametic, given: Digits | None = None) -> Job[list[Deduction]]:
    """The deductions that lead from the given digits to the solution of a sum.

    If there is no solution, or more than one, the last of them says so.

    >>> from backtrack.core.jobs import run
    >>> first = run(deducing(Alphametic("SEND + MORE = MONEY")))[0]
    >>> first.headline, first.reason[:50]
    ('M = 1', 'Two four-digit numbers add up to less than 20,000,')
    """
    if not (addition := as_sum(puzzle)):
        raise PuzzleError("Only a single sum or difference can be worked out step by step.")
    given = {**(given or {}), **dict(puzzle.pins)}
    puzzle.check_digits(given)
    if reason := impossible.against_the_rules(puzzle, given):
        return [Deduction(Method.DEAD_END, "No solution", reason, (), given, {}, {})]
    by_hand = max(map(len, puzzle.words)) <= MOST_COLUMNS
    knowledge = in_view(puzzle, given, {})
    step = inferences.from_size(addition, knowledge) if by_hand else None
    chain: list[Deduction] = []
    while True:
        by_hand = by_hand and len(chain) < MOST_STEPS
        if by_hand and not step:
            step = (yield from inferences.simplest(knowledge)) or (yield from _by_cases(knowledge))
        if not (step := step or (yield from _by_search(knowledge, all_at_once=not by_hand))):
            return chain
        knowledge = inferences.with_plain_carries(knowledge.narrowed(step.options))
        _append(chain, _deduction(step, knowledge))
        if step.method in (Method.DEAD_END, Method.OPEN_END):
            return chain
        if not knowledge.open_letters and (yield from fast.any_solution(puzzle, chain[-1].digits)):
            return chain
        step = None


def is_reasoned(puzzle: Alphametic) -> bool:
    return bool(puzzle.skeleton or as_sum(puzzle))


def in_view(puzzle: Alphametic, digits: Digits, notes: Options) -> Knowledge:
    """All that a board with these digits and notes shows."""
    addition = as_sum(puzzle)
    columns = addition.columns if addition and max(map(len, puzzle.words)) <= MOST_COLUMNS else []
    return inferences.with_plain_carries(facts.at_first(puzzle, columns, digits).noting(notes))


def next_step(knowledge: Knowledge) -> Job[Inference | None]:
    """The one deduction that comes next in a sum or a skeleton, from what is in view alone."""
    step = yield from _by_hand(knowledge)
    return step or (yield from _by_search(knowledge, all_at_once=False))


def following(knowledge: Knowledge) -> Job[tuple[list[Inference], Knowledge]]:
    """Where a wrong supposition leads: the steps, and what is known at the end of them."""
    steps, end = yield from _trail(knowledge)
    if knowledge.puzzle.skeleton:
        from backtrack.alphametic.skeletons.hints import to_the_point

        steps, end = to_the_point(steps, knowledge), knowledge
        for step in steps:
            end = end.narrowed(step.options)
    return steps, end


def _trail(knowledge: Knowledge) -> Job[tuple[list[Inference], Knowledge]]:
    steps: list[Inference] = []
    while len(steps) < TRAIL_STEPS and (step := (yield from _by_hand(knowledge))):
        steps.append(step)
        if step.method is Method.DEAD_END:
            break
        knowledge = inferences.with_plain_carries(knowledge.narrowed(step.options))
    return steps, knowledge


def retold(steps: list[Inference], knowledge: Knowledge) -> str:
    """A short sentence for each step, which says where to look to check it."""

    def briefly(step: Inference) -> str:
        if step.method is Method.DEAD_END:
            return contradiction(step)
        shown = listed(claims(step.options, knowledge))
        if step.source and step.method is not Method.CASES:
            return f"From {step.source} it follows that {shown}."
        if step.method is Method.SIZE:
            return f"By the size of the numbers, {shown}."
        if step.method is Method.CASES:
            return f"{step.reason} So {shown}."
        if not step.places:
            return step.gist or step.reason
        return sentence(findings(step.places, step.options, knowledge))

    merged: list[Inference] = []
    for step in steps:
        old = merged[-1] if merged else None
        is_alike = old and (old.places, old.source) == (step.places, step.source) and step.places
        if old and is_alike and {old.method, step.method} <= MERGED:
            merged[-1] = old._replace(options={**old.options, **step.options})
        else:
            merged.append(step)
    return " ".join(map(briefly, merged))


def contradiction(end: Inference) -> str:
    """A dead end, after any digit that it takes as known though no step has given it."""
    settled = (f"Only {digit} is left for {x}, so {x} = {digit}. " for x, digit in end.settled)
    return f"{''.join(settled)}But {end.reason}."


def refuting(puzzle: Alphametic) -> Job[str | None]:
    """Why a sum has no solution, if a few deductions show it."""
    addition = as_sum(puzzle)
    if not addition or max(map(len, puzzle.words)) > MOST_COLUMNS:
        return None
    knowledge = facts.at_first(puzzle, addition.columns, dict(puzzle.pins))
    if not (steps := (yield from _dead_end(knowledge, {}, SIMPLE_STEPS))):
        return None
    *between, end = steps
    if not between:
        return sentence(end.reason)
    shown = "; ".join(each for step in between for each in claims(step.claimed, knowledge))
    return f"The columns show that {shown}. {contradiction(end)}"


def _append(chain: list[Deduction], new: Deduction) -> None:
    """A few gaps that are filled in one after another make a single step."""
    if chain and chain[-1].method is new.method is Method.FILL_IN:
        old = chain[-1]
        if len(old.key) < MOST_FILLED:
            chain[-1] = new._replace(
                headline=f"{old.headline}; {new.headline}",
                reason=f"{old.reason} {new.reason}",
                columns=tuple(sorted({*old.columns, *new.columns})),
                key=old.key + new.key,
            )
            return
    chain.append(new)


def _deduction(step: Inference, knowledge: Knowledge) -> Deduction:
    known, unknowns = knowledge.known, knowledge.puzzle.unknowns
    return Deduction(
        step.method,
        headline(step, knowledge),
        sentence(step.reason) if step.method is Method.DEAD_END else step.reason,
        step.places,
        {unknown: known[unknown] for unknown in unknowns if unknown in known},
        {place: known[place] for place in range(len(knowledge.columns)) if place in known},
        {unknown: knowledge.options[unknown] for unknown in unknowns},
        tuple(step.claimed.items()),
    )


def headline(step: Inference, knowledge: Knowledge) -> str:
    if not step.options:
        return "No solution" if step.method is Method.DEAD_END else "There are several solutions"
    if step.method is Method.SEARCH:
        return shortened("; ".join(claim(*item, knowledge) for item in step.options.items()), 120)
    return capitalised("; ".join(claims(step.claimed, knowledge)))


def _simplest(knowledge: Knowledge) -> Job[Inference | None]:
    if knowledge.puzzle.skeleton:
        from backtrack.alphametic.skeletons import hints  # start-up can do without it

        return hints.simplest(knowledge)
    return inferences.simplest(knowledge)


def _by_hand(knowledge: Knowledge) -> Job[Inference | None]:
    if knowledge.puzzle.skeleton:
        from backtrack.alphametic.skeletons.hints import by_trial

        step = (yield from _simplest(knowledge)) or (yield from by_trial(knowledge))
        return step or (yield from _by_cases(knowledge))
    if not knowledge.columns or not (addition := as_sum(knowledge.puzzle)):
        return None
    return (
        inferences.from_size(addition, knowledge)
        or (yield from inferences.simplest(knowledge))
        or (yield from _by_cases(knowledge))
    )


def _by_cases(knowledge: Knowledge) -> Job[Inference | None]:
    """Split on the variable whose wrong cases most quickly leave the fewest."""
    options = knowledge.options
    variables = [v for v in options if 1 < len(options[v]) <= MOST_CASES]
    splits = []
    for variable in sorted(variables, key=lambda v: len(options[v]))[:SPLITS_TRIED]:
        failures = {}
        for value in options[variable]:
            if steps := (yield from _dead_end(knowledge, {variable: (value,)}, CASE_STEPS)):
                failures[value] = steps
        left = tuple(value for value in options[variable] if value not in failures)
        effort = sum(map(len, failures.values()))
        if failures and len(left) <= 2 and effort <= SPLIT_STEPS:
            splits.append((effort + 20 * len(left), variable, left, failures))
    if not splits:
        return None
    _, variable, left, failures = min(splits, key=lambda split: split[0])
    tried = " ".join(
        f"Suppose that {claim(variable, [value], knowledge)}. {retold(steps, knowledge)}"
        for value, steps in failures.items()
    )
    reason = f"{claim(variable, options[variable], knowledge)}, so try each case. {tried[:-1]}"
    places = tuple(sorted({place for steps in failures.values() for place in steps[-1].places}))
    if not left:
        return Inference(Method.DEAD_END, reason, places, {})
    return Inference(Method.CASES, sentence(reason), places, {variable: left})


def _dead_end(knowledge: Knowledge, supposed: Options, most: int) -> Job[list[Inference] | None]:
    """The steps by which a supposition fails, if it soon does."""
    steps: list[Inference] = []
    while len(steps) < most:
        knowledge = inferences.with_plain_carries(knowledge.narrowed(supposed))
        if not (step := (yield from _simplest(knowledge))):
            return None
        steps.append(step)
        if step.method is Method.DEAD_END:
            return steps
        supposed = step.options
    return None


def _by_search(knowledge: Knowledge, all_at_once: bool) -> Job[Inference | None]:
    """Where no short argument is left, say plainly what trying everything shows."""
    puzzle, options = knowledge.puzzle, knowledge.options
    given = knowledge.digits
    solutions = yield from fast.some_solutions(puzzle, given, SAMPLE)
    if not solutions:
        return Inference(Method.DEAD_END, "every case that is left comes to a dead end", (), {})
    if not knowledge.open_letters:
        return None
    forced: dict[Variable, tuple[int, ...]] = {}
    for letter in sorted(knowledge.open_letters, key=lambda letter: len(options[letter])):
        digits = {solution[letter] for solution in solutions}
        for digit in options[letter] if len(solutions) == SAMPLE else ():
            if digits == {digit} or len(digits) > 1:
                continue
            if (yield from fast.any_solution(puzzle, given | {letter: digit})):
                digits.add(digit)
        if len(digits) == 1:
            forced[letter] = tuple(digits)
            if not all_at_once:
                break
    if not forced:
        letters = shortened(listed(knowledge.open_letters))
        reason = f"Nothing settles {letters}: from here it can be finished in more than one way."
        return Inference(Method.OPEN_END, reason, (), {})
    first = next(iter(forced))
    start = "" if all_at_once else f"So far {first} is {either(options[first])}. "
    reason = f"{start}This takes cases within cases: followed to their ends, all others fail."
    return Inference(Method.SEARCH, reason, (), forced)
