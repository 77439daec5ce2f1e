"""Boards given in words: a size such as "8×8", and chess squares such as "b4 d5"."""

import re

from backtrack.core import limits
from backtrack.core.errors import AmbiguousError, PuzzleError
from backtrack.core.reading import Choices, Reading
from backtrack.core.text.lines import Lines
from backtrack.core.text.surroundings import HEADING, Found, Surroundings
from backtrack.core.wording import counted, shortened
from backtrack.queens.model import CHESS_SIZE, Board, Square, chess_square
from backtrack.queens.readers.drawing import is_row, positions_drawn

USUAL_SIZE = 8

_NUMBER = r"(?P<size>[1-9]\d{0,2}(?:[,_' ]\d{3}){1,20}+|\d++)(?!\.?\d)"
SIDES = r"""(?imx) \b(\d{1,9}+)(?:[ ]?[x×*][ ]?|[ ]by[ ]|\]\[)(\d{1,9})\b
  | ^[ \t"]*+(\d{1,9}+)[ ,;\t]++\3[ \t",;]*+$"""
SIZE = rf"""(?imx) (?: (?P<named>(?:\bn|size|queens)["']?[ ]?[=:(]?[ ]?)
      | (?P<alone>^[ \t"'`]*+(?:input:[ ]?)?) | \b ) {_NUMBER}
    (?(named) | (?: [ -]?(?:non-?attacking[ ])?queens?\b(?![ ](?:on|at)[ ]q?[a-z]\d)
                  | (?(alone) (?:[ \t"'`.:,;]*+$|:) | (?!) ) ) )"""
NUMERALS = "four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
SPELLED_SIZE = rf"""(?ix) (?<!ty[ -])(?<!dred[ ])(?<!dred[ ]and[ ]) \b({"|".join(NUMERALS)})
    [ -]queens\b (?![ ](?:on|at)[ ]q?[a-z]\d)"""
SQUARE = r"(?i)\bq?([a-z](?:0|[1-9]\d?))\b"
PLACE = r"(?:[(\[]\d{1,4},[ ]?\d{1,4}[)\]]|\brow[ ]\d{1,4},?[ ]col(?:umn)?[ ]\d{1,4}\b)"
_FILLER = "and|on|at|in|an?|one|first|the|with|board|is|are|given|placed?|solve|this|input|puzzle"
LIST = rf"""(?imx) ^(?: {PLACE} | [^\w\n] | \d{{1,2}}\.(?=[ ]?q[a-z]\d)
    | (?:queens?|blocked|{_FILLER}|q?[a-z](?:0|[1-9]\d?))\b )++$"""
BLOCKED_LAST = r"""(?mx)
    ( \b[a-z]\d++ (?=[ ]++is) | (?:^|(?<=[;.:])) (?:[ ,]|and|[a-z]\d++)++ (?=are) )
    [ ]*+(?:is|are)[ ]blocked (?![ :]*+[a-z]\d)"""
USUAL_RULES = r"""(?ix) \b(?:no|none|not|cannot|without)\b[a-z ]{0,40}?
    (?:attack|threat|captur|take|(?:same|shares?[ ]a)[ ](?:row|column|diagonal))
  | \b(?:only|must[ ]\w++)[ ]one[ ]queen[ ](?:per|in[ ]each)"""
MATTERS = r"""(?ix) \b(?:row|column|col|rank|file)[ ]\d.{0,9}\b(?:row|column|col|rank|file)
  | \bqueens?\b.{0,20}\b(?:row|column)[ ]\d | \b(?:corner|cent(?:re|er)|middle)s?\b
  | \b(?:blocked|forbidden|knights?|rooks?|bishops?|kings?|pawns?|regions?|main[ ]diagonal)\b
  | (?:three|teen|(?:en|ir|[rfx]|gh|ne)ty|dred)(?:[ -][a-z]{3,5}){0,2}[ -]queens\b
  | \b(?:tor(?:us|oidal)|cylind|modular|wrap|dominat)
  | \b(?:on|at|avoid|not|except|and)[ ][a-z]\d | (?<![^\s,(])[^\s=][ ]?(?:=|is\b)[ ]?[a-z]{2}"""


