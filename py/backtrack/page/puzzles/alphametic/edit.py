"""The alphametic editor: its text and its settings."""

from collections.abc import Callable

from backtrack import alphametic
from backtrack.alphametic import Alphametic
from backtrack.alphametic.syntax.digit_sets import digits_in, typed
from backtrack.core.reading import Reading
from backtrack.page.browser import dom
from backtrack.page.controls import Actions, whole_number
from backtrack.page.modes.mode import Go
from backtrack.page.modes.text_editor import TextEditor
from backtrack.page.puzzles.alphametic.spelling import Rules
from backtrack.page.state.tab import Tab
from backtrack.page.widgets.reading_note import Options


class SumEditor(TextEditor[Alphametic]):
    most_read_at_a_key = 1_500

    def __init__(self, tab: Tab[Alphametic], go: Go) -> None:
        super().__init__(tab, go)
        self._rules = Rules(tab)

    def actions(self) -> Actions:
        rules, change = self._rules, self._change_rules
        return {
            **super().actions(),
            "base": lambda base: change(lambda: rules.set(whole_number(base))),
            "zeros": lambda on: change(lambda: rules.set(leading_zeros=bool(on))),
            "digit-set": lambda text: change(lambda: rules.set(digit_set=digits_in(text))),
            "shared-digits": lambda on: change(lambda: rules.set(shared_digits=bool(on))),
        }

    def refresh(self) -> None:
        dom.find("alphametic-text").toggleAttribute("data-rows", self.typist.text.count("\n") > 4)
        super().refresh()
        dom.write("rules-problem", "")
        puzzle = self.tab.puzzle
        dom.write("alphametic-rule", alphametic.rule_of(puzzle))
        dom.find("base").value = puzzle.base
        dom.find("digit-set").value = typed(puzzle.digit_set)
        dom.find("leading-zeros").checked = puzzle.leading_zeros
        dom.find("shared-digits").checked = puzzle.shared_digits

    def reader(self, text: str, options: Options) -> Callable[[], Reading[Alphametic]]:
        return self._rules.reader(text, options)

    def _change_rules(self, change: Callable[[], None]) -> None:
        unfinished = self.tab.unfinished and self.typist.text
        dom.reporting("rules-problem", change)
        if unfinished and not self.tab.unfinished:
            self.type(unfinished)
