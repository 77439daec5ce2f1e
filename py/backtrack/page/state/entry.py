"""One of My puzzles, and the record that it is stored as. See docs/page.md for the format."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from hashlib import sha256

from backtrack.core import kinds, limits, links
from backtrack.page.state.attempt import Attempt, SavedGame
from backtrack.page.state.store import Record, record_of, text_of, texts_of

NOTES = ("formula", "taps")  # the notes that a link carries
LONGEST_NAME = 80
LATEST_TIME = 1e11
SHEET = "sheet"  # stands where a link has its kind


class Origin(StrEnum):
    EDITED = "edited"
    MADE = "made"
    OPENED = "opened"
    PLAYED = "played"
    KEPT = "kept"  # nobody knows why


@dataclass(frozen=True)
class Entry:
    link: str
    origin: Origin
    time: float = 0
    draft: bool = False  # the visitor's work in progress, whose next edit takes its place
    name: str = ""
    based_on: str = ""  # the name of the puzzle that this is an edit of
    text: str = ""  # as it was typed
    notes: Mapping[str, str] = field(default_factory=dict)  # what was typed beside it
    progress: SavedGame | None = None

    @classmethod
    def read(cls, value: object) -> "Entry | None":
        record = record_of(value)
        link, origin, time = text_of(record.get("link")), record.get("origin"), record.get("time")
        if not (link.startswith("#") and links.is_link(link)):
            return None
        return cls(
            link,
            next((each for each in Origin if each == origin), Origin.KEPT),
            time if isinstance(time, float | int) and 0 < time < LATEST_TIME else 0,
            record.get("draft") is True,
            text_of(record.get("name"))[:LONGEST_NAME],
            text_of(record.get("based_on"))[:LONGEST_NAME],
            text_of(record.get("text")),
            notes_of(record.get("notes")),
            SavedGame.read(record.get("progress")),
        )

    def record(self) -> Record:
        fields = vars(self) | {"progress": self.progress and self.progress._asdict()}
        return {name: value for name, value in fields.items() if value}

    @property
    def puzzle(self) -> object:
        return _puzzle_in(self.link)

    @property
    def source(self) -> str | None:
        """If it is a program, whose puzzle is only the one that it last ran on."""
        if not self.is_program:
            return None
        return links.text_in(links.parse(self.link).fields.get("code", ""))

    @property
    def is_program(self) -> bool:
        return self.link.split("/", 3)[2:3] == ["code"]

    @property
    def key(self) -> str:
        if is_sheet(self.link):
            return key_of_sheet(str(links.parse(self.link)))
        puzzle, source = self.puzzle, self.source
        if source is None:
            return key_of(puzzle)
        return key_of_program(kinds.kind_of(puzzle).name, source)

    def attempt(self, puzzle: object) -> Attempt[object, object, object] | None:
        game = kinds.kind_of(puzzle).game
        if self.progress and game.takes(puzzle):
            return Attempt(game, puzzle, self.progress)
        return None

    def is_challenge(self, puzzle: object) -> bool:
        """Whether it is being played by someone who has not yet found or seen the answer."""
        attempt = self.progress and not self.progress.peeked and self.attempt(puzzle)
        return bool(attempt and not attempt.won)


def notes_of(value: object) -> dict[str, str]:
    """A formula goes into links, so it is held to their bound."""
    notes = texts_of(value)
    return notes | {
        name: notes[name][: limits.FORMULA_CHARACTERS] for name in NOTES if name in notes
    }


def link_to(puzzle: object, mode: str, **view: str) -> str:
    fields = _fields(puzzle, mode == "play")
    return str(links.Link(kinds.kind_of(puzzle).name, mode, {**fields, **view}))


@lru_cache(maxsize=4)
def key_of(puzzle: object) -> str:
    """Equal puzzles share a key, so none is ever kept twice, and other puzzles never do."""
    return f"puzzle/{kinds.kind_of(puzzle).name}/{_digest(link_to(puzzle, 'solve'))}"


def is_sheet(address: str) -> bool:
    return f"#v{links.VERSION}/{SHEET}/" in address


def key_of_sheet(link: str) -> str:
    return f"puzzle/{SHEET}/{_digest(link)}"


def key_of_program(kind: str, source: str) -> str:
    return f"puzzle/{kind}/code-{_digest(source)}"


@lru_cache(maxsize=4)  # encoding a huge maze is slow
def _fields(puzzle: object, hidden: bool) -> links.Fields:
    return kinds.kind_of(puzzle).encode(puzzle, hidden)


@lru_cache(maxsize=1)  # and so is decoding one
def _puzzle_in(link: str) -> object:
    return kinds.from_link(link)


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:20]
