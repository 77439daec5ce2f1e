"""A short reason why a board with regions has no solution, where there is one."""

from backtrack.core.jobs import Job
from backtrack.core.wording import capitalised, counted
from backtrack.queens.explain.impossible import Obstruction, shortage_in_words
from backtrack.queens.explain.phrases import lines_named
from backtrack.queens.explain.refute import refuting_a_line
from backtrack.queens.explain.rules import finding_shortage
from backtrack.queens.model import Board
from backtrack.queens.solvers.layout import State


def obstructing(board: Board) -> Job[Obstruction | None]:
    """The givens must not clash."""
    state, size = State.of(board), board.size
    if (regions := len(state.layout.regions)) < size:
        painted = counted(regions, "region")
        return Obstruction(f"{size} queens need a region each, but the board has only {painted}.")
    if shortage := (yield from finding_shortage(state)):
        if not shortage.crowded:
            return Obstruction(shortage_in_words(board, shortage), *shortage)
        subject, room = (lines_named(board, lines) for lines in shortage)
        sentence = f"{subject} need a queen each, but all their open squares lie in {room}."
        return Obstruction(capitalised(sentence), *shortage)
    return (yield from refuting_a_line(board, state))
