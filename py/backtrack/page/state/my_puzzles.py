"""My puzzles: whatever the visitor edited, made, opened or began to play, until they delete it.

Each is stored under a key that follows from the puzzle itself. An edit moves a *draft* to its new
key. Nothing else is ever moved or dropped, so no browser tab can overwrite another's puzzle.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from time import time

from backtrack.core import kinds
from backtrack.page.state.attempt import SavedGame
from backtrack.page.state.entry import LONGEST_NAME, Entry, Origin, key_of, link_to
from backtrack.page.state.store import Store, text_of


class MyPuzzles:
    def __init__(self, store: Store, changed: Callable[[], object] = lambda: None) -> None:
        self.store, self._changed = store, changed

    @property
    def unsaved(self) -> list[str]:
        """The keys of those that storage has refused. They last until the page is closed."""
        return [key for key in self.store.unsaved if key.startswith("puzzle/")]

    def get(self, key: str) -> Entry | None:
        return Entry.read(self.store.get(key))

    def find(self, puzzle: object) -> Entry | None:
        return self.get(key_of(puzzle))

    def newest_first(self) -> dict[str, Entry]:
        entries = [(key, entry) for key in self.store.keys("puzzle/") if (entry := self.get(key))]
        return dict(sorted(entries, key=lambda pair: -pair[1].time))

    def keep(self, puzzle: object, origin: Origin, notes: Mapping[str, str] = {}) -> None:
        entry = self.find(puzzle) or Entry(link_to(puzzle, "solve"), origin)
        self._put(key_of(puzzle), entry, notes={**notes, **entry.notes})

    def keep_progress(self, puzzle: object, progress: SavedGame, origin: Origin) -> None:
        # A challenge's link does not spell out its answer.
        entry = self.find(puzzle) or Entry(link_to(puzzle, "play"), origin)
        self._put(
            key_of(puzzle), entry, progress=progress.with_help_of(entry.progress), draft=False
        )

    def keep_typing(self, puzzle: object, text: str, notes: Mapping[str, str]) -> None:
        entry = self.find(puzzle) or Entry(link_to(puzzle, "solve"), Origin.EDITED, draft=True)
        self._put(key_of(puzzle), entry, text=text, notes=notes)

    def keep_edit(self, puzzle: object, of: object, text: str, notes: Mapping[str, str]) -> bool:
        """Keep an edit `of` another puzzle, or of None. Says whether it took that one's place."""
        key, old = key_of(puzzle), None if of is None else self.find(of)
        if same := self.get(key):  # two lines of work meet here, so neither may carry it off
            if same.draft:
                self.store.put(key, replace(same, draft=False).record())
            return old is not None and self.drop_draft(of)
        entry = Entry(link_to(puzzle, "solve"), Origin.EDITED, draft=True, text=text, notes=notes)
        if old and old.draft:
            self._put(key, entry, key_of(of), name=old.name, based_on=old.based_on)
        else:
            self._put(key, entry, based_on=old.name or old.based_on if old else "")
        return bool(old and old.draft)

    def drop_draft(self, puzzle: object) -> bool:
        """Its edits have been taken back. One that was given a name stays even so."""
        entry = self.find(puzzle)
        return bool(entry and entry.draft and not entry.name and self.delete(key_of(puzzle)))

    def rename(self, key: str, name: str) -> None:
        if entry := self.get(key):
            self.save(key, replace(entry, name=name.strip()[:LONGEST_NAME]))

    def delete(self, key: str) -> Entry | None:
        """Gives the entry, which `restore` takes back."""
        entry = self.get(key)
        self.store.remove(key)
        self._changed()
        return entry

    def restore(self, key: str, entry: Entry) -> bool:
        """Says whether its puzzle was absent."""
        ours = self.get(key)
        self.save(key, _merged(ours, entry) if ours else entry)
        return ours is None

    def add(self, entry: Entry) -> bool:
        return self.restore(entry.key, entry)

    def latest(self, kind: str) -> Entry | None:
        """The one to show when the visitor comes back."""
        key = text_of(self.store.get(f"latest/{kind}"))
        return self.get(key) if key.startswith(f"puzzle/{kind}/") else None

    def make_latest(self, puzzle: object) -> None:
        self.store.put(f"latest/{kinds.kind_of(puzzle).name}", key_of(puzzle))

    def _put(self, key: str, entry: Entry, instead_of: str = "", **changes: object) -> None:
        self.save(key, replace(entry, time=time(), **changes), instead_of)  # type: ignore[arg-type]

    def save(self, key: str, entry: Entry, instead_of: str = "") -> None:
        self.store.put(key, entry.record(), instead_of)
        self._changed()


def _merged(one: Entry, other: Entry) -> Entry:
    """The newer has the say, the older fills its gaps, and the longer game stands."""
    older, newer = sorted((other, one), key=lambda entry: entry.time)
    games = sorted(filter(None, (older.progress, newer.progress)), key=lambda game: len(game.moves))
    return replace(
        newer,
        draft=older.draft and newer.draft,
        name=newer.name or older.name,
        text=newer.text or older.text,
        notes={**older.notes, **newer.notes},
        progress=games[-1].with_help_of(games[0]) if games else None,
    )
