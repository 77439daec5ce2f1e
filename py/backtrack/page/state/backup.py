"""All of My puzzles as one file, and back."""

import json
import re
from typing import NamedTuple

from backtrack.core.errors import PuzzleError
from backtrack.core.jobs import WORKING, Job
from backtrack.page.state.entry import Entry
from backtrack.page.state.my_puzzles import MyPuzzles
from backtrack.page.state.store import parsed, record_of

FILE_NAME = "my-puzzles.json"
MARK, VERSION = "backtrack-puzzles", 1


class Loaded(NamedTuple):
    new: int
    known: int
    damaged: int


def write(mine: MyPuzzles) -> str:
    puzzles = [entry.record() for entry in mine.newest_first().values()]
    return json.dumps({MARK: VERSION, "puzzles": puzzles})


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
