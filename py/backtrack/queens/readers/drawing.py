"""Takes a drawn board apart: its squares, from the rules, labels and titles around them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import islice
from string import ascii_lowercase
from typing import NamedTuple

from backtrack.core import limits
from backtrack.core.errors import PuzzleError
from backtrack.core.wording import counted
from backtrack.queens.model import Square

Text = list[tuple[int, str]]  # lines, each with its number

BLANK = " "
MOST_LINES = 3 * limits.QUEENS_MARKED_SIZE
MOST_WORDS = 2 * limits.QUEENS_MARKED_SIZE

_BARS = r"[|│┃║]"
_RULE = r"[\s|:=+\-─-╿]*"
_FEN = r"(?:[Qq1-9][Qq\d]*/){2,}[Qq1-9][Qq\d]*(?: [wb] .*)?"
_DIGIT_SPELLINGS = r"([01])(?:\.0*)?(?:[eE][+-]?0+)?"
_NOT_DATA = r"""(?<=[\]}]),? *+(?:# |//).*|^\w++ ?= ?(?="{3})|"{3}"""  # comments, triple quotes
_TRUTHS = {"true": "1", "false": "0"}


class Row(NamedTuple):
    line: int
    words: list[str]


class Drawing(NamedTuple):
    size: int
    squares: dict[str, list[Square]]  # where each symbol stands
    labelled: bool
    skipped: list[int]  # the numbers of lines that are not part of the board


def take_apart(text: Text, symbols: Collection[str]) -> Drawing:
    parts = ((number, part) for number, line in _rejoined(text) for part in _unwrap(line))
    lines = list(islice((line for line in parts if line[1].strip(" ")), MOST_LINES + 1))
    limits.check(len(lines), MOST_LINES, "lines in a queens board")
    tabbed = any(re.search(r"\t\t$|\S\t", line) for _, line in lines)
    rows = [Row(number, _split(line, tabbed)) for number, line in _without_rules(lines)]
    body = [row for row in rows if not _are_labels([word for word in row.words if word != BLANK])]
    labelled = len(body) < len(rows)
    body, skipped = _without_titles(_without_padding(body), symbols)
    body = _without_padding(body)
    if not body or (len(text) == len(body) == 1 and re.search("[2-9]", text[0][1])):
        raise _not_a_board(*text[0])
    for end in 0, -1:
        ends = [row.words[end].rstrip(":.)") for row in body if len(row.words) > 1]
        if len(ends) == len(body) and _are_labels(ends):
            labelled = True
            for row in body:
                row.words.pop(end)
    return Drawing(len(body), _squares(body, symbols), labelled, skipped)


def quoted(word: str) -> str:
    return repr(word if len(word) <= 20 else word[:20] + "…")


def _not_a_board(number: int, line: str) -> PuzzleError:
    forms = "a size such as 8, squares such as b4 d5, or a row such as ..Q.x"
    return PuzzleError(f"Line {number}: {quoted(line.strip())} is not {forms}")


def _rejoined(text: Text) -> Text:
    """Put each inner list of a nested one back on a single line."""
    groups: list[tuple[int, list[str]]] = []
    depth = 0
    for number, typed in text:
        line = re.sub(_NOT_DATA, "", typed)
        if depth < 2:
            groups.append((number, []))
        groups[-1][1].append(line)
        depth += line.count("[") - line.count("]")
    return [(number, " ".join(lines)) for number, lines in groups]


def _unwrap(line: str) -> list[str]:
    """The rows on a line: several if it is a program's nested list, or a chess position."""
    line = line.replace("\ufe0f", "").replace("\ufe0e", "")  # they only choose a style of glyph
    if is_position(line):
        limits.check(len(line), limits.QUEENS_MARKED_SIZE**2, "characters in a chess position")
        return re.sub(r"\d{1,2}", lambda run: "." * int(run[0]), line.split()[0]).split("/")
    if re.fullmatch(r"\w{0,3} ?(?:\[.\] ?)+", line.strip()):
        return [re.sub(r"\] ?\[|[\[\]]", "|", line)]
    if not re.search(r"[\[\]{}()]", line):
        string_in_a_list = re.fullmatch(r"""(['"])[^'"]+\1,""", line.strip())
        return [line.strip().rstrip(",") if string_in_a_list else line]
    line = re.sub(r"^[\w \[\]]{1,60}=", "", line)  # a declaration, such as int board[8][8] =
    line = re.sub(r"(['\"])([^'\",\[\]]{2,})\1", r"[\2]", line)  # a string holds a whole row
    is_matlab = line.count("[") == 1 and re.search(r"\d[ ,]+\d ?;", line)  # [0 1; 0 0]
    parts = re.split(r"[\[\];]" if is_matlab else r"[\[\]{}()]", line, maxsplit=6 * MOST_WORDS)
    return [part.strip().strip(",;") for part in parts]


def _without_rules(lines: Text) -> Text:
    """Drop the lines between rows. Dashes are squares instead, if the rows with marks use them."""
    marked = [line for _, line in lines if re.search("[Qq♛♕👑x.01]", line) and not is_prose(line)]
    floor = {stroke for stroke in "+-" if any(stroke in line for line in marked)}
    if not marked and all("+" not in line for _, line in lines):
        floor = {"-"}
    spaced = any(re.search(rf"{_BARS} +{_BARS}", line) for line in marked or dict(lines).values())

    def is_rule(line: str) -> bool:
        strokes = set(re.sub(rf"\s|{_BARS}", "", line))
        if not strokes:
            return not (spaced or line.isspace())
        return bool(re.fullmatch(_RULE, line)) and not strokes <= floor

    return [(number, line) for number, line in lines if not is_rule(line)]


def is_position(line: str) -> bool:
    """Whether it is a chess position in Forsyth-Edwards notation, with queens alone."""
    return bool(re.fullmatch(_FEN, line.strip()))


def is_prose(line: str) -> bool:
    return bool(re.search(r"[^\W\d_QqXxOo]{2}", line))


def _split(line: str, tabbed: bool) -> list[str]:
    """The words of a line. Where a separator shows an empty place, that is a `BLANK`."""
    if re.search(_BARS, line):
        first, *middle, last = re.split(_BARS, line, maxsplit=MOST_WORDS)
        words = [*first.split(), *middle, *last.split()]
    elif re.search(r"[,;]|\S\t", line) or (tabbed and "\t" in line):
        words = re.split(r"[,;\t]", line.lstrip("\t") if re.search("[,;]", line) else line)
    else:
        words = line.split()
    limits.check(len(words) // 2, limits.QUEENS_MARKED_SIZE, "columns in a board drawn as text")
    return [_plain(word.strip().strip("\"'").strip()) or BLANK for word in words or [BLANK]]


def _plain(word: str) -> str:
    word = unicodedata.normalize("NFKC", word)
    if len(word) > 1 and (digit := re.fullmatch(_DIGIT_SPELLINGS, word)):
        return digit[1]
    return _TRUTHS.get(word.lower(), word)


def _are_labels(words: list[str]) -> bool:
    """Whether these run a, b, c or 1, 2, 3 or 0, 1, 2, in either direction."""
    count = len(words)
    lowered = [word.lower() for word in words]
    runs = [list(ascii_lowercase[:count]), [str(number + 1) for number in range(count)]]
    if count > 2:  # "0 1" is a row of a matrix
        runs.append([str(number) for number in range(count)])
    return count > 1 and (lowered in runs or lowered[::-1] in runs)


def _without_titles(rows: list[Row], symbols: Collection[str]) -> tuple[list[Row], list[int]]:
    """Drop the text above and below. A line that is mostly symbols is a row with a slip in it."""

    def is_row(row: Row) -> bool:
        words = row.words
        if len(words) > 1:
            words = [word for word in words if not re.fullmatch(r"\d{1,3}[:.)]?", word)] or words
        letters = "".join(words).replace(BLANK, "")
        known = sum(letter in symbols for letter in letters)
        short = [word for word in row.words if len(word) == 1 and word != BLANK]
        spaced_out = len(short) > 2 * sum(len(word) > 1 for word in row.words)
        return 2 * known >= len(letters) or spaced_out or len(set(letters)) == 1

    kept = [index for index, row in enumerate(rows) if is_row(row)]
    if not kept:
        return [], []
    around = rows[: kept[0]] + rows[kept[-1] + 1 :]
    return rows[kept[0] : kept[-1] + 1], sorted({row.line for row in around})


def _without_padding(rows: list[Row]) -> list[Row]:
    """Drop a spreadsheet's blank rows and columns, if empty squares have a symbol of their own."""
    if not any(word in ("0", ".", "_", "-") for row in rows for word in row.words):
        return rows
    rows = [row for row in rows if set(row.words) - {BLANK}]
    margin = min(_blanks(iter(row.words)) for row in rows)
    return [
        Row(line, words[margin : len(words) - _blanks(reversed(words))]) for line, words in rows
    ]


def _blanks(words: Iterator[str]) -> int:
    return next(count for count, word in enumerate(words) if word != BLANK)


def _squares(rows: list[Row], symbols: Collection[str]) -> dict[str, list[Square]]:
    size = len(rows)
    limits.check(size, limits.QUEENS_MARKED_SIZE, "rows in a board drawn as text")
    table = [Row(line, _cells(words)) for line, words in rows]
    squares = defaultdict(list)
    for row, (line, cells) in enumerate(table):
        for column, cell in enumerate(cells):
            if cell not in symbols:
                raise PuzzleError(
                    f"Line {line}, square {column + 1}: {quoted(cell)} is not a queen (Q or 1), "
                    "a blocked square (x) or an empty one (. or 0)."
                )
            squares[cell].append((row, column))
    _check_shape(table)
    if BLANK in squares and squares.keys() & set("0."):
        row, column = squares[BLANK][0]
        raise PuzzleError(f"Line {table[row].line}, square {column + 1} has no value.")
    return squares


def _cells(words: list[str]) -> list[str]:
    if len(words) > 1 or words == [BLANK]:
        return words
    cells = list("".join(words[0].split()))
    limits.check(len(cells), limits.QUEENS_MARKED_SIZE, "columns in a board drawn as text")
    return cells


def _check_shape(table: list[Row]) -> None:
    widths = [len(cells) for _, cells in table]
    usual = max(widths, key=widths.count)
    for line, cells in table:
        if len(cells) != usual:
            raise PuzzleError(
                f"Line {line} has {counted(len(cells), 'square')}, but other rows have {usual}."
            )
    if usual != len(table):
        shape = f"{counted(len(table), 'row')} and {counted(usual, 'column')}"
        raise PuzzleError(f"A board must be square, but this one has {shape}.")
