"""The names of a grid's rows and columns, along its left and top edges.

Sizes are in pixels, so that the labels stay readable however the board is zoomed.
"""

from collections.abc import Iterator
from itertools import count

from backtrack.page.drawing.outlines import box
from backtrack.page.drawing.picture import Label, Path, Picture, Point, Window

SMALLEST_TYPE, LARGEST_TYPE = 11, 24
CHARACTER = 0.6  # its width, in ems
GAP = 0.45  # between a label and the board, in ems


def type_size(side: float) -> float:
    """For a board of this many pixels."""
    return max(SMALLEST_TYPE, min(round(side / 32), LARGEST_TYPE))


def gutter(picture: Picture, size: float) -> Point:
    """The room that the labels take, on the left and at the top."""
    if not (rulers := picture.rulers):
        return 0, 0
    longest = max(len(rulers.row(0)), len(rulers.row(_counts(picture)[1] - 1)))
    return (longest * CHARACTER + GAP) * size, (1 + GAP) * size


def shapes(picture: Picture, window: Window, size: float) -> Iterator[Path | Label]:
    """Beside the board, or along the edge of the window where the board runs out of it."""
    if not (rulers := picture.rulers):
        return
    em, (columns, rows) = size / window.scale, _counts(picture)
    (wide, tall), (first_x, first_y) = rulers.pitch, rulers.first
    across, down = (pixels / window.scale for pixels in gutter(picture, size))
    border = min(picture.margin, em / 4)
    left, top = max(-border, window.left + across), max(-border, window.top + down)
    # Drawn around the corner of the view, since a canvas loses precision a million cells out.
    corner = left, top, 1
    covers = ""
    if left > 0:
        covers += box(-2 * across, -2 * down, 2 * across, window.bottom - top + 3 * down)
    if top > 0:
        covers += box(-2 * across, -2 * down, window.right - left + 3 * across, 2 * down)
    yield Path(covers, "card", at=corner)

    ticks, tick = "", GAP * em * 0.6
    every = _stride(1.1 * em / tall)
    for row in _multiples(window.rows(rows, tall), every):
        if top <= (y := row * tall + first_y) <= window.bottom:
            text = rulers.row(row)
            yield Label(text, left - (GAP + len(text) * CHARACTER / 2) * em, y, em, "quiet")
            if every > 1:
                ticks += f"M0 {y - top:g}h{-tick:g}"
    longest = len(rulers.column(columns - 1))
    every = _stride((longest * CHARACTER + (0.7 if longest > 1 else 0.4)) * em / wide)
    for column in _multiples(window.columns(columns, wide), every):
        text, x = rulers.column(column), column * wide + first_x
        if left <= x <= window.right - len(text) * CHARACTER * em / 2:
            yield Label(text, x, top - (GAP + 0.45) * em, em, "quiet")
            if every > 1:
                ticks += f"M{x - left:g} 0v{-tick:g}"
    yield Path(ticks, stroke="quiet", width=1 / window.scale, at=corner)


def _counts(picture: Picture) -> tuple[int, int]:
    return (picture.rulers and picture.rulers.counts) or (int(picture.width), int(picture.height))


def _stride(cells: float) -> int:
    """The least round number of cells that leaves a label this much room.

    >>> [_stride(cells) for cells in (0.3, 1.5, 3, 5.1, 130)]
    [1, 2, 5, 10, 200]
    """
    strides = (int(digit * 10**power) for power in count() for digit in (1, 2, 5))
    return next(stride for stride in strides if stride >= cells)


def _multiples(span: range, stride: int) -> range:
    return span[-span.start % stride :: stride]
