"""Walls on a grid: thin lines between rooms, or square tiles.

The edges of the ink must fall on evenly spaced lines, and the widest spacing that they fit is the
maze's. The walls that are read are then drawn back, and must account for the ink.
"""

from itertools import pairwise
from typing import NamedTuple

from backtrack.core.jobs import WORKING, Job
from backtrack.maze.blocks import Patch, lanes, where
from backtrack.maze.model import OPEN, WALL, check_size, posts, sides
from backtrack.maze.readers.pictures.imaging.perspective import MARGIN, Corners, straightening
from backtrack.maze.readers.pictures.imaging.planes import Box, Lanes, Plane
from backtrack.maze.readers.pictures.sighting import Doubt, Form, Layout

STRAY_EDGES = 0.12  # the share that may be off the lines: arrows, letters and the like
STRAY_INK = 0.1
MISSING_INK = 0.04
THICKEST_LINE = 0.45  # of the pitch
CROSSINGS = (0.25, 0.37, 0.5, 0.63, 0.75)  # where along a wall it is looked for


class Edges(NamedTuple):
    """Those within the outer wall, along one axis of a straightened maze."""

    heaviest_first: list[tuple[int, int]]  # how much edge, and where
    total: int
    length: int  # of the axis
    outer: int  # the thickness of the outer wall, which is often more than that of the others


class Ruling(NamedTuple):
    """Evenly spaced lines along one axis of a straightened maze."""

    first: float  # the middle of the first line
    pitch: float
    spaces: int
    thickness: int  # 0 for the lines between tiles

    def at(self, position: float) -> float:
        return self.first + position * self.pitch

    @property
    def reach(self) -> float:
        """How far from the middle of a line its edges may be."""
        slack = max(1.2, self.pitch * (0.11 if self.thickness else 0.2))
        return self.thickness / 2 + min(slack, self.pitch / 4.2)

    def fits(self, edges: Edges) -> bool:
        """Whether nearly all of them lie on its lines."""
        reach, spare = self.reach, STRAY_EDGES * edges.total
        for count, at in edges.heaviest_first:
            if (at - self.first + reach) % self.pitch > 2 * reach and (spare := spare - count) < 0:
                return False
        return True

    def cuts(self) -> list[int]:
        """Where each tile begins, and where the last one ends."""
        offsets = (-self.thickness / 2, self.thickness / 2) if self.thickness else (0,)
        return [int(self.at(line) + by + 0.5) for line in range(self.spaces + 1) for by in offsets]


def fitting_grid(
    ink: Plane, level: int, corners: Corners, may_be_tiles: bool
) -> Job[Layout | None]:
    ink = yield from straightening(ink, corners)
    mask = ink.at_least(level)
    wall, corridor = mask.usual_run(1), mask.usual_run(0)
    edges = upright_edges(mask), upright_edges(mask.transposed())
    yield WORKING
    # Tiles that are small enough would fit any thin wall, so they must be about a corridor wide.
    thicknesses = [max(1, wall)]
    if may_be_tiles and 5 * wall > corridor:
        thicknesses.append(0)
    for thickness in sorted(thicknesses, reverse=wall <= 0.7 * corridor):
        if not (rulings := _lines(edges, thickness)):
            continue
        reading = (
            reading_rooms(ink, level, *rulings) if thickness else reading_tiles(mask, *rulings)
        )
        tiles, doubt = yield from reading
        if _accounts_for(mask, without_bare_posts(tiles) if thickness else tiles, *rulings):
            doubt = Doubt.PARTIAL if _leads_on(mask) else doubt
            cells = corners.inset(*(ruling.first - MARGIN for ruling in rulings))
            form = Form.ROOMS if thickness else Form.TILES
            return Layout(tiles.values, tiles.height, tiles.width, form, cells, doubt)
    return None


