"""The fast method for any puzzle: last digits from the right, and sizes from the left.

Hundreds of partial assignments are extended and tested together, one list for each word, so
that the arithmetic runs in `map` and not in bytecode.
"""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from itertools import compress, repeat
from operator import and_, itemgetter, mod, ne, not_, sub
from typing import NamedTuple

from backtrack.alphametic.arithmetic import intervals, remainders
from backtrack.alphametic.arithmetic.exact import COMPARE, holds, number
from backtrack.alphametic.arithmetic.polynomials import Values
from backtrack.alphametic.arithmetic.work import Work, paced
from backtrack.alphametic.solvers.linear import BYTES, Batches, word_weights
from backtrack.alphametic.solvers.plans import Rule, Test, tests_by_unknown
from backtrack.alphametic.syntax.grammar import Either, Word

WORK = 40_000  # small operations between reports

# A digit that may be shared is kept with this added, so that it does not look used up.
_SHARED = 64
_DIGITS = bytes(value % _SHARED for value in range(256))
_UNWIELDY_COST = 60  # of each word and operator, where a rule is worked out one by one

Verdicts = Work[Iterable[object]]  # for each row


class Batch(NamedTuple):
    rows: Sequence[bytes]  # the digits so far, for each assignment
    values: dict[Word, Values]  # in which the other unknowns count as 0

    def part(self, span: slice) -> "Batch":
        return Batch(self.rows[span], {word: v[span] for word, v in self.values.items()})

    def where(self, passes: Iterable[object]) -> "Batch":
        return self.at(list(compress(range(len(self.rows)), passes)))

    def at(self, places: list[int]) -> "Batch":
        if len(places) < 2:  # for which `itemgetter` gives no tuple
            return self.part(slice(places[0], places[0] + 1) if places else slice(0))
        pick = itemgetter(*places)
        return Batch(pick(self.rows), {word: pick(v) for word, v in self.values.items()})


class Level(NamedTuple):
    unknown: str
    digits: bytes
    shares: bool  # whether its digit stays free for the others
    weights: dict[Word, int]  # of the unknown in each word
    tests: list[Test]
    sized: list[Rule]  # those whose sizes are worth comparing now
    rest: intervals.Extremes  # what the later unknowns can add to each word


