"""Open a puzzle from pasted text, a link, a file or a picture."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from pyodide.ffi import JsException

from backtrack.core import kinds, limits, links
from backtrack.core.errors import AmbiguousError, PuzzleError
from backtrack.core.jobs import run
from backtrack.core.reading import Reading, text_of, without_solution
from backtrack.maze import interpret_picture
from backtrack.maze.readers.read import check_extent
from backtrack.page.browser import dom
from backtrack.page.browser.images import luminance_of
from backtrack.page.drawing.canvas import palette_of
from backtrack.page.drawing.svg import svg
from backtrack.page.jobs.slices import Call, at_once, outcome_of
from backtrack.page.markup import Content, button, tag
from backtrack.page.puzzles.views import part
from backtrack.page.shell.app import App
from backtrack.page.shell.features import feature
from backtrack.page.state import backup
from backtrack.page.state.entry import Origin
from backtrack.page.widgets.activity import activity
from backtrack.page.widgets.reading_note import remark

MOST_CHARACTERS_TO_SHOW = 100_000
MOST_BYTES_TO_READ_HERE = 500_000
THUMBNAIL_PIXELS = 180


class Source(NamedTuple):
    """Something to read, with the choices that have been made about how."""

    kind: str
    reader: Callable[..., Reading[Any]]
    is_large: bool
    prefix: str  # for messages: the file's name, if it has one

    def chosen(self, options: Mapping[str, Any]) -> "Source":
        return self._replace(reader=partial(self.reader, **options))

    @property
    def call(self) -> Call:
        return partial(outcome_of, partial(at_once, self.reader))


class Opening:
    def __init__(self, app: App) -> None:
        self._app = app
        self._offers: dict[str, Source] = {}

    def on_ask(self, _: object) -> None:
        self._complain("")

    def on_text(self, _: object) -> None:
        self._open_text(dom.find("open-text").value)

    def on_browse(self, _: object) -> None:
        dom.find("open-file").click()

    async def on_file(self, field: dom.Element) -> None:
        if len(field.files):
            file, field.value = field.files.item(0), ""
            await self._open_file(file)

    def on_choose(self, control: dom.Element) -> None:
        self._open(self._offers[dom.value_of(control)])

    def take(self, transfer: Any) -> None:
        """Open what was pasted or dropped."""
        text, files = transfer.getData("text/plain"), transfer.files
        # Copying a file may add its name as text, and copying cells adds a picture of them.
        if len(files) and "\t" not in text:
            dom.safely(self._open_file, files.item(0))
        elif text:
            self._open_text(text)

    async def _open_file(self, file: Any) -> None:
        prefix = f"{file.name}: "
        try:
            limits.check(file.size, limits.FILE_BYTES, "bytes in a file")
            if file.type.startswith("image/"):
                grey, width, height = await luminance_of(file)
                reader = partial(interpret_picture, grey, width, height)
                self._open(Source("maze", reader, len(grey) > MOST_BYTES_TO_READ_HERE, prefix))
            else:
                self._open_text(text_of((await file.arrayBuffer()).to_bytes()), prefix)
        except PuzzleError as error:
            self._complain(f"{prefix}{error}")
        except JsException:
            self._complain(f"{prefix}The browser cannot read this file.")

    def _open_text(self, text: str, prefix: str = "") -> None:
        if backup.is_backup(text):
            self._close()
            dom.safely(self._load, text, prefix)
            return
        dom.find("open-text").value = text if len(text) <= MOST_CHARACTERS_TO_SHOW else ""
        kind = self._app.kind
        # No other puzzle is ever long, so their readers refuse a long text at once.
        is_large = kind == "maze" and len(text) > MOST_BYTES_TO_READ_HERE
        try:
            if links.is_link(text):
                self._app.session.go(text)
                self._close()
                dom.find("mine").close()
                return
            if is_large:
                check_extent(without_solution(text))
            self._open(Source(kind, partial(kinds.interpret, kind, text), is_large, prefix))
        except PuzzleError as error:
            self._complain(f"{prefix}{error}")

    async def _load(self, text: str, prefix: str) -> None:
        try:
            await feature("gallery", self._app).load(text)
        except PuzzleError as error:
            self._complain(f"{prefix}{error}")

    def _open(self, source: Source) -> None:
        dom.find("mine").close()
        if source.is_large:  # one long stretch of work, so it goes straight to a worker
            dom.find("open").close()
            show = partial(self._show, source)
            activity.run("Reading…", [source.call], show, stopped=self._app.resume)
        else:
            self._show(source, run(source.call()))

    def _show(self, source: Source, outcome: Reading[Any] | PuzzleError) -> None:
        app = self._app
        if isinstance(outcome, PuzzleError):
            if source.is_large:
                app.resume()
            choices = outcome.choices if isinstance(outcome, AmbiguousError) else {}
            offers = {label: source.chosen(options) for label, options in choices.items()}
            self._complain(f"{source.prefix}{outcome}", offers)
            return
        self._close()
        app.session.open(outcome.puzzle, Origin.OPENED)
        note = source.prefix + (outcome.note or "Opened.")
        remark.show(note, outcome.choices, lambda **options: self._open(source.chosen(options)))

    def _complain(self, problem: str, offers: dict[str, Source] | None = None) -> None:
        self._offers = offers or {}
        buttons = [
            button([_thumbnail(source), label], "opening.choose", label)
            for label, source in self._offers.items()
        ]
        dom.write("open-problem", problem)
        dom.fill(dom.find("open-choices"), buttons)
        if not dom.find("open").open:
            dom.find("open").showModal()

    def _close(self) -> None:
        dom.find("open").close()
        dom.find("open-text").value = ""


def _thumbnail(source: Source) -> Content:
    outcome = None if source.is_large else run(source.call())
    if isinstance(outcome, AmbiguousError):  # there is a second question: show its first answer
        outcome = run(source.chosen(next(iter(outcome.choices.values()))).call())
    if not isinstance(outcome, Reading):
        return ""
    picture = part(source.kind, "picture").figure(outcome.puzzle, None)
    return tag("span", svg(picture, palette_of(dom.root), THUMBNAIL_PIXELS), aria_hidden="true")
