"""Solve: the solutions, pins, a clue, the way to work it out, and formulas filled in."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from backtrack import alphametic
from backtrack.alphametic import Alphametic, Answer
from backtrack.alphametic.formulas.table import SolutionTable, laying_out, tabulating
from backtrack.core import limits
from backtrack.core.wording import counted, listed, shortened
from backtrack.page.browser import dom, files
from backtrack.page.controls import Actions, Key, Spoken
from backtrack.page.markup import Content, tag
from backtrack.page.modes.solutions import Solutions
from backtrack.page.puzzles.alphametic.formula import Typed
from backtrack.page.puzzles.alphametic.keypad import keypad, letter_of
from backtrack.page.puzzles.alphametic.picture import Drawing
from backtrack.page.puzzles.alphametic.spelling import amend
from backtrack.page.puzzles.alphametic.workings import Workings
from backtrack.page.state.tab import Tab
from backtrack.page.widgets.activity import activity
from backtrack.page.widgets.stage import stage

FIRST_PAGES = 20


class Solve(Solutions[Alphametic, Answer, dict[str, int]]):
    def __init__(self, tab: Tab[Alphametic]) -> None:
        super().__init__(tab, lambda answer: (answer.solutions, answer.count))
        self._selected: str | None = None
        self._clue: dict[str, int] = {}
        self._workings = Workings()
        self._previewed: object = None  # what the table on the page is of

    def actions(self) -> Actions:
        workings, pins = self._workings, (*self.puzzle.pins, *self._clue.items())
        return {
            **super().actions(),
            "letter": self._select,
            "digit": self._pin,
            "take-clue": lambda _: amend(self.tab, replace(self.puzzle, pins=pins)),
            "next-reason": lambda _: self._explain(workings.onward()),
            "all-reasons": lambda _: self._explain(workings._replace(read=len(workings.chain))),
            "formula": lambda text: self._keep_formula(self._formula.retyped(text)),
            "formula-letter": self._tap_formula,
            "copy-table": lambda _: self._tabulate(_copy),
            "save-table": lambda _: self._tabulate(_save),
        }

    def key(self, key: Key) -> Spoken:
        if not self._selected or key.name not in ("Backspace", "Delete", *"0123456789"):
            return None
        self._pin(key.name if key.name.isdigit() else "")
        return ""

    def clear(self) -> None:
        super().clear()
        self._selected, self._workings, self._previewed = None, Workings(), None
        dom.fill("pad")
        for name in ("clue", "working-out"):
            dom.show(name, False)
        self._fill_formula()

    def solve(self) -> None:
        dom.set_value("formula", self._formula.text)
        call = partial(alphametic.solving, self.puzzle, limit=FIRST_PAGES, count=True)
        activity.run("Trying digits", call, self._solved, early=self.learn)

    def draw(self) -> None:
        solution, pins = self.pages.current, dict(self.puzzle.pins)
        drawing = Drawing(self.puzzle, solution or pins, solved=solution is not None)
        if step := self._workings.on_the_board:
            columns = dict.fromkeys(step.columns, "try")
            drawing = Drawing(self.puzzle, step.digits, columns=columns, carries=step.carries)
        drawing = replace(drawing, action="letter", selected=self._selected, narrow=dom.is_phone())
        stage.show(drawing.picture())
        self._fill_formula()

    def _select(self, tile: str) -> None:
        letter, puzzle = letter_of(tile), self.puzzle
        self._selected = None if letter == self._selected else letter
        pad = keypad(f"Pin {letter} to", puzzle, dict(puzzle.pins), "Unpin")
        dom.fill("pad", pad if self._selected else "")
        self.draw()

    def _pin(self, digit: str) -> None:
        if letter := self._selected:
            puzzle = self.puzzle
            amend(self.tab, puzzle.pin(letter, int(digit)) if digit else puzzle.unpin(letter))

    def _solved(self, answer: Answer) -> None:
        self.learn(answer)
        if answer.count and answer.count > 1:
            suggesting = partial(alphametic.suggesting, self.puzzle)
            activity.run_quietly(suggesting, self._offer_clue, at_once=False)
        if answer.count is not None and alphametic.as_sum(self.puzzle) and self.puzzle.unknowns:
            deducing = partial(alphametic.deducing, self.puzzle)
            activity.run_quietly(
                deducing, lambda chain: self._explain(Workings(chain)), at_once=False
            )

    def _offer_clue(self, clue: dict[str, int]) -> None:
        self._clue = clue
        dom.show("clue", clue)
        if clue:
            pins = shortened(listed(f"{letter} = {digit}" for letter, digit in clue.items()), 200)
            dom.write("clue-text", f"With the clue {pins}, there would be only one.")

    def _explain(self, workings: Workings) -> None:
        was_on_the_board, self._workings = self._workings.on_the_board, workings
        dom.show("working-out", workings.chain)
        for name, content in zip(("deductions", "more-reasons"), workings.markup(), strict=True):
            dom.fill(name, content)
        if was_on_the_board or workings.on_the_board:
            self.draw()

    @property
    def _formula(self) -> Typed:
        return Typed.from_notes(self.tab.version.notes)

    def _tap_formula(self, index: str) -> None:
        if digits := self.pages.current:
            self._keep_formula(self._formula.tapped(int(index), digits, self.puzzle.base))

    def _keep_formula(self, formula: Typed) -> None:
        self.tab.note(**formula.notes())
        self._fill_formula()

    def _fill_formula(self) -> None:
        shown = self._formula.shown(self.pages.current, self.puzzle.base)
        for name, content in zip(("result", "pieces", "findings"), shown, strict=True):
            dom.fill(f"formula-{name}", content)
        self._preview_table()

    def _preview_table(self) -> None:
        puzzle, formula, count = self.puzzle, self._formula, self.pages.count
        first = self.pages.solutions[:FIRST_PAGES]
        dom.show("all-solutions", len(first) > 1)
        if len(first) < 2:
            return

        def show(table: SolutionTable) -> None:
            if subject == self._previewed:
                dom.fill("solution-table", _preview(table, len(puzzle.unknowns)))

        dom.write("table-note", _table_note(len(first), count))
        if (subject := (puzzle, formula, first)) != self._previewed:
            self._previewed = subject
            dom.fill("solution-table")
            activity.run_quietly(partial(laying_out, puzzle, first, *formula), show, at_once=False)

    def _tabulate(self, hand_over: Callable[[SolutionTable], None]) -> None:
        def finish(table: SolutionTable) -> None:
            hand_over(table)
            self.show()

        call = partial(tabulating, self.puzzle, *self._formula)
        activity.run_beside("Writing the table", call, finish)


def _preview(table: SolutionTable, unknowns: int) -> Content:
    """There is no room here for a column to each letter, nor for one of problems."""
    heads = tag("tr", [tag("th", head, scope="col") for head in table.heads[unknowns:][:2]])
    rows = []
    for row in table.rows:
        solution, *formula = (shortened(str(cell), 160) for cell in row[unknowns:])
        outcome = [formula[:1], tag("div", formula[1:], class_="problem")]
        rows.append(tag("tr", tag("td", solution), tag("td", outcome) if formula else ""))
    return tag("table", tag("thead", heads), tag("tbody", rows))


def _table_note(shown: int, count: int | None) -> str:
    most = limits.TABLE_ROWS
    here = "" if count == shown else f"These are the first {shown}. "
    if count is None or count > most:
        return f"{here}A copy has a column for each letter, and stops at {most:,} solutions."
    return f"{here}A copy has all {count:,}, with a column for each letter."


def _copy(table: SolutionTable) -> None:
    what = counted(len(table.rows), "solution")
    what = f"Table of all {what}" if table.is_complete else f"Table of only the first {what}"
    files.copy_or_save(table.text("\t"), _file_name(table, "tsv"), what)


def _save(table: SolutionTable) -> None:
    # Without the byte order mark, Excel garbles letters that are not ASCII.
    files.download(_file_name(table, "csv"), files.blob_of("\ufeff" + table.text(), "text/csv"))


def _file_name(table: SolutionTable, ending: str) -> str:
    name = f"solutions.{ending}"
    return name if table.is_complete else f"first-{len(table.rows)}-{name}"
