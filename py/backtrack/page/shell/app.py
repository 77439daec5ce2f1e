"""The shell: it shows the tab and the mode that are in front, and follows every change to them."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

import js

from backtrack.core import kinds, links
from backtrack.core.errors import PuzzleError
from backtrack.page.browser import dom
from backtrack.page.browser.address import Address
from backtrack.page.browser.storage import WebStorage
from backtrack.page.controls import Actions
from backtrack.page.drawing.tools import Tool
from backtrack.page.markup import button, tag
from backtrack.page.modes.answer_check import AnswerCheck
from backtrack.page.modes.making import make_one
from backtrack.page.modes.mode import Editor, Mode
from backtrack.page.modes.screen import Screen
from backtrack.page.puzzles.views import view_of
from backtrack.page.shell.safekeeping import Safekeeping
from backtrack.page.state.entry import is_sheet, key_of
from backtrack.page.state.session import Session
from backtrack.page.state.store import Store
from backtrack.page.state.tab import Change, SomeTab
from backtrack.page.widgets.activity import activity
from backtrack.page.widgets.reading_note import reading_note
from backtrack.page.widgets.stage import stage
from backtrack.page.widgets.verdict import verdict

if TYPE_CHECKING:
    from backtrack.page.make.screen import Make
    from backtrack.page.shell.learning import Learning
    from backtrack.page.today.screen import Today

S = TypeVar("S", bound=Screen)


class App:
    def __init__(self) -> None:
        self._store = store = Store(WebStorage("sessionStorage"))
        self.address = Address(store)
        self.safekeeping = Safekeeping(Store(WebStorage("localStorage")))
        self.session = Session(self.safekeeping.mine, store, self.address, self.changed)
        self.kind = str(dom.root.dataset.kind)  # as start-up chose it from the address
        self.mode: Mode[object] | None = None  # None while a damaged link is in the address
        self.editor: Editor[object] | None = None
        self._mode_name = ""
        self._answer_check = AnswerCheck()
        self._editors: dict[SomeTab, Editor[object]] = {}
        self._screens: list[Screen] = []  # those that have been used
        self._is_editing = False  # in a mode that edits only on request

    @cached_property
    def learning(self) -> "Learning":
        from backtrack.page.shell.learning import Learning

        return self._adopt(Learning(self))

    @cached_property
    def today(self) -> "Today":
        from backtrack.page.today.screen import Today

        return self._adopt(Today(self))

    @cached_property
    def make(self) -> "Make":
        from backtrack.page.make.screen import Make

        return self._adopt(Make(self, self.session, self._store))

    def _adopt(self, screen: S) -> S:
        self._screens.append(screen)
        return screen

    @property
    def screen(self) -> Screen | None:
        return next((screen for screen in self._screens if screen.is_shown), None)

    @property
    def is_making(self) -> bool:
        return "make" in vars(self) and self.make.is_shown

    @property
    def is_in_a_lesson(self) -> bool:
        return "learning" in vars(self) and self.learning.is_shown

    @property
    def tab(self) -> SomeTab:
        if not self.mode:
            raise PuzzleError("There is no puzzle here yet.")
        return self.mode.tab

    def actions(self) -> Actions:
        return {
            **self._answer_check.actions(),
            "go": self.go,
            "edit": self._toggle_editing,
            "carry-on": lambda _: self.session.go(f"#{self.kind}"),
            "reveal": self._reveal,
            "undo": lambda _: self.tab.undo() if self.editor else None,
            "redo": lambda _: self.tab.redo() if self.editor else None,
            "example": self._open_example,
            "make-random": lambda _: self._make_random(),
            "save-all": lambda _: self.safekeeping.save_all(),
            "close": lambda dialog: dom.find(dialog).close(),
        }

    def _make_random(self) -> None:
        tab = self.tab
        make_one(tab, view_of(tab.name).renewed(tab.puzzle, tab.wishes.options()))

    def arrive(self, fragment: str, place: str) -> None:
        """The browser has gone to this address. If it is damaged, no puzzle is shown."""
        self.address.forget()
        try:
            if screen := self._screen_at(fragment):
                screen.show(fragment, new_entry=False)
            else:
                self.session.arrive(fragment, place)
        except PuzzleError as error:
            self.leave()
            dom.root.dataset.mode = "none"
            verdict.say("error", "This link does not open", str(error))

    def resume(self) -> None:
        """Show what is in front afresh, after other work has used the verdict."""
        self.tab.resume() if self.mode else self.arrive(*self.address.shown)

    def at_rest(self) -> SomeTab:
        """The tab in front, provided that it holds a puzzle."""
        if not self.mode or self.tab.unfinished:
            raise PuzzleError("There is no puzzle here yet.")
        self.mode.pause()
        return self.tab

    def catch_up(self) -> None:
        """Read what has been typed without waiting for the worker, since it is needed now."""
        if self.editor and self.tab.is_unread:
            self.editor.read_unread(at_once=True)

    def stored_elsewhere(self, key: str) -> None:
        """Another browser tab has saved something, which may be a move in this same game."""
        if self.mode and self.tab.mode == "play" and key.endswith(key_of(self.tab.puzzle)):
            self.tab.resume()

    def go(self, fragment: str) -> None:
        if self.mode:
            self.mode.pause()
        if screen := self._screen_at(fragment):
            screen.show(fragment, new_entry=True)
        else:
            for mode in {*links.MODES}.intersection(fragment.split("/")):
                _opener(mode)  # now, so that if it cannot be fetched, the page stays as it is
            self.session.go(fragment)

    def _screen_at(self, fragment: str) -> Screen | None:
        match fragment.partition("/")[0]:
            case "#learn":
                return self.learning
            case "#today":
                return self.today
            case first:
                return self.make if first == "#make" or is_sheet(fragment) else None

    def point_the_header(self, *names: str) -> None:
        """Mark these links as the current ones, and lead the modes to the latest puzzle."""
        dom.root.dataset.kind = self.kind
        for name in (*kinds.NAMES, *links.MODES, "today", "make"):
            current = "page" if name in names else "false"
            dom.find(f"to-{name}").setAttribute("aria-current", current)
        for mode in links.MODES:
            dom.find(f"to-{mode}").setAttribute("href", f"#{self.kind}/{mode}")

    def _toggle_editing(self, _: str) -> None:
        self._let_edit(not self._is_editing)
        if self.editor:
            self.editor.refresh()  # a field is measured only while it shows

    def _let_edit(self, is_editing: bool) -> None:
        self._is_editing = is_editing
        dom.root.toggleAttribute("data-editing", is_editing)
        dom.write("edit", "Done" if is_editing else "Edit")
        if self.mode and self.editor:
            is_locked = self.mode.edits_on_request and not is_editing
            stage.pointers.use(Tool() if is_locked else self.editor.tool)

    def _open_example(self, title: str) -> None:
        dom.find("example").selectedIndex = 0
        self.tab.open(self.tab.kind.read(self.tab.kind.examples[title]))

    def _reveal(self, _: str) -> None:
        self.tab.peek()
        self.session.go(f"#{self.tab.name}/{self.tab.withheld or self.tab.mode}")

    def changed(self, tab: SomeTab, change: Change) -> None:
        if change is not Change.PREVIEW:
            dom.find("share").close()  # its link is no longer this view's
            if dom.is_embedded():
                dom.find("whole-page").href = js.location.pathname + tab.link()
        if change is Change.VIEW:
            return
        if self.mode and (tab, tab.mode) == (self.mode.tab, self._mode_name):
            self._follow(self.mode, change)
        else:
            self.leave()
            self._enter(tab)
        if change is not Change.PREVIEW:
            dom.find("spoiler").close()
            if tab.withheld:
                dom.find("spoiler").showModal()

    def leave(self) -> None:
        if self.screen:
            self.screen.hide()
        stage.pointers.use(Tool())
        activity.cancel()
        self._answer_check.clear()
        if self.mode:
            self.mode.clear()
        self.mode = self.editor = None
        reading_note.dismiss()
        dom.find("spoiler").close()

    def _enter(self, tab: SomeTab) -> None:
        self.kind, self._mode_name = tab.name, tab.mode
        self.point_the_header(tab.name, tab.mode)
        _dress(tab)
        self.mode = mode = _opener(tab.mode)(tab)
        if tab.mode != "play":
            if tab not in self._editors:
                self._editors[tab] = view_of(tab.name).editor(tab, self.go)
            self.editor = self._editors[tab]
            self.editor.enter()
            self._let_edit(bool(tab.unfinished))
        if self.mode is mode:  # what was typed while the page loaded may have been a link
            self._show(mode, Change.OPEN)

    def _follow(self, mode: Mode[object], change: Change) -> None:
        if change is not Change.PREVIEW:
            reading_note.dismiss()
        if change in (Change.OPEN, Change.RETURN):
            stage.view.fit()
        if change is Change.OPEN and not dom.is_embedded():  # or the other site would scroll
            stage.element.scrollIntoView(dom.options(block="nearest"))
        self._refresh_editor(mode.tab) if change is Change.KEEP else self._show(mode, change)

    def _refresh_editor(self, tab: SomeTab) -> None:
        if self.editor:
            self.editor.refresh()
            dom.enable("undo", tab.history.can_undo or tab.unfinished)
            dom.enable("redo", tab.history.can_redo or tab.version.undone)

    def _show(self, mode: Mode[object], change: Change) -> None:
        tab = mode.tab
        activity.cancel()
        self._answer_check.clear()
        self._refresh_editor(tab)
        is_covered = bool(self.editor) and not tab.unfinished and tab.is_challenge
        dom.show("uncover", is_covered)
        for part_of_the_answer in js.document.querySelectorAll("[data-needs-puzzle]"):
            part_of_the_answer.inert = bool(tab.unfinished) or is_covered
        if self.editor and tab.is_unread:
            mode.clear()
            stage.show(None)
            self.editor.read_unread()
            return
        try:
            if tab.problem:
                raise PuzzleError(tab.problem)
            _cover(mode) if is_covered else mode.refresh(change)
            if tab.mode == "solve" and not is_covered:
                self._answer_check.refresh(tab, view_of(tab.name))
        except Exception as error:
            mode.clear()
            stage.show(None)
            headline = "Not a puzzle yet" if tab.unfinished else "That cannot be shown"
            verdict.say("error", headline, dom.explain(error))


def _cover(mode: Mode[object]) -> None:
    mode.clear()
    stage.show(view_of(mode.tab.name).figure(mode.puzzle, None))
    verdict.say("playing", "You are playing this one", "So its answer is hidden.")


def _dress(tab: SomeTab) -> None:
    dom.root.dataset.mode = tab.mode
    js.document.title = f"{tab.name.title()} · {tab.mode.title()} · Backtrack"
    dom.fill("examples", [button(title, "example", title) for title in tab.kind.examples])
    small = view_of(tab.name).small_example
    examples = ["Examples", *sorted(tab.kind.examples, key=lambda title: title != small)]
    dom.fill(
        "example",
        [
            tag("option", title, hidden=title == examples[0], selected=title == examples[0])
            for title in examples
        ],
    )


def _opener(mode: str) -> Callable[[SomeTab], Mode[object]]:
    """All but Solve are imported when they are first chosen."""
    if mode == "watch":
        from backtrack.page.modes.watch.mode import Watch

        return lambda tab: Watch(tab, view_of(tab.name))
    if mode == "code":
        from backtrack.page.modes.code.mode import Code

        return lambda tab: Code(tab, view_of(tab.name))
    if mode == "play":
        from backtrack.page.modes.play.mode import Play

        return lambda tab: Play(tab, view_of(tab.name))
    return lambda tab: view_of(tab.name).solve(tab)
