"""Why a column allows a letter only some digits, or cannot be made to add up at all."""

from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from backtrack.alphametic.explain.facts import (
    Fact,
    Knowledge,
    Options,
    Ways,
    ways,
    with_any_digit,
)
from backtrack.alphametic.explain.faults import Fault, broken_rule


class Barred(NamedTuple):
    """A letter cannot have these digits."""

    letter: str
    digits: tuple[int, ...]
    faults: list[Fault]  # one for each, or none if it takes what was learned before


class SameDigit(NamedTuple):
    letters: tuple[str, str]


class NoFit(NamedTuple):
    """No digits that are left to these letters will do, for no one reason."""

    letters: list[str]


class WrongTotal(NamedTuple):
    """No letter is left to choose. Of two columns, only their being unequal is told."""

    totals: list[int]  # one for each carry that may come in
    wanted: list[int]  # if the result has cancelled out, so that only tens may be left


class OutOfReach(NamedTuple):
    """A column's total is too small or too large for what it carries, even at its best."""

    terms: list[str | int]  # the letters that are still free, and digits
    total: int
    least: int  # that it would have to be
    most: int


class Unmakeable(NamedTuple):
    """The free letters, each times its weight, would have to make one of the `totals`."""

    weights: dict[str, int]
    totals: list[int]  # none, if they would have to make less than 0
    most: int | None  # that they can make, if that is too little
    is_odd: bool  # each of the totals, though all that they make is even


Obstacle = Barred | SameDigit | NoFit | WrongTotal | OutOfReach | Unmakeable


class Even(NamedTuple):
    letter: str


class Allowed(NamedTuple):
    """Arithmetic leaves a letter a few digits, and some of those fail."""

    letter: str
    digits: tuple[int, ...]
    granted: list[str] | None  # the other letters, if it rests on what is left to them
    most: int | None  # that the column can total, if that is what limits the letter
    barred: Barred
    cases: dict[int, Obstacle]  # for each digit that fails only in this column


def barred(knowledge: Knowledge, letter: str, digits: Iterable[int]) -> Barred:
    digits, known = tuple(digits), knowledge.digits
    faults = [f for digit in digits if (f := broken_rule(knowledge.puzzle, known, letter, digit))]
    return Barred(letter, digits, faults if len(faults) == len(digits) else [])


def for_letter(knowledge: Knowledge, fact: Fact, letter: str, found: Ways) -> Even | Allowed | None:
    """Why a letter can only be what it is in the ways that were found, if that is quick to say."""
    before, after = knowledge.options[letter], found.options[letter]
    allowed = _by_arithmetic(knowledge, fact, fact.letters, letter)
    is_even = allowed == tuple(range(0, knowledge.puzzle.base, 2)) and len(allowed) > 3
    if is_even and set(after) == set(allowed) & set(before):
        return Even(letter)
    granted, most = None, _most(knowledge, fact, letter, allowed)
    if not 0 < len(allowed) <= 3:
        allowed = _by_arithmetic(knowledge, fact, [letter], letter)
        granted = [other for other in fact.letters if other != letter]
        if not 0 < len(allowed) <= 3 or (found.few and not knowledge.with_few_left(granted)):
            return None
    tempting = [digit for digit in allowed if digit in before and digit not in after]
    if tempting and found.few and len(fact.letters) > 2 and len(fact.places) == 1:
        return None
    gone = barred(knowledge, letter, (digit for digit in allowed if digit not in before))
    cases = {digit: obstacle(knowledge, fact, {letter: (digit,)}) for digit in tempting}
    return Allowed(letter, allowed, granted, most, gone, cases)


def _by_arithmetic(
    knowledge: Knowledge, fact: Fact, freed: Iterable[str], letter: str
) -> tuple[int, ...]:
    """What a letter could be if any digit were free for the `freed` letters."""
    loose = ways(fact, with_any_digit(knowledge, freed), distinct=False)
    return loose.options[letter] if loose else ()


