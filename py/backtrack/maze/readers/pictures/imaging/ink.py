"""From colours to ink: how far each pixel stands out from the paper around it."""

from functools import partial, reduce
from math import exp, log
from typing import NamedTuple

from backtrack.core.jobs import WORKING, Job
from backtrack.maze.blocks import lanes
from backtrack.maze.readers.pictures.imaging.pixels import Pixels
from backtrack.maze.readers.pictures.imaging.planes import FULL, Lanes, Plane

FOG = 24  # added to every value, or the noise in the shadows would count as contrast
BLOCK = 5  # pixels along a side that share one colour of paper
HALO = 0.4  # beside stronger ink, less than this share of it is blur or a JPEG's ringing
TINT = 22  # by how much the channels of colourless ink may differ

# Shade multiplies all light alike. In logarithms it adds, and so cancels in a difference.
_STEP = log((255 + FOG) / FOG) / FULL
_LOGARITHM = bytes(round(log((value + FOG) / FOG) / _STEP) for value in range(256))
_CONTRAST = bytes(round(FULL * (1 - exp(-steps * _STEP))) for steps in range(256))
_NEGATIVE = bytes(max(0, FULL - value) for value in range(256))


class Ink(NamedTuple):
    """Each plane runs from 0, on bare paper, towards `FULL`."""

    coloured: Plane
    colourless: Plane  # without what is drawn in colour, such as a route


def inking(pixels: Pixels, light: bool, widest: int, erased: int) -> Job[Ink]:
    """What is more than `widest` pixels thick is a shadow or a desk. `erased` is a mask."""
    every = Lanes(pixels.box.width, pixels.box.height)
    contrasts = yield from pixels.changing(partial(_contrast, every, light, widest))
    channels = [lanes(channel.values) for channel in contrasts.channels]
    strongest, weakest = reduce(every.larger, channels), reduce(every.smaller, channels)
    yield WORKING
    nearby = every.largest_along(strongest, 2, 1)
    yield WORKING
    nearby = every.largest_along(nearby, 2, every.width)
    yield WORKING
    halo = every.plane(nearby).values.translate(bytes(int(HALO * value) for value in range(256)))
    coloured = strongest & (every.reaches(strongest, lanes(halo)) & ~erased) * FULL
    yield WORKING
    colourless = coloured & every.reaches(every.ones * TINT, strongest - weakest) * FULL
    return Ink(every.plane(coloured), every.plane(colourless))


def _contrast(every: Lanes, light: bool, widest: int, channel: Plane) -> Plane:
    shades = lanes(channel.values.translate(_LOGARITHM[::-1] if light else _LOGARITHM))
    lightest = every.largest_along(every.largest_along(shades, BLOCK // 2, 1), 1, every.width)
    paper = _enlarged(
        _closed(every.plane(lightest).every(BLOCK), widest // BLOCK // 2 + 1), channel
    )
    darker = every.plane(every.excess(lanes(paper), shades))
    return darker.holding(darker.values.translate(_CONTRAST))


def _closed(shades: Plane, reach: int) -> Plane:
    """Light spreads over the walls, and then the dark that is left spreads back.

    It comes back a little further, so that the rim of a shadow is never taken for ink.
    """
    for distance in (reach, reach + 1):
        for _ in ("down", "across"):
            every = Lanes(shades.width, shades.height)
            spread = every.largest_along(lanes(shades.values), distance, shades.width)
            shades = every.plane(spread).transposed()
        shades = shades.holding(shades.values.translate(_NEGATIVE))
    return shades


def _enlarged(blocks: Plane, like: Plane) -> bytes:
    wide = bytearray(len(blocks.values) * BLOCK)
    for first in range(BLOCK):
        wide[first::BLOCK] = blocks.values
    starts = range(0, len(wide), blocks.width * BLOCK)
    return b"".join(wide[at : at + like.width] * BLOCK for at in starts)[: len(like.values)]
