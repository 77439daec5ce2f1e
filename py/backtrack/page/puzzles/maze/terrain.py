"""The walls and the mud of a maze. A unit is a cell, and only what is in view is drawn."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil, sqrt

from backtrack.maze import MUD, WALL, Maze, ShapedMaze
from backtrack.page.drawing.outlines import box
from backtrack.page.drawing.picture import Path, Photo, Raster, Shape, Window

MOST_TILES_AS_PATHS = 45_000
MOST_PIXELS = 500_000
MOST_PIXELS_IN_A_FILE = 5_000_000
FAR = 4  # pixels to a cell, below which full-strength walls would drown the route
DETAILED = 12  # pixels to a cell, from which there is room for a grid and for ripples
TRACED, TRACED_WIDTH = 0.35, 0.28  # the opacity of walls over a photo, and the width of thin ones


def terrain(
    maze: Maze, window: Window, under: Sequence[Shape] = (), photo: Photo | None = None
) -> Iterator[Shape]:
    """`under` goes above the floor and below the walls."""
    if isinstance(maze, ShapedMaze):
        from backtrack.page.puzzles.maze.shaped import drawing

        yield from drawing.terrain(maze, window, under)
        return
    rows, columns = window.rows(maze.rows), window.columns(maze.columns)
    if not (rows and columns):
        return
    if photo:
        yield photo
        yield from _over_a_photo(maze, window, under)
        return
    if len(rows) * len(columns) * maze.scale**2 > MOST_TILES_AS_PATHS:
        yield from under
        wall = "wall" if window.scale >= FAR or window.is_file else "far-wall"
        yield sampled(maze, maze.tiles, ("", wall, "mud"), window)
        yield Path(box(0, 0, maze.columns, maze.rows), stroke=wall, width=1 / window.scale)
        return
    mud = _patches(maze.tiles, maze.width, maze.scale, MUD, rows, columns)
    yield Path(mud, "mud")
    if window.scale >= DETAILED:
        yield Path(_ripples(maze, rows, columns) if mud else "", stroke="ripple", width=0.05)
        if not maze.thin:
            yield Path(_grid(rows, columns), stroke="line", width=1 / window.scale)
    yield from under
    if maze.thin:
        walls = _thin_walls(maze.tiles, maze.width, rows, columns)
        yield Path(walls, stroke="wall", width=min(0.5, window.at_least(1, 0.1)))
    else:
        yield Path(_patches(maze.tiles, maze.width, 1, WALL, rows, columns), "wall")
        yield Path(box(0, 0, maze.columns, maze.rows), stroke="wall", width=1.5 / window.scale)


def _over_a_photo(maze: Maze, window: Window, under: Sequence[Shape]) -> Iterator[Shape]:
    """No wall hides the photo, so that one which was missed or made up is plain to see."""
    rows, columns = window.rows(maze.rows), window.columns(maze.columns)
    under = [
        each._replace(opacity=0.6) if isinstance(each, Path | Raster) else each for each in under
    ]
    if len(rows) * len(columns) * maze.scale**2 > MOST_TILES_AS_PATHS:
        yield from under
        yield sampled(maze, maze.tiles, ("", "traced", "mud"), window)._replace(opacity=TRACED)
        return
    yield Path(_patches(maze.tiles, maze.width, maze.scale, MUD, rows, columns), "mud")
    yield from under
    if maze.thin:
        walls = _thin_walls(maze.tiles, maze.width, rows, columns)
        yield Path(walls, stroke="traced", width=TRACED_WIDTH, opacity=TRACED)
    else:
        walls = _patches(maze.tiles, maze.width, 1, WALL, rows, columns)
        yield Path(walls, "traced", opacity=TRACED)


def mud_showing_through(maze: Maze, window: Window) -> Iterator[Path]:
    """To lay over marks that fill their cells. From afar, the terrain covers them anyway."""
    if isinstance(maze, ShapedMaze):
        from backtrack.page.puzzles.maze.shaped import drawing

        yield from drawing.mud_showing_through(maze, window)
        return
    rows, columns = window.rows(maze.rows), window.columns(maze.columns)
    if len(rows) * len(columns) * maze.scale**2 > MOST_TILES_AS_PATHS:
        return
    if mud := _patches(maze.tiles, maze.width, maze.scale, MUD, rows, columns):
        yield Path(mud, "mud", opacity=0.55)
        if window.scale >= DETAILED:
            yield Path(_ripples(maze, rows, columns), stroke="ripple", width=0.05)


def shading(maze: Maze, mask: bytes, colour: str, window: Window) -> Shape:
    """The cells whose tile is 1 in the mask."""
    if isinstance(maze, ShapedMaze):
        from backtrack.page.puzzles.maze.shaped import drawing

        return Path(drawing.floors(maze.shape, drawing.marked(maze, mask, 1)), colour)
    rows, columns = window.rows(maze.rows), window.columns(maze.columns)
    if len(rows) * len(columns) * maze.scale**2 > MOST_TILES_AS_PATHS:
        return sampled(maze, mask, ("", colour), window)
    return Path(_patches(mask, maze.width, maze.scale, 1, rows, columns), colour)


def sampled(
    maze: Maze,
    grid: bytes | bytearray,
    colours: Sequence[str],
    window: Window,
    cells_only: bool = False,
) -> Raster:
    """A value for each tile, as pixels. Where tiles outnumber pixels, some are left out."""
    if cells_only or not maze.thin:
        rows, columns = window.rows(maze.rows), window.columns(maze.columns)
        first, pitch, size, shift = maze.index((0, 0)), maze.scale, 1.0, 0.0
    else:  # a thin wall straddles the edge of its room
        wider = window._replace(right=window.right + 1, bottom=window.bottom + 1)
        rows, columns = wider.rows(maze.height, 0.5), wider.columns(maze.width, 0.5)
        first, pitch, size, shift = 0, 1, 0.5, 0.25
    most = MOST_PIXELS_IN_A_FILE if window.is_file else MOST_PIXELS
    longest = max(len(rows), len(columns))
    crowding = max(sqrt(len(rows) * len(columns) / most), longest / sqrt(most) / 5)
    step = ceil(crowding) | 1  # an even step would meet only rooms, or only posts
    left, right = first + columns.start * pitch, first + columns.stop * pitch
    starts = (row * pitch * maze.width for row in rows[::step])
    pixels = b"".join([grid[at + left : at + right : step * pitch] for at in starts])
    corner = columns.start * size - shift, rows.start * size - shift
    extent = len(columns) * size, len(rows) * size
    return Raster(pixels, len(columns[::step]), colours, (*corner, *extent))


@lru_cache(maxsize=3)
def _patches(grid: bytes, width: int, scale: int, value: int, rows: range, columns: range) -> str:
    """Boxes around the runs of cells whose tile has this value."""
    runs, first = re.compile(bytes([value]) + b"+"), scale - 1
    boxes = []
    for row in rows:
        start = (row * scale + first) * width + first
        cells = grid[start + columns.start * scale : start + columns.stop * scale : scale]
        for run in runs.finditer(cells):
            length = run.end() - run.start()
            boxes.append(f"M{columns.start + run.start()} {row}h{length}v1h-{length}z")
    return "".join(boxes)


@lru_cache(maxsize=1)
def _thin_walls(tiles: bytes, width: int, rows: range, columns: range) -> str:
    runs, lines = re.compile(bytes([WALL]) + b"+"), []
    for y in range(rows.start, rows.stop + 1):
        level = tiles[2 * (y * width + columns.start) + 1 : 2 * (y * width + columns.stop) : 2]
        lines += [f"M{columns[r.start()]} {y}h{len(r[0])}" for r in runs.finditer(level)]
    for x in range(columns.start, columns.stop + 1):
        top, bottom = (2 * rows.start + 1) * width, 2 * rows.stop * width
        upright = tiles[top + 2 * x : bottom : 2 * width]
        lines += [f"M{x} {rows[r.start()]}v{len(r[0])}" for r in runs.finditer(upright)]
    return "".join(lines)


@lru_cache(maxsize=1)
def _ripples(maze: Maze, rows: range, columns: range) -> str:
    muddy = ((x, y) for y in rows for x in columns if maze[y, x] == MUD)
    return "".join(f"M{x}.22 {y}.5q.14 -.16 .28 0t.28 0" for x, y in muddy)


def _grid(rows: range, columns: range) -> str:
    level = (f"M{columns.start} {y}H{columns.stop}" for y in rows)
    return "".join([*level, *(f"M{x} {rows.start}V{rows.stop}" for x in columns)])
