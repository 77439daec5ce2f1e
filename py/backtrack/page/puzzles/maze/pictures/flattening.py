"""The maze's part of a picture, seen straight on, to lie under the board."""

from itertools import pairwise, product

from backtrack.maze.readers.pictures.sighting import Layout
from backtrack.page.browser import dom, images
from backtrack.page.drawing.picture import Photo

LONGEST_SIDE = 2048
PATCHES = 12  # along a side. A canvas knows no perspective, but a small patch has next to none


def flattened(canvas: dom.Js, layout: Layout) -> Photo:
    margin = 0.3 * layout.thin  # cells, to take in the whole of the outer wall
    across, down = margin / layout.columns, margin / layout.rows
    corners = layout.corners.part(-across, -down, 1 + across, 1 + down)
    scale = min(1, LONGEST_SIDE / max(corners.size))
    width, height = (max(1, round(scale * length)) for length in corners.size)
    context = images.blank(width, height)
    for (left, right), (top, bottom) in product(_parts(width), _parts(height)):
        (x0, y0), (x1, y1), _, (x2, y2) = corners.part(
            left / width, top / height, right / width, bottom / height
        )
        wide, high = right - left, bottom - top
        context.save()
        context.beginPath()
        context.rect(left, top, wide, high)
        context.clip()
        context.setTransform(
            (x1 - x0) / wide, (y1 - y0) / wide, (x2 - x0) / high, (y2 - y0) / high, x0, y0
        )
        context.setTransform(context.getTransform().translate(-left, -top).inverse())
        context.drawImage(canvas, 0, 0)
        context.restore()
    return Photo(
        context.canvas, (-margin, -margin, layout.columns + 2 * margin, layout.rows + 2 * margin)
    )


def _parts(length: int) -> list[tuple[int, int]]:
    return list(pairwise(sorted({length * part // PATCHES for part in range(PATCHES + 1)})))
