"""Which of a program's values arrange a word. A piece is a place, and which letter is in it.

The style "placed" has the letters arranged so far. The style "left" has those still to place.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from backtrack.core.errors import PuzzleError
from backtrack.permutations.model import Word

LONGEST = 20  # of a script's own words

Piece = tuple[int, int]


def spelled(variables: Mapping[str, Any]) -> Iterator[tuple[str, Word]]:
    """A string, or a list of letters or digits."""
    for name, value in variables.items():
        letters = _letters(value)
        is_filler = type(value) is tuple and len(set(value)) == 1
        if letters and 1 < len(letters) <= LONGEST and not is_filler:
            with suppress(PuzzleError):
                word = Word("".join(letters))
                if list(word.letters) == letters:
                    yield name, word


def holds(word: Word, value: Any) -> bool:
    """Letters may be swapped about in it, or taken out for a time."""
    letters = _letters(value)
    return letters is not None and Counter(letters) <= Counter(word.letters)


def forms(
    word: Word, name: str, values: Sequence[Any], shrinks: bool, source: str
) -> Iterator[Sequence[Any]]:
    # A list that is shared between calls is full at first if letters are taken out of it.
    drains = len(values[0]) == len(word.letters) > len(values[1])
    style = "left" if shrinks or drains else "placed"
    yield style, "letters"
    yield style, "indices"


def read(word: Word, form: Sequence[Any], value: Any) -> tuple[Piece, ...] | None:
    if type(value) not in (str, tuple) or len(value) > 2 * len(word.letters):
        return None
    filled = {place: item for place, item in enumerate(value) if item not in (None, "")}
    if form[1] == "indices":
        fits = all(type(item) is int and 0 <= item < len(word.letters) for item in filled.values())
        return tuple(filled.items()) if fits else None
    letters = _letters(tuple(filled.values()))
    if letters is None or not set(letters) <= set(word.letters):
        return None
    # Of twins the first unused is taken. A program with a slip may use one letter twice.
    unused = dict(enumerate(word.letters))
    pieces = []
    for place, letter in zip(filled, letters, strict=True):
        twins = (index for index, other in unused.items() if other == letter)
        index = next(twins, word.letters.index(letter))
        unused.pop(index, None)
        pieces.append((place, index))
    return tuple(pieces)


def merit(word: Word, form: Sequence[Any], boards: Sequence[Sequence[Piece]]) -> float:
    """It comes to hold the whole word, with each letter once."""
    most = max(map(len, boards))
    if most < 2 and all(boards):
        return 0  # one letter after another
    distinct = sum(len({index for _, index in pieces}) == len(pieces) for pieces in boards)
    soundness = distinct / len(boards)
    if form[1] == "indices" and soundness < 0.9:
        return 0  # flags or counts
    fullness = min(1, most / min(len(word.letters), 8))
    return (0.5 + 0.5 * soundness) * (0.4 + 0.6 * fullness) * (0.7 if form[0] == "left" else 1)


def _letters(value: Any) -> list[str] | None:
    if type(value) not in (str, tuple) or len(value) > 2_000:
        return None
    if not all(type(item) is str or (type(item) is int and 0 <= item < 10) for item in value):
        return None
    return [str(item) for item in value]
