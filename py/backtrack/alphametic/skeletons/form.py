"""The rows of a long multiplication or division, and what each of them claims."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import NamedTuple

from backtrack.alphametic.syntax.grammar import Digits, Equation, Word, spelled

ZERO: Word = (0,)


class Step(NamedTuple):
    """What is written for one digit of the multiplier or the quotient."""

    place: int  # of that digit: 0 for the units
    product: Word
    padding: Word = ()  # zeros that stand after the product, where a shift would
    rest: Word = ()  # of a division: the row below, which an exact one may leave out at its end


class Sort(Enum):
    NO_ROW = "a digit that has no row is 0"
    PADDING = "a place that is only filled up is 0"
    PRODUCT = "a row is the factor times one digit"
    WHOLE = "the factor times all the digits, plus any remainder"
    DOWN = "a digit is brought down"
    DIFFERENCE = "a row is taken from the one above"
    ADDED = "the rows of a multiplication add up to its total"
    SMALLER = "the remainder is less than the divisor"


class Claim(NamedTuple):
    """One piece of the working: its operands give its result."""

    sort: Sort
    operands: tuple[Word, ...]
    result: Word
    rows: tuple[int, ...]  # where to look, as indices of `Skeleton.lines`

    @property
    def words(self) -> tuple[Word, ...]:
        return *self.operands, self.result

    @property
    def is_product(self) -> bool:
        return self.sort in (Sort.PRODUCT, Sort.WHOLE)

    def value(self, operands: Sequence[int]) -> int:
        """What its operands give, if they are these numbers."""
        if self.sort is Sort.DIFFERENCE:
            return operands[0] - operands[1]
        if self.is_product:
            return operands[0] * operands[1] + sum(operands[2:])
        return sum(operands)

    @property
    def equation(self) -> Equation:
        if not self.operands:
            return self.result, "=", ZERO
        left: list[Word | str] = [self.operands[0]]
        signs = {Sort.DIFFERENCE: "-", Sort.ADDED: "+" * len(self.operands)}.get(self.sort, "*+")
        for sign, operand in zip(signs, self.operands[1:], strict=False):
            left += sign, operand
        return *left, "<" if self.sort is Sort.SMALLER else "=", self.result


class Line(NamedTuple):
    """A row as it is printed."""

    word: Word
    shift: int = 0  # the empty places to its right
    rule: int = 0  # how many places the rule below it spans


@dataclass(frozen=True)
class Skeleton:
    """Both forms say that `factor` * `by` + `remainder` = `total`.

    In a division these are the divisor, the quotient, the last row and the dividend.
    """

    is_division: bool
    factor: Word
    by: Word
    total: Word
    steps: tuple[Step, ...]  # from the top of the page

    @property
    def name(self) -> str:
        return "long division" if self.is_division else "long multiplication"

    @property
    def remainder(self) -> Word:
        return self.steps[-1].rest or ZERO

    @property
    def head(self) -> tuple[Word, Word, Word]:
        """As it is said: this times that is the other, or this over that is the other."""
        if self.is_division:
            return self.total, self.factor, self.by
        return self.factor, self.by, self.total

    def headline(self, digits: Digits) -> str:
        """Without the working, as in `K2R / GT = HR r 2`."""
        first, second, third = (spelled(word, digits) for word in self.head)
        remainder = f" r {spelled(self.remainder, digits)}" if self.remainder != ZERO else ""
        return f"{first} {'/' if self.is_division else '*'} {second} = {third}{remainder}"

    @cached_property
    def words(self) -> tuple[Word, ...]:
        rows = (word for step in self.steps for word in (step.product + step.padding, step.rest))
        return *self.head, *filter(None, rows)

    @cached_property
    def numbers(self) -> tuple[Word, ...]:
        """The words that may not start with 0.

        A zero's row may be `DDD`, and a row taken from its like may leave a written 0.
        """
        numbers = [*self.head]
        for step, above in zip(self.steps, self.minuends, strict=True):
            digit = self.digit(step.place)
            if digit != ZERO and set(step.product) != set(digit):
                numbers.append(step.product + step.padding)
            if step.rest and above != step.product:
                numbers.append(step.rest)
        return tuple(numbers)

    @cached_property
    def minuends(self) -> tuple[Word, ...]:
        """For each step of a division, the row that its product is taken from."""
        first = self.total[: len(self.total) - self.steps[0].place]
        return first, *(step.rest for step in self.steps[:-1])

    def digit(self, place: int) -> Word:
        return (self.by[-1 - place],)

    @cached_property
    def claims(self) -> tuple[Claim, ...]:
        """In an order in which `factor`, `by` and `remainder` give all the rest."""
        last = len(self.lines) - 1
        by_row, total_row = (0, 1) if self.is_division else (1, last)
        skipped = sorted(set(range(len(self.by))) - {step.place for step in self.steps})
        claims = [Claim(Sort.NO_ROW, (), self.digit(place), (by_row,)) for place in skipped]
        for number, step in enumerate(self.steps):
            rows = (2 + number * (1 + self.is_division),)
            claims += [Claim(Sort.PADDING, (), (symbol,), rows) for symbol in step.padding]
            operands = self.factor, self.digit(step.place)
            claims.append(Claim(Sort.PRODUCT, operands, step.product, rows))
        remainder = [self.remainder] if self.remainder != ZERO else []
        if self.is_division:
            claims.append(Claim(Sort.SMALLER, (self.remainder,), self.factor, (last,)))
        operands = self.factor, self.by
        claims.append(Claim(Sort.WHOLE, (*operands, *remainder), self.total, (total_row,)))
        if self.is_division:
            claims += self._subtractions()
        return tuple(claim for claim in claims if not _goes_without_saying(claim))

    def _subtractions(self) -> Iterator[Claim]:
        steps = zip(self.steps, self.minuends, self._rest_shifts, strict=True)
        for number, (step, above, shift) in enumerate(steps):
            rows = tuple(range(1 + 2 * number, 3 + 2 * number + bool(step.rest)))
            down = self.total[len(self.total) - step.place : len(self.total) - shift]
            rest = ZERO * (len(down) + 1 - len(step.rest)) + step.rest
            cut = len(rest) - len(down)
            yield Claim(Sort.DIFFERENCE, (above, step.product), rest[:cut], rows)
            for source, copy in zip(down, rest[cut:], strict=True):
                yield Claim(Sort.DOWN, ((source,),), (copy,), (1, *rows[2:]))

    @property
    def _rest_shifts(self) -> list[int]:
        return [*(step.place for step in self.steps[1:]), 0]

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        """From the top. A divisor is not among them: it stands beside the second."""
        if self.is_division:
            lines = [Line(self.by, 0, len(self.total)), Line(self.total)]
            for step, above, shift in zip(
                self.steps, self.minuends, self._rest_shifts, strict=True
            ):
                lines.append(Line(step.product, step.place, max(len(above), len(step.product))))
                if step.rest:
                    lines.append(Line(step.rest, shift))
            return tuple(lines)
        *rows, last = [Line(s.product + s.padding, s.place - len(s.padding)) for s in self.steps]
        widest = max(len(self.total), *(len(row.word) + row.shift for row in (*rows, last)))
        operands = Line(self.factor), Line(self.by, 0, max(len(self.factor), len(self.by)))
        return *operands, *rows, last._replace(rule=widest), Line(self.total)

    def rule_shift(self, line: Line) -> int:
        return line.shift if self.is_division else 0

    @property
    def width(self) -> int:
        """In places, less the divisor or the times sign."""
        return max(len(line.word) + line.shift for line in self.lines)


def _goes_without_saying(claim: Claim) -> bool:
    """That 0 is 0, or that a letter is itself."""
    return claim.sort is not Sort.SMALLER and (claim.operands or (ZERO,)) == (claim.result,)
