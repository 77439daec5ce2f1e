"""The queens that a learner's program has placed."""

from collections.abc import Iterator

from backtrack.core.wording import counted
from backtrack.page.drawing.picture import Picture, Shape, Window
from backtrack.page.puzzles.queens.picture import attacks, crowns, layered
from backtrack.programs.tracing.board import Board as Placed
from backtrack.queens import Board, Square, clashes


class Indexed(Board):
    """Its squares are named as a program numbers them."""

    def row_label(self, row: int) -> str:
        return str(row)

    def column_label(self, column: int) -> str:
        return str(column)

    def name(self, square: Square) -> str:
        return f"row {square[0]}, column {square[1]}"


def picture(puzzle: Board, board: Placed | None, narrow: bool) -> Picture:
    queens = _queens(puzzle, board)

    def over(window: Window) -> Iterator[Shape]:
        yield from crowns(queens, "place", window)
        yield from attacks(clashes(queens), window)

    # A program is told only the size, so the tab's own marks go once it has a board.
    marks = () if board else (puzzle.queens, puzzle.blocked, puzzle.regions)
    return layered(Indexed(puzzle.size, *marks), lambda _: (), over, queens)


def say(puzzle: Board, before: Placed | None, board: Placed | None) -> str:
    puzzle = Indexed(puzzle.size)
    old, new = _queens(puzzle, before), _queens(puzzle, board)
    added, removed = sorted(new - old), sorted(old - new)
    if board is None or not (added or removed):
        return ""
    if len(added) == 1 and len(removed) <= 1:
        queen, name = added[0], puzzle.name(added[0])
        rival = next(
            (other for other in sorted(new - {queen}) if puzzle.shared_line(queen, other)), None
        )
        deed = f"moves from {puzzle.name(removed[0])} to" if removed else "goes on"
        attack = f". It is attacked from {puzzle.name(rival)}" if rival else ""
        return f"A queen {deed} {name}{attack}"
    if len(removed) == 1 and not added:
        return f"The queen comes off {puzzle.name(removed[0])}"
    return f"The board now has {counted(len(new), 'queen')}"


def _queens(puzzle: Board, board: Placed | None) -> set[Square]:
    pieces = board.pieces if board else ()
    return {square for square in pieces if min(square) >= 0 and max(square) < puzzle.size}
