"""List the arrangements that take some of the letters, from any position and in either order."""

from collections import Counter
from collections.abc import Iterator
from math import perm

from backtrack.permutations.items import joined
from backtrack.permutations.model import Letters
from backtrack.permutations.taking.stock import Stock


def lines(
    letters: Letters, take: int, first: int = 1, repeats: bool = False, swap_order: bool = False
) -> Iterator[str]:
    """
    >>> list(lines(tuple("abc"), 2, first=4)), list(lines(tuple("abc"), 2, 4, swap_order=True))
    (['bc', 'ca', 'cb'], ['bc', 'cb', 'ca'])
    """

    def choices(rest: Letters) -> Iterator[tuple[int, int]]:
        """Where each next letter stands, and how many equal ones it stands for."""
        untried = Counter(rest)
        for at, letter in enumerate(rest):
            if repeats and swap_order:
                yield at, 1
            elif copies := untried.pop(letter, 0):
                yield at, copies if repeats else 1

    def below(
        head: Letters, rest: Letters, times: int, to_skip: int, stock: Stock | None
    ) -> Iterator[str]:
        """Only the way down to the first line needs a `stock`, to skip whole branches by."""
        places = take - len(head) - 1
        for at, copies in choices(rest):
            letter = rest[at]
            if to_skip:
                size = stock.starting_with(letter) if stock else perm(len(rest) - 1, places)
                if to_skip >= times * copies * size:
                    to_skip -= times * copies * size
                    continue
            if places:
                before = (*rest[1:at], rest[0]) if swap_order and at else rest[:at]
                left = stock.without(letter) if stock and to_skip else None
                yield from below(
                    (*head, letter), before + rest[at + 1 :], times * copies, to_skip, left
                )
            else:
                line = joined((*head, letter))
                for _ in range(to_skip, times * copies):
                    yield line
            to_skip = 0

    stock = Stock.of(letters, take) if first > 1 and not repeats else None
    return below((), letters if swap_order else tuple(sorted(letters)), 1, first - 1, stock)
