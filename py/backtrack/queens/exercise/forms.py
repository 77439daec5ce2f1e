"""The forms in which programs give their queens."""

import re
from typing import Any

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
from backtrack.queens.model import Board, Square, chess_square

Queens = frozenset[Square]

QUEEN_SIGNS = "Q♛♕👑q1X*#x"  # the first of these that a drawing uses is its queen
DRAWN_ROW = re.compile(rf"[{QUEEN_SIGNS}0.·_\-oO□■⬜⬛]+")
RULE = re.compile(r"-+|_+|\*\*+|##+")
PUNCTUATION = re.compile(r"""[\s,\[\]()'"|]""")
BARE_ROW = re.compile(r"(?<=[\[ ])([.Q]{2,}+)(?=[,\] ]),?")  # in a list, as Java prints one
CHESS_SQUARE = re.compile(r"\b[a-z]\d\d?\b")


def read(task: Task[Board], value: object) -> list[Queens]:
    """
    >>> [sorted(queens) for queens in read(Task(Board(2), "all"), [[1, 0], ["Q.", "Q."]])]
    [[(0, 1), (1, 0)], [(0, 0), (1, 0)]]
    """
    if isinstance(value, str):
        return _printed(task, value)
    if is_nothing(value):
        return []
    value = unordered_in(value) or value
    if isinstance(value, dict) and all(key.isdecimal() for key in value):
        value = [[row, int(column[:9])] for column, row in value.items()]
    if not isinstance(value, list):
        raise Unreadable
    if (queens := _one(task, value)) is not None:
        return [queens] if queens else []
    return [queens for item in value for queens in read(task, item) or [frozenset()]]


def _one(task: Task[Board], value: list[Any]) -> Queens | None:
    """The queens of a list that is one board, and not a list of boards."""
    size, first = task.puzzle.size, int("from-1" in task.conventions)
    if all(item in (None, -1) for item in value):
        return frozenset()
    if all(isinstance(item, int | None) for item in value):
        rows = {at: row - first for at, row in enumerate(value) if row not in (None, -1)}
        by_row = "by-row" in task.conventions
        return frozenset((at, row) if by_row else (row, at) for at, row in rows.items())
    if is_table(value, size) and len(value) == size and value != [[first]]:
        cells = {(y, x): cell for y, row in enumerate(value) for x, cell in enumerate(row)}
        is_numbered = size > 2 and sum(map(bool, cells.values())) == size
        if is_numbered or set(cells.values()) <= {0, 1}:
            return frozenset(square for square, cell in cells.items() if cell)
    if is_list_of(str, value) and all(map(CHESS_SQUARE.fullmatch, value)):
        return frozenset(chess_square(name, size) for name in value)
    if is_table(value, 2):
        return frozenset((row - first, column - first) for row, column in value)
    if len(value) == size and all(isinstance(row, str | list) for row in value):
        drawn = [_drawn_row(row, size) for row in value]
        if all(len(row) == size for row in drawn) and drawn != ["0"]:
            return _drawing(drawn)
    return None


def _drawn_row(row: str | list[Any], size: int) -> str:
    """A sign for each square, or nothing if this is no row of a drawing."""
    if isinstance(row, list):
        return _drawn_row("".join(str(cell).strip() or "." for cell in row), size)
    cells = row.split("|")
    cells = cells[1:-1] if len(cells) == size + 2 else cells  # within a border
    if len(cells) == size > 1:
        row = "".join(cell.strip() or "." for cell in cells)
    signs = PUNCTUATION.sub("", row).replace("True", "1").replace("False", "0")
    if len(signs) > size:
        signs = signs.strip("0123456789")  # its label
    return signs if DRAWN_ROW.fullmatch(signs) and "-1" not in row else ""


def _drawing(rows: list[str]) -> Queens:
    queen = next((sign for sign in QUEEN_SIGNS if any(sign in row for row in rows)), None)
    return frozenset(
        (y, x) for y, row in enumerate(rows) for x, sign in enumerate(row) if sign == queen
    )


def _printed(task: Task[Board], text: str) -> list[Queens]:
    """Where there are drawings, any numbers are their labels, or say the same again."""
    size, lines = task.puzzle.size, lines_in(text)
    drawn = [_drawn_row(line, size) for line in lines]
    rows = [row for row in drawn if len(row) == size and not RULE.fullmatch(row)]
    boards = [_drawing(rows[at : at + size]) for at in range(0, len(rows), size)]
    if any(boards):
        return [queens for queens in boards if queens]
    if rows and size > 1:
        return []
    listed = [value for line in lines if (value := _listed(line, size))]
    alone = [int(line[:9]) for line in lines if line.isdecimal()]
    if not listed and len(alone) % size == 0:  # a row to a line; any other number alone is a count
        listed = [alone[at : at + size] for at in range(0, len(alone), size)]
    elif all(is_table(value, 2) and len(value) == 1 for value in listed):  # a square to a line
        squares = [square for [square] in listed]
        listed = [squares[at : at + size] for at in range(0, len(squares), size)]
    return [queens for value in listed for queens in read(task, value)]


def _listed(line: str, size: int) -> list[Any]:
    if line.startswith("{") and (entries := re.findall(r"(\d{1,9}): (\d{1,9})", line)):
        return [[int(row), int(column)] for column, row in entries]
    if literal := literal_in(BARE_ROW.sub(r"'\1',", line)):
        return [literal] if len(literal) == 2 != size and is_list_of(int, literal) else literal
    if (names := CHESS_SQUARE.findall(line)) and not CHESS_SQUARE.sub("", line).strip(" ,"):
        return [list(chess_square(name, size)) for name in names]
    if pairs := pairs_in(line):
        return pairs
    if re.search(r"[^\W\d]", line):
        return []
    if line.isdecimal() and len(line) == size <= 10:
        return [int(digit) for digit in line]
    numbers = numbers_in(line)
    if len(numbers) == 2 != size:
        return [numbers]
    return numbers if len(numbers) > 1 else []
