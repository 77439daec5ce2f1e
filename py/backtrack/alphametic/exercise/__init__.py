"""Alphametics as a programming exercise."""

from backtrack.alphametic.exercise.given import CONVENTIONS, names, refusal
from backtrack.alphametic.exercise.rules import RULES
from backtrack.alphametic.model import Alphametic
from backtrack.core.exercises import Exercise, samples_in

EXERCISE: Exercise[Alphametic] = Exercise(
    call="solve(words, result)",
    answer="one",
    answers=("one", "all", "count", "yes-no"),
    conventions=CONVENTIONS,
    refusal=refusal,
    as_given=lambda puzzle: Alphametic(puzzle.text),
    names=names,
    sample=samples_in(__name__),
    rules=RULES,
    arguments={
        r"words|addends|terms|operands": "words",
        r"[a-z]+_?1|a|first": "words[0]",
        r"[a-z]+_?2|b|second": "words[1]",
        r"res(ult)?|total|target|answer|[a-z]+_?3|c|third": "result",
        r"puzzle|equation|formula|expr\w*": '" + ".join(words) + " == " + result',
    },
)
