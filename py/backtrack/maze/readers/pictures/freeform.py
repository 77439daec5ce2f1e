"""Round, hexagonal and freehand mazes, traced in tiles that are far finer than a corridor."""

from collections.abc import Sequence
from functools import partial
from math import dist

from backtrack.core.jobs import WORKING, Job
from backtrack.maze.blocks import lanes, where
from backtrack.maze.model import OPEN, Cell, close_border
from backtrack.maze.readers.pictures.imaging.perspective import Corners
from backtrack.maze.readers.pictures.imaging.pieces import (
    Piece,
    around,
    drawn,
    finding_pieces,
    hull_of,
)
from backtrack.maze.readers.pictures.imaging.planes import Box, Lanes, Plane
from backtrack.maze.readers.pictures.sighting import Doubt, Form, Layout

TILES_TO_A_CORRIDOR = 6
SHUT_BY_TILES = 0.005  # if tiles of half the size join this much more of the floor, they are used
WIDEST_DOOR = 4  # corridors, with half of one added on each side
MOST_OPEN_GROUND = 0.1  # the share of the floor that is over 1.5 corridors from any wall
LEAST_WINDING = 3.5  # less is a frame, a letter or a sketch


def traced(mask: Plane, walls: Sequence[Piece]) -> Job[Layout | None]:
    """All that is outside the walls' hull is wall too, or the way would lead round the maze."""
    box = around(piece.box for piece in walls)
    length = sum(piece.length for piece in walls)
    stroke = sum(piece.area for piece in walls) / length
    runs = (
        (y - box.top, left - box.left, right - box.left)
        for y, (left, right) in hull_of(walls).items()
    )
    every, inside = Lanes(box.width, box.height), lanes(drawn(runs, box.width, box.height).values)
    ink = lanes(mask.cut(box).values) & inside
    unspeckled = drawn((run for piece in walls for run in piece.runs), mask.width, mask.height)
    corridor = unspeckled.usual_run(0)
    if corridor < max(3, stroke / 1.5) or length < LEAST_WINDING * (box.width + box.height):
        return None
    rim = bytearray(box.width * box.height)
    close_border(rim, box.height, box.width)
    outside, margin = every.ones ^ inside | lanes(rim), max(1, corridor // 4)
    healed = every.grown(ink, 1)  # of the nicks in a line
    shut = (healed if corridor >= 12 else ink) | every.grown(outside, margin)
    size = max(1, corridor // TILES_TO_A_CORRIDOR)
    tiles, floor, joined = yield from _tiling(every, shut, size)
    if size > 1 and joined < 1:  # a slanting passage may be much narrower than a corridor
        finer = yield from _tiling(every, shut, size // 2)
        if finer[2] > joined + SHUT_BY_TILES:
            (tiles, floor, _), size = finer, size // 2
    unwalled = every.ones ^ healed
    for _ in range(margin + 2 * size + 1):  # the outside seeps in where the outer wall is open
        outside = every.grown(outside & unwalled, 1)
        yield WORKING
    mouths = lanes(every.plane(outside & unwalled).every(size).values) & lanes(floor)
    doors = yield from _finding_doors(tiles, mouths, corridor // size)
    near = Lanes(tiles.width, tiles.height).grown(lanes(tiles.values), 3 * corridor // (2 * size))
    is_bare = (lanes(floor) & ~near).bit_count() > MOST_OPEN_GROUND * floor.count(1)
    doubt = Doubt.OPEN_GROUND if is_bare else None
    covered = Box(box.left, box.top, box.left + size * tiles.width, box.top + size * tiles.height)
    corners = Corners.of(covered)
    return Layout(tiles.values, tiles.height, tiles.width, Form.FREE, corners, doubt, doors)


def _tiling(every: Lanes, shut: int, size: int) -> Job[tuple[Plane, bytes, float]]:
    """The tiles, a mask of their largest floor, and its share of all the floor."""
    for shift in [8, 8 * every.width] * (size - 1):  # any ink in a tile makes it a wall
        shut |= shut >> shift
    tiles = every.plane(shut).every(size)
    floors = yield from finding_pieces(tiles.holding(where(tiles.values, OPEN)), diagonals=False)
    runs = max(floors, key=lambda floor: floor.area).runs if floors else []
    floor = drawn(runs, tiles.width, tiles.height).values
    return tiles, floor, floor.count(1) / max(1, tiles.values.count(OPEN))


def _finding_doors(tiles: Plane, mouths: int, corridor: int) -> Job[tuple[Cell, ...]]:
    """The middle of each opening, if there are one or two and each is about a corridor wide."""
    every = Lanes(tiles.width, tiles.height)
    openings = yield from finding_pieces(every.plane(every.grown(mouths, corridor // 2)))
    is_mouth, doors = every.plane(mouths).values, []
    for opening in openings:
        cells = ((y, x) for y, left, right in opening.runs for x in range(left, right))
        within = [(y, x) for y, x in cells if is_mouth[y * tiles.width + x]]
        if not within:  # it only grew round from the other side
            continue
        if len(within) < corridor / 3 or opening.box.extent > WIDEST_DOOR * corridor:
            return ()
        doors.append(min(within, key=partial(dist, opening.box.middle[::-1])))
    return tuple(sorted(doors)) if len(doors) <= 2 else ()
