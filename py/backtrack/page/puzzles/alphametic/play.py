"""Play: give each letter its digit."""

import re
from typing import TYPE_CHECKING

from backtrack.alphametic import Alphametic, Hint, Position, as_sum, column_name, column_states
from backtrack.alphametic.explain.facts import Variable
from backtrack.alphametic.explain.faults import LeadingZero, Taken, broken_rule
from backtrack.alphametic.play import Move
from backtrack.alphametic.syntax.letters import is_picture
from backtrack.core.wording import Words, counted, listed, sentence
from backtrack.page.controls import ARROWS, Actions, Key, Spoken
from backtrack.page.drawing import tiles
from backtrack.page.drawing.picture import Picture
from backtrack.page.markup import Content, button, tag
from backtrack.page.modes.play.round import Controls, Round, Wish
from backtrack.page.puzzles.alphametic.keypad import carry_keypad, keypad, letter_of
from backtrack.page.puzzles.alphametic.picture import Drawing
from backtrack.page.state.wishes import Options

if TYPE_CHECKING:
    from backtrack.alphametic.skeletons.working import WrongRow


def another(puzzle: Alphametic, _: Wish) -> Options:
    if not puzzle.skeleton:
        return {}
    form = "division" if puzzle.skeleton.is_division else "multiplication"
    return {"form": f"lettered-{form}" if puzzle.letters == puzzle.unknowns else form}


RULES: dict[type, str] = {
    Taken: "no two letters share a digit",
    LeadingZero: "no number starts with 0",
}


def _rules_broken(position: Position) -> str:
    digits = position.digits
    faults = (broken_rule(position.puzzle, digits, *entry) for entry in digits.items())
    rules = (RULES.get(type(fault), str(fault)) for fault in faults if fault)
    return ", and ".join(dict.fromkeys(rules))


def _suppose(drawing: Drawing, mistake: Hint) -> None:
    """Show where a mistake leads. Digits that play no part in it are faded."""
    tried = {v: values[0] for v, values in mistake.trial if isinstance(v, str)}
    looks = dict(drawing.looks)
    looks |= dict.fromkeys(drawing.digits.keys() - tried.keys(), tiles.TAKEN_BACK)
    looks |= {v: tiles.TRIED for v, digit in tried.items() if drawing.digits.get(v) != digit}
    drawing.looks = looks | {mistake.letter or "": tiles.REJECTED}
    drawing.digits = {**drawing.digits, **tried}
    drawing.notes = {**(drawing.notes or {}), **dict(mistake.trial)}
    drawing.columns = dict.fromkeys(mistake.columns, "reject")


def boxed(words: str) -> Content:
    """Each blank's name is set in a box, as on the board."""
    parts = re.split(r"\[?(\?\d+)\]?", words)
    return [tag("span", part, class_="blank") if at % 2 else part for at, part in enumerate(parts)]


