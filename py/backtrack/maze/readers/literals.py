"""Mazes inside code: Python, Java, C, JSON, NumPy and MATLAB."""

import re
from array import array

from backtrack.core.errors import PuzzleError
from backtrack.maze.readers.lines import Lines, is_prose

INNERMOST = r"(?:(?<![\w\]])\[|(?<!\w)\(|\{)([^\[\](){}]*+)[\])}]"
LIST_OF_LISTS = r"[\[({]\s*+\(\)[\s,]*+\(\)"  # once each innermost list is emptied to ()
QUOTED = r""""([^"\n]*+)"|'([^'\n]*+)'"""
COMMENT = r"//.*|/\*[^*\n]*+\*/|(?<=[\]\[,]) ++# .*"
TRIPLE_QUOTES = r"""^[\w ]*+= *+r?("{3}|'{3})\\?|("{3}|'{3}).*"""


def unwrapped(text: str) -> Lines:
    """The lines or, if the text is a literal, the rows that are in it."""
    if '"' * 3 in text or "'" * 3 in text:
        return Lines.of(text).map(lambda line: re.sub(TRIPLE_QUOTES, "", line))
    return _quoted_rows(text) or _bracketed_rows(text) or Lines.of(text)


def _quoted_rows(text: str) -> Lines | None:
    """Rows as strings: ["#S#", "#G#"]. Quoted cells, such as "1" and "1.0", are not these."""
    if '"' not in text and "'" not in text:
        return None
    for found in re.finditer(QUOTED, text):
        if len(inside := found[0][1:-1]) < 2 or re.fullmatch(r"\d[.,]\d++(?:[eE].*)?", inside):
            return None
    rows = _matches(QUOTED, text).filter(lambda inside: not is_prose(inside))
    return rows if len(rows) > 1 and _is_literal(rows, re.sub(QUOTED, "", text)) else None


def _bracketed_rows(text: str) -> Lines | None:
    if not any(bracket in text for bracket in "[({"):
        return None
    text = re.sub(COMMENT, "", text) if "/" in text or "# " in text else text
    groups = _matches(INNERMOST, text).filter(_could_be_row)
    groups = groups.filter(lambda inside: len(inside) > 1) or groups  # not "Maze (2)"
    around = re.sub(INNERMOST, "()", text)
    if not _is_literal(groups, around):
        return None
    if len(re.findall(LIST_OF_LISTS, around)) > 1:
        raise PuzzleError(
            "There is more than one list of lists here. Give one maze at a time, with one symbol "
            "or digit for each tile. A list of walls for each cell cannot be read."
        )
    if len(groups) > 1:
        return groups.map(lambda inside: inside.replace("\n", " "))
    rows = re.split(r";[ \t]*+\n?|\n", groups.texts[0])  # MATLAB: [1 0; 0 1]
    first, step = groups.numbers[0], "\n" in groups.texts[0]
    return Lines(rows, [first + step * count for count in range(len(rows))]).filter(str.strip)


def _could_be_row(inside: str) -> bool:
    """A row with a stray word in it is still a row, to be refused rather than passed over."""
    if not is_prose(inside):
        return bool(inside.strip())
    return 2 * sum(len(cell.strip(" \n\"'")) == 1 for cell in inside.split(",")) > inside.count(",")


def _is_literal(rows: Lines, rest: str) -> bool:
    """Whether the rows are the maze, rather than part of a title beside a plainer one."""
    others = Lines.of(rest).map(lambda line: re.sub(r"[\s,;:=\[\](){}]+", "", line))
    outside = others.filter(lambda line: not is_prose(line))
    return sum(map(len, rows.texts)) > sum(map(len, outside.texts))


def _matches(pattern: str, text: str) -> Lines:
    insides, numbers, number, counted_to = [], array("i"), 1, 0
    for found in re.finditer(pattern, text):
        number += text.count("\n", counted_to, found.start())
        counted_to = found.start()
        insides.append(found[0][1:-1])
        numbers.append(number)
    return Lines(insides, numbers)
