"""Permutations as a programming exercise."""

from backtrack.core.exercises import Exercise, samples_in
from backtrack.permutations.exercise.rules import RULES
from backtrack.permutations.model import Items, Word


def refusal(word: Word) -> str:
    whole = "A program is given only a word, and arranges all of it."
    if word.take:
        return f"{whole} This puzzle takes {word.take} at a time."
    return f"{whole} This puzzle is a list." if isinstance(word, Items) else ""


EXERCISE: Exercise[Word] = Exercise(
    call="solve(word)",
    answer="all",
    answers=("all", "count"),
    conventions={"distinct-letters": "no letter comes twice in a word"},
    refusal=refusal,
    as_given=lambda word: word,
    names=lambda word, _: {"word": word.text},
    sample=samples_in(__name__),
    rules=RULES,
    arguments={
        r"word|s|str\w*|text": "word",
        r"a|arr\w*|nums|items|lst|chars|letters|elements|data|seq\w*": "list(word)",
        r"n|size|length": "len(word)",
        r"r|right|end|hi(gh)?|last": "len(word) - 1",
    },
)
