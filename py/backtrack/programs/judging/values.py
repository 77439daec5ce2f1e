"""Whatever a program returns, as plain data of a bounded size."""

from collections.abc import Iterable, Mapping, Set
from itertools import count, islice

from backtrack.core.exercises.outputs import UNORDERED
from backtrack.programs.running import MOST_OUTPUT

MOST_PARTS = 100_000  # far more than the answer to any trial has
DEEPEST = 8


class TooMuch(Exception):
    """The value is too large, or holds itself."""


def plain(value: object) -> object:
    """JSON's values. A generator is listed, and an unknown object leaves only its type's name.

    >>> plain([(1, 2.0), {3: "a"}, iter("ab"), object()])
    [[1, 2], {'3': 'a'}, ['a', 'b'], {'type': 'object'}]
    """
    parts = count()

    def convert(value: object, depth: int) -> object:
        if depth > DEEPEST or next(parts) > MOST_PARTS:
            raise TooMuch
        if value is None or isinstance(value, bool):
            return value
        if isinstance(value, list | tuple):
            return [convert(item, depth + 1) for item in value]
        if isinstance(value, str):
            return printable(value, MOST_OUTPUT)
        if isinstance(value, int | float) and abs(value) < 2**53 and value == int(value):
            return int(value)
        if isinstance(value, Mapping):
            return {str(key)[:80]: convert(item, depth + 1) for key, item in value.items()}
        if isinstance(value, Set) and value and all(map(_is_pair, value)):
            return {UNORDERED: convert(sorted(value), depth)}
        if isinstance(value, Iterable):
            return convert(drained(value), depth)
        return {"type": type(value).__name__[:80]}

    return convert(value, 0)


def _is_pair(value: object) -> bool:
    return isinstance(value, tuple) and [type(part) for part in value] == [int, int]


def drained(values: Iterable[object]) -> list[object]:
    if len(items := list(islice(values, MOST_PARTS + 1))) > MOST_PARTS:
        raise TooMuch
    return items


def printable(text: str, most: int) -> str:
    return text[:most].encode(errors="replace").decode()  # half a surrogate pair cannot be shown
