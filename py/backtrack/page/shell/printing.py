"""Print the puzzle, or a worksheet of fresh ones."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import js
from pyodide.ffi import JsException

from backtrack.core import kinds
from backtrack.core.errors import PuzzleError
from backtrack.core.wording import counted
from backtrack.page.browser import dom
from backtrack.page.drawing.canvas import palette_of
from backtrack.page.jobs.slices import Call
from backtrack.page.modes.making import fresh_seed, recipe
from backtrack.page.shell import worksheet
from backtrack.page.shell.app import App
from backtrack.page.shell.sharing import finished_tab, is_playable
from backtrack.page.widgets import qr
from backtrack.page.widgets.activity import Callback, activity

MOST_ON_A_SHEET = 60


class Printing:
    def __init__(self, app: App) -> None:
        self._app = app
        self._coder: qr.Coder | None = None
        self._sheet_for: object = None  # the version of the puzzle at which Print laid one out
        dom.listen(dom.find("print"), "close", self._give_back_recipes)
        dom.listen(js.window, "afterprint", self._after_print)
        for event in ("pointerdown", "keydown", "focus", "popstate"):
            dom.listen(js.window, event, self._clear_away)

    async def on_ask(self, _: object) -> None:
        tab = finished_tab(self._app)
        # Now, because iOS wants `print` to be called within the tap that asks for it.
        with suppress(JsException):
            self._coder = self._coder or await qr.coder()
        if tab.is_challenge:
            dom.find("print-key").checked = False
        self._ask("")

    def on_choice(self, _: object) -> None:
        dom.show("print-fresh", dom.find("print-worksheet").checked)

    def on_print(self, _: object) -> None:
        try:
            making = self._making() if dom.find("print-worksheet").checked else None
        except PuzzleError as error:
            self._ask(str(error))
            return
        dom.find("print").close()
        if making:
            self._run("Making a worksheet…", making, partial(self._made, making.keywords["limit"]))
        else:
            self._answer([self._app.tab.puzzle])

    def before_print(self) -> None:
        """The browser's own menu prints the puzzle alone, as there is no time to solve it."""
        app = self._app
        if not app.mode:
            dom.fill(dom.find("paper"))
            return
        if self._sheet_for is not app.tab.version:
            self._lay_out([app.tab.puzzle], [])
        app.session.conceal(app.tab)  # browsers print the address at the foot of each page

    def _ask(self, problem: str) -> None:
        dom.find("print-recipes").append(dom.find("recipes"))
        self.on_choice(None)
        dom.write("print-problem", problem)
        if not dom.find("print").open:
            dom.find("print").showModal()

    def _making(self) -> "partial[Any]":
        tab, count = self._app.tab, dom.find("print-count").valueAsNumber
        if count not in range(1, MOST_ON_A_SHEET + 1):
            raise PuzzleError(f"A worksheet takes from 1 to {MOST_ON_A_SHEET} puzzles.")
        return partial(tab.kind.making, seed=fresh_seed(), limit=int(count), **recipe(tab))

    def _made(self, wanted: int, puzzles: list[Any]) -> None:
        if len(puzzles) < wanted:
            dom.notify(f"Only {counted(len(puzzles), 'puzzle')} can be made from that.")
        if puzzles:
            self._answer(puzzles)

    def _answer(self, puzzles: Sequence[Any]) -> None:
        tab, mode = self._app.tab, self._app.mode
        if not dom.find("print-key").checked:
            self._print(puzzles, [])
        elif mode and puzzles == [tab.puzzle] and (answer := mode.answer_on_show()):
            self._print(puzzles, [answer])
        else:
            if tab.puzzle in puzzles:
                tab.peek()
            call = partial(worksheet.answering, tab.name, puzzles)
            self._run("Solving for the key…", call, partial(self._print, puzzles))

    def _run(self, headline: str, call: Call, then: Callback) -> None:
        """The work borrows the verdict, and gives it back."""
        resume = self._app.tab.resume

        def done(result: Any) -> None:
            resume()
            then(result)

        def failed(message: str) -> None:
            resume()
            self._ask(message)

        activity.run(headline, call, done, stopped=resume, failed=failed, seconds=None)

    def _print(self, puzzles: Sequence[Any], answers: Sequence[Any]) -> None:
        self._lay_out(puzzles, answers)
        self._sheet_for = self._app.tab.version
        self._app.session.conceal(self._app.tab)
        js.print()

    def _lay_out(self, puzzles: Sequence[Any], answers: Sequence[Any]) -> None:
        def code(puzzle: Any) -> Any:
            address = is_playable(puzzle) and qr.full_address(kinds.to_link(puzzle, "play"))
            return address and self._coder and self._coder(address)

        paper, name = dom.find("paper"), kinds.name_of(puzzles[0])
        paper.className = name
        dom.fill(paper, worksheet.pages(name, puzzles, answers, palette_of(paper), code))

    def _give_back_recipes(self, _: object) -> None:
        if not dom.find("print").open:  # a refusal may have opened it again
            dom.find("make-form").prepend(dom.find("recipes"))

    def _after_print(self, _: object) -> None:
        # Phones say this while their preview is open, and then ask for the pages again.
        if not dom.matches("(pointer: coarse)"):
            dom.later(0, self._clear_away)

    def _clear_away(self, _: object = None) -> None:
        self._sheet_for = None
        self._app.session.stop_concealing()
