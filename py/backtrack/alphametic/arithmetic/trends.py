"""Which way each word moves a relation, where that does not depend on the other words."""

from collections.abc import Callable
from typing import NamedTuple

from backtrack.alphametic.arithmetic.work import Work, fold
from backtrack.alphametic.syntax.grammar import NEGATE, Relation, Word, unknowns_in


class _Trend(NamedTuple):
    rising: set[Word]  # the value grows with these
    falling: set[Word]
    has_minus: bool = False


class _Unsteady(Exception):
    """A factor may be negative, which would turn the trend of the other."""


def falling_words(relation: Relation) -> Work[set[Word] | None]:
    """The words that lower the left side against the right as they grow, if all others raise it.

    The relation must be one that can be multiplied out. Its exponents count as fixed.
    """
    expression = (*relation.left, *relation.right, "-")
    try:
        rising, falling, _ = yield from fold(expression, _of_word, _OPERATIONS, _cost)
    except _Unsteady:
        return None
    return falling if rising.isdisjoint(falling) else None


def _of_word(word: Word) -> _Trend:
    return _Trend({word} if unknowns_in([word]) else set(), set())


def _cost(sign: str, x: _Trend, y: _Trend) -> float:
    return 1 + (len(x.rising) + len(x.falling) + len(y.rising) + len(y.falling)) / 20


def _add(x: _Trend, y: _Trend) -> _Trend:
    return _Trend(x.rising | y.rising, x.falling | y.falling, x.has_minus or y.has_minus)


def _negate(x: _Trend) -> _Trend:
    return _Trend(x.falling, x.rising, has_minus=True)


def _invert(x: _Trend) -> _Trend:
    return _Trend(x.falling, x.rising, x.has_minus)


def _without_minus(x: _Trend) -> _Trend:
    if x.has_minus:
        raise _Unsteady
    return x


_OPERATIONS: dict[str, Callable[..., _Trend]] = {
    "+": _add,
    "-": lambda x, y: _add(x, _negate(y)),
    "*": lambda x, y: _without_minus(_add(x, y)),
    "/": lambda x, y: _without_minus(_add(x, _invert(y))),
    "^": lambda x, _: _without_minus(x),
    NEGATE: _negate,
}
