"""Making mazes. Every one can be solved, and a seed fixes it."""

from array import array
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace

from backtrack.core import limits
from backtrack.core.chance import Chance
from backtrack.core.errors import PuzzleError
from backtrack.core.jobs import WORKING, Job, Progress, run, to_the_end
from backtrack.core.kinds import LEVELS, level_option, level_reached
from backtrack.core.options import Field, Option, check_choice, checked_limit
from backtrack.core.steps import Steps, finishing
from backtrack.maze.edit import as_tiles, blank
from backtrack.maze.makers.builders import STYLES, Site, add_loops
from backtrack.maze.makers.levels import PLANS, TURNINGS_FROM, counting_turnings
from backtrack.maze.model import OPEN, WALL, Cell, Maze, check_size
from backtrack.maze.moves import BATCH
from backtrack.maze.shapes import SHAPES
from backtrack.maze.shapes.model import ShapedMaze
from backtrack.maze.solvers.graph import graph_of

SWEEP_BUDGET = 3_000_000  # rooms to visit in looking for the farthest pair
LEVEL_BUDGET = 40_000  # tiles to build in looking for a maze of the right level
OUTLINES = ("heart", "star", "cat", "fish", "tree")

Ways = Sequence[Sequence[tuple[int, int]]]  # as in `Graph`: each room's `exits` picks its offsets


@dataclass(frozen=True)
class Recipe:
    rows: int = 12  # in rooms, so with `tiles` the maze has 2 × rows + 1 rows of tiles
    columns: int = 18
    style: str = "depth-first"
    loops: float = 0  # the share of the inner walls to open afterwards
    farthest: bool = False  # put the ends as far apart as possible, rather than in the corners
    tiles: bool = False  # walls are whole tiles, rather than thin
    shape: str = "square"  # a round maze has `rows` rings
    # At most one of these four gives an outline. The first three hold about rows × columns rooms.
    outline: str | None = None  # one of `OUTLINES`
    word: str | None = None
    stencil: str | None = None  # lines of text, with # wherever the maze is to be
    within: ShapedMaze | None = None  # the very rooms of another maze, and so its shape and size

    def __post_init__(self) -> None:
        check_size(self.rows, self.columns)
        check_size(2 * self.rows + 1, 2 * self.columns + 1)
        check_choice("style", self.style, STYLES)
        if self.style == "wilson" and max(self.rows, self.columns) > limits.MAZE_WILSON_SIDE:
            raise PuzzleError(
                f"Wilson's style takes up to {limits.MAZE_WILSON_SIDE:,} rows and columns."
            )
        if not 0 <= self.loops <= 1:
            raise PuzzleError("The share of loops must be from 0 to 1, or from 0% to 100%.")
        check_choice("shape", self.shape, SHAPES)
        check_choice("outline", self.outline, OUTLINES)
        if self._outlines > 1:
            raise PuzzleError(
                "A maze has one outline. Give a drawing, a word or a picture, not two."
            )
        if self.is_shaped and (self.tiles or self.style == "division"):
            what = "walls as tiles" if self.tiles else "recursive division"
            raise PuzzleError(f"Only a square maze with no outline can have {what}.")

    @property
    def is_shaped(self) -> bool:
        return self.shape != "square" or self._outlines > 0

    @property
    def _outlines(self) -> int:
        return sum(
            each is not None for each in (self.outline, self.word, self.stencil, self.within)
        )


def share(text: str) -> float:
    """
    >>> share("0.25"), share("25%")
    (0.25, 0.25)
    """
    return float(text[:-1]) / 100 if text.endswith("%") else float(text)


