"""The sheet that is being worked on. Like a puzzle, it is kept under a key of its own content."""

from contextlib import suppress
from dataclasses import replace
from time import time

from backtrack.core.errors import PuzzleError
from backtrack.page.make.sheet import Sheet, from_link
from backtrack.page.state.entry import SHEET, Entry, Origin, key_of_sheet
from backtrack.page.state.my_puzzles import MyPuzzles
from backtrack.page.state.store import Store, text_of

MOST_UNDONE = 100


class Folder:
    def __init__(self, mine: MyPuzzles, session: Store) -> None:
        self._mine, self._session = mine, session
        self._earlier: list[Sheet] = []
        self._run: object = None
        self.sheet = Sheet()
        latest, held = mine.latest(SHEET), session.get(SHEET)
        with suppress(PuzzleError):  # as for an empty sheet, which has no link that opens
            self.sheet = from_link(text_of(held) or (latest.link if latest else ""))

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def open(self, sheet: Sheet) -> None:
        """The one before it stays in My puzzles."""
        self._earlier, self._run = [], None
        if sheet.items and not self._mine.get(key := key_of_sheet(sheet.link)):
            self._mine.save(key, Entry(sheet.link, Origin.OPENED, time(), name=sheet.title))
        self._hold(sheet)

    def edit(self, sheet: Sheet, run: object = None) -> None:
        """The edits of one `run`, such as typing the title, are undone together."""
        if sheet.checked() != self.sheet:
            if not run or run != self._run:
                self._earlier = [*self._earlier[-MOST_UNDONE:], self.sheet]
            self._run = run
            self._move_to(sheet)

    def undo(self) -> None:
        if self._earlier:
            self._run = None
            self._move_to(self._earlier.pop())

    def _move_to(self, sheet: Sheet) -> None:
        mine, key, old_key = self._mine, key_of_sheet(sheet.link), key_of_sheet(self.sheet.link)
        old = mine.get(old_key)
        draft = old_key if old and old.draft else ""
        if sheet.items and not mine.get(key):
            name = old.name if old and sheet.title == self.sheet.title else sheet.title
            mine.save(key, Entry(sheet.link, Origin.MADE, time(), True, name), draft)
        else:
            if (same := mine.get(key)) and same.draft:  # another tab's work has come to the same
                mine.save(key, replace(same, draft=False))
            if draft:
                mine.delete(draft)
        self._hold(sheet)

    def _hold(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self._session.put(SHEET, sheet.link)
        self._mine.store.put(f"latest/{SHEET}", key_of_sheet(sheet.link))
