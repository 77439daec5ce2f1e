"""Put pages on paper: the sheet in Make, and anywhere else the puzzle in front."""

from collections.abc import Sequence
from functools import partial

import js

from backtrack.core import kinds
from backtrack.core.jobs import Job, run
from backtrack.page.browser import dom
from backtrack.page.controls import Actions
from backtrack.page.make.printer import new_press
from backtrack.page.make.sheet import Item, Sheet
from backtrack.page.markup import Markup
from backtrack.page.shell.app import App
from backtrack.page.widgets import qr
from backtrack.page.widgets.activity import activity


class Printing:
    def __init__(self, app: App) -> None:
        self._app = app
        self._sheet_for: object = None  # the version of the puzzle at which Print laid one out
        dom.listen(js.window, "afterprint", self._after_print)
        for event in ("pointerdown", "keydown", "focus", "popstate"):
            dom.listen(js.window, event, self._clear_away)

    def actions(self) -> Actions:
        return {
            "printing.print": lambda alone: (
                self._print_alone() if alone else self._print_as_shared()
            )
        }

    async def _print_alone(self) -> None:
        self._app.at_rest()
        await qr.try_to_load()
        self._print(run(self._pages(with_key=False)))

    def before_print(self) -> None:
        """The browser's own menu prints a puzzle alone, as there is no time to solve it."""
        app = self._app
        if not app.mode:
            dom.fill("paper", app.make.pages if app.is_making else [])
            return
        if self._sheet_for is not app.tab.version:
            dom.fill("paper", run(self._pages(with_key=False)))
        app.session.conceal(app.tab)  # browsers print the address at the foot of each page

    def _print_as_shared(self) -> None:
        """With no wait if the answer is known: iOS wants `print` to be called within the tap."""
        tab, with_key = self._app.at_rest(), bool(dom.find("with-solution").checked)
        dom.find("share").close()
        if not with_key or (self._app.mode and self._app.mode.answer_on_show()):
            self._print(run(self._pages(with_key)))
            return

        def done(pages: list[Markup]) -> None:
            tab.resume()  # the work has borrowed the verdict
            self._print(pages)

        tab.peek()
        call = partial(self._pages, with_key)
        activity.run("Solving for the key", call, done, stopped=tab.resume, portable=False)

    def _pages(self, with_key: bool) -> Job[list[Markup]]:
        tab, mode, press = self._app.tab, self._app.mode, new_press()
        if with_key and mode and (answer := mode.answer_on_show()):
            press.answers[tab.puzzle] = answer
        sheet = Sheet((Item(tab.puzzle),), kinds.load(tab.name).title)
        return press.pages(sheet.switched("key", with_key).switched("qr", True), [[tab.puzzle]])

    def _print(self, pages: Sequence[Markup]) -> None:
        dom.fill("paper", pages)
        self._sheet_for = self._app.tab.version
        self._app.session.conceal(self._app.tab)
        js.print()

    def _after_print(self, _: object) -> None:
        # Phones say this while their preview is open, and then ask for the pages again.
        if not dom.matches("(pointer: coarse)"):
            dom.later(0, self._clear_away)

    def _clear_away(self, _: object = None) -> None:
        self._sheet_for = None
        self._app.session.stop_concealing()
