"""Exact arithmetic, in which a runaway power is known by its size and never computed."""

import operator
from collections.abc import Callable
from fractions import Fraction
from math import factorial, gcd, inf, isqrt, lgamma, log, log2
from typing import NamedTuple

from backtrack.alphametic.arithmetic import primes
from backtrack.alphametic.arithmetic.work import Work, fold, product_cost
from backtrack.alphametic.syntax.grammar import NEGATE, Condition, Digits, Either, Expression, Word

POWER_BITS = 1 << 15  # a power beyond this is not computed
PRODUCT_BITS = 1 << 18  # more than the words of any puzzle can hold
MOST_FACTORIAL = 3_000  # a larger one is not computed either
MODULAR_BITS = 1 << 10  # of the exponent and the divisor, for the remainder of a runaway power

Rational = int | Fraction

COMPARE: dict[str, Callable[[Rational, Rational], bool]] = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}

_SLACK = 1e-12  # far more than the rounding of a logarithm
_MOST_LOG = 1e300
_HALF = Fraction(1, 2)


class Undefined(ArithmeticError):
    """A division by zero, a root that is not exact, or the like."""


class TooClose(ArithmeticError):
    """Numbers that are too large to compute leave the question open by their sizes."""


class Size(NamedTuple):
    """A number that is known only to lie between `sign * 2**low` and `sign * 2**high`."""

    sign: int
    low: float
    high: float
    power: tuple[int, int] | None = None  # (a, n) if its magnitude is just a ** n
    whole: bool = False  # whether it is known to be an integer


Number = Rational | Size


def holds(condition: Condition, digits: Digits, base: int) -> Work[bool]:
    """Whether a condition is true, once all its unknowns have digits."""
    if isinstance(condition, Either):
        return (yield from _any_holds(condition, digits, base))
    try:
        left = yield from value_of(condition.left, digits, base)
        if not condition.right:
            return (yield from _has_property(left, condition.sign))
        right = yield from value_of(condition.right, digits, base)
    except Undefined:
        return False
    if not isinstance(left, int) or not isinstance(right, int):
        yield _cost("-", left, right)
    if not isinstance(left, Size) and not isinstance(right, Size):
        return COMPARE[condition.sign](left, right)
    return COMPARE[condition.sign](_sign(_add(left, _negate(right))), 0)


def _any_holds(either: Either, digits: Digits, base: int) -> Work[bool]:
    """A case that cannot be judged does not matter if another is true."""
    is_open = False
    for case in either.cases:
        try:
            for relation in case:
                if not (yield from holds(relation, digits, base)):
                    break
            else:
                return True
        except TooClose:
            is_open = True
    if is_open:
        raise TooClose
    return False


def _has_property(x: Number, name: str) -> Work[bool]:
    if _sign(x) < 0 or (isinstance(x, Fraction) and x.denominator > 1):
        return False
    if not (power := x.power if isinstance(x, Size) else (x.numerator, 1)):
        raise TooClose
    root, exponent = power
    bits = _bits(root)
    if name == "square":
        yield 2 + 4 * product_cost(bits, bits)
        return exponent % 2 == 0 or isqrt(root) ** 2 == root
    yield primes.cost(bits)
    if (answer := exponent == 1 and primes.is_prime(root)) is None:
        raise TooClose
    return answer


def value_of(expression: Expression, digits: Digits, base: int) -> Work[Number]:
    return fold(expression, lambda word: number(word, digits, base), _OPERATIONS, _cost)


def number(word: Word, digits: Digits, base: int) -> int:
    """The value of a word, in which an unknown without a digit counts as 0."""
    if len(word) > 200:  # by halves, since digit by digit is quadratic
        half = len(word) // 2
        shift: int = base ** (len(word) - half)
        return number(word[:half], digits, base) * shift + number(word[half:], digits, base)
    value = 0
    for symbol in word:
        value = value * base + (digits.get(symbol, 0) if isinstance(symbol, str) else symbol)
    return value


