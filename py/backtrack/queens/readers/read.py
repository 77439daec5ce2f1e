"""Boards from text: a size, a list of chess squares, or a drawing."""

from functools import partial

from backtrack.core import limits
from backtrack.core.errors import PuzzleError
from backtrack.core.options import Option
from backtrack.core.reading import Reading, answerable, puzzle_only
from backtrack.core.text.lines import Lines, cleaned
from backtrack.core.text.surroundings import LEAVE_OUT
from backtrack.queens.model import Board
from backtrack.queens.readers.drawing import board_in, squares_by_symbol
from backtrack.queens.readers.notation import contents, is_in_words, read_words, settle, size_in
from backtrack.queens.readers.symbols import CUSTOM, LEGEND, ROLES, Meanings, meanings_of, weigh

READ_OPTIONS = (
    Option("size", "the size of the board that chess squares such as b4 are on", int, "N"),
    Option("counted_from", "the number of the first row and column in the text", int, "0|1"),
    Option("queen", "the symbols that stand for queens", str, "SYMBOLS"),
    Option("blocked", "the symbols that stand for blocked squares", str, "SYMBOLS"),
    Option("empty", "the symbols that stand for empty squares", str, "SYMBOLS"),
    Option("regions", "read each symbol as a region, which takes one queen"),
    LEAVE_OUT,
)
MOST_CHARACTERS = 30 * limits.QUEENS_MARKED_SIZE**2  # NumPy saves a digit in 25 characters
MOST_LINES = 2 * limits.QUEENS_MARKED_SIZE**2  # indented JSON has a line for each square
MOST_WORDY_LINES = 3 * limits.QUEENS_MARKED_SIZE


@answerable
def interpret(
    text: str,
    *,
    size: int | None = None,
    counted_from: int | None = None,
    queen: str = "",
    blocked: str = "",
    empty: str = "",
    regions: bool = False,
    leave_out: bool = False,
) -> Reading[Board]:
    """
    >>> read("b4 d5") == Board(8, frozenset({(4, 1), (3, 3)}))
    True
    >>> interpret("0,1\\n0,0").note
    'Read as a board of 2×2 with 1 queen: 0 is an empty square, 1 is a queen.'
    """
    limits.check(len(text), MOST_CHARACTERS, "characters in a queens board")
    if counted_from not in (None, 0, 1):
        raise PuzzleError("Rows and columns count from 0 or from 1.")
    text = cleaned(text)
    lines = Lines.of(text).filter(str.strip)
    limits.check(len(lines), MOST_LINES if "[" in text else MOST_WORDY_LINES, "lines in a board")
    if not lines:
        raise PuzzleError("There is no board here. Give a size, such as 8, or draw the board.")
    chosen = meanings_of({"queen": queen, "blocked": blocked, "empty": empty})
    plain = partial(_without_regions, text, lines, chosen, size, counted_from, leave_out)
    if regions or (not chosen and (len(lines) > 1 or "[" in text)):
        from backtrack.queens.regions.text import read_either

        return read_either(text, plain, regions, size, leave_out)
    return plain()


def _without_regions(
    text: str,
    lines: Lines,
    chosen: Meanings,
    size: int | None,
    counted_from: int | None,
    leave_out: bool,
) -> Reading[Board]:
    symbols = "".join(meanings_of(CUSTOM) | chosen)
    if is_in_words(lines, symbols):
        return read_words(lines, size, counted_from, leave_out)

    rows, around, is_labelled = board_in(text, symbols)
    stated = around.legend(LEGEND, {*symbols, *"".join(rows.texts)}) | chosen
    squares = squares_by_symbol(rows, {*symbols, *stated})
    size_in(around, size, len(rows))
    left_out = settle(around, leave_out)
    meanings, choices = weigh(squares, len(rows), stated)
    queens, blocks = (
        frozenset(at for symbol in squares if meanings[symbol] == role for at in squares[symbol])
        for role in ("queen", "blocked")
    )
    board = Board(len(rows), queens, blocks)
    key = [f"{symbol} is {ROLES[role]}" for symbol, role in meanings.items() if symbol not in "Q. "]
    note = f"Read as {contents(board)}{': ' if key else ''}{', '.join(key)}."
    if is_labelled:
        note += " Its labels were left out, and it keeps the way up that it was drawn."
    return Reading(board, f"{note} {left_out}".strip(), choices)


read = puzzle_only(interpret)
