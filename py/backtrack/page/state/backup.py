"""All of My puzzles and the wins of Today as one file, and back."""

import json
import re
from typing import NamedTuple

from backtrack.core.errors import PuzzleError
from backtrack.core.jobs import WORKING, Job
from backtrack.page.state.entry import Entry
from backtrack.page.state.my_puzzles import MyPuzzles
from backtrack.page.state.store import Record, Store, parsed, record_of

FILE_NAME = "my-puzzles.json"
MARK, VERSION = "backtrack-puzzles", 1
SCORE_KEY = re.compile(r"\Atoday/\d{4}-\d\d-\d\d/score/[a-z]{1,20}\Z")


class Loaded(NamedTuple):
    new: int
    known: int
    damaged: int


def write(mine: MyPuzzles) -> str:
    puzzles = [entry.record() for entry in mine.newest_first().values()]
    return json.dumps({MARK: VERSION, "puzzles": puzzles, "wins": wins(mine.store)})


def wins(store: Store) -> Record:
    """The scores of Today's solved games, which hold the streak."""
    scores = {key: store.get(key) for key in store.keys("today/") if SCORE_KEY.match(key)}
    return {key: score for key, score in scores.items() if _is_won(score)}


def load_wins(store: Store, text: str) -> int:
    """How many were new. A win that is here stays as it is."""
    new = {
        key: score
        for key, score in record_of(record_of(parsed(text)).get("wins")).items()
        if SCORE_KEY.match(key) and _is_won(score) and not _is_won(store.get(key))
    }
    return sum(store.put(key, score) for key, score in new.items())


def _is_won(score: object) -> bool:
    return record_of(score).get("solved") is True


def is_backup(text: str) -> bool:
    return bool(re.match(rf'\s*+{{\s*+"{MARK}"', text))


def loading(mine: MyPuzzles, text: str) -> Job[Loaded]:
    """Add a file's puzzles to those that are here."""
    file = record_of(parsed(text))
    puzzles = file.get("puzzles")
    if not isinstance(puzzles, list):
        raise PuzzleError("This file of puzzles is cut off or damaged.")
    if file.get(MARK) != VERSION:
        raise PuzzleError("This file of puzzles was made by a later version of Backtrack.")
    new = known = 0
    for entry in filter(None, map(Entry.read, puzzles)):
        try:
            is_new = mine.add(entry)
        except PuzzleError:
            continue
        new, known = new + is_new, known + (not is_new)
        yield WORKING
    return Loaded(new, known, len(puzzles) - new - known)
