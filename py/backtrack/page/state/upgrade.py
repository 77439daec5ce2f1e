"""Move what is stored in format 1 into the present one.

    shelf/KIND/SLOT      {"link", "time"}: a puzzle of the visitor's own
    play/KIND-CHECKSUM   {"moves", "hints", "peeked", "time"}: a game, named by its link's checksum
    tab/KIND             in a browser tab: the link on show
    draft/KIND           in a browser tab: [link, unfinished text]

A game's record does not hold its puzzle, so it waits until that puzzle turns up.
"""

from contextlib import suppress
from dataclasses import replace

from backtrack.core import kinds, links
from backtrack.core.errors import PuzzleError
from backtrack.page.state.attempt import SavedGame
from backtrack.page.state.entry import Entry, Origin, link_to, notes_of
from backtrack.page.state.my_puzzles import MyPuzzles
from backtrack.page.state.store import Record, Store, record_of, text_of

PREFIX = "backtrack/v1/"
UNREAD = "This text has not been read yet."  # some places hold this for a problem of None


def puzzles(mine: MyPuzzles, kind: str) -> None:
    old = Store(mine.store.area, PREFIX)
    entries = {key: e for key in old.keys(f"shelf/{kind}/") if (e := Entry.read(old.get(key)))}
    for key, entry in sorted(entries.items(), key=lambda pair: pair[1].time):
        with suppress(PuzzleError):
            link = links.envelope(entry.link)  # format 1 did not bound its formulas
            puzzle, notes = kinds.puzzle_in(link), notes_of({"formula": link.fields.get("formula")})
            _move(mine, key, replace(entry, link=link_to(puzzle, "solve"), notes=notes))
            mine.make_latest(puzzle)
            game(mine, puzzle)


def game(mine: MyPuzzles, puzzle: object) -> None:
    old, kind = Store(mine.store.area, PREFIX), kinds.kind_of(puzzle).name
    if not old.keys(f"play/{kind}-"):
        return
    link = link_to(puzzle, "play")
    key = f"play/{kind}-{link.rpartition('/')[2]}"
    record = record_of(old.get(key))
    if SavedGame.read(record) and (entry := Entry.read(record | {"link": link})):
        origin = kept.origin if (kept := mine.find(puzzle)) else Origin.PLAYED
        _move(mine, key, replace(entry, origin=origin, progress=SavedGame.read(record)))


def everything(mine: MyPuzzles) -> None:
    """With the games that were played on an example."""
    for kind in kinds.NAMES:
        puzzles(mine, kind)
        if Store(mine.store.area, PREFIX).keys(f"play/{kind}-"):
            for text in kinds.load(kind).examples.values():
                game(mine, kinds.load(kind).read(text))


def place(session: Store, kind: str) -> Record:
    """What this browser tab was showing, as `Session` records a place."""
    old = Store(session.area, PREFIX)
    link, draft = text_of(old.get(f"tab/{kind}")), old.get(f"draft/{kind}")
    if isinstance(draft, list) and draft[:-1] == [link]:
        return {"link": link, "unfinished": [draft[-1], "This text is unfinished."]}
    return {"link": link}


def _move(mine: MyPuzzles, old_key: str, entry: Entry) -> None:
    """The old record lends its room to the new one, and comes back if that is still refused."""
    area, key = mine.store.area, entry.key
    text = area.read(PREFIX + old_key)
    area.write(PREFIX + old_key, "")
    mine.add(entry)
    if key in mine.unsaved:
        area.write(PREFIX + old_key, text)
