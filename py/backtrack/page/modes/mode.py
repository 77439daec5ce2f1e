"""A mode is a way to look at a tab's puzzle. All but Play share the tab's editor."""

from collections.abc import Callable, Mapping
from typing import Generic

from backtrack.core.answers import Answer
from backtrack.core.kinds import P
from backtrack.page.controls import Actions, Key, Spoken
from backtrack.page.drawing.picture import Picture
from backtrack.page.drawing.tools import Tool
from backtrack.page.state.tab import Change, Tab

Go = Callable[[str], None]  # to a link


class Mode(Generic[P]):
    """It lives from the moment that its tab and mode are chosen until others are."""

    edits_on_request = False  # where an edit would lose the step

    def __init__(self, tab: Tab[P]) -> None:
        self.tab = tab

    @property
    def puzzle(self) -> P:
        return self.tab.puzzle

    def actions(self) -> Actions:
        return {}

    def key(self, key: Key) -> Spoken:
        return None

    def refresh(self, change: Change) -> None:
        """The puzzle is new, and all work on the last one has been cancelled."""
        raise NotImplementedError

    def pause(self) -> None:
        """Come to rest, so that the tab's link says what is on screen."""

    def clear(self) -> None:
        """There is no puzzle to show, or another mode is taking over."""

    def answer_on_show(self) -> Answer | None:
        """The answer with the solution on screen first, if there is one."""
        return None

    def pictures(self) -> Mapping[str, Picture]:
        """What can be exported besides the puzzle, by title."""
        return {}


class Editor(Generic[P]):
    """There is one for each tab, for as long as the page is open."""

    def __init__(self, tab: Tab[P], go: Go) -> None:
        self.tab, self.go = tab, go
        self.tool = Tool()

    def actions(self) -> Actions:
        return {}

    def enter(self) -> None:
        """Its tab has come to the front."""

    def refresh(self) -> None:
        """Make the controls say what the puzzle is."""

    def read_unread(self, at_once: bool = False) -> None:
        """The tab holds a text that was too slow to read as it was typed."""