MAKE_OPTIONS = (
    level_option("how many wrong turnings tempt; it chooses the size and style, unless you do"),
    Option("upright", "make it taller than it is wide, for a phone"),
    Option(
        "shape",
        f"the shape of the grid (default {Recipe.shape})",
        str,
        choices=SHAPES,
        field=Field("Shape", Recipe.shape, names={"hex": "Hexagons", "triangle": "Triangles"}),
    ),
    Option(
        "outline",
        "a drawing to fill with about rows × columns rooms",
        str,
        choices=OUTLINES,
        field=Field("Outline", placeholder="None"),
    ),
    Option(
        "word",
        "a word to fill likewise",
        str,
        "WORD",
        field=Field("Or the outline of a word"),
    ),
    Option(
        "rows",
        f"rows of rooms, or rings (default {Recipe.rows})",
        int,
        "N",
        field=Field("Rows or rings", "", (1, None), placeholder="By level"),
    ),
    Option(
        "columns",
        f"columns of rooms (default {Recipe.columns})",
        int,
        "N",
        field=Field("Columns of rooms", "", (1, None), placeholder="By level"),
    ),
    Option(
        "style",
        f"how to build it (default {Recipe.style})",
        str,
        choices=tuple(STYLES),
        field=Field("Style", placeholder="Usual", names={"division": "Recursive division"}),
    ),
    Option(
        "loops",
        "the share of inner walls to open, from 0 to 1",
        share,
        "SHARE",
        field=Field("Loops", "0", (0, 0.5), step=0.01),
    ),
    Option(
        "farthest",
        "put the mouse and the cheese as far apart as possible",
        field=Field("Mouse and cheese far apart"),
    ),
    Option("tiles", "make the walls whole tiles", field=Field("Thick walls")),
)


def making(
    *,
    seed: int | None = None,
    limit: int | None = None,
    level: str | None = None,
    upright: bool = False,
    rows: int | None = None,
    columns: int | None = None,
    style: str | None = None,
    loops: float = Recipe.loops,
    farthest: bool = Recipe.farthest,
    tiles: bool = Recipe.tiles,
    shape: str = Recipe.shape,
    outline: str | None = None,
    word: str | None = None,
    stencil: str | None = None,
    within: ShapedMaze | None = None,
) -> Job[list[Maze]]:
    """`limit` mazes, or one. The other arguments are the fields of `Recipe`.

    A `level` chooses the size and style that are not given. Where those that are given keep
    it out of reach, the maze is the nearest to it that was found.

    >>> [maze] = make(seed=1, rows=3, columns=5, style="wilson")
    >>> maze.rows, maze.columns
    (3, 5)
    """
    check_choice("level", level, LEVELS)
    is_cut = any(each is not None for each in (outline, word, stencil))
    usual = usual_recipe(level, upright, shape, is_cut)
    plan = Recipe(
        usual.rows if rows is None else rows,
        usual.columns if columns is None else columns,
        usual.style if style is None else style,
        *(loops, farthest, tiles, shape, outline, word, stencil, within),
    )
    count, chance, mazes = checked_limit(limit), Chance(seed), []
    ground = yield from _starting_maze(plan)
    limits.check(count * len(ground.tiles), limits.LIST_CHARACTERS, "tiles in all")
    for number in range(1, count + 1):
        maze = yield from (
            _nearest(level, plan, ground, chance) if level else _built(plan, ground, chance)
        )
        mazes.append(as_tiles(maze) if plan.tiles else maze)
        yield Progress(number / count, found=mazes[-1])
    return mazes


make = to_the_end(making)


def usual_recipe(level: str | None, upright: bool, shape: str, is_cut: bool) -> Recipe:
    """The size and style, for those who give none."""
    rows, columns, style = Recipe.rows, Recipe.columns, Recipe.style
    if level:
        rows, columns, rings, style = PLANS[level]
        if shape == "round" and not is_cut:
            return Recipe(rings, columns, style)
    if upright and shape != "round":
        rows, columns = columns, rows
    if level and shape == "triangle" and not is_cut:  # a triangle adds half its width to a row
        rows, columns = rows * 3 // 4, columns * 3 // 2
    return Recipe(rows, columns, style)


def _built(plan: Recipe, ground: Maze, chance: Chance) -> Job[Maze]:
    site = _site(ground)
    yield from finishing(_build(plan, site, chance))
    maze = replace(site.maze, tiles=bytes(site.tiles))
    if plan.farthest:
        maze = yield from _with_farthest_ends(maze, has_loops=plan.loops > 0)
    return maze


