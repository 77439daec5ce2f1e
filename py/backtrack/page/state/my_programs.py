"""A tab's program among My puzzles. It is an entry of its own, keyed by its source."""

from collections.abc import Callable
from dataclasses import replace
from time import time

from backtrack.core import links
from backtrack.core.errors import PuzzleError
from backtrack.page.state.entry import Entry, Origin, key_of_program
from backtrack.page.state.my_puzzles import MyPuzzles
from backtrack.page.state.script import Script
from backtrack.page.state.store import Store, texts_of


class Programs:
    """`link` gives the tab's link in Code. This browser tab's own program comes back first."""

    def __init__(self, kind: str, mine: MyPuzzles, session: Store, link: Callable[[], str]) -> None:
        self._kind, self._mine, self._link = kind, mine, link
        self._stores, self._key = (session, mine.store), f"program/{kind}"
        self.script = Script(kind, self._keep)
        for fields in filter(None, (texts_of(store.get(self._key)) for store in self._stores)):
            try:
                self.script.take(fields)
            except PuzzleError:
                continue
            self.script.is_foreign = "foreign" in fields
            break

    def open(self, link: links.Link, is_foreign: bool) -> None:
        script = self.script
        script.take(link.fields)
        key = key_of_program(self._kind, script.source)
        script.is_foreign = is_foreign and not (script.sample and "call" not in link.fields)
        if not (script.sample or self._mine.get(key)):
            self._mine.save(key, Entry(str(link), Origin.OPENED, time()))
        self.remember()

    def remember(self) -> None:
        fields = self.script.fields() | {"foreign" if self.script.is_foreign else "own": "1"}
        for store in self._stores:
            store.put(self._key, fields)

    def _keep(self, origin: Origin, instead_of: str) -> None:
        mine, source = self._mine, self.script.source
        key, old_key = (key_of_program(self._kind, text) for text in (source, instead_of))
        same, old = mine.get(key), mine.get(old_key)
        takes_over = bool(old and old.draft and key != old_key)
        if self.script.sample or not source.strip():
            if takes_over and old and not old.name and source.strip():
                mine.delete(old_key)  # its edits have been taken back
        elif same:
            draft = same.draft and key == old_key  # or two lines of work meet here
            mine.save(key, replace(same, link=self._link(), time=time(), draft=draft))
            if takes_over and old and not old.name:
                mine.delete(old_key)
        else:
            entry = Entry(self._link(), origin, time(), draft=origin is Origin.EDITED)
            if old and takes_over:
                entry = replace(entry, name=old.name, based_on=old.based_on)
            elif old:
                entry = replace(entry, based_on=old.name or old.based_on)
            mine.save(key, entry, old_key * takes_over)
        self.remember()
