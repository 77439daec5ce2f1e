"""The list of My puzzles: open, rename, delete, and load a file of them."""

import asyncio
from collections.abc import Iterator
from typing import Any

import js

from backtrack.core import kinds
from backtrack.core.errors import PuzzleError
from backtrack.core.jobs import WORKING, Job
from backtrack.core.wording import counted, listed, shortened
from backtrack.page.browser import dom
from backtrack.page.drawing.canvas import paint_whole
from backtrack.page.jobs.slices import advance
from backtrack.page.jobs.task import PAGE_SLICE
from backtrack.page.markup import Content, button, tag
from backtrack.page.puzzles.views import part
from backtrack.page.shell.app import App
from backtrack.page.state import backup, upgrade
from backtrack.page.state.entry import LONGEST_NAME, Entry

EMPTY = "Nothing yet. A puzzle that you edit, make, open or begin to play will be here."
LONGEST_TITLE = 60


class Gallery:
    def __init__(self, app: App) -> None:
        self._app, self._mine = app, app.session.mine
        self._deleted: dict[str, Entry] = {}  # since the list was opened
        self._rows: dict[str, dom.Element] = {}
        self._drawing: Job[None] | None = None

    def on_show(self, _: object = None) -> None:
        upgrade.everything(self._mine)
        self._deleted, self._rows = {}, {}
        entries = self._mine.newest_first()
        dom.fill(dom.find("mine-list"))
        dom.write("mine-status", "" if entries else EMPTY)
        dom.show("mine-save", entries)
        if not dom.find("mine").open:
            dom.find("mine").showModal()
        if self._drawing:
            self._drawing.close()
        self._drawing = self._listing(entries)
        dom.safely(_in_slices, self._drawing)

    async def load(self, text: str) -> None:
        new, known, damaged = await _in_slices(backup.loading(self._mine, text))
        self.on_show()
        counts = {"added": new, "already here": known, "damaged and left out": damaged}
        report = [f"{counted(count, 'puzzle')} {what}" for what, count in counts.items() if count]
        dom.write("mine-status", f"{listed(report)}." if report else "That file holds no puzzle.")

    def on_open(self, control: dom.Element) -> None:
        dom.find("mine").close()
        self._app.session.open_entry(dom.value_of(control))

    def on_rename(self, field: dom.Element) -> None:
        self._mine.rename(field.name, field.value)
        if not field.value.strip():
            field.value = field.placeholder

    def on_delete(self, control: dom.Element) -> None:
        key = dom.value_of(control)
        row, entry = self._rows[key], self._mine.delete(key)
        name = row.querySelector("input")
        words = tag("p", f"Deleted “{name.value}”." if name else "Deleted.")
        dom.fill(row, words, button("Undo", "gallery.undelete", key) if entry else "")
        if entry:
            self._deleted[key] = entry
            row.querySelector("button").focus()

    def on_undelete(self, control: dom.Element) -> None:
        key = dom.value_of(control)
        self._mine.restore(key, entry := self._deleted.pop(key))
        self._draw(key, entry)
        self._rows[key].querySelector("button").focus()

    def _listing(self, entries: dict[str, Entry]) -> Job[None]:
        for key, entry in entries.items():
            if not dom.find("mine").open:
                return
            self._rows[key] = dom.find("mine-list").appendChild(js.document.createElement("li"))
            self._draw(key, entry)
            yield WORKING

    def _draw(self, key: str, entry: Entry) -> None:
        row = self._rows[key]
        try:
            puzzle = entry.puzzle
        except PuzzleError as error:
            dom.fill(row, tag("p", str(error)), _delete_button(key, "it"))
            return
        pictures = part(kinds.name_of(puzzle), "picture")
        title, picture = pictures.summary(puzzle, entry.is_challenge(puzzle))
        title = f"{entry.based_on} (edited)" if entry.based_on else shortened(title, LONGEST_TITLE)
        dom.fill(row, _row(key, entry, title, " · ".join(_facts(entry, puzzle))))
        paint_whole(row.querySelector("canvas"), picture)


def _row(key: str, entry: Entry, title: str, facts: str) -> Content:
    name = entry.name or title
    field = tag(
        "input",
        name=key,
        value=name,
        placeholder=title,
        maxlength=LONGEST_NAME,
        aria_label="Name",
        title="Rename",
        autocomplete="off",
        data_change="gallery.rename",
    )
    return [
        button(tag("canvas"), "gallery.open", key, class_="thumbnail", aria_label=f"Show {name}"),
        tag("div", field, tag("p", facts, class_="quiet")),
        button("Open", "gallery.open", key, class_="wide", aria_label=f"Open {name}"),
        _delete_button(key, name),
    ]


def _delete_button(key: str, name: str) -> Content:
    return button("Delete", "gallery.delete", key, class_="plain", aria_label=f"Delete {name}")


def _facts(entry: Entry, puzzle: Any) -> Iterator[str]:
    yield kinds.name_of(puzzle).title()
    if not (attempt := entry.attempt(puzzle)):
        yield entry.origin.title()
    elif attempt.won:
        yield f"Solved in {attempt.tally}"
    else:
        yield f"In play: {attempt.tally}" if any(attempt.progress) else "Not begun"
    when = js.Date.new(entry.time * 1000)
    is_today = when.toDateString() == js.Date.new().toDateString()
    form = dom.options(timeStyle="short") if is_today else dom.options(dateStyle="medium")
    yield str(when.toLocaleString(None, form)).replace(" ", "\N{NO-BREAK SPACE}")


async def _in_slices(job: Job[Any]) -> Any:
    while not (piece := advance(job, PAGE_SLICE)).ended:
        await asyncio.sleep(0)
    return piece.result
