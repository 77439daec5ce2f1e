"""A set of digits, as it is typed and as it is said."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from backtrack.core.errors import PuzzleError
from backtrack.core.wording import listed, shortened

_DASH = r" ?(?:-|–|to|\.\.) ?"
_RUN = rf"\d{{1,2}}(?:{_DASH}\d{{1,2}})?"
DIGIT_SET = rf"{_RUN}(?:(?:, ?| ){_RUN}){{0,35}}"


def digits_in(text: str) -> tuple[int, ...]:
    """
    >>> digits_in("7, 1-3"), digits_in("")
    ((1, 2, 3, 7), ())
    """
    if text.strip() and not re.fullmatch(DIGIT_SET, text.strip(), re.IGNORECASE):
        raise PuzzleError(f"“{shortened(text)}” is not a set of digits, such as 1-9 or 0,2,4.")
    digits: set[int] = set()
    for run in re.findall(_RUN, text, re.IGNORECASE):
        ends = [int(end) for end in re.findall(r"\d+", run)]
        digits.update(range(min(ends), max(ends) + 1))
    return tuple(sorted(digits))


def typed(digits: Sequence[int]) -> str:
    """
    >>> typed([1, 2, 3, 7, 8])
    '1-3,7,8'
    """
    return ",".join(_runs(digits, "-"))


def in_words(digits: Sequence[int]) -> str:
    """
    >>> in_words([1, 2, 3, 7])
    '1 to 3 and 7'
    """
    return listed(_runs(digits, " to "))


def _runs(digits: Iterable[int], dash: str) -> Iterator[str]:
    for _, group in groupby(enumerate(digits), lambda pair: pair[1] - pair[0]):
        run = [str(digit) for _, digit in group]
        yield from [run[0] + dash + run[-1]] if len(run) > 2 else run
