r"""Mazes: get the mouse to a cheese.

>>> maze = read("S.#\n#.G")
>>> solve(maze).moves
['RIGHT', 'DOWN', 'RIGHT']

tile    a square of the grid: open, wall or mud
thin    a maze whose walls stand between rooms, where a tile maze has walls as wide as its floor
cell    where the mouse can be, as (row, column): a tile or, in a thin maze, a room
index   a tile's place in the flat `Maze.tiles`
ends    the mouse's `start`, and the `goals` where the cheeses are
route   the moves from the start to a cheese
cost    1 for each move and 5 for one into mud; √2 times as much for a diagonal one
"""

from backtrack.core.options import Option
from backtrack.maze import edit, play
from backtrack.maze.check import Check, check_route, checking
from backtrack.maze.edit import blank
from backtrack.maze.examples import EXAMPLES
from backtrack.maze.link import decode, encode
from backtrack.maze.makers.builders import STYLES, changes
from backtrack.maze.makers.make import MAKE_OPTIONS, Recipe, building, make, making
from backtrack.maze.model import MUD, OPEN, WALL, Cell, Maze
from backtrack.maze.moves import MOVES, Route
from backtrack.maze.play import GAME
from backtrack.maze.readers.pictures.read import interpret_picture
from backtrack.maze.readers.read import READ_OPTIONS, interpret, read
from backtrack.maze.search import SEARCHES
from backtrack.maze.solvers.solve import Answer, solve, solving
from backtrack.maze.writer import show, verdict, write

SOLVE_OPTIONS: tuple[Option, ...] = ()

__all__ = [
    "EXAMPLES",
    "GAME",
    "MAKE_OPTIONS",
    "MOVES",
    "MUD",
    "OPEN",
    "READ_OPTIONS",
    "SEARCHES",
    "SOLVE_OPTIONS",
    "STYLES",
    "WALL",
    "Answer",
    "Cell",
    "Check",
    "Maze",
    "Recipe",
    "Route",
    "blank",
    "building",
    "changes",
    "check_route",
    "checking",
    "decode",
    "edit",
    "encode",
    "interpret",
    "interpret_picture",
    "make",
    "making",
    "play",
    "read",
    "show",
    "solve",
    "solving",
    "verdict",
    "write",
]
