"""The alphametic editor: its text and settings, and sums made from the user's words."""

import re
from dataclasses import replace
from functools import partial
from typing import Any

from backtrack import alphametic
from backtrack.alphametic import Alphametic
from backtrack.core.reading import Reading
from backtrack.core.wording import counted
from backtrack.page.browser import dom
from backtrack.page.markup import button, tag
from backtrack.page.modes import editing
from backtrack.page.modes.making import fresh_seed, make_one, recipe, run_maker
from backtrack.page.puzzles.alphametic.spelling import amend
from backtrack.page.state.entry import Origin
from backtrack.page.widgets.activity import activity

MOST_MADE = 200


class Editor(editing.TextEditor):
    _ruled_place = ""  # of the puzzle for which the settings were last changed

    def refresh(self) -> None:
        super().refresh()
        dom.write("rules-problem", "")
        dom.find("base").value = self.tab.puzzle.base
        dom.find("leading-zeros").checked = self.tab.puzzle.leading_zeros

    def interpret(self, text: str, **options: Any) -> Reading[Any]:
        """Settings that the user chose hold for what they type next, unless it has its own."""
        puzzle, kept, notes = self.tab.puzzle, {}, []
        if puzzle.base != 10 and not re.search(r"(?i)\bbase\s*\d", text):
            kept["base"] = puzzle.base
            notes.append(f"The base is still {puzzle.base}.")
        if puzzle.leading_zeros and "leading zeros" not in text.lower():
            kept["leading_zeros"] = True
            notes.append("Numbers may still start with 0.")
        if not kept or self.tab.version.place != self._ruled_place:
            return super().interpret(text, **options)
        reading = super().interpret(text, **kept | options)
        choices = {**reading.choices, "Use the usual rules": {"base": 10, "leading_zeros": False}}
        return Reading(reading.puzzle, " ".join([reading.note, *notes]).strip(), choices)

    def on_rules(self, _: object) -> None:
        def change() -> None:
            puzzle: Alphametic = self.tab.puzzle
            base = dom.number("base")
            pins = tuple(pin for pin in puzzle.pins if pin[1] < base)
            zeros = dom.find("leading-zeros").checked
            amend(self.tab, replace(puzzle, base=base, leading_zeros=zeros, pins=pins))

        self._ruled_place = self.tab.version.place
        unfinished = self.tab.problem and self.draft.text
        self.try_to(change, "rules-problem")
        if unfinished and not self.tab.problem:
            self.type(unfinished)

    def on_make(self, _: object) -> None:
        """List the sums as they are found. They are graded afterwards, one by one."""
        options, made = recipe(self.tab), dom.find("made")
        dom.fill(made)
        dom.write("made-count", "")

        def found(puzzle: Alphametic) -> None:
            text = alphametic.write(puzzle)
            made.insertAdjacentHTML(
                "beforeend", tag("li", button([text, tag("small")], "made", text))
            )
            dom.write("made-count", counted(made.children.length, "sum") + " with one solution")

        def finish(_: object = None) -> None:
            if not made.children.length:
                dom.write("made-count", "No sum with exactly one solution was found.")
            self.tab.resume()
            self._grade()

        call = partial(alphametic.making, seed=fresh_seed(), limit=MOST_MADE, **options)
        run_maker(self.tab, "Trying sums…", call, finish, found=found, stopped=finish)

    def on_disguise(self, _: object) -> None:
        options = {"sum": dom.find("numeric-sum").value, "keyword": dom.find("keyword").value}
        make_one(self.tab, options, Origin.MADE)

    def on_made(self, control: dom.Element) -> None:
        self.tab.open(alphametic.read(dom.value_of(control)), Origin.MADE)
        self._grade()

    def _grade(self) -> None:
        if label := dom.find("made").querySelector("small:empty"):

            def show(grade: str) -> None:
                label.textContent = grade
                dom.on_next_frame(self._grade)

            puzzle = alphametic.read(dom.value_of(label.parentElement))
            activity.run_quietly(partial(alphametic.grading, puzzle), show)
