"""The shell: which tab and mode are in front, and what follows from a change to a puzzle."""

from functools import partial
from typing import Any

import js

from backtrack.core import kinds, limits, links
from backtrack.core.errors import PuzzleError
from backtrack.page import dom, verdict
from backtrack.page.drawing.board import board
from backtrack.page.drawing.gestures import gestures
from backtrack.page.editing import Editor
from backtrack.page.jobs.activity import activity
from backtrack.page.markup import button
from backtrack.page.mode import Mode
from backtrack.page.parts import part
from backtrack.page.remark import remark
from backtrack.page.shell import saving
from backtrack.page.shell.address import Address
from backtrack.page.tab import Change, Tab

NOT_KEPT = "This browser cannot store a puzzle this large. To keep it, Share it as a file."


class App:
    def __init__(self) -> None:
        self.address = Address()
        self.mode: Mode[Any] | None = None  # None while a damaged link is in the address
        self.editor: Editor | None = None
        self._tabs: dict[str, Tab] = {}
        self._editors: dict[str, Editor] = {}

    @property
    def tab(self) -> Tab:
        return self.mode.tab if self.mode else self.tab_named(dom.root.dataset.kind)

    def tab_named(self, name: str, arriving: Any = None) -> Tab:
        if name not in self._tabs:
            link, puzzle = saving.restore(name, arriving)
            self._tabs[name] = tab = Tab(name, puzzle, partial(self._changed, name))
            if link:
                tab.follow(link, puzzle)
        return self._tabs[name]

    def go(self, fragment: str, new_entry: bool = False, line: str = "") -> None:
        """Open a link, or `#KIND` or `#KIND/MODE` for whatever that tab holds."""
        name, _, mode = (fragment.removeprefix("#") or kinds.NAMES[0]).partition("/")
        if name in kinds.NAMES and mode in ("", *links.MODES):
            tab = self.tab_named(name)
            tab.mode = mode or tab.mode
            tab.return_to(line)
        else:
            link = links.parse(fragment)
            puzzle = kinds.puzzle_in(link)
            tab = self.tab_named(link.kind, puzzle)
            tab.follow(link, puzzle, line)
        self._leave()
        self._enter(tab)
        self._remember(tab, new_entry=new_entry)

    def arrive(self, fragment: str) -> None:
        """The browser has gone to this address. If it is damaged, no puzzle is shown."""
        self.address.forget()
        try:
            self.go(fragment, line=self.address.note)
        except PuzzleError as error:
            self._leave()
            dom.root.dataset.mode = "none"
            verdict.say("error", "This link does not open", str(error))

    def on_go(self, anchor: dom.Element) -> None:
        if self.mode:
            self.mode.pause()
        self.go(anchor.getAttribute("href"), new_entry=True)

    def on_carry_on(self, _: object) -> None:
        self.go(f"#{self.tab.name}", new_entry=True)

    def on_example(self, control: dom.Element) -> None:
        kind = self.tab.kind
        self.tab.open(kind.read(kind.EXAMPLES[dom.value_of(control)]))

    def on_list_recent(self, _: object) -> None:
        saving.list_recent(self.tab)

    def on_recent(self, control: dom.Element) -> None:
        self.tab.open(saving.recent(self.tab.name, dom.value_of(control)))

    def _leave(self) -> None:
        gestures.use(None)
        activity.cancel()
        if self.mode:
            self.mode.clear()
        self.mode = self.editor = board.overlay = None
        remark.on_dismiss()

    def _enter(self, tab: Tab) -> None:
        self._dress(tab)
        if tab.mode != "play":
            if tab.name not in self._editors:
                self._editors[tab.name] = part(tab.name, "edit").Editor(tab)
            self.editor = self._editors[tab.name]
            self.editor.enter()
        self.mode = _mode_class(tab)(tab)
        self._show(self.mode, Change.OPEN)

    def _dress(self, tab: Tab) -> None:
        dom.root.dataset.kind, dom.root.dataset.mode = tab.name, tab.mode
        js.document.title = f"{tab.name.title()} · {tab.mode.title()} · Backtrack"
        for name in (*kinds.NAMES, *links.MODES):
            current = "page" if name in (tab.name, tab.mode) else "false"
            dom.find(f"to-{name}").setAttribute("aria-current", current)
        for mode in links.MODES:
            dom.find(f"to-{mode}").setAttribute("href", f"#{tab.name}/{mode}")
        dom.fill(dom.find("examples"), [button(t, "example", t) for t in tab.kind.EXAMPLES])
        dom.find("recent").parentElement.open = False

    def _changed(self, name: str, change: Change) -> None:
        tab = self._tabs[name]
        if self.mode and change is not Change.VIEW:
            if change is not Change.PREVIEW:
                remark.on_dismiss()
            if change is Change.OPEN:
                board.view.fit()
                board.element.scrollIntoView(dom.options(block="nearest"))
            self._show(self.mode, change)
        if change is not Change.PREVIEW:
            self._remember(tab, change is not Change.VIEW, new_entry=change is Change.OPEN)

    def _show(self, mode: Mode[Any], change: Change) -> None:
        activity.cancel()
        if self.editor:
            self.editor.refresh()
        try:
            if mode.tab.problem and self.editor:
                raise PuzzleError(mode.tab.problem)
            mode.refresh(change)
        except Exception as error:
            mode.clear()
            board.show(None)
            headline = "Not a puzzle yet" if mode.tab.problem else "That cannot be shown"
            verdict.say("error", headline, dom.explain(error))
        mode.offer_undo()

    def _remember(self, tab: Tab, puzzle_changed: bool = False, new_entry: bool = False) -> None:
        link, kept = tab.link(), saving.save(tab, puzzle_changed)
        fits = len(link) <= limits.LINK_CHARACTERS
        fragment = link if fits else f"#{tab.name}/{tab.mode}"
        self.address.set(fragment, tab.history.current.line, new_entry)
        if not (fits or kept):
            dom.notify(NOT_KEPT)
        if puzzle_changed and dom.find("recent").parentElement.open:
            saving.list_recent(tab)


def _mode_class(tab: Tab) -> Any:
    if tab.mode == "watch":
        from backtrack.page.watch.mode import Watch

        return Watch
    return getattr(part(tab.name, tab.mode), tab.mode.title())
