"""Straight arrows of any colour, known by their shape alone."""

from cmath import sqrt
from typing import NamedTuple

from backtrack.maze.readers.pictures.imaging.pieces import Piece

SHORTEST = 12  # pixels
MOST_PIXELS = 20_000
SLICES = 12


class Arrow(NamedTuple):
    """In pixels, as x + yj."""

    middle: complex
    heading: complex  # of length 1
    length: float


def arrow_in(piece: Piece) -> Arrow | None:
    """An even shaft, and a head that tapers to a point. Letters have one or the other at most."""
    if piece.box.extent < SHORTEST or piece.area > MOST_PIXELS:
        return None
    points = [complex(x + 0.5, y + 0.5) for y, *span in piece.runs for x in range(*span)]
    middle = sum(points) / len(points)
    axis = sqrt(sum((point - middle) ** 2 for point in points))  # along which it spreads the most
    for heading in (axis / abs(axis), -axis / abs(axis)) if axis else ():
        turned = [(point - middle) / heading for point in points]
        tail, tip = min(at.real for at in turned), max(at.real for at in turned)
        slices: list[list[float]] = [[] for _ in range(SLICES)]
        for at in turned:
            slices[min(SLICES - 1, int(SLICES * (at.real - tail) / (tip - tail)))].append(at.imag)
        if all(map(_is_on_a_spine, slices)) and _points_ahead(slices):
            return Arrow(middle, heading, tip - tail)
    return None


def _is_on_a_spine(offsets: list[float]) -> bool:
    """Whether a slice has ink in the middle, and as much to either side."""
    if min(map(abs, offsets), default=2) > 1:
        return False
    return abs(sum(offsets)) / len(offsets) <= 0.6 + (max(offsets) - min(offsets)) / 14


def _points_ahead(slices: list[list[float]]) -> bool:
    """They run from the tail to the tip, and hold how far each pixel is to the side."""
    spans = [(min(each), max(each)) for each in slices]
    widths = [high - low + 1 for low, high in spans]
    widest = max(widths)
    shaft, head = widths[1 : SLICES // 3], widths[widths.index(widest) :]
    return (
        all(abs(low + high) <= 1 + widest / 5 for low, high in spans)
        and max(widths[0], *shaft) <= min(0.6 * widest, min(shaft) + 1 + widest / 10)
        and len(head) >= 3
        and all(abs(1 - at / len(head) - width / widest) < 0.25 for at, width in enumerate(head))
    )
