"""Why a letter cannot have a digit. Each fault's `str` is a clause that says so."""

from typing import NamedTuple

from backtrack.alphametic.arithmetic.exact import TooClose, holds, number
from backtrack.alphametic.arithmetic.work import TooLong, Work, at_once
from backtrack.alphametic.columns import Column, column_name, digit_of
from backtrack.alphametic.model import Alphametic
from backtrack.alphametic.solvers.plans import Test
from backtrack.alphametic.syntax import digit_sets
from backtrack.alphametic.syntax.grammar import (
    Condition,
    Digits,
    Word,
    is_blank,
    spelled,
    unknowns_in,
    written,
)
from backtrack.core.wording import shortened


class Taken(NamedTuple):
    digit: int
    owner: str

    def __str__(self) -> str:
        return f"{self.digit} is taken by {self.owner}"


class LeadingZero(NamedTuple):
    word: Word

    @property
    def has_blank(self) -> bool:
        return any(map(is_blank, unknowns_in([self.word])))

    def __str__(self) -> str:
        return f"{shortened(spelled(self.word))} cannot start with 0"


class OutsideTheSet(NamedTuple):
    digit: int
    digit_set: tuple[int, ...]

    def __str__(self) -> str:
        return f"{self.digit} is not in the set of digits ({digit_sets.in_words(self.digit_set)})"


class WrongColumn(NamedTuple):
    place: int  # 0 for the units
    addends: tuple[int, ...]
    carry: int
    result: int
    base: int

    def __str__(self) -> str:
        total = sum(self.addends) + self.carry
        terms = [*map(str, self.addends)]
        if self.carry:
            terms.append(f"{self.carry} carried")
        making = f"{shortened(' + '.join(terms))} makes" if len(terms) > 1 else "there is only"
        in_base = "" if self.base == 10 else f" in base {self.base}"
        fault = f"which does not end in {self.result}{in_base}"
        if total % self.base == self.result:
            fault = "which leaves a carry with nowhere to go"
        return f"in {column_name(self.place, self.base)} {making} {total}, {fault}"


class WrongEquation(NamedTuple):
    equation: int  # an index into the puzzle's equations
    text: str  # with the digits so far
    places: int | None = None  # how many last digits were compared, unless it was all of them
    too_large: bool = False  # to be judged at all

    def __str__(self) -> str:
        if self.too_large:
            return f"the numbers in {self.text} are too large to compare"
        if self.places:
            ending = "digit" if self.places == 1 else f"{self.places} digits"
            return f"{self.text} goes wrong in its last {ending}"
        return f"{self.text} is not true"


Fault = Taken | LeadingZero | OutsideTheSet | WrongColumn | WrongEquation


def broken_rule(puzzle: Alphametic, digits: Digits, letter: str, digit: int) -> Fault | None:
    """What forbids a digit, before any arithmetic."""
    if puzzle.digit_set and digit not in puzzle.digit_set:
        return OutsideTheSet(digit, puzzle.digit_set)
    if letter in puzzle.distinct:
        for owner, used in (*digits.items(), *puzzle.pins):
            if used == digit and owner != letter and owner in puzzle.distinct:
                return Taken(digit, owner)
    if digit == 0 and letter in puzzle.leading:
        return LeadingZero(puzzle.leading[letter])
    return None


def wrong_column(column: Column, digits: Digits, carry: int, base: int) -> WrongColumn:
    addends = tuple(digit_of(symbol, digits) for symbol in column.addends)
    return WrongColumn(column.place, addends, carry, digit_of(column.result, digits), base)


def false_equation(puzzle: Alphametic, digits: Digits) -> Work[WrongEquation | None]:
    """The first equation that is false, once every unknown has its digit."""
    for relation in puzzle.conditions:
        try:
            if not (yield from holds(relation, digits, puzzle.base)):
                return _fault(puzzle, relation, digits)
        except (TooClose, TooLong):
            return _fault(puzzle, relation, digits)._replace(too_large=True)
    return None


def wrong_equation(puzzle: Alphametic, digits: Digits) -> WrongEquation | None:
    """The same at once, so an equation is also `too_large` if it would take long."""
    return at_once(false_equation(puzzle, digits))


def wrong_ending(puzzle: Alphametic, tests: list[Test], digits: Digits) -> WrongEquation | None:
    """The first equation that is false in the last digits that are known of it."""
    return at_once(_false_ending(puzzle, tests, digits)) if tests else None


def _false_ending(
    puzzle: Alphametic, tests: list[Test], digits: Digits
) -> Work[WrongEquation | None]:
    for (relation, polynomials, words, _), places in tests:
        try:
            if places and polynomials:
                values = {word: [number(word, digits, puzzle.base)] for word in words}
                [left], [right] = yield from polynomials.left_and_right(values)
                if (left - right) % puzzle.base**places:
                    return _fault(puzzle, relation, digits, places)
            elif not (yield from holds(relation, digits, puzzle.base)):
                return _fault(puzzle, relation, digits)
        except (TooClose, TooLong):
            return _fault(puzzle, relation, digits)._replace(too_large=True)
    return None


def _fault(
    puzzle: Alphametic, relation: Condition, digits: Digits, places: int | None = None
) -> WrongEquation:
    text = written(puzzle.equations[relation.equation][:60], lambda w: spelled(w[:80], digits))
    return WrongEquation(relation.equation, shortened(text, 80), places)
