"""Solve: the solutions, pins, a clue, the way to work it out, and formulas filled in."""

from dataclasses import replace
from functools import partial

from backtrack import alphametic
from backtrack.alphametic import Alphametic, Answer, Deduction
from backtrack.core.errors import PuzzleError
from backtrack.core.wording import counted, listed, shortened
from backtrack.page.browser import dom
from backtrack.page.markup import tag
from backtrack.page.modes.solutions import Solutions
from backtrack.page.puzzles.alphametic import pad
from backtrack.page.puzzles.alphametic.picture import Drawing
from backtrack.page.puzzles.alphametic.spelling import amend
from backtrack.page.state.tab import Tab
from backtrack.page.widgets import verdict
from backtrack.page.widgets.activity import activity
from backtrack.page.widgets.stage import board

FIRST_PAGES = 20
LONGEST_DETAIL = 160


class Solve(Solutions[Alphametic]):
    def __init__(self, tab: Tab) -> None:
        super().__init__(tab)
        self._selected: str | None = None
        self._clue: dict[str, int] = {}
        self._chain: list[Deduction] = []
        self._shown = 0  # how many deductions have been read; the board follows the last

    def clear(self) -> None:
        super().clear()
        self._selected, self._chain, self._shown = None, [], 0
        pad.hide()
        for name in ("clue", "working-out"):
            dom.show(name, False)
        dom.write("formula-result", "")

    def solve(self) -> None:
        dom.set_value("formula", self.tab.version.notes.get("formula", ""))
        call = partial(alphametic.solving, self.puzzle, limit=FIRST_PAGES, count=True)
        activity.run("Trying digits…", call, self._solved, found=self.glimpse)

    def draw(self) -> None:
        digits = dict(self.puzzle.pins) if self.solution is None else self.solution
        drawing = Drawing(self.puzzle, digits, solved=self.solution is not None)
        if 0 < self._shown < len(self._chain):
            step = self._chain[self._shown - 1]
            columns = dict.fromkeys(step.columns, "try")
            drawing = Drawing(self.puzzle, step.digits, columns=columns, carries=step.carries)
        drawing = replace(drawing, action="letter", selected=self._selected, narrow=dom.is_phone())
        board.show(drawing.picture())
        self._fill_formula()

    def report(self) -> None:
        answer: Answer = self.answer
        if self.solution is None:
            headline = "No solution" if answer.status == "impossible" else "Undecided"
            verdict.say(answer.status, headline, answer.reason)
            return
        count = answer.count or len(answer.solutions)
        headline = "Exactly one solution" if count == 1 else counted(count, "solution")
        detail = shortened(alphametic.filled(self.puzzle, self.solution), LONGEST_DETAIL)
        detail += ", where A is 10, B is 11 and so on" * (self.puzzle.base > 10)
        verdict.say("solved", headline if answer.count else f"At least {count:,}", detail)

    def on_letter(self, control: dom.Element) -> None:
        letter = pad.letter_of(control)
        self._selected = None if letter == self._selected else letter
        if self._selected:
            pad.show(f"Pin {letter} to", self.puzzle.base, dict(self.puzzle.pins), "Unpin")
        else:
            pad.hide()
        self.draw()

    def on_digit(self, control: dom.Element) -> None:
        self._pin(dom.value_of(control))

    def key(self, event: dom.Event) -> bool:
        if self._selected and (
            event.key in ("Backspace", "Delete") or event.key in [*"0123456789"]
        ):
            self._pin(event.key if event.key.isdigit() else "")
            return True
        return False

    def on_take_clue(self, _: object) -> None:
        amend(self.tab, replace(self.puzzle, pins=(*self.puzzle.pins, *self._clue.items())))

    def on_deduction(self, control: dom.Element) -> None:
        self._shown = int(dom.value_of(control))
        self._list_deductions()
        self.draw()

    def on_formula(self, field: dom.Element) -> None:
        self.tab.note(formula=field.value)
        self._fill_formula()

    def _pin(self, digit: str) -> None:
        if letter := self._selected:
            puzzle = self.puzzle
            amend(self.tab, puzzle.pin(letter, int(digit)) if digit else puzzle.unpin(letter))

    def _solved(self, answer: Answer) -> None:
        self.conclude(answer)
        if answer.count and answer.count > 1:
            activity.run_quietly(partial(alphametic.suggesting, self.puzzle), self._offer_clue)
        if answer.count is not None and alphametic.as_sum(self.puzzle) and self.puzzle.unknowns:
            activity.run_quietly(partial(alphametic.deducing, self.puzzle), self._offer_chain)

    def _offer_clue(self, clue: dict[str, int]) -> None:
        self._clue = clue
        dom.show("clue", clue)
        if clue:
            pins = shortened(listed(f"{letter} = {digit}" for letter, digit in clue.items()), 200)
            dom.write("clue-text", f"Told that {pins}, a solver would find only one.")

    def _offer_chain(self, chain: list[Deduction]) -> None:
        self._chain = chain
        dom.show("working-out", chain)
        self._list_deductions()

    def _list_deductions(self) -> None:
        shown, total = max(1, self._shown), len(self._chain)
        steps = [tag("li", tag("b", f"{s.headline}."), " ", s.reason) for s in self._chain[:shown]]
        dom.fill(dom.find("deductions"), steps)
        more = dom.find("next-deduction")
        more.value = shown + 1 if shown < total else 0
        more.textContent = "Next reason" if shown < total else "Start again"
        dom.find("all-deductions").value = total
        dom.show("next-deduction", total > 1)
        dom.show("all-deductions", shown < total)

    def _fill_formula(self) -> None:
        text = dom.find("formula").value
        try:
            known = text and self.solution is not None
            result = alphametic.fill(text, self.solution, self.puzzle.base) if known else ""
        except PuzzleError as error:
            result = str(error)
        dom.write("formula-result", result)
