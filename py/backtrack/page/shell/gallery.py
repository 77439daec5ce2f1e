"""The list of My puzzles: open, rename, delete, and load a file of them."""

import asyncio
from typing import cast

import js

from backtrack.core import kinds
from backtrack.core.errors import PuzzleError
from backtrack.core.jobs import WORKING, Job
from backtrack.core.wording import counted, listed
from backtrack.page.browser import dom
from backtrack.page.controls import Actions
from backtrack.page.drawing.canvas import paint_whole
from backtrack.page.jobs.slices import T, advance
from backtrack.page.jobs.task import PAGE_SLICE
from backtrack.page.make import sheet as sheets
from backtrack.page.markup import button, tag
from backtrack.page.modes.mode import Go
from backtrack.page.puzzles.views import view_of
from backtrack.page.shell import rows
from backtrack.page.state import backup, upgrade
from backtrack.page.state.entry import Entry, is_sheet, key_of
from backtrack.page.state.session import Session

EMPTY = "Nothing yet. A puzzle that you edit, make, open or begin to play will be here."


class Gallery:
    def __init__(self, session: Session, go: Go) -> None:
        self._session, self._mine, self._go = session, session.mine, go
        self._deleted: dict[str, Entry] = {}  # since the list was opened
        self._rows: dict[str, dom.Js] = {}
        self._titles: dict[str, str] = {}  # for those with no name
        self._drawing: Job[None] | None = None
        theme = js.matchMedia("(prefers-color-scheme: dark)")
        dom.listen(theme, "change", lambda _: self._show() if dom.find("mine").open else None)

    def actions(self) -> Actions:
        return {
            "gallery.show": lambda _: self._show(),
            "gallery.open": self._open,
            "gallery.rename": self._rename,
            "gallery.delete": self._delete,
            "gallery.undelete": self._undelete,
        }

    def _show(self) -> None:
        upgrade.everything(self._mine)
        entries, deleted = self._mine.newest_first(), self._deleted if dom.find("mine").open else {}
        self._deleted = {key: entry for key, entry in deleted.items() if key not in entries}
        entries = self._deleted | entries
        dom.fill("mine-list")
        dom.write("mine-status", "" if entries else EMPTY)
        dom.show("mine-save", entries or backup.wins(self._mine.store))
        dom.open_dialog("mine")
        if self._drawing:
            self._drawing.close()
        self._drawing = self._listing(entries)
        dom.safely(_in_slices, self._drawing)

    async def load(self, text: str) -> None:
        new, known, damaged = await _in_slices(backup.loading(self._mine, text))
        self._show()
        counts = {"added": new, "already here": known, "damaged and left out": damaged}
        report = [f"{counted(count, 'puzzle')} {what}" for what, count in counts.items() if count]
        if wins := backup.load_wins(self._mine.store, text):
            report.append(f"{counted(wins, 'win')} of Today added")
        dom.write("mine-status", f"{listed(report)}." if report else "That file holds no puzzle.")

    async def _open(self, key: str) -> None:
        dom.find("mine").close()
        if (entry := self._mine.get(key)) and is_sheet(entry.link):
            self._go(entry.link)
        else:
            if entry:
                await _in_slices(_preparing(entry))
            self._session.open_entry(key)

    def _rename(self, change: str) -> None:
        key, _, name = change.partition("=")
        self._mine.rename(key, name)
        self._rows[key].querySelector("input").value = name.strip() or self._titles[key]

    def _delete(self, key: str) -> None:
        if entry := self._mine.delete(key):
            self._deleted[key] = entry
            self._draw(key, entry)
        else:  # another browser tab got there first
            self._rows[key].remove()

    def _undelete(self, key: str) -> None:
        self._mine.restore(key, entry := self._deleted.pop(key))
        self._draw(key, entry)

    def _listing(self, entries: dict[str, Entry]) -> Job[None]:
        for key, entry in entries.items():
            if not dom.find("mine").open:
                return
            self._rows[key] = dom.find("mine-list").appendChild(js.document.createElement("li"))
            self._draw(key, entry)
            yield WORKING

    def _draw(self, key: str, entry: Entry) -> None:
        row = self._rows[key]
        if key in self._deleted:
            name = entry.name or self._titles.get(key, "A puzzle")
            dom.fill(row, tag("p", f"Deleted “{name}”."), button("Undo", "gallery.undelete", key))
            return
        try:
            sheet = sheets.from_link(entry.link) if is_sheet(entry.link) else None
            puzzle = sheet.items[0].puzzle if sheet else entry.puzzle
            source = entry.source
        except PuzzleError as error:
            dom.fill(row, tag("p", str(error)), rows.delete_button(key, "it"))
            return
        view = view_of(kinds.kind_of(puzzle).name)
        title, picture = view.summary(puzzle, bool(sheet) or entry.is_challenge(puzzle))
        title = title if source is None else rows.program_title(source)
        facts = rows.facts_of(entry, puzzle)
        if sheet:
            title = sheet.title or sheets.UNTITLED
            facts = f"Sheet · {counted(len(sheet.items), 'puzzle')}"
        self._titles[key] = title = rows.title_of(entry, title)
        dom.fill(row, rows.row(key, entry, title, f"{facts} · {_when(entry.time)}"))
        paint_whole(row.querySelector("canvas"), picture)


def _preparing(entry: Entry) -> Job[None]:
    """A huge puzzle takes a slice to decode, and one for its key. Opening finds both cached."""
    puzzle = entry.puzzle
    yield WORKING
    key_of(puzzle)
    yield WORKING


def _when(seconds: float) -> str:
    when = js.Date.new(seconds * 1000)
    is_today = when.toDateString() == js.Date.new().toDateString()
    form = dom.options(timeStyle="short") if is_today else dom.options(dateStyle="medium")
    return str(when.toLocaleString(None, form)).replace(" ", "\N{NO-BREAK SPACE}")


async def _in_slices(job: Job[T]) -> T:
    while not (piece := advance(job, PAGE_SLICE)).ended:
        await asyncio.sleep(0)
    return cast(T, piece.result)
