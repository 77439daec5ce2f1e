"""Splitting lines into cells, whatever separates them."""

import re
from collections.abc import Callable

from backtrack.core import limits
from backtrack.core.errors import PuzzleError
from backtrack.maze.readers.lines import TRUTH, Lines, is_blank
from backtrack.maze.readers.literals import QUOTED
from backtrack.maze.readers.symbols import FLOORS


class NotATile(Exception):
    """Its argument is the cell."""


def symbols_of(lines: Lines) -> Lines:
    """The same lines, with one symbol for each cell and nothing between them."""
    split = _splitter([text for text in lines.distinct if not is_blank(text)])

    def symbols(text: str) -> str:
        try:
            return split(text)
        except NotATile as error:
            raise PuzzleError(
                f"“{str(error)[:20]}” on line {lines.number_of(text)} is not a tile. A tile is one "
                "symbol or digit. Wall lists, wall bits and shortened printouts cannot be read."
            ) from None

    return lines.map(symbols)


def _splitter(texts: list[str]) -> Callable[[str], str]:
    """How to get from any one of these lines to its symbols."""
    bare = [text.strip(" \t;,") for text in texts]
    if separator := _separator(texts, bare):
        return lambda text: _separated(text.strip(" \t".replace(separator, "")), separator)
    if all(text[0] in "'\"" for text in bare):
        return lambda text: _symbols([found[0] for found in re.finditer(QUOTED, text)])
    is_spaced = all(" " in text or len(text) == 1 for text in bare)
    if is_spaced and all(re.search(r"\d|(?i:true|false)", text) for text in bare):
        return lambda text: _separated(" ".join(text.strip(" \t;,").split()), " ")
    return _drawn(texts)


def _separator(texts: list[str], bare: list[str]) -> str:
    """One that stands between two cells, or between empty ones. Tabs alone are an indent."""
    has_digits = any("0" in text or "1" in text for text in texts)
    between = (mark for mark in "\t;," + "|" * has_digits if any(mark in text for text in bare))
    doubled = (mark for mark in ";," if any(mark * 2 in text for text in texts))
    return next(between, "") or next(doubled, "")


def _drawn(texts: list[str]) -> Callable[[str], str]:
    """Characters side by side, or with a space after each."""

    def tidy(text: str) -> str:
        return text.rstrip("\t;,").expandtabs(4)

    texts = list(map(tidy, texts))
    indent = min(len(text) - len(text.lstrip(" ")) for text in texts)
    has_floor = any(set(text) & FLOORS - {" "} for text in texts)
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
    raise NotATile(cell)
