"""Solve, Watch and Play: the three ways to look at a tab's puzzle."""

from typing import Any, Generic, TypeVar

from backtrack.page.browser import dom
from backtrack.page.state.tab import Change, Tab

P = TypeVar("P")


class Mode(Generic[P]):
    """It lives from the moment that its tab and mode are chosen until others are.

    A control with `data-do="x"` calls the method `on_x`, as do `data-input`, `data-change`
    and `data-submit` for those events.
    """

    def __init__(self, tab: Tab) -> None:
        self.tab = tab

    @property
    def puzzle(self) -> P:
        puzzle: P = self.tab.puzzle
        return puzzle

    def refresh(self, change: Change) -> None:
        """The puzzle is new, and all work on the last one has been cancelled."""
        raise NotImplementedError

    def pause(self) -> None:
        """Come to rest, so that the tab's link says what is on screen."""

    def clear(self) -> None:
        """There is no puzzle to show, or another mode is taking over."""

    def key(self, event: dom.Event) -> bool:
        """Whether the key was used."""
        return False

    def answer_on_show(self) -> Any:
        """The answer with the solution on screen first, if there is one."""
        return None

    def on_undo(self, _: object = None) -> None:
        self.tab.undo()

    def on_redo(self, _: object = None) -> None:
        self.tab.redo()

    def offer_undo(self) -> None:
        dom.enable("undo", self.tab.history.can_undo or self.tab.problem)
        dom.enable("redo", self.tab.history.can_redo)
