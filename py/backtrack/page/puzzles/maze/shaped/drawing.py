"""The floors and walls of a shaped maze. Each is put into path data once, and picked by a mask."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import compress, pairwise

from backtrack.maze import MUD, WALL, Cell, ShapedMaze
from backtrack.maze.blocks import where
from backtrack.maze.shapes.tilings import Rings, Tiling
from backtrack.page.drawing.picture import Label, Path, Point, Rulers, Shape, Window

FAR = 4  # pixels to a cell, below which full-strength walls would drown the route
DETAILED = 12  # pixels to a cell, from which there is room for ripples and for numbers
ROOMY = 19  # and for a number in every cell
CLOSE_UP = 44  # and for its ring too
FLAT = 20  # the radius from which one side of a cell looks straight, and is quicker drawn so
MOST_NUMBERS = 500


def terrain(maze: ShapedMaze, window: Window, under: Sequence[Shape]) -> Iterator[Shape]:
    mud, ripples, walls = _layers(maze)
    if 0 in maze.outline:  # or a hole in the outline would look like one more room
        yield Path(_ground(maze.shape, maze.outline), "square")
    yield Path(mud, "mud")
    if window.scale >= DETAILED:
        yield Path(ripples, stroke="ripple", width=0.05)
    yield from under
    colour = "wall" if window.scale >= FAR or window.is_file else "far-wall"
    width = min(0.3, window.at_least(1, 0.1))
    yield Path(walls, stroke=colour, width=width)
    yield Path(_walls(maze.shape, maze.outline)[0], stroke="wall", width=1.8 * width)


def mud_showing_through(maze: ShapedMaze, window: Window) -> Iterator[Path]:
    mud, ripples, _ = _layers(maze)
    yield Path(mud, "mud", opacity=0.55)
    if window.scale >= DETAILED:
        yield Path(ripples, stroke="ripple", width=0.05)


def marked(maze: ShapedMaze, marks: bytes | bytearray, mark: int) -> list[Cell]:
    """The cells whose floor has this value, among values for all the tiles."""
    return [*compress(maze.shape.cells, where(marks[:: maze.shape.stride], mark))]


def floors(shape: Tiling, cells: Iterable[Cell]) -> str:
    known = _floors_of(shape)
    return "".join(
        known.get(cell) or known.setdefault(cell, _ring(shape, shape.corners(cell)))
        for cell in cells
    )


def course(shape: Tiling, points: Sequence[Point]) -> str:
    """A line through the points, which follows a ring where it runs along one."""
    if not points:
        return ""
    return "M{:.2f} {:.2f}".format(*points[0]) + "".join(
        _on(shape, *leg) for leg in pairwise(points)
    )


def rulers(shape: Tiling) -> Rulers:
    if isinstance(shape, Rings):  # each label is level with its ring, where that crosses an axis

        def ring(line: int) -> str:
            return str(int(abs(line + 0.5 - shape.rows)))

        return Rulers(ring, ring)
    (across, down), (wider, taller) = shape.pitch, shape.overhang
    first = (across + wider) / 2, (down + taller) / 2
    return Rulers(pitch=shape.pitch, first=first, counts=(shape.columns, shape.rows))


def numbers(maze: ShapedMaze, window: Window, wanted: bool) -> Iterator[Label]:
    """No ruler can count the cells of a ring, so they carry their numbers, or every fifth does.

    Close up the rulers may be far from their rings, so a cell says its ring too, wanted or not.
    """
    least = DETAILED if wanted else CLOSE_UP
    if window.is_file or window.scale < least or not isinstance(maze.shape, Rings):
        return
    in_view = [
        (cell, x, y)
        for cell, (x, y) in zip(maze.shape.cells, _middles(maze.shape), strict=True)
        if window.left < x < window.right and window.top < y < window.bottom and cell in maze
    ]
    every = 1 if window.scale >= ROOMY and len(in_view) <= MOST_NUMBERS else 5
    size = min(window.at_least(8, 0.36), 11 / window.scale)
    for (ring, at), x, y in in_view:
        if at % every == 0:
            text = f"{ring},{at}" if window.scale >= CLOSE_UP else str(at)
            yield Label(text, x, y, size, "quiet")


@lru_cache(maxsize=2)
def _layers(maze: ShapedMaze) -> tuple[str, str, str]:
    shape, muddy = maze.shape, marked(maze, maze.tiles, MUD)
    spots = map(shape.middle, muddy)
    ripples = "".join(f"M{x - 0.28:.2f} {y:.2f}q.14 -.16 .28 0t.28 0" for x, y in spots)
    _, inner = _walls(shape, maze.outline)
    return floors(shape, muddy), ripples, "".join(compress(inner, where(maze.tiles, WALL)))


@lru_cache(maxsize=4)
def _walls(shape: Tiling, outline: bytes) -> tuple[str, list[str]]:
    """The border, and for each tile the wall that may stand there."""
    rooms = set(compress(shape.cells, outline))
    border, inner = [], [""] * (len(outline) * shape.stride)
    for room in compress(shape.cells, outline):
        corners, ways = shape.corners(room), shape.ways[room]
        for side, near in enumerate(shape.steps(room).values()):
            if near < room or near not in rooms:
                start, end = corners[side], corners[side + 1 - len(corners)]
                line = f"M{start[0]:.2f} {start[1]:.2f}{_on(shape, start, end)}"
                if near in rooms:
                    inner[ways[near]] = line
                else:
                    border.append(line)
    return "".join(border), inner


@lru_cache(maxsize=2)
def _ground(shape: Tiling, outline: bytes) -> str:
    return floors(shape, compress(shape.cells, outline))


@lru_cache(maxsize=2)
def _floors_of(_: Tiling) -> dict[Cell, str]:
    return {}


@lru_cache(maxsize=1)
def _middles(shape: Tiling) -> list[Point]:
    return [*map(shape.middle, shape.cells)]


def _ring(shape: Tiling, corners: list[Point]) -> str:
    return course(shape, [*corners, corners[0]]) + "z"


def _on(shape: Tiling, start: Point, end: Point) -> str:
    if 0 < abs(radius := shape.bend(start, end)) < FLAT:
        return f"A{abs(radius):g} {abs(radius):g} 0 0 {radius > 0:d} {end[0]:.2f} {end[1]:.2f}"
    return f"L{end[0]:.2f} {end[1]:.2f}"
