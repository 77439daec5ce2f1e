"""Splitting lines into cells, whatever separates them."""

import re
from collections.abc import Callable

from backtrack.core import limits
from backtrack.core.errors import PuzzleError
from backtrack.core.text.lines import Lines, is_blank
from backtrack.core.text.literals import STRING

TRUTH = {"true": "1", "false": "0"}
FILLERS = frozenset(".Oo+-_·░□◻⬜")  # where these show an empty cell, a space need not


class NotACell(Exception):
    """Its argument is the cell."""


def symbols_of(lines: Lines, advice: str) -> Lines:
    """The same lines, with one symbol for each cell and nothing between them."""
    split = _splitter([text for text in lines.distinct if not is_blank(text)])

    def symbols(text: str) -> str:
        try:
            return split(text)
        except NotACell as error:
            raise PuzzleError(
                f"“{str(error)[:20]}” on line {lines.number_of(text)} is not one symbol or digit. "
                f"{advice}"
            ) from None

    return lines.map(symbols)


def _splitter(texts: list[str]) -> Callable[[str], str]:
    """How to get from any one of these lines to its symbols."""
    bare = [text.strip(" \t;,") for text in texts]
    if all(text[0] == text[-1] == "|" and "|" in text[1:-1] for text in bare):
        return lambda text: "" if is_blank(text) else _symbols(text.strip()[1:-1].split("|"))
    if separator := _separator(texts, bare):
        return lambda text: _separated(text.strip(" \t".replace(separator, "")), separator)
    if all(text[0] in "'\"" for text in bare):
        return lambda text: _symbols(re.findall(STRING, text))
    is_spaced = all(" " in text or len(text) == 1 for text in bare)
    if is_spaced and all(re.search(r"\d|(?i:true|false)", text) for text in bare):
        return lambda text: _separated(" ".join(text.strip(" \t;,").split()), " ")
    return _drawn(texts)


def _separator(texts: list[str], bare: list[str]) -> str:
    """One that stands between two cells, or between empty ones. Tabs alone are an indent."""
    has_digits = any("0" in text or "1" in text or ". |" in text for text in texts)
    marks = "\t;,|" if has_digits else "\t;,"
    between = (mark for mark in marks if any(mark in text for text in bare))
    doubled = (mark for mark in ";," if any(mark * 2 in text for text in texts))
    is_tabbed = any(re.search(r"\S\t", text) for text in texts) and max(map(len, bare)) == 1
    return next(between, "") or next(doubled, "\t" if is_tabbed else "")


def _drawn(texts: list[str]) -> Callable[[str], str]:
    """Characters side by side, or with a space after each."""

    def tidy(text: str) -> str:
        return text.rstrip("\t;,").expandtabs(4)

    texts = list(map(tidy, texts))
    indent = min(len(text) - len(text.lstrip(" ")) for text in texts)
    has_floor = any(not FILLERS.isdisjoint(text) for text in texts)
    # Walls that all stand in odd columns, with no wall above, may only happen to be apart.
    widest = max(len(text.strip()) for text in texts)
    may_be_spaced = len(texts) > 1 and (indent % 2 == 0 or len(texts[0].strip()) == widest)
    if widest > 2 and (has_floor or may_be_spaced):
        if not any(text[indent + 1 :: 2].strip() for text in texts):
            return lambda text: tidy(text)[indent % 2 :: 2]
        if has_floor and len(texts) > 1 and not any(re.search(r"\S\S", text) for text in texts):
            return lambda text: tidy(text).replace(" ", "")
    return tidy


def _separated(text: str, separator: str) -> str:
    if not text or (separator == "|" and is_blank(text)):
        return ""
    limits.check(text.count(separator), limits.MAZE_TILES, "tiles")
    for between in separator, separator + " ":  # most lines need only slicing
        cells = text[:: len(between) + 1]
        if separator not in cells and between.join(cells) == text:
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
    if whole := re.fullmatch(r"(?:-(?=0))?(\d)(?:[.,]0*+)?(?:[eE][-+]?0++)?", cell):
        return whole[1]
    if cell.lower() in TRUTH:
        return TRUTH[cell.lower()]
    raise NotACell(cell)