def _most(knowledge: Knowledge, fact: Fact, letter: str, allowed: tuple[int, ...]) -> int | None:
    is_result = len(fact.places) == 1 and fact.weights[letter] == -1 and len(fact.letters) > 1
    carried = knowledge.known.get(fact.places[0] + 1)
    if is_result and carried and allowed[:1] == (0,):
        return carried * knowledge.puzzle.base + allowed[-1]
    return None


def obstacle(knowledge: Knowledge, fact: Fact, supposed: Options) -> Obstacle:
    """What would have to be, if a fact were true that cannot be."""
    options = {**with_any_digit(knowledge, fact.letters), **supposed}
    if loose := ways(fact, options, distinct=False):
        if not loose.number:
            return _mismatch(knowledge, fact, options)
        if loose.twins and not knowledge.puzzle.shared_digits:
            return SameDigit(loose.twins)
        for letter in sorted(fact.letters, key=lambda x: len(loose.options[x]) > 3):
            needed = loose.options[letter]
            if len(needed) <= 5 and set(needed).isdisjoint(knowledge.options[letter]):
                return barred(knowledge, letter, needed)
    return NoFit([letter for letter in fact.letters if letter not in supposed])


def _mismatch(knowledge: Knowledge, fact: Fact, options: Options) -> Obstacle:
    """Why a fact fails whatever digits its letters have."""
    if free := [letter for letter in fact.letters if len(options[letter]) > 1]:
        return _out_of_reach(knowledge, fact, options) or _unmakeable(
            knowledge, fact, options, free
        )
    return _wrong_total(knowledge, fact, options)


def _wrong_total(knowledge: Knowledge, fact: Fact, options: Options) -> WrongTotal:
    if len(fact.places) == 2:
        return WrongTotal([], [])
    column = knowledge.columns[fact.places[0]]
    addends, tens = list(column.addends), []
    if knowledge.cancels(column):
        addends.remove(column.result)
        tens = [carry * knowledge.puzzle.base for carry in options[column.place + 1]]
    total = sum(options[s][0] if isinstance(s, str) else s for s in addends)
    return WrongTotal([total + carry for carry in options[column.place]], tens)


def _out_of_reach(knowledge: Knowledge, fact: Fact, options: Options) -> OutOfReach | None:
    place, base = fact.places[0], knowledge.puzzle.base
    column = knowledge.columns[place]
    if fact.places[1:] or not column.addends:
        return None
    if knowledge.cancels(column) or knowledge.is_taken_away(fact):
        return None
    *addends, result = (
        options[s] if isinstance(s, str) else (s,) for s in (*column.addends, column.result)
    )
    least, most = (base * options[place + 1][end] + result[end] for end in (0, -1))
    is_short = sum(each[-1] for each in addends) + options[place][-1] < least
    end = -1 if is_short else 0
    total = sum(each[end] for each in addends) + (carry := options[place][end])
    if not (column.result in fact.letters if is_short else total > most):
        return None
    terms = [s if each[1:] else each[0] for s, each in zip(column.addends, addends, strict=True)]
    return OutOfReach([*terms, carry] if carry else terms, total, least, most)


def _unmakeable(knowledge: Knowledge, fact: Fact, options: Options, free: list[str]) -> Unmakeable:
    rest = [[w * value for value in options[v]] for v, w in fact.weights.items() if v not in free]
    totals = {-fact.constant - sum(values) for values in product(*rest)}
    weights = {letter: fact.weights[letter] for letter in free}
    if max(weights.values()) < 0 or (min(weights.values()) < 0 and max(totals) < 0):
        weights, totals = {v: -w for v, w in weights.items()}, {-total for total in totals}
    if min(weights.values()) >= 0:
        totals = {total for total in totals if total >= 0}
    most = (knowledge.puzzle.base - 1) * sum(w for w in weights.values() if w > 0)
    is_short = all(total > most for total in totals)
    is_odd = all(w % 2 == 0 for w in weights.values()) and all(total % 2 for total in totals)
    return Unmakeable(weights, sorted(totals), most if is_short else None, is_odd)
