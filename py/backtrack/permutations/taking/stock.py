"""Count the arrangements that take some of the letters, and so find positions among them.

Add a letter that may be used m times to some others. An arrangement of j letters then gives i of
its places to the new one, for any i up to m, and fills the rest as before. That sum can be undone,
so a letter is taken out of stock without counting all over again.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from math import comb
from operator import mul

from backtrack.permutations.model import Letters


class Stock:
    """Letters with places to fill.

    >>> stock = Stock.of("aabc", 2)
    >>> stock.count, stock.starting_with("a"), stock.without("b").count
    (7, 3, 2)
    """

    def __init__(self, left: Counter[str], counts: list[int]) -> None:
        self._left = left
        self._counts = counts  # of the arrangements of 0, 1, 2 … letters, up to the places
        self._fewer: dict[int, list[int]] = {}

    @classmethod
    def of(cls, letters: Sequence[str], places: int) -> "Stock":
        left, counts = Counter(letters), [1] + [0] * places
        for copies in left.values():
            for length in range(places, 0, -1):
                counts[length] += _using(copies, counts, length)
        return cls(left, counts)

    @property
    def count(self) -> int:
        return self._counts[-1]

    def starting_with(self, letter: str) -> int:
        return self._with_one_fewer(self._left[letter])[-1]

    def without(self, letter: str) -> "Stock":
        """What is left once it fills the first place."""
        left = self._left.copy()
        left[letter] -= 1
        return Stock(left, self._with_one_fewer(self._left[letter]))

    def _with_one_fewer(self, copies: int) -> list[int]:
        """Which letter it is does not matter, only how many copies it has."""
        if copies not in self._fewer:
            counts = self._counts[:-1]
            others: list[int] = []  # the counts with none of this letter
            for length in range(len(counts) - copies):
                others.append(counts[length] - _using(copies, others, length))
            for length, rest in enumerate(others, copies):
                counts[length] -= comb(length, copies) * rest  # those that use every copy
            self._fewer[copies] = counts
        return self._fewer[copies]


def rank(letters: Sequence[str], take: int) -> int:
    """The position of the first `take` letters."""
    stock, left, position = Stock.of(letters, take), sorted(letters), 1
    for letter in letters[:take]:
        position += sum(map(stock.starting_with, set(left[: left.index(letter)])))
        left.remove(letter)
        stock = stock.without(letter)
    return position


def unrank(letters: Sequence[str], take: int, position: int) -> Letters:
    stock, left, skipped = Stock.of(letters, take), sorted(letters), position - 1
    arrangement = []
    for _ in range(take):
        for letter in dict.fromkeys(left):
            if skipped < (size := stock.starting_with(letter)):
                break
            skipped -= size
        arrangement.append(letter)
        left.remove(letter)
        stock = stock.without(letter)
    return tuple(arrangement)


def _using(copies: int, others: list[int], length: int) -> int:
    """How many arrangements of this length use a letter at least once, beside the others."""
    return sum(map(mul, _binomials(length)[1 : copies + 1], reversed(others[:length])))


@cache
def _binomials(length: int) -> list[int]:
    return [comb(length, chosen) for chosen in range(length + 1)]
