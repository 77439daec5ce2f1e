"""Boards to and from text: a size, chess squares, or a drawing, which `drawing` takes apart."""

import re
from collections.abc import Mapping

from backtrack.core import limits
from backtrack.core.errors import AmbiguousError, PuzzleError
from backtrack.core.options import Option
from backtrack.core.reading import Reading, lines_of
from backtrack.core.wording import counted, listed
from backtrack.queens.drawing import Drawing, Text, quoted, take_apart
from backtrack.queens.model import CHESS_SIZE, Board, Square, chess_square, clashes

READ_OPTIONS = (
    Option("size", "the size of the board that chess squares such as b4 are on", int, "N"),
    Option("queen", "the symbols that stand for queens", str, "SYMBOLS"),
    Option("blocked", "the symbols that stand for blocked squares", str, "SYMBOLS"),
    Option("empty", "the symbols that stand for empty squares", str, "SYMBOLS"),
)

SYMBOLS = {
    "queen": "Qq♛♕👑1",
    "blocked": "xX×✗✘❌#█■⬛",
    "empty": " ._-0oO+·•□⬜–—",
    "": "*@",  # a queen to some people, a wall or the floor to others
}
ROLES = {"queen": "a queen", "blocked": "a blocked square", "empty": "an empty square"}
MOST_CHARACTERS = 30 * limits.QUEENS_MARKED_SIZE**2  # NumPy saves a digit in 25 characters
MOST_LINES = 3 * limits.QUEENS_MARKED_SIZE
USUAL_SIZE = 8

_NUMBER = r"([1-9]\d{0,2}(?:[,_' ]\d{3}){1,20}|[1-9]\d{0,60}|0)"
_SIZE = (
    rf"(?:(?:n|size|queens|board) ?[=:]? ?)?{_NUMBER}(?:(?: ?[x×*,;] ?| by | ){_NUMBER})?"
    r"(?:[ -]?(?:queens?|board))?[.:,; ]*"
)
_SQUARE = r"[q♛♕]?([a-z]\d{1,3})"

Choices = dict[str, Mapping[str, object]]


def read(text: str, **options: object) -> Board:
    """
    >>> read("b4 d5") == Board(8, frozenset({(4, 1), (3, 3)}))
    True
    """
    return interpret(text, **options).puzzle  # type: ignore[arg-type]


def interpret(
    text: str, *, size: int | None = None, queen: str = "", blocked: str = "", empty: str = ""
) -> Reading[Board]:
    """
    >>> interpret("b4 d5").note
    'Read as 2 queens on chess squares, with a1 at the bottom left. Assumed the size to be 8×8.'
    """
    limits.check(len(text), MOST_CHARACTERS, "characters in a queens board")
    lines = [(number, line) for number, line in enumerate(lines_of(text), 1) if line.strip()]
    if not lines:
        raise PuzzleError("There is no board here. Give a size, such as 8, or draw the board.")
    limits.check(len(lines), MOST_LINES, "lines in a queens board")
    if len(lines) == 1 and (stated := _size_in(lines[0][1])) is not None:
        reading = Reading(Board(stated))
    elif any(map(_names_squares, (line for _, line in lines[-1:]))):
        return _read_squares(lines, size)
    else:
        reading = _read_drawing(lines, {"queen": queen, "blocked": blocked, "empty": empty})
    _agree(size, reading.puzzle.size)
    return reading


def write(board: Board) -> str:
    """
    >>> write(Board(2, frozenset({(0, 0)}), frozenset({(1, 0)}))), write(Board(1000))
    ('Q.\\nx.', '1000')
    """
    if board.is_empty and board.size > CHESS_SIZE:
        return str(board.size)
    marks = dict.fromkeys(board.blocked, "x") | dict.fromkeys(board.queens, "Q")
    span = range(board.size)
    return "\n".join("".join([marks.get((row, column), ".") for column in span]) for row in span)


def _size_in(line: str) -> int | None:
    """The size that a line such as "8", "n = 8" or "8×8" states."""
    words = " ".join(line.split()).strip("\"'`")
    if words.isdecimal() and len(words) > 60:
        words = words[:60]  # as far past the limit as it needs to be
    match = re.fullmatch(_SIZE, words, re.IGNORECASE) if len(words) < 100 else None
    if not match:
        return None
    sides = [int(re.sub(r"\D", "", side)) for side in match.groups() if side]
    if sides[0] != sides[-1]:
        raise PuzzleError(f"A board must be square, not {sides[0]:,} by {sides[-1]:,}.")
    return sides[0]


