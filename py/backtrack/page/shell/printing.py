"""Print the puzzle, or a worksheet of fresh ones."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

import js
from pyodide.ffi import JsException

from backtrack.core import kinds
from backtrack.core.answers import Answer
from backtrack.core.errors import PuzzleError
from backtrack.core.wording import counted
from backtrack.page.browser import dom
from backtrack.page.controls import Actions
from backtrack.page.drawing.canvas import palette_of
from backtrack.page.jobs.slices import Call, T
from backtrack.page.markup import Content
from backtrack.page.modes.making import fresh_seed
from backtrack.page.puzzles.views import view_of
from backtrack.page.shell import worksheet
from backtrack.page.shell.app import App
from backtrack.page.widgets import qr
from backtrack.page.widgets.activity import activity

MOST_ON_A_SHEET = 60


class Printing:
    def __init__(self, app: App) -> None:
        self._app = app
        self._coder: qr.Coder | None = None
        self._asked = {"what": "puzzle", "count": "4", "key": "on"}
        self._sheet_for: object = None  # the version of the puzzle at which Print laid one out
        dom.listen(dom.find("print"), "close", self._hand_back_the_recipe)
        dom.listen(js.window, "afterprint", self._after_print)
        for event in ("pointerdown", "keydown", "focus", "popstate"):
            dom.listen(js.window, event, self._clear_away)

    def actions(self) -> Actions:
        return {
            "printing.ask": self._open,
            "printing.what": partial(self._set, "what"),
            "printing.count": partial(self._set, "count"),
            "printing.key": partial(self._set, "key"),
            "printing.print": self._begin,
        }

    async def _open(self, _: str) -> None:
        tab = self._app.at_rest()
        # Now, because iOS wants `print` to be called within the tap that asks for it.
        with suppress(JsException):
            self._coder = self._coder or await qr.coder()
        if tab.is_challenge:
            self._asked["key"] = dom.find("print-key").checked = ""
        dom.find("print-count").value = self._asked["count"]
        self._ask("")

    def _set(self, name: str, value: str) -> None:
        self._asked[name] = value
        dom.write("print-problem", "")
        dom.show("print-fresh", self._asked["what"] == "worksheet")

    def _begin(self, _: str) -> None:
        try:
            making = self._making() if self._asked["what"] == "worksheet" else None
        except PuzzleError as error:
            self._ask(str(error))
            return
        dom.find("print").close()
        if making:
            self._run("Making a worksheet", making, self._made)
        else:
            self._answer([self._app.tab.puzzle])

    def before_print(self) -> None:
        """The browser's own menu prints the puzzle alone, as there is no time to solve it."""
        app = self._app
        if not app.mode:
            dom.fill("paper")
            return
        if self._sheet_for is not app.tab.version:
            self._lay_out([app.tab.puzzle], [])
        app.session.conceal(app.tab)  # browsers print the address at the foot of each page

    def _ask(self, problem: str) -> None:
        dom.fill("recipe")
        dom.fill("print-recipe", self._app.tab.recipe.form())
        dom.write("print-problem", problem)
        dom.open_dialog("print")

    def _making(self) -> Call[list[object]]:
        tab, count = self._app.tab, float(self._asked["count"] or 0)
        if count not in range(1, MOST_ON_A_SHEET + 1):
            raise PuzzleError(f"A worksheet takes from 1 to {MOST_ON_A_SHEET} puzzles.")
        return partial(tab.kind.making, seed=fresh_seed(), limit=int(count), **tab.recipe.options())

    def _made(self, puzzles: list[object]) -> None:
        if len(puzzles) < float(self._asked["count"]):
            dom.notify(f"Only {counted(len(puzzles), 'puzzle')} can be made from that.")
        if puzzles:
            self._answer(puzzles)

    def _answer(self, puzzles: Sequence[object]) -> None:
        tab, mode = self._app.tab, self._app.mode
        if not self._asked["key"]:
            self._print(puzzles, [])
        elif mode and puzzles == [tab.puzzle] and (answer := mode.answer_on_show()):
            self._print(puzzles, [answer])
        else:
            if tab.puzzle in puzzles:
                tab.peek()
            call = partial(worksheet.answering, tab.kind, puzzles)
            self._run("Solving for the key", call, partial(self._print, puzzles))

    def _run(self, headline: str, call: Call[T], then: Callable[[T], object]) -> None:
        """The work borrows the verdict, and gives it back."""
        resume = self._app.tab.resume

        def done(result: T) -> None:
            resume()
            then(result)

        def failed(error: Exception) -> None:
            resume()
            self._ask(dom.explain(error))

        activity.run(headline, call, done, stopped=resume, failed=failed, seconds=None)

    def _print(self, puzzles: Sequence[object], answers: Sequence[Answer]) -> None:
        self._lay_out(puzzles, answers)
        self._sheet_for = self._app.tab.version
        self._app.session.conceal(self._app.tab)
        js.print()

    def _lay_out(self, puzzles: Sequence[object], answers: Sequence[Answer]) -> None:
        def code(puzzle: object) -> Content | None:
            if self._coder and view.kind.game.takes(puzzle):
                return self._coder(qr.full_address(kinds.to_link(puzzle, "play")))
            return None

        paper, view = dom.find("paper"), view_of(self._app.kind)
        paper.className = view.kind.name
        dom.fill(paper, worksheet.pages(view, puzzles, answers, palette_of(paper), code))

    def _hand_back_the_recipe(self, _: object) -> None:
        if not dom.find("print").open:  # a refusal may have opened it again
            dom.fill("print-recipe")
            dom.fill("recipe", self._app.tab.recipe.form())

    def _after_print(self, _: object) -> None:
        # Phones say this while their preview is open, and then ask for the pages again.
        if not dom.matches("(pointer: coarse)"):
            dom.later(0, self._clear_away)

    def _clear_away(self, _: object = None) -> None:
        self._sheet_for = None
        self._app.session.stop_concealing()
