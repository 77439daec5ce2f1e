"""Whether some queens solve a board."""

from enum import StrEnum

from backtrack.core.exercises.rules import Fault, Rules, Task
from backtrack.core.jobs import Job
from backtrack.core.wording import counted
from backtrack.queens.exercise.forms import Queens, read
from backtrack.queens.model import Board, Square, rows_of, squares_of
from backtrack.queens.solvers.solve import solving

LARGEST = 8


class Cause(StrEnum):
    OFF_THE_BOARD = "a queen is off the board"
    CLASH = "the queens on {} and {} attack each other"
    REGION = "the queens on {} and {} are in the same region"
    TOUCH = "the queens on {} and {} touch"
    NUMBER = "it has {}, and the board needs {:,}"
    BLOCKED = "a queen stands on {}, which is blocked"
    GIVEN = "it leaves out the given queen on {}"


def fault(task: Task[Board], queens: Queens) -> Fault | None:
    """
    >>> print(fault(Task(Board(2), "one"), frozenset({(0, 0), (1, 1)})))
    the queens on a2 and b1 attack each other
    """
    board = task.puzzle
    name = _by_index if task.by_index else board.name
    if not all(0 <= line < board.size for queen in queens for line in queen):
        return Fault(Cause.OFF_THE_BOARD)
    if pair := next(board.clashes(queens), None):
        line = board.shared_line(*pair)
        causes = {"region": Cause.REGION, "corner": Cause.TOUCH}
        cause = causes.get(line.family if line else "", Cause.CLASH)
        return Fault(cause, tuple(map(name, pair)), pair)
    if len(queens) != board.size:
        return Fault(Cause.NUMBER, (counted(len(queens), "queen"), board.size))
    for cause, squares in (
        (Cause.BLOCKED, queens & board.blocked),
        (Cause.GIVEN, board.queens - queens),
    ):
        if squares:
            return Fault(cause, (name(min(squares)),), (min(squares),))
    return None


def _by_index(square: Square) -> str:
    return f"(row {square[0]}, column {square[1]})"


def listing(task: Task[Board], limit: int) -> Job[list[Queens]]:
    answer = yield from solving(task.puzzle, limit=limit)
    return [squares_of(rows) for rows in answer.solutions]


def spell(task: Task[Board], queens: Queens) -> str:
    if "by-row" in task.conventions:
        queens = frozenset((column, row) for row, column in queens)
    return str([row + ("from-1" in task.conventions) for row in rows_of(queens)])


RULES: Rules[Board, Queens] = Rules(
    forms="the row of each column's queen, a grid of 0 and 1, or rows of Q and dots",
    trials=lambda *_: [Board(size) for size in range(1, LARGEST + 1)],
    read=read,
    fault=fault,
    listing=listing,
    spell=spell,
    unfinished=(Cause.NUMBER,),
    habits=((), ("by-row",)),  # they differ only on a board with marks
)
