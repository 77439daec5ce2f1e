"""Squaring rows up into a grid, with one symbol for each tile."""

import re
from collections import Counter
from dataclasses import replace

from backtrack.core.errors import PuzzleError
from backtrack.core.text.cells import symbols_of
from backtrack.core.text.lines import Lines, Test
from backtrack.core.text.tables import without_labels
from backtrack.core.wording import counted, shortened
from backtrack.maze.model import check_size
from backtrack.maze.readers.evidence import Grid
from backtrack.maze.readers.symbols import DIGITS, FLOORS, plain

FRAME = r" *+\+-++\+ *+"
ADVICE = "Wall lists, wall bits and shortened printouts cannot be read."


def grid_of(lines: Lines, is_row: Test, trim: bool) -> Grid:
    lines = without_labels(lines, "0123abc")
    if len(lines) > 2 and all(re.fullmatch(FRAME, lines.texts[edge]) for edge in (0, -1)):
        lines = lines[1:-1].map(lambda text: text.strip().removeprefix("|").removesuffix("|"))
    if odd := next((text for text in lines.distinct if not is_row(text)), ""):
        raise PuzzleError(
            f"Line {lines.number_of(odd)}, “{shortened(odd.strip(), 40)}”, is not a row of tiles. "
            "Give one maze at a time, with one symbol or digit for each tile."
        )
    rows = symbols_of(lines, ADVICE)
    terrain = plain(set().union(*rows.distinct)) - {" "}
    has_floor = len(terrain) > 1 or bool(terrain & FLOORS)
    if has_floor and not any(" " in text.strip(" ") for text in rows.distinct):
        return _without_blanks(rows)
    return _with_blank_floor(rows, trim or terrain >= DIGITS)


def _without_blanks(rows: Lines) -> Grid:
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


def _with_blank_floor(rows: Lines, trim: bool) -> Grid:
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
    return replace(loose, keeps_margins=loose != tight)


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


def _padded(texts: list[str], left: int, right: int) -> Grid:
    check_size(len(texts), right - left)
    padded = {text: text[left:right].ljust(right - left) for text in set(texts)}
    return Grid("".join(map(padded.__getitem__, texts)), right - left)


def _is_walled(grid: Grid) -> bool:
    corners = {grid.text[at] for at in (0, grid.width - 1, -grid.width, -1)}
    has_corners = len(plain(corners) - {" "}) == len(corners) == 1
    return min(grid.size) >= 3 and (has_corners or grid.border.count(" ") <= 2)