def is_in_words(lines: Lines, symbols: str) -> bool:
    """Whether nothing is drawn, beyond what could be a size or a list."""
    if re.search(rf"(?i)\bqueens\W{{1,6}}{PLACE}", " ".join(lines.texts)) and not any(
        re.search(r"\d[, ]++\d++[, ]++\d|\.\.", line) for line in lines.distinct
    ):
        return size_in(Surroundings(lines.texts)) not in (None, 2)
    if any(positions_drawn(line) != line for line in lines.distinct if "/" in line):
        return False
    if len(lines) == 1 and re.search(r"[\]}'\"], ?[\[{'\"]|\d ?; ?\d++ \d", lines.texts[0]):
        return False  # a literal
    drawn = lines.filter(lambda line: _is_drawn(line, symbols))
    is_named = any(re.search(rf"{SQUARE}|[2-9]|1\d", line) for line in lines.distinct)
    return len(drawn) < 2 and (is_named or not drawn or drawn.texts[0].strip() in ("0", "1"))


def _is_drawn(line: str, symbols: str) -> bool:
    cells = re.sub(r"\b[Qq]\d++", "Q", line) if re.search(r"(?<!\S)[._0] ", line + " ") else line
    if re.search(SQUARE, cells) or re.fullmatch(r"\s*+(?:=++|\d++\.)\s*+", cells):
        return False
    is_size = re.search(
        r"^\W*+(?:[2-9]\d*+\W*+$|[1-9]\d?\d?(?:[,_ ]\d{3})++$|n ?=|\d++ ?[x×] ?\d)", cells
    )
    return not is_size and (is_row(symbols, cells) or bool(re.search(r"[\[{][01.Q'\"]", cells)))


def size_in(around: Surroundings, *known: int | None) -> int | None:
    """The size on which the text and whatever else is known agree."""
    sizes = []
    for found in around.take(SIDES):
        if found[1] != found[2]:
            raise PuzzleError(f"A board must be square, not {found[1]} by {found[2]}.")
        sizes.append(int(found[1] or found[3]))
    # More digits are no further past the limit.
    sizes += [int(re.sub(r"\D", "", found["size"])[:60]) for found in around.take(SIZE)]
    sizes += [4 + NUMERALS.index(found[1].lower()) for found in around.take(SPELLED_SIZE)]
    sizes += [size for size in known if size is not None]
    for size in sizes:
        if size != sizes[-1]:
            raise PuzzleError(
                f"The size is given as {size}, but the board is {sizes[-1]}×{sizes[-1]}."
            )
    return sizes[-1] if sizes else None


def settle(around: Surroundings, leave_out: bool) -> str:
    around.take(USUAL_RULES)
    return around.settle(MATTERS, leave_out)


def contents(board: Board) -> str:
    """
    >>> contents(Board(8, frozenset({(0, 0)})))
    'a board of 8×8 with 1 queen'
    """
    marks = (len(board.queens), "queen"), (len(board.blocked), "blocked square")
    parts = " and ".join(counted(number, noun) for number, noun in marks if number)
    return f"a board of {board.size:,}×{board.size:,} with {parts or 'no queens'}"


def read_words(
    lines: Lines, size: int | None, counted_from: int | None, leave_out: bool
) -> Reading[Board]:
    """A size, a list such as "10×10: b4 d5, blocked c3", or both, on any number of lines."""
    around = Surroundings(lines.texts)
    around.take(rf"(?im)^ *+(?:Q?\d{{1,3}}[.)]|{HEADING} \d++[.:])(?= ++(?!q[a-z]\d)\S)")
    size = size_in(around, size)
    stated = around.counted_from()
    listed = "\n".join(found[0] for found in around.take(LIST)).lower()
    listed, origin = _with_chess_names(
        listed, size, stated if counted_from is None else counted_from
    )
    roles = roles_in(listed)
    if size is None and not roles:
        raise _no_board(lines)
    for line in lines.distinct:
        if len(named := re.findall(SQUARE, line.lower())) > 1 and not {*named} <= {*roles}:
            around.doubt(line)
    left_out = settle(around, leave_out)
    if size is not None and not roles:
        note = f"Read as {contents(Board(size))}. {left_out}".strip()
        return Reading(Board(size), "" if "".join(lines.texts).strip() == str(size) else note)

    queens = [name for name, role in roles.items() if role == "queen"]
    needed = max(max(int(name[1:]), ord(name[0]) - ord("a") + 1) for name in roles)
    assumption = " The size was assumed." if size is None else ""
    choices: Choices = {}
    if size is None:
        size = needed if len(queens) == needed > 3 else max(needed, USUAL_SIZE)
        others = sorted({needed, USUAL_SIZE, 10, 12, size + 1} - {size})
        choices = {f"{n}×{n}": {"size": n} for n in others if needed <= n <= CHESS_SIZE}
    limits.check(size, CHESS_SIZE, "rows on a board that is given as chess squares")
    board = Board(size, *marks_in(roles, size))
    note = f"Read as {origin}, on {contents(board)}.{assumption}"
    return Reading(board, f"{note} {left_out}".strip(), choices)


