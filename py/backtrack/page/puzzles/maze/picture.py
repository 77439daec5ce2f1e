"""A maze with its ends, and with a route or what stands in the way of one."""

from array import array
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

from backtrack.core.wording import counted
from backtrack.maze import MOVES, MUD, OPEN, WALL, Answer, Cell, Maze, Route
from backtrack.maze.model import place
from backtrack.maze.moves import obstacle, shifted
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
    return f"{maze.rows} × {maze.columns} {'rooms' if maze.thin else 'tiles'}", layered(maze)


def task(maze: Maze) -> str:
    mud = " A step into mud costs 5." * (MUD in maze.tiles)
    corners = "may cut corners" if maze.cut_corners else "cut no corner"
    diagonals = f" Diagonal steps are allowed, and {corners}." * maze.diagonals
    return f"Find the way from the mouse to the cheese.{mud}{diagonals}"


def describe(maze: Maze, cell: Cell) -> str:
    what = {WALL: "wall", MUD: "mud", OPEN: "floor"}[maze[cell]]
    what += ", the mouse" * (cell == maze.start) + ", cheese" * (cell in maze.goals)
    sides = [*MOVES.items()][:4]
    ways = [name.lower() for name, shift in sides if not obstacle(maze, cell, shifted(cell, shift))]
    return f"{place(cell)}: {what}. Open: {', '.join(ways) or 'nowhere'}."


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


def layered(
    maze: Maze,
    under: Layer = lambda _: (),
    over: Layer = lambda _: (),
    mouse: Callable[[Window], Point] | None = None,
) -> Picture:
    def shapes(window: Window) -> Iterator[Shape]:
        photo = backdrop.under(maze) if window.shows_photos else None
        yield from terrain(maze, window, list(under(window)), photo)
        yield from over(window)
        size = end_size(maze, window.scale)
        for goal in [goal for goal in maze.goals if is_in_view(goal, window)][:MOST_MARKS]:
            yield from sprites.cheese(middle(goal), size)
        yield from sprites.mouse(mouse(window) if mouse else middle(maze.start), size)

    cheese = place(maze.goals[0]) + f", one of {len(maze.goals)}" * (len(maze.goals) > 1)
    description = (
        f"A maze of {counted(maze.rows, 'row')} and {counted(maze.columns, 'column')}. "
        f"The mouse starts at {place(maze.start)}. The cheese is at {cheese}."
    )
    margin = max(0.3 * maze.thin, max(maze.rows, maze.columns) / 150)
    return Picture(maze.columns, maze.rows, description, shapes, margin, rulers=Rulers())


def middle(cell: Cell) -> Point:
    return cell[1] + 0.5, cell[0] + 0.5


def is_in_view(cell: Cell, window: Window, slack: float = 1) -> bool:
    row, column = cell
    across = window.left - slack <= column <= window.right + slack
    return across and window.top - slack <= row <= window.bottom + slack


def thread(cells: Iterable[Cell], colour: str, window: Window, dash: float = 0) -> Path:
    width = window.at_least(1.5, 0.16 if dash else 0.26)
    return Path(line(map(middle, cells)), stroke=colour, width=width, dash=dash)


def trace(maze: Maze, route: Route, colour: str) -> Layer:
    """A route of any length: only the stretches near the view, and coarsely from afar."""
    indices = array("i", route.indices(maze))

    def shapes(window: Window) -> Iterator[Path]:
        whole = is_in_view((0, 0), window) and is_in_view((maze.rows, maze.columns), window)
        pieces = [indices] if whole else _pieces_in_view(maze, indices, window)
        budget = 20 * MOST_POINTS if window.is_file else MOST_POINTS
        stride = 1 if window.scale >= 3 else sum(map(len, pieces)) // budget + 1
        outline = "".join(
            line([middle(maze.cell(index)) for index in piece[::stride] + piece[-1:]])
            for piece in pieces
        )
        on_a_photo = window.shows_photos and bool(backdrop.under(maze))
        yield Path(outline, stroke=colour, width=route_width(maze, window, on_a_photo))

    return shapes


def _pieces_in_view(maze: Maze, indices: "array[int]", window: Window) -> list["array[int]"]:
    def is_near(start: int) -> bool:
        index = indices[start]
        return low <= index <= high and is_in_view(maze.cell(index), window, STRETCH + 1)

    low = (window.top - STRETCH - 1) * maze.scale * maze.width
    high = (window.bottom + STRETCH + 2) * maze.scale * maze.width
    starts = range(0, len(indices), STRETCH)
    stretches = (list(run) for near, run in groupby(starts, is_near) if near)
    return [indices[run[0] : run[-1] + STRETCH + 1] for run in stretches]


def _breaches(maze: Maze, walls: Iterable[int], window: Window) -> Iterator[Path]:
    """The walls whose removal would open a route."""
    in_view = [index for index in walls if is_in_view(maze.cell(index), window)]
    radius = window.at_least(5, 0.24 if maze.thin else 0.4)
    tiles = (divmod(index, maze.width) for index in in_view[:: len(in_view) // MOST_MARKS + 1])
    spots = [(x / 2, y / 2) if maze.thin else middle((y, x)) for y, x in tiles]
    squares = "".join(box(x - radius, y - radius, 2 * radius, 2 * radius) for x, y in spots)
    yield Path(squares, "reject", "reject", radius / 3)
    yield Path("".join(cross(*at, radius / 2) for at in spots), stroke="card", width=radius / 3)
