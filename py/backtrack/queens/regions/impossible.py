"""A short reason why a board with regions has no solution, where there is one."""

from typing import NamedTuple

from backtrack.core.jobs import WORKING, Job
from backtrack.core.wording import counted
from backtrack.queens.explain.impossible import barred
from backtrack.queens.model import Board, Line
from backtrack.queens.regions.layout import State
from backtrack.queens.regions.phrases import consequence, lines_named, opening, squares_named
from backtrack.queens.regions.rules import finding_shortage, follow
from backtrack.queens.solvers.grid import bits

MOST_CASES = 4


class Obstruction(NamedTuple):
    sentence: str
    starved: tuple[Line, ...] = ()
    crowded: tuple[Line, ...] = ()


def obstructing(board: Board) -> Job[Obstruction | None]:
    """The givens must not clash."""
    state, size = State.of(board), board.size
    if (regions := len(state.layout.regions)) < size:
        painted = counted(regions, "region")
        return Obstruction(f"{size} queens need a region each, but the board has only {painted}.")
    if shortage := (yield from finding_shortage(state)):
        starved, crowded = shortage
        subject = opening(lines_named(board, starved))
        if crowded:
            room = lines_named(board, crowded)
            sentence = f"{subject} need a queen each, but all their open squares lie in {room}."
        else:
            sentence = f"{subject} needs a queen, but each of its squares is {barred(board)}."
        return Obstruction(sentence, starved, crowded)
    reasons = []
    for line in state.needs:
        if state.open_in(line).bit_count() <= MOST_CASES and (why := _cases(board, state, line)):
            reasons.append(why)
        yield WORKING
    return min(reasons, key=lambda why: len(why.sentence), default=None)


def _cases(board: Board, state: State, line: Line) -> Obstruction | None:
    """Each open square of the line fails, at once or through the queens that it forces."""
    squares = squares_named(board, state.layout.squares(state.open_in(line)), "or")
    sentences = [f"{opening(board.line_name(line))} needs a queen, on {squares}."]
    for place in bits(state.open_in(line)):
        _, forced, starved = follow(state.with_queen(place))
        if not starved:
            return None
        name = board.name(divmod(place, board.size))
        sentences.append(f"One on {name} would {consequence(board, forced, starved)}.")
    return Obstruction(" ".join(sentences), (line,))
