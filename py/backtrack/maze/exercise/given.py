"""A maze as a program is given it: lists of 0 and 1."""

import ast
import re

from backtrack.core.exercises import Conventions
from backtrack.maze.edit import as_tiles
from backtrack.maze.model import OPEN, WALL, Maze
from backtrack.maze.shapes.model import ShapedMaze

CONVENTIONS = {
    "wall-1": "1 is the wall and 0 is open",
    "right-down": "the mouse moves only right and down",
    "diagonals": "the mouse may also move diagonally, past corners too",
    "square": "every maze is square",
    "x-y": "a cell is written (column, row)",
    "lists": "start and goal are lists, and not tuples",
    "from-1": "the route's rows and columns count from 1",
    "backwards": "a route's cells run from the cheese to the mouse",
    "no-start": "a route's cells leave out the one where the mouse starts",
    "zeros-mark": "0 marks the route in a matrix",
    "counts-cells": "a length counts cells, and not moves",
}
NOT_A_GRID = "A program is given its maze as a rectangle of 0 and 1, and this maze is not one."
WALL_OR_OPEN = bytes(WALL if tile == WALL else OPEN for tile in range(256))
CELL_AS_CHARACTER = re.compile(r"""\]\[[^]\n]{1,40}\] *(?:[=!]=|(?:not )?in) *[\[({]?['"]""")


def refusal(maze: Maze) -> str:
    return NOT_A_GRID if isinstance(maze, ShapedMaze) else ""


def as_given(maze: Maze) -> Maze:
    maze = as_tiles(maze)
    tiles = maze.tiles.translate(WALL_OR_OPEN)
    return Maze(tiles, maze.height, maze.width, maze.start, maze.goals[:1])


def misfit(program: ast.Module) -> str:
    if not CELL_AS_CHARACTER.search(ast.unparse(program)):
        return ""
    return (
        "It looks for characters in its maze, and is given 0 for a wall and 1 elsewhere. The call "
        'can turn one into the other, as in [["#."[cell] for cell in row] for row in maze].'
    )


def remark(maze: Maze, call: str) -> str:
    if isinstance(maze, ShapedMaze):
        return ""
    maze = as_tiles(maze)
    corners = (maze.start, maze.goals[0]) == ((0, 0), (maze.height - 1, maze.width - 1))
    if corners or not re.search(r"\bmaze\b", call) or re.search(r"\b(start|goal)\b", call):
        return ""
    return (
        "The call passes neither start nor goal, and this maze does not run from corner to corner. "
        "Across the park, in Examples, does."
    )


def names(maze: Maze, conventions: Conventions) -> dict[str, object]:
    r"""The grid is of tiles, so a thin wall gets a square of its own. Mud is open, and the goal
    is the first cheese.

    >>> from backtrack.maze import read
    >>> names(read("S#\n.G"), ())
    {'maze': [[1, 0], [1, 1]], 'start': (0, 0), 'goal': (1, 1), 'rows': 2, 'columns': 2}
    """
    maze, wall = as_tiles(maze), int("wall-1" in conventions)
    order = -1 if "x-y" in conventions else 1
    cell = list if "lists" in conventions else tuple
    digits = [wall if tile == WALL else 1 - wall for tile in maze.tiles]
    return {
        "maze": [digits[at : at + maze.width] for at in range(0, len(digits), maze.width)],
        "start": cell(maze.start[::order]),
        "goal": cell(maze.goals[0][::order]),
        "rows": maze.height,
        "columns": maze.width,
    }
