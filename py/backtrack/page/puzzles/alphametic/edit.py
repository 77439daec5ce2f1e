"""The alphametic editor: its text and settings, and sums made from the user's words."""

from collections.abc import Callable
from functools import partial

from backtrack import alphametic
from backtrack.alphametic import Alphametic
from backtrack.alphametic.syntax.digit_sets import digits_in, typed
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


def how_many_made(listed: int, has_more: bool | None) -> str:
    """`has_more` is None where the search did not reach its end."""
    sums = counted(listed, "sum")
    if has_more is None:
        return f"{sums} with one solution so far. Not all were tried, so there may be more."
    if has_more:
        return f"The first {sums} with one solution. There are more."
    if not listed:
        return "No sum with exactly one solution was found."
    return f"{sums} with one solution. These words make no more."


class SumEditor(TextEditor[Alphametic]):
    def __init__(self, tab: Tab[Alphametic], go: Go) -> None:
        super().__init__(tab, go)
        self._rules = Rules(tab)
        self._made: list[Alphametic] = []
        self._graded = 0

    def actions(self) -> Actions:
        rules, change = self._rules, self._change_rules
        return {
            **super().actions(),
            "base": lambda base: change(lambda: rules.set(whole_number(base))),
            "zeros": lambda on: change(lambda: rules.set(leading_zeros=bool(on))),
            "digit-set": lambda text: change(lambda: rules.set(digit_set=digits_in(text))),
            "shared-digits": lambda on: change(lambda: rules.set(shared_digits=bool(on))),
            "make": self._list_sums,
            "made": self._open_made,
            "disguise": self._disguise,
        }

    def refresh(self) -> None:
        dom.find("alphametic-text").toggleAttribute("data-rows", self.draft.text.count("\n") > 4)
        super().refresh()
        dom.write("rules-problem", "")
        puzzle = self.tab.puzzle
        dom.write("alphametic-rule", alphametic.rule_of(puzzle))
        dom.find("base").value = puzzle.base
        dom.find("digit-set").value = typed(puzzle.digit_set)
        dom.find("leading-zeros").checked = puzzle.leading_zeros
        dom.find("shared-digits").checked = puzzle.shared_digits

    def interpret(self, text: str, options: Options) -> Reading[Alphametic]:
        return self._rules.interpret(text, options)

    def _change_rules(self, change: Callable[[], None]) -> None:
        unfinished = self.tab.problem and self.draft.text
        dom.reporting("rules-problem", change)
        if unfinished and not self.tab.problem:
            self.type(unfinished)

    def _list_sums(self, _: str) -> None:
        """As they are found. They are graded afterwards, one by one."""

        def found(puzzle: Alphametic) -> None:
            if len(self._made) == MOST_MADE:
                return  # one more is sought only to tell whether the list is whole
            choice = button([alphametic.write(puzzle), tag("small")], "made", len(self._made))
            self._made.append(puzzle)
            dom.find("made").insertAdjacentHTML("beforeend", tag("li", choice))
            # True also if other work takes the search's place, of which we are not told.
            dom.write("made-count", how_many_made(len(self._made), None))

        def finish(made: list[Alphametic] | None = None) -> None:
            has_more = None if made is None else len(made) > MOST_MADE
            dom.write("made-count", how_many_made(len(self._made), has_more))
            self.tab.resume()
            self._grade()

        options = self.tab.recipe.options()
        if "form" in options:
            make_one(self.tab, options, kept=True)
            return
        self._made, self._graded = [], 0
        dom.fill("made")
        dom.write("made-count", "")
        call = partial(alphametic.KIND.making, seed=fresh_seed(), limit=MOST_MADE + 1, **options)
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

        def show(grade: str | None) -> None:
            if (made, number) == (self._made, self._graded):
                dom.find("made").children[number].querySelector("small").textContent = grade
                self._graded += 1
                dom.on_next_frame(self._grade)

        if number < len(made):
            activity.run_quietly(partial(alphametic.grading, made[number]), show)
