"""Play: give each letter its digit."""

from typing import TYPE_CHECKING

from backtrack.alphametic import Alphametic, Hint, Position, as_sum, column_name, column_states
from backtrack.alphametic.explain.faults import LeadingZero, Taken, broken_rule
from backtrack.alphametic.play import Move
from backtrack.alphametic.syntax.letters import is_picture
from backtrack.core.wording import Words, counted, listed
from backtrack.page.controls import ARROWS, Actions, Key, Spoken
from backtrack.page.drawing import tiles
from backtrack.page.drawing.picture import Picture
from backtrack.page.markup import Content
from backtrack.page.modes.play.round import Controls, Round
from backtrack.page.modes.view import Wish
from backtrack.page.puzzles.alphametic.keypad import keypad, letter_of
from backtrack.page.puzzles.alphametic.picture import Drawing
from backtrack.page.state.recipe import Options

if TYPE_CHECKING:
    from backtrack.alphametic.skeletons.working import WrongRow


def another(puzzle: Alphametic, _: Wish) -> Options:
    if not puzzle.skeleton:
        return {}
    form = "division" if puzzle.skeleton.is_division else "multiplication"
    return {"form": "lettered-" * (puzzle.letters == puzzle.unknowns) + form}


RULES: dict[type, str] = {
    Taken: "no two letters share a digit",
    LeadingZero: "no number starts with 0",
}


def _rules_broken(position: Position) -> str:
    digits = position.digits
    faults = (broken_rule(position.puzzle, digits, *entry) for entry in digits.items())
    rules = (RULES.get(type(fault), str(fault)) for fault in faults if fault)
    return ", and ".join(dict.fromkeys(rules))


class Table:
    def __init__(self, round_: Round[Alphametic, Position, Move, Hint]) -> None:
        self._round, self._puzzle = round_, round_.puzzle
        unknowns, digits = self._puzzle.unknowns, round_.position.digits
        self._selected = min(unknowns, key=digits.__contains__, default="")
        self._told: set[object] = set()  # the deductions that hints have given
        self._keyed = ""  # the last key, if it was a digit: past base ten, two make one
        self.controls = Controls(self.actions(), self._key, keypad=self._keypad)

    def actions(self) -> Actions:
        return {
            "letter": lambda tile: self._select(letter_of(tile)),
            "digit": self._enter,
            "restart": self._restart,
        }

    def picture(self, narrow: bool) -> Picture:
        position, hint = self._round.position, self._round.hint
        if position.won:
            return Drawing(self._puzzle, position.digits, solved=True, narrow=narrow).picture()
        looks = {letter: tiles.ENTERED for letter, _ in position.entries}
        looks |= dict.fromkeys(position.clashes, tiles.REJECTED)
        columns = dict.fromkeys(hint.columns if hint else (), "try")
        columns |= dict.fromkeys(self._wrong_columns(), "reject")
        drawing = Drawing(self._puzzle, position.digits, looks, columns, narrow=narrow)
        drawing.rows = dict.fromkeys(hint.rows if hint else (), "try")
        if not hint and (misfit := self._wrong_row()):
            drawing.rows = dict.fromkeys(misfit.rows, "reject")
        drawing.action, drawing.selected = "letter", self._selected
        return drawing.picture()

    def standing(self) -> Words:
        position, puzzle = self._round.position, self._puzzle
        has_boxes = puzzle.skeleton and puzzle.letters != puzzle.unknowns
        noun = "digit" if has_boxes else "letter"
        if position.clashes:
            detail = f"Look at {listed(sorted(position.clashes))}: {_rules_broken(position)}."
        elif wrong := self._wrong_columns():
            detail = f"It does not add up in {column_name(wrong[0], puzzle.base)}."
        elif misfit := self._wrong_row():
            detail = misfit.sentence
        elif position.fault and position.fault.too_large:
            detail = "These numbers are too large to check at once. A hint will try."
        elif position.fault:
            detail = "Every letter has a digit, but the arithmetic is not right yet."
        elif has_boxes:
            detail = "Choose a box, then its digit."
        else:
            has_keys = not any(map(is_picture, puzzle.letters))
            detail = "Choose a letter, then its digit." + " You can type both." * has_keys
        return Words(f"{len(position.digits)} of {counted(len(puzzle.unknowns), noun)}", detail)

    def take(self, hint: Hint) -> None:
        """One deduction at a time, until one of them fills in a letter."""
        if step := next((step for step in hint.lead_up if step.key not in self._told), None):
            self._told.add(step.key)
            self._round.take(Hint(step.headline, step.reason, columns=step.columns))
        else:
            self._selected = hint.letter or self._selected
            self._round.take(hint, follow=hint.digit is not None)

    def _keypad(self) -> Content:
        digits = self._round.position.digits
        return keypad(f"{self._selected} is", self._puzzle, digits, "Erase")

    def _restart(self, _: str) -> None:
        self._told.clear()
        self._round.go_to(0)

    def _key(self, key: Key) -> Spoken:
        unknowns, name, base = self._puzzle.unknowns, key.name, self._puzzle.base
        keyed, self._keyed = self._keyed, ""
        if name in ARROWS and self._puzzle.skeleton and self._puzzle.letters != unknowns:
            from backtrack.page.puzzles.alphametic.skeletons.picture import neighbour

            return self._select(neighbour(self._puzzle.skeleton, self._selected, *ARROWS[name]))
        if name in ARROWS and self._selected:
            onward = unknowns.index(self._selected) + sum(ARROWS[name])
            return self._select(unknowns[onward % len(unknowns)])
        if name.upper() in unknowns:
            return self._select(name.upper())
        if name in [*"0123456789"][:base]:
            self._keyed = name
            self._enter(keyed + name if int(keyed + name) < base else name)
        elif name in ("Backspace", "Delete"):
            self._enter("")
        else:
            return None
        return ""

    def _select(self, letter: str) -> str:
        self._selected, self._keyed = letter, ""
        self._round.redraw()
        return f"{letter} is {self._round.position.digits.get(letter, 'empty')}"

    def _enter(self, digit: str) -> None:
        if self._selected:
            self._round.make((self._selected, int(digit) if digit else None))

    def _wrong_row(self) -> "WrongRow | None":
        if not self._puzzle.skeleton:
            return None
        from backtrack.alphametic.skeletons.working import wrong_row

        return wrong_row(self._puzzle, self._round.position.digits)

    def _wrong_columns(self) -> list[int]:
        addition, digits = as_sum(self._puzzle), self._round.position.digits
        states = column_states(addition, digits, self._puzzle.base) if addition else []
        return [place for place, state in enumerate(states) if state.wrong]