def _nearest(level: str, plan: Recipe, ground: Maze, chance: Chance) -> Job[Maze]:
    misses: dict[int, Maze] = {}
    for _ in range(max(1, LEVEL_BUDGET // len(ground.tiles))):
        maze = yield from _built(plan, ground, chance)
        turnings = (yield from counting_turnings(maze)) or 0
        miss = abs(LEVELS.index(level_reached(turnings, TURNINGS_FROM)) - LEVELS.index(level))
        if turnings and not miss:  # even a starter has a choice to make
            return maze
        misses[miss] = maze
    return misses[min(misses)]


def building(recipe: Recipe, seed: int) -> tuple[Maze, Steps]:
    """The thin maze that a builder begins with, and its steps.

    Applying the `changes` of each step gives the tiles that `make` gives for this seed.
    """
    site = _site(run(_starting_maze(recipe)))
    return site.maze, _build(recipe, site, Chance(seed))


def _site(ground: Maze) -> Site:
    if isinstance(ground, ShapedMaze):
        from backtrack.maze.shapes.ground import ShapedSite

        return ShapedSite(ground)
    return Site(ground)


def _starting_maze(recipe: Recipe) -> Job[Maze]:
    if recipe.is_shaped:
        from backtrack.maze.shapes.ground import ground_for

        return (yield from ground_for(recipe))
    maze = blank(recipe.rows, recipe.columns, thin=True)
    if recipe.style == "division":
        return maze
    tiles = bytearray([WALL]) * len(maze.tiles)
    maze.cells.fill(OPEN, tiles)
    return replace(maze, tiles=bytes(tiles))


def _build(recipe: Recipe, site: Site, chance: Chance) -> Steps:
    yield from STYLES[recipe.style](site, chance)
    yield from add_loops(site, chance, recipe.loops)


def _with_farthest_ends(maze: Maze, has_loops: bool) -> Job[Maze]:
    """With no loops, the room farthest from any room is an end of a longest route.

    With loops it may not be. Then sweep on from every room that could still be the end of a
    longer one, for as long as the budget lasts.
    """
    if isinstance(maze, ShapedMaze):
        rooms = [*maze.rooms]
        exits: Sequence[int] = range(len(rooms))
        ways = yield from _ways_between(maze, rooms)
    else:
        graph = yield from graph_of(maze)
        rooms, exits, ways = [], graph.exits, graph.ways()
    count = len(exits)
    _, origin = yield from _sweep(exits, ways, 0)
    longest, ends = -1, [0, 0]
    bounds = array("i", [count]) * count  # no room is farther from this one
    for sweeps_left in reversed(range(max(SWEEP_BUDGET // count, 1) if has_loops else 1)):
        distances, last = yield from _sweep(exits, ways, origin)
        radius = distances[last]
        if radius > longest:
            longest, ends = radius, sorted([origin, last])
        if not sweeps_left:
            break
        origin = yield from _tighten(bounds, distances, radius)
        if bounds[origin] <= longest:
            break
    start, goal = (rooms[end] if rooms else divmod(end, maze.columns) for end in ends)
    return replace(maze, start=start, goals=(goal,))


def _ways_between(maze: ShapedMaze, rooms: list[Cell]) -> Job[Ways]:
    numbers, ways = {room: number for number, room in enumerate(rooms)}, []
    for room, number in numbers.items():
        ways.append([(numbers[near] - number, 0) for near in maze.exits(room)])
        if number % (BATCH // 8) == 0:
            yield WORKING
    return ways


def _tighten(bounds: "array[int]", distances: "array[int]", radius: int) -> Job[int]:
    """Lower the bounds by what a sweep has shown, and return the room with the highest."""
    highest = 0
    for room, distance in enumerate(distances):
        bounds[room] = min(bounds[room], distance + radius)
        if bounds[room] > bounds[highest]:
            highest = room
        if room % BATCH == 0:
            yield WORKING
    return highest


def _sweep(exits: Sequence[int], ways: Ways, origin: int) -> Job[tuple["array[int]", int]]:
    """Each room's distance from the origin, and a room that is farthest."""
    distances = array("i", [-1]) * len(exits)
    distances[origin], frontier, room = 0, deque([origin]), origin
    for number in range(len(distances)):
        room = frontier.popleft()
        for offset, _ in ways[exits[room]]:
            if distances[room + offset] < 0:
                distances[room + offset] = distances[room] + 1
                frontier.append(room + offset)
        if number % BATCH == 0:
            yield WORKING
    return distances, room
