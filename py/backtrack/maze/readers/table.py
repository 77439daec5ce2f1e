"""Squaring lines up into a grid, with one symbol for each tile."""

import re
from collections import Counter
from itertools import islice
from typing import NamedTuple

from backtrack.core.errors import PuzzleError
from backtrack.core.wording import counted
from backtrack.maze.model import check_size, sides
from backtrack.maze.readers.cells import symbols_of
from backtrack.maze.readers.lines import Lines, is_blank, sizes_in
from backtrack.maze.readers.symbols import DIGITS, FLOORS, plain

COLUMN_NUMBERS = r"[\s,;]*+(0[\s,;]++)?1[\s,;]++2[\s,;]++3[\s,;]++4\b"


class Table(NamedTuple):
    grid: str  # row after row
    width: int
    keeps_margins: bool = False  # blanks around the grid were taken for floor

    @property
    def height(self) -> int:
        return len(self.grid) // self.width


def table_of(lines: Lines, trim: bool) -> Table:
    """The grid, without any size that stands above it on one line or two."""
    lines = _without_labels(lines)
    inked = list(islice((at for at, text in enumerate(lines.texts) if not is_blank(text)), 3))
    for count in reversed(range(1, len(inked))):
        heads = [lines.texts[at].strip() for at in inked[:count]]
        sizes = [size for head in heads for size in sizes_in(head)]
        if not all(map(sizes_in, heads)) or len(sizes) > 2 or max(sizes) < 2:
            continue
        table = _square(lines[inked[count - 1] + 1 :], trim)
        could_be_row = _could_be_row(heads[-1], table.width)
        if _is_size_of(sizes, table, strictly=could_be_row):
            return table
        if not could_be_row and heads[-1].strip("01"):
            number, size = lines.numbers[inked[0]], " × ".join(map(str, sizes))
            raise PuzzleError(
                f"Line {number:,} gives the size as {size}, but the maze has "
                f"{counted(table.height, 'row')} and {counted(table.width, 'column')}."
            )
    return _square(lines, trim)


def _could_be_row(text: str, width: int) -> bool:
    return len(re.sub(r"[ \t,;]", "", text)) == width and not text.strip("0123 \t,;")


def _is_size_of(sizes: list[int], table: Table, strictly: bool) -> bool:
    """A size is the rows alone, or rows and columns in either order, in tiles or in rooms."""
    shape = {table.height, table.width}
    if strictly:
        return {*sizes} == shape and "3" not in table.grid
    return sizes == [table.height] or shape in ({*sizes}, {2 * size + 1 for size in sizes})


def _without_labels(lines: Lines) -> Lines:
    """Without the column numbers and row numbers that a spreadsheet or pandas adds."""
    if not re.match(COLUMN_NUMBERS, next(text for text in lines.distinct if not is_blank(text))):
        return lines
    rows = lines.filter(lambda text: not is_blank(text))[1:]
    labels = [re.split(r"[\s,;]", text.lstrip(" "), maxsplit=1)[0] for text in rows.texts]
    countings = ([str(base + row) for row in range(len(rows))] for base in (0, 1))
    if len(rows) > 2 and labels in countings:
        rows = rows.map(lambda text: re.sub(r"^ *+\d++[\s,;]?", "", text))
    return rows if not all(map(is_blank, rows.distinct)) else lines


def _square(lines: Lines, trim: bool) -> Table:
    rows = symbols_of(lines)
    terrain = plain(set().union(*rows.distinct)) - {" "}
    has_floor = len(terrain) > 1 or bool(terrain & FLOORS)
    if has_floor and not any(" " in text.strip(" ") for text in rows.distinct):
        return _without_blanks(rows)
    return _with_blank_floor(rows, trim or terrain >= DIGITS)


def _without_blanks(rows: Lines) -> Table:
    """The floor has a symbol of its own, so blanks around it mean nothing."""
    rows = rows.map(lambda text: text.strip(" ")).filter(bool)
    width = _usual_width(rows)
    for text in rows.distinct:
        if len(text) != width:
            raise _ragged(rows, text, width)
    return _padded(rows.texts, 0, width)


def _usual_width(rows: Lines) -> int:
    return Counter(map(len, rows.texts)).most_common(1)[0][0]


def _ragged(rows: Lines, text: str, width: int) -> PuzzleError:
    number, tiles = rows.number_of(text), counted(len(text), "tile")
    return PuzzleError(f"The row on line {number} has {tiles}, but others have {width:,}.")


def _with_blank_floor(rows: Lines, trim: bool) -> Table:
    """Blanks are floor, except outside a maze that has a wall all round it."""
    inked = rows.positions(lambda text: text.strip(" "))
    if not inked:
        raise PuzzleError("There is no maze here, only blanks.")
    body = _without_empty_lines(rows[inked[0] : inked[-1] + 1])
    _check_right_wall(body)
    left = min(len(text) - len(text.lstrip(" ")) for text in body.distinct if text.strip(" "))
    tight = _padded(body.texts, left, max(len(text.rstrip(" ")) for text in body.distinct))
    if trim or _is_walled(tight):
        return tight
    width = max(map(len, body.distinct))
    above, below = (
        [text for text in texts if len(text) == width]
        for texts in (rows.texts[: inked[0]], rows.texts[inked[-1] + 1 :])
    )
    loose = _padded(above + body.texts + below, 0, width)
    return loose._replace(keeps_margins=loose != tight)


def _without_empty_lines(rows: Lines) -> Lines:
    """An empty line could be a corridor whose spaces an editor took away."""
    full = rows.filter(bool)
    is_double_spaced = len(full) > 2 and not any(rows.texts[1::2])
    texts = [text.strip(" ") for text in full.distinct]
    has_side_walls = len({(text[:1], text[-1:], len(text)) for text in texts}) == 1
    if full is rows or is_double_spaced or (has_side_walls and any(" " in text for text in texts)):
        return full
    advice = "Remove it or, if it is a corridor, fill it with spaces."
    raise PuzzleError(f"Line {rows.number_of('')} is empty. {advice}")


def _check_right_wall(rows: Lines) -> None:
    """Lines may have lost their last spaces, but a row that puts the wall out of line is a slip."""
    if len(set(map(len, rows.distinct))) == 1:
        return
    trimmed = rows.map(lambda text: text.rstrip(" "))
    borders, width = (trimmed.texts[0], trimmed.texts[-1]), _usual_width(trimmed)
    wall = borders[0][-1]
    is_walled = all(4 * text.count(wall) >= 3 * len(text.lstrip(" ")) > 9 for text in borders)
    for text in trimmed.distinct if is_walled and width in map(len, borders) else ():
        is_one_short = len(text) == width - 1 and text.endswith(wall)
        if len(text) > width or is_one_short or (text in borders and len(text) < width):
            raise _ragged(trimmed, text, width)


def _padded(texts: list[str], left: int, right: int) -> Table:
    check_size(len(texts), right - left)
    padded = {text: text[left:right].ljust(right - left) for text in set(texts)}
    return Table("".join(map(padded.__getitem__, texts)), right - left)


def _is_walled(table: Table) -> bool:
    grid, width, height = table.grid, table.width, table.height
    border = "".join(grid[side] for side in sides(height, width))
    corners = {grid[0], grid[width - 1], grid[-width], grid[-1]}
    has_corners = len(plain(corners) - {" "}) == len(corners) == 1
    return min(height, width) >= 3 and (has_corners or border.count(" ") <= 2)