def marks_in(roles: dict[str, str], size: int) -> tuple[frozenset[Square], frozenset[Square]]:
    """The queens and the blocked squares."""
    squares = {chess_square(name, size): name for name in roles}
    for (row, column), name in squares.items():
        if not (0 <= row < size and column < size):
            raise PuzzleError(f"There is no square {name} on a board of size {size}.")
    given = frozenset(square for square, name in squares.items() if roles[name] == "queen")
    return given, frozenset(squares) - given


def _with_chess_names(listed: str, size: int | None, first: int | None) -> tuple[str, str]:
    """The list with a name for each row and column, and how its squares were read."""
    numbers = {*map(int, re.findall(r"\d+", " ".join(re.findall(PLACE, listed))))}
    if not numbers:
        return listed, "chess squares, a1 at the bottom left"
    if not size:
        raise PuzzleError("Give the size of the board with its rows and columns, as in n = 8.")
    limits.check(size, CHESS_SIZE, "rows on a board that is given as a list of squares")
    firsts = [n for n in (0, 1) if first in (None, n) and numbers <= {*range(n, size + n)}]
    if not firsts:
        raise PuzzleError(f"Those rows and columns do not all fit on a board of size {size}.")
    if len(firsts) > 1:
        choices = {f"From {n}": {"counted_from": n} for n in firsts}
        raise AmbiguousError("Do the rows and columns count from 0 or from 1?", choices)

    def name(place: Found) -> str:
        row, column = (int(number) - firsts[0] for number in re.findall(r"\d+", place[0]))
        return f" {Board(size).name((row, column))} "

    return re.sub(PLACE, name, listed), f"row, then column, from {firsts[0]} at the top left"


def roles_in(listed: str) -> dict[str, str]:
    """Squares are queens, until the word "blocked" says otherwise."""
    listed = re.sub(BLOCKED_LAST, r" blocked \1 queens ", listed)
    roles: dict[str, str] = {}
    role, is_pending = "queen", False
    # A role that closes a clause is said of the squares before it.
    for word in re.findall(r"(?m)\w+|(?<=\d blocked) *+(?:[,;.]|$)", listed):
        if square := re.fullmatch(SQUARE, word):
            is_pending = False
            if roles.setdefault(square[1], role) != role:
                raise PuzzleError(f"{square[1]} is listed both as a queen and as blocked.")
        elif is_pending and (word in ("queen", "queens") or not word.isalnum()):
            break
        elif word in ("queen", "queens", "blocked"):
            role, is_pending = word.removesuffix("s"), word == "blocked"
    if is_pending or re.search(r"blocked [a-z]\d++ queen\W*+\Z", listed):
        raise PuzzleError("Put the word “blocked” before its squares, as in: b4, blocked c3.")
    return roles


def _no_board(lines: Lines) -> PuzzleError:
    line = next((line for line in lines.texts if re.search(r"\d", line)), lines.texts[0])
    if re.search(r"\d(?:[,; ]{1,9}\d{1,6}){3}", line):
        return PuzzleError(
            "A list of numbers does not say whether they are rows or columns, or where they "
            "start. Give squares such as b4 d5, or draw the board."
        )
    forms = "a size such as 8, squares such as b4 d5, or a row such as ..Q.x"
    return PuzzleError(f"Line {lines.number_of(line)}: {shortened(line.strip())!r} is not {forms}")
