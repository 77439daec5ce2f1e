"""The editor of a puzzle that is typed. It keeps the user's own spelling, and their mistakes."""

from backtrack.core.errors import AmbiguousError, PuzzleError
from backtrack.core.kinds import P
from backtrack.core.reading import Reading
from backtrack.page.browser import dom
from backtrack.page.controls import Actions
from backtrack.page.modes.mode import Editor, Go
from backtrack.page.state.draft import Draft
from backtrack.page.state.tab import Tab
from backtrack.page.widgets.reading_note import Options, reading_note


class TextEditor(Editor[P]):
    """Its panel has a field `KIND-text` with `data-input="type"`, and a line `KIND-problem`."""

    def __init__(self, tab: Tab[P], go: Go) -> None:
        super().__init__(tab, go)
        self.draft = Draft(tab)
        self._field = dom.find(f"{tab.name}-text")
        self._typed_early = self._field.value  # while the page loaded

    def actions(self) -> Actions:
        return {"type": self.type}

    def interpret(self, text: str, options: Options) -> Reading[P]:
        return self.tab.kind.open(text, **options)

    def enter(self) -> None:
        text, self._typed_early = self._typed_early, ""
        if text:
            self.type(text)

    def refresh(self) -> None:
        field = self._field
        dom.set_value(field.id, self.draft.text)
        field.setAttribute("aria-invalid", "true" if self.tab.problem else "false")
        field.style.height = "auto"
        field.style.height = f"{field.scrollHeight + 4}px"
        dom.write(f"{self.tab.name}-problem", self.tab.problem)

    def type(self, text: str, options: Options | None = None) -> None:
        options = options or {}
        try:
            if link := self.draft.link_in(text):
                self.go(link)
                return
            reading = self.interpret(text, options)
        except PuzzleError as error:
            self.draft.refuse(text, str(error))
            note, choices = "", error.choices if isinstance(error, AmbiguousError) else {}
        else:
            self.draft.accept(text, reading.puzzle)
            note, choices = reading.note, reading.choices
        reading_note.show(note, choices, lambda chosen: self.type(text, {**options, **chosen}))
