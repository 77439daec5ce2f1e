"""The single steps of reasoning about a sum that need no guess."""

from collections.abc import Callable, Iterator
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from backtrack.alphametic.columns import Sum
from backtrack.alphametic.explain import arguments, reasons
from backtrack.alphametic.explain.facts import (
    Fact,
    Knowledge,
    Options,
    Variable,
    Ways,
    column_fact,
    paired_facts,
    ways,
    with_any_digit,
)
from backtrack.alphametic.explain.phrases import claim
from backtrack.alphametic.model import Pins
from backtrack.core.jobs import WORKING, Job
from backtrack.core.wording import listed, sentence


class Method(StrEnum):
    SIZE = "size"  # how large the total can be
    COLUMN = "column"
    ROW = "row"  # one piece of a long multiplication or division
    TWO_COLUMNS = "two columns"
    FILL_IN = "fill in"  # the last gap in a column, or the last digit for a letter
    CASES = "cases"  # each wrong case is followed to its dead end
    SEARCH = "search"  # cases within cases, too many to spell out
    DEAD_END = "dead end"  # there is no solution
    OPEN_END = "open end"  # there are several


class Inference(NamedTuple):
    method: Method
    reason: str  # sentences; for a dead end, a clause
    places: tuple[int, ...]
    options: Options  # what is learned
    source: str = ""  # in a skeleton, the piece that it rests on; its `places` are then rows
    rests_on: tuple[str, ...] = ()  # the unknowns of that piece
    settled: Pins = ()  # letters that a dead end takes as known, since each has one digit left
    gist: str = ""  # stands for the reason in a longer story, if it has no places to point to

    @property
    def claimed(self) -> Options:
        """The point of the step. Carries that follow from a letter's digit are by the way."""
        letters: Options = {v: left for v, left in self.options.items() if isinstance(v, str)}
        return letters or self.options


# The effort to see a step, which is 0 for a dead end. Only the easiest is put into words.
Offer = tuple[int, Callable[[], Inference]]


def from_size(addition: Sum, knowledge: Knowledge) -> Inference | None:
    """A result that is longer than all its addends starts with a small digit."""
    first, width, base = addition.result[0], len(addition.result), knowledge.puzzle.base
    if first not in knowledge.open_letters or width <= max(map(len, addition.addends)):
        return None
    if knowledge.next_gap:
        return None
    bound = sum(base ** len(word) for word in addition.addends)
    small = [digit for digit in range(len(addition.addends)) if digit * base ** (width - 1) < bound]
    left = tuple(digit for digit in knowledge.options[first] if digit in small)
    if not 0 < len(left) < len(knowledge.options[first]) or len(addition.addends) < 2:
        return None
    gone = reasons.barred(knowledge, str(first), (digit for digit in small if digit not in left))
    reason = arguments.size_reason(addition, bound, gone, knowledge)
    return Inference(Method.SIZE, reason, (width - 1,), {first: left})


def with_plain_carries(knowledge: Knowledge) -> Knowledge:
    """Note the carries that nobody needs to be told: those of columns that are filled in."""
    for column in knowledge.columns:
        if column.addends and column.place not in knowledge.known:
            continue
        fact = column_fact(knowledge, column)
        if fact.carries and not fact.letters:
            found = ways(fact, knowledge.options, distinct=not knowledge.puzzle.shared_digits)
            if found and found.number:
                knowledge = knowledge.narrowed(found.options)
    return knowledge


def simplest(knowledge: Knowledge) -> Job[Inference | None]:
    """The step that a person would most easily see, if there is one."""
    if stuck := none_left(knowledge):
        return stuck
    best = yield from from_columns(knowledge)
    is_plain = best and (best[0] <= 1 or knowledge.next_gap)
    if not is_plain and (last := left_over(knowledge)):
        return last
    return best[1]() if best else None


def none_left(knowledge: Knowledge) -> Inference | None:
    for letter in knowledge.open_letters:
        if not knowledge.options[letter]:
            return Inference(Method.DEAD_END, f"no digit is left for {letter}", (), {})
    return None


def from_columns(knowledge: Knowledge, of_carries: bool = True) -> Job[Offer | None]:
    """The easiest step. Unless it may tell `of_carries`, it is about letters alone."""
    facts = [column_fact(knowledge, column) for column in reversed(knowledge.columns)]
    best: tuple[int, Fact, Variable, Ways] | None = None
    next_gap = knowledge.next_gap
    for fact in [*facts, *paired_facts(facts)]:
        found = ways(fact, knowledge.options, distinct=not knowledge.puzzle.shared_digits)
        yield WORKING
        if found and not found.number:
            return 0, partial(_blocked, knowledge, fact, facts)
        for effort, variable in _lessons(knowledge, fact, found) if found else ():
            is_wanted = of_carries or isinstance(variable, str)
            is_wanted &= next_gap in (None, (*fact.places, variable))
            if found and is_wanted and (not best or effort < best[0]):
                best = effort, fact, variable, found
    return (best[0], partial(_explained, knowledge, *best[1:], of_carries)) if best else None


