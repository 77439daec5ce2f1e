"""Open a puzzle from pasted text, a link, a file or a picture."""

from collections.abc import Awaitable, Callable
from functools import partial

from pyodide.ffi import JsException

from backtrack.core import kinds, limits, links
from backtrack.core.errors import AmbiguousError, PuzzleError
from backtrack.core.jobs import WORKING, Job, run
from backtrack.core.reading import Reading, decoded
from backtrack.page.browser import dom, images, stamps
from backtrack.page.controls import Actions
from backtrack.page.drawing.canvas import palette_of
from backtrack.page.drawing.svg import svg
from backtrack.page.markup import Content, button, tag
from backtrack.page.modes.view import PictureReader
from backtrack.page.puzzles.views import view_of
from backtrack.page.shell import sources
from backtrack.page.shell.app import App
from backtrack.page.shell.sources import Outcome, Source
from backtrack.page.state import backup
from backtrack.page.state.entry import Origin, is_sheet, key_of
from backtrack.page.widgets.activity import activity
from backtrack.page.widgets.reading_note import reading_note
from backtrack.programs.recognising import looks_like_python

MOST_CHARACTERS_TO_SHOW = 100_000
THUMBNAIL_PIXELS = 180


class Opening:
    def __init__(self, app: App, load_backup: Callable[[str], Awaitable[None]]) -> None:
        self._app, self._load_backup = app, load_backup
        self._offers: dict[str, Source] = {}
        self._pictures: PictureReader | None = None
        self._program = ""  # that is on offer to Code

    def actions(self) -> Actions:
        return {
            "opening.ask": lambda _: self._complain(""),
            "opening.text": lambda _: self._open_text(dom.find("open-text").value),
            "opening.browse": lambda _: dom.find("open-file").click(),
            "opening.file": lambda _: self._take_file(dom.find("open-file")),
            "opening.choose": lambda label: self._open(self._offers[label]),
            **(self._pictures.actions() if self._pictures else {}),
            "opening.program": self._open_program,
        }

    def take(self, transfer: dom.Js) -> None:
        """Open what was pasted or dropped."""
        text, files = transfer.getData("text/plain"), transfer.files
        # Copying a file may add its name as text, and copying cells adds a picture of them.
        if len(files) and "\t" not in text:
            dom.safely(self._open_file, files.item(0))
        elif text:
            dom.safely(self._open_text, text)

    async def _take_file(self, field: dom.Js) -> None:
        if len(field.files):
            file, field.value = field.files.item(0), ""
            await self._open_file(file)

    async def _open_file(self, file: dom.Js) -> None:
        prefix = f"{file.name}: "
        try:
            limits.check(file.size, limits.FILE_BYTES, "bytes in a file")
            if file.type.startswith("image/"):
                await self._open_picture(file, prefix)
            else:
                await self._open_text(decoded((await file.arrayBuffer()).to_bytes()), prefix)
        except PuzzleError as error:
            self._complain(f"{prefix}{error}")
        except JsException:
            self._complain(f"{prefix}The browser cannot read this file.")

    async def _open_picture(self, file: dom.Js, prefix: str) -> None:
        show = partial(self._app.session.open, origin=Origin.OPENED)
        if link := stamps.link_in((await file.arrayBuffer()).to_bytes()):
            self._open(Source(lambda: Reading(kinds.from_link(link)), False, prefix))
            return
        canvas = await images.canvas_of(file)
        readers = filter(None, (view_of(name).picture_reader for name in kinds.NAMES))
        self._pictures = self._pictures or next(readers)(show, self._app.resume)
        _close()
        self._pictures.open(canvas, prefix)

    async def _open_text(self, text: str, prefix: str = "") -> None:
        dom.find("open-text").value = text if len(text) <= MOST_CHARACTERS_TO_SHOW else ""
        try:
            if backup.is_backup(text):
                dom.find("open").close()
                dom.find("open-text").value = ""
                await self._load_backup(text)
            elif looks_like_python(text):
                self._offer_to_code(text, prefix)
            elif links.is_link(text):
                self._app.go(text) if is_sheet(text) else self._app.session.go(text)
                _close()
            else:
                self._open(sources.of_text(self._app.kind, text, prefix))
        except PuzzleError as error:
            self._complain(f"{prefix}{error}")

    def _offer_to_code(self, text: str, prefix: str) -> None:
        self._program = text
        self._complain(f"{prefix}This looks like a Python program. Which puzzle does it solve?")
        offers = {name: f"Open in Code: {name.title()}" for name in kinds.NAMES}
        offers[""] = "Read a puzzle from it instead"
        here = self._app.kind
        choices = [
            button(label, "opening.program", name, class_="primary" if name == here else "")
            for name, label in offers.items()
        ]
        dom.fill("open-choices", choices)

    def _open_program(self, kind: str) -> None:
        try:
            if kind:
                self._app.session.open_program(kind, self._program)
                _close()
            else:
                self._open(sources.of_text(self._app.kind, self._program, ""))
        except PuzzleError as error:
            self._complain(str(error))

    def _open(self, source: Source) -> None:
        def encode(outcome: Outcome) -> None:
            call, show = partial(_encoding, outcome), partial(self._show, source)
            activity.run("Reading", call, show, stopped=self._app.resume, portable=False)

        if source.is_large:
            _close()
            activity.run("Reading", [source.call], encode, stopped=self._app.resume)
        else:
            self._show(source, run(source.call()))

    def _show(self, source: Source, outcome: Outcome) -> None:
        if isinstance(outcome, PuzzleError):
            if source.is_large:
                self._app.resume()
            choices = outcome.choices if isinstance(outcome, AmbiguousError) else {}
            offers = {label: source.chosen(options) for label, options in choices.items()}
            self._complain(f"{source.prefix}{outcome}", offers)
            return
        _close()
        self._app.session.open(outcome.puzzle, Origin.OPENED)
        note = source.prefix + (outcome.note or "Opened.")
        reading_note.show(note, outcome.choices, lambda options: self._open(source.chosen(options)))

    def _complain(self, problem: str, offers: dict[str, Source] | None = None) -> None:
        self._offers = offers or {}
        buttons = [
            button([_thumbnail(source.glimpse()), label], "opening.choose", label)
            for label, source in self._offers.items()
        ]
        dom.write("open-problem", problem)
        dom.fill("open-choices", buttons)
        dom.open_dialog("open")


def _encoding(outcome: Outcome) -> Job[Outcome]:
    """A huge puzzle's link takes a slice to itself. Opening then finds it in the cache."""
    if isinstance(outcome, Reading):
        key_of(outcome.puzzle)
        yield WORKING
    return outcome


def _close() -> None:
    dom.find("open").close()
    dom.find("mine").close()
    dom.find("open-text").value = ""


def _thumbnail(puzzle: object) -> Content:
    if puzzle is None:
        return ""
    picture = view_of(kinds.kind_of(puzzle).name).figure(puzzle, None)._replace(rulers=None)
    return tag("span", svg(picture, palette_of(dom.root), THUMBNAIL_PIXELS), aria_hidden="true")