class Table:
    def __init__(self, round_: Round[Alphametic, Position, Move, Hint]) -> None:
        self._round, self._puzzle = round_, round_.puzzle
        unknowns, digits = self._puzzle.unknowns, round_.position.digits
        self._selected: Variable = min(unknowns, key=digits.__contains__, default="")
        self._addition = as_sum(self._puzzle)
        self._in_pencil = False
        self._keyed = ""  # the last key, if it was a digit: past base ten, two make one
        self.controls = Controls(
            self.actions(),
            self._key,
            keypad=self._keypad,
            earlier=self._earlier,
            steps=self._steps,
            typeset=boxed,
        )

    def actions(self) -> Actions:
        return {
            "letter": lambda tile: self._select(letter_of(tile)),
            "digit": self._enter,
            "carry": lambda place: self._select(int(place)),
            "pencil": lambda _: self._change_hands(),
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
        drawing.notes = position.notes
        if hint and hint.trial:
            _suppose(drawing, hint)
        drawing.rows = dict.fromkeys(
            hint.rows if hint else (), "reject" if hint and hint.trial else "try"
        )
        if not hint and (misfit := self._wrong_row()):
            drawing.rows = dict.fromkeys(misfit.rows, "reject")
        drawing.action, drawing.selected = "letter", self._selected
        return drawing.picture()

    def standing(self) -> Words:
        position, puzzle = self._round.position, self._puzzle
        has_boxes = puzzle.letters != puzzle.unknowns
        has_pictures = any(map(is_picture, puzzle.letters))
        noun = "digit" if has_boxes or has_pictures else "letter"
        if position.clashes:
            detail = f"Look at {listed(sorted(position.clashes))}: {_rules_broken(position)}."
        elif wrong := self._wrong_columns():
            detail = f"It does not add up in {column_name(wrong[0], puzzle.base)}."
        elif misfit := self._wrong_row():
            detail = sentence(misfit)
        elif position.fault and position.fault.too_large:
            detail = "These numbers are too large to check at once. A hint will try."
        elif position.fault:
            detail = "Every digit is filled in, but the arithmetic is not right yet."
        elif isinstance(self._selected, int):
            detail = f"Note what is {self._carried()}."
        elif self._in_pencil:
            detail = f"Mark each digit that {self._selected} may be. Press Pencil again to stop."
        elif has_boxes:
            detail = "Choose a box, then its digit."
        elif has_pictures:
            detail = "Choose a tile, then its digit."
        else:
            detail = "Choose a letter, then its digit. You can type both."
        return Words(f"{len(position.digits)} of {counted(len(puzzle.unknowns), noun)}", detail)

    def take(self, hint: Hint) -> None:
        noted = (variable for variable, _ in hint.learned if isinstance(variable, str))
        self._selected = hint.mismarked or hint.letter or next(noted, self._selected)
        self._round.take(hint, follow=not hint.is_a_mistake)

    def _earlier(self) -> list[Words]:
        shown = self._round.hint[:2] if self._round.hint else None
        return [Words(*told[:2]) for told in self._round.position.hints if told[:2] != shown]

    def _steps(self) -> str:
        hint = self._round.hint
        return hint.reason if hint and hint.gist else ""

    def _carried(self) -> str:
        borrows = self._addition and self._addition.is_difference
        column = column_name(int(self._selected), self._puzzle.base)
        return f"{'borrowed from' if borrows else 'carried into'} {column}"

    def _most_carried(self) -> int:
        return min(len(self._addition.addends), self._puzzle.base) - 1 if self._addition else 0

    def _keypad(self) -> Content:
        position, puzzle, selected = self._round.position, self._puzzle, self._selected
        pressed = str(self._in_pencil).lower()
        pencil = button("Pencil", "pencil", class_="erase", aria_pressed=pressed)
        if isinstance(selected, int):
            return [carry_keypad(self._carried().split()[0].title(), self._most_carried()), pencil]
        left = position.notes.get(selected, ())
        if self._in_pencil:
            keys = keypad(f"{selected} may be", puzzle, position.digits, "Erase", marked=left)
        else:
            out = set(puzzle.allowed).difference(left) if left else set()
            out |= {0} if selected in puzzle.leading else set()
            keys = keypad(f"{selected} is", puzzle, position.digits, "Erase", out)
        return [keys, pencil]

    def _change_hands(self) -> str:
        self._in_pencil = not self._in_pencil
        self._round.redraw()
        return f"Pencil {'on' if self._in_pencil else 'off'}"

    def _key(self, key: Key) -> Spoken:
        unknowns, name, base = self._puzzle.unknowns, key.name, self._puzzle.base
        keyed, self._keyed = self._keyed, ""
        if name == ".":
            return self._change_hands()
        if name == "," and self._addition and (places := len(self._addition.columns) - 1):
            return self._select(
                self._selected % places + 1 if isinstance(self._selected, int) else 1
            )
        if name in ARROWS and isinstance(self._selected, int):
            return self._select(unknowns[0]) if unknowns else None
        if name in ARROWS and self._puzzle.skeleton and self._puzzle.letters != unknowns:
            from backtrack.page.puzzles.alphametic.skeletons.picture import neighbour

            return self._select(
                neighbour(self._puzzle.skeleton, str(self._selected), *ARROWS[name])
            )
        if name in ARROWS and self._selected:
            onward = unknowns.index(self._selected) + sum(ARROWS[name])
            return self._select(unknowns[onward % len(unknowns)])
        if name.upper() in unknowns:
            return self._select(name.upper())
        if name in [*"0123456789"][:base]:
            self._keyed = name
            is_second = keyed and int(keyed + name) < base and (keyed != "0" or not self._in_pencil)
            if is_second and self._in_pencil:
                self._enter(keyed)  # which takes back the mark that the first key made
            self._enter(keyed + name if is_second else name)
        elif name in ("Backspace", "Delete"):
            self._enter("")
        else:
            return None
        return ""

    def _select(self, variable: Variable) -> str:
        self._selected, self._keyed = variable, ""
        self._round.redraw()
        if isinstance(variable, int):
            return self._carried()
        return f"{variable} is {self._round.position.digits.get(variable, 'empty')}"

    def _enter(self, digit: str) -> None:
        position, selected = self._round.position, self._selected
        if not digit:
            self._round.make(
                (selected, None) if selected in position.digits else ("pencil", selected, ())
            )
        elif self._in_pencil:
            marks = set(position.notes.get(selected, ())) ^ {int(digit)}
            self._round.make(("pencil", selected, tuple(sorted(marks))))
        elif isinstance(selected, int):
            self._round.make(("pencil", selected, (int(digit),)))
        else:
            self._round.make((selected, int(digit)))

    def _wrong_row(self) -> "WrongRow | None":
        if not self._puzzle.skeleton:
            return None
        from backtrack.alphametic.skeletons.working import wrong_row

        return wrong_row(self._puzzle, self._round.position.digits)

    def _wrong_columns(self) -> list[int]:
        addition, digits = as_sum(self._puzzle), self._round.position.digits
        states = column_states(addition, digits, self._puzzle.base) if addition else []
        return [place for place, state in enumerate(states) if state.wrong]
