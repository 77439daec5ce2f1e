"""Watching a maze being built."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import islice, pairwise

from backtrack import maze as mazes
from backtrack.core.steps import Place, Reject, Step, Steps
from backtrack.maze import Maze, Recipe, ShapedMaze
from backtrack.maze.makers.builders import LOOP, Divider, Passage
from backtrack.page.drawing.outlines import cross
from backtrack.page.drawing.picture import Path, Picture, Shape, Window, between
from backtrack.page.modes.watch.player import Moment, Painter
from backtrack.page.modes.watch.scene import Scene, Strategy
from backtrack.page.puzzles.maze.picture import LONGEST_PATH, layered, thread

BUILDERS = {
    "depth-first": Strategy(
        "Build: depth-first",
        "Tunnel on at random, and back up whenever there is no new room next door. Each room is "
        "entered once and left once. The corridors come out long and winding.",
    ),
    "prim": Strategy(
        "Build: Prim",
        "Grow from one room, opening a random wall between the maze and a room outside it. Each "
        "wall is looked at once. The maze has many short dead ends.",
        backtracks=False,
    ),
    "kruskal": Strategy(
        "Build: Kruskal",
        "Take all the walls in random order, and open each one whose two sides are not yet "
        "joined. Small pieces merge until only one is left.",
        backtracks=False,
    ),
    "wilson": Strategy(
        "Build: Wilson",
        "Wander at random until the maze is met, rubbing out any loop on the way. It is slow to "
        "start, but every possible maze is equally likely.",
    ),
    "division": Strategy(
        "Build: recursive division",
        "Split the floor in two with a wall that has one door, then do the same to each half. It "
        "takes few steps, and leaves long straight walls.",
        backtracks=False,
    ),
}


def building_in(maze: Maze, plan: str, searches: Mapping[str, Strategy]) -> Scene[Maze] | None:
    """The building of this maze, if the plan is sound: its style, share of loops and seed."""
    try:
        style, loops, seed = plan.split(",")
        within = maze if isinstance(maze, ShapedMaze) else None
        recipe = Recipe(maze.rows, maze.columns, style, float(loops), within=within)
        return Building(maze, recipe, int(seed), searches) if maze.thin else None
    except ValueError:
        return None


class Building(Scene[Maze]):
    def __init__(
        self, maze: Maze, recipe: Recipe, seed: int, searches: Mapping[str, Strategy]
    ) -> None:
        super().__init__(maze, "build")
        self._recipe, self._seed, self._searches = recipe, seed, searches

    @property
    def strategy(self) -> Strategy:
        return BUILDERS[self._recipe.style]

    @property
    def alternatives(self) -> Mapping[str, Strategy]:
        return self._searches

    def steps(self) -> Steps:
        return mazes.building(self._recipe, self._seed)[1]

    def sheet(self) -> tuple[bytes, Painter]:
        site = mazes.building(self._recipe, self._seed)[0]
        return site.tiles, lambda now, _: mazes.changes(site, now.step).items() if now.step else ()

    def label(self, choice: Divider | Passage) -> str:
        return "{},{}".format(*(choice.door if isinstance(choice, Divider) else choice.room))

    def opening(self) -> tuple[str, str]:
        return "Ready to build", super().opening()[1]

    def say(self, step: Step, moment: Moment) -> tuple[str, str]:
        if isinstance(step.choice, Divider):
            return _dividing(step.choice)
        origin, room = map(self.puzzle.shape.place, step.choice)
        if isinstance(step, Place):
            return "Open a wall", f"It stood between {origin} and {room}."
        if isinstance(step, Reject) and self._recipe.style == "wilson":
            return "The walk meets itself", f"It has already been to {room}."
        if isinstance(step, Reject):
            return "That would make a loop", f"There is already a way from {origin} to {room}."
        if step.why == LOOP:
            return "Rub out the loop", f"The wall between {origin} and {room} goes back up."
        return f"Back up to {origin}", f"Every room next to {room} has been entered."

    def outcome(self, moment: Moment) -> tuple[str, str]:
        return "solved", "The maze is built"

    def picture(self, moment: Moment, marks: bytearray) -> Picture:
        maze, step, middle = self.puzzle, moment.step, self.puzzle.shape.middle

        def over(window: Window) -> Iterator[Shape]:
            if step is None:
                return
            if isinstance(step.choice, Divider):
                yield thread(maze, [step.choice.door] * 2, "place", window)
                return
            if self._recipe.style == "depth-first":
                passages = [node.choice for node in islice(moment.nodes(), LONGEST_PATH)]
                yield from _tunnel(maze, passages, window)
            if isinstance(step, Reject):
                spot, size = (
                    between(middle(step.choice.origin), middle(step.choice.room), 0.5),
                    window.at_least(4, 0.2),
                )
                yield Path(cross(*spot, size), stroke="reject", width=size * 0.6)
            else:
                yield thread(
                    maze, step.choice, "place" if isinstance(step, Place) else "back", window
                )

        return layered(replace(maze, tiles=bytes(marks)), over=over, numbered=True)


def _dividing(wall: Divider) -> tuple[str, str]:
    (top, left), (bottom, right), (row, column), level = wall
    if level:
        extent = f"It runs from column {left} to column {right}, with a door in column {column}."
        return f"Put up a wall below row {top}", extent
    extent = f"It runs from row {top} to row {bottom}, with a door in row {row}."
    return f"Put up a wall to the right of column {left}", extent


def _tunnel(maze: Maze, passages: list[Passage], window: Window) -> Iterator[Path]:
    """The way back to the start. The loops that are opened afterwards are not part of it."""
    if all(later.origin == earlier.room for later, earlier in pairwise(passages)):
        rooms = [passage.room for passage in passages] + [p.origin for p in passages[-1:]]
        yield thread(maze, rooms, "place", window)
