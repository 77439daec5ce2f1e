"""A maze with its ends, and with a route or what stands in the way of one."""

from array import array
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

from backtrack.core.wording import counted
from backtrack.maze import MUD, OPEN, WALL, Answer, Cell, Maze, Route, ShapedMaze
from backtrack.maze.moves import STRAIGHT, around, obstacle
from backtrack.maze.shapes import SQUARE
from backtrack.page.drawing import sprites
from backtrack.page.drawing.outlines import box, cross, line
from backtrack.page.drawing.picture import Path, Picture, Point, Rulers, Shape, Window
from backtrack.page.puzzles.maze.pictures.backdrop import backdrop
from backtrack.page.puzzles.maze.sizes import end_size, route_width
from backtrack.page.puzzles.maze.terrain import shading, terrain

Layer = Callable[[Window], Iterable[Shape]]

STRETCH = 16  # moves of a route that are drawn or left out together
LONGEST_PATH = 1_500  # of a search in progress; only its latest cells are drawn as a line
MOST_POINTS = 8_000
MOST_MARKS = 300


def summary(maze: Maze, _: bool) -> tuple[str, Picture]:
    if isinstance(maze, ShapedMaze):
        return f"{counted(len(maze.rooms), 'room')}, {maze.shape.title}", layered(maze)
    return f"{maze.rows} × {maze.columns} {'rooms' if maze.thin else 'tiles'}", layered(maze)


def task(maze: Maze) -> str:
    mud = " A step into mud costs 5." if MUD in maze.tiles else ""
    corners = "may cut corners" if maze.cut_corners else "cut no corner"
    diagonals = f" Diagonal steps are allowed, and {corners}." if maze.diagonals else ""
    cheese = "the cheese" if len(maze.goals) == 1 else "any cheese"
    return f"Find the way from the mouse to {cheese}.{mud}{diagonals}"


def describe(maze: Maze, cell: Cell) -> str:
    what = {WALL: "wall", MUD: "mud", OPEN: "floor"}[maze[cell]]
    what += ", the mouse" if cell == maze.start else ""
    what += ", cheese" if cell in maze.goals else ""
    sides = around(maze, cell)[: STRAIGHT if maze.diagonals else None]
    ways = [maze.shape.way(cell, near).lower() for near in sides if not obstacle(maze, cell, near)]
    return f"{maze.shape.place(cell)}: {what}. Open: {', '.join(ways) or 'nowhere'}."


def figure(maze: Maze, answer: Answer | None) -> Picture:
    if answer and answer.route is not None:
        return layered(maze, over=trace(maze, answer.route, "solution"))
    if answer and answer.reach:
        return layered(
            maze,
            under=lambda window: [shading(maze, answer.reach, "reach", window)],
            over=lambda window: _breaches(maze, answer.walls_in_the_way, window),
        )
    return layered(maze)


def poster(maze: Maze, answer: Answer, narrow: bool) -> Picture:
    return figure(maze, answer)


def layered(
    maze: Maze,
    under: Layer = lambda _: (),
    over: Layer = lambda _: (),
    mouse: Callable[[Window], Point] | None = None,
    numbered: bool = False,
) -> Picture:
    """`numbered` is for a board beside sentences that name its cells, where rulers cannot."""
    middle, place = maze.shape.middle, maze.shape.place

    def shapes(window: Window) -> Iterator[Shape]:
        photo = backdrop.under(maze) if window.shows_photos else None
        yield from terrain(maze, window, list(under(window)), photo)
        if isinstance(maze, ShapedMaze):
            from backtrack.page.puzzles.maze.shaped import drawing

            yield from drawing.numbers(maze, window, numbered)
        yield from over(window)
        size = end_size(maze, window.scale)
        for at in [at for at in map(middle, maze.goals) if is_near(at, window)][:MOST_MARKS]:
            yield from sprites.cheese(at, size)
        yield from sprites.mouse(mouse(window) if mouse else middle(maze.start), size)

    cheese = place(maze.goals[0]) + (f", one of {len(maze.goals)}" if len(maze.goals) > 1 else "")
    ends = f"The mouse starts at {place(maze.start)}. The cheese is at {cheese}."
    if isinstance(maze, ShapedMaze):
        from backtrack.page.puzzles.maze.shaped import drawing

        shape, within = maze.shape, ", within an outline" if 0 in maze.outline else ""
        description = f"A {shape.title} maze of {shape.size_in_words()}{within}. {ends}"
        return Picture(*shape.extent, description, shapes, 0.3, rulers=drawing.rulers(shape))
    size = f"{counted(maze.rows, 'row')} and {counted(maze.columns, 'column')}"
    description = f"A maze of {size}. {ends}"
    margin = max(0.3 * maze.thin, max(maze.rows, maze.columns) / 150)
    return Picture(maze.columns, maze.rows, description, shapes, margin, rulers=Rulers())


