"""The forms in which programs give their digits."""

import re
from collections.abc import Iterable, Iterator

from backtrack.alphametic.model import Alphametic
from backtrack.alphametic.skeletons.working import work_out
from backtrack.alphametic.syntax.grammar import NUMERALS
from backtrack.alphametic.syntax.letters import PICTURE
from backtrack.core.exercises.outputs import is_nothing, lines_in
from backtrack.core.exercises.rules import Task, Unreadable

Key = frozenset[tuple[str, int]]  # a letter may have two digits in it, or none

ENTRY = (  # up to its digit
    rf"(?<![\w?])([^\W\d_]|\?\d+|{PICTURE}(?:\u200d?{PICTURE}){{0,7}})\ufe0f?"
    r"""['"]?[ \t]*(?!(?:,|is)[ \t]*+['"]?[A-Za-z])"""  # A, B, C is only a list
    r"""(?:[=:,→]|->|=>|is)[ \t]*['"]?"""
)
TERMS = r"\w++(?: *+[-+*/×÷−^%] *+\w++)++"
CALCULATION = rf"(?m)^ *+(?:{TERMS} *+= *+\w++|\w++ *+= *+{TERMS}(?! *+=))"
KEY_TO_DIGITS = r" in base \d.*"  # which follows our own answers
IN_COLUMNS = re.compile(r"\n(?:(?= *+\+ *+\w)|(?P<rule> *+[-=_]{2,}+ *+\n)(?= *+\w++ *+$))", re.M)


def read(task: Task[Alphametic], value: object) -> list[Key]:
    """
    >>> task = Task(Alphametic("A + A = B"), "all")
    >>> read(task, "A=1 B=2, A=2 B=4") == read(task, [{"a": 1, "b": 2}, "2 + 2 = 4"])
    True
    """
    if isinstance(value, str):
        return _printed(task.puzzle, value)
    if is_nothing(value):
        return []
    if isinstance(value, list) and all(_is_entry(item) for item in value):
        value = dict(value)
    if isinstance(value, list):
        return [key for item in value for key in read(task, item) or [frozenset()]]
    if not isinstance(value, dict):
        raise Unreadable
    digits = {letter.upper(): str(digit) for letter, digit in value.items()}
    if digits.keys().isdisjoint(task.puzzle.unknowns):
        raise Unreadable
    return [frozenset(_own(task.puzzle, digits.items()))]


def _own(puzzle: Alphametic, entries: Iterable[tuple[str, str]]) -> Iterator[tuple[str, int]]:
    """Those that give one of its unknowns a digit."""
    for letter, digit in entries:
        if letter.upper() in puzzle.unknowns and re.fullmatch(_digit(puzzle.base), digit):
            yield letter.upper(), int(digit, puzzle.base if digit.isalpha() else 10)


def _digit(base: int) -> str:
    """The pattern of any number, and above base 10 of a digit such as F."""
    return rf"-?\d{{1,9}}|{_figure(base)}"


def _figure(base: int) -> str:
    return f"[0-9{NUMERALS[10:base]}{NUMERALS[10:base].lower()}]"


def _entries_in(text: str, base: int) -> list[tuple[str, str]]:
    if base > 10:  # where 3 + B = E gives B no digit
        text = re.sub(CALCULATION, "", text)
    return re.findall(rf"{ENTRY}({_digit(base)})\b", text)


def _is_entry(item: object) -> bool:
    return isinstance(item, list) and len(item) == 2 and isinstance(item[0], str)


def _printed(puzzle: Alphametic, text: str) -> list[Key]:
    text = _after_echo(puzzle, text) if puzzle.base > 10 else text
    keys = _split(_own(puzzle, _entries_in(text, puzzle.base)))
    if keys and len(keys[0]) == len(puzzle.unknowns):
        return keys
    lines = lines_in(IN_COLUMNS.sub(lambda gap: " = " if gap["rule"] else " ", text))
    return [key for line in lines if (key := _filled_in(puzzle, line))] or keys


def _after_echo(puzzle: Alphametic, text: str) -> str:
    """A heading that repeats the puzzle is no answer, though BAD may be a number."""
    heading, _, rest = text.strip().partition("\n")
    is_echo = puzzle.text.replace(" ", "") in heading.replace(" ", "").upper()
    return rest if is_echo and rest and heading.count("=") == puzzle.text.count("=") else text


def _split(entries: Iterable[tuple[str, int]]) -> list[Key]:
    """A letter that comes again begins the next solution."""
    keys: list[dict[str, int]] = []
    for letter, digit in entries:
        if not keys or letter in keys[-1]:
            keys.append({})
        keys[-1][letter] = digit
    return [frozenset(key.items()) for key in keys]


def _filled_in(puzzle: Alphametic, line: str) -> Key:
    """From the puzzle with numbers for its words. A skeleton's working follows from them."""
    line = re.sub(KEY_TO_DIGITS, "", line)
    numbers = re.findall("[0-9]+" if puzzle.base <= 10 else rf"\b{_figure(puzzle.base)}+\b", line)
    words = [item for equation in puzzle.equations for item in equation if isinstance(item, tuple)]
    if skeleton := puzzle.skeleton:
        words = [*skeleton.head]
        if len(numbers) > len(words):
            words.append(skeleton.remainder)
    if len(numbers) != len(words) or "=" not in line or _entries_in(line, puzzle.base):
        return frozenset()
    pairs = [(word, number.zfill(len(word))) for word, number in zip(words, numbers, strict=True)]
    if any(len(word) != len(number) for word, number in pairs):
        raise Unreadable("Its numbers are longer than the puzzle's words.")
    entries = [
        (symbol, NUMERALS.index(figure))
        for word, number in pairs
        for symbol, figure in zip(word, number.upper(), strict=True)
    ]
    if any(symbol != digit for symbol, digit in entries if isinstance(symbol, int)):
        raise Unreadable("Its numbers change a digit that the puzzle gives.")
    key = frozenset((symbol, digit) for symbol, digit in entries if isinstance(symbol, str))
    if puzzle.skeleton and all(digit < puzzle.base for _, digit in key):
        digits = dict(key)
        work_out(puzzle, digits)
        return key.union(digits.items())
    return key
