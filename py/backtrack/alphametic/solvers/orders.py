"""In what order to take the unknowns of any puzzle: first those that lead soonest to a test.

An equation can be tested from the right, by its last digits, or from the left, by its size.
What is estimated here only sets the order, so a poor guess costs time and never a solution.
"""

from collections.abc import Container, Iterable
from math import gcd
from typing import NamedTuple

from backtrack.alphametic.arithmetic.work import Work, paced
from backtrack.alphametic.solvers.linear import word_weights
from backtrack.alphametic.solvers.plans import Rule, rightmost_columns
from backtrack.core.jobs import WORKING, Job

FEW = 4  # unknowns, that any order gets through sooner than a survey is made
MOST_SURVEYED = 20_000  # small operations


class _Survey(NamedTuple):
    rule: Rule
    shares: dict[str, float]  # that the unknowns have in an equation's size, the largest first
    idle_columns: int = 0  # on the right, in which the sides agree whatever the digits are


def soonest_tested(rules: list[Rule], given: Iterable[str], base: int) -> Job[list[str]]:
    """An order in which the next test always needs as few more unknowns as can be."""
    order = dict.fromkeys(given)
    surveys = []
    for rule in rules:
        order |= dict.fromkeys(rule.polynomials.exponents if rule.polynomials else ())
        surveys.append((yield from paced(_surveyed(rule, base), WORKING)))
        yield WORKING
    while groups := [(group, s) for s in surveys if (group := _next_group(s, order, base))]:
        surveys = [survey for _, survey in groups]
        group, _ = min(groups, key=lambda pair: len(pair[0]) + (pair[1].rule.relation.sign != "="))
        order |= dict.fromkeys(group)
        yield WORKING
    return list(order)


def _next_group(survey: _Survey, placed: Container[str], base: int) -> list[str]:
    """The unknowns that stand between a rule and its next test."""
    rule = survey.rule
    if not rule.polynomials or rule.relation.sign != "=":  # only sizes tell, so from the left
        columns = rightmost_columns(word[::-1] for word in rule.words)
        return [unknown for unknown in columns if unknown not in placed]
    if not (waiting := [unknown for unknown in rule.columns if unknown not in placed]):
        return []
    column = max(rule.columns[waiting[0]], survey.idle_columns)
    last = [unknown for unknown in waiting if rule.columns[unknown] <= column]
    # That column lets one case in `base` through. Do the heaviest cut more for each unknown?
    heavy = [unknown for unknown in survey.shares if unknown not in placed]
    left = whole = sum(map(survey.shares.__getitem__, heavy))
    for count, unknown in enumerate(heavy[: len(last)], 1):
        left -= survey.shares[unknown]
        if left * base ** (count / len(last)) < whole:
            return heavy[:count]
    return last


def _surveyed(rule: Rule, base: int) -> Work[_Survey]:
    """Work an equation out with every digit at its largest, then with each word one less."""
    relation, polynomials, words, columns = rule
    if not polynomials or relation.sign != "=":
        return _Survey(rule, {})
    if len(columns) <= FEW or polynomials.cost * len(words) > MOST_SURVEYED:
        return _Survey(rule, {})
    weights = {word: word_weights(word, base) for word in words}
    values = {}
    for word in words:
        largest = weights[word].pop("", 0) + (base - 1) * sum(weights[word].values())
        less = largest - bool(weights[word])
        values[word] = [largest] + [less if other == word else largest for other in words]
    terms = yield from polynomials.terms(values)
    (gap, *gaps), (under, *unders) = (
        [a - b for a, b in zip(terms[plus], terms[minus], strict=True)]
        for plus, minus in (polynomials.sides, polynomials.denominator)
    )
    slopes, sizes = dict.fromkeys(columns, 0), dict.fromkeys(columns, 0)
    for word, new_gap, new_under in zip(words, gaps, unders, strict=True):
        move = abs(gap * new_under - new_gap * under)  # in proportion to that of gap / under
        for unknown, weight in weights[word].items():
            slopes[unknown] += weight * (gap - new_gap)
            sizes[unknown] += weight * move
    whole = sum(sizes.values()) or 1
    shares = {u: sizes[u] / whole for u in sorted(sizes, key=sizes.__getitem__, reverse=True)}
    return _Survey(rule, shares, _last_zeros(gcd(gap, *slopes.values()), base))


def _last_zeros(number: int, base: int) -> int:
    zeros = 0
    while number and number % base == 0:
        number, zeros = number // base, zeros + 1
    return zeros
