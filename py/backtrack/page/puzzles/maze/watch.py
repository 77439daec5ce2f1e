"""The six searches of a maze, as the player shows them."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import ClassVar

from backtrack.core.jobs import run
from backtrack.core.steps import Place, Queue, Reject, Solution, Step, TakeBack, Visit
from backtrack.core.wording import counted
from backtrack.maze import MUD, Cell, Maze, Route, ShapedMaze
from backtrack.maze.moves import Cause, pricing
from backtrack.maze.writer import amount
from backtrack.page.drawing.outlines import box, cross, disc, line
from backtrack.page.drawing.picture import Path, Picture, Shape, Window, between
from backtrack.page.modes.watch.player import Moment, Painter
from backtrack.page.modes.watch.scene import Scene, Strategy
from backtrack.page.puzzles.maze.building import building_in
from backtrack.page.puzzles.maze.picture import LONGEST_PATH, course, extent, layered, thread, trace
from backtrack.page.puzzles.maze.terrain import mud_showing_through, sampled, terrain
from backtrack.page.state.tab import Tab

ON_PATH, FRONTIER, DONE = 1, 2, 3
MARKS = {Place: ON_PATH, Queue: FRONTIER, TakeBack: DONE, Visit: DONE}
MOST_CELLS_AS_SHAPES = 1_700
LARGEST_SKETCH = 6

REFUSALS = {
    Cause.EDGE: ("No way {way}: the edge", "The maze ends at {origin}."),
    Cause.WALL: ("No way {way}: a wall", "A wall blocks the move {way} from {origin}."),
    Cause.CORNER: ("No way {way}: a corner", "From {origin}, that move would squeeze past a wall."),
    Cause.SEEN: ("Skip {cell}: seen before", "The search has already reached it."),
    Cause.NO_CHEAPER: ("Skip {cell}: no cheaper", "The search already has a way there as cheap."),
}
TURNS = {  # why a cell is the next to be visited
    "bfs": "No cell on the frontier has waited longer.",
    "dijkstra": "No cell on the frontier is cheaper to reach.",
    "astar": "No cell on the frontier has a lower cost plus distance to go.",
    "bidirectional": "It is first in line on the frontier.",
    "greedy": "No cell on the frontier looks nearer to the cheese.",
}
WHY_BACKWARDS = (
    "The mouse waits while the search works back to it from the cheese. "
    "Unwinding the path then gives the moves in walking order."
)


class Show(Scene[Maze]):
    STRATEGIES: ClassVar = {
        "backtracking": Strategy(
            "Backtracking",
            "Start at the cheese and keep going, always trying first the way that looks nearest "
            "to the mouse. At a dead end, back up to the last cell with a way left. Dead ends stay "
            "marked, so no cell is entered twice and the work grows only with the size of the "
            "maze. The route need not be the shortest.",
        ),
        "bfs": Strategy(
            "Breadth-first",
            "Spread out from the mouse like water: every cell one move away, then every cell two "
            "away. The first route found has the fewest moves, but mud is ignored. It may visit "
            "every cell once.",
            backtracks=False,
        ),
        "dijkstra": Strategy(
            "Dijkstra",
            "Always go on from the cell that was cheapest to reach. It finds a cheapest route, "
            "mud and all. It visits every cell that is cheaper than the cheese, and must keep its "
            "frontier sorted.",
            backtracks=False,
        ),
        "astar": Strategy(
            "A*",
            "Dijkstra's search, with the distance still to go added to each cell's cost. That "
            "guess is never too high, so the route is still a cheapest one, and on open ground "
            "far fewer cells are visited.",
            backtracks=False,
        ),
        "bidirectional": Strategy(
            "Bidirectional",
            "Spread out from the mouse and from the cheese in turn, until the two sides meet. Two "
            "small circles cover less than one large one. It finds the fewest moves, and ignores "
            "mud.",
            backtracks=False,
        ),
        "greedy": Strategy(
            "Greedy",
            "Always go on from the cell that looks nearest to the cheese, whatever it cost to get "
            "there. It is often the quickest to finish, and its route can be far from the best.",
            backtracks=False,
        ),
    }

    @classmethod
    def chosen(cls, tab: Tab[Maze], narrow: bool) -> list[Scene[Maze]]:
        building = building_in(tab.puzzle, tab.extras.get("build", ""), cls.STRATEGIES)
        return [building] if building else super().chosen(tab, narrow)

    def sheet(self) -> tuple[bytes, Painter]:
        maze = self.puzzle

        def painter(moment: Moment, _: bytearray) -> list[tuple[int, int]]:
            step = moment.step
            mark = step and MARKS.get(type(step))
            return [(maze.index(step.choice), mark)] if step and mark else []

        return bytes(len(maze.tiles)), painter

    def label(self, choice: Cell) -> str:
        return f"{choice[0]},{choice[1]}"

    def sketch(self, choices: Sequence[Cell], colour: str) -> Picture | None:
        maze = self.puzzle
        if max(extent(maze)) > LARGEST_SKETCH:
            return None

        def shapes(window: Window) -> Iterator[Shape]:
            for shape in terrain(maze, window):
                if isinstance(shape, Path) and "wall" in (shape.fill, shape.stroke):
                    yield shape._replace(fill=shape.fill and "edge", stroke=shape.stroke and "edge")
            yield Path(course(maze, [*choices, *choices[-1:]]), stroke=colour, width=0.55)

        return Picture(*extent(maze), "", shapes)

    def is_in_tree(self, step: Step) -> bool:
        """A frontier's tree is wide as it is, and most of its steps are refusals."""
        return self.strategy.backtracks or not isinstance(step, Reject)

    def opening(self) -> tuple[str, str]:
        if self.search == "backtracking":
            return "Ready to start at the cheese", WHY_BACKWARDS
        return super().opening()

    def say(self, step: Step, moment: Moment) -> tuple[str, str]:
        shape, place = self.puzzle.shape, self.puzzle.shape.place
        if isinstance(step, Solution):
            return self._found(Route.through(step.choice, shape))
        cell = place(step.choice)
        if isinstance(step, Reject):
            origin, (headline, detail) = step.why.origin, REFUSALS[step.why.cause]
            way = shape.way(origin, step.choice).lower()
            names = {"cell": cell, "origin": place(origin), "way": way}
            return headline.format(**names), detail.format(**names)
        if isinstance(step, Visit):
            return f"Visit {cell}", TURNS[self.search]
        if isinstance(step, Queue):
            if not moment.node.parent:
                end = "mouse" if moment.number == 1 else "cheese"
                return f"Start at the {end}", f"The frontier, where cells wait, starts with {cell}."
            cost = "" if step.why is None else f" This way to it costs {amount(step.why)}."
            return f"Add {cell} to the frontier", f"It waits there for its turn.{cost}"
        if isinstance(step, TakeBack):
            latest = moment.node.choice
            then = f"the search backs up to {place(latest)}" if latest else "this cheese is cut off"
            return f"Dead end at {cell}", f"No move from it leads to a new cell, so {then}."
        if previous := moment.node.parent and moment.node.parent.choice:
            return (
                f"Go {shape.way(previous, step.choice).lower()} to {cell}",
                "The search has not been there before.",
            )
        if moment.number == 1:
            return "Start at the cheese", WHY_BACKWARDS
        return "Start again at another cheese", f"The search has not yet seen the one at {cell}."

    def outcome(self, moment: Moment) -> tuple[str, str]:
        return "impossible", "No route"

    def picture(self, moment: Moment, marks: bytearray) -> Picture:
        maze, step = self.puzzle, moment.step

        def under(window: Window) -> Iterator[Shape]:
            return _marked(maze, marks, window, self.strategy.backtracks)

        if isinstance(step, Solution):
            route = Route.through(step.choice, maze.shape)
            return layered(maze, under, trace(maze, route, "solution"), numbered=True)
        path = [node.choice for node in islice(moment.nodes(), LONGEST_PATH)]

        def over(window: Window) -> Iterator[Shape]:
            yield thread(maze, path * (2 if len(path) == 1 else 1), "place", window)
            if isinstance(step, Reject):
                yield from _refusal(maze, step.why.origin, step.choice, step.why.cause, window)
            elif step:
                colour = {Queue: "try", TakeBack: "back"}.get(type(step), "place")
                size, (x, y) = window.at_least(8, 0.7), maze.shape.middle(step.choice)
                outline = box(x - size / 2, y - size / 2, size, size)
                yield Path(outline, stroke=colour, width=size / 7)

        return layered(maze, under, over, numbered=True)

    def _found(self, route: Route) -> tuple[str, str]:
        maze, headline = self.puzzle, f"A route: {counted(len(route), 'move')}"
        costs_differ = maze.diagonals or MUD in maze.tiles
        if costs_differ:
            headline += f", cost {amount(run(pricing(maze, route)))}"
        if self.search in ("dijkstra", "astar"):
            return headline, "No route is cheaper."
        if self.search in ("bfs", "bidirectional"):
            caveat = " Cost was ignored." if costs_differ else ""
            return headline, f"No route has fewer moves.{caveat}"
        best = "cheapest" if costs_differ else "shortest"
        return headline, f"This search does not promise the {best}."


