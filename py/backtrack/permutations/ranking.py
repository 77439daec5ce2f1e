"""Count arrangements, and go between an arrangement and its position, without listing any.

Of the arrangements of `n` letters, the share that begin with a letter is its share of the `n`.
"""

from collections import Counter
from collections.abc import Sequence
from math import factorial, prod

from backtrack.core.errors import PuzzleError
from backtrack.permutations.model import Letters


def count(letters: Sequence[str], repeats: bool = False) -> int:
    """
    >>> count("banana"), count("banana", repeats=True)
    (60, 720)
    """
    return factorial(len(letters)) // (1 if repeats else copies(letters))


def copies(letters: Sequence[str]) -> int:
    """How often each distinct arrangement comes up when equal letters are told apart."""
    return prod(map(factorial, Counter(letters).values()))


def rank(letters: Sequence[str]) -> int:
    """
    >>> rank("mississippi")
    13737
    """
    left, total, position = sorted(letters), count(letters), 1
    for letter in letters:
        smaller = left.index(letter)
        position += total * smaller // len(left)
        total = total * left.count(letter) // len(left)
        del left[smaller]
    return position


def unrank(letters: Sequence[str], position: int) -> Letters:
    """
    >>> "".join(unrank("mississippi", 20000))
    'psimissiisp'
    """
    left, total, skipped = sorted(letters), count(letters), position - 1
    check_position(position, total)
    arrangement = []
    while left:
        letter = left[skipped * len(left) // total]
        skipped -= total * left.index(letter) // len(left)
        total = total * left.count(letter) // len(left)
        left.remove(letter)
        arrangement.append(letter)
    return tuple(arrangement)


def check_position(position: int, total: int) -> None:
    if not 1 <= position <= total:
        raise PuzzleError(f"There is no such position: they run from 1 to {total:,}.")
