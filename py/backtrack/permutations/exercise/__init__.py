"""Permutations as a programming exercise."""

from backtrack.core.errors import PuzzleError
from backtrack.core.exercises import Conventions, Exercise, samples_in
from backtrack.permutations.exercise.rules import RULES
from backtrack.permutations.model import Word


def names(word: Word, _: Conventions) -> dict[str, object]:
    if word.take:
        raise PuzzleError(
            "A program is given only a word, and arranges all of it. "
            f"This puzzle takes {word.take} at a time."
        )
    return {"word": word.text}


EXERCISE: Exercise[Word] = Exercise(
    call="solve(word)",
    answer="all",
    answers=("all", "count"),
    conventions={"distinct-letters": "no letter comes twice in a word"},
    names=names,
    sample=samples_in(__name__),
    rules=RULES,
    arguments={
        r"word|s|str\w*|text": "word",
        r"a|arr\w*|nums|items|lst|chars|letters|elements|data|seq\w*": "list(word)",
        r"n|size|length": "len(word)",
        r"r|right|end|hi(gh)?|last": "len(word) - 1",
    },
)
