"""Alphametics as a programming exercise."""

from backtrack.alphametic.exercise.given import CONVENTIONS, names
from backtrack.alphametic.exercise.rules import RULES
from backtrack.alphametic.model import Alphametic
from backtrack.core.exercises import Exercise, samples_in

EXERCISE: Exercise[Alphametic] = Exercise(
    call="solve(words, result)",
    answer="one",
    answers=("one", "all", "count", "yes-no"),
    conventions=CONVENTIONS,
    names=names,
    sample=samples_in(__name__),
    rules=RULES,
    arguments={
        r"words|addends|terms|operands": "words",
        r"result|total|target|answer": "result",
        r"puzzle|equation|formula|expr\w*": '" + ".join(words) + " == " + result',
    },
)