def _cost(sign: str, x: Number, y: Number) -> float:
    a, b = _bits(x), _bits(y)
    if sign == NEGATE or (sign in "+-" and isinstance(x, int) and isinstance(y, int)):
        return 1 + (a + b) / 10_000
    if sign == "*" and isinstance(x, int) and isinstance(y, int):
        return 2 + (a + b) / 10_000 + product_cost(a, b)
    if sign == "!":
        n = min(abs(x.numerator), MOST_FACTORIAL) if not isinstance(x, Size) else 0
        return 2 + n / 10 + n * n / 10_000
    if sign == "√":
        return _cost("^", x, _HALF)
    if sign == "%" and isinstance(x, Size):
        a, b = min(a, MODULAR_BITS), min(b, MODULAR_BITS)
        return 5 + a * (0.1 + 20 * product_cost(b, b)) + 8 * product_cost(_bits(x), b)
    if sign == "^" and not isinstance(y, Size):
        power = min(a * abs(y.numerator), POWER_BITS)
        root = a if y.denominator > 1 else 0
        return 4 + product_cost(power, power) / 2 + product_cost(a, b + 2 * root) + root / 50
    if sign in "+-" and (isinstance(x, Size) or isinstance(y, Size)):
        a = b = a + b  # their roots may be compared
    return 5 + (a + b) / 1_000 + 8 * product_cost(a, b)  # fractions need common divisors


def _sign(x: Number) -> int:
    return x.sign if isinstance(x, Size) else (x > 0) - (x < 0)


def _bits(x: Number) -> int:
    """Of the longest integer that is held."""
    if isinstance(x, int):
        return x.bit_length() or 1
    if isinstance(x, Size):
        return max(x.power).bit_length() if x.power else 1
    return max(x.numerator.bit_length(), x.denominator.bit_length())


def _size(x: Number) -> Size:
    if isinstance(x, Size):
        return x
    top, bottom = log2(abs(x.numerator)), log2(x.denominator)
    slack = (top + bottom) * _SLACK
    whole = x.denominator == 1
    power = (abs(x.numerator), 1) if whole else None
    return Size(_sign(x), top - bottom - slack, top - bottom + slack, power, whole)


def _between(sign: int, low: float, high: float, whole: bool) -> Size:
    low, high = min(low, _MOST_LOG), max(high, -_MOST_LOG)
    low, high = low - (abs(low) + 1) * _SLACK, high + (abs(high) + 1) * _SLACK
    return Size(sign, low, high, None, whole)


def _negate(x: Number) -> Number:
    return x._replace(sign=-x.sign) if isinstance(x, Size) else -x


def _add(x: Number, y: Number) -> Number:
    if not isinstance(x, Size) and not isinstance(y, Size):
        total = x + y
        return total if _bits(total) <= PRODUCT_BITS else _size(total)
    if x == 0 or y == 0:
        return y if x == 0 else x
    small, large = sorted((_size(x), _size(y)), key=lambda size: size.low)
    whole = small.whole and large.whole
    if small.sign == large.sign:
        high, lower = max(small.high, large.high), min(small.high, large.high)
        more = 0 if high == inf else log2(1 + 2 ** (lower - high))
        return _between(large.sign, large.low, high + more, whole)
    if (left := 1 - 2 ** min(small.high - large.low, 0)) > 0:
        return _between(large.sign, large.low + log2(left / 2), large.high, whole)
    if small.power and large.power and _same_power(*small.power, *large.power):
        return 0
    raise TooClose


def _same_power(a: int, m: int, b: int, n: int) -> bool:
    """Whether a ** m == b ** n: then a and b are powers of one number."""
    m, n = m // gcd(m, n), n // gcd(m, n)
    root = _root(a, n)
    return root is not None and root == _root(b, m)


def _multiply(x: Number, y: Number) -> Number:
    if x == 0 or y == 0:
        return 0
    if not isinstance(x, Size) and not isinstance(y, Size) and _bits(x) + _bits(y) <= PRODUCT_BITS:
        return x * y
    if x == 1 or y == 1:
        return y if x == 1 else x
    a, b = _size(x), _size(y)
    return _between(a.sign * b.sign, a.low + b.low, a.high + b.high, a.whole and b.whole)