def _agree(stated: int | None, size: int) -> None:
    if stated not in (None, size):
        raise PuzzleError(f"The size is given as {stated}, but the board is {size}×{size}.")


def _words(line: str) -> list[str]:
    return [word for word in re.findall(r"[\w♛♕×-]+", line.lower()) if word not in ("and", "-")]


def _names_squares(line: str) -> bool:
    return any(re.fullmatch(_SQUARE, word) and word[1:] != "0" for word in _words(line))


def _read_squares(lines: Text, size: int | None) -> Reading[Board]:
    names, stated = _square_names(lines)
    if stated is not None:
        _agree(size, stated)
        size = stated
    needed = max(max(int(name[1:]), ord(name[0]) - ord("a") + 1) for name in names)
    queens = [name for name, role in names.items() if role == "queen"]
    note = f"Read as {_contents(len(queens), len(names) - len(queens))} on chess squares"
    note += ", with a1 at the bottom left."
    choices: Choices = {}
    if size is None:
        size = needed if len(queens) == needed > 3 else max(needed, USUAL_SIZE)
        note += f" Assumed the size to be {size}×{size}."
        others = sorted({needed, USUAL_SIZE, 10, 12, size + 1} - {size})
        choices = {f"{n}×{n}": {"size": n} for n in others if needed <= n <= CHESS_SIZE}
    limits.check(size, CHESS_SIZE, "rows on a board that is given as chess squares")
    squares = {chess_square(name, size): name for name in names}
    for (row, column), name in squares.items():
        if not (0 <= row < size and column < size):
            raise PuzzleError(f"There is no square {name} on a board of size {size}.")
    given = frozenset(chess_square(name, size) for name in queens)
    return Reading(Board(size, given, frozenset(squares) - given), note, choices)


def _square_names(lines: Text) -> tuple[dict[str, str], int | None]:
    """The role of each square in a list such as "10×10: b4 d5, blocked c3", and its size."""
    names: dict[str, str] = {}
    size = None
    for number, line in lines:
        role = "queen"
        for word in _words(line):
            if square := re.fullmatch(_SQUARE, word):
                if names.setdefault(square[1], role) != role:
                    raise PuzzleError(f"{square[1]} is listed both as a queen and as blocked.")
            elif word in ("queen", "queens", "blocked"):
                role = word.removesuffix("s")
            elif size is None and not names and (stated := _size_in(word)) is not None:
                size = stated
            elif word not in ("n", "size", "board", "on", "at") and (names or _names_squares(line)):
                raise PuzzleError(f"Line {number}: {quoted(word)} is not a square such as b4.")
        if "blocked" in _words(line) and not _names_squares(line):
            raise PuzzleError(f"Line {number}: put the blocked squares on the line that says so.")
    return names, size


def _read_drawing(lines: Text, chosen: Mapping[str, str]) -> Reading[Board]:
    meanings = {symbol: role for role, symbols in SYMBOLS.items() for symbol in symbols}
    settled = {symbol: role for role, symbols in chosen.items() for symbol in symbols}
    meanings |= settled
    stated = _heading_size(lines)
    drawing = take_apart(lines[1:] if stated else lines, meanings)
    size = drawing.size
    _agree(stated, size)
    meanings, choices = _weigh_symbols(drawing, meanings, settled)
    found: dict[str, set[Square]] = {role: set() for role in ROLES}
    for symbol, squares in drawing.squares.items():
        found[meanings[symbol]].update(squares)
    board = Board(size, frozenset(found["queen"]), frozenset(found["blocked"]))
    return Reading(board, _account(board, drawing, meanings), choices)


def _heading_size(lines: Text) -> int | None:
    """The size on the first line, unless that line is rather a row or the column numbers."""
    first = lines[0][1].strip()
    digits = "".join(filter(str.isalnum, first))
    if set(digits) <= set("01") and digits not in (str(len(lines) - 1), str(len(lines) - 1) * 2):
        return None
    try:
        return _size_in(first) if len(lines) > 1 else None
    except PuzzleError:
        return None


