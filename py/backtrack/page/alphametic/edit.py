"""The alphametic editor: its text and settings, and sums made from the user's words."""

from dataclasses import replace
from functools import partial

from backtrack import alphametic
from backtrack.alphametic import Alphametic
from backtrack.core.wording import counted
from backtrack.page import dom, editing
from backtrack.page.jobs.activity import activity
from backtrack.page.making import fresh_seed, make_one, recipe
from backtrack.page.markup import button, tag

MOST_MADE = 200


class Editor(editing.TextEditor):
    def refresh(self) -> None:
        super().refresh()
        dom.find("base").value = self.tab.puzzle.base
        dom.find("leading-zeros").checked = self.tab.puzzle.leading_zeros

    def on_rules(self, _: object) -> None:
        def changed() -> Alphametic:
            puzzle: Alphametic = self.tab.puzzle
            base = dom.number("base")
            pins = tuple(pin for pin in puzzle.pins if pin[1] < base)
            zeros = dom.find("leading-zeros").checked
            return replace(puzzle, base=base, leading_zeros=zeros, pins=pins)

        self.try_to(changed)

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
        activity.run("Trying sums…", call, finish, found=found, stopped=finish, seconds=None)

    def on_disguise(self, _: object) -> None:
        options = {"sum": dom.find("numeric-sum").value, "keyword": dom.find("keyword").value}
        make_one(self.tab, options)

    def on_made(self, control: dom.Element) -> None:
        self.tab.open(alphametic.read(dom.value_of(control)), generated=True)
        self._grade()

    def _grade(self) -> None:
        if label := dom.find("made").querySelector("small:empty"):

            def show(grade: str) -> None:
                label.textContent = grade
                dom.on_next_frame(self._grade)

            puzzle = alphametic.read(dom.value_of(label.parentElement))
            activity.run_quietly(partial(alphametic.grading, puzzle), show)
