"""Pictures straight from a program, with flat colours and every edge on a whole pixel.

Repeated rows and columns are dropped, and what is left is the maze. That is exact, and is quick
enough for millions of tiles of one pixel each.
"""

from collections import Counter
from itertools import groupby

from backtrack.core.jobs import WORKING, Job
from backtrack.maze.blocks import where
from backtrack.maze.model import check_size, is_lattice
from backtrack.maze.readers.pictures.grid import is_walled
from backtrack.maze.readers.pictures.imaging.perspective import Corners
from backtrack.maze.readers.pictures.imaging.pixels import Pixels
from backtrack.maze.readers.pictures.imaging.planes import Box, Plane
from backtrack.maze.readers.pictures.sighting import Doubt, Form, Layout

MOST_SHADES = 8
LEAST_CONTRAST = 40
TINY_TILE = 4  # pixels; a larger one has room for marks, so its colours need a closer look
TINY_PICTURE = 32 * 32


def reading_crisp(pixels: Pixels, light: bool) -> Job[Layout | None]:
    shades = pixels.green
    sample = Counter(shades.values[:: len(shades.values) // 50_000 | 1])
    if len(sample) > MOST_SHADES or max(sample) - min(sample) < LEAST_CONTRAST:
        return None
    middle = (max(sample) + min(sample)) / 2
    wall = max((shade for shade in sample if (shade > middle) == light), key=sample.__getitem__)
    mask = shades.holding(where(shades.values, wall))
    yield WORKING
    box = _inked(mask)
    inked = mask.cut(box)
    has_border = is_walled(inked.values, box.height, box.width)
    if not has_border:
        box, inked = pixels.box, mask
    rows, heights = _bands(inked)
    yield WORKING
    columns, widths = _bands(rows.transposed())
    yield WORKING
    tiled = _tiled(columns, widths, heights)
    if not tiled:
        return None
    size = box.width / tiled.width
    if (
        size == 1
        and len(inked.values) > TINY_PICTURE
        and 4 * inked.values.count(b"\1\0\1") < box.height
    ):
        return None  # no passage is one pixel wide, so these are the pixels of a larger drawing
    colours = 2 if size <= TINY_TILE else _colours(pixels)
    if colours > 2 or (
        tiled.values.startswith(b"\1" * 2 * tiled.width)
        and tiled.values.endswith(b"\1" * 2 * tiled.width)
    ):
        return None  # in the second case, the margin has been taken for a wall
    check_size(tiled.height, tiled.width)
    doubt = None if has_border else Doubt.NO_BORDER
    if len(sample) > 2 and not is_lattice(tiled.values, tiled.height, tiled.width):
        doubt = Doubt.LOST_WALLS
    if not _are_thin(widths):
        return Layout(tiled.values, tiled.height, tiled.width, Form.TILES, Corners.of(box), doubt)
    if not is_lattice(tiled.values, tiled.height, tiled.width):
        return None
    corners = Corners.of(box).inset(widths[0] / 2, heights[0] / 2)
    return Layout(tiled.values, tiled.height, tiled.width, Form.ROOMS, corners, doubt)


def _colours(pixels: Pixels) -> int:
    """In the channel that has the most."""
    return max(sum(value in each.values for value in range(256)) for each in set(pixels.channels))


def _inked(mask: Plane) -> Box:
    rows = {y: row for y in range(mask.height) if 1 in (row := mask.row(y))}
    left = min(row.find(1) for row in rows.values())
    right = max(row.rfind(1) for row in rows.values())
    return Box(left, min(rows), right + 1, max(rows) + 1)


def _bands(mask: Plane) -> tuple[Plane, list[int]]:
    """One row for each stretch of equal ones, and how many it stands for."""
    bands = [(row, len(list(same))) for row, same in groupby(map(mask.row, range(mask.height)))]
    rows, counts = zip(*bands, strict=True)
    return Plane(b"".join(rows), mask.width, len(rows)), list(counts)


def _are_thin(bands: list[int]) -> bool:
    """Whether lines and the wider rooms between them take turns."""
    lines, rooms = set(bands[::2]), set(bands[1::2])
    return len(bands) >= 5 and len(lines) == len(rooms) == 1 and bands[1] > 1.4 * bands[0]


def _tiled(columns: Plane, widths: list[int], heights: list[int]) -> Plane | None:
    """A band may be several tiles wide, but then it is a whole number of them."""
    bands = widths + heights
    size = min(bands)
    if (_are_thin(widths) and _are_thin(heights)) or 2 < max(bands) <= size + 1:
        return columns.transposed()
    if (
        _are_thin(widths)
        or any(band % size for band in bands)
        or 5 * bands.count(size) < 3 * len(bands)
    ):
        return None
    for lengths in widths, heights:
        rows = b"".join(columns.row(y) * (length // size) for y, length in enumerate(lengths))
        columns = Plane(rows, columns.width, sum(lengths) // size).transposed()
    return columns.transposed()
