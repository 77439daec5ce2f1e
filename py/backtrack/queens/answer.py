"""What solving a board comes to, as data and as text."""

from dataclasses import dataclass

from backtrack.core import answers
from backtrack.core.answers import Status
from backtrack.core.wording import counted
from backtrack.queens.model import CHESS_SIZE, Board, Line, Rows, Square, squares_of


@dataclass(frozen=True)
class Answer(answers.Answer):
    size: int | None = None
    solutions: tuple[Rows, ...] = ()
    count: int | None = None  # None while there may be more than those listed
    fundamental: int | None = None  # the count, with turns and reflections taken as one

    # Why it is impossible: a clash, or starved lines, or culprits, or none of these.
    clash: tuple[Square, Square] | None = None
    starved: tuple[Line, ...] = ()  # each needs a queen...
    crowded: tuple[Line, ...] = ()  # ...and all their open squares lie on these fewer lines
    culprits: tuple[Square, ...] = ()  # givens that leave no solution, even without the rest

    def as_json(self) -> dict[str, object]:
        known = {"size": self.size, "count": self.count, "fundamental": self.fundamental}
        return (
            super().as_json()
            | {name: value for name, value in known.items() if value is not None}
            | {"solutions": list(map(list, self.solutions))}
        )


def verdict(board: Board, answer: Answer) -> str:
    """The answer in a sentence or two.

    >>> verdict(Board(8), Answer(Status.SOLVED, count=92, fundamental=12))
    '92 solutions, or 12 if turns and reflections count as one.'
    """
    if answer.status is not Status.SOLVED:
        return answer.reason
    if answer.count is None:
        return f"Found {counted(len(answer.solutions), 'solution')} of the {_sized(board)}."
    total = "Exactly one solution" if answer.count == 1 else counted(answer.count, "solution")
    if answer.fundamental is None:
        return f"{total}."
    return f"{total}, or {answer.fundamental:,} if turns and reflections count as one."


def show(board: Board, answer: Answer) -> str:
    """The solutions as boards, or as rows of numbers where they are large, and the verdict."""
    parts = [_picture(board, solution) for solution in answer.solutions]
    sentence = verdict(board, answer)
    if answer.status is not Status.SOLVED:
        sentence = f"{answer.status.capitalize()}. {sentence}"
    elif answer.count and answer.count > len(parts):
        sentence += f" Showing {len(parts):,}."
    return "\n\n".join([*parts, sentence])


def _sized(board: Board) -> str:
    return f"{board.size:,}×{board.size:,} board"


def _picture(board: Board, solution: Rows) -> str:
    if board.size > CHESS_SIZE:
        heading = "The row of the queen in each column, from 0 at the top left:"
        return f"{heading}\n{' '.join(map(str, solution))}"
    marks = dict.fromkeys(board.blocked, "x") | dict.fromkeys(squares_of(solution), "Q")
    span = range(board.size)
    lines = [(board.row_label(row), [marks.get((row, at), ".") for at in span]) for row in span]
    lines.append(("", [board.column_label(column) for column in span]))
    width = len(str(board.size))
    return "\n".join(f"{label:>{width}}  {' '.join(cells)}" for label, cells in lines)
