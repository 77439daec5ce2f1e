"""Solving: a cheapest route, or what stands in the way of one."""

from dataclasses import dataclass, field, replace
from itertools import accumulate, islice

from backtrack.core import answers, limits
from backtrack.core.answers import Status, settle
from backtrack.core.jobs import WORKING, Job, Progress
from backtrack.core.options import Option, check_choice, checked_limit
from backtrack.core.steps import finishing
from backtrack.core.wording import counted
from backtrack.maze.blocks import from_lanes, lanes, where
from backtrack.maze.model import MUD, OPEN, WALL, Maze, is_lattice, posts, sides
from backtrack.maze.moves import BATCH, MUD_COST, Route, pricing
from backtrack.maze.search import SEARCHES
from backtrack.maze.shapes.model import ShapedMaze
from backtrack.maze.solvers import fast
from backtrack.maze.solvers.graph import ORIGIN, Graph, graph_of, graph_of_tiles, retracing

TOLLS = bytes.maketrans(bytes([OPEN, MUD]), bytes([1, MUD_COST]))
SOLVE_OPTIONS = (
    Option(
        "count", "count and list the routes that enter no cell twice", counts=True, in_link=True
    ),
)


@dataclass(frozen=True)
class Answer(answers.Answer):
    route: Route | None = field(default=None, repr=False)
    cost: float = 0
    best_cost: float = 0  # less than `cost` if the chosen algorithm missed the cheapest route
    walls_in_the_way: tuple[int, ...] = ()  # the fewest tiles whose removal opens a route
    reach: bytes = field(default=b"", repr=False)  # with no route, 1 for each tile in reach
    solutions: tuple[Route, ...] = field(default=(), repr=False)  # if counted, the cheapest first
    count: int | None = None  # of the routes that enter no cell twice

    @property
    def moves(self) -> list[str]:
        return [] if self.route is None else self.route.moves

    @property
    def is_cheapest(self) -> bool:
        return self.route is not None and self.cost <= self.best_cost

    def as_json(self) -> dict[str, object]:
        fields = super().as_json()
        if self.status is Status.IMPOSSIBLE:
            fields["walls_in_the_way"] = len(self.walls_in_the_way)
        if self.route is not None:
            fields |= {"start": list(self.route.start), "goal": list(self.route.end)}
            fields |= {"moves": self.moves, "length": len(self.route), "cost": self.cost}
            fields |= {"best_cost": self.best_cost, "cheapest": self.is_cheapest}
        if self.solutions:
            fields["solutions"] = [route.moves for route in self.solutions]
        return fields if self.count is None else fields | {"count": self.count}


def solve(
    maze: Maze,
    *,
    algorithm: str | None = None,
    limit: int | None = None,
    seconds: float | None = limits.SECONDS,
    count: bool = False,
) -> Answer:
    r"""
    >>> from backtrack.maze import read
    >>> solve(read("S#G\n...")).moves
    ['DOWN', 'RIGHT', 'RIGHT', 'UP']

    The route is a cheapest one unless `algorithm` names one of `SEARCHES`. With `count`, the
    answer also lists up to `limit` routes, and tells how many there are.

    >>> solve(read("S..\n...\n..G"), count=True).count
    12
    """
    job = solving(maze, algorithm=algorithm, limit=limit, count=count)
    return settle(job, seconds, Answer, count)


def solving(
    maze: Maze, *, algorithm: str | None = None, limit: int | None = None, count: bool = False
) -> Job[Answer]:
    """`solve`, as a job."""
    check_choice("algorithm", algorithm, SEARCHES)
    limit = checked_limit(limit, answers.LISTED)
    answer = yield from _one_route(maze, algorithm)
    if not count:
        return answer
    if answer.route is None:
        return replace(answer, count=0)
    from backtrack.maze.routes.survey import surveying  # start-up can do without it

    return (yield from surveying(maze, answer, limit))


def _one_route(maze: Maze, algorithm: str | None) -> Job[Answer]:
    best = yield from _cheapest(maze)
    if algorithm is None or best.route is None:
        return best
    cells = yield from finishing(SEARCHES[algorithm](maze))
    codes = bytearray()
    for first in range(0, len(cells), BATCH):
        codes += Route.through(cells[first : first + BATCH + 1], maze.shape).codes
        yield WORKING
    route = Route(maze.start, bytes(codes), maze.shape)
    return replace(best, route=route, cost=(yield from pricing(maze, route)))


def remedy(walls: tuple[int, ...]) -> str:
    if not walls:
        return "The outline is in pieces, and the mouse's has no cheese."
    return f"Removing {counted(len(walls), 'wall')} would open one."


def _cheapest(maze: Maze) -> Job[Answer]:
    route, reach = yield from _route_or_reach(maze)
    if route is None:
        yield Progress(note="There is no route. Looking for the fewest walls in the way.")
        walls = yield from _fewest_walls(maze, reach)
        reason = f"There is no route. {remedy(walls)}"
        return Answer(Status.IMPOSSIBLE, reason, walls_in_the_way=walls, reach=reach)
    cost = yield from pricing(maze, route)
    return Answer(Status.SOLVED, route=route, cost=cost, best_cost=cost)


