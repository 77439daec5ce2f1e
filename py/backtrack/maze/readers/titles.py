"""Telling a grid's lines from the titles and notes around it."""

import re
from collections.abc import Sequence

from backtrack.core.errors import PuzzleError
from backtrack.maze.readers.lines import Lines, is_blank, is_prose, sizes_in
from backtrack.maze.readers.symbols import KNOWN

MOST_STRAYS = 3  # lines of rules and dates, above or below
NUMBERING = r"(?:Q|Ex\.?|#) ?[1-9]\d{0,2}[.:)]?"
NO_MAZE = (
    "There is no maze here. Give rows of 0 and 1, or draw one with # for walls, "
    "S for the mouse and G for the cheese."
)


def grid_lines(lines: Lines, wall: str) -> Lines:
    """The lines between the titles and the notes. Blank ones stay, since they may be corridors."""
    texts = lines.texts
    prose = {text for text in lines.distinct if is_prose(text, wall)}
    rows = lines.positions(lambda text: text not in prose and not is_blank(text))
    for _ in range(MOST_STRAYS):
        rows = rows[1:] if _is_stray(texts, rows[:3], prose) else rows
        rows = rows[:-1] if _is_stray(texts, rows[:-4:-1], prose) else rows
    if not rows or (prose and len(rows) == 1 and not _is_one_row_maze(texts[rows[0]])):
        raise PuzzleError(NO_MAZE)
    first, last = rows[0], rows[-1]
    for row, beside in (first, first - 1), (last, last + 1):
        is_size = sizes_in(texts[row]) and texts[row].strip("01 \t,;")
        if 0 <= beside < len(texts) and texts[beside] in prose and not is_size:
            _refuse_if_a_row(texts[beside], lines.numbers[beside], texts[row], wall)
    while first > 0 and texts[first - 1] and is_blank(texts[first - 1]):
        first -= 1
    while last + 1 < len(texts) and texts[last + 1] and is_blank(texts[last + 1]):
        last += 1
    grid = lines[first : last + 1]
    if prose and (among := grid.positions(prose.__contains__)):
        _refuse_unless_under_size(grid[: among[-1] + 1], prose)
    return grid.filter(lambda text: text not in prose)


def _is_one_row_maze(text: str) -> bool:
    return bool(re.search(r"[#~≈SG.]|\d[ ,]*+\d[ ,]*+\d", text))


def _refuse_unless_under_size(head: Lines, prose: set[str]) -> None:
    """Words may stand between a size and the grid, but not among the grid's rows."""
    others = head.filter(lambda text: text not in prose and not is_blank(text))
    if len(others) > 2 or not all(sizes_in(text) and text.strip("01") for text in others.texts):
        raise PuzzleError(
            f"Line {head.numbers[-1]:,} is not a row of the maze, but there are rows above and "
            "below it. Give one maze at a time."
        )


def _is_stray(texts: list[str], outermost: Sequence[int], prose: set[str]) -> bool:
    """Whether the first of three lines is a rule or a date, say, and not a row or a size."""
    if len(outermost) < 3:
        return False
    edge, second, third = outermost
    text, row = texts[edge].strip(" \t,;"), texts[second].strip(" \t,;")
    if re.fullmatch(NUMBERING, text):
        return True
    inside = set(row + texts[third])
    is_strange = not set(text) <= KNOWN | inside
    if sizes_in(text) or (len(text) == len(row) and not is_strange):
        return False
    between = texts[edge + (1 if second > edge else -1)]
    is_apart = len(text) != len(row) and (not between.strip(",;") or between in prose)
    is_apart &= abs(edge - second) > abs(second - third)
    if len(text) > 2 and len(set(text)) == 1 and text[0] in "-=_*#":
        return is_apart or (text[0] in "-=_" and text[0] not in inside)
    is_date = re.fullmatch(r"\d++[-/.]\d++[-/.]\d++[\d: ]*+", text) and text.strip("01.-")
    return bool(is_date) or (is_apart and is_strange and "," not in text and " " not in text)


def _refuse_if_a_row(text: str, number: int, row: str, wall: str) -> None:
    """A row with a remark or a typing slip in it must not pass for a title."""
    start, rest = text[: len(row)], text[len(row) :]
    cells, usual = re.sub(r"[\s,;]+", "", start), set(row + ".01")
    is_alike = 3 * sum(map(usual.__contains__, cells)) >= 2 * len(cells)
    has_remark = rest[:1].isspace() and set(start) <= KNOWN | usual and not is_prose(start, wall)
    if (cells and len(start) == len(row) >= 3 and (is_alike or has_remark)) or _has_cells(
        text, row
    ):
        word = max(re.findall(r"[^\W\d_]+", text) or [text], key=len)
        raise PuzzleError(
            f"Line {number:,} looks like a row of the maze, but has “{word[:20]}” in it. "
            "Take that out, or leave an empty line between a title and the maze."
        )


def _has_cells(text: str, row: str) -> bool:
    """Whether a line splits into as many cells as a row does, and most are such as it has."""
    cells, usual = (re.findall(r"[^\s,;]+", each) for each in (text, row))
    return len(cells) >= len(usual) > 1 and 2 * sum(map({*usual}.__contains__, cells)) >= len(cells)
