"""Takes a drawn board apart: its squares, from the grid lines and labels around them."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence, Sized
from functools import partial

from backtrack.core import limits
from backtrack.core.errors import PuzzleError
from backtrack.core.text.cells import TRUTH, symbols_of
from backtrack.core.text.lines import Lines, is_blank
from backtrack.core.text.surroundings import Surroundings
from backtrack.core.text.tables import table_in, without_labels
from backtrack.core.wording import counted
from backtrack.queens.model import Square

Squares = dict[str, list[Square]]  # where each symbol stands

POSITION = (  # Forsyth-Edwards notation, with queens alone
    r"""(?<![\w/])"?((?:[Qq1-9][Qq\d]*+/){2,}+[Qq1-9][Qq\d]*+)(?![\w/])"""
    r"""(?: [wb] \S++ \S++(?: \d++ \d++)?| [wb]\b)?"?"""
)
GRID_LINE = r"[\s|:=+\-─-╿]*+"
ADVICE = "A square is a queen (Q or 1), blocked (x) or empty (. or 0)."


def is_row(symbols: str, line: str) -> bool:
    """A line that is mostly symbols is a row, if need be with a slip in it."""
    words = set(re.findall(r"[^\W\d_]{2,}", line.lower())) - {*TRUTH}
    if all(len({*word} - {*symbols.lower()}) < 2 for word in words):
        return True
    cells = re.findall(r"[^\s,;]+", line)
    return len(cells) > 2 and 3 * sum(cell in (*".01Q",) for cell in cells) > 2 * len(cells)


def positions_drawn(text: str) -> str:
    """
    >>> positions_drawn("1Q1/3/3").split()
    ['.Q.', '...', '...']
    """

    def drawn(found: re.Match[str]) -> str:
        limits.check(len(found[1]), limits.QUEENS_MARKED_SIZE**2, "characters in a chess position")
        rows = re.sub(r"\d{1,2}", lambda run: "." * int(run[0]), found[1]).split("/")
        is_date = len(rows) == 3 and len(set(map(len, rows))) > 1 and "Q" not in found[1]
        return found[0] if is_date else "\n".join(["", "", *rows, "", ""])

    return re.sub(POSITION, drawn, re.sub(r'\[(FEN "[^"\]]{1,999}")\]', r"\1", text))


def board_in(text: str, symbols: str) -> tuple[Lines, Surroundings, bool]:
    """The rows with a symbol for each square, what is around them, and whether they had labels."""
    text = "\n".join(Lines.of(positions_drawn(text)).map(_with_plain_bars).texts)
    rows, around = table_in(text, partial(is_row, symbols))
    limits.check(len(rows) // 3, limits.QUEENS_MARKED_SIZE, "rows in a board drawn as text")
    rows = _without_grid_lines(rows).map(lambda row: re.sub(r"\b([Qq])\d{1,3}\b", r"\1", row))
    bare = without_labels(rows, "01")
    framed = bare.map(lambda row: re.sub(r"^ *+\|([^|]*+)\| *+$", r"\1", row))
    cells = symbols_of(framed, ADVICE)
    if any({*row} & {*"0._-"} for row in cells.distinct):  # so that blanks are only padding
        cells = cells.map(str.strip)
    return cells.filter(bool), around, bare is not rows


def _with_plain_bars(line: str) -> str:
    if re.fullmatch(r"\s*+\w{0,3} ?(?:\[.\] ?){2,}+", line):
        return re.sub(r"\] ?\[|[\[\]]", "|", line)
    return re.sub("[│┃║]", "|", line)


def _without_grid_lines(rows: Lines) -> Lines:
    """Dashes are squares instead, if the rows with marks use them or there are no others."""
    marked = "".join(row for row in rows.distinct if not re.fullmatch(GRID_LINE, row))
    floor = {*marked, *" \t|"} if marked or "+" in "".join(rows.distinct) else {*"- \t|"}
    return rows.filter(lambda row: {*row} <= floor and not ("|" in row and is_blank(row)))


def squares_by_symbol(rows: Lines, symbols: Collection[str]) -> Squares:
    longest = max([len(rows), *map(len, rows.distinct)])
    limits.check(longest, limits.QUEENS_MARKED_SIZE, "rows or columns in a board drawn as text")
    squares = defaultdict(list)
    for row, (line, cells) in enumerate(zip(rows.numbers, rows.texts, strict=True)):
        for column, cell in enumerate(cells):
            if cell not in symbols:
                raise PuzzleError(
                    f"Line {line}, square {column + 1}: {cell!r} is unknown. {ADVICE}"
                )
            squares[cell].append((row, column))
    check_square(rows.texts, rows.numbers)
    if " " in squares and squares.keys() & set("0."):
        row, column = squares[" "][0]
        raise PuzzleError(f"Line {rows.numbers[row]}, square {column + 1} has no value.")
    return squares


def check_square(rows: Sequence[Sized], line_numbers: Sequence[int]) -> None:
    widths = [*map(len, rows)]
    usual = max(widths, key=widths.count, default=0)
    for line, width in zip(line_numbers, widths, strict=True):
        if width != usual:
            squares = counted(width, "square")
            raise PuzzleError(f"Line {line} has {squares}, but other rows have {usual}.")
    if usual != len(rows):
        shape = f"{counted(len(rows), 'row')} and {counted(usual, 'column')}"
        raise PuzzleError(f"A board must be square, but this one has {shape}.")
