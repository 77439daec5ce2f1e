"""Keep each tab's puzzle across reloads, and the visitor's own work across visits."""

from typing import Any

import js

from backtrack.core import kinds, links
from backtrack.core.errors import PuzzleError
from backtrack.core.links import Link
from backtrack.core.wording import shortened
from backtrack.page import dom
from backtrack.page.markup import button, tag
from backtrack.page.parts import part
from backtrack.page.shell.shelf import Shelf
from backtrack.page.shell.storage import lasting, passing
from backtrack.page.tab import Tab

PUZZLES_KEPT = 12
LONGEST_TITLE = 28


def restore(name: str, arriving: Any = None) -> tuple[Link | None, Any]:
    """What this browser tab last had, or the latest work, or the arriving puzzle, or an example."""
    if opened := _open(name, passing.get(f"tab/{name}")):
        return opened
    for _, record in _shelf(name).newest_first():
        if opened := _open(name, record.get("link")):
            return None, opened[1]
    kind = kinds.load(name)
    return None, arriving or kind.read(next(iter(kind.EXAMPLES.values())))


def save(tab: Tab, puzzle_changed: bool) -> bool:
    """Whether a reload will find it."""
    link = tab.link()
    if puzzle_changed and (slot := tab.history.current.slot):
        title = shortened(part(tab.name, "picture").title(tab.puzzle), LONGEST_TITLE)
        _shelf(tab.name).put(slot, link=link, title=title)
    if passing.set(f"tab/{tab.name}", link):
        return True
    passing.set(f"tab/{tab.name}", None)  # so that an older puzzle does not pass for this one
    return False


def list_recent(tab: Tab) -> None:
    records = _shelf(tab.name).newest_first()
    chips = [
        button([str(record.get("title")), tag("small", _when(record["time"]))], "recent", slot)
        for slot, record in records
    ]
    dom.fill(dom.find("recent"), chips or "Puzzles that you edit, make or open are kept here.")


def recent(name: str, slot: str) -> Any:
    if opened := _open(name, (_shelf(name).get(slot) or {}).get("link")):
        return opened[1]
    raise PuzzleError("That puzzle is no longer in this browser's storage.")


def _when(seconds: float) -> str:
    parts = dom.options(day="numeric", month="short", hour="numeric", minute="numeric")
    return " " + str(js.Date.new(seconds * 1000).toLocaleString(None, parts))


def _shelf(name: str) -> Shelf:
    return Shelf(lasting, f"shelf/{name}", PUZZLES_KEPT)


def _open(name: str, stored: object) -> tuple[Link, Any] | None:
    try:
        link = links.parse(str(stored))
        return (link, kinds.puzzle_in(link)) if link.kind == name else None
    except PuzzleError:
        return None
