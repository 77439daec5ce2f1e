"""From shades of grey to ink and paper."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from backtrack.core.errors import PuzzleError
from backtrack.maze.blocks import Patch, from_lanes, lanes, where
from backtrack.maze.model import sides

LEAST_CONTRAST = 40
SAME_SHADE = 20
FEW_SHADES = 8


class Ink(NamedTuple):
    pixels: bytes  # 1 for ink and 0 for paper
    width: int
    height: int

    def row(self, y: int) -> bytes:
        return self.pixels[y * self.width : (y + 1) * self.width]

    def column(self, x: int) -> bytes:
        return self.pixels[x :: self.width]


class Greyscale:
    def __init__(self, grey: bytes, width: int, height: int) -> None:
        self.grey, self.width, self.height = grey, width, height
        self.shades = [value for value in range(256) if value in grey]
        self.is_flat = len(self.shades) <= FEW_SHADES
        if self.shades[-1] - self.shades[0] < LEAST_CONTRAST:
            raise PuzzleError("This picture is all one shade, so it shows no maze.")

    def line_inks(self, shade: str) -> Iterator[Ink]:
        """A hairline smeared over two pixels is faint, yet counts. A coloured route does not."""
        faint = self._ink(self._stronger_than(0.3, shade))
        yield faint
        if len(self.shades) > 2:
            pure = self._ink(self._commonest(shade))
            if 2 * pure.pixels.count(1) > faint.pixels.count(1):  # or it is the core of a blur
                yield pure

    def tile_ink(self, shade: str) -> Ink:
        return self._ink(
            self._commonest(shade) if self.is_flat else self._stronger_than(0.5, shade)
        )

    def _ink(self, values: range) -> Ink:
        return Ink(where(self.grey, *values), self.width, self.height)

    def _stronger_than(self, strength: float, shade: str) -> range:
        darkest, lightest = self.shades[0], self.shades[-1]
        least = round(strength * (lightest - darkest))
        return range(lightest - least + 1) if shade == "dark" else range(darkest + least, 256)

    def _commonest(self, shade: str) -> range:
        """The walls' own colour, rather than that of the marks among them."""
        counts = Counter(self.grey[:: len(self.grey) // 100_000 | 1])
        strong = self._stronger_than(0.5, shade)
        value = max((each for each in self.shades if each in strong), key=counts.__getitem__)
        return range(max(value - SAME_SHADE, 0), min(value + SAME_SHADE, 256))


def framed(ink: Ink) -> Ink | None:
    """The part within the outer wall, if there is one: no margin, caption or arrows."""
    if min(ink.width, ink.height) < 3:
        return None
    top, bottom = _heavy([ink.row(y).count(1) for y in range(ink.height)])
    band = Ink(ink.pixels[top * ink.width : bottom * ink.width], ink.width, bottom - top)
    left, right = _heavy([band.column(x).count(1) for x in range(ink.width)])
    width, height = right - left, bottom - top
    pixels = Patch(ink.width, top, left, height, width).cut(ink.pixels)
    is_walled = all(2 * pixels[side].count(1) >= len(pixels[side]) for side in sides(height, width))
    return Ink(pixels, width, height) if is_walled and min(width, height) >= 3 else None


def _heavy(counts: list[int]) -> tuple[int, int]:
    """The span from the first to the last line that has at least half as much ink as any."""
    most = max(counts)
    heavy = [index for index, count in enumerate(counts) if 2 * count >= most]
    return heavy[0], heavy[-1] + 1


def edges_across(ink: Ink) -> list[int]:
    """For each x up to the width, in how many rows the pixel differs from the one to its left."""
    pixels = lanes(ink.pixels)
    changes = from_lanes(pixels ^ pixels << 8, len(ink.pixels) + 1)
    return [0, *(changes[x :: ink.width].count(1) for x in range(1, ink.width)), 0]


def edges_down(ink: Ink) -> list[int]:
    changes = (lanes(ink.row(y)) ^ lanes(ink.row(y - 1)) for y in range(1, ink.height))
    return [0, *(change.bit_count() for change in changes), 0]
