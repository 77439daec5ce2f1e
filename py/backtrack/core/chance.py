"""Random choices that a seed fixes on every Python.

Of the `random` module only `Random.random` gives the same values in every version.
"""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """
    >>> Chance(1).shuffled("abcd") == Chance(1).shuffled("abcd")
    True
    """

    def __init__(self, seed: int | None = None) -> None:
        self.random = Random(seed).random

    def below(self, bound: int) -> int:
        return int(self.random() * bound)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        random = self.random
        return sorted(items, key=lambda _: random())
