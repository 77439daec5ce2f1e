"""The forms in which programs give their arrangements."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import chain, takewhile

from backtrack.core.exercises.outputs import is_list_of, is_nothing, lines_in, literal_in
from backtrack.core.exercises.rules import Task, Unreadable
from backtrack.permutations.graphemes import graphemes
from backtrack.permutations.model import Word

TOKEN = re.compile(r"""[^\s,;|\[\](){}'"]+""")


def read(task: Task[Word], value: object) -> list[str]:
    r"""
    >>> read(Task(Word("ab"), "all"), "Orders of ab:\nab\n('b', 'a')\nThat is all")
    ['ab', 'ba']
    """
    if isinstance(value, str):
        return _printed(task.puzzle, unicodedata.normalize("NFC", value))
    if is_nothing(value):
        return []
    if not isinstance(value, list):
        raise Unreadable
    gaps = dict.fromkeys(ord(gap) for gap in " ," if gap not in task.puzzle.text)
    return [_joined(item).translate(gaps) for item in value]


def _joined(item: object) -> str:
    if isinstance(item, list) and not any(isinstance(part, list) for part in item):
        return "".join(map(str, item))
    return str(item)


def _printed(word: Word, text: str) -> list[str]:
    def is_exact(text: str) -> bool:
        if word.take:
            return len(text) <= len(word.text) and _is_taken(word, graphemes(text))
        return len(text) == len(word.text) and sorted(text) == sorted(word.text)

    wholes, lines = text.splitlines(), lines_in(text)
    if lines[:1] == [word.text] != wholes[:1] and any(map(is_exact, wholes)):
        lines[0] = ""  # a heading that names the word
    found = []
    for whole, line in zip(wholes, lines, strict=True):
        found += [*filter(is_exact, (whole, line))][:1] or _on_a_line(word, line)
    endings = (takewhile(is_exact, reversed(TOKEN.findall(line))) for line in lines)
    return found or list(chain(*endings))  # as in "Found abc"


def _is_taken(word: Word, letters: Sequence[str]) -> bool:
    return len(letters) == word.take and Counter(letters) <= Counter(word.letters)


def _on_a_line(word: Word, line: str) -> list[str]:
    literal, size = literal_in(line), word.places
    if literal and is_list_of(list, literal):
        return [_joined(item) for item in literal]
    tokens = [str(item) for item in literal] if literal else TOKEN.findall(line)
    alike = [_resembles(word, token) for token in tokens]
    if 2 * sum(alike) <= len(tokens):
        return []
    tokens = tokens[alike.index(True) :]  # after any words of introduction
    if all(len(graphemes(token)) == 1 for token in tokens):
        return ["".join(tokens[at : at + size]) for at in range(0, len(tokens), size)]
    return tokens


def _resembles(word: Word, token: str) -> bool:
    """Whether it is meant as an arrangement, perhaps with one stray letter, and is not prose."""
    strays = sum(character not in word.text for character in token)
    return strays == 0 or (
        strays == 1 and len(token) == (word.take or len(word.text)) > 2 and token.isalpha()
    )
