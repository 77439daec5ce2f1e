"""Which of a program's values are a way through a maze. A piece is a cell.

The style "path" has them in the order walked. The style "marks" has them in no order.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, chain, pairwise
from typing import Any

from backtrack.maze.model import OPEN, WALL, Cell, Maze
from backtrack.maze.moves import shifted

SHIFTS = {
    name: shift
    for names, shift in [
        ("U UP N NORTH", (-1, 0)),
        ("D DOWN S SOUTH", (1, 0)),
        ("L LEFT W WEST", (0, -1)),
        ("R RIGHT E EAST", (0, 1)),
    ]
    for name in names.split()
}
WALLS, FLOORS = ("#", "█", "X", "x", "W", "*", "+", "%"), (" ", ".")
START = re.compile(r"(?i)(self\.)?(start|source|src|begin|origin|entr)\w*"), ("S", "s", "A")
GOAL = re.compile(r"(?i)(self\.)?(goal|end|dest|target|exit|finish)\w*"), ("G", "E", "e", "F", "B")
MOST_OTHERS = 4  # cells of a script's grid that are neither floor nor wall


def spelled(variables: Mapping[str, Any]) -> Iterator[tuple[str, Maze]]:
    """A grid of two symbols, either of which may be the wall.

    Unless the script names both ends, the cheese is where the mouse is, and is not drawn.
    """
    for name, grid in variables.items():
        if not _is_grid(grid):
            continue
        cells = [*chain(*grid)]
        counts = Counter(cell for cell in cells if cell not in START[1] + GOAL[1]).most_common()
        if len(counts) < 2 or sum(count for _, count in counts[2:]) > MOST_OTHERS:
            continue
        common = [symbol for symbol, _ in counts[:2]]
        for wall in [each for each in common if each in WALLS] or common:
            if wall not in FLOORS:
                tiles, width = bytes(WALL * (cell == wall) for cell in cells), len(grid[0])
                floor = [divmod(at, width) for at, tile in enumerate(tiles) if tile == OPEN]
                start, goal = (_end(end, grid, floor, variables) for end in (START, GOAL))
                ends = (start, goal) if start and goal else (start or floor[0],) * 2
                yield name, Maze(tiles, len(grid), width, ends[0], ends[1:])


def holds(maze: Maze, value: Any) -> bool:
    """A program may mark the floor of its maze as it goes, but the walls stay."""
    if not _is_grid(value, maze):
        return False
    return len({cell for cell, tile in zip(chain(*value), maze.tiles, strict=True) if tile}) <= 1


def forms(
    maze: Maze, name: str, values: Sequence[Any], shrinks: bool, source: str
) -> Iterator[Sequence[Any]]:
    longest = max(values, key=len)
    if not name.replace(".", "").isidentifier():  # the arguments of the calls in progress
        for place in range(len(longest[0])):
            yield from (("path", "calls", place, flip) for flip in (False, True))
    elif grid := next((value for value in values if _is_grid(value, maze)), None):
        tiles = [*zip(chain(*grid), maze.tiles, strict=True)]
        floor, wall = (_commonest([c for c, t in tiles if t == sort]) for sort in (OPEN, WALL))
        yield "marks", "grid", floor, floor if wall is None else wall
    elif _is_cell(longest):
        yield "path", "place"
    else:
        yield "path", "moves"
        for flip in (False, True):
            yield "marks", "cells", flip
            if type(longest) is tuple:
                yield "path", "cells", flip


def read(maze: Maze, form: Sequence[Any], value: Any) -> tuple[Cell, ...] | None:
    cells: list[Any]
    match form[1:]:
        case ["grid", floor, wall] if _is_grid(value, maze):
            blank, ends = (floor, wall), START[1] + GOAL[1]
            return tuple(
                divmod(at, maze.width)
                for at, cell in enumerate(chain(*value))
                if cell != blank[maze.tiles[at]] and cell not in ends
            )
        case ["moves"] if type(value) in (str, tuple):
            moves = [str(move).upper() for move in value]
            if not SHIFTS.keys() >= set(moves):
                return None
            return tuple(accumulate((SHIFTS[move] for move in moves), shifted, initial=maze.start))
        case ["place"]:
            cells, flip = [value], False
        case ["calls", place, flip]:
            cells = [call[place] if _is_cell(call[place]) else call[place:][:2] for call in value]
        case ["cells", flip] if type(value) in (tuple, frozenset, dict):
            cells = list(value)
        case _:
            return None
    if not all(map(_is_cell, cells)):
        return None
    cells = [cell[::-1] for cell in cells] if flip else cells
    # A program with no check of the edge may go on for a whole maze more, by negative indices.
    if not all(abs(row) <= maze.rows + 1 and abs(at) <= maze.columns + 1 for row, at in cells):
        return None
    return tuple(cells if form[0] == "path" else sorted(cells))


def merit(maze: Maze, form: Sequence[Any], boards: Sequence[Sequence[Cell]]) -> float:
    """Its cells are on the floor and next to each other. A path tells more than marks do."""
    style, sort = form[:2]
    if sort == "place":
        boards = [[cell for (cell,) in boards]]
    longest = max(boards, key=len)
    if len(set(longest)) < (3 if sort == "moves" else 2):
        return 0
    # A call may try a wall, and then return at once.
    trodden = {cell for cells in boards for cell in (cells[:-1] if sort == "calls" else cells)}
    on_floor = sum(cell in maze and maze[cell] != WALL for cell in trodden) / len(trodden)
    if style == "path":
        joined = _share([_touch(*pair) for cells in boards[-40:] for pair in pairwise(cells)])
    else:
        joined = _share([_is_joined(cells) for cells in boards[-40:] if len(cells) > 1])
    anchored = maze.start in trodden or maze.goals[0] in trodden or maze.start in maze.goals
    worth = {"calls": 0.8, "place": 0.5}.get(sort, 1 if style == "path" else 0.9)
    return worth * min(1, joined / 0.85) ** 2 * (0.45 + 0.55 * on_floor) * (1 if anchored else 0.7)


def _end(
    signs: tuple[re.Pattern[str], Sequence[str]],
    grid: Sequence[Sequence[Any]],
    floor: Sequence[Cell],
    variables: Mapping[str, Any],
) -> Cell | None:
    pattern, letters = signs
    marked = [(row, column) for row, column in floor if grid[row][column] in letters]
    named = [cell for name, cell in variables.items() if pattern.fullmatch(name) and cell in floor]
    return next(iter(marked + named), None)


def _is_joined(cells: Sequence[Cell]) -> bool:
    """Whether nearly every cell has another beside it."""
    known = set(cells)
    sides = set(SHIFTS.values())
    return (
        _share([any(shifted(cell, side) in known for side in sides) for cell in cells[:30]]) > 0.8
    )


def _touch(one: Cell, other: Cell) -> bool:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) == 1


def _share(truths: Sequence[bool]) -> float:
    return sum(truths) / max(1, len(truths))


def _commonest(cells: Sequence[Any]) -> Any:
    return Counter(cells).most_common(1)[0][0] if cells else None


def _is_cell(value: Any) -> bool:
    return type(value) is tuple and len(value) == 2 and type(value[0]) is type(value[1]) is int


def _is_grid(value: Any, maze: Maze | None = None) -> bool:
    if type(value) is not tuple or not value or not {*map(type, value)} <= {tuple, str}:
        return False
    shape = len(value), *set(map(len, value))
    return shape == (maze.rows, maze.columns) if maze else len(shape) == 2 and min(shape) > 2
