"""Print the puzzle, or a worksheet of fresh ones."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import js

from backtrack.core import kinds
from backtrack.core.wording import counted
from backtrack.page import dom
from backtrack.page.drawing.canvas import palette_of
from backtrack.page.jobs.activity import activity
from backtrack.page.making import fresh_seed, recipe
from backtrack.page.shell import qr, worksheet
from backtrack.page.shell.app import App
from backtrack.page.shell.sharing import finished_tab, is_playable


class Printing:
    def __init__(self, app: App) -> None:
        self._app = app
        self._coder: qr.Coder | None = None
        self._prepared = False
        dom.listen(dom.find("print"), "close", self._give_back_recipes)
        # Not "afterprint": phones send that while their preview is open, and then ask again.
        for event in ("pointerdown", "keydown"):
            dom.listen(js.document, event, self._move_on)

    def on_ask(self, _: object) -> None:
        finished_tab(self._app)
        dom.find("print-recipes").append(dom.find("recipes"))
        self.on_choice(None)
        dom.write("print-problem", "")
        dom.find("print").showModal()

    def on_choice(self, _: object) -> None:
        dom.show("print-fresh", dom.find("print-worksheet").checked)

    def on_print(self, _: object) -> None:
        tab = self._app.tab
        dom.find("print").close()
        if not dom.find("print-worksheet").checked:
            self._answer([tab.puzzle])
            return
        count = int(dom.find("print-count").valueAsNumber)
        call = partial(tab.kind.making, seed=fresh_seed(), limit=count, **recipe(tab))

        def made(puzzles: list[Any]) -> None:
            if len(puzzles) < count:
                dom.notify(f"Only {counted(len(puzzles), 'puzzle')} can be made from that.")
            self._answer(puzzles) if puzzles else tab.resume()

        def failed(message: str) -> None:
            tab.resume()
            self.on_ask(None)
            dom.write("print-problem", message)

        activity.run(
            "Making a worksheet…", call, made, stopped=tab.resume, failed=failed, seconds=None
        )

    def before_print(self) -> None:
        """The browser's own menu prints the puzzle alone, as there is no time to solve it."""
        if self._app.mode and not self._prepared:
            self._lay_out([self._app.tab.puzzle], [])

    def _answer(self, puzzles: Sequence[Any]) -> None:
        tab, mode = self._app.tab, self._app.mode
        finish = partial(dom.safely, self._print, puzzles)
        if not dom.find("print-key").checked:
            finish([])
        elif mode and puzzles == [tab.puzzle] and (answer := mode.answer_on_show()):
            finish([answer])
        else:
            call = partial(worksheet.answering, tab.name, puzzles)
            activity.run("Solving for the key…", call, finish, stopped=tab.resume, seconds=None)

    async def _print(self, puzzles: Sequence[Any], answers: Sequence[Any]) -> None:
        self._coder = self._coder or await qr.coder()
        self._lay_out(puzzles, answers)
        self._prepared = True
        if dom.find("verdict").dataset.status == "working":
            self._app.tab.resume()
        dom.later(0, js.print)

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

    def _move_on(self, _: object) -> None:
        self._prepared = False
