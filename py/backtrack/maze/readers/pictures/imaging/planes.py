"""A byte for each pixel, and arithmetic on all of them at once."""

import re
from typing import NamedTuple

from backtrack.maze.blocks import from_lanes, lanes, where

FULL = 127  # the largest value that `Lanes` can work with
SAMPLED_LINES = 47


class Box(NamedTuple):
    left: int
    top: int
    right: int  # just beyond it, as in a slice
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def extent(self) -> int:
        return max(self.width, self.height)

    @property
    def middle(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2


class Plane(NamedTuple):
    values: bytes
    width: int
    height: int

    def row(self, y: int) -> bytes:
        return self.values[y * self.width : (y + 1) * self.width]

    def column(self, x: int) -> bytes:
        return self.values[x :: self.width]

    def holding(self, values: bytes) -> "Plane":
        return self._replace(values=values)

    def at_least(self, level: int) -> "Plane":
        return self.holding(where(self.values, *range(level, 256)))

    def transposed(self) -> "Plane":
        return Plane(b"".join(map(self.column, range(self.width))), self.height, self.width)

    def cut(self, box: Box, step: int = 1) -> "Plane":
        """
        >>> Plane(b"abcdef", 3, 2).cut(Box(1, 0, 3, 2))
        Plane(values=b'bcef', width=2, height=2)
        """
        starts = range(box.top * self.width, box.bottom * self.width, step * self.width)
        rows = [self.values[at + box.left : at + box.right : step] for at in starts]
        return Plane(b"".join(rows), len(rows[0]), len(rows))

    def every(self, step: int) -> "Plane":
        return self.cut(Box(0, 0, self.width, self.height), step)

    def usual_run(self, value: int) -> int:
        """In a mask, the thickness of a wall (1) or the width of a corridor (0)."""
        run = re.compile(b"(?<=%c)%c+(?=%c)" % (1 - value, value, 1 - value))
        lines = [*map(self.row, range(0, self.height, self.height // SAMPLED_LINES + 1))]
        lines += map(self.column, range(0, self.width, self.width // SAMPLED_LINES + 1))
        lengths = sorted(len(found) for line in lines for found in run.findall(line))
        return lengths[len(lengths) // 3] if lengths else 0  # the long ones run along, not across


class Lanes:
    """Planes of one size as integers. Values stop at `FULL`, so each has a spare bit to borrow.

    >>> pair = Lanes(2, 1)
    >>> list(pair.plane(pair.excess(lanes(bytes([9, 2])), lanes(bytes([4, 7])))).values)
    [5, 0]
    """

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.ones = lanes(b"\1" * (width * height))
        self._spare, self._all = self.ones << 7, (1 << 8 * width * height) - 1

    def plane(self, number: int) -> Plane:
        values = from_lanes(number & self._all, self.width * self.height)
        return Plane(values, self.width, self.height)

    def excess(self, first: int, second: int) -> int:
        """By how much the first is larger, or 0."""
        difference = (first | self._spare) - second
        unborrowed = difference & self._spare
        return difference & (unborrowed - (unborrowed >> 7))

    def reaches(self, first: int, second: int) -> int:
        """A mask of where the first is at least the second."""
        return ((first | self._spare) - second) >> 7 & self.ones

    def larger(self, first: int, second: int) -> int:
        return second + self.excess(first, second)

    def smaller(self, first: int, second: int) -> int:
        return first - self.excess(first, second)

    def largest_along(self, number: int, reach: int, stride: int) -> int:
        """The largest value within `reach` strides, either way. Each round triples the span."""
        covered = 0
        while covered < reach:
            step = min(2 * covered + 1, reach - covered)
            shift, covered = 8 * stride * step, covered + step
            number = self.larger(number, self.larger(number << shift & self._all, number >> shift))
        return number

    def grown(self, mask: int, reach: int) -> int:
        for shift in [8, 8 * self.width] * reach:
            mask |= mask << shift | mask >> shift
        return mask & self._all
