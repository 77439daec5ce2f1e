"""N-Queens as a programming exercise."""

from backtrack.core.exercises import Exercise, samples_in
from backtrack.queens.exercise.given import misfit, refusal
from backtrack.queens.exercise.rules import RULES
from backtrack.queens.model import Board

EXERCISE: Exercise[Board] = Exercise(
    call="solve(n)",
    answer="one",
    answers=("one", "all", "count", "yes-no"),
    conventions={"from-1": "rows and columns count from 1"},
    refusal=refusal,
    as_given=lambda board: Board(board.size),
    names=lambda board, _: {"n": board.size},
    misfit=misfit,
    sample=samples_in(__name__),
    rules=RULES,
    arguments={
        r"n|size|\w+_size|(n|num|number)_?(of_)?queens": "n",
        r"\w*board|grid|mat(rix)?": "[[0] * n for _ in range(n)]",
    },
)
