"""Someone else's queens on the board, with what is wrong with them."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from backtrack.page.drawing.picture import Picture, Shape, Window
from backtrack.page.puzzles.queens.following import Indexed
from backtrack.page.puzzles.queens.picture import attacks, crowns, layered, rings
from backtrack.queens import Board

if TYPE_CHECKING:
    from backtrack.core.exercises.rules import Marks


def picture(board: Board, marks: "Marks") -> Picture:
    if marks.by_index:
        board = Indexed(board.size, board.queens, board.blocked, board.regions)
    span = range(board.size)
    queens = {
        (row, column) for row, column in marks.solution or () if row in span and column in span
    }
    pairs = list(board.clashes(queens))

    def over(window: Window) -> Iterator[Shape]:
        yield from crowns(queens - board.queens, "solution" if marks.missed else "place", window)
        yield from attacks(pairs, window)
        yield rings(marks.at, "reject", window)

    return layered(board, lambda _: (), over, queens)