def _marked(maze: Maze, marks: bytearray, window: Window, backtracks: bool) -> Iterator[Shape]:
    if isinstance(maze, ShapedMaze):
        yield from _marked_rooms(maze, marks, window, backtracks)
        return
    rows, columns = window.rows(maze.rows), window.columns(maze.columns)
    done = "faded" if backtracks else "reach"
    if len(rows) * len(columns) > MOST_CELLS_AS_SHAPES:
        yield sampled(maze, marks, ("", "place", "try", done), window, cells_only=True)
        yield from mud_showing_through(maze, window)
        return
    waiting: list[tuple[int, int]] = []
    finished: list[tuple[int, int]] = []
    for y in rows:
        first = maze.index((y, columns.start))
        cells = marks[first : first + len(columns) * maze.scale : maze.scale]
        for found in re.finditer(b"[\2\3]", cells):
            (waiting if found[0] == b"\2" else finished).append((columns[found.start()], y))
    yield Path("".join(f"M{x} {y}h1v1h-1z" for x, y in finished), done)
    yield from mud_showing_through(maze, window)
    if backtracks:
        dots = "".join(f"M{x}.4 {y}.4l.2 .2m0 -.2l-.2 .2" for x, y in finished)
        yield Path(dots, stroke="back", width=0.06)
    yield Path("".join(f"M{x}.28 {y}.28h.44v.44h-.44z" for x, y in waiting), "", "try", 0.09)


