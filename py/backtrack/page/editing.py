"""What the four editors share."""

from collections.abc import Callable
from time import monotonic
from typing import Any

from backtrack.core import kinds
from backtrack.core.errors import AmbiguousError, PuzzleError
from backtrack.core.reading import Reading
from backtrack.page import dom
from backtrack.page.remark import remark
from backtrack.page.shell.storage import passing
from backtrack.page.tab import Tab

SECONDS_IN_A_BURST = 0.8  # keys closer together than this are one step to undo


class Editor:
    """There is one for each tab. Its controls reach it as a mode's do."""

    def __init__(self, tab: Tab) -> None:
        self.tab = tab

    def enter(self) -> None:
        """Its tab has come to the front."""

    def refresh(self) -> None:
        """Make the controls say what the puzzle is."""

    def key(self, event: dom.Event) -> bool:
        return False

    def try_to(self, change: Callable[[], Any], note: str) -> None:
        """Make a change that a field asks for, or say why not in the element beside it."""
        try:
            self.tab.edit(change())
        except PuzzleError as error:
            dom.write(note, str(error))


class TextEditor(Editor):
    """A puzzle that is typed. The field keeps the user's own spelling, and their mistakes."""

    def __init__(self, tab: Tab) -> None:
        super().__init__(tab)
        self.field = dom.find(f"{tab.name}-text")
        self._typed: Any = None  # the puzzle that the field's text stands for
        self._typed_at = 0.0
        self._text = ""
        self._anew = False  # whether the text has been replaced, rather than changed
        self._set_aside: tuple[Any, str] = None, ""
        self._draft_key = f"draft/{tab.name}"

    def interpret(self, text: str, **options: Any) -> Reading[Any]:
        return kinds.interpret(self.tab.name, text, **options)

    def enter(self) -> None:
        """Take up what was typed while the page loaded, or left unfinished before a reload."""
        if self._typed is None:
            draft = passing.get(self._draft_key)
            if not self.field.value and isinstance(draft, list) and draft[:1] == [self.tab.link()]:
                self.field.value = str(draft[-1])
            if self.field.value:
                self.on_type(self.field)

    def refresh(self) -> None:
        was_faulty = self.field.getAttribute("aria-invalid") == "true"
        if not self.tab.problem and (was_faulty or self._typed != self.tab.puzzle):
            self._replace_text(was_faulty)
        self.field.setAttribute("aria-invalid", "true" if self.tab.problem else "false")
        self.field.style.height = "auto"
        self.field.style.height = f"{self.field.scrollHeight + 4}px"
        dom.write(f"{self.tab.name}-problem", self.tab.problem)
        draft = [self.tab.link(), self.field.value] if self.tab.problem else None
        passing.set(self._draft_key, draft)

    def on_type(self, field: dom.Element) -> None:
        text, before = field.value, self._text
        self._text = text
        self._anew |= text[:1] != before[:1] and text[-1:] != before[-1:]
        try:
            reading = self.interpret(text)
        except PuzzleError as error:
            self._typed = self.tab.puzzle
            self.tab.refuse(str(error))
            choices = error.choices if isinstance(error, AmbiguousError) else {}
            remark.show("", choices, self._read_again)
            return
        now, anew = monotonic(), self._anew
        same_step = now - self._typed_at < SECONDS_IN_A_BURST and not anew
        if reading.puzzle != self.tab.puzzle:
            self._typed_at, self._anew = now, False
        self._typed = reading.puzzle
        field.setAttribute("aria-invalid", "false")
        self.tab.edit(reading.puzzle, same_step, anew)
        remark.show(reading.note, reading.choices, self._read_again)

    def retype(self, text: str) -> None:
        self.field.value = self._text = text
        self.on_type(self.field)

    def _replace_text(self, was_faulty: bool) -> None:
        """Unfinished text that another puzzle pushes aside comes back when its own one does."""
        puzzle, (owner, unfinished) = self.tab.puzzle, self._set_aside
        if was_faulty and self._typed != puzzle:
            self._set_aside = self._typed, self.field.value
        elif owner == puzzle:
            self._set_aside = None, ""
            dom.later(0, lambda: self.retype(unfinished))
        self._typed, self._typed_at, self._anew = puzzle, 0, False
        self.field.value = self._text = self.tab.kind.write(puzzle)

    def _read_again(self, **options: Any) -> None:
        self.tab.edit(self.interpret(self.field.value, **options).puzzle)
