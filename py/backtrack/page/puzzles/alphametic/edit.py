"""The alphametic editor: its text and settings, and sums made from the user's words."""

from functools import partial

from backtrack import alphametic
from backtrack.alphametic import Alphametic
from backtrack.core.reading import Reading
from backtrack.core.wording import counted
from backtrack.page.browser import dom
from backtrack.page.controls import Actions, whole_number
from backtrack.page.markup import button, tag
from backtrack.page.modes.making import fresh_seed, make_one, refusing
from backtrack.page.modes.mode import Go
from backtrack.page.modes.text_editor import TextEditor
from backtrack.page.puzzles.alphametic.spelling import Rules
from backtrack.page.state.entry import Origin
from backtrack.page.state.tab import Tab
from backtrack.page.widgets.activity import activity
from backtrack.page.widgets.reading_note import Options

MOST_MADE = 200


class SumEditor(TextEditor[Alphametic]):
    def __init__(self, tab: Tab[Alphametic], go: Go) -> None:
        super().__init__(tab, go)
        self._rules = Rules(tab)
        self._made: list[Alphametic] = []
        self._graded = 0

    def actions(self) -> Actions:
        puzzle = self.tab.puzzle
        return {
            **super().actions(),
            "base": lambda base: self._set_rules(base, puzzle.leading_zeros),
            "zeros": lambda on: self._set_rules(str(puzzle.base), bool(on)),
            "make": self._list_sums,
            "made": self._open_made,
            "disguise": self._disguise,
        }

    def refresh(self) -> None:
        super().refresh()
        dom.write("rules-problem", "")
        dom.find("base").value = self.tab.puzzle.base
        dom.find("leading-zeros").checked = self.tab.puzzle.leading_zeros

    def interpret(self, text: str, options: Options) -> Reading[Alphametic]:
        return self._rules.interpret(text, options)

    def _set_rules(self, base: str, zeros: bool) -> None:
        unfinished = self.tab.problem and self.draft.text
        dom.reporting("rules-problem", lambda: self._rules.set(whole_number(base), zeros))
        if unfinished and not self.tab.problem:
            self.type(unfinished)

    def _list_sums(self, _: str) -> None:
        """As they are found. They are graded afterwards, one by one."""

        def found(puzzle: Alphametic) -> None:
            choice = button([alphametic.write(puzzle), tag("small")], "made", len(self._made))
            self._made.append(puzzle)
            dom.find("made").insertAdjacentHTML("beforeend", tag("li", choice))
            dom.write("made-count", counted(len(self._made), "sum") + " with one solution")

        def finish(_: object = None) -> None:
            if not self._made:
                dom.write("made-count", "No sum with exactly one solution was found.")
            self.tab.resume()
            self._grade()

        options = self.tab.recipe.options()
        self._made, self._graded = [], 0
        dom.fill("made")
        dom.write("made-count", "")
        call = partial(alphametic.KIND.making, seed=fresh_seed(), limit=MOST_MADE, **options)
        failed = refusing(self.tab, beside_the_form=True)
        activity.run(
            "Trying sums", call, finish, found=found, stopped=finish, failed=failed, seconds=None
        )

    def _open_made(self, number: str) -> None:
        self.tab.open(self._made[int(number)], Origin.MADE)
        self._grade()

    def _disguise(self, _: str) -> None:
        sum_, keyword = dom.find("numeric-sum").value, dom.find("keyword").value
        make_one(self.tab, {"sum": sum_, "keyword": keyword}, kept=True)

    def _grade(self) -> None:
        made, number = self._made, self._graded

        def show(grade: str) -> None:
            if (made, number) == (self._made, self._graded):
                dom.find("made").children[number].querySelector("small").textContent = grade
                self._graded += 1
                dom.on_next_frame(self._grade)

        if number < len(made):
            activity.run_quietly(partial(alphametic.grading, made[number]), show)
