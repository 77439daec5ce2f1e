r"""Mazes: get the mouse to a cheese.

>>> maze = read("S.#\n#.G")
>>> solve(maze).moves
['RIGHT', 'DOWN', 'RIGHT']

tile    a square of the grid: open, wall or mud
thin    a maze whose walls stand between rooms, where a tile maze has walls as wide as its floor
cell    where the mouse can be, as (row, column): a tile or, in a thin maze, a room
shape   which cells are neighbours, where they lie and what they are called
shaped  a thin maze that is round, hexagonal or triangular, or lies within an outline
index   a tile's place in the flat `Maze.tiles`
ends    the mouse's `start`, and the `goals` where the cheeses are
route   the moves from the start to a cheese
cost    1 for each move and 5 for one into mud; √2 times as much for a diagonal one
"""

from typing import TYPE_CHECKING

from backtrack.core.kinds import Kind
from backtrack.maze import edit as edit, play as play

from .check import Check as Check, check_route as check_route, checking as checking
from .edit import blank as blank
from .examples import EXAMPLES as EXAMPLES
from .link import decode, encode
from .makers.builders import STYLES as STYLES, changes as changes
from .makers.levels import grading as grading
from .makers.make import (
    MAKE_OPTIONS,
    Recipe as Recipe,
    building as building,
    make as make,
    making as making,
)
from .model import MUD as MUD, OPEN as OPEN, WALL as WALL, Cell as Cell, Maze as Maze
from .moves import Route as Route
from .play import GAME
from .readers.read import READ_OPTIONS, check_extent, interpret as interpret, read as read
from .search import SEARCHES as SEARCHES
from .shapes import MOVES as MOVES
from .shapes.model import ShapedMaze as ShapedMaze
from .solvers.solve import SOLVE_OPTIONS, Answer as Answer, solve as solve, solving as solving
from .writer import in_words, show as show, verdict as verdict, write as write

if TYPE_CHECKING:
    from .readers.pictures.interpret import interpret_picture as interpret_picture
else:

    def __getattr__(name):
        """The picture reader is large, so it is imported when it is first asked for."""
        if name != "interpret_picture":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from .readers.pictures.interpret import interpret_picture

        return interpret_picture


KIND: Kind[Maze, Answer] = Kind(
    name="maze",
    title="Maze",
    summary="Mazes: get the mouse to a cheese.",
    examples=EXAMPLES,
    commands=(
        "maze --file maze.txt --algorithm astar",
        "maze --file maze.txt --count",
        "make maze --seed 7",
    ),
    interpret=interpret,
    read_options=READ_OPTIONS,
    write=write,
    encode=encode,
    decode=decode,
    answer_type=Answer,
    solving=solving,
    solve_options=SOLVE_OPTIONS,
    searches=SEARCHES,
    verdict=in_words,
    show=show,
    making=making,
    make_options=MAKE_OPTIONS,
    varieties=({"upright": True}, {"upright": True}, {"shape": "round"}),
    grading=grading,
    game=GAME,
    weight=lambda maze: len(maze.tiles),
    check_extent=check_extent,
)
