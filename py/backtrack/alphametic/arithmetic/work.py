"""Arithmetic that says what it costs, so that its caller can pause it or give it up.

Costs are estimates, in microseconds of CPython. No clock is read, so every machine agrees.
"""

from collections.abc import Callable, Generator, Mapping
from math import inf
from typing import TypeVar

from backtrack.alphametic.syntax.grammar import UNARY, Expression, Word

T = TypeVar("T")
P = TypeVar("P")

Work = Generator[float, None, T]  # yields the cost of what it is about to do

SLICE = 5_000  # between the reports of a job
AT_ONCE = 60_000  # for a caller that cannot pause: a move, a formula, a step of a search
_GRAIN = 200  # smaller costs are reported together


class TooLong(Exception):
    """The work takes longer than its caller can wait."""


def paced(work: Work[T], pause: P) -> Generator[P, None, T]:
    """Do all the work, and yield `pause` after each slice of it."""
    spent = 0.0
    while True:
        try:
            spent += next(work)
        except StopIteration as end:
            result: T = end.value
            return result
        if spent > SLICE:
            spent = 0
            yield pause


def at_once(work: Work[T], most: float = AT_ONCE) -> T:
    """Past `most`, `TooLong` is raised inside the work, which knows what to say of it."""
    try:
        while True:
            most -= next(work) if most >= 0 else work.throw(TooLong())
    except StopIteration as end:
        result: T = end.value
        return result


def finished(work: Work[T]) -> T:
    """For work that the length of a puzzle bounds well enough."""
    return at_once(work, inf)


def product_cost(bits: float, other_bits: float) -> float:
    return bits * other_bits / 4e6


def fold(
    expression: Expression,
    of_word: Callable[[Word], T],
    operations: Mapping[str, Callable[..., T]],
    cost: Callable[[str, T, T], float],
) -> Work[T]:
    """Work an expression out, in whatever arithmetic `operations` gives."""
    stack: list[T] = []
    owed = 0.0
    for item in expression:
        if isinstance(item, tuple):
            owed += len(item) / 4
            stack.append(of_word(item))
            continue
        right = stack[-1] if item in UNARY else stack.pop()
        owed += cost(item, stack[-1], right)
        if owed > _GRAIN:
            yield owed
            owed = 0
        operation = operations[item]
        stack[-1] = operation(right) if item in UNARY else operation(stack[-1], right)
    yield owed
    return stack[0]
