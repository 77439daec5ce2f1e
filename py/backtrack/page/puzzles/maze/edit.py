"""The maze editor's controls."""

from dataclasses import replace

from backtrack.maze import Maze, ShapedMaze, edit
from backtrack.page.browser import dom
from backtrack.page.controls import Actions, whole_number
from backtrack.page.modes.mode import Editor, Go
from backtrack.page.puzzles.maze import settings
from backtrack.page.puzzles.maze.painting.brush import Brush
from backtrack.page.puzzles.maze.pictures.backdrop import backdrop
from backtrack.page.state.tab import Tab

PROBLEM = "settings-problem"


class MazeEditor(Editor[Maze]):
    def __init__(self, tab: Tab[Maze], go: Go) -> None:
        super().__init__(tab, go)
        self.tool = self._brush = Brush(tab)

    def actions(self) -> Actions:
        tab, maze = self.tab, self.tab.puzzle
        return {
            "tool": self._brush.choose,
            "resize": lambda change: dom.reporting(PROBLEM, lambda: self._resize(change)),
            "thin": lambda on: dom.reporting(PROBLEM, lambda: settings.set_thin(tab, bool(on))),
            "diagonals": lambda on: tab.edit(replace(maze, diagonals=bool(on))),
            "cut-corners": lambda on: tab.edit(replace(maze, cut_corners=bool(on))),
            "clear": lambda _: tab.edit(edit.clear(maze), anew=True),
            "add-cheese": lambda _: tab.edit(settings.with_another_cheese(maze)),
            "swap-ends": lambda _: tab.edit(edit.swap_ends(maze)),
            "backdrop": self._show_backdrop,
        }

    def refresh(self) -> None:
        maze = self.tab.puzzle
        dom.find("maze-rows").value, dom.find("maze-columns").value = maze.rows, maze.columns
        dom.write(PROBLEM, "")
        dom.find("maze-thin").checked = maze.thin
        dom.find("maze-diagonals").checked = maze.diagonals
        dom.find("maze-cut-corners").checked = maze.cut_corners
        if maze is self.tab.version.puzzle:  # and not at each move of a stroke
            dom.enable("clear-maze", not edit.is_clear(maze))
        dom.show("maze-corners", maze.diagonals)
        is_round = maze.shape.name == "round"
        dom.write("maze-rows-name", "Rings" if is_round else "Rows")
        dom.show("maze-columns-field", not is_round)
        dom.show("maze-size", not (isinstance(maze, ShapedMaze) and 0 in maze.outline))
        dom.show("maze-square-rules", not isinstance(maze, ShapedMaze))
        dom.show("maze-slant-keys", maze.shape.name in ("hex", "round"))
        backdrop.follow(self.tab)
        reading = backdrop.reading_of(maze)
        dom.show("maze-picture", reading)
        dom.show("maze-backdrop-choice", reading)
        dom.show("maze-swap", len(maze.goals) == 1)
        # Not of a stroke in progress, or a shorter note would move the board under the pointer.
        dom.write("maze-reading", reading.note(self.tab.version.puzzle) if reading else "")
        dom.find("maze-backdrop").checked = backdrop.is_shown

    def _show_backdrop(self, on: str) -> None:
        backdrop.is_shown = bool(on)
        self.tab.resume()

    def _resize(self, change: str) -> None:
        maze, (name, _, text) = self.tab.puzzle, change.partition("=")
        size = {"rows": maze.rows, "columns": maze.columns, name: whole_number(text)}
        settings.resize(self.tab, size["rows"], size["columns"])
