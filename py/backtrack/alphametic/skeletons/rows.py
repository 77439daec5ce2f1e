"""A line of a printed working, taken apart into signs and cells."""

import re
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from backtrack.alphametic.readers.stacked import TIMES
from backtrack.alphametic.syntax.letters import characters
from backtrack.alphametic.syntax.tokens import BOXES, SUBSCRIPTS, scan
from backtrack.core.errors import PuzzleError

STAR = "*"
_OUTLINES = {STAR: "*∗✱⁎", "-": "-−–—‐‑‒", "~": "_─━═‾¯―~⎯▔ー", ")": ")⟌|│", "(": "(", "=": "="}
_OUTLINE_OF = {char: outline for outline, chars in _OUTLINES.items() for char in chars}
_ROW = r" *+([-+=×]?+) *+(w(?: *+w)*+)((?: *+[-×])*+) *+[+=]? *+"
_RULE = r" *+([+×w]?+) *+[-~=](?: *+[-~=])*+ *+([+×w]?+) *+"


class Cell(NamedTuple):
    outline: str  # "w" for a symbol or a star, or else a sign in its plain spelling
    text: str


class Row(NamedTuple):
    symbols: tuple[str, ...]
    columns: tuple[int, ...]
    before: str = ""  # its sign
    after: str = ""  # the marks that follow it

    @property
    def text(self) -> str:
        return "".join(self.symbols)

    @property
    def end(self) -> int:
        return self.columns[-1]

    @property
    def gaps(self) -> list[int]:
        return [b - a for a, b in pairwise(self.columns)]

    @property
    def is_one_word(self) -> bool:
        """Its cells are all side by side or all apart, and in one case."""
        is_one_case = self.text in (self.text.upper(), self.text.lower())
        return is_one_case and len({gap == 1 for gap in self.gaps}) < 2

    def part(self, cells: slice) -> "Row":
        return self._replace(symbols=self.symbols[cells], columns=self.columns[cells])


def cells_of(line: str, among_capitals: bool) -> list[Cell]:
    """One for each column. A small x among capitals is a sign."""
    cells: list[Cell] = []
    for _, char in characters(line.expandtabs()):
        if char in SUBSCRIPTS and cells:
            cells[-1] = cells[-1]._replace(text=cells[-1].text + char)
        elif _OUTLINE_OF.get(char) == STAR:
            cells.append(Cell("w", STAR))
        elif among_capitals and char in TIMES and char.islower():
            cells.append(Cell("×", char))
        else:
            text = "□" if char in ("#", *BOXES) else char
            cells.append(Cell(_OUTLINE_OF.get(char) or _outline(text), text))
    return cells


@lru_cache
def _outline(char: str) -> str:
    if char.isspace():
        return " "
    with suppress(PuzzleError):
        if len(tokens := scan(char)) == 1:
            return "w" if tokens[0].symbols else {"*": "×", "+": "+"}.get(tokens[0].text, "!")
    return "!"


def outline(cells: list[Cell]) -> str:
    return "".join(cell.outline for cell in cells)


def row_in(cells: list[Cell], start: int = 0, stop: int | None = None) -> Row | None:
    """An underscore that only underlines is passed over."""
    found = re.fullmatch(_ROW, " " * start + outline(cells)[start:stop].replace("~", " "))
    if not found:
        return None
    columns = tuple(at for at in range(*found.span(2)) if cells[at].outline == "w")
    symbols = tuple(cells[at].text for at in columns)
    return Row(symbols, columns, found[1], found[3].replace(" ", ""))


def sign_of_rule(cells: list[Cell]) -> str | None:
    """None if it is no rule, or else the sign beside it, if any."""
    found = re.fullmatch(_RULE, outline(cells))
    if not found:
        return None
    beside = "".join(cell.text for cell in cells if cell.outline == "w")
    if beside and (beside not in (STAR, *TIMES) or not re.search("[-~=]{2}", found[0])):
        return None
    return "×" if beside else found[1] or found[2]
