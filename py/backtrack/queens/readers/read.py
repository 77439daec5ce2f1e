"""Boards from text: a size, a list of chess squares, or a drawing."""

import re

from backtrack.core import limits
from backtrack.core.errors import PuzzleError
from backtrack.core.options import Option
from backtrack.core.reading import Reading, check_accents, lines_of, puzzle_only
from backtrack.core.wording import counted
from backtrack.queens.model import Board, Square
from backtrack.queens.readers.drawing import Drawing, Text, is_position, is_prose, take_apart
from backtrack.queens.readers.notation import (
    check_size,
    contents,
    names_squares,
    read_squares,
    size_in,
)
from backtrack.queens.readers.symbols import CUSTOM, ROLES, Meanings, meanings_of, weigh

READ_OPTIONS = (
    Option("size", "the size of the board that chess squares such as b4 are on", int, "N"),
    Option("queen", "the symbols that stand for queens", str, "SYMBOLS"),
    Option("blocked", "the symbols that stand for blocked squares", str, "SYMBOLS"),
    Option("empty", "the symbols that stand for empty squares", str, "SYMBOLS"),
)
MOST_CHARACTERS = 30 * limits.QUEENS_MARKED_SIZE**2  # NumPy saves a digit in 25 characters
MOST_LINES = 2 * limits.QUEENS_MARKED_SIZE**2  # indented JSON has a line for each square
MOST_TITLES = 20

_NUMBERS = r"(?=.*[2-9])\d{1,6}(?:[,; ]+\d{1,6}){3,}"


def interpret(
    text: str, *, size: int | None = None, queen: str = "", blocked: str = "", empty: str = ""
) -> Reading[Board]:
    """
    >>> read("b4 d5") == Board(8, frozenset({(4, 1), (3, 3)}))
    True
    >>> interpret("0,1\\n0,0").note
    'Read as a board of 2×2 with 1 queen: 0 is an empty square, 1 is a queen.'
    """
    limits.check(len(text), MOST_CHARACTERS, "characters in a queens board")
    check_accents(text)
    # In rows copied from a spreadsheet, a line of nothing but tabs can be an empty row.
    space = " " if re.search(r"\S\t", text) else None
    lines = [(number, line) for number, line in enumerate(lines_of(text), 1) if line.strip(space)]
    limits.check(len(lines), MOST_LINES, "lines in a queens board")
    if not lines:
        raise PuzzleError("There is no board here. Give a size, such as 8, or draw the board.")
    if _is_list_of_squares(lines):
        return read_squares(lines, size)
    chosen = meanings_of({"queen": queen, "blocked": blocked, "empty": empty})
    reading = _read_size(lines) or _read_drawing(lines, chosen)
    check_size(size, reading.puzzle.size)
    return reading


read = puzzle_only(interpret)


def _is_list_of_squares(lines: Text) -> bool:
    """Whether squares are named, other than in a title or a note around a drawing."""
    others = [line for _, line in lines if not names_squares(line)]
    drawn = [line for line in others if not is_prose(line) and re.search("[.,0_Qq]", line)]
    return len(others) < len(lines) and len(drawn) < 3 and not is_position(lines[0][1])


def _read_size(lines: Text) -> Reading[Board] | None:
    """An empty board, if there is only its size, with at most a title above."""
    *titles, (_, last) = lines
    if not all(is_prose(title) and size_in(title) is None for _, title in titles):
        return None
    if (size := size_in(last)) is not None:
        board = Board(size)
        plain = last.strip() == str(size) and not titles
        return Reading(board, "" if plain else f"Read as {contents(board)}.")
    if re.fullmatch(_NUMBERS, last.strip(" [](){}")):
        raise PuzzleError(
            "A list of numbers does not say whether they are rows or columns, or where they "
            "start. Give squares such as b4 d5, or draw the board."
        )
    return None


def _read_drawing(lines: Text, chosen: Meanings) -> Reading[Board]:
    stated, lines = _split_size(lines)
    drawing = take_apart(lines, meanings_of(CUSTOM) | chosen)
    check_size(stated, drawing.size)
    meanings, choices = weigh(drawing, chosen)
    found: dict[str, set[Square]] = {role: set() for role in ROLES}
    for symbol, squares in drawing.squares.items():
        found[meanings[symbol]].update(squares)
    board = Board(drawing.size, frozenset(found["queen"]), frozenset(found["blocked"]))
    return Reading(board, _account(board, drawing, meanings), choices)


def _split_size(lines: Text) -> tuple[int | None, Text]:
    """Take off a line that states the size, above the board and below any title."""
    for at, (_, line) in enumerate(lines[:-1][:MOST_TITLES]):
        size = size_in(line)
        like_a_row = not re.search(r"[^\W01]|×", line)
        if size is not None and (not like_a_row or size == len(lines) - at - 1):
            return size, lines[:at] + lines[at + 1 :]
        if not is_prose(line):
            break
    return None, lines


def _account(board: Board, drawing: Drawing, meanings: Meanings) -> str:
    key = [f"{symbol} is {ROLES[role]}" for symbol, role in meanings.items() if symbol not in "Q. "]
    note = f"Read as {contents(board)}{': ' if key else ''}{', '.join(key)}."
    if drawing.labelled:
        note += " Its labels were left out, and it keeps the way up that it was drawn."
    if drawing.skipped:
        note += f" Skipped {counted(len(drawing.skipped), 'line')} of other text."
    return note
