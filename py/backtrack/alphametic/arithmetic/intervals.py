"""Interval arithmetic: how small and how large each side of a relation can be."""

from collections.abc import Callable, Mapping
from math import factorial, inf

from backtrack.alphametic.arithmetic.exact import number
from backtrack.alphametic.arithmetic.work import Work, fold
from backtrack.alphametic.syntax.grammar import NEGATE, Condition, Either, Word

Span = tuple[float, float]  # always rounded outwards
Extremes = Mapping[Word, tuple[int, int]]  # the least and the most that each word can be

_ANYTHING = (-inf, inf)
_LARGEST = 1e300
_SMALLEST = 1e-300
_SLACK = 1e-12
_MOST_FACTORIAL = 160  # that is less than the largest


def extremes(word: Word, candidates: Mapping[str, bytes], base: int) -> tuple[int, int]:
    unknowns = {symbol for symbol in word if isinstance(symbol, str)}
    least = number(word, {unknown: candidates[unknown][0] for unknown in unknowns}, base)
    return least, number(word, {unknown: candidates[unknown][-1] for unknown in unknowns}, base)


def larger_side(relation: Condition, words: Extremes) -> Work[str | None]:
    """The side, "left" or "right", that is always too large for the relation to hold."""
    if isinstance(relation, Either) or not relation.right:
        return None

    def of_word(word: Word) -> Span:
        least, most = words[word]
        return _around(min(least, _LARGEST), most if most < _LARGEST else inf)

    left = yield from fold(relation.left, of_word, _OPERATIONS, lambda *_: 5)
    right = yield from fold(relation.right, of_word, _OPERATIONS, lambda *_: 5)
    if left[0] > right[1] and relation.sign in ("=", "<", "<="):
        return "left"
    if right[0] > left[1] and relation.sign in ("=", ">", ">="):
        return "right"
    return None


def _around(*values: float) -> Span:
    low, high = min(*values, _LARGEST), max(*values, -_LARGEST)
    return low - abs(low) * _SLACK, high + abs(high) * _SLACK


def _times(a: float, b: float) -> tuple[float, ...]:
    if a == 0 or b == 0:
        return (0,)
    return (a * b,) if abs(a * b) > _SMALLEST else (-_SMALLEST, _SMALLEST)


def _multiply(x: Span, y: Span) -> Span:
    return _around(*(product for a in x for b in y for product in _times(a, b)))


def _divide(x: Span, y: Span) -> Span:
    if y[0] <= _SMALLEST and y[1] >= -_SMALLEST:
        return _ANYTHING
    return _multiply(x, _around(1 / y[0], 1 / y[1]))


def _raised(a: float, b: float) -> tuple[float, ...]:
    try:
        power: float = float(a) ** b
    except OverflowError:
        return _LARGEST, inf
    return (power,) if power > _SMALLEST else (0, _SMALLEST)


def _power(x: Span, y: Span) -> Span:
    if x[0] < 0 or (x[0] == 0 and y[0] < 0):
        return _ANYTHING
    return _around(*(power for a in x for b in y for power in _raised(a, b)))


def _remainder(_: Span, y: Span) -> Span:
    return min(y[0], 0), max(y[1], 0)


def _factorial(x: Span) -> Span:
    """Of the whole numbers in it from 0 up, as no others have one."""
    least, most = (factorial(int(min(max(end, 0), _MOST_FACTORIAL))) for end in x)
    return _around(least, most if x[1] < _MOST_FACTORIAL else inf)


_OPERATIONS: dict[str, Callable[..., Span]] = {
    "+": lambda x, y: _around(x[0] + y[0], x[1] + y[1]),
    "-": lambda x, y: _around(x[0] - y[1], x[1] - y[0]),
    "*": _multiply,
    "/": _divide,
    "%": _remainder,
    "^": _power,
    "√": lambda x: _power((max(x[0], 0), max(x[1], 0)), (0.5, 0.5)),
    "!": _factorial,
    NEGATE: lambda x: (-x[1], -x[0]),
}