def _blocked(knowledge: Knowledge, failed: Fact, columns: list[Fact]) -> Inference:
    """Several columns may fail at once. The plainest fails whichever digits are free."""

    def effort(fact: Fact) -> tuple[bool, int]:
        loose = ways(fact, with_any_digit(knowledge, fact.letters), distinct=False)
        return not loose or bool(loose.number), len(fact.letters)

    options, distinct = knowledge.options, not knowledge.puzzle.shared_digits
    failing = [f for f in columns if (found := ways(f, options, distinct)) and not found.number]
    fact = min(failing, key=effort, default=failed)
    settled = tuple((x, options[x][0]) for x in fact.letters if len(options[x]) == 1)
    why = arguments.dead_end(knowledge, fact, reasons.obstacle(knowledge, fact, {}))
    return Inference(Method.DEAD_END, why, fact.places, {}, settled=settled)


def _lessons(knowledge: Knowledge, fact: Fact, found: Ways) -> Iterator[tuple[int, Variable]]:
    """The variables of which a fact says something worth saying, each with the effort to see it."""
    effort = len(fact.weights) + 3 * (len(fact.places) - 1)
    for variable in fact.weights:
        before, after = len(knowledge.options[variable]), len(found.options[variable])
        if after == 1:
            yield effort + 2 * isinstance(variable, int), variable
        elif after < before and (after <= 3 or 2 * after <= before + 1):
            yield 20 + effort + 2 * after, variable


def _explained(
    knowledge: Knowledge, fact: Fact, variable: Variable, found: Ways, of_carries: bool
) -> Inference:
    left = found.options[variable]
    learned = {variable: left}
    if isinstance(variable, int):
        gone = tuple(value for value in knowledge.options[variable] if value not in left)
        if not fact.letters and len(fact.places) == 2:
            why = f"What is left is true only if {claim(variable, left, knowledge)}."
        elif len(gone) > 2 and found.few:
            why = arguments.ways_reason(knowledge, fact, found)
        else:
            obstacle = reasons.obstacle(knowledge, fact, {variable: gone})
            why = arguments.carry_reason(knowledge, variable, gone, obstacle)
        after = column_fact(knowledge.narrowed(learned), knowledge.columns[fact.places[0]])
        if len(fact.places) == 1 and len(after.letters) == len(after.weights) == 2:
            why += f" So {arguments.equation(knowledge, after)}."
    elif quick := reasons.for_letter(knowledge, fact, variable, found):
        why = arguments.letter_reason(knowledge, quick)
    else:
        why = arguments.ways_reason(knowledge, fact, found)
        for letter in fact.letters if found.few else ():
            if len(found.options[letter]) < min(len(knowledge.options[letter]), 4):
                learned[letter] = found.options[letter]
    carries = [c for c in fact.carries if len(found.options[c]) == 1 and isinstance(variable, str)]
    if carries and of_carries:
        learned.update((carry, found.options[carry]) for carry in carries)
        why += f" Then {listed(claim(carry, learned[carry], knowledge) for carry in carries)}."
    method = Method.COLUMN if len(fact.places) == 1 else Method.TWO_COLUMNS
    if len(fact.weights) == len(fact.places) == 1 and isinstance(variable, str):
        method = Method.FILL_IN
    reason = f"{sentence(arguments.statement(knowledge, fact))} {why}"
    return Inference(method, reason, fact.places, learned)


def left_over(knowledge: Knowledge) -> Inference | None:
    puzzle, options = knowledge.puzzle, knowledge.options
    for letter in knowledge.open_letters:
        if len(only := options[letter]) == 1:
            gist = f"Only {only[0]} is left for {letter}"
            reason = f"{gist}: every other digit is taken or ruled out."
            return Inference(Method.FILL_IN, reason, (), {letter: only}, gist=f"{gist}.")
    for digit in puzzle.allowed if len(puzzle.distinct) == len(puzzle.allowed) else ():
        takers = [letter for letter in puzzle.letters if digit in options[letter]]
        if len(takers) == 1 and (letter := takers[0]) not in knowledge.known:
            reason = f"All {len(puzzle.allowed)} digits are used, and only {letter} can be {digit}."
            return Inference(Method.FILL_IN, reason, (), {letter: (digit,)})
    return None