def _route_or_reach(maze: Maze) -> Job[tuple[Route | None, bytes]]:
    if isinstance(maze, ShapedMaze):
        from backtrack.maze.shapes import paths

        return (yield from paths.cheapest(maze))
    route = yield from (_search(maze) if maze.thin else _room_by_room(maze))
    marks = bytearray(maze.rows * maze.columns)
    if route is None:  # then search all of it, which also shows what can be reached
        route = yield from _search(maze, marks)
    return route, (yield from _reach(maze, marks)) if route is None else b""


def _room_by_room(maze: Maze) -> Job[Route | None]:
    """Most tile mazes are thin ones with fat walls, and can be searched two tiles at a time."""
    if maze.thin or len(maze.goals) > 1 or maze.start in maze.goals or MUD in maze.tiles:
        return None
    if maze.cut_corners or not is_lattice(maze.tiles, maze.height, maze.width):
        return None
    ends = maze.start, maze.goals[0]
    # An end in a gap of the border has one way in. Every other end must be in a room.
    rooms = [(min(max(r, 1), maze.height - 2), min(max(c, 1), maze.width - 2)) for r, c in ends]
    if not all(row % 2 and column % 2 for row, column in rooms):
        return None
    yield WORKING
    start, goal = ((row // 2, column // 2) for row, column in rooms)
    thin = Maze(maze.tiles, maze.height, maze.width, start, (goal,), thin=True)
    route = yield from _search(thin)
    if route is None:
        return None
    codes = bytearray(2 * len(route))
    codes[::2] = codes[1::2] = route.codes
    way_in, way_out = (
        b"" if a == b else Route.through([a, b]).codes
        for a, b in ((ends[0], rooms[0]), (rooms[1], ends[1]))
    )
    return Route(maze.start, way_in + bytes(codes) + way_out)


def _search(maze: Maze, marks: bytearray | None = None) -> Job[Route | None]:
    """A cheapest route, if any. Given `marks`, it skips no dead end and marks where it went."""
    graph = yield from graph_of(maze, pruned=marks is None)
    marks = marks or bytearray(len(graph.exits))
    end = yield from _quickest_search(maze, graph, marks)
    return None if end is None else Route(maze.start, (yield from retracing(graph, marks, end)))


def _quickest_search(maze: Maze, graph: Graph, marks: bytearray) -> Job[int | None]:
    start, goals = graph.number(maze.start), set(map(graph.number, maze.goals))
    if not maze.diagonals and MUD not in maze.tiles:
        if maze.thin and graph.is_mostly_corridors():
            return fast.follow_corridors(graph, marks, start, goals)
        if len(goals) == 1:
            return fast.head_for(graph, marks, start, *goals)
    tolls = maze.cells.cut(maze.tiles).translate(TOLLS)
    if maze.diagonals:
        return fast.cut_across(graph, marks, start, goals, tolls)
    targets = bytearray(len(marks))
    for goal in goals:
        targets[goal] = True
    return fast.spread(graph, marks, [start], bytes(targets), tolls)


def _reach(maze: Maze, marks: bytearray) -> Job[bytes]:
    """The tiles of the marked cells, and the openings between them."""
    marked = where(marks, *range(1, ORIGIN + 1))
    if not maze.thin:
        return marked
    tiles = bytearray(len(maze.tiles))
    maze.cells.paste(marked, tiles)
    yield WORKING
    rooms = beside = lanes(tiles)
    for shift in 8, 8 * maze.width:
        yield WORKING
        beside |= rooms << shift | rooms >> shift
    yield WORKING
    beside &= lanes(where(maze.tiles, OPEN, MUD))
    yield WORKING
    return from_lanes(beside, len(tiles))


def _fewest_walls(maze: Maze, reach: bytes) -> Job[tuple[int, ...]]:
    """Search from the cheeses to what the mouse can reach, where only a wall costs anything."""
    if isinstance(maze, ShapedMaze):
        from backtrack.maze.shapes import paths

        return (yield from paths.fewest_walls(maze))
    passable = bytearray(b"\1") * len(maze.tiles)
    if maze.thin:
        posts(maze.height, maze.width).fill(0, passable)
        for side in sides(maze.height, maze.width):
            passable[side] = bytes(len(passable[side]))
    slips_through = maze.cut_corners and not maze.thin  # otherwise a diagonal opens nothing new
    graph = yield from graph_of_tiles(bytes(passable), maze.width, slips_through)
    marks, tolls = bytearray(len(reach)), where(maze.tiles, WALL)
    end = yield from fast.spread(graph, marks, map(maze.index, maze.goals), reach, tolls)
    assert end is not None  # with every wall passable, nothing is cut off
    codes = yield from retracing(graph, marks, end)
    backwards = [-offset for offset in graph.offsets()]
    path = accumulate(map(backwards.__getitem__, reversed(codes)), initial=end)
    walls: list[int] = []
    while batch := list(islice(path, BATCH)):
        walls += filter(tolls.__getitem__, batch)
        yield WORKING
    return tuple(walls)
