"""Squaring lines up into a grid, with one symbol for each tile."""

import re
from collections import Counter
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from backtrack.core import limits
from backtrack.core.errors import PuzzleError
from backtrack.core.wording import counted
from backtrack.maze.model import check_size, sides
from backtrack.maze.readers.lines import QUOTED, TRUTH, Line, is_blank, sizes_in
from backtrack.maze.readers.symbols import FLOORS, plain


class Table(NamedTuple):
    grid: str  # row after row
    width: int
    keeps_margins: bool = False  # blanks around the grid were taken for floor


def table_of(lines: list[Line], trim: bool) -> Table:
    """The grid, without any size that stands above it on one line or two."""
    lines = _without_labels(lines)
    inked = [index for index, line in enumerate(lines[:8]) if not is_blank(line.text)]
    for count in range(min(2, len(inked) - 1), 0, -1):
        heads = [sizes_in(lines[index].text) for index in inked[:count]]
        sizes = [size for head in heads for size in head]
        if not all(heads) or len(sizes) > 2 or max(sizes) < 2:
            continue
        first = lines[inked[0]]
        table = _square(lines[inked[count - 1] + 1 :], trim)
        shape = len(table.grid) // table.width, table.width
        could_be_row = len(re.sub(r"\D", "", first.text)) == table.width and len(heads[0]) in (
            1,
            table.width,
        )
        if _is_size_of(sizes, shape, could_be_row):
            return table
        if not could_be_row and (len(sizes) == 2 or set(first.text.strip()) - set("01")):
            raise PuzzleError(
                f"Line {first.number:,} gives the size as {' × '.join(map(str, sizes))}, but "
                f"the maze has {counted(shape[0], 'row')} and {counted(shape[1], 'column')}."
            )
    return _square(lines, trim)


def _without_labels(lines: list[Line]) -> list[Line]:
    """Without the column numbers and row numbers that a spreadsheet or pandas adds."""
    header = next(line for line in lines if not is_blank(line.text))
    if not re.match(r"[\s,;]*+(0[\s,;]++)?1[\s,;]++2[\s,;]++3[\s,;]++4\b", header.text):
        return lines
    rows = [line for line in lines if line.number > header.number and not is_blank(line.text)]
    numbers = [re.split(r"[\s,;]", row.text.lstrip(" "), maxsplit=1)[0] for row in rows]
    if len(rows) > 2 and any(
        numbers == [str(n + base) for n in range(len(rows))] for base in (0, 1)
    ):
        return [Line(number, re.sub(r"^ *+\d++[\s,;]?", "", text)) for number, text in rows]
    return rows or lines


def _is_size_of(sizes: list[int], shape: tuple[int, int], could_be_row: bool) -> bool:
    if len(sizes) == 1:
        return sizes[0] == shape[0] and (sizes[0] == shape[1] or not could_be_row)
    in_rooms = sorted(2 * size + 1 for size in sizes)
    return sorted(shape) == sorted(sizes) or (sorted(shape) == in_rooms and not could_be_row)


def _square(lines: list[Line], trim: bool) -> Table:
    rows = _split_into_cells(lines)
    texts = {row.text for row in rows}
    terrain = plain(set().union(*texts)) - {" "}
    has_floor = len(terrain) > 1 or bool(terrain & FLOORS)
    if has_floor and not any(" " in text.strip(" ") for text in texts):
        return _without_blanks(rows)
    return _with_blank_floor(rows, trim or terrain >= {"0", "1"})


def _split_into_cells(lines: list[Line]) -> list[Line]:
    inked = [text for text in {line.text for line in lines} if not is_blank(text)]
    split, rows, tiles = cache(_splitter(inked)), [], 0
    for number, text in lines:
        try:
            rows.append(Line(number, split(text)))
        except KeyError as error:
            raise PuzzleError(
                f"“{error.args[0][:20]}” on line {number:,} is not a tile. A tile is one symbol or "
                "digit. Wall lists, wall bits and shortened printouts cannot be read."
            ) from None
        tiles += len(rows[-1].text.strip(" "))
        limits.check(tiles, limits.MAZE_TILES, "tiles")
    return rows


def _splitter(texts: list[str]) -> Callable[[str], str]:
    """How to get from any one of these lines to its symbols."""
    has_digits = any("0" in text or "1" in text for text in texts)
    bare = [text.strip(" \t;,") for text in texts]
    for separator in "\t;," + "|" * has_digits:
        if any(separator in text for text in bare) or any(
            separator * 2 in text for text in texts if separator != "\t"
        ):
            return lambda text: _separated(text.strip(" \t".replace(separator, "")), separator)
    if all(text.lstrip()[:1] in ("'", '"') for text in texts):
        return lambda text: _symbols(["".join(pair) for pair in re.findall(QUOTED, text)])
    if all(" " in text or len(text) == 1 for text in bare) and all(map(_has_values, bare)):
        return lambda text: _separated(" ".join(text.strip(" \t;,").split()), " ")
    return _drawn(texts)


def _has_values(text: str) -> bool:
    return bool(re.search(r"\d|(?i:true|false)", text))


