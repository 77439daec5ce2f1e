"""A relation with remainders, worked out for many assignments at once.

Its sides need not grow with its words, as a polynomial's do, but they stay whole numbers.
"""

from collections.abc import Callable, Mapping
from functools import partial
from operator import add, and_, mul, sub

from backtrack.alphametic.arithmetic.exact import COMPARE
from backtrack.alphametic.arithmetic.polynomials import Values
from backtrack.alphametic.arithmetic.work import Work, fold
from backtrack.alphametic.syntax.grammar import NEGATE, Condition, Either, Relation, Word

MOST_SYMBOLS = 100  # so that no number is large enough to be slow


def in_whole_numbers(condition: Condition) -> Relation | None:
    """The condition, if it is a short one that only adds, multiplies and takes remainders."""
    if isinstance(condition, Either) or not condition.right:
        return None
    items = condition.left + condition.right
    is_whole = all(isinstance(item, tuple) or item in (*"+-*%", NEGATE) for item in items)
    return condition if is_whole and sum(map(len, items)) <= MOST_SYMBOLS else None


def verdicts(relation: Relation, values: Mapping[Word, Values]) -> Work[list[bool]]:
    divisors: list[Values] = []

    def remainder(x: Values, y: Values) -> Values:
        divisors.append(y)
        return [b and a % b for a, b in zip(x, y, strict=True)]

    operations: dict[str, Callable[..., Values]] = {
        "+": partial(_pairwise, add),
        "-": partial(_pairwise, sub),
        "*": partial(_pairwise, mul),
        "%": remainder,
        NEGATE: lambda x: [-a for a in x],
    }
    left = yield from fold(relation.left, values.__getitem__, operations, _cost)
    right = yield from fold(relation.right, values.__getitem__, operations, _cost)
    holding = list(map(COMPARE[relation.sign], left, right))
    for divisor in divisors:
        holding = list(map(and_, holding, map(bool, divisor)))
    return holding


def _pairwise(operation: Callable[[int, int], int], x: Values, y: Values) -> Values:
    return list(map(operation, x, y))


def _cost(sign: str, x: Values, y: Values) -> float:
    return len(x) / 5
