"""A sheet of puzzles as a value, and as a link. See docs/links.md."""

import json
from dataclasses import dataclass, replace
from functools import cached_property

from backtrack.core import kinds, limits, links
from backtrack.core.errors import LinkError, PuzzleError
from backtrack.page.state.entry import LONGEST_NAME, SHEET
from backtrack.page.state.store import parsed

PER_PAGE = range(1, 7)
SWITCHES = ("key", "name", "qr", "colour")
UNTITLED = "Puzzles"

Texts = tuple[tuple[str, str], ...]  # what the form held, by the names of its fields


@dataclass(frozen=True)
class Item:
    puzzle: object
    recipe: Texts | None = None  # None unless the form alone made it

    @property
    def kind(self) -> kinds.SomeKind:
        return kinds.kind_of(self.puzzle)

    @cached_property
    def link(self) -> str:
        return kinds.to_link(self.puzzle, "play")  # which does not spell out an answer


@dataclass(frozen=True)
class Sheet:
    items: tuple[Item, ...] = ()
    title: str = ""
    per_page: int = 4
    pupils: int = 1  # each of whom gets different puzzles
    switches: frozenset[str] = frozenset({"key", "name"})

    def checked(self) -> "Sheet":
        if self.pupils < 1 or self.per_page not in PER_PAGE:
            raise PuzzleError("A sheet is for one pupil or more, with one to six puzzles a page.")
        limits.check(len(self.items), limits.SHEET_PUZZLES, "puzzles on a sheet")
        limits.check(self.pupils, limits.SHEET_PUPILS, "pupils")
        limits.check(len(self.items) * self.pupils, limits.CLASS_PUZZLES, "puzzles for a class")
        check_weight([item.puzzle for item in self.items])
        limits.check(len(self._listed), limits.SHEET_CHARACTERS, "characters in a sheet")
        return self

    def switched(self, name: str, on: bool) -> "Sheet":
        return replace(self, switches=self.switches | {name} if on else self.switches - {name})

    def spliced(self, at: int, *items: Item) -> "Sheet":
        """With these in place of the one at this position."""
        return replace(self, items=(*self.items[:at], *items, *self.items[at + 1 :]))

    @cached_property
    def link(self) -> str:
        fields = {
            "title": self.title,
            "page": str(self.per_page),
            "pupils": str(self.pupils),
            "with": ",".join(name for name in SWITCHES if name in self.switches),
            "puzzles": links.pack(self._listed.encode()),
        }
        return str(links.Link(SHEET, "play", fields))

    @cached_property
    def _listed(self) -> str:
        pairs = [(it.link, None if it.recipe is None else dict(it.recipe)) for it in self.items]
        return json.dumps(pairs, separators=(",", ":"))


def check_weight(puzzles: list[object]) -> None:
    weight = sum(kinds.kind_of(puzzle).weight(puzzle) for puzzle in puzzles)
    limits.check(weight, limits.SHEET_TILES, "maze tiles on a sheet")


def from_link(address: str) -> Sheet:
    fields = links.parse(address).fields
    listed = links.unpack(links.text_field(fields, "puzzles"), limits.SHEET_CHARACTERS)
    pairs = parsed(listed.decode(errors="replace"))
    if not (isinstance(pairs, list) and pairs):
        raise LinkError(links.DAMAGED)
    limits.check(len(pairs), limits.SHEET_PUZZLES, "puzzles on a sheet")
    items: list[Item] = []
    for pair in pairs:
        items.append(_item(pair))
        check_weight([item.puzzle for item in items])  # before another huge one is unpacked
    return Sheet(
        tuple(items),
        fields.get("title", "")[:LONGEST_NAME],
        links.number(links.text_field(fields, "page")),
        links.number(links.text_field(fields, "pupils")),
        frozenset(fields.get("with", "").split(",")).intersection(SWITCHES),
    ).checked()


def _item(pair: object) -> Item:
    match pair:
        case [str(link), None]:
            return Item(kinds.from_link(link))
        case [str(link), dict(texts)] if all(isinstance(text, str) for text in texts.values()):
            return Item(kinds.from_link(link), tuple(texts.items()))
    raise LinkError(links.DAMAGED)