def _drawn(texts: list[str]) -> Callable[[str], str]:
    """Characters side by side, or with a space after each."""

    def tidy(text: str) -> str:
        return text.rstrip("\t;,").expandtabs(4)

    texts = list(map(tidy, texts))
    indent = min(len(text) - len(text.lstrip(" ")) for text in texts)
    has_floor = any(set(text) & FLOORS - {" "} for text in texts)
    if max(len(text.strip()) for text in texts) > 2 and (has_floor or len(texts) > 1):
        if not any(text[indent + 1 :: 2].strip() for text in texts):
            return lambda text: tidy(text)[indent % 2 :: 2]
        if has_floor and len(texts) > 1 and not any(re.search(r"\S\S", text) for text in texts):
            return lambda text: tidy(text).replace(" ", "")
    return tidy


def _separated(text: str, separator: str) -> str:
    if not text or (separator == "|" and is_blank(text)):
        return ""
    limits.check(text.count(separator), limits.MAZE_TILES, "tiles")
    cells = text[::2]
    if len(text) % 2 and separator not in cells and not text[1::2].strip(separator):
        return cells
    return _symbols(text.split(separator))


def _symbols(cells: list[str]) -> str:
    symbols = {cell: _symbol(cell) for cell in dict.fromkeys(cells)}
    return "".join(map(symbols.__getitem__, cells))


def _symbol(cell: str) -> str:
    """
    >>> _symbol(' "S"'), _symbol("1.0e+00"), _symbol("True"), _symbol("")
    ('S', '1', '1', ' ')
    """
    cell = cell.strip(" \t\"';,")
    if len(cell) <= 1:
        return cell or " "
    if whole := re.fullmatch(r"(?:-(?=0))?(\d)[.,]0*+(?:[eE][-+]?0++)?", cell):
        return whole[1]
    if cell.lower() in TRUTH:
        return TRUTH[cell.lower()]
    raise KeyError(cell)


def _without_blanks(rows: list[Line]) -> Table:
    """The floor has a symbol of its own, so blanks around it mean nothing."""
    rows = [Line(number, text.strip(" ")) for number, text in rows if text.strip(" ")]
    [(width, _)] = Counter(len(row.text) for row in rows).most_common(1)
    for row in rows:
        if len(row.text) != width:
            raise _ragged(row, len(row.text), width)
    return Table("".join(row.text for row in rows), width)


def _ragged(row: Line, length: int, width: int) -> PuzzleError:
    tiles = counted(length, "tile")
    return PuzzleError(f"The row on line {row.number:,} has {tiles}, but others have {width:,}.")


def _with_blank_floor(rows: list[Line], trim: bool) -> Table:
    """Blanks are floor, except outside a maze that has a wall all round it."""
    inked = [index for index, row in enumerate(rows) if row.text.strip(" ")]
    if not inked:
        raise PuzzleError("There is no maze here, only blanks.")
    body = _without_empty_lines(rows[inked[0] : inked[-1] + 1])
    _check_right_wall(body)
    left = min(len(rows[index].text) - len(rows[index].text.lstrip(" ")) for index in inked)
    tight = _padded(body, left, max(len(row.text.rstrip(" ")) for row in body))
    if trim or _is_walled(tight):
        return tight
    width = max(len(row.text) for row in body)
    above = [row for row in rows[: inked[0]] if len(row.text) == width]
    below = [row for row in rows[inked[-1] + 1 :] if len(row.text) == width]
    loose = _padded(above + body + below, 0, width)
    return loose._replace(keeps_margins=loose != tight)


def _without_empty_lines(rows: list[Line]) -> list[Line]:
    """An empty line could be a corridor whose spaces an editor took away."""
    full = [row for row in rows if row.text]
    if len(full) == len(rows) or (len(full) > 2 and not any(row.text for row in rows[1::2])):
        return full
    texts = [row.text.strip(" ") for row in full]
    if any(" " in text for text in texts) and _is_walled_at_both_sides(texts):
        return full
    empty = next(row for row in rows if not row.text)
    raise PuzzleError(
        f"Line {empty.number:,} is empty. Remove it or, if it is a corridor, fill it with spaces."
    )


def _is_walled_at_both_sides(texts: list[str]) -> bool:
    return len({(text[:1], text[-1:], len(text)) for text in texts}) == 1


def _check_right_wall(rows: list[Line]) -> None:
    """Lines may have lost their last spaces, but a row that puts the wall out of line is a slip."""
    top, bottom = rows[0].text.rstrip(" "), rows[-1].text.rstrip(" ")
    is_border = all(
        text.count(top[-1]) * 4 >= 3 * len(text.lstrip(" ")) > 9 for text in (top, bottom)
    )
    if is_border and len({len(row.text) for row in rows}) > 1:
        [(width, _)] = Counter(len(row.text.rstrip(" ")) for row in rows).most_common(1)
        for row in rows:
            text = row.text.rstrip(" ")
            off_by_one = len(text) == len(row.text) == width - 1 and text[-1:] == top[-1]
            if width in (len(top), len(bottom)) and (
                len(text) > width or off_by_one or (text in (top, bottom) and len(text) != width)
            ):
                raise _ragged(row, len(text), width)


def _padded(rows: list[Line], left: int, right: int) -> Table:
    check_size(len(rows), right - left)
    return Table("".join(row.text[left:right].ljust(right - left) for row in rows), right - left)


def _is_walled(table: Table) -> bool:
    grid, width, _ = table
    height = len(grid) // width
    border = "".join(grid[side] for side in sides(height, width))
    corners = {grid[0], grid[width - 1], grid[-width], grid[-1]}
    has_corners = len(plain(corners) - {" "}) == len(corners) == 1
    return min(height, width) >= 3 and (has_corners or border.count(" ") <= 2)
