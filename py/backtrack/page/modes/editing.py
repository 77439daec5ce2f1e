"""What the four editors share."""

from collections.abc import Callable
from typing import Any

from backtrack.core import kinds
from backtrack.core.errors import AmbiguousError, PuzzleError
from backtrack.core.reading import Reading
from backtrack.page.browser import dom
from backtrack.page.state.draft import Draft
from backtrack.page.state.tab import Tab
from backtrack.page.widgets.reading_note import remark

Go = Callable[[str], None]  # to a link


class Editor:
    """There is one for each tab. Its controls reach it as a mode's do."""

    def __init__(self, tab: Tab, go: Go) -> None:
        self.tab, self.go = tab, go

    def enter(self) -> None:
        """Its tab has come to the front."""

    def refresh(self) -> None:
        """Make the controls say what the puzzle is."""

    def key(self, event: dom.Event) -> bool:
        return False

    def try_to(self, change: Callable[[], object], note: str) -> None:
        """Make a change that a field asks for, or say why not in the element beside it."""
        try:
            change()
        except PuzzleError as error:
            dom.write(note, str(error))


class TextEditor(Editor):
    """A puzzle that is typed. The field keeps the user's own spelling, and their mistakes."""

    def __init__(self, tab: Tab, go: Go) -> None:
        super().__init__(tab, go)
        self.field = dom.find(f"{tab.name}-text")
        self.draft = Draft(tab)
        self._typed_early = self.field.value  # while the page loaded

    def interpret(self, text: str, **options: Any) -> Reading[Any]:
        return kinds.interpret(self.tab.name, text, **options)

    def enter(self) -> None:
        text, self._typed_early = self._typed_early, ""
        if text:
            self.type(text)

    def refresh(self) -> None:
        dom.set_value(self.field.id, self.draft.text)
        self.field.setAttribute("aria-invalid", "true" if self.tab.problem else "false")
        self.field.style.height = "auto"
        self.field.style.height = f"{self.field.scrollHeight + 4}px"
        dom.write(f"{self.tab.name}-problem", self.tab.problem)

    def on_type(self, field: dom.Element) -> None:
        self.type(field.value)

    def type(self, text: str, **options: Any) -> None:
        def read_again(**options: Any) -> None:
            self.type(text, **options)

        try:
            if link := self.draft.link_in(text):
                self.go(link)
                return
            reading = self.interpret(text, **options)
        except PuzzleError as error:
            self.draft.refuse(text, str(error))
            remark.show("", error.choices if isinstance(error, AmbiguousError) else {}, read_again)
        else:
            self.draft.accept(text, reading.puzzle)
            remark.show(reading.note, reading.choices, read_again)
