"""Hints: the queen or mark that has to go, or the next step, and why."""

from dataclasses import dataclass
from typing import Literal

from backtrack.core.jobs import Job
from backtrack.queens.model import Line, Square, squares_of
from backtrack.queens.position import Position
from backtrack.queens.solvers.complete import completing

# Place or remove a queen on `square`, erase the pencil mark there, or mark all that is `ruled_out`.
Action = Literal["place", "remove", "erase", "mark"]


@dataclass(frozen=True)
class Hint:
    action: Action | None
    sentence: str
    square: Square | None = None
    lines: tuple[Line, ...] = ()  # those that the reason speaks of
    ruled_out: tuple[Square, ...] = ()  # open squares that the reason shows to be wrong
    forced: bool = False  # whether it is proved that the queens and marks force the one to place
    rule: str = ""  # its name
    supposed: tuple[Square, ...] = ()  # queens that the reason imagines, in order
    aside: tuple[Square, ...] = ()  # the player's queens that the reason does without


def hinting(position: Position) -> Job[Hint]:
    """
    >>> from backtrack.core.jobs import run
    >>> from backtrack.queens import Board
    >>> run(hinting(Position(Board(4), queens=((1, 0),)))).sentence
    'Column b needs a queen, and b1 is its only open square.'
    """
    from backtrack.queens.explain import advice, mistakes  # not for start-up

    if position.won:
        return Hint(None, "The board is solved.")
    board = position.board.with_queens(position.queens)
    solution = None if board.clash else (yield from completing(board))
    if solution is None:
        return (yield from mistakes.blaming_a_queen(position))
    marked = board.paint(position.marks, blocked=True)
    if wrong := position.marks & squares_of(solution):
        solution = yield from completing(marked)
    if solution is None:
        return (yield from mistakes.blaming_a_mark(marked, wrong))
    return (yield from advice.advising(marked, solution))
