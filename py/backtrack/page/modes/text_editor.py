"""The editor of a puzzle that is typed. It keeps the user's own spelling, and their mistakes."""

from collections.abc import Callable
from functools import partial
from math import inf

from backtrack.core.errors import AmbiguousError, PuzzleError
from backtrack.core.jobs import run
from backtrack.core.kinds import P
from backtrack.core.reading import Reading
from backtrack.page.browser import dom
from backtrack.page.controls import Actions
from backtrack.page.jobs.slices import attempt
from backtrack.page.modes.mode import Editor, Go
from backtrack.page.state.tab import Tab
from backtrack.page.state.typist import Typist
from backtrack.page.widgets.activity import activity
from backtrack.page.widgets.reading_note import Options, reading_note


class TextEditor(Editor[P]):
    """Its panel has a field `KIND-text` with `data-input="type"`, and a line `KIND-problem`."""

    most_read_at_a_key = inf  # characters; a longer text is stored at once, and read in a worker

    def __init__(self, tab: Tab[P], go: Go) -> None:
        super().__init__(tab, go)
        self.typist = Typist(tab)
        self._field = dom.find(f"{tab.name}-text")
        self._typed_early = self._field.value  # while the page loaded

    def actions(self) -> Actions:
        return {"type": self.type}

    def reader(self, text: str, options: Options) -> Callable[[], Reading[P]]:
        """It must pickle, to reach a worker."""
        return partial(self.tab.kind.open, text, **options)

    def enter(self) -> None:
        text, self._typed_early = self._typed_early, ""
        if text:
            self.type(text)

    def refresh(self) -> None:
        field, problem = self._field, self.tab.problem
        dom.set_value(field.id, self.typist.text)
        field.setAttribute("aria-invalid", "true" if problem else "false")
        field.style.height = "auto"
        field.style.height = f"{field.scrollHeight + 4}px"
        dom.write(f"{self.tab.name}-problem", problem)

    def type(self, text: str) -> None:
        if link := self.typist.link_in(text):
            try:
                self.go(link)
            except PuzzleError as error:
                self._take(text, {}, error)
        elif len(text) > self.most_read_at_a_key:
            self.typist.hold(text)
        else:
            self._read(text, {})

    def read_unread(self, at_once: bool = False) -> None:
        text = self.typist.text
        if at_once:
            self._read(text, {})
        else:
            activity.run("Reading", [attempt(self.reader(text, {}))], partial(self._take, text, {}))

    def _read(self, text: str, options: Options) -> None:
        self._take(text, options, run(attempt(self.reader(text, options))()))

    def _take(self, text: str, options: Options, outcome: Reading[P] | PuzzleError) -> None:
        if isinstance(outcome, PuzzleError):
            self.typist.refuse(text, str(outcome))
            note, choices = "", outcome.choices if isinstance(outcome, AmbiguousError) else {}
        else:
            self.typist.accept(text, outcome.puzzle)
            note, choices = outcome.note, outcome.choices
        reading_note.show(note, choices, lambda chosen: self._read(text, {**options, **chosen}))
