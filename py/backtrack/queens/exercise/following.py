"""Which of a program's values are a board of queens. A piece is a row and a column."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

from backtrack.queens.model import Board, Square, clashes

LARGEST = 100  # of a script's own boards
MOST_IN_COLUMNS = 400  # queens
SIZE = re.compile(
    r"^(self\.)?_*+(n|.*size|dim\w*|n(um\w*|o_of)?_?queens?|queens?_?(count|num\w*)?)", re.I
)
ROW, COLUMN = (
    re.compile(r"(?i)^r\d?|^y|^.*(row|rank|line).*"),
    re.compile(r"(?i)^c\d?|^x|^.*(col|file).*"),
)


def spelled(variables: Mapping[str, Any]) -> Iterator[tuple[str, Board]]:
    """A number that is named as a size is, or else the length of a list."""
    numbers = {name: value for name, value in variables.items() if type(value) is int}
    named = {name: value for name, value in numbers.items() if SIZE.fullmatch(name)}
    squares = {
        name: len(value) for name, value in variables.items() if _is_grid(value, _length(value))
    }
    lists = {name: len(value) for name, value in variables.items() if _is_filler(value)}
    seen = set()
    for name, size in (named | squares or lists).items():
        if 1 < size <= LARGEST and size not in seen:
            seen.add(size)
            yield name, Board(size)


def holds(board: Board, value: Any) -> bool:
    return board.size == (value if type(value) is int else _length(value))


def forms(
    board: Board, name: str, values: Sequence[Any], shrinks: bool, source: str
) -> Iterator[Sequence[Any]]:
    if grid := next((value for value in values if _is_grid(value, board.size)), None):
        yield "queens", "grid", Counter(cell for row in grid for cell in row).most_common(1)[0][0]
    elif not shrinks:
        items = [item for value in values for item in _entries(value).values()]
        if items and all(map(_is_pair, items)):
            yield "queens", "pairs", int(all(0 not in pair for pair in items) and (1, 1) in items)
            return
        if _length(values[0]) >= board.size > 2 and all(item in (0, 1) for item in items):
            return  # flags
        # Zeros may only be what a list was filled with.
        counts_up = re.search(r"range\(1, *[\w.]+ *\+ *1\)", source) and _length(values[0]) > 1
        from_one = board.size in items or (1 in items and (0 not in items or bool(counts_up)))
        firsts = {_entries(value).get(0) for value in values}
        skips_one = len(firsts - {None}) < 2 and 1 not in firsts and from_one
        yield "queens", "lines", _lists_columns(name, source), int(from_one), skips_one


def read(board: Board, form: Sequence[Any], value: Any) -> tuple[Square, ...] | None:
    match form[1:]:
        case ["grid", blank] if _is_grid(value, board.size):
            squares = _in_grid(value, blank)
        case ["pairs", first] if type(value) in (tuple, frozenset) and all(map(_is_pair, value)):
            squares = sorted((row - first, column - first) for row, column in value)
        case ["lines", lists_columns, first, skips_one] if type(value) in (tuple, dict):
            entries = _entries(value).items()
            if not all(type(at) is int and (to is None or type(to) is int) for at, to in entries):
                return None
            # Where the lines count from 1, the list may have a place 0 that is not used.
            used = [(at - skips_one, to - first) for at, to in entries if to is not None]
            squares = [
                (at, to) if lists_columns else (to, at) for at, to in used if min(at, to) >= 0
            ]
        case _:
            return None
    fits = all(0 <= row < board.size > column >= 0 for row, column in squares)
    is_few = len(squares) <= 2 * board.size or _fill_columns(board, squares)
    return tuple(squares) if fits and is_few else None


def merit(board: Board, form: Sequence[Any], boards: Sequence[Sequence[Square]]) -> float:
    """Queens keep out of each other's way, at least before the latest, and fill the board."""
    sample = boards[:60]
    peace = sum(1 - _attacked(queens) / max(1, len(queens)) for queens in sample) / len(sample)
    most = max(map(len, boards))
    if form[1] == "grid" and most and all(_fill_columns(board, queens) for queens in boards):
        return 0.8
    if most > board.size + 1:
        return 0
    if len(boards) > 10 and most < min(4, board.size / 4):
        return 0  # much work, and hardly a queen to show for it
    only_grows = all(len(one) < len(other) for one, other in pairwise(boards))
    if only_grows and peace < 1 and 3 < most < board.size:
        return 0  # a search would take a clash back, and one that is blind to it would finish
    return (0.55 + 0.45 * peace) * min(1, 0.4 + most / min(board.size, 6) * 0.9)


def _fill_columns(board: Board, queens: Sequence[Square]) -> bool:
    """As they do in `[[0] * n] * n`, whose rows are all one list."""
    return len(queens) == board.size * len({column for _, column in queens}) <= MOST_IN_COLUMNS


def _attacked(queens: Sequence[Square]) -> int:
    return len({later for _, later in clashes(queens)})


def _in_grid(grid: Sequence[Sequence[Any]], blank: object) -> list[Square]:
    marked = {
        (row, column): cell
        for row, cells in enumerate(grid)
        for column, cell in enumerate(cells)
        if cell != blank
    }
    crowned = [square for square, cell in marked.items() if cell in ("Q", "q", "♛", "♕")]
    return crowned or list(marked)  # beside a Q, other marks are squares that it attacks


def _lists_columns(name: str, source: str) -> bool:
    """Whether it holds a column for each row. Either way behaves alike, so names must tell."""
    own = re.escape(name.rpartition(".")[2])
    stored = rf"\b{own}(?:\[(\w+)\] *= *|\.append\(| *\+ *[\[(])(\w*)|\[\*{own}, *()(\w+)"
    for index, value, _, unpacked in re.findall(stored, source):
        for word, is_value in ((value or unpacked, True), (index, False)):
            if bool(COLUMN.fullmatch(word)) != bool(ROW.fullmatch(word)):
                return bool(COLUMN.fullmatch(word)) == is_value
    if COLUMN.fullmatch(own) or ROW.fullmatch(own):
        return bool(COLUMN.fullmatch(own))
    return bool(re.search(r"\brow *\+ *1\b", source))


def _entries(value: Any) -> dict[Any, Any]:
    return value if type(value) is dict else dict(enumerate(value))


def _length(value: Any) -> int:
    return len(value) if type(value) is tuple else 0


def _is_grid(value: Any, size: int) -> bool:
    rows = value if size and _length(value) == size else ()
    return bool(rows) and all(type(row) in (tuple, str) and len(row) == size for row in rows)


def _is_filler(value: Any) -> bool:
    """As `[-1] * n` or `range(n)` is."""
    size = _length(value)
    return size > 3 and (value in ((-1,) * size, (0,) * size, (None,) * size, (*range(size),)))


def _is_pair(value: Any) -> bool:
    return _length(value) == 2 and type(value[0]) is type(value[1]) is int
