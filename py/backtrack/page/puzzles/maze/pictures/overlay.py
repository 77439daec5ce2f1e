"""The picture as it was given, with what was read drawn over it. A unit is one of its pixels."""

import re
from collections.abc import Iterator
from functools import lru_cache

from backtrack.maze.readers.pictures.imaging.planes import Box, Plane
from backtrack.maze.readers.pictures.sighting import Layout
from backtrack.page.drawing import sprites
from backtrack.page.drawing.outlines import box, line
from backtrack.page.drawing.picture import Path, Photo, Picture, Raster, Shape, Window
from backtrack.page.puzzles.maze.pictures.adjustment import Adjustment
from backtrack.page.puzzles.maze.sizes import SMALLEST_FINE_END
from backtrack.page.puzzles.maze.terrain import MOST_TILES_AS_PATHS, TRACED, TRACED_WIDTH

DESCRIPTION = "The picture, with the walls that were read"


def overlay(photo: Photo, adjustment: Adjustment) -> Picture:
    whole, found = adjustment.whole, adjustment.sighting
    crop = adjustment.dragged or adjustment.settings.crop

    def shapes(window: Window) -> Iterator[Shape]:
        yield photo
        if found:
            layout = found.layout
            yield _walls(layout)
            size = window.at_least(SMALLEST_FINE_END, 0.86 * layout.pitch)
            for goal in found.goals:
                yield from sprites.cheese(layout.middle(goal), size)
            yield from sprites.mouse(layout.middle(found.start), size) if found.start else ()
        if crop:
            yield from _cropped(whole, crop, window)

    return Picture(whole.width, whole.height, DESCRIPTION, shapes)


def _cropped(whole: Box, crop: Box, window: Window) -> Iterator[Path]:
    # Drawn the other way round, the inner box is a hole in the outer one.
    hole = box(crop.right, crop.top, -crop.width, crop.height)
    yield Path(box(0, 0, whole.width, whole.height) + hole, "card", opacity=0.7)
    yield Path(hole, stroke="place", width=2 / window.scale)


@lru_cache(maxsize=1)
def _walls(layout: Layout) -> Shape:
    (left, top), (right, level), (_, bottom), _ = layout.corners
    if len(layout.tiles) > MOST_TILES_AS_PATHS and level == top:
        extent = left, top, right - left, bottom - top
        return Raster(layout.tiles, layout.width, ("", "traced", "mud"), extent, TRACED)

    def through(*places: tuple[float, float]) -> str:
        return line(layout.corners.at(x / layout.columns, y / layout.rows) for x, y in places)

    tiles = Plane(layout.tiles, layout.width, layout.height)
    if not layout.thin:
        boxes = (through((a, y), (b, y), (b, y + 1), (a, y + 1)) for y, a, b in _runs(tiles))
        return Path("".join(boxes), "traced", opacity=TRACED)
    lines = [through((a, y), (b, y)) for y, a, b in _lines(tiles)]
    lines += [through((x, a), (x, b)) for x, a, b in _lines(tiles.transposed())]
    return Path("".join(lines), stroke="traced", width=TRACED_WIDTH * layout.pitch, opacity=TRACED)


def _runs(tiles: Plane) -> Iterator[tuple[int, int, int]]:
    for y in range(tiles.height):
        yield from ((y, *run.span()) for run in re.finditer(b"\1+", tiles.row(y)))


def _lines(tiles: Plane) -> Iterator[tuple[int, int, int]]:
    """Level thin walls, from post to post, in rooms."""
    return ((y // 2, a // 2, b // 2) for y, a, b in _runs(tiles) if y % 2 == 0 and b - a > 1)
