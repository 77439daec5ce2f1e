"""The mazes that a program is tested on. They are the same on every run, and in every Python."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cache

from backtrack.core.chance import Chance
from backtrack.core.exercises.rules import Conventions
from backtrack.maze.model import OPEN, WALL, Maze

# Rows, columns, and how many to draw at random. Small ones come out the same many times over.
SIZES = (
    *((1, 2, 9), (2, 1, 9), (1, 3, 12), (3, 1, 12), (2, 2, 40), (2, 3, 20), (3, 2, 20)),
    *((3, 3, 40), (3, 4, 16), (4, 3, 16), (4, 4, 20), (4, 5, 8), (5, 4, 8), (5, 5, 12), (6, 6, 8)),
)
LARGEST_TO_LIST = {False: 5 * 5, True: 3 * 3}  # without diagonal moves, and with

# From corner to corner, chance seldom makes the mouse turn back, or tempts it the long way round.
WINDING = (
    ".#... .#.#. ...#.",
    "..... .#.#. ...#.",
    "..... .###. .#... ...#. ####.",
    "..... ####. ..... .#### .....",
    "...#. .#... .#.## ..#.. #....",
    ".#.... .#.##. .#..#. .##.#. ....#.",
    "...... .####. .#.... .#.### .#.... ...##.",
)


def trials(answer: str, conventions: Conventions, named: Collection[str]) -> list[Maze]:
    """An end that the call does not name is in its corner."""
    is_diagonal = "diagonals" in conventions
    return [
        replace(maze, diagonals=True, cut_corners=True) if is_diagonal else maze
        for maze in _mazes("start" in named, "goal" in named)
        if answer not in ("all", "count") or len(maze.tiles) <= LARGEST_TO_LIST[is_diagonal]
        if "square" not in conventions or maze.rows == maze.columns
    ]


@cache
def _mazes(any_start: bool, any_goal: bool) -> list[Maze]:
    mazes = dict.fromkeys([*_at_random(any_start, any_goal), *_winding()])
    return sorted(mazes, key=lambda m: (len(m.tiles), m.rows, m.tiles.count(WALL), m.start))


def _at_random(any_start: bool, any_goal: bool) -> Iterator[Maze]:
    chance = Chance(0)
    for rows, columns, many in SIZES:
        area = rows * columns
        for number in range(many):
            start = chance.below(area) if any_start and number else 0
            goal = chance.below(area) if any_goal and number else area - 1
            # The first is bare, unless that would give a brute force too many routes to try.
            walls = 0.3 if number or area > 16 else 0
            tiles = [WALL if chance.random() < walls else OPEN for _ in range(area)]
            tiles[start] = tiles[goal] = OPEN
            if start != goal:  # or a route of no moves could not be told from no route
                ends = divmod(start, columns), (divmod(goal, columns),)
                yield Maze(bytes(tiles), rows, columns, *ends)


def _winding() -> Iterator[Maze]:
    for drawing in WINDING:
        across = drawing.split()
        for lines in across, ["".join(column) for column in zip(*across, strict=True)]:
            tiles = bytes(WALL if sign == "#" else OPEN for sign in "".join(lines))
            rows, columns = len(lines), len(lines[0])
            yield Maze(tiles, rows, columns, (0, 0), ((rows - 1, columns - 1),))
