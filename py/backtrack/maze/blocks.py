"""Whole grids at a time. A grid is flat bytes, row after row, and no loop here visits each tile."""

from collections.abc import Iterator
from typing import NamedTuple


class Patch(NamedTuple):
    """Every `step`-th tile of a rectangle, in a grid that is `width` wide.

    >>> Patch(3, top=0, left=1, rows=2, columns=2).cut(b"abcdef")
    b'bcef'
    """

    width: int
    top: int
    left: int
    rows: int
    columns: int
    step: int = 1

    def cut(self, grid: bytes | bytearray) -> bytes:
        block = bytearray(self.rows * self.columns)
        for in_grid, in_block in self._lines():
            block[in_block] = grid[in_grid]
        return bytes(block)

    def paste(self, block: bytes, grid: bytearray) -> None:
        for in_grid, in_block in self._lines():
            grid[in_grid] = block[in_block]

    def fill(self, value: int, grid: bytearray) -> None:
        self.paste(bytes([value]) * (self.rows * self.columns), grid)

    def _lines(self) -> Iterator[tuple[slice, slice]]:
        """Rows or columns, whichever are fewer."""
        width, top, left, rows, columns, step = self
        corner, down = top * width + left, step * width
        if rows <= columns:
            for row in range(rows):
                yield _run(corner + row * down, columns, step), _run(row * columns, columns, 1)
        else:
            for column in range(columns):
                yield _run(corner + column * step, rows, down), _run(column, rows, columns)


def _run(first: int, count: int, stride: int) -> slice:
    return slice(first, first + (count - 1) * stride + 1, stride)


def where(grid: bytes | bytearray, *values: int) -> bytes:
    """A mask: 1 where the grid has one of the values, and 0 elsewhere.

    >>> list(where(b"abc", ord("b")))
    [0, 1, 0]
    """
    table = bytearray(256)
    for value in values:
        table[value] = 1
    return bytes(grid).translate(table)


def lanes(grid: bytes | bytearray) -> int:
    """A grid as one integer, so that `&` and `|` act on all tiles and `<< 8` moves them right."""
    return int.from_bytes(grid, "little")


def from_lanes(number: int, size: int) -> bytes:
    return number.to_bytes(size, "little")


def bits(mask: bytes | bytearray) -> int:
    """A mask as one integer with a bit for each tile: an eighth of the size of `lanes`.

    >>> bits(bytes([0, 1, 1])), list(from_bits(6, 4))
    (6, [0, 1, 1, 0])
    """
    return int(b"0" + mask[::-1].translate(bytes.maketrans(b"\0\1", b"01")), 2)


def from_bits(number: int, size: int) -> bytes:
    return f"{number:0{size}b}".encode()[::-1].translate(bytes.maketrans(b"01", b"\0\1"))
