"""Editing a maze on its board: strokes, dragging the ends, and the keyboard."""

from itertools import pairwise
from math import dist

from backtrack.maze import MUD, OPEN, WALL, Cell, Maze, ShapedMaze, edit
from backtrack.page.controls import ARROWS, Key, Spoken
from backtrack.page.drawing.picture import Point
from backtrack.page.drawing.tools import Crosshair, Grip, Tool
from backtrack.page.puzzles.maze.painting.strokes import swept, tapped
from backtrack.page.puzzles.maze.picture import describe
from backtrack.page.puzzles.maze.sizes import end_size
from backtrack.page.state.tab import Tab

TILES = {"wall": WALL, "erase": OPEN, "mud": MUD}
GRIP_PIXELS = 11  # around an end that is drawn larger than its cell
TAP_PIXELS = 5
SLANTS = {"Home": (-1, -1), "PageUp": (-1, 1), "End": (1, -1), "PageDown": (1, 1)}


class RoomCrosshair(Crosshair):
    """In a shaped maze it takes the outline of its room."""

    def __init__(self, tab: Tab[Maze]) -> None:
        super().__init__()
        self._tab = tab

    def settle(self) -> None:
        """Come back onto the board, if that has changed under it."""
        maze = self._tab.puzzle
        if isinstance(maze, ShapedMaze):
            self.square = self.square if self.square in maze else maze.start
        else:
            self.follow("", maze.rows, maze.columns)

    def outline(self) -> str:
        maze = self._tab.puzzle
        if not isinstance(maze, ShapedMaze):
            return super().outline()
        from backtrack.page.puzzles.maze.shaped.drawing import floors

        return floors(maze.shape, [self.square if self.square in maze else maze.start])


class Brush(Tool):
    crosshair: RoomCrosshair

    def __init__(self, tab: Tab[Maze]) -> None:
        self.crosshair, self.tile = RoomCrosshair(tab), WALL
        self._tab = tab
        self._points: list[Point] = []  # where the stroke began, and where it is now
        self._is_tap, self._scale = True, 1.0
        self._held: tuple[str, Cell] | None = None

    def choose(self, tool: str) -> None:
        self.tile = TILES[tool]

    def press(self, point: Point, scale: float) -> Grip:
        maze, middle = self._tab.puzzle, self._tab.puzzle.shape.middle
        self._points, self._is_tap, self._scale = [point, point], True, scale
        self.crosshair.rest_at(maze.shape.cell_at(point))
        ends = [("mouse", maze.start), *(("cheese", goal) for goal in maze.goals)]
        name, cell = min(ends, key=lambda end: dist(middle(end[1]), point))
        grip = max(0.4 if maze.thin else 0.5, GRIP_PIXELS / scale, end_size(maze, scale) / 2.2)
        on_it = dist(middle(cell), point) <= grip or (
            maze.shape.cell_at(point) == cell and not maze.thin
        )
        self._held = (name, cell) if on_it else None
        return Grip.STROKE

    def drag(self, points: list[Point]) -> None:
        maze, (first, last) = self._tab.puzzle, self._points
        self._is_tap &= all(dist(first, at) * self._scale < TAP_PIXELS for at in points)
        if self._is_tap:
            return
        self._points[1] = points[-1]
        if self._held:
            changed = self._carried(maze, *self._held, maze.shape.cell_at(points[-1]))
        else:
            moves = (swept(maze, *move, self.tile) for move in pairwise([last, *points]))
            changed = edit.paint(maze, set().union(*moves), self.tile)
        if changed != maze:
            self._tab.preview(changed)

    def release(self) -> None:
        maze = self._tab.puzzle
        if not self._is_tap:
            self._tab.edit(maze)
        elif self._held and self.tile == OPEN:
            self._tab.edit(edit.remove_cheese(maze, self._held[1]))
        elif not self._held:
            self._tab.edit(self._toggled(maze, tapped(maze, self._points[0], self.tile)))

    def abandon(self) -> None:
        if not self._is_tap:
            self._tab.preview(None)

    def key(self, key: Key) -> Spoken:
        maze = self._tab.puzzle
        self.crosshair.settle()
        changed = self._keyed(maze, self.crosshair.square, key)
        if changed and changed is not maze:
            self._tab.edit(changed)
        return describe(changed, self.crosshair.square) if changed else None

    def _keyed(self, maze: Maze, cell: Cell, key: Key) -> Maze | None:
        if isinstance(maze, ShapedMaze) and (shift := (ARROWS | SLANTS).get(key.name)):
            return self._aimed(maze, cell, shift, key.shift)
        if key.shift and key.name in ARROWS and maze.thin and self.tile != MUD:
            down, across = ARROWS[key.name]
            return self._toggled(maze, {maze.index(cell) + down * maze.width + across})
        if self.crosshair.follow(key.name, maze.rows, maze.columns):
            cells = map(maze.index, (cell, self.crosshair.square))
            return edit.paint(maze, cells, self.tile) if key.shift else maze
        if key.name in (" ", "Enter"):
            return self._toggled(maze, {maze.index(cell)})
        if key.name.lower() == "m":
            return edit.move_mouse(maze, cell)
        if key.name.lower() == "c":
            nearest = min(maze.goals, key=lambda goal: dist(*map(maze.shape.middle, (goal, cell))))
            moved = edit.move_cheese(maze, nearest, cell)
            return edit.remove_cheese(maze, cell) if nearest == cell else moved
        return None

    def _aimed(self, maze: ShapedMaze, cell: Cell, shift: Cell, draws: bool) -> Maze:
        """Go to the room that lies that way, or toggle the wall before it."""
        from backtrack.page.puzzles.maze.shaped.sides import aimed

        meant = aimed(maze, cell, maze.beside(cell), shift)
        near = min(meant, key=lambda room: abs(room[1] - cell[1]), default=cell)
        self.crosshair.in_use = True
        if draws and self.tile != MUD:
            return self._toggled(maze, {maze.between(cell, near)}) if meant else maze
        self.crosshair.square = near
        return edit.paint(maze, map(maze.index, (cell, near)), self.tile) if draws else maze

    def _carried(self, maze: Maze, name: str, origin: Cell, cell: Cell) -> Maze:
        if name == "mouse":
            return edit.move_mouse(maze, cell)
        moved = edit.move_cheese(maze, origin, cell)
        self._held = name, origin if moved is maze else cell
        return moved

    def _toggled(self, maze: Maze, indices: set[int]) -> Maze:
        """Lay the tool's tile, or take it up if it is there already."""
        there = all(maze.tiles[index] == self.tile for index in indices)
        return edit.paint(maze, indices, OPEN if there else self.tile)
