"""A relation multiplied out, so that each side only adds, multiplies and raises whole words.

In that form it has no fractions, the last digits of each side follow from the last digits of
the words, and each side grows when a word grows. It is worked out for many assignments at once.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from math import log2
from operator import add, le, mul
from typing import NamedTuple

from backtrack.alphametic.arithmetic.exact import number
from backtrack.alphametic.arithmetic.trends import falling_words
from backtrack.alphametic.arithmetic.work import Work, fold, product_cost
from backtrack.alphametic.syntax.grammar import NEGATE, Condition, Either, Word, unknowns_in

MOST_BITS = 1 << 14  # of a power; a relation with a larger one is not multiplied out

Values = Sequence[int]  # of one word or term, for each assignment

# Terms are numbered: these two, then the words, then the results of the steps.
ZERO, ONE = 0, 1
Difference = tuple[int, int]  # one term minus another
Quotient = tuple[Difference, Difference]
Step = tuple[Callable[[int, int], int], int, int, float]  # an operation, its terms and its cost


class Polynomials(NamedTuple):
    words: list[Word]
    steps: list[Step]
    sides: Difference  # they compare as the relation's own sides do
    denominator: Difference  # by which they were multiplied
    falling: set[Word] | None  # from `falling_words`, if there is a quotient
    divisors: list[Difference]  # none of which may be zero
    exponents: list[str]  # until these unknowns have digits, nothing can be said
    cost: int  # of one assignment, in small operations

    def terms(self, values: Mapping[Word, Values]) -> Work[list[Values]]:
        count = len(values[self.words[0]])
        terms: list[Values] = [[0] * count, [1] * count, *map(values.__getitem__, self.words)]
        for operation, a, b, cost in self.steps:
            yield cost * count
            terms.append(list(map(operation, terms[a], terms[b])))
        return terms

    def left_and_right(self, values: Mapping[Word, Values]) -> Work[tuple[Values, Values]]:
        terms = yield from self.terms(values)
        return terms[self.sides[0]], terms[self.sides[1]]

    def leeway(
        self, lows: Mapping[Word, Values], highs: Mapping[Word, Values]
    ) -> Work[tuple[Iterator[bool], Iterator[bool]]]:
        """Whether the left side may be at most the right, and whether at least, within bounds."""
        if self.falling is None:
            least_left, least_right = yield from self.left_and_right(lows)
            most_left, most_right = yield from self.left_and_right(highs)
        else:  # tighter, since a denominator has the same value on both sides
            down = {w: (highs if w in self.falling else lows)[w] for w in self.words}
            up = {w: (lows if w in self.falling else highs)[w] for w in self.words}
            least_left, most_right = yield from self.left_and_right(down)
            most_left, least_right = yield from self.left_and_right(up)
        return map(le, least_left, most_right), map(le, least_right, most_left)


class _Unwieldy(Exception):
    """It has a root, a remainder or a factorial, or a power that is negative or too large."""


def multiplied_out(relation: Condition, base: int) -> Work[Polynomials | None]:
    if isinstance(relation, Either) or not relation.right:
        return None
    builder = _Builder(relation.words, base)
    operations: dict[str, Callable[..., Quotient]] = {
        "+": builder.add,
        "-": lambda x, y: builder.add(x, _negated(y)),
        "*": builder.multiply,
        "/": builder.divide,
        "^": builder.power,
        NEGATE: _negated,
        **dict.fromkeys("%√!", _refuse),
    }
    expression = (*relation.left, *relation.right, "-")
    try:
        gap, under = yield from fold(expression, builder.word, operations, lambda *_: 10)
        if relation.sign not in ("=", "!=") and under[1] != ZERO:
            gap = builder.product(gap, under)  # which has the sign of the quotient
    except _Unwieldy:
        return None
    cost = sum(1 + int(bits / 100) ** 2 // 50 + int(bits / 100) for bits in builder.bits)
    exponents = builder.unknowns_of(builder.exponents)
    falling = (yield from falling_words(relation)) if builder.divisors else None
    return Polynomials(
        builder.words, builder.steps, gap, under, falling, builder.divisors, exponents, cost
    )


def _refuse(*_: Quotient) -> Quotient:
    raise _Unwieldy


def _negated(x: Quotient) -> Quotient:
    (plus, minus), under = x
    return (minus, plus), under


class _Builder:
    def __init__(self, words: list[Word], base: int) -> None:
        self.words, self.base = words, base
        self.numbers = {word: term for term, word in enumerate(words, 2)}
        self.steps: list[Step] = []
        self.bits = [0.0, 0.0, *(len(word) * log2(base) for word in words)]  # at most, by term
        self.divisors: list[Difference] = []
        self.exponents: set[int] = set()

    def word(self, word: Word) -> Quotient:
        return (self.numbers[word], ZERO), (ONE, ZERO)

    def add(self, x: Quotient, y: Quotient) -> Quotient:
        (a, b), (c, d) = self.product(x[0], y[1]), self.product(y[0], x[1])
        return (self.plus(a, c), self.plus(b, d)), self.product(x[1], y[1])

    def multiply(self, x: Quotient, y: Quotient) -> Quotient:
        return self.product(x[0], y[0]), self.product(x[1], y[1])

    def divide(self, x: Quotient, y: Quotient) -> Quotient:
        self.divisors.append(y[0])
        return self.multiply(x, (y[1], y[0]))

    def power(self, x: Quotient, y: Quotient) -> Quotient:
        (exponent, minus), under = y
        if minus != ZERO or under != (ONE, ZERO) or self.bits[exponent] > log2(MOST_BITS):
            raise _Unwieldy
        self.exponents.add(exponent)
        return self.raised(x[0], exponent), self.raised(x[1], exponent)

    def raised(self, x: Difference, exponent: int) -> Difference:
        if x == (ONE, ZERO):
            return x
        constant = self.constant(exponent)
        if x[1] == ZERO:
            times = 2 ** self.bits[exponent] if constant is None else constant
            return self.step(pow, x[0], exponent, self.bits[x[0]] * times, MOST_BITS), ZERO
        if constant is None or constant > 4:
            raise _Unwieldy
        result = ONE, ZERO
        for _ in range(constant):
            result = self.product(result, x)
        return result

    def constant(self, term: int) -> int | None:
        if not 0 <= term - 2 < len(self.words) or unknowns_in([self.words[term - 2]]):
            return None
        return number(self.words[term - 2], {}, self.base)

    def product(self, x: Difference, y: Difference) -> Difference:
        (a, b), (c, d) = x, y
        plus, times = self.plus, self.times
        return plus(times(a, c), times(b, d)), plus(times(a, d), times(b, c))

    def plus(self, a: int, b: int) -> int:
        if ZERO in (a, b):
            return a or b
        low, high = sorted((self.bits[a], self.bits[b]))
        return self.step(add, a, b, high + log2(1 + 2 ** (low - high)))

    def times(self, a: int, b: int) -> int:
        if a <= ONE or b <= ONE:
            return a * b
        return self.step(mul, a, b, self.bits[a] + self.bits[b])

    def step(
        self,
        operation: Callable[[int, int], int],
        a: int,
        b: int,
        bits: float,
        most_bits: int = 8 * MOST_BITS,
    ) -> int:
        if bits > most_bits:
            raise _Unwieldy
        factors = (self.bits[a], self.bits[b]) if operation is mul else (bits, bits / 2)
        cost = 0.1 + bits / 10_000 + (0 if operation is add else product_cost(*factors))
        self.steps.append((operation, a, b, cost))
        self.bits.append(bits)
        return len(self.bits) - 1

    def unknowns_of(self, terms: set[int]) -> list[str]:
        needed = set(terms)
        for term, (_, a, b, _) in reversed(list(enumerate(self.steps, 2 + len(self.words)))):
            if term in needed:
                needed |= {a, b}
        return unknowns_in(word for word, term in self.numbers.items() if term in needed)