def upright_edges(mask: Plane) -> Edges:
    """Each is three pixels long at least, which the jags of a level wall are not."""
    every, ink, row = Lanes(mask.width, mask.height), lanes(mask.values), 8 * mask.width
    changes = ink ^ ink << 8
    lasting = every.plane(changes & changes >> row & changes >> 2 * row)
    outer = _outer_wall(mask)
    border = MARGIN + outer + 2
    counts = {x: lasting.column(x).count(1) for x in range(border, mask.width - border + 1)}
    heaviest_first = sorted(((count, x) for x, count in counts.items() if count), reverse=True)
    return Edges(heaviest_first, sum(counts.values()), mask.width, outer)


def _outer_wall(mask: Plane) -> int:
    rows = [mask.row(mask.height * part // 41) for part in range(1, 41)]
    starts = [
        line.lstrip(b"\0") for row in rows for line in (row, row[::-1]) if 1 in line[: MARGIN + 2]
    ]
    runs = sorted(len(start) - len(start.lstrip(b"\1")) for start in starts)
    return runs[len(runs) // 3] if runs else 0


def _lines(edges: tuple[Edges, Edges], thickness: int) -> tuple[Ruling, Ruling] | None:
    """Where walls are few, one axis may fit too wide a spacing. Square cells are more likely."""
    widest = [found for axis in edges if (found := _ruling(axis, thickness))]
    if len(widest) < 2:
        return None
    pitch = min(ruling.pitch for ruling in widest)
    for at, ruling in enumerate(widest):
        spaces = round(ruling.spaces * ruling.pitch / pitch)
        if spaces >= 2 * ruling.spaces or ruling.spaces <= 4:
            finer = _ruling(edges[at], thickness, fewest=spaces)
            widest[at] = finer if finer and finer.spaces == spaces else ruling
    across, down = widest
    is_even = max(across.pitch, down.pitch) < (1.9 if thickness else 1.3) * pitch
    return (across, down) if is_even and min(across.spaces, down.spaces) >= 2 else None


def _ruling(edges: Edges, thickness: int, fewest: int = 1) -> Ruling | None:
    first = MARGIN + (edges.outer / 2 if thickness else 0)
    length = edges.length - 2 * first
    counts = range(fewest, int(length / max(3, thickness / THICKEST_LINE)) + 1)
    rulings = (Ruling(first, length / spaces, spaces, thickness) for spaces in counts)
    return next((ruling for ruling in rulings if ruling.fits(edges)), None)


def reading_rooms(
    ink: Plane, level: int, across: Ruling, down: Ruling
) -> Job[tuple[Plane, Doubt | None]]:
    height, width = 2 * down.spaces + 1, 2 * across.spaces + 1
    check_size(height, width)
    uprights = yield from _crossing(ink, across, down)
    levels = yield from _crossing(ink.transposed(), down, across)
    # One crossing may miss a wall, and one may meet an arrow in a gap.
    upright_walls, level_walls = (
        bytes(each[1] >= level for each in found) for found in (uprights, levels)
    )
    level_walls = Plane(level_walls, down.spaces + 1, across.spaces).transposed().values
    tiles = bytearray(height * width)
    posts(height, width).fill(WALL, tiles)
    Patch(width, 1, 0, down.spaces, across.spaces + 1, step=2).paste(upright_walls, tiles)
    Patch(width, 0, 1, down.spaces + 1, across.spaces, step=2).paste(level_walls, tiles)
    doubt = None if _are_clear(uprights + levels, level) else Doubt.UNCLEAR_WALLS
    return Plane(bytes(tiles), width, height), doubt


def _crossing(ink: Plane, across: Ruling, down: Ruling) -> Job[list[list[int]]]:
    """For each place where an upright wall may be, the ink at its `CROSSINGS`, weakest first."""
    middles = map(across.at, range(across.spaces + 1))
    spans = [slice(max(0, round(at - across.reach)), round(at + across.reach)) for at in middles]
    clear = 1 - (down.thickness + 2) / down.pitch  # of the level walls above and below
    parts = [0.5 + (part - 0.5) * min(1, 1.5 * clear) for part in CROSSINGS]
    found = []
    for row in range(down.spaces):
        lines = [ink.row(int(down.at(row + part))) for part in parts]
        found += [sorted([max(line[span], default=0) for line in lines]) for span in spans]
        yield WORKING
    return found


def _are_clear(places: list[list[int]], level: int) -> bool:
    """Whether no gap looks like a wall, and no wall is alone in being faint."""
    walls = sorted(place[2] for place in places if place[1] >= level)
    gaps = [place[3] for place in places if place[1] < level]
    if not walls:
        return False
    weak = walls[len(walls) // 20]
    return max(gaps, default=0) < 0.55 * weak and walls[0] > 0.35 * weak


def reading_tiles(mask: Plane, across: Ruling, down: Ruling) -> Job[tuple[Plane, Doubt | None]]:
    """Five points of each tile vote."""
    check_size(down.spaces, across.spaces)
    votes = 0
    for right, lower in (0.35, 0.35), (0.65, 0.35), (0.5, 0.5), (0.35, 0.65), (0.65, 0.65):
        columns = [int(across.at(column + right)) for column in range(across.spaces)]
        rows = (mask.row(int(down.at(row + lower))) for row in range(down.spaces))
        votes += lanes(b"".join(bytes(map(row.__getitem__, columns)) for row in rows))
        yield WORKING
    tally = Lanes(across.spaces, down.spaces).plane(votes)
    return tally.at_least(3), Doubt.UNCLEAR_WALLS if 1 in where(tally.values, 2, 3) else None


def without_bare_posts(tiles: Plane) -> Plane:
    """A post that no wall meets is seldom drawn."""
    walls, row = lanes(tiles.values), 8 * tiles.width
    beside = Lanes(tiles.width, tiles.height).plane(
        walls << 8 | walls >> 8 | walls << row | walls >> row
    )
    shown, patch = bytearray(tiles.values), posts(tiles.height, tiles.width)
    patch.paste(patch.cut(beside.values), shown)
    return tiles.holding(bytes(shown))


def _accounts_for(mask: Plane, tiles: Plane, across: Ruling, down: Ruling) -> bool:
    xs, ys = (
        [MARGIN, *ruling.cuts()[1:-1], size - MARGIN]
        for ruling, size in ((across, mask.width), (down, mask.height))
    )
    widths = [max(0, right - left) for left, right in pairwise(xs)]
    runs = [(bytes([OPEN]) * width, bytes([WALL]) * width) for width in widths]
    inside = mask.cut(Box(MARGIN, MARGIN, xs[-1], ys[-1]))
    redrawn = b"".join(
        b"".join(map(tuple.__getitem__, runs, tiles.row(y)))[: inside.width] * (bottom - top)
        for y, (top, bottom) in enumerate(pairwise(ys))
    )
    every = Lanes(inside.width, inside.height)
    slack = max(1, round(min(across.pitch, down.pitch) / (11 if across.thickness else 6)))
    ink, walls = lanes(inside.values), lanes(redrawn)
    amount = min(ink.bit_count(), len(inside.values) - ink.bit_count())
    stray, missing = ink & ~every.grown(walls, slack), walls & ~every.grown(ink, slack)
    return stray.bit_count() <= STRAY_INK * amount and missing.bit_count() <= MISSING_INK * amount


def _leads_on(mask: Plane) -> bool:
    """Whether more lines leave by one side than the arrows at two gaps would explain."""
    return any(mask.values[side].count(b"\0\1") > 2 for side in sides(mask.height, mask.width))


def is_walled(tiles: bytes, height: int, width: int) -> bool:
    return all(tiles[side].count(WALL) >= 0.6 * len(tiles[side]) for side in sides(height, width))
