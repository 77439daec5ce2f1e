"""Open a puzzle from pasted text, a link, a file or a picture."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pyodide.ffi import JsException

from backtrack.core import kinds, limits, links
from backtrack.core.errors import AmbiguousError, PuzzleError
from backtrack.core.jobs import run
from backtrack.core.reading import Reading, text_of
from backtrack.page import dom
from backtrack.page.drawing.canvas import palette_of
from backtrack.page.drawing.svg import svg
from backtrack.page.errands import Call, at_once, outcome_of
from backtrack.page.jobs.activity import activity
from backtrack.page.markup import Content, button, tag
from backtrack.page.parts import part
from backtrack.page.remark import Choices, remark
from backtrack.page.shell.app import App
from backtrack.page.shell.pictures import luminance_of

Reader = Callable[..., Reading[Any]]

MOST_CHARACTERS_TO_SHOW = 100_000
MOST_BYTES_TO_READ_HERE = 500_000
THUMBNAIL_PIXELS = 180


class Opening:
    def __init__(self, app: App) -> None:
        self._app = app
        self._choices: Choices = {}
        self._read_again: Callable[..., object] = lambda: None

    def on_ask(self, _: object) -> None:
        self._complain("")

    def on_text(self, _: object) -> None:
        self._open_text(dom.find("open-text").value, "")

    def on_browse(self, _: object) -> None:
        dom.find("open-file").click()

    async def on_file(self, field: dom.Element) -> None:
        if len(field.files):
            file, field.value = field.files.item(0), ""
            await self._open_file(file)

    def on_choose(self, control: dom.Element) -> None:
        self._read_again(**self._choices[dom.value_of(control)])

    def take(self, transfer: Any) -> None:
        """Open what was pasted or dropped."""
        text, files = transfer.getData("text/plain"), transfer.files
        # Copying a file may add its name as text, and copying cells adds a picture of them.
        if len(files) and "\t" not in text:
            dom.safely(self._open_file, files.item(0))
        elif text:
            self._open_text(text, "")

    async def _open_file(self, file: Any) -> None:
        try:
            limits.check(file.size, limits.FILE_BYTES, "bytes in a file")
            if file.type.startswith("image/"):
                grey, width, height = await luminance_of(file)
                from backtrack.maze import interpret_picture

                reader = partial(interpret_picture, grey, width, height)
                self._open("maze", reader, len(grey), file.name)
            else:
                self._open_text(text_of((await file.arrayBuffer()).to_bytes()), file.name)
        except PuzzleError as error:
            self._complain(f"{file.name}: {error}")
        except JsException:
            self._complain(f"{file.name}: The browser cannot read this file.")

    def _open_text(self, text: str, source: str) -> None:
        dom.find("open-text").value = text if len(text) <= MOST_CHARACTERS_TO_SHOW else ""
        if not links.is_link(text):
            name = self._app.tab.name
            self._open(name, partial(kinds.interpret, name, text), len(text), source)
            return
        try:
            self._app.go(text, new_entry=True)
        except PuzzleError as error:
            self._complain(str(error))
        else:
            self._close()

    def _open(self, name: str, reader: Reader, size: int, source: str, **options: Any) -> None:
        done = partial(self._show, name, reader, size, source, options)
        if size <= MOST_BYTES_TO_READ_HERE:
            done(run(_reading(reader, options)()))
        else:  # one long stretch of work, so it goes straight to a worker
            dom.find("open").close()
            activity.run(
                "Reading…", [_reading(reader, options)], done, stopped=self._app.tab.resume
            )

    def _show(
        self, name: str, reader: Reader, size: int, source: str, options: Choices, outcome: Any
    ) -> None:
        app, prefix = self._app, source and f"{source}: "
        read_again = partial(self._open, name, reader, size, source, **options)
        if isinstance(outcome, PuzzleError):
            if size > MOST_BYTES_TO_READ_HERE:
                app.tab.resume()
            self._choices = outcome.choices if isinstance(outcome, AmbiguousError) else {}
            self._read_again = read_again
            preview = partial(_thumbnail, name, reader) if size <= MOST_BYTES_TO_READ_HERE else None
            offers = [
                button(
                    [preview({**options, **more}) if preview else "", label],
                    "opening.choose",
                    label,
                )
                for label, more in self._choices.items()
            ]
            self._complain(f"{prefix}{outcome}", offers)
            return
        self._close()
        if not app.mode or app.tab.name != name:
            app.go(f"#{name}", new_entry=True)
        app.tab.open(outcome.puzzle, own=True)
        remark.show(prefix + (outcome.note or "Opened."), outcome.choices, read_again)

    def _complain(self, problem: str, offers: Content = "") -> None:
        dom.write("open-problem", problem)
        dom.fill(dom.find("open-choices"), offers)
        if not dom.find("open").open:
            dom.find("open").showModal()

    def _close(self) -> None:
        dom.find("open").close()
        dom.find("open-text").value = ""


def _reading(reader: Reader, options: dict[str, Any]) -> Call:
    return partial(outcome_of, partial(at_once, partial(reader, **options)))


def _thumbnail(name: str, reader: Reader, options: dict[str, Any]) -> Content:
    outcome = run(_reading(reader, options)())
    if isinstance(outcome, AmbiguousError):  # there is a second question: show its first answer
        outcome = run(_reading(reader, {**options, **next(iter(outcome.choices.values()))})())
    if isinstance(outcome, PuzzleError):
        return ""
    picture = part(name, "picture").figure(outcome.puzzle, None)
    palette = palette_of(dom.root)
    return tag("span", svg(picture, palette, THUMBNAIL_PIXELS), aria_hidden="true")
