"""Count arrangements, and go between an arrangement and its position, without listing any.

Of the arrangements of `n` letters, the share that begin with a letter is its share of the `n`.
"""

from collections import Counter
from collections.abc import Sequence
from math import factorial, perm, prod

from backtrack.core.errors import PuzzleError
from backtrack.permutations.model import Letters, check_take


def count(letters: Sequence[str], repeats: bool = False, take: int | None = None) -> int:
    """
    >>> count("banana"), count("banana", repeats=True)
    (60, 720)
    >>> count("banana", take=2), count("banana", repeats=True, take=2)
    (8, 30)
    """
    if take := _some(letters, take):
        from backtrack.permutations.taking.stock import Stock

        return perm(len(letters), take) if repeats else Stock.of(letters, take).count
    return factorial(len(letters)) // (1 if repeats else copies(letters))


def copies(letters: Sequence[str]) -> int:
    """How often each distinct arrangement comes up when equal letters are told apart."""
    return prod(map(factorial, Counter(letters).values()))


def rank(letters: Sequence[str], take: int | None = None) -> int:
    """With `take`, it is the position of the first so many letters.

    >>> rank("mississippi")
    13737
    """
    if take := _some(letters, take):
        from backtrack.permutations.taking import stock

        return stock.rank(letters, take)
    left, total, position = sorted(letters), count(letters), 1
    for letter in letters:
        smaller = left.index(letter)
        position += total * smaller // len(left)
        total = total * left.count(letter) // len(left)
        del left[smaller]
    return position


def rank_with_repeats(letters: Letters, take: int) -> int:
    """Where the first `take` letters first stand in the sorted list that tells copies apart."""
    left, times, position = sorted(letters), 1, 1
    for place, letter in enumerate(letters[:take], 1):
        position += times * left.index(letter) * perm(len(left) - 1, take - place)
        times *= left.count(letter)
        left.remove(letter)
    return position


def unrank(letters: Sequence[str], position: int, take: int | None = None) -> Letters:
    """
    >>> "".join(unrank("mississippi", 20000))
    'psimissiisp'
    """
    left, total, skipped = sorted(letters), count(letters, take=take), position - 1
    check_position(position, total)
    if take := _some(letters, take):
        from backtrack.permutations.taking import stock

        return stock.unrank(letters, take, position)
    arrangement = []
    while left:
        letter = left[skipped * len(left) // total]
        skipped -= total * left.index(letter) // len(left)
        total = total * left.count(letter) // len(left)
        left.remove(letter)
        arrangement.append(letter)
    return tuple(arrangement)


def _some(letters: Sequence[str], take: int | None) -> int | None:
    """How many are taken, unless it is all of them."""
    if take is None or take == len(letters):
        return None
    check_take(take, len(letters))
    return take


def check_position(position: int, total: int) -> None:
    if not 1 <= position <= total:
        raise PuzzleError(f"There is no such position: they run from 1 to {total:,}.")
