"""One browser tab: which of our tabs is in front, and what a reload, Back and Forward lead to.

Each entry of the browser's history names a *place*: a puzzle that was opened, with its edits. The
latest version of every place is stored, so that no way back to it can undo an edit.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from backtrack.core import kinds, limits, links
from backtrack.core.errors import PuzzleError
from backtrack.page.state import upgrade
from backtrack.page.state.entry import Origin, key_of
from backtrack.page.state.my_puzzles import MyPuzzles
from backtrack.page.state.store import Record, Store, record_of, text_of, texts_of
from backtrack.page.state.tab import (
    MOMENT,
    SETTINGS,
    Change,
    SomeTab,
    Tab,
    Unfinished,
    Version,
    new_place,
    only,
)


class AddressBar(Protocol):
    def set(self, fragment: str, place: str, new_entry: bool = False) -> None: ...
    def flush(self) -> None: ...


class Session:
    def __init__(
        self,
        mine: MyPuzzles,
        store: Store,
        address: AddressBar,
        changed: Callable[[SomeTab, Change], object],
    ) -> None:
        self.mine = mine
        self._store, self._address, self._tell = store, address, changed
        self._tabs: dict[str, SomeTab] = {}
        self._concealed: SomeTab | None = None

    def go(self, fragment: str) -> None:
        """Open a link, or `#KIND` or `#KIND/MODE` for whatever that tab holds."""
        self._follow(fragment, "", Change.OPEN)

    def arrive(self, fragment: str, place: str) -> None:
        """The browser has gone to this address, which has no place if it is new to us."""
        self._concealed = None
        self._follow(fragment, place, Change.RETURN)

    def open(self, puzzle: object, origin: Origin) -> None:
        self.tab(kinds.kind_of(puzzle).name, puzzle).open(puzzle, origin)

    def open_entry(self, key: str) -> None:
        entry = self.mine.get(key)
        if not entry:
            raise PuzzleError("That puzzle has been changed or deleted in another tab.")
        puzzle = entry.puzzle
        tab = self.tab(kinds.kind_of(puzzle).name, puzzle)
        mode = "code" if entry.is_program else "play" if entry.attempt(puzzle) else "solve"
        version = _version_of(tab, puzzle)
        if entry.is_program:
            tab.programs.open(links.parse(entry.link), entry.origin is Origin.OPENED)
        tab.show(version, mode)

    def open_program(self, kind: str, source: str) -> None:
        tab = self.tab(kind)
        tab.programs.script.paste(source)
        tab.show(tab.version, "code")

    def conceal(self, tab: SomeTab) -> None:
        """Put the puzzle's challenge in the address, for as long as that may be printed."""
        if tab not in self._tabs.values():
            return  # it belongs to a screen whose own address holds no puzzle
        self._concealed = tab
        self._address.set(_fragment(tab, tab.link("play")), tab.version.place)
        self._address.flush()

    def stop_concealing(self) -> None:
        tab, self._concealed = self._concealed, None
        if tab:
            self._address.set(_fragment(tab, tab.link()), tab.version.place)

    def _follow(self, fragment: str, place: str, change: Change) -> None:
        name, _, mode = (fragment.removeprefix("#") or kinds.NAMES[0]).partition("/")
        if name in kinds.NAMES and mode in ("", *links.MODES):
            tab = self.tab(name)
            version = self._return_to(tab, place) or tab.version
            fields = tab.extras if version is tab.version else None
            tab.show(version, mode or tab.mode, fields, change=change)
            return
        link = links.parse(fragment)
        puzzle = kinds.puzzle_in(link)
        tab = self.tab(link.kind, puzzle)
        if known := self._return_to(tab, place):
            names = SETTINGS + MOMENT if known.puzzle == puzzle else SETTINGS
            tab.show(known, link.mode, only(names, link.fields), change=change)
        else:  # a bookmark of the page holds its first example
            is_example = link.mode != "play" and puzzle == first_example(link.kind)
            origin = None if is_example else Origin.OPENED
            if link.mode == "code":
                tab.programs.open(link, is_foreign=True)
            tab.show(_version_of(tab, puzzle), link.mode, link.fields, origin, change)

    def _return_to(self, tab: SomeTab, place: str) -> Version[object] | None:
        if place == tab.version.place:
            return tab.version
        return self._restored(tab.name, place, record_of(self._store.get(f"place/{place}")))[1]

    def tab(self, name: str, arriving: object = None) -> SomeTab:
        """It starts with what it last had, or the latest work, or what arrives, or an example."""
        if name not in self._tabs:
            upgrade.puzzles(self.mine, name)
            place = text_of(self._store.get(f"tab/{name}"))
            record = self._store.get(f"place/{place}") or upgrade.place(self._store, name)
            link, version = self._restored(name, place or new_place(), record_of(record))
            if not version and (latest := self.mine.latest(name)):
                link, version = self._restored(name, new_place(), {"link": latest.link})
            version = version or Version(arriving or first_example(name))
            self._tabs[name] = tab = Tab(version, self.mine, self._store, self._changed)
            if link and record_of(record).get("link"):
                tab.mode = link.mode
                tab.extras = {k: v for k, v in link.fields.items() if k in SETTINGS + MOMENT}
            elif tab.is_challenge:
                tab.mode = "play"
        return self._tabs[name]

    def _restored(
        self, name: str, place: str, record: Record
    ) -> tuple[links.Link, Version[object]] | tuple[None, None]:
        with suppress(PuzzleError):
            link, texts = links.parse(text_of(record.get("link"))), texts_of(record)
            if link.kind == name:
                version = Version(kinds.puzzle_in(link), place, texts.get("text", ""))
                version.notes = texts_of(record.get("notes"))
                match record.get("unfinished"):
                    case [str(text), None | upgrade.UNREAD]:
                        version.unfinished = Unfinished(text, None)
                    case [str(text), str(problem)]:
                        version.unfinished = Unfinished(text, problem)
                version.answer = texts.get("answer", "")
                if record.get("unsaved"):
                    self.mine.keep(version.puzzle, Origin.EDITED, version.notes)
                return link, version
        return None, None

    def _changed(self, tab: SomeTab, change: Change) -> None:
        if change is not Change.PREVIEW:
            self._remember(tab, change)
        self._tell(tab, change)

    def _remember(self, tab: SomeTab, change: Change) -> None:
        version, link = tab.version, tab.link()
        if change in (Change.EDIT, Change.KEEP) or self.mine.find(version.puzzle):
            self.mine.make_latest(version.puzzle)
        names = "text", "notes", "unfinished", "answer"
        record = {"link": link, "unsaved": key_of(version.puzzle) in self.mine.unsaved}
        record |= {name: getattr(version, name) for name in names}
        self._store.put(f"tab/{tab.name}", version.place)
        if not self._store.put(key := f"place/{version.place}", record):
            for other in self._store.keys("place/"):  # memory will serve Back and Forward
                self._store.set_aside(other)
            self._store.put(key, record)
        self._concealed = None
        self._address.set(_fragment(tab, link), version.place, new_entry=change is Change.OPEN)


def _fragment(tab: SomeTab, link: str) -> str:
    return link if len(link) <= limits.LINK_CHARACTERS else f"#{tab.name}/{tab.mode}"


def _version_of(tab: SomeTab, puzzle: object) -> Version[object]:
    return tab.version if puzzle == tab.version.puzzle and not tab.unfinished else Version(puzzle)


def first_example(name: str) -> object:
    kind = kinds.load(name)
    return kind.read(next(iter(kind.examples.values())))
