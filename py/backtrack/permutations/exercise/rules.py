"""Whether a text is an arrangement of a word."""

from collections import Counter
from collections.abc import Collection
from enum import StrEnum

from backtrack.core.exercises.rules import Conventions, Fault, Rules, Task
from backtrack.core.jobs import Job
from backtrack.core.wording import counted, shortened
from backtrack.permutations.exercise.forms import read
from backtrack.permutations.graphemes import graphemes
from backtrack.permutations.items import spelled
from backtrack.permutations.model import Word
from backtrack.permutations.ranking import copies
from backtrack.permutations.solver import solving

# Sorted and not, with equal letters side by side and apart.
WORDS = (
    *("a", "ab", "ba", "aa", "abc", "cab", "cba", "aab", "aba", "baa", "abb", "bab", "aaa"),
    *("abcd", "stop", "aabb", "abab", "noon", "abca", "baaa", "abcde", "level", "cocoa", "banana"),
)


class Cause(StrEnum):
    STRAY = "“{}” has {}, which is not in the word"
    SPARE = "“{}” uses {} more often than the word does"
    SHORT = "“{}” is short of the letter {}"
    LENGTH = "“{}” has {}, where each takes {}"


def trials(_: str, conventions: Conventions, __: Collection[str]) -> list[Word]:
    distinct = "distinct-letters" in conventions
    return [Word(text) for text in WORDS if not distinct or len(set(text)) == len(text)]


def fault(task: Task[Word], text: str) -> Fault | None:
    """
    >>> print(fault(Task(Word("abc"), "all"), "aba"))
    “aba” uses a more often than the word does
    """
    take = task.puzzle.take
    if not take and sorted(text) == sorted(task.puzzle.text) and text.isascii():
        return None
    left = Counter(task.puzzle.letters)
    for position, letter in enumerate(graphemes(text)):
        if not left[letter]:
            cause = Cause.SPARE if letter in left else Cause.STRAY
            return Fault(cause, (shortened(text), spelled([letter])), (position,))
        left[letter] -= 1
    if take:
        length = len(graphemes(text))
        facts = shortened(text), counted(length, "letter"), str(take)
        return None if length == take else Fault(Cause.LENGTH, facts, tuple(range(take, length)))
    return Fault(Cause.SHORT, (shortened(text), spelled([min(+left)]))) if +left else None


def listing(task: Task[Word], limit: int) -> Job[list[str]]:
    return list((yield from solving(task.puzzle, limit=limit)).solutions)


def times_listed(task: Task[Word]) -> int:
    """Where only some letters are taken, it would differ from one arrangement to the next."""
    repeats = "repeats" in task.conventions and not task.puzzle.take
    return copies(task.puzzle.letters) if repeats else 1


RULES: Rules[Word, str] = Rules(
    noun="arrangement",
    forms="each arrangement as a string, or as a list or tuple of letters",
    trials=trials,
    read=read,
    fault=fault,
    listing=listing,
    spell=lambda _, text: text,
    unfinished=(Cause.SHORT,),
    habits=((), ("repeats",)),
    copies=times_listed,
)
