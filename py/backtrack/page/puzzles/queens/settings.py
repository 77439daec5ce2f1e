"""A board's settings. Going back to its size brings back all that it had."""

from backtrack.page.state.tab import Tab
from backtrack.queens import Board
from backtrack.queens.model import LETTERS

RESIZING = "size"


def resized(tab: Tab[Board], size: int) -> Board:
    return tab.start_of(RESIZING).puzzle.resize(size)


def resize(tab: Tab[Board], size: int) -> None:
    before, after = tab.start_of(RESIZING).puzzle, resized(tab, size)
    tab.edit(after, anew=after.resize(before.size) != before, run=RESIZING)


def cleared(board: Board) -> Board:
    """Regions are more work than marks, so they go only once the marks have gone."""
    if not board.regions:
        return board.clear()
    if board.queens or board.blocked:
        return Board(board.size, regions=board.regions)
    return board.clear().paint_region([], "A")


def paints(board: Board) -> list[str]:
    """The letters of its regions, and as many others as it still needs.

    >>> paints(Board(2, regions="CCCC")), paints(Board(2))
    (['A', 'C'], [])
    """
    letters = list(dict.fromkeys(board.regions + LETTERS))[: board.size]
    return sorted(letters) if board.regions else []
