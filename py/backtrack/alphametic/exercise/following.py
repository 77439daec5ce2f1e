"""Which of a program's values give letters digits. A piece is a letter's number and its digit."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any

from backtrack.alphametic.model import Alphametic
from backtrack.core.errors import PuzzleError

LONGEST = 200  # characters, of a script's own sum
RESULT = re.compile(r"(?i)^.*(res|total|sum|target|answer|right|rhs|out|3).*")
DIGITS = {symbol: digit for digit in range(10) for symbol in (digit, str(digit))}

Piece = tuple[int, int]


def spelled(variables: Mapping[str, Any]) -> Iterator[tuple[str, Alphametic]]:
    """An equation in a string, or words to add beside one that is named as a result is."""
    words = {name: value for name, value in variables.items() if _is_word(value)}
    lists = {name: value for name, value in variables.items() if _are_words(value)}
    texts = [(name, text) for name, text in variables.items() if type(text) is str and "=" in text]
    for name, result in words.items():
        if RESULT.fullmatch(name):
            others = [*dict.fromkeys(word for word in words.values() if word != result)]
            addends = [each for each in lists.values() if result not in each]
            for each in addends or ([others] if len(others) == 2 else []):
                texts.append((name, f"{' + '.join(each)} = {result}"))
    for name, text in texts:
        if len(text) <= LONGEST:
            with suppress(PuzzleError):
                yield name, Alphametic(text)


def holds(puzzle: Alphametic, value: Any) -> bool:
    if type(value) is not str or len(value) > LONGEST:
        return False
    return set(re.findall(r"[^\W\d]+", value.upper())) <= set(re.findall(r"\w+", puzzle.text))


def forms(
    puzzle: Alphametic, name: str, values: Sequence[Any], shrinks: bool, source: str
) -> Iterator[Sequence[Any]]:
    yield "digits", "by letter"
    yield "digits", "by digit"
    yield "digits", "by alphabet"


def read(puzzle: Alphametic, form: Sequence[Any], value: Any) -> tuple[Piece, ...] | None:
    pairs: list[tuple[Any, Any]]
    match form[1]:
        case "by letter" if type(value) is dict:
            pairs = [*value.items()]
        case "by digit" if type(value) is dict or (type(value) is tuple and len(value) == 10):
            owners = value.items() if type(value) is dict else enumerate(value)
            pairs = [(letter, digit) for digit, letter in owners if _is_word(letter)]
        case "by alphabet" if type(value) is tuple and len(value) == 26:
            pairs = [(chr(ord("A") + at), digit) for at, digit in enumerate(value)]
            pairs = [pair for pair in pairs if pair[0] in puzzle.letters]
        case _:
            return None
    numbers = {letter: number for number, letter in enumerate(puzzle.letters)}
    pieces = []
    for key, digit in pairs:
        letter = chr(key) if type(key) is int and 0 < key < 0x3000 else key  # as `translate` has it
        if type(letter) is not str or letter.upper() not in numbers or type(digit) is bool:
            return None
        if digit in DIGITS:
            pieces.append((numbers[letter.upper()], DIGITS[digit]))
        elif digit not in (None, -1, ""):
            return None
    return tuple(sorted(pieces))


def merit(puzzle: Alphametic, form: Sequence[Any], boards: Sequence[Sequence[Piece]]) -> float:
    """No two letters have the same digit, as they would if these were counts or weights.

    Those are not taken back, so digits that are come from a search that forgot the rule.
    """
    takes_back = sum(0 < len(new) < len(old) for old, new in pairwise(boards)) > 1
    crowded = [pieces for pieces in boards if len(pieces) > 1]
    distinct = sum(len({digit for _, digit in pieces}) == len(pieces) for pieces in crowded)
    return max((distinct / len(crowded)) ** 2, 0.5 * takes_back) if crowded else 0.4


def _is_word(value: Any) -> bool:
    return type(value) is str and value.isalpha() and len(value) <= LONGEST


def _are_words(value: Any) -> bool:
    is_list = type(value) is tuple and len(value) > 1 and all(map(_is_word, value))
    return is_list and max(map(len, value)) > 1