def _weigh_symbols(
    drawing: Drawing, meanings: dict[str, str], settled: dict[str, str]
) -> tuple[dict[str, str], Choices]:
    """Look at where each symbol stands, in case it does not mean what it usually does."""
    size, squares = drawing.size, drawing.squares
    meanings, choices = meanings.copy(), Choices()

    def options(symbol: str, *roles: str) -> Choices:
        return {f"{symbol} is {ROLES[role]}": _options(settled | {symbol: role}) for role in roles}

    def has(role: str, besides: str) -> bool:
        return any(meanings[symbol] == role for symbol in squares if symbol != besides)

    def ask(symbol: str, cause: str, *roles: str) -> AmbiguousError:
        could_be = listed((ROLES[role] for role in roles), "or")
        return AmbiguousError(f"{cause}, so it could be {could_be}.", options(symbol, *roles))

    for symbol, where in squares.items():
        role = meanings[symbol]
        if symbol in settled or symbol in " .Qq♛♕👑":
            continue
        peaceful = len(where) <= size and not any(clashes(where)) and not has("queen", symbol)
        if symbol == "1" and (len(where) > size or has("queen", symbol)):
            if len(where) > size and squares.keys() == {"0", "1"}:
                readings = options("1", "queen", "blocked")
                readings["0 is a blocked square"] = {"blocked": "0", "empty": "1"}
                raise AmbiguousError("There are too many 1s for each to be a queen.", readings)
            raise ask(symbol, "1 is not used as in a matrix of queens", *ROLES)
        if role == "" and has("queen", symbol) and not has("empty", symbol):
            meanings[symbol] = "empty"
        elif role == "" and peaceful:
            meanings[symbol] = "queen"
            choices |= options(symbol, "blocked")
        elif role == "":
            raise ask(symbol, f"{symbol} has no fixed meaning", *ROLES)
        elif role == "blocked" and symbol != "x" and peaceful and len(where) == size > 1:
            raise ask(symbol, f"The squares marked {symbol} form a solution", "queen", "blocked")
        elif role == "blocked" and symbol not in "xX" and _is_shading(drawing, symbol, meanings):
            meanings[symbol] = "empty"
            choices |= options(symbol, "blocked")
        elif role == "blocked" and has("queen", symbol) and not has("empty", symbol):
            choices |= options(symbol, "empty")
        elif peaceful and symbol != "1" and len(squares) > 1:
            choices |= options(symbol, "queen")
        elif role == "empty" and "." in squares:  # then why a second symbol?
            choices |= options(symbol, "blocked")
    return meanings, choices


def _options(settled: dict[str, str]) -> dict[str, object]:
    return {
        role: "".join(symbol for symbol in settled if settled[symbol] == role)
        for role in settled.values()
    }


def _is_shading(drawing: Drawing, symbol: str, meanings: dict[str, str]) -> bool:
    """Whether a symbol fills the squares of one colour, but for those that queens stand on."""
    colours = {sum(square) % 2 for square in drawing.squares[symbol]}
    others = (
        sum(square) % 2
        for other, squares in drawing.squares.items()
        if meanings[other] == "empty"
        for square in squares
    )
    return drawing.size > 3 and len(colours) == 1 and colours.isdisjoint(others)


def _contents(queens: int, blocked: int) -> str:
    parts = [counted(n, noun) for n, noun in ((queens, "queen"), (blocked, "blocked square")) if n]
    return " and ".join(parts) or "no queens"


def _account(board: Board, drawing: Drawing, meanings: dict[str, str]) -> str:
    contents = _contents(len(board.queens), len(board.blocked))
    note = f"Read as a board of {board.size}×{board.size} with {contents}"
    unusual = [
        f"{symbol} is {ROLES[meanings[symbol]]}"
        for symbol in drawing.squares
        if symbol not in "Q. "
    ]
    note += f": {', '.join(unusual)}." if unusual else "."
    if drawing.labelled:
        note += " Its labels were left out, and it keeps the way up that it was drawn."
    if drawing.skipped:
        note += f" Skipped {counted(len(drawing.skipped), 'line')} of other text."
    return note
