"""Change a sum's pins or rules, and leave its text as the visitor spelled it."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from backtrack import alphametic
from backtrack.alphametic import Alphametic
from backtrack.alphametic.syntax import digit_sets
from backtrack.core.errors import PuzzleError
from backtrack.core.reading import Reading
from backtrack.page.state.tab import Tab

USUAL = {"base": 10, "leading_zeros": False, "digits": "", "shared_digits": False}


class Rules:
    """The settings that the user chose hold for what they type next, unless it has its own."""

    def __init__(self, tab: Tab[Alphametic]) -> None:
        self._tab, self._place = tab, ""  # of the puzzle for which they were last changed

    def set(self, base: int | None = None, **rules: Any) -> None:
        """A smaller base takes with it the pins and the digits that it lacks."""
        puzzle, self._place = self._tab.puzzle, self._tab.version.place
        base = puzzle.base if base is None else base
        pins = tuple(pin for pin in puzzle.pins if pin[1] < base)
        rules.setdefault("digit_set", tuple(digit for digit in puzzle.digit_set if digit < base))
        amend(self._tab, replace(puzzle, base=base, pins=pins, **rules))

    def reader(self, text: str, options: Mapping[str, object]) -> Callable[[], Reading[Alphametic]]:
        puzzle, notes = self._tab.puzzle, []
        kept: dict[str, object] = {}
        if puzzle.base != 10 and not re.search(r"(?i)\bbase\s*\d", text):
            kept["base"] = puzzle.base
            notes.append(f"The base is still {puzzle.base}.")
        if puzzle.leading_zeros and "leading zeros" not in text.lower():
            kept["leading_zeros"] = True
            notes.append("Numbers may still start with 0.")
        if puzzle.digit_set and not re.search(r"(?i)\b(?:digits (?:from )?|base\s*)\d", text):
            kept["digits"] = puzzle.digit_set
            notes.append(f"The digits are still {digit_sets.in_words(puzzle.digit_set)}.")
        if puzzle.shared_digits and not re.search(r"(?i)\bshared? (?:a )?digit", text):
            kept["shared_digits"] = True
            notes.append("Letters may still share a digit.")
        if not kept or self._tab.version.place != self._place:
            return partial(alphametic.KIND.open, text, **options)
        if options:
            return partial(alphametic.KIND.open, text, **{**kept, **options})
        return partial(_read_keeping, text, kept, notes)


def _read_keeping(text: str, kept: dict[str, object], notes: list[str]) -> Reading[Alphametic]:
    reading = alphametic.KIND.open(text, **kept)
    choices = {**reading.choices, "Use the usual rules": {name: USUAL[name] for name in kept}}
    return Reading(reading.puzzle, " ".join([reading.note, *notes]).strip(), choices)


def amend(tab: Tab[Alphametic], puzzle: Alphametic) -> None:
    tab.edit(puzzle, _respelled(tab.version.text, puzzle))


def _respelled(typed: str, puzzle: Alphametic) -> str:
    """Nothing, where the settings were typed in some way that cannot be amended."""
    text = alphametic.with_settings(typed, puzzle)
    with suppress(PuzzleError):
        if alphametic.read(text) == puzzle:
            return text
    return ""