middle = SQUARE.middle  # for what takes only square mazes


def extent(maze: Maze) -> Point:
    return maze.shape.extent if isinstance(maze, ShapedMaze) else (maze.columns, maze.rows)


def is_near(point: Point, window: Window) -> bool:
    x, y = point
    return window.left - 1 <= x <= window.right + 1 and window.top - 1 <= y <= window.bottom + 1


def is_in_view(cell: Cell, window: Window, slack: float = 1) -> bool:
    row, column = cell
    across = window.left - slack <= column <= window.right + slack
    return across and window.top - slack <= row <= window.bottom + slack


def course(maze: Maze, cells: Iterable[Cell]) -> str:
    """The line through the middles of these cells."""
    if isinstance(maze, ShapedMaze):
        from backtrack.page.puzzles.maze.shaped import drawing

        return drawing.course(maze.shape, [*map(maze.shape.middle, cells)])
    return line(map(middle, cells))


def thread(maze: Maze, cells: Iterable[Cell], colour: str, window: Window, dash: float = 0) -> Path:
    width = window.at_least(1.5, 0.16 if dash else 0.26)
    return Path(course(maze, cells), stroke=colour, width=width, dash=dash)


def trace(maze: Maze, route: Route, colour: str) -> Layer:
    """A route of any length: only the stretches near the view, and coarsely from afar."""
    if isinstance(maze, ShapedMaze):
        outline = course(maze, [*route.cells(), route.start][: max(2, len(route) + 1)])
        return lambda window: [Path(outline, stroke=colour, width=route_width(maze, window, False))]
    indices = array("i", route.indices(maze))

    def shapes(window: Window) -> Iterator[Path]:
        whole = is_in_view((0, 0), window) and is_in_view((maze.rows, maze.columns), window)
        pieces = [indices] if whole else _pieces_in_view(maze, indices, window)
        budget = 20 * MOST_POINTS if window.is_file else MOST_POINTS
        stride = 1 if window.scale >= 3 else sum(map(len, pieces)) // budget + 1
        outline = "".join(line(_middles(maze, piece[::stride] + piece[-1:])) for piece in pieces)
        on_a_photo = window.shows_photos and bool(backdrop.under(maze))
        yield Path(outline, stroke=colour, width=route_width(maze, window, on_a_photo))

    return shapes


def _middles(maze: Maze, indices: Iterable[int]) -> list[Point]:
    """Of the cells at these places in the tiles. A route is redrawn at each move of a stroke."""
    width, scale = maze.width, maze.scale
    return [(index % width // scale + 0.5, index // width // scale + 0.5) for index in indices]


def _pieces_in_view(maze: Maze, indices: "array[int]", window: Window) -> list["array[int]"]:
    def is_close(start: int) -> bool:
        index = indices[start]
        return low <= index <= high and is_in_view(maze.cell(index), window, STRETCH + 1)

    low = (window.top - STRETCH - 1) * maze.scale * maze.width
    high = (window.bottom + STRETCH + 2) * maze.scale * maze.width
    starts = range(0, len(indices), STRETCH)
    stretches = (list(run) for near, run in groupby(starts, is_close) if near)
    return [indices[run[0] : run[-1] + STRETCH + 1] for run in stretches]


def _wall_at(maze: Maze, index: int) -> Point:
    if isinstance(maze, ShapedMaze):
        from backtrack.page.puzzles.maze.shaped.sides import side_at

        return side_at(maze, index).middle
    y, x = divmod(index, maze.width)
    return (x / 2, y / 2) if maze.thin else middle((y, x))


def _breaches(maze: Maze, walls: Iterable[int], window: Window) -> Iterator[Path]:
    """The walls whose removal would open a route."""
    in_view = [index for index in walls if is_near(maze.shape.middle(maze.cell(index)), window)]
    radius = window.at_least(5, 0.24 if maze.thin else 0.4)
    spots = [_wall_at(maze, index) for index in in_view[:: len(in_view) // MOST_MARKS + 1]]
    squares = "".join(box(x - radius, y - radius, 2 * radius, 2 * radius) for x, y in spots)
    yield Path(squares, "reject", "reject", radius / 3)
    yield Path("".join(cross(*at, radius / 2) for at in spots), stroke="card", width=radius / 3)
