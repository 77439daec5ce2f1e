"""Round, hexagonal and freehand mazes, traced in tiles that are far finer than a corridor."""

from collections.abc import Sequence

from backtrack.maze.blocks import lanes
from backtrack.maze.readers.pictures.perspective import Corners
from backtrack.maze.readers.pictures.pieces import Piece, around, drawn, hull_of
from backtrack.maze.readers.pictures.planes import Box, Lanes, Plane
from backtrack.maze.readers.pictures.sighting import Form, Layout

TILES_TO_A_CORRIDOR = 6
LEAST_WINDING = 3.5  # less is a frame, a letter or a sketch


def traced(mask: Plane, walls: Sequence[Piece]) -> Layout | None:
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
    rim = drawn(
        ((y, x, x + 1) for y in range(box.height) for x in (0, box.width - 1)),
        box.width,
        box.height,
    )
    rim = rim.holding(b"\1" * box.width + rim.values[box.width : -box.width] + b"\1" * box.width)
    outside = every.grown(every.ones ^ inside | lanes(rim.values), max(1, corridor // 4))
    shut = every.grown(ink, int(corridor >= 12)) | outside  # growing heals the nicks in a line
    size = max(1, corridor // TILES_TO_A_CORRIDOR)
    for shift in [8, 8 * box.width] * (size - 1):  # any ink in a tile makes it a wall
        shut |= shut >> shift
    tiles = every.plane(shut).every(size)
    covered = Box(box.left, box.top, box.left + size * tiles.width, box.top + size * tiles.height)
    return Layout(tiles.values, tiles.height, tiles.width, Form.FREE, Corners.of(covered))
