"""Solutions of large empty boards, in time proportional to their size."""

from collections.abc import Iterable
from itertools import chain, islice

from backtrack.core.chance import Chance
from backtrack.core.jobs import WORKING, Job, Progress
from backtrack.queens.model import Rows

COPIES_PER_REPORT = 50_000
TRIES_PER_REPORT = 2_000
TRIES_PER_COLUMN = 80


def regular(size: int) -> Job[Rows]:
    """Two staircases of knight's moves, for any size from 4 up.

    >>> from backtrack.core.jobs import run
    >>> run(regular(6))
    (1, 3, 5, 0, 2, 4)
    """
    # With two of the six remainders the staircases share diagonals, unless a few steps move.
    stairs: list[Iterable[int]] = [range(1, size, 2), range(0, size, 2)]
    if size % 6 == 2:
        stairs = [range(1, size, 2), (2, 0), range(6, size, 2), (4,)]
    elif size % 6 == 3:
        stairs = [range(3, size, 2), (1,), range(4, size, 2), (0, 2)]
    return tuple((yield from _listing(chain(*stairs))))


def scattered(size: int, chance: Chance) -> Job[Rows]:
    """A random solution: deal the rows out to the columns, then mend the few clashes."""
    while True:
        queens = _Queens((yield from _listing(range(size))))
        clashing = yield from queens.dealing(chance)
        for column in clashing:
            if not (yield from queens.mending(column, chance)):
                break
        else:
            return tuple(queens.rows)


def _listing(numbers: Iterable[int]) -> Job[list[int]]:
    rest, listed = iter(numbers), list[int]()
    while part := list(islice(rest, COPIES_PER_REPORT)):
        listed += part
        yield WORKING
    return listed


class _Queens:
    """One queen in each row and column, and how many stand on each diagonal."""

    def __init__(self, rows: list[int]) -> None:
        self.rows = rows
        self.rising = bytearray(2 * len(rows))
        self.falling = bytearray(2 * len(rows))  # half of them at negative indexes

    def dealing(self, chance: Chance) -> Job[list[int]]:
        """Give each column an unused row, and return the columns that found no safe one."""
        rows, rising, falling, random = self.rows, self.rising, self.falling, chance.random
        size, clashing, tries, attempts = len(rows), [], 0, range(TRIES_PER_COLUMN)
        for column in range(size):
            for _ in attempts:
                tries += 1
                other = column + int(random() * (size - column))
                row = rows[other]
                if not (rising[row + column] or falling[row - column]):
                    break
            else:
                clashing.append(column)
            rows[other], rows[column] = rows[column], row
            rising[row + column] += 1
            falling[row - column] += 1
            if tries >= TRIES_PER_REPORT:
                tries = 0
                yield Progress(column / size)
        return clashing

    def mending(self, column: int, chance: Chance) -> Job[bool]:
        """Swap rows with random columns until both queens are safe. It may not succeed."""
        for tries in range(4 * len(self.rows)):
            if self._is_safe(column):
                return True
            other = chance.below(len(self.rows))
            if other != column:
                self._swap(column, other)
                if not (self._is_safe(column) and self._is_safe(other)):
                    self._swap(column, other)
            if tries % 500 == 0:
                yield WORKING
        return False

    def _is_safe(self, column: int) -> bool:
        row = self.rows[column]
        return self.rising[row + column] == self.falling[row - column] == 1

    def _swap(self, one: int, other: int) -> None:
        rows = self.rows
        for column, old, new in (one, rows[one], rows[other]), (other, rows[other], rows[one]):
            self.rising[old + column] -= 1
            self.falling[old - column] -= 1
            self.rising[new + column] += 1
            self.falling[new - column] += 1
            rows[column] = new
