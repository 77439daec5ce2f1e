"""A short reason why a board with regions has no solution, where there is one."""

from typing import NamedTuple

from backtrack.core.jobs import WORKING, Job
from backtrack.core.wording import counted
from backtrack.queens.explain.impossible import barred
from backtrack.queens.model import Board, Line, Square
from backtrack.queens.regions.layout import State
from backtrack.queens.regions.phrases import (
    consequence,
    in_order,
    lines_named,
    opening,
    squares_named,
)
from backtrack.queens.regions.rules import Chain, finding_shortage, follow
from backtrack.queens.solvers.grid import bits

MOST_CASES = 4
MOST_STEPS = 9  # queens to imagine, in all the cases together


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
    shortest, least = None, MOST_STEPS + 1
    for line in state.needs:
        places = [*bits(state.open_in(line))]
        if len(places) <= MOST_CASES:
            cases = {divmod(place, size): follow(state.with_queen(place)) for place in places}
            steps = sum(1 + len(chain.forced) for chain in cases.values())
            if steps < least and (why := _each_fails(board, line, cases)):
                shortest, least = why, steps
        yield WORKING
    return shortest


def _each_fails(board: Board, line: Line, cases: dict[Square, Chain]) -> Obstruction | None:
    """`cases` has where a queen on each open square of the line leads."""
    squares = squares_named(board, cases, "or")
    sentences = [f"{opening(board.line_name(line))} needs a queen, on {squares}."]
    for square in in_order(cases):
        _, forced, starved = cases[square]
        if not starved:
            return None
        sentences.append(
            f"One on {board.name(square)} would {consequence(board, forced, starved)}."
        )
    return Obstruction(" ".join(sentences), (line,))
