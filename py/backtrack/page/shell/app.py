"""The shell: it shows the tab and the mode that are in front, and follows every change to them."""

from typing import Any

import js

from backtrack.core import kinds, links
from backtrack.core.errors import PuzzleError
from backtrack.page.browser import dom
from backtrack.page.browser.address import Address
from backtrack.page.browser.storage import WebStorage
from backtrack.page.markup import button
from backtrack.page.modes.editing import Editor
from backtrack.page.modes.mode import Mode
from backtrack.page.puzzles.views import part
from backtrack.page.shell.safekeeping import Safekeeping
from backtrack.page.state.entry import key_of
from backtrack.page.state.session import Session
from backtrack.page.state.store import Store
from backtrack.page.state.tab import Change, Tab
from backtrack.page.widgets import verdict
from backtrack.page.widgets.activity import activity
from backtrack.page.widgets.gestures import gestures
from backtrack.page.widgets.reading_note import remark
from backtrack.page.widgets.stage import board


class App:
    def __init__(self) -> None:
        store = Store(WebStorage("sessionStorage"))
        self.address = Address(store)
        self.safekeeping = Safekeeping(Store(WebStorage("localStorage")))
        self.session = Session(self.safekeeping.mine, store, self.address, self._changed)
        self.mode: Mode[Any] | None = None  # None while a damaged link is in the address
        self.editor: Editor | None = None
        self._editors: dict[str, Editor] = {}

    @property
    def tab(self) -> Tab:
        if not self.mode:
            raise PuzzleError("There is no puzzle here yet.")
        return self.mode.tab

    @property
    def kind(self) -> str:
        return str(dom.root.dataset.kind)

    def arrive(self, fragment: str, place: str) -> None:
        """The browser has gone to this address. If it is damaged, no puzzle is shown."""
        self.address.forget()
        try:
            self.session.arrive(fragment, place)
        except PuzzleError as error:
            self._leave()
            dom.root.dataset.mode = "none"
            verdict.say("error", "This link does not open", str(error))

    def resume(self) -> None:
        """Show what is in front afresh, after other work has used the verdict."""
        self.tab.resume() if self.mode else self.arrive(*self.address.shown)

    def stored_elsewhere(self, key: str) -> None:
        """Another browser tab has saved something, which may be a move in this same game."""
        if self.mode and self.tab.mode == "play" and key.endswith(key_of(self.tab.puzzle)):
            self.tab.resume()

    def on_go(self, anchor: dom.Element) -> None:
        if self.mode:
            self.mode.pause()
        self.session.go(anchor.getAttribute("href"))

    def on_carry_on(self, _: object) -> None:
        self.session.go(f"#{self.kind}")

    def on_reveal(self, _: object) -> None:
        self.tab.peek()
        self.session.go(f"#{self.tab.name}/{self.tab.withheld}")

    def on_example(self, control: dom.Element) -> None:
        kind = self.tab.kind
        self.tab.open(kind.read(kind.EXAMPLES[dom.value_of(control)]))

    def _changed(self, tab: Tab, change: Change) -> None:
        if change is not Change.PREVIEW:
            dom.find("share").close()  # its link is no longer this view's
        if change is Change.VIEW:
            return
        shown = dom.root.dataset
        if not self.mode or (tab.name, tab.mode) != (shown.kind, shown.mode):
            self._leave()
            self._enter(tab)
        else:
            self._follow(self.mode, change)
        if change is not Change.PREVIEW:
            dom.find("spoiler").close()
            if tab.withheld:
                dom.find("spoiler").showModal()

    def _leave(self) -> None:
        gestures.use(None)
        activity.cancel()
        if self.mode:
            self.mode.clear()
        self.mode = self.editor = board.overlay = None
        remark.on_dismiss()

    def _enter(self, tab: Tab) -> None:
        self._dress(tab)
        self.mode = mode = _mode_class(tab)(tab)
        if tab.mode != "play":
            if tab.name not in self._editors:
                self._editors[tab.name] = part(tab.name, "edit").Editor(tab, self.session.go)
            self.editor = self._editors[tab.name]
            self.editor.enter()
        if self.mode is mode:  # what was typed while the page loaded may have been a link
            self._show(mode, Change.OPEN)

    def _dress(self, tab: Tab) -> None:
        dom.root.dataset.kind, dom.root.dataset.mode = tab.name, tab.mode
        js.document.title = f"{tab.name.title()} · {tab.mode.title()} · Backtrack"
        for name in (*kinds.NAMES, *links.MODES):
            current = "page" if name in (tab.name, tab.mode) else "false"
            dom.find(f"to-{name}").setAttribute("aria-current", current)
        for mode in links.MODES:
            dom.find(f"to-{mode}").setAttribute("href", f"#{tab.name}/{mode}")
        dom.fill(dom.find("examples"), [button(t, "example", t) for t in tab.kind.EXAMPLES])

    def _follow(self, mode: Mode[Any], change: Change) -> None:
        if change is not Change.PREVIEW:
            remark.on_dismiss()
        if change in (Change.OPEN, Change.RETURN):
            board.view.fit()
        if change is Change.OPEN:
            board.element.scrollIntoView(dom.options(block="nearest"))
        self._show(mode, change)

    def _show(self, mode: Mode[Any], change: Change) -> None:
        activity.cancel()
        if self.editor:
            self.editor.refresh()
        for part_of_the_answer in js.document.querySelectorAll("[data-needs-puzzle]"):
            part_of_the_answer.inert = bool(mode.tab.problem)
        try:
            if mode.tab.problem:
                raise PuzzleError(mode.tab.problem)
            mode.refresh(change)
        except Exception as error:
            mode.clear()
            board.show(None)
            headline = "Not a puzzle yet" if mode.tab.problem else "That cannot be shown"
            verdict.say("error", headline, dom.explain(error))
        mode.offer_undo()


def _mode_class(tab: Tab) -> Any:
    if tab.mode == "watch":
        from backtrack.page.modes.watch.mode import Watch

        return Watch
    return getattr(part(tab.name, tab.mode), tab.mode.title())
