"""Fill in a formula: what was typed, the letters that were tapped, and how the result looks."""

import re
from collections.abc import Mapping
from itertools import groupby
from operator import eq
from typing import NamedTuple
from zlib import crc32

from backtrack.alphametic import fill_in
from backtrack.alphametic.formulas.result import Piece
from backtrack.core import limits
from backtrack.core.errors import PuzzleError
from backtrack.page.markup import Content, button, tag

MOST_FINDINGS = 4
TIP = "Choose a letter to keep it, or to put its digit in."


class Typed(NamedTuple):
    text: str
    chosen: Mapping[int, bool]  # whether to replace the letter at an index

    @classmethod
    def from_notes(cls, notes: Mapping[str, str]) -> "Typed":
        """Taps that were made on another formula do not count."""
        text = notes.get("formula", "")
        seal, _, taps = notes.get("taps", "").partition(",")
        return cls(text, _chosen(taps) if seal == _seal(text) else {})

    def notes(self) -> dict[str, str]:
        taps = "".join(f"{i}{'r' if replace else 'k'}" for i, replace in self.chosen.items())
        sealed = taps and f"{_seal(self.text)},{taps}"
        return {"formula": self.text, "taps": sealed[: limits.FORMULA_CHARACTERS]}

    def tapped(self, index: int, digits: Mapping[str, int], base: int) -> "Typed":
        """A second tap takes the choice back."""
        others = {i: choice for i, choice in self.chosen.items() if i != index}
        now, usual = (
            any(p.start == index and p.digits for p in fill_in(self.text, digits, base, c).pieces)
            for c in (self.chosen, others)
        )
        return Typed(self.text, others if now != usual else others | {index: not now})

    def retyped(self, text: str) -> "Typed":
        """A tap moves with its letter, and goes with it."""
        old = self.text
        head = [*map(eq, old, text), False].index(False)
        tail = [*map(eq, old[head:][::-1], text[head:][::-1]), False].index(False)
        before = {i: choice for i, choice in self.chosen.items() if i < head}
        after = {i: choice for i, choice in self.chosen.items() if i >= len(old) - tail}
        return Typed(text, before | {i + len(text) - len(old): c for i, c in after.items()})

    def shown(
        self, digits: Mapping[str, int] | None, base: int
    ) -> tuple[Content, Content, Content]:
        """The result if it is whole, its pieces, and what there is to say about it."""
        if digits is None or not self.text.strip():
            return "", "", ""
        try:
            formula = fill_in(self.text, digits, base, self.chosen)
        except PuzzleError as error:
            return "", "", tag("p", str(error), class_="problem")
        findings = [tag("p", str(each), class_="problem") for each in formula.problems]
        findings += [tag("p", str(each), class_="quiet") for each in formula.remarks]
        runs = groupby(formula.pieces, lambda piece: piece.typed.isspace())
        row = [tag("span", map(_piece, run), class_="run") for is_gap, run in runs if not is_gap]
        pieces = [tag("div", row, role="group", aria_label="Letter by letter")]
        if any(piece.is_choice for piece in formula.pieces):
            pieces.append(tag("p", TIP, class_="quiet"))
        look = "problem" if formula.problems else None
        result = tag("span", formula.text, class_=look) if formula.is_whole else ""
        return result, pieces, findings[:MOST_FINDINGS]


def _piece(piece: Piece) -> Content:
    is_replaced = piece.digits is not None
    face = [tag("small", piece.typed) if is_replaced else "", piece.shown]
    look = "replaced" if is_replaced else None
    if not piece.is_choice:
        return tag("span", face, class_=look)
    name = f"Replace {piece.typed}, character {piece.start + 1}"
    pressed = str(is_replaced).lower()
    return button(
        face, "formula-letter", piece.start, class_=look, aria_label=name, aria_pressed=pressed
    )


def _chosen(taps: str) -> dict[int, bool]:
    return {int(index): how == "r" for index, how in re.findall(r"(\d{1,3})([rk])", taps)}


def _seal(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):08x}"