def _marked_rooms(
    maze: ShapedMaze, marks: bytearray, window: Window, backtracks: bool
) -> Iterator[Path]:
    from backtrack.page.puzzles.maze.shaped.drawing import floors, marked

    shape, waiting, finished = maze.shape, marked(maze, marks, FRONTIER), marked(maze, marks, DONE)
    yield Path(floors(shape, finished), "faded" if backtracks else "reach")
    yield from mud_showing_through(maze, window)
    if backtracks and len(finished) <= MOST_CELLS_AS_SHAPES:
        spots = map(shape.middle, finished)
        below = 0.3 * (shape.name == "round")  # its number
        dots = "".join(cross(x, y + below, 0.1 - below / 8) for x, y in spots)
        yield Path(dots, stroke="back", width=0.06)
    if len(on_path := marked(maze, marks, ON_PATH)) > LONGEST_PATH:
        yield Path(floors(shape, on_path), "place")
    size = window.at_least(2, 0.3)
    yield Path("".join(disc(*shape.middle(cell), size) for cell in waiting), "", "try", 0.09)


def _refusal(maze: Maze, origin: Cell, cell: Cell, cause: Cause, window: Window) -> Iterator[Path]:
    middle = maze.shape.middle
    on_the_border = cause is Cause.EDGE or (maze.thin and cause is Cause.WALL)
    spot = between(middle(origin), middle(cell), 0.5 if on_the_border else 1)
    size = window.at_least(4, 0.2)
    yield Path(line([middle(origin), spot]), stroke="reject", width=size / 2)
    yield Path(cross(*spot, size), stroke="card", width=size * 1.1)
    yield Path(cross(*spot, size), stroke="reject", width=size * 0.6)
