"""Short proofs that a position fails: queens that are forced, until a line has no square."""

from itertools import accumulate
from typing import NamedTuple

from backtrack.core.jobs import WORKING, Job
from backtrack.core.wording import capitalised
from backtrack.queens.explain.impossible import Obstruction
from backtrack.queens.explain.phrases import in_order, squares_named
from backtrack.queens.explain.rules import follow
from backtrack.queens.model import Board, Line, Square
from backtrack.queens.solvers.layout import State

MOST_CASES = 4
MOST_STEPS = 9  # queens to imagine, in all the cases together


class Refutation(NamedTuple):
    """Where a queen on `square` leads."""

    square: Square
    forced: dict[Square, Line]  # in order, each with the line whose last square it is
    starved: Line

    def in_words(self, board: Board) -> str:
        steps = [
            f"only {board.name(square)} in {board.line_name(line)}"
            for square, line in self.forced.items()
        ]
        steps.append(f"no open square in {board.line_name(self.starved)}")
        return f"on {board.name(self.square)} would leave {', then '.join(steps)}."


def steps_in(*cases: Refutation) -> int:
    return sum(1 + len(case.forced) for case in cases)


def refutation(state: State, square: Square) -> Refutation | None:
    """It leaves out the forced queens that play no part in the failure."""
    layout = state.layout
    state = state.with_queen(square[0] * layout.size + square[1])
    _, places, starved = follow(state)
    if not starved:
        return None
    steps = [*zip(places, accumulate(places, State.with_queen, initial=state), strict=False)]
    forced, watched = {}, state.needs[starved]
    for place, before in reversed(steps):
        if before.free & watched & layout.attacks(place):
            line = next(line for line in before.needs if before.open_in(line) == 1 << place)
            forced[divmod(place, layout.size)] = line
            watched |= state.needs[line]
    return Refutation(square, dict(reversed(forced.items())), starved)


def refuting_a_line(board: Board, state: State) -> Job[Obstruction | None]:
    """The line whose open squares all fail soonest."""
    shortest, least = None, MOST_STEPS + 1
    for line in state.tightest_first():
        if state.open_in(line).bit_count() > min(MOST_CASES, least - 1):
            break
        squares = in_order(state.layout.squares(state.open_in(line)))
        cases = [case for square in squares if (case := refutation(state, square))]
        steps = steps_in(*cases)
        if len(cases) == len(squares) and steps < least:
            shortest, least = Obstruction(_each_fails(board, line, cases), (line,)), steps
        yield WORKING
    return shortest


def _each_fails(board: Board, line: Line, cases: list[Refutation]) -> str:
    need = f"{capitalised(board.line_name(line))} needs a queen"
    if not cases:
        return f"{need}, but has no open square."
    squares = squares_named(board, [case.square for case in cases], "or")
    return " ".join([f"{need}, on {squares}.", *(f"One {case.in_words(board)}" for case in cases)])
