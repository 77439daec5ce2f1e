"""A word and its answer as text."""

import json
from contextlib import suppress

from backtrack.core import links
from backtrack.core.answers import Status, unsolved
from backtrack.core.errors import PuzzleError
from backtrack.core.wording import MOST_DIGITS, Words, counted, roughly, shortened
from backtrack.permutations.items import joined
from backtrack.permutations.model import Items, Word
from backtrack.permutations.reader import read
from backtrack.permutations.solver import Answer


def write(word: Word) -> str:
    """As plainly as will read back, whether it is typed or in a file.

    >>> print(write(Word("stop")), write(Items("ab")), write(Word("Mother")))
    stop [a, b] exactly "Mother"
    """
    if word.take:
        return f"take {word.take} of {write(word.taking(None))}"
    plain, exact = [word.text], f'"{word.text}"'
    if isinstance(word, Items):
        exact = json.dumps(word.letters, ensure_ascii=False)
        plain = [f"[{word.text}]", exact]
    for text in plain:
        with suppress(PuzzleError):
            if not links.is_link(text) and read(text) == word == read(text + "\n"):
                return text
    return f"exactly {exact}"


def in_words(word: Word, answer: Answer) -> Words:
    if answer.status is not Status.SOLVED:
        return unsolved(answer)
    headline = counted(1, "arrangement")
    if answer.count > 1:
        headline = f"{roughly(answer.count)} arrangements".capitalize()
    order = "in swap order" if answer.swap_order else "in order"
    name = shortened(joined(word.letters[: word.places]), 30)
    name = f"[{name}]" if isinstance(word, Items) else name
    some = f"Each takes {word.take} of the {counted(len(word.letters), word.noun)}. "
    place = f"Listed {order}, {name} is number {roughly(answer.rank)}."
    return Words(headline, some * bool(word.take) + place)


def show(word: Word, answer: Answer) -> str:
    """
    >>> from backtrack.permutations import solve
    >>> print(show(Word("aba"), solve(Word("aba"), limit=2)))
    3 arrangements. Listed in order, aba is number 2.
    1  aab
    2  aba
    and 1 more
    """
    lines = [str(in_words(word, answer))]
    if answer.count >= 10**MOST_DIGITS:
        lines.append(f"Exactly, it is number {answer.rank:,} of {answer.count:,}.")
    last = answer.first + len(answer.solutions) - 1
    width = len(str(last))
    lines += [f"{at:>{width}}  {line}" for at, line in enumerate(answer.solutions, answer.first)]
    if last < answer.count:
        lines.append(f"and {answer.count - last:,} more")
    return "\n".join(lines)
