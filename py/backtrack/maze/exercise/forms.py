"""The forms in which programs give their routes: cells, moves or a matrix."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import accumulate, chain, islice, pairwise
from typing import Any

from backtrack.core import limits
from backtrack.core.errors import LimitError, PuzzleError
from backtrack.core.exercises.outputs import (
    is_list_of,
    is_nothing,
    is_table,
    lines_in,
    literal_in,
    numbers_in,
    pairs_in,
    unordered_in,
)
from backtrack.core.exercises.rules import Task, Unreadable
from backtrack.maze.check import CODES, codes_in
from backtrack.maze.exercise.given import names
from backtrack.maze.exercise.routes import Cells, Walk, exploring, fault
from backtrack.maze.model import Cell, Maze
from backtrack.maze.moves import SHIFTS, Route, shifted
from backtrack.maze.shapes.model import ShapedMaze

MOST_STEPS = 200_000  # in looking for the order of a matrix's cells, beyond one for each
MATRIX_ROW = re.compile(r"[\s,|\[\]()01]+")
BARE_CELL = re.compile(r"(?<![\d,])(\d+), ?(\d+)(?![\d,])|^(\d+) +(\d+)$")
DRAWING = re.compile(r"[#•]|^[SE.* ]*\.[.*][SE.* ]*$")
RUN_TOGETHER = re.compile(r"\b[UDLR]+\b")


def read(task: Task[Maze], value: object) -> list[Walk]:
    r"""
    >>> from backtrack import maze
    >>> task = Task(maze.read("S.\n.G"), "all")
    >>> read(task, "DR RD") == read(task, ["(0,0) (1,0) (1,1)", [[1, 1], [0, 1]]])
    True
    """
    if isinstance(task.puzzle, ShapedMaze):
        return _on_a_shape(task, str(value))
    walks, met = _walks(task, value), Counter[Walk]()
    for number, walk in enumerate(walks):
        if isinstance(walk, frozenset):
            walks[number] = _in_order(task, walk, met[walk] if task.answer == "all" else 0)
            met[walk] += 1
    return walks


def _on_a_shape(task: Task[Maze], text: str) -> list[Walk]:
    """There are no matrices here. Moves are a route to a line if one of the lines is a route."""
    maze, lines = task.puzzle, [line for line in lines_in(text) if line]
    if walks := _as_cells(task, lines):
        return walks
    try:
        apart = [_walked(maze, line) for line in lines]
        is_list = any(_is_valid(task, walk) for walk in apart)
        walks = [*apart] if is_list else [_walked(maze, "\n".join(lines))]
    except LimitError:
        raise
    except PuzzleError as error:
        raise Unreadable(str(error)) from None
    return [walk for walk in walks if len(walk) > 1]


def _in_order(task: Task[Maze], cells: frozenset[Cell], earlier: int) -> Walk:
    """Routes can share a matrix, so one that comes again stands for the next of them."""
    if task.puzzle.start not in cells:
        return cells
    steps = islice(exploring(task, cells), len(cells) + MOST_STEPS)
    routes = list(islice((route for route in steps if len(route) == len(cells)), earlier + 1))
    return routes[-1] if routes else cells


def _walks(task: Task[Maze], value: object) -> list[Walk]:
    if isinstance(value, str):
        return _printed(task, value)
    if is_nothing(value):
        return []
    if pairs := unordered_in(value):
        return [frozenset(_cells(task, pairs))]
    if not isinstance(value, list) or is_list_of(int, value):
        raise Unreadable
    if readings := _readings(task, value):
        walk = next((walk for walk in readings if _is_valid(task, walk)), readings[0])
        return [walk] if walk else []
    if is_list_of(str, value) and task.answer != "all":
        if all(item.upper() in CODES for item in value):
            return [_walked(task.puzzle, ",".join(value))]
        return _printed(task, "\n".join(value))
    routes = [_walks(task._replace(answer="one"), item) for item in value]
    if not any(routes) and any(value):
        raise Unreadable
    return [walk for walks in routes for walk in walks or [()]]


def _readings(task: Task[Maze], table: list[Any]) -> list[Walk]:
    """In a maze of two columns, a matrix looks like a list of cells."""
    maze = task.puzzle
    readings: list[Walk] = []
    if is_table(table, maze.columns) and len(table) == maze.rows:
        if {*chain(*table)} <= {0, 1}:
            readings.append(_marked(task, table))
        elif min(chain(*table)) >= 0 and (maze.columns != 2 or maze.rows == 1):
            raise Unreadable  # a matrix with marks of its own
    if is_table(table, 2):
        cells = _cells(task, table)
        is_likely = cells[0] == maze.start and any(readings) and maze.start not in readings[0]
        readings.insert(0 if is_likely else len(readings), cells)
        shifts = [(down, right) for down, right in table]
        if set(shifts) <= set(SHIFTS):
            readings.append(tuple(accumulate(shifts, shifted, initial=maze.start)))
    return readings


def _marked(task: Task[Maze], rows: list[list[int]]) -> frozenset[Cell]:
    mark = int("zeros-mark" not in task.conventions)
    return frozenset((y, x) for y, row in enumerate(rows) for x, at in enumerate(row) if at == mark)


def _cells(task: Task[Maze], pairs: Iterable[list[int]]) -> Cells:
    first, is_turned = int("from-1" in task.conventions), "x-y" in task.conventions
    cells = [(b - first, a - first) if is_turned else (a - first, b - first) for a, b in pairs]
    if "backwards" in task.conventions:
        cells.reverse()
    return (task.puzzle.start, *cells) if cells and "no-start" in task.conventions else (*cells,)


def _is_valid(task: Task[Maze], walk: Walk) -> bool:
    return not fault(task, _in_order(task, walk, 0) if isinstance(walk, frozenset) else walk)


def _printed(task: Task[Maze], text: str) -> list[Walk]:
    """A program that prints two forms says the same thing twice, so the first to fit is taken."""
    lines = _without_the_maze(task, [line for line in lines_in(text) if line])
    readings = [_as_matrices(task, lines), _as_cells(task, lines)]
    for walks in readings:
        if walks and all(_is_valid(task, walk) for walk in walks):
            return walks
    if readings[0] == [frozenset()]:  # a matrix with nothing marked
        return []
    return _as_moves(task, lines) or readings[0] or readings[1]


def _without_the_maze(task: Task[Maze], lines: list[str]) -> list[str]:
    """Many a program prints the maze itself first."""
    head = lines[: task.puzzle.rows]
    first = _as_matrices(task, head)
    if first and [*map(numbers_in, head)] == names(task.puzzle, task.conventions)["maze"]:
        return lines if _is_valid(task, first[0]) else lines[len(head) :]
    return lines


def _as_matrices(task: Task[Maze], lines: list[str]) -> list[Walk]:
    maze, rows = task.puzzle, []
    for line in lines:
        digits = [int(sign) for sign in line if sign in "01"] * bool(MATRIX_ROW.fullmatch(line))
        if len(digits) == maze.columns:
            rows.append(digits)
        elif is_table(table := literal_in(line), maze.columns) and len(table) == maze.rows:
            are_cells = maze.columns == 2 and "(" in line
            rows += table if digits and not are_cells else []
    if len(rows) % maze.rows:
        return []
    return [_marked(task, rows[at : at + maze.rows]) for at in range(0, len(rows), maze.rows)]


def _as_cells(task: Task[Maze], lines: list[str]) -> list[Walk]:
    """A route ends where the next begins at the mouse: after a cheese, or on a line of its own."""
    maze, routes = task.puzzle, list[list[Cell]]()
    found = [(line, _cells(task, pairs_in(line) or _bare_pairs(line))) for line in lines]
    plain = [cells for line, cells in found if cells and not re.search(r"[^\W\d]{2}", line)]
    # In prose, a cell or two may be no more than the ends of the question.
    in_prose = [cells for _, cells in found] + [tuple(c[0] for _, c in found if len(c) == 1)]
    for cells in plain or [each for each in in_prose if len(each) > 2 or _is_valid(task, each)]:
        for number, cell in enumerate(cells):
            opens_a_line = number == 0 and len(cells) > 1
            if not routes or (
                cell == maze.start and (opens_a_line or routes[-1][-1] in maze.goals)
            ):
                routes.append([])
            routes[-1].append(cell)
    return [tuple(route) for route in routes]


def _bare_pairs(line: str) -> list[list[int]]:
    return [[int(part[:9]) for part in pair if part] for pair in BARE_CELL.findall(line)]


def _as_moves(task: Task[Maze], lines: list[str]) -> list[Walk]:
    """All the moves as one route, or a route to a line or to a word: whichever makes most sense."""
    maze = task.puzzle
    spoken = [moves for line in lines if (moves := _moves_on(maze, line))]
    if not spoken:
        return []
    words = [word for line in spoken for word in re.findall(r"[^\s,;'\"\[\]]+", line)]
    whole, cuts = _walked(maze, "\n".join(spoken)), [spoken]
    if _is_valid(task, whole):
        return [whole]
    if all(RUN_TOGETHER.fullmatch(word.upper()) for word in words) and max(map(len, words)) > 1:
        cuts.append(words)
    readings = [[whole], *([_walked(maze, text) for text in cut] for cut in cuts)]
    again = _cut_at_cheese(maze, whole)
    if len(again[-1]) > 2 and all(_is_valid(task, walk) for walk in again):
        readings.append(again)
    return list(max(readings, key=lambda walks: sum(_is_valid(task, walk) for walk in walks)))


def _moves_on(maze: Maze, line: str) -> str:
    """The line without its prose. One that is mostly moves must be all moves."""
    if DRAWING.search(line):  # where S is the mouse, and not south
        return ""
    words = re.findall(r"[^\W\d]+", line)
    try:
        return line if _walked(maze, line)[1:] else ""
    except LimitError:
        raise
    except PuzzleError as error:
        is_move = [word.upper() in CODES or RUN_TOGETHER.fullmatch(word) for word in words]
        if words and is_move[0] and 2 * sum(map(bool, is_move)) >= len(words):
            raise Unreadable(str(error)) from None
    runs = re.findall(r"(?:\b(?:[UDLR]++|UP|DOWN|LEFT|RIGHT)\b[ ,'\]>-]*+)++", line)
    return runs[-1] if runs and line.endswith(runs[-1]) else ""


def _walked(maze: Maze, text: str) -> Cells:
    codes = bytes(islice(codes_in(text, maze.diagonals, maze.shape), limits.MAZE_TILES + 1))
    limits.check(len(codes), limits.MAZE_TILES, "moves")
    return tuple(Route(maze.start, codes, maze.shape).cells())


def _cut_at_cheese(maze: Maze, cells: Cells) -> list[Cells]:
    """The same moves, with the mouse put back each time that it gets to a cheese."""
    routes = [[maze.start]]
    for before, after in pairwise(cells):
        if routes[-1][-1] in maze.goals:
            routes.append([maze.start])
        routes[-1].append(shifted(routes[-1][-1], (after[0] - before[0], after[1] - before[1])))
    return [tuple(route) for route in routes]
