"""Picking a grid's lines out of a text: without the code, the titles and the settings."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from backtrack.core import limits
from backtrack.core.errors import PuzzleError
from backtrack.maze.model import MOST_CHEESES, Cell
from backtrack.maze.readers.symbols import CHEESES, KNOWN, MICE

SETTING = r"""(?ix) ["']? \b
    (?: (?: (?P<start>start|mouse|entrance|source) | goal|cheese|end|exit|finish|target )
        ["']? [ \t]*+ [:=] [ \t]*+
        (?P<cell> [(\[{] \s*+ -?\d{1,9} \s*+,\s*+ -?\d{1,9} \s*+ [)\]}]
                | -?\d{1,9} [, ]++ -?\d{1,9}+ (?![, ]*+\d) )
      | diagonals ["']? [ \t]*+ [:=] [ \t]*+ (?: (?P<yes>yes|true) | no|false ) \b
    ) [ \t,;]*+"""
INNERMOST = r"(?:(?<![\w\]])\[|(?<!\w)\(|\{)([^\[\](){}]*+)[\])}]"
QUOTED = r""""([^"\n]*+)"|'([^'\n]*+)'"""
MOST_STRAYS = 3  # lines of rules and dates, above or below
TRUTH = {"true": "1", "false": "0"}


class Line(NamedTuple):
    number: int
    text: str


@dataclass
class Settings:
    starts: list[Cell] = field(default_factory=list)
    goals: list[Cell] = field(default_factory=list)
    diagonals: bool = False


def take_settings(text: str) -> tuple[Settings, str]:
    """The likes of `start: 0,0`, `end = (4, 4)` and `diagonals: yes`, and the text without them."""
    settings = Settings()

    def take(found: re.Match[str]) -> str:
        if found["cell"]:
            row, column = map(int, re.findall(r"-?\d+", found["cell"]))
            (settings.starts if found["start"] else settings.goals).append((row, column))
            limits.check(len(settings.goals), MOST_CHEESES, "cheeses")
        settings.diagonals |= bool(found["yes"])
        return "\n" * found[0].count("\n")

    # Searching a large grid for words is slow, so begin at the first line that may have one.
    signs = [at for at in (text.find(":"), text.find("=")) if at >= 0]
    first = text.rfind("\n", 0, min(signs)) + 1 if signs else len(text)
    return settings, text[:first] + re.sub(SETTING, take, text[first:])


def unwrapped(text: str) -> list[Line]:
    """The lines or, if the text is a literal in some language, the rows that are in it."""
    lines = text.split("\n")
    if '"""' in text or "'''" in text:
        lines = [re.sub(r"""^[\w ]*+= *+r?("{3}|'{3})\\?|("{3}|'{3}).*""", "", x) for x in lines]
    elif rows := _quoted_rows(text) or _bracketed_rows(text):
        return rows
    return [Line(*pair) for pair in enumerate(lines, 1)]


def _quoted_rows(text: str) -> list[Line]:
    """Rows as strings: ["#S#", "#G#"]. Quoted cells, such as "1" and "1.0", are not these."""
    if '"' not in text and "'" not in text:
        return []
    rows = []
    for row in _matches(QUOTED, text):
        if not is_prose(row.text):
            if len(row.text) < 2 or re.fullmatch(r"\d[.,]\d+", row.text):
                return []
            rows.append(row)
    return rows if len(rows) > 1 and _is_literal(rows, re.sub(QUOTED, "", text)) else []


def _bracketed_rows(text: str) -> list[Line]:
    if not any(bracket in text for bracket in "[({"):
        return []
    text = re.sub(r"//.*|/\*[^*\n]*+\*/|(?<=[\]\[,]) ++# .*", "", text)
    groups = [group for group in _matches(INNERMOST, text) if _could_be_row(group.text)]
    groups = [group for group in groups if len(group.text) > 1] or groups  # not "Maze (2)"
    if not _is_literal(groups, re.sub(INNERMOST, "", text)):
        return []
    if len(groups) == 1:  # MATLAB: [1 0; 0 1]
        number, inside = groups[0]
        lines = enumerate(inside.split("\n"), number)
        return [Line(n, row) for n, line in lines for row in line.split(";") if row.strip()]
    return [Line(number, row.replace("\n", " ")) for number, row in groups]


def _could_be_row(inside: str) -> bool:
    """A row with a stray word in it is still a row, to be refused rather than passed over."""
    if not is_prose(inside):
        return bool(inside.strip())
    return 2 * sum(len(cell.strip(" \n\"'")) == 1 for cell in inside.split(",")) > inside.count(",")


def _is_literal(rows: list[Line], rest: str) -> bool:
    """Whether the rows are the maze, rather than part of a title beside a plainer one."""
    bare = (re.sub(r"[\s,;:=\[\](){}]+", "", line) for line in rest.split("\n"))
    outside = sum(len(line) for line in bare if line and not is_prose(line))
    return sum(len(row.text) for row in rows) > outside


def _matches(pattern: str, text: str) -> list[Line]:
    lines, number, counted_to = [], 1, 0
    for found in re.finditer(pattern, text):
        number += text.count("\n", counted_to, found.start())
        counted_to = found.start()
        lines.append(Line(number, found[found.lastindex or 0]))
        limits.check(len(lines), limits.MAZE_TILES, "tiles")
        if len(lines[-1].text) == 1 and pattern == QUOTED:
            break
    return lines


def is_prose(line: str, wall: str = "") -> bool:
    """Whether a line has a word, rather than only letters that are tiles or ends.

    >>> is_prose("Maze 3"), is_prose("XOSGX")
    (True, False)
    """
    terrain = set("XOW" + wall.upper())
    letters = {symbol for symbol in set(line.upper()) if symbol.isalpha()} - terrain
    if _could_be_ends(letters):
        return False
    words = set(re.findall(r"[^\W\d_]{2,}", line.upper()))
    return not all(word.lower() in TRUTH or _could_be_ends(set(word) - terrain) for word in words)


def _could_be_ends(letters: set[str]) -> bool:
    return len(letters) < 2 or (len(letters) == 2 and bool(letters & MICE and letters & CHEESES))


def is_blank(line: str) -> bool:
    """Nothing but spaces and separators, or the rule under a Markdown table's first row."""
    return not line.strip(" \t,;\"'") or ("|" in line and "--" in line and not line.strip("|:- "))


def grid_lines(lines: list[Line], wall: str) -> list[Line]:
    """The lines between the titles and the notes. Blank ones stay, since they may be corridors."""
    texts = {line.text for line in lines}
    prose = {text for text in texts if is_prose(text, wall)}
    inked = {text for text in texts - prose if not is_blank(text)}
    rows = [index for index, line in enumerate(lines) if line.text in inked]
    for _ in range(MOST_STRAYS):
        if len(rows) > 2 and _is_stray(lines, rows[0], rows[1], rows[2]):
            prose.add(lines[rows.pop(0)].text)
        if len(rows) > 2 and _is_stray(lines, rows[-1], rows[-2], rows[-3]):
            prose.add(lines[rows.pop()].text)
    if not rows or (prose and len(rows) == 1 and not set(lines[rows[0]].text) & set("#~SG.")):
        raise PuzzleError(
            "There is no maze here. Give rows of 0 and 1, or draw one with # for walls, "
            "S for the mouse and G for the cheese."
        )
    for row, beside in (rows[0], rows[0] - 1), (rows[-1], rows[-1] + 1):
        if 0 <= beside < len(lines) and lines[beside].text in prose:
            _refuse_if_a_row(lines[beside], lines[row].text, wall)
    first, last = rows[0], rows[-1]
    while first > 0 and _could_be_floor(lines[first - 1].text):
        first -= 1
    while last + 1 < len(lines) and _could_be_floor(lines[last + 1].text):
        last += 1
    return [line for line in lines[first : last + 1] if not _is_label(line, lines[first], prose)]


def _could_be_floor(text: str) -> bool:
    return bool(text) and is_blank(text)


def _is_label(line: Line, first: Line, prose: set[str]) -> bool:
    """Words may stand between a size line and the grid, but not among the grid's rows."""
    if line.text not in prose:
        return False
    if line.number - first.number < 4 and sizes_in(first.text):
        return True
    raise PuzzleError(
        f"Line {line.number:,} is not a row of the maze, but there are rows above and below it. "
        "Give one maze at a time."
    )


def _is_stray(lines: list[Line], edge: int, second: int, third: int) -> bool:
    """Whether the outermost line is a rule or a date, say, and not a row or a size."""
    text, row = lines[edge].text.strip(" \t,;"), lines[second].text.strip(" \t,;")
    if sizes_in(text) or (len(text) == len(row) and set(text) <= KNOWN | set(row)):
        return False
    apart = abs(edge - second) > abs(second - third) and len(text) != len(row)
    foreign = not set(text) & set(row + lines[third].text)
    is_rule = len(text) > 2 and len(set(text)) == 1 and text[0] in "-=_*#"
    is_date = re.fullmatch(r"\d++[-/.]\d++[-/.]\d++[\d: ]*+", text)
    return bool(is_date) or (is_rule and (foreign or (apart and text[0] != "#")))


def _refuse_if_a_row(line: Line, row: str, wall: str) -> None:
    """A row with a remark or a typing slip in it must not pass for a title."""
    start = line.text[: len(row)].replace(" ", "")
    symbols = set(row + ".01") - set("\t,;")
    cells = [symbol for symbol in start if symbol not in "\t,;"]
    alike = sum(symbol in symbols for symbol in cells) * 3 >= 2 * len(cells)
    if cells and len(line.text) >= len(row) >= 3 and (alike or _starts_as_row(line, row, wall)):
        raise PuzzleError(
            f"Line {line.number:,} looks like a row of the maze, but has words in it. "
            "Take them out, or leave an empty line between it and the maze."
        )


def _starts_as_row(line: Line, row: str, wall: str) -> bool:
    start, rest = line.text[: len(row)], line.text[len(row) :]
    return rest[:1].isspace() and set(start) <= KNOWN | set(row) and not is_prose(start, wall)


def sizes_in(text: str) -> list[int]:
    """
    >>> sizes_in("13 x 19"), sizes_in("1 0 1")
    ([13, 19], [])
    """
    number = r"([1-9]\d{0,6})"
    found = re.fullmatch(rf"{number}(?:[ \t,;x×]++{number})?", text.strip(" \t,;"))
    return [int(size) for size in found.groups() if size] if found else []
