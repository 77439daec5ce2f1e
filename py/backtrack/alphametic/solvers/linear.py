"""The fast method for a linear equation: one weight for each unknown, the heaviest first."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from functools import partial
from math import gcd
from typing import TypeVar

from backtrack.alphametic.arithmetic.work import Work, fold
from backtrack.alphametic.syntax.grammar import NEGATE, Condition, Either, Word

BATCH = 200  # partial assignments that are extended together
FIRST_BATCH = 50  # it starts small, so that the first solutions come soon
MOST_COLUMNS = 40  # from the right, that the order of search looks at
QUIET_LEVELS = 12  # through which a small batch goes without a report
MOST_TALLIES = 400_000  # held at once while counting
BYTES = [bytes([value]) for value in range(128)]
_BITS, _ZEROS = [1 << value for value in range(len(BYTES))], [0] * len(BYTES)

Weights = dict[str, int]  # the key "" holds the constant
Batches = Iterator[list[bytes]]  # of solutions, a digit to a byte; many are empty

# What the rest must total, the digits used as bits, and the digits or else how many ways there are.
_Trail = TypeVar("_Trail", bytes, int)
_Partials = list[tuple[int, int, _Trail]]

# An unknown's weight, its digits, and the bit that each uses up, if any. Then the least and the
# most that the later unknowns can total, and a divisor of whatever they total.
_Level = tuple[int, bytes, list[int], int, int, int]


class _NotLinear(Exception):
    pass


def weights_of(relation: Condition, base: int) -> Work[Weights | None]:
    """The weights with which the unknowns must total zero, if the relation is that simple."""
    if isinstance(relation, Either) or relation.sign != "=":
        return None
    try:
        expression = (*relation.left, *relation.right, "-")
        return (yield from fold(expression, partial(word_weights, base=base), _OPERATIONS, _cost))
    except _NotLinear:
        return None


def sum_weights(addends: Iterable[Word], result: Word, base: int) -> Weights:
    """
    >>> sum_weights([("A", "B"), ("A",)], ("B", 1), 10)
    {'B': -9, 'A': 11, '': -1}
    """
    weights: Weights = {}
    for word in addends:
        _add_word(weights, word, 1, base)
    return _add_word(weights, result, -1, base)


def word_weights(word: Word, base: int) -> Weights:
    """
    >>> word_weights(("A", 7, "A"), 10)
    {'A': 101, '': 70}
    """
    return _add_word({}, word, 1, base)


def _add_word(weights: Weights, word: Word, place: int, base: int) -> Weights:
    for symbol in reversed(word):
        if isinstance(symbol, str):
            weights[symbol] = weights.get(symbol, 0) + place
        else:
            weights[""] = weights.get("", 0) + symbol * place
        place *= base
    return weights


def search_order(weights: Weights, base: int) -> list[str]:
    """The unknowns that matter to the total: the heaviest first, or those of the last column
    that is left when they are fewer than the heaviest.
    """
    sizes = {unknown: abs(weight) for unknown, weight in weights.items() if unknown and weight}
    heavy = sorted(sizes, key=sizes.__getitem__, reverse=True)
    order: list[str] = []
    last: list[str] = []
    columns, modulus = 0, 1
    while len(heavy) > 2:
        if not last and columns < MOST_COLUMNS:
            columns, modulus = columns + 1, modulus * base
            last = [unknown for unknown in heavy if sizes[unknown] % modulus]
        elif 0 < len(last) <= 2 and 3 * sizes[heavy[len(last)]] > sizes[heavy[0]]:
            for unknown in last:
                heavy.remove(unknown)
            order, last = order + last, []
        else:
            order.append(heavy.pop(0))
            last = last[1:] if order[-1] in last else last
    return order + heavy


def solutions(
    weights: Weights, order: list[str], candidates: Mapping[str, bytes], distinct: Container[str]
) -> Batches:
    """Depth first, but a batch at a time, so that the inner loop makes no calls."""
    total = -weights.get("", 0)
    if not order:
        yield [] if total else [b""]
        return
    if total and total % gcd(*map(weights.__getitem__, order)):  # each level relies on this
        return
    levels = _levels(weights, order, candidates, distinct)
    widest = _widest(levels)
    width = min(FIRST_BATCH, widest)
    stack: list[tuple[int, _Partials[bytes]]] = [(0, [(total, 0, b"")])]
    while stack:
        depth, batch = stack.pop()
        while batch and depth < len(levels):
            if len(batch) > width:
                stack.append((depth, batch[width:]))
                batch = batch[:width]
            if len(batch) > FIRST_BATCH or depth > QUIET_LEVELS:
                yield []
            batch = _extended(batch, levels[depth], BYTES)
            depth += 1
        yield [digits for _, _, digits in batch]
        width = min(width + FIRST_BATCH, widest)


def tallies(
    weights: Weights, order: list[str], candidates: Mapping[str, bytes], distinct: Container[str]
) -> Iterator[list[tuple[int, int]]]:
    """Batches of (digits used, as bits; how many solutions use them).

    Assignments that use the same digits and leave the same total are counted as one from there on.
    """
    levels = _levels(weights, order, candidates, distinct)
    width = _widest(levels)
    most = MOST_TALLIES * width // BATCH // len(levels) + 1
    stack: list[tuple[int, _Partials[int]]] = [(0, [(-weights.get("", 0), 0, 1)])]
    while stack:
        depth, waiting = stack.pop()
        merged: dict[tuple[int, int], int] = {}
        while waiting and len(merged) < most:
            for total, used, ways in _extended(waiting[-width:], levels[depth], _ZEROS):
                merged[total, used] = merged.get((total, used), 0) + ways
            del waiting[-width:]
            yield []
        stack += [(depth, waiting)] if waiting else []
        if depth + 1 == len(levels):
            yield [(used, ways) for (_, used), ways in merged.items()]
        elif merged:
            stack.append((depth + 1, [(*key, ways) for key, ways in merged.items()]))


def _widest(levels: list[_Level]) -> int:
    """Huge totals take smaller batches."""
    weight, _, _, least, most, _ = levels[0]
    return BATCH // (1 + (abs(weight) + most - least).bit_length() // 2000) + 1


def _extended(batch: _Partials[_Trail], level: _Level, marks: list[_Trail]) -> _Partials[_Trail]:
    """Each assignment with each digit that leaves a total which the later unknowns may make."""
    weight, allowed, bits, least, most, divisor = level
    longer = []
    if divisor and weight % divisor:  # the remainder of the total points to the digits
        by_remainder: dict[int, list[int]] = {}
        for digit in allowed:
            by_remainder.setdefault(weight * digit % divisor, []).append(digit)
        for total, used, trail in batch:
            for digit in by_remainder.get(total % divisor, ()):
                if not used & bits[digit] and least <= (rest := total - weight * digit) <= most:
                    longer.append((rest, used + bits[digit], trail + marks[digit]))
        return longer
    near, far = (most + 1, least) if weight > 0 else (least - 1, most)
    bottom, top = allowed[0] - 1, allowed[-1]
    is_unbroken = len(allowed) == top - bottom
    for total, used, trail in batch:
        # The digits that can do are those after the first of these, up to the second.
        digit, last = (total - near) // weight, (total - far) // weight
        if digit < bottom:
            digit = bottom
        if last > top:
            last = top
        while digit < last:
            digit += 1
            if not used & bits[digit] and (is_unbroken or digit in allowed):
                longer.append((total - weight * digit, used + bits[digit], trail + marks[digit]))
    return longer


def _levels(
    weights: Weights, order: list[str], candidates: Mapping[str, bytes], distinct: Container[str]
) -> list[_Level]:
    """Bound what the unknowns after each one can total, given that the `distinct` differ."""
    levels = []
    least = most = divisor = 0
    sides: tuple[list[int], list[int]] = [], []  # the sizes of the later letters' weights
    top = max([candidates[unknown][-1] for unknown in order])
    for unknown in reversed(order):
        weight, uses_up = weights[unknown], unknown in distinct
        bits = _BITS if uses_up else _ZEROS
        levels.append((weight, candidates[unknown], bits, least, most, divisor))
        divisor = gcd(divisor, weight)
        # Of each two letters on a side, the lighter is kept one more step from the extreme.
        kept, size = 0, abs(weight)
        if uses_up:
            side = sides[weight > 0]
            for other in side:
                kept += other if other < size else size
            side.append(size)
        if weight > 0:
            least, most = least + kept, most + weight * top - kept
        else:
            least, most = least + weight * top + kept, most - kept
    return levels[::-1]


def _cost(sign: str, x: Weights, y: Weights) -> float:
    return 20 * (len(x) + len(y)) if sign == "*" else len(y)


def _added(x: Weights, y: Weights, sign: int = 1) -> Weights:
    for unknown, weight in y.items():
        x[unknown] = x.get(unknown, 0) + sign * weight
    return x


def _multiplied(x: Weights, y: Weights) -> Weights:
    for constant, other in (x, y), (y, x):
        if constant.keys() == {""}:
            return _added({}, other, constant[""])
    raise _NotLinear


def _refuse(*_: Weights) -> Weights:
    raise _NotLinear


_OPERATIONS: dict[str, Callable[..., Weights]] = {
    "+": _added,
    "-": lambda x, y: _added(x, y, -1),
    "*": _multiplied,
    **dict.fromkeys("/%^√!", _refuse),
    NEGATE: lambda x: _added({}, x, -1),
}
