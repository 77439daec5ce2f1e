"""A word and its answer as text."""

import json
from contextlib import suppress

from backtrack.core import links
from backtrack.core.answers import Status, unsolved
from backtrack.core.errors import PuzzleError
from backtrack.core.wording import Words, counted, shortened
from backtrack.permutations.model import Items, Word
from backtrack.permutations.reader import read
from backtrack.permutations.solver import Answer

MOST_DIGITS = 27  # of a number that is written out in a sentence


def write(word: Word) -> str:
    """As plainly as will read back, whether it is typed or in a file.

    >>> print(write(Word("stop")), write(Items("ab")), write(Word("Mother")))
    stop [a, b] exactly "Mother"
    """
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
    headline = counted(answer.count, "arrangement")
    if answer.count >= 10**MOST_DIGITS:
        headline = f"About {_rounded(answer.count)} arrangements"
    order = "in swap order" if answer.swap_order else "in order"
    place = (
        f"{answer.rank:,}" if answer.rank < 10**MOST_DIGITS else f"about {_rounded(answer.rank)}"
    )
    name = shortened(word.text, 30)
    name = f"[{name}]" if isinstance(word, Items) else name
    return Words(headline, f"Listed {order}, {name} is number {place}.")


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


def _rounded(number: int) -> str:
    digits = str(number)
    power = str(len(digits) - 1).translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))
    return f"{digits[0]}.{digits[1:3]} × 10{power}"
