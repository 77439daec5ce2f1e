"""A maze's settings. Changing its size or its kind of wall back gives the same maze again."""

from backtrack.maze import WALL, Maze, ShapedMaze, edit
from backtrack.page.state.tab import Tab
from backtrack.page.state.wishes import Options

RESIZING, THINNING = "size", "thin"


def resize(tab: Tab[Maze], rows: int, columns: int) -> None:
    maze = tab.start_of(RESIZING).puzzle
    sized = edit.resize(maze, rows, columns)
    is_cut = sized.rows < maze.rows or sized.columns < maze.columns
    tab.edit(sized, anew=is_cut, run=RESIZING)


def set_thin(tab: Tab[Maze], thin: bool) -> None:
    maze = tab.start_of(THINNING).puzzle
    changed = edit.as_thin(maze) if thin else edit.as_tiles(maze)
    tab.edit(changed, anew=thin and edit.as_tiles(changed) != maze, run=THINNING)


def with_another_cheese(maze: Maze) -> Maze:
    cells = ((r, c) for r in range(maze.rows) for c in reversed(range(maze.columns)))
    rooms = reversed(maze.rooms) if isinstance(maze, ShapedMaze) else cells
    free = (c for c in rooms if maze[c] != WALL and c != maze.start and c not in maze.goals)
    return edit.add_cheese(maze, next(free, maze.goals[0]))


def renewed(maze: Maze, form: Options) -> Options:
    """A grid that is not square is kept, unless the form asks for another such or for tiles.

    >>> from backtrack.maze import make
    >>> [ring] = make(seed=1, shape="round", rows=3)
    >>> renewed(ring, {"shape": "square"}), renewed(ring, {"shape": "hex"})
    ({'shape': 'round'}, {'shape': 'hex'})
    """
    is_chosen = form.get("tiles") or form.get("shape", "square") != "square"
    return form if is_chosen else form | {"shape": maze.shape.name}
