"""Play: give each letter its digit."""

from functools import partial
from typing import Any

from backtrack import alphametic
from backtrack.alphametic import Alphametic, Hint, Position, as_sum, column_name, column_states
from backtrack.core.wording import counted, listed
from backtrack.page.browser import dom
from backtrack.page.drawing import tiles
from backtrack.page.drawing.picture import Picture
from backtrack.page.modes.play import Playing
from backtrack.page.puzzles.alphametic import pad
from backtrack.page.puzzles.alphametic.picture import Drawing
from backtrack.page.state.tab import Tab
from backtrack.page.widgets.stage import board

ARROWS = {"ArrowLeft": -1, "ArrowUp": -1, "ArrowRight": 1, "ArrowDown": 1}


class Play(Playing[Alphametic]):
    def __init__(self, tab: Tab) -> None:
        super().__init__(tab)
        self._selected = ""
        self._told: set[str] = set()  # the deductions that hints have given
        self._keyed = ""  # the last key, if it was a digit: past base ten, two make one

    def begin(self) -> None:
        self._told.clear()
        self._selected = next(iter(self._open(self.position) or self.puzzle.unknowns), "")

    def clear(self) -> None:
        super().clear()
        pad.hide()

    def picture(self, before: Position | None) -> Picture:
        position, puzzle = self.position, self.puzzle
        if self.won:
            pad.hide()
            return Drawing(puzzle, position.digits, solved=True, narrow=dom.is_phone()).picture()
        pad.show(f"{self._selected} is", puzzle.base, position.digits, "Erase")
        looks = {letter: tiles.ENTERED for letter, _ in position.entries}
        looks |= dict.fromkeys(position.clashes, tiles.REJECTED)
        columns = dict.fromkeys(self.hint.columns if self.hint else (), "try")
        columns |= dict.fromkeys(self._wrong_columns(), "reject")
        drawing = Drawing(puzzle, position.digits, looks, columns, narrow=dom.is_phone())
        drawing.action, drawing.selected = "letter", self._selected
        return drawing.picture()

    def standing(self) -> tuple[str, str]:
        position, puzzle = self.position, self.puzzle
        headline = f"{len(position.digits)} of {counted(len(puzzle.unknowns), 'letter')}"
        if position.clashes:
            letters = listed(sorted(position.clashes))
            return (
                headline,
                f"Look at {letters}: no two letters share a digit, and no number starts with 0.",
            )
        if wrong := self._wrong_columns():
            return headline, f"It does not add up in {column_name(wrong[0], puzzle.base)}."
        if position.fault and position.fault.too_large:
            return headline, "These numbers are too large to check at once. A hint will try."
        if position.fault:
            return headline, "Every letter has a digit, but the arithmetic is not right yet."
        return headline, "Choose a letter, then its digit. You can type both."

    def find_hint(self) -> None:
        """One deduction at a time, until one of them fills in a letter."""

        def give(hint: Hint) -> None:
            for step in hint.lead_up:
                if step.headline not in self._told:
                    self._told.add(step.headline)
                    self.give_hint(step, step.headline, step.reason)
                    return
            self._selected = hint.letter or self._selected
            move = [hint.letter, hint.digit] if hint.digit is not None else None
            self.give_hint(hint, hint.headline, hint.reason, move)

        self.think("Thinking…", partial(alphametic.hinting, self.position), give)

    def on_restart(self, control: object) -> None:
        self._told.clear()
        super().on_restart(control)

    def reveal(self, answer: Any) -> None:
        super().reveal(answer)
        pad.hide()

    def another(self) -> dict[str, Any]:
        return {}

    def key(self, event: dom.Event) -> bool:
        unknowns, key = self.puzzle.unknowns, event.key
        if self.over:
            return False
        keyed, self._keyed = self._keyed, ""
        if key in ARROWS and self._selected:
            self._select(unknowns[(unknowns.index(self._selected) + ARROWS[key]) % len(unknowns)])
        elif key.upper() in unknowns:
            self._select(key.upper())
        elif key in ("Backspace", "Delete"):
            self._enter("")
        elif key in [*"0123456789"][: self.puzzle.base]:
            self._keyed = key
            self._enter(keyed + key if int(keyed + key) < self.puzzle.base else key)
        else:
            return False
        return True

    def on_letter(self, control: dom.Element) -> None:
        self._select(pad.letter_of(control))

    def on_digit(self, control: dom.Element) -> None:
        self._enter(dom.value_of(control))

    def _select(self, letter: str) -> None:
        self._selected, self._keyed = letter, ""
        board.show(self.picture(None))
        dom.announce(f"{letter} is {self.position.digits.get(letter, 'empty')}")

    def _enter(self, digit: str) -> None:
        if self._selected:
            self.make(self._selected, int(digit) if digit else None)

    def _wrong_columns(self) -> list[int]:
        addition, base = as_sum(self.puzzle), self.puzzle.base
        states = column_states(addition, self.position.digits, base) if addition else []
        return [place for place, state in enumerate(states) if state.wrong]

    @staticmethod
    def _open(position: Position) -> list[str]:
        digits = position.digits
        return [unknown for unknown in position.puzzle.unknowns if unknown not in digits]