def solutions(
    rules: list[Rule],
    order: list[str],
    candidates: Mapping[str, bytes],
    distinct: Container[str],
    base: int,
) -> Batches:
    words = list(dict.fromkeys(word for rule in rules for word in rule.words))
    levels = []
    for level in _levels(rules, words, order, candidates, distinct, base):
        levels.append(level)
        yield []
    width = max(WORK // (base * (len(words) + sum(map(_cost, rules)))), 1)
    stack = [(0, Batch([b""], {word: [number(word, {}, base)] for word in words}))]
    while stack:
        depth, batch = stack.pop()
        if len(batch.rows) > width:
            stack.append((depth, batch.part(slice(width, None))))
            batch = batch.part(slice(width))
        level = levels[depth]
        batch = _extended(batch, level)
        for test in level.tests:
            yield []
            batch = batch.where((yield from paced(_passes(batch, test, order, base), [])))
        for rule in level.sized:
            yield []
            batch = batch.where((yield from paced(_sizes_fit(batch, rule, level.rest), [])))
        if depth + 1 == len(levels):
            yield [row.translate(_DIGITS) for row in batch.rows]
        elif batch.rows:
            stack.append((depth + 1, batch))


def _cost(rule: Rule) -> int:
    cases = rule.relation.cases if isinstance(rule.relation, Either) else [[rule.relation]]
    size = sum(len(relation.left + relation.right) for case in cases for relation in case)
    if rule.polynomials:
        return rule.polynomials.cost
    return size * (1 if remainders.in_whole_numbers(rule.relation) else _UNWIELDY_COST)


def _levels(
    rules: list[Rule],
    words: list[Word],
    order: list[str],
    candidates: Mapping[str, bytes],
    distinct: Container[str],
    base: int,
) -> Iterator[Level]:
    weights: dict[str, dict[Word, int]] = {unknown: {} for unknown in order}
    rest = {}
    for word in words:
        least = most = 0
        for unknown, weight in word_weights(word, base).items():
            if unknown:
                weights[unknown][word] = weight
                least += weight * candidates[unknown][0]
                most += weight * candidates[unknown][-1]
        rest[word] = least, most
    tests = tests_by_unknown(rules, order)
    waiting = set(order)
    for unknown in order:
        waiting.remove(unknown)
        digits, narrowed = candidates[unknown], set()
        for word, weight in weights[unknown].items():
            least, most = rest[word]
            rest[word] = least - weight * digits[0], most - weight * digits[-1]
            if rest[word][1] < weight:  # it is the first unknown of the word that was left
                narrowed.add(word)
        sized = [r for r in rules if not narrowed.isdisjoint(r.words) and _has_sizes(r, waiting)]
        shares = unknown not in distinct
        yield Level(unknown, digits, shares, weights[unknown], tests[unknown], sized, dict(rest))


def _has_sizes(rule: Rule, waiting: set[str]) -> bool:
    if rule.relation.sign not in ("=", "<", "<=", ">", ">=") or waiting.isdisjoint(rule.columns):
        return False
    if rule.polynomials:
        return waiting.isdisjoint(rule.polynomials.exponents)
    # Sizes are compared row by row, which costs more than a few more unknowns do in bulk.
    return not remainders.in_whole_numbers(rule.relation) or len(waiting & rule.columns.keys()) > 3


def _extended(batch: Batch, level: Level) -> Batch:
    """Each assignment with each digit that the next unknown can still have."""
    if level.shares:
        frees, marks = [level.digits] * len(batch.rows), BYTES[_SHARED:]
    else:
        frees, marks = [level.digits.translate(None, row) for row in batch.rows], BYTES
    rows, values = batch.at([parent for parent, free in enumerate(frees) for _ in free])
    digits = b"".join(frees)
    for word, weight in level.weights.items():
        values[word] = [v + weight * d for v, d in zip(values[word], digits, strict=True)]
    return Batch([row + marks[d] for row, d in zip(rows, digits, strict=True)], values)


def _passes(batch: Batch, test: Test, order: list[str], base: int) -> Verdicts:
    relation, polynomials, _, _ = test.rule
    if not polynomials and (whole := remainders.in_whole_numbers(relation)):
        return (yield from remainders.verdicts(whole, batch.values))
    if not polynomials:
        verdicts = []
        for row in batch.rows:
            digits = dict(zip(order, row.translate(_DIGITS), strict=False))
            verdicts.append((yield from holds(relation, digits, base)))
        return verdicts
    terms = yield from polynomials.terms(batch.values)
    left, right = (terms[side] for side in polynomials.sides)
    if test.places:
        return map(not_, map(mod, map(sub, left, right), repeat(base**test.places)))
    verdicts = list(map(COMPARE[relation.sign], left, right))
    for plus, minus in polynomials.divisors:
        verdicts = list(map(and_, verdicts, map(ne, terms[plus], terms[minus])))
    return verdicts


def _sizes_fit(batch: Batch, rule: Rule, rest: intervals.Extremes) -> Verdicts:
    lows = {word: _raised(batch.values[word], rest[word][0]) for word in rule.words}
    highs = {word: _raised(batch.values[word], rest[word][1]) for word in rule.words}
    if not rule.polynomials:
        verdicts = []
        for row in range(len(batch.rows)):
            words = {word: (lows[word][row], highs[word][row]) for word in rule.words}
            verdicts.append(not (yield from intervals.larger_side(rule.relation, words)))
        return verdicts
    may_be_less, may_be_more = yield from rule.polynomials.leeway(lows, highs)
    if rule.relation.sign == "=":
        return map(and_, may_be_less, may_be_more)
    return may_be_less if rule.relation.sign in ("<", "<=") else may_be_more


def _raised(values: Values, more: int) -> Values:
    return [value + more for value in values] if more else values
