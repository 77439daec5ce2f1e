"""Boards given in words: a size such as "8×8", and chess squares such as "b4 d5"."""

import re
import unicodedata
from collections.abc import Mapping

from backtrack.core import limits
from backtrack.core.errors import PuzzleError
from backtrack.core.reading import Reading
from backtrack.core.wording import counted
from backtrack.queens.model import CHESS_SIZE, Board, chess_square
from backtrack.queens.readers.drawing import Text, is_prose, quoted

USUAL_SIZE = 8

_SIDES = r"(\d{1,9})(?: ?[x×*,;] ?| by | )([1-9]\d{0,8})"
_NUMBER = r"([1-9]\d{0,2}(?:[,_' ]\d{3}){1,20}|[1-9]\d*|0)"
_AROUND = r"(?:(?:n|size|queens|board|board size) ?[=:]? ?)?{}(?:[ -]?(?:queens?|board))?[.:,; ]*"
_SQUARE = r"\bq?([a-z](?:0|[1-9]\d?))\b"
_SIZE_AFTER = r"(?:\ban? )?\b(\d{1,9}(?:[x×]| [x×] )\d{1,9})(?: board)?\W{0,9}$"
_ROLES = {"queen": "queen", "queens": "queen", "blocked": "blocked"}
_FILLERS = ("and", "on", "at", "-")


def size_in(line: str) -> int | None:
    """The size that a line states, if it says nothing else.

    >>> size_in("n = 8"), size_in("100 100"), size_in("100 000"), size_in("week 8")
    (8, 100, 100000, None)
    """
    words = " ".join(unicodedata.normalize("NFKC", line).lower().split()).strip("\"'`")
    if re.fullmatch(r"board \d+[.:]?", words):  # a title, like "Board 2" of several
        return None
    sides = re.fullmatch(_AROUND.format(_SIDES), words)
    if sides and sides[1] == sides[2]:
        return int(sides[1])
    if number := re.fullmatch(_AROUND.format(_NUMBER), words):
        return int(re.sub(r"\D", "", number[1])[:60])  # more digits are no further past the limit
    if sides and re.search("[x×*y]", words):
        raise PuzzleError(f"A board must be square, not {sides[1]} by {sides[2]}.")
    return None


def check_size(stated: int | None, size: int) -> None:
    if stated not in (None, size):
        raise PuzzleError(f"The size is given as {stated}, but the board is {size}×{size}.")


def contents(board: Board) -> str:
    """
    >>> contents(Board(8, frozenset({(0, 0)})))
    'a board of 8×8 with 1 queen'
    """
    marks = (len(board.queens), "queen"), (len(board.blocked), "blocked square")
    parts = " and ".join(counted(number, noun) for number, noun in marks if number)
    return f"a board of {board.size:,}×{board.size:,} with {parts or 'no queens'}"


def names_squares(line: str) -> bool:
    return bool(re.search(_SQUARE, line.lower()))


def read_squares(lines: Text, size: int | None) -> Reading[Board]:
    """A list such as "10×10: b4 d5, blocked c3", on any number of lines."""
    heading, lines = _split_heading(lines)
    lines, notes = _split_notes(lines)
    for stated in filter(None, map(size_in, heading + notes)):
        check_size(size, stated)
        size = stated
    roles = _roles(lines)
    queens = [name for name, role in roles.items() if role == "queen"]
    needed = max(max(int(name[1:]), ord(name[0]) - ord("a") + 1) for name in roles)
    assumption, choices = "", dict[str, Mapping[str, object]]()
    if size is None:
        size = needed if len(queens) == needed > 3 else max(needed, USUAL_SIZE)
        assumption = " The size was assumed."
        others = sorted({needed, USUAL_SIZE, 10, 12, size + 1} - {size})
        choices = {f"{n}×{n}": {"size": n} for n in others if needed <= n <= CHESS_SIZE}
    limits.check(size, CHESS_SIZE, "rows on a board that is given as chess squares")
    squares = {chess_square(name, size): name for name in roles}
    for (row, column), name in squares.items():
        if not (0 <= row < size and column < size):
            raise PuzzleError(f"There is no square {name} on a board of size {size}.")
    given = frozenset(chess_square(name, size) for name in queens)
    board = Board(size, given, frozenset(squares) - given)
    note = f"Read as chess squares, a1 at the bottom left, on {contents(board)}.{assumption}"
    if skipped := [line for line in notes if size_in(line) is None]:
        note += f" Skipped {counted(len(skipped), 'line')} of other text."
    return Reading(board, note, choices)


def _split_heading(lines: Text) -> tuple[list[str], Text]:
    """Part the titles and the size from the list that follows them."""
    heading: list[str] = []
    for at, (number, line) in enumerate(lines):
        if start := re.search(rf"\bblocked\b|{_SQUARE}", line.lower()):
            before, after = line.lower()[: start.start()], line.lower()[start.start() :]
            size = re.sub(r"\b(?:queens?|on|at)\b", "", before).strip(" :,;")
            if size_in(size) is None:
                return heading, lines[at:]
            return [*heading, size], [(number, after), *lines[at + 1 :]]
        heading.append(line)
    return heading, []


def _split_notes(lines: Text) -> tuple[Text, list[str]]:
    """Part the list from what follows it: a size, and lines of words with no number in them."""
    end = len(lines)
    while not names_squares(note := lines[end - 1][1]) and (
        size_in(note) is not None or (is_prose(note) and not re.search(r"\d", note))
    ):
        end -= 1
    number, last = lines[end - 1]
    notes = [line for _, line in lines[end:]]
    if size := re.search(_SIZE_AFTER, last.lower()):
        last, notes = last.lower()[: size.start()], [size[1], *notes]
    return [*lines[: end - 1], (number, last)], notes


def _roles(lines: Text) -> dict[str, str]:
    """Each square is a queen, or blocked if that word comes before it."""
    roles: dict[str, str] = {}
    role = "queen"
    for number, line in lines:
        words = re.findall(r"[\w×-]+", line.lower())
        if words[-1:] == ["blocked"] and len(words) > 1:
            raise PuzzleError(f"Line {number}: put the word 'blocked' before its squares.")
        for word in words:
            if square := re.fullmatch(_SQUARE, word):
                if roles.setdefault(square[1], role) != role:
                    raise PuzzleError(f"{square[1]} is listed both as a queen and as blocked.")
            elif word in _ROLES:
                role = _ROLES[word]
            elif word not in _FILLERS:
                raise PuzzleError(f"Line {number}: {quoted(word)} is not a square such as b4.")
    return roles
