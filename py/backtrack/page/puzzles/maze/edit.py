"""The maze editor: strokes, dragging the ends, the keyboard, and the settings."""

from dataclasses import replace
from itertools import pairwise
from math import dist

from backtrack.maze import MUD, OPEN, WALL, Cell, Maze, edit
from backtrack.page.browser import dom
from backtrack.page.drawing.crosshair import ARROWS, Crosshair, is_on_board
from backtrack.page.drawing.picture import Point
from backtrack.page.drawing.strokes import square_at
from backtrack.page.modes import editing
from backtrack.page.modes.making import fresh_seed, make_one, recipe
from backtrack.page.puzzles.maze import settings
from backtrack.page.puzzles.maze.brushes import swept, tapped
from backtrack.page.puzzles.maze.picture import describe, middle
from backtrack.page.state.entry import Origin
from backtrack.page.state.tab import Tab
from backtrack.page.widgets.gestures import Grip, gestures
from backtrack.page.widgets.stage import board

TILES = {"wall": WALL, "erase": OPEN, "mud": MUD}
GRIP_PIXELS = 11  # around an end that is drawn larger than its cell
TAP_PIXELS = 5


class Editor(editing.Editor):
    def __init__(self, tab: Tab, go: editing.Go) -> None:
        super().__init__(tab, go)
        self._crosshair = Crosshair()
        self._points: list[Point] = []  # where the stroke began, and where it is now
        self._is_tap = True
        self._held: tuple[str, Cell] | None = None

    @property
    def maze(self) -> Maze:
        maze: Maze = self.tab.puzzle
        return maze

    @property
    def tile(self) -> int:
        return TILES[dom.chosen("maze-tool")]

    def enter(self) -> None:
        gestures.use(self)
        board.overlay = self._crosshair.shapes

    def refresh(self) -> None:
        maze = self.maze
        dom.find("maze-rows").value, dom.find("maze-columns").value = maze.rows, maze.columns
        dom.write("settings-problem", "")
        dom.find("maze-thin").checked = maze.thin
        dom.find("maze-diagonals").checked = maze.diagonals

    def press(self, point: Point) -> Grip:
        self._points, self._is_tap = [point, point], True
        self._crosshair.rest_at(square_at(point))
        ends = [("mouse", self.maze.start), *(("cheese", goal) for goal in self.maze.goals)]
        name, cell = min(ends, key=lambda end: dist(middle(end[1]), point))
        grip = max(0.4 if self.maze.thin else 0.5, GRIP_PIXELS / board.view.scale)
        on_it = dist(middle(cell), point) <= grip or (
            square_at(point) == cell and not self.maze.thin
        )
        self._held = (name, cell) if on_it else None
        return Grip.STROKE

    def drag(self, points: list[Point]) -> None:
        first, last = self._points
        self._is_tap &= all(dist(first, at) * board.view.scale < TAP_PIXELS for at in points)
        if self._is_tap:
            return
        self._points[1] = points[-1]
        if self._held:
            maze = self._carried(*self._held, square_at(points[-1]))
        else:
            moves = (swept(self.maze, *move, self.tile) for move in pairwise([last, *points]))
            maze = edit.paint(self.maze, set().union(*moves), self.tile)
        if maze != self.maze:
            self.tab.preview(maze)

    def release(self) -> None:
        if not self._is_tap:
            self.tab.edit(self.maze)
        elif self._held and self.tile == OPEN:
            self.tab.edit(edit.remove_cheese(self.maze, self._held[1]))
        elif not self._held:
            self._toggle(tapped(self.maze, self._points[0], self.tile))

    def abandon(self) -> None:
        if not self._is_tap:
            self.tab.preview(None)

    def key(self, event: dom.Event) -> bool:
        if not is_on_board(event):
            return False
        maze, key = self.maze, event.key
        self._crosshair.follow("", maze.rows, maze.columns)
        cell = self._crosshair.place
        if event.shiftKey and key in ARROWS and maze.thin and self.tile != MUD:
            down, across = ARROWS[key]
            self._toggle({maze.index(cell) + down * maze.width + across})
        elif self._crosshair.follow(key, maze.rows, maze.columns):
            if event.shiftKey:
                cells = map(maze.index, (cell, self._crosshair.place))
                self.tab.edit(edit.paint(maze, cells, self.tile))
        elif key in (" ", "Enter"):
            self._toggle({maze.index(cell)})
        elif key.lower() == "m":
            self.tab.edit(edit.move_mouse(maze, cell))
        elif key.lower() == "c":
            nearest = min(maze.goals, key=lambda goal: dist(goal, cell))
            moved = edit.move_cheese(maze, nearest, cell)
            self.tab.edit(edit.remove_cheese(maze, cell) if nearest == cell else moved)
        else:
            return False
        dom.announce(describe(self.maze, self._crosshair.place))
        return True

    def on_resize(self, _: object) -> None:
        size = map(dom.number, ("maze-rows", "maze-columns"))
        self.try_to(lambda: settings.resize(self.tab, *size), "settings-problem")

    def on_thin(self, box: dom.Element) -> None:
        self.try_to(lambda: settings.set_thin(self.tab, box.checked), "settings-problem")

    def on_diagonals(self, box: dom.Element) -> None:
        self.tab.edit(replace(self.maze, diagonals=box.checked))

    def on_clear(self, _: object) -> None:
        self.tab.edit(edit.clear(self.maze), anew=True)

    def on_add_cheese(self, _: object) -> None:
        maze = self.maze
        cells = ((r, c) for r in range(maze.rows) for c in reversed(range(maze.columns)))
        free = (c for c in cells if maze[c] != WALL and c != maze.start and c not in maze.goals)
        self.tab.edit(edit.add_cheese(maze, next(free, maze.goals[0])))

    def on_watch_build(self, _: object) -> None:
        # The builder's steps are those of thin walls, whatever they are turned into afterwards.
        options = recipe(self.tab) | {"seed": fresh_seed(), "tiles": False}

        def watch() -> None:
            style, loops = options["style"], options.get("loops", 0)
            self.tab.view(build=f"{style},{loops},{options['seed']}")
            dom.find("to-watch").click()

        make_one(self.tab, options, Origin.MADE, watch)

    def _carried(self, name: str, origin: Cell, cell: Cell) -> Maze:
        maze = self.maze
        if name == "mouse":
            return edit.move_mouse(maze, cell)
        moved = edit.move_cheese(maze, origin, cell)
        self._held = name, origin if moved is maze else cell
        return moved

    def _toggle(self, indices: set[int]) -> None:
        """Lay the tool's tile, or take it up if it is there already."""
        there = all(self.maze.tiles[index] == self.tile for index in indices)
        self.tab.edit(edit.paint(self.maze, indices, OPEN if there else self.tile))
