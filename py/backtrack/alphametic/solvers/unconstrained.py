"""Unknowns that cancel out can be anything that the rules allow, so they need no search."""

from collections.abc import Container, Iterator, Mapping
from itertools import permutations, product
from math import perm, prod
from typing import NamedTuple


class Free(NamedTuple):
    leading: list[str]  # the letters that cannot be 0
    others: list[str]
    sharing: dict[str, bytes]  # those that use up no digit, each with its own
    digits: bytes  # for the letters, unless the search has used them

    def ways(self, used: int) -> int:
        """How many ways there are to fill them in. `used` has a bit for each digit that is gone."""
        left = self._left(used)
        firsts = perm(len(left.lstrip(b"\0")), len(self.leading))
        sharing = prod(map(len, self.sharing.values()))
        return firsts and firsts * perm(len(left) - len(self.leading), len(self.others)) * sharing

    def fillings(self, used: int) -> Iterator[dict[str, int]]:
        left, unknowns = self._left(used), [*self.leading, *self.others, *self.sharing]
        for first in permutations(left.lstrip(b"\0"), len(self.leading)):
            for second in permutations(left.translate(None, bytes(first)), len(self.others)):
                for third in product(*self.sharing.values()):
                    yield dict(zip(unknowns, first + second + third, strict=True))

    def _left(self, used: int) -> bytes:
        return bytes(digit for digit in self.digits if not used >> digit & 1)


def free_among(
    candidates: Mapping[str, bytes], searched: list[str], distinct: Container[str]
) -> Free | None:
    if len(searched) == len(candidates):
        return None
    free = {unknown: digits for unknown, digits in candidates.items() if unknown not in searched}
    letters = [unknown for unknown in free if unknown in distinct]
    return Free(
        [letter for letter in letters if 0 not in free[letter]],
        [letter for letter in letters if 0 in free[letter]],
        {unknown: digits for unknown, digits in free.items() if unknown not in distinct},
        max((free[letter] for letter in letters), key=len, default=b""),
    )
