"""Play: walk the mouse to the cheese."""

from collections.abc import Iterator
from itertools import pairwise
from math import dist

from backtrack.core.wording import Words, counted
from backtrack.maze import MOVES, Cell, Maze, Route, ShapedMaze
from backtrack.maze.makers.levels import PLANS
from backtrack.maze.play import Hint, Move, Walk, pulled
from backtrack.page.controls import Key, Spoken
from backtrack.page.drawing.outlines import disc
from backtrack.page.drawing.picture import Path, Picture, Point, Shape, Window, between
from backtrack.page.drawing.pointers import TAP_PIXELS
from backtrack.page.drawing.tools import Grip, Tool
from backtrack.page.modes.play.round import Controls, Round, Wish
from backtrack.page.puzzles.maze.picture import describe, layered, thread, trace
from backtrack.page.state.wishes import Options

GRASP_CELLS, GRASP_PIXELS = 1.2, 24  # a press within either of these takes hold of the mouse
SLACK = 0.15
KEYS = {
    "UP": ("ArrowUp", "w"),
    "DOWN": ("ArrowDown", "s"),
    "LEFT": ("ArrowLeft", "a"),
    "RIGHT": ("ArrowRight", "d"),
    "UP-LEFT": ("Home", "q"),
    "UP-RIGHT": ("PageUp", "e"),
    "DOWN-LEFT": ("End", "z"),
    "DOWN-RIGHT": ("PageDown", "c"),
}


def another(maze: Maze, wish: Wish) -> Options:
    """An outline keeps its very rooms at its own level, and is cut anew for another."""
    if isinstance(maze, ShapedMaze) and 0 in maze.outline:
        return {"within": maze} if wish.is_alike else _recut(maze, wish.level)
    tiles = not (maze.thin or wish.upright)  # they would halve the room for a finger
    return {"shape": maze.shape.name, "tiles": tiles, "upright": wish.upright}


def _recut(maze: ShapedMaze, level: str) -> Options:
    from backtrack.maze.shapes.stencils import fewest_rooms, traced

    plan = PLANS[level]
    rows = max(plan.rows, fewest_rooms(maze) // plan.columns)
    return {"shape": maze.shape.name, "stencil": traced(maze), "rows": rows}


class Table(Tool):
    """A tap sends the mouse along a corridor or back along its trail. A drag only pulls it."""

    def __init__(self, round_: Round[Maze, Walk, Move, Hint]) -> None:
        self._round, self._maze = round_, round_.puzzle
        self._has_slants = self._maze.diagonals or self._maze.shape.name in ("hex", "round")
        self._hand: Point = (0, 0)
        self._tapped: Point | None = None  # where a press near the mouse began, until it drags
        self._tap_radius = 0.0
        self.controls = Controls(key=self._walk, tool=self)

    def picture(self, narrow: bool) -> Picture:
        walk, hint = self._round.position, self._round.hint
        colour = "solution" if self._round.attempt.won else "place"
        trail = trace(self._maze, Route.through(walk.trail, self._maze.shape), colour)
        middle = self._maze.shape.middle
        way = [*map(middle, _way(self._round.before or walk, walk))]

        def over(window: Window) -> Iterator[Shape]:
            yield from trail(window)
            if hint and hint.cells:
                yield thread(self._maze, hint.cells, "try", window, dash=0.3)
                yield Path(disc(*middle(hint.cells[-1]), window.at_least(4, 0.22)), "try")

        def mouse(window: Window) -> Point:
            done, part = divmod(window.phase * (len(way) - 1), 1)
            return between(way[int(done)], way[min(int(done) + 1, len(way) - 1)], part)

        board = layered(self._maze, over=over, mouse=mouse)
        return board._replace(focus=middle(walk.here))

    def standing(self) -> Words:
        walk = self._round.position
        if walk.moves:
            return Words(
                counted(walk.moves, "move"), f"You are at {describe(self._maze, walk.here)}"
            )
        how = "Drag the mouse, choose a place along a corridor, or use the arrow keys."
        if self._has_slants:
            how += " Q, E, Z and C go diagonally."
        return Words("Find the cheese", how)

    def take(self, hint: Hint) -> None:
        self._round.take(hint)

    def press(self, point: Point, scale: float) -> Grip:
        gap = dist(point, self._maze.shape.middle(self._round.position.here))
        is_near = gap < max(GRASP_CELLS, GRASP_PIXELS / scale)
        self._hand, self._tapped = point, point if is_near else None
        self._tap_radius = min(TAP_PIXELS / scale, 0.5)
        if not is_near:
            self._send(point)
        return Grip.NONE if self._round.over else Grip.STROKE

    def drag(self, points: list[Point]) -> None:
        for point in points:
            self._hand = point
            if not self._tapped or dist(self._tapped, point) > self._tap_radius:
                self._tapped = None
                self._pull(SLACK)

    def release(self) -> None:
        if self._tapped:
            self._send(self._tapped)
        elif self._maze.shape.cell_at(self._hand) in self._maze.goals:
            self._pull(0)

    def _send(self, point: Point) -> None:
        cell = self._maze.shape.cell_at(point)
        if cell in self._maze and cell != self._round.position.here:
            self._round.make(cell)

    def _pull(self, slack: float) -> None:
        walk = self._round.position
        cells = pulled(self._maze, walk.here, self._hand, slack)
        # Each move is drawn and stored, so a run is made as one where that comes to the same.
        if len(cells) > 1 and [*_way(walk, self._round.attempt.after(cells[-1]))[1:]] == cells:
            self._round.make(cells[-1])
            return
        for step in pairwise([walk.here, *cells]):
            self._round.make((self._maze.shape.way(*step),))

    def _walk(self, key: Key) -> Spoken:
        move = next((move for move, keys in KEYS.items() if key.name in keys), None)
        if not move or ("-" in move and not self._has_slants):
            return None
        maze, here = self._maze, self._round.position.here
        if isinstance(maze, ShapedMaze):
            from backtrack.page.puzzles.maze.shaped.sides import aimed

            meant = aimed(maze, here, maze.exits(here), MOVES[move])
            if len(meant) != 1:
                return " or ".join(maze.shape.way(here, near) for near in meant).capitalize()
            move = maze.shape.way(here, *meant)
        self._round.make((move,))
        return ""


def _way(before: Walk, after: Walk) -> tuple[Cell, ...]:
    """The corridor that the mouse has just run along, forwards or back."""
    shorter, longer = sorted((before.trail, after.trail), key=len)
    if longer[len(shorter) - 1] != shorter[-1]:
        return before.here, after.here
    way = longer[len(shorter) - 1 :]
    return way if longer is after.trail else way[::-1]
