"""Resize a board so that going back to its size brings back all that it had."""

from backtrack.page.state.tab import Tab
from backtrack.queens import Board

RESIZING = "size"


def resized(tab: Tab[Board], size: int) -> Board:
    return tab.start_of(RESIZING).puzzle.resize(size)


def resize(tab: Tab[Board], size: int) -> None:
    before, after = tab.start_of(RESIZING).puzzle, resized(tab, size)
    tab.edit(after, anew=after.resize(before.size) != before, run=RESIZING)
