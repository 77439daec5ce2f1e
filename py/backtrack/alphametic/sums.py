"""The fast method for a linear equation: one weight for each unknown, the heaviest first."""

from collections.abc import Callable, Iterator, Mapping
from math import gcd
from typing import NamedTuple

from backtrack.alphametic.syntax import NEGATE, Relation, Word, fold, is_blank

BATCH = 200  # partial assignments that are extended together
BYTES = [bytes([value]) for value in range(128)]

Weights = dict[str, int]  # the key "" holds the constant
Batches = Iterator[list[bytes]]  # of solutions, a digit to a byte; many are empty

_Partial = tuple[int, int, bytes]  # what the rest must total, the digits used as bits, the digits


class _Level(NamedTuple):
    weight: int
    allowed: int  # digits, as bits
    distinct: bool
    least: int  # that the later unknowns can total
    most: int
    divisor: int  # of whatever they total


class _NotLinear(Exception):
    pass


def weights_of(relation: Relation, base: int) -> Weights | None:
    """The weights with which the unknowns must total zero, if the relation is that simple."""
    if relation.sign != "=":
        return None
    try:
        expression = (*relation.left, *relation.right, "-")
        return fold(expression, lambda word: word_weights(word, base), _OPERATIONS)
    except _NotLinear:
        return None


def word_weights(word: Word, base: int) -> Weights:
    """
    >>> word_weights(("A", 7, "A"), 10)
    {'A': 101, '': 70}
    """
    weights: Weights = {}
    place = 1
    for symbol in reversed(word):
        if isinstance(symbol, str):
            weights[symbol] = weights.get(symbol, 0) + place
        else:
            weights[""] = weights.get("", 0) + symbol * place
        place *= base
    return weights


def heaviest_first(weights: Weights) -> list[str]:
    """The unknowns that matter to the total."""
    return sorted((u for u in weights if u and weights[u]), key=lambda u: -abs(weights[u]))


def solutions(weights: Weights, order: list[str], candidates: Mapping[str, bytes]) -> Batches:
    """Depth first, but a batch at a time, so that the inner loop makes no calls."""
    total = -weights.get("", 0)
    if not order:
        yield [] if total else [b""]
        return
    levels = _levels(weights, order, candidates)
    width = max(BATCH // (1 + levels[0].weight.bit_length() // 2000), 1)
    stack: list[tuple[int, list[_Partial]]] = [(0, [(total, 0, b"")])]
    while stack:
        depth, batch = stack.pop()
        while batch and depth < len(levels):
            if len(batch) > width:
                stack.append((depth, batch[width:]))
                batch = batch[:width]
                yield []
            batch = _extended(batch, levels[depth])
            depth += 1
        yield [digits for _, _, digits in batch]


def _extended(batch: list[_Partial], level: _Level) -> list[_Partial]:
    weight, allowed, distinct, least, most, divisor = level
    near, far = (most, least) if weight > 0 else (least, most)
    top = allowed.bit_length() - 1
    longer = []
    for total, used, digits in batch:
        digit, last = -((near - total) // weight), (total - far) // weight
        if digit < 0:
            digit = 0
        if last > top:
            last = top
        free = allowed & ~used if distinct else allowed
        while digit <= last:
            if free >> digit & 1 and not (rest := total - weight * digit) % divisor:
                longer.append((rest, used | distinct << digit, digits + BYTES[digit]))
            digit += 1
    return longer


def _levels(weights: Weights, order: list[str], candidates: Mapping[str, bytes]) -> list[_Level]:
    """Bound what the unknowns after each one can total, given that letters differ."""
    top = max(candidates[unknown][-1] for unknown in order)
    masks = {digits: sum(1 << d for d in digits) for digits in set(candidates.values())}
    levels = []
    least = most = divisor = 0
    added = taken = 0  # the weights of the later letters on each side
    for unknown in reversed(order):
        weight, distinct = weights[unknown], not is_blank(unknown)
        levels.append(
            _Level(weight, masks[candidates[unknown]], distinct, least, most, divisor or 1)
        )
        divisor = gcd(divisor, weight)
        # At an extreme the heaviest letter has the end digit, and the others move up by one.
        shift = 0
        if distinct and weight > 0:
            shift, added = added, added + weight
        elif distinct:
            shift, taken = taken, taken + weight
        if weight > 0:
            least, most = least + shift, most + weight * top - shift
        else:
            least, most = least + weight * top - shift, most + shift
    return levels[::-1]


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
    "/": _refuse,
    "^": _refuse,
    NEGATE: lambda x: _added({}, x, -1),
}
