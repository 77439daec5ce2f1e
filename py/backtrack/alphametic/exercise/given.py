"""An alphametic as a program is given it: the words to add, and their result."""

from backtrack.alphametic.columns import as_sum
from backtrack.alphametic.model import Alphametic
from backtrack.core.exercises import Conventions

CONVENTIONS = {
    "leading-zeros": "a number may start with 0",
    "two-words": "every sum adds two words",
}


def refusal(puzzle: Alphametic) -> str:
    symbols = {symbol for word in puzzle.words for symbol in word}
    if not as_sum(puzzle) or puzzle.base != 10 or symbols != set(puzzle.letters):
        return (
            "A program is given a sum of letters in base 10, such as TO + GO = OUT. "
            "This puzzle is not one."
        )
    if puzzle.digit_set or puzzle.shared_digits:
        rule = "this puzzle's set of digits" if puzzle.digit_set else "that letters may share"
        return f"A program is given only the words of a sum, so it cannot know {rule}."
    return ""


def names(puzzle: Alphametic, _: Conventions) -> dict[str, object]:
    """
    >>> names(Alphametic("TO + GO = OUT"), ())
    {'words': ['TO', 'GO'], 'result': 'OUT'}
    """
    addition = as_sum(puzzle)
    assert addition
    *words, result = ("".join(map(str, word)) for word in (*addition.addends, addition.result))
    return {"words": words, "result": result}
