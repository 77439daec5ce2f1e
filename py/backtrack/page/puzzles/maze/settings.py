"""Change a maze's size or its kind of wall, so that changing it back gives the same maze."""

from backtrack.maze import Maze, edit
from backtrack.page.state.tab import Tab

RESIZING, THINNING = "size", "thin"


def resize(tab: Tab, rows: int, columns: int) -> None:
    maze: Maze = tab.start_of(RESIZING).puzzle
    is_cut = rows < maze.rows or columns < maze.columns
    tab.edit(edit.resize(maze, rows, columns), anew=is_cut, run=RESIZING)


def set_thin(tab: Tab, thin: bool) -> None:
    maze: Maze = tab.start_of(THINNING).puzzle
    changed = edit.as_thin(maze) if thin else edit.as_tiles(maze)
    tab.edit(changed, anew=thin and edit.as_tiles(changed) != maze, run=THINNING)