def _inverse(x: Number) -> Number:
    if isinstance(x, Size):
        return Size(x.sign, -x.high, -x.low)
    if x == 0:
        raise Undefined
    return Fraction(1, x) if isinstance(x, int) else x**-1  # which seeks no common divisor


def _whole(x: Number) -> int:
    if isinstance(x, Size):
        raise TooClose
    if x.denominator > 1:
        raise Undefined
    return x.numerator


def _remainder(x: Number, y: Number) -> int:
    """With the sign of the divisor, as in Python."""
    if not (divisor := _whole(y)):
        raise Undefined
    if isinstance(x, Size) and x.power and max(_bits(x.power[1]), _bits(divisor)) <= MODULAR_BITS:
        return x.sign * pow(*x.power, divisor) % divisor
    return _whole(x) % divisor


def _factorial(x: Number) -> Number:
    if _sign(x) < 0:
        raise Undefined
    if isinstance(x, Size) and not x.whole:
        raise TooClose
    if isinstance(x, Size) or _whole(x) > 1 << 900:  # and n! is at least 2 ** (n - 1)
        return _between(1, 2 ** min(_size(x).low, 990) - 1, inf, True)
    if (n := _whole(x)) <= MOST_FACTORIAL:
        return factorial(n)
    bits = lgamma(n + 1) / log(2)
    return _between(1, bits, bits, True)


def _power(x: Number, exponent: Number) -> Number:
    if exponent == 0 or x == 1:
        return 1
    if _sign(exponent) < 0:
        x, exponent = _inverse(x), _negate(exponent)
    if x == 0:
        return 0
    if isinstance(exponent, Size):
        if _sign(x) < 0 or not exponent.whole:
            raise TooClose
        return _runaway(_size(x), _size(exponent), 1)
    if exponent.denominator > 1:
        x = _rational_root(x, exponent.denominator)
    n = exponent.numerator
    sign = _sign(x) if n % 2 else 1
    if x in (1, -1):
        return sign
    if not isinstance(x, Size) and (n == 1 or _bits(x) * n <= POWER_BITS):
        return x**n
    size = _size(x)
    power = None
    if size.power and _bits(size.power[1]) + _bits(n) <= PRODUCT_BITS:
        power = size.power[0], size.power[1] * n
    return _runaway(size, _size(n), sign)._replace(power=power)


def _runaway(x: Size, exponent: Size, sign: int) -> Size:
    fewest = 2 ** min(exponent.low, 990)
    most = inf if exponent.high > 990 else 2**exponent.high
    low = x.low * (fewest if x.low >= 0 else most)
    high = x.high * (most if x.high > 0 else fewest)
    return _between(sign, low, high, x.whole)


def _rational_root(x: Number, degree: int) -> Rational:
    if isinstance(x, Size):
        raise TooClose
    top, bottom = _root(abs(x.numerator), degree), _root(x.denominator, degree)
    if top is None or bottom is None or (x < 0 and degree % 2 == 0):
        raise Undefined
    return Fraction(_sign(x) * top, bottom)


def _root(value: int, degree: int) -> int | None:
    """The whole root of a positive number, if it has one."""
    if value == 1 or degree == 1:
        return value
    if degree >= value.bit_length():
        return None
    root = isqrt(value) if degree == 2 else _near_root(value, degree)
    return root if root**degree == value else None


def _near_root(value: int, degree: int) -> int:
    """Exact if the root is whole. A step of Newton's method doubles the bits that are right."""
    bits = value.bit_length() // degree
    if bits < 40:
        return round(2 ** (log2(value) / degree))
    shift = (bits - degree.bit_length()) // 2 - 4
    root = _near_root(value >> shift * degree, degree) << shift
    step: int = value // root ** (degree - 1)
    return ((degree - 1) * root + step) // degree


_OPERATIONS: dict[str, Callable[..., Number]] = {
    "+": _add,
    "-": lambda x, y: _add(x, _negate(y)),
    "*": _multiply,
    "/": lambda x, y: _multiply(x, _inverse(y)),
    "%": _remainder,
    "^": _power,
    "√": lambda x: _power(x, _HALF),
    "!": _factorial,
    NEGATE: _negate,
}
