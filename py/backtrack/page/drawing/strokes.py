"""Which squares a hand passes over."""

from collections.abc import Iterator
from math import floor

from backtrack.page.drawing.picture import Point

Square = tuple[int, int]  # row and column


def square_at(point: Point) -> Square:
    return floor(point[1]), floor(point[0])


def staircase(start: Square, end: Square) -> Iterator[Square]:
    """The squares along a line, each sharing a side with the last, so that it has no gaps.

    >>> list(staircase((0, 0), (1, 2)))
    [(0, 0), (0, 1), (1, 1), (1, 2)]
    """
    row, column = start
    rows, columns = abs(end[0] - row), abs(end[1] - column)
    down = across = 0
    yield start
    while down < rows or across < columns:
        if (2 * across + 1) * rows < (2 * down + 1) * columns:
            across, column = across + 1, column + (1 if end[1] > column else -1)
        else:
            down, row = down + 1, row + (1 if end[0] > row else -1)
        yield row, column
