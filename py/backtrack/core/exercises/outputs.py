"""What a program returns or prints, with the headings and numbering taken off."""

import ast
import re
import warnings
from typing import Any, TypeGuard

LABEL = re.compile(r"""^(?:[^:\[({'"]*+:|\d++[.)](?=\s)|[-•](?= +[\[(\w]{2}))""")
ASIDE = re.compile(
    r"(?i)(the |your )?(input|original|given|word|string|start|goal|end|total|count|number"
    r"|length|cost|time|size|n)\b[^:]*:"
)
PAIR = re.compile(r"[(\[] *(-?\d{1,9})(?: *, *| +)(-?\d{1,9}) *[)\]]")
NUMBER = re.compile(r"-?\d{1,9}")
GAP = re.compile(r"(?<=\])\s*+(?=\[)|(?<=\d) ++(?=-?\d)")  # where other languages print no comma
MAKER = re.compile(r"\b[A-Z][a-z]++(?=\[)")  # as in List(1, 2)
LONGEST_LITERAL = 200_000  # characters
UNORDERED = "set"  # the one key of the dict that stands for a set of pairs


def lines_in(text: str) -> list[str]:
    r"""A heading leaves an empty line, and so does a line that only repeats the question.

    >>> lines_in("Size: 4\nSolution 1: [1, 3, 0, 2]\n2. [2, 0, 3, 1]")
    ['', '[1, 3, 0, 2]', '[2, 0, 3, 1]']
    """
    lines = (line.strip() for line in text.splitlines())
    return ["" if ASIDE.match(line) else _unlabelled(line) for line in lines]


def _unlabelled(line: str) -> str:
    label = LABEL.match(line)
    return line[label.end() :].strip() if label else line


def literal_in(text: str) -> list[Any] | None:
    """The list that a text ends in, if it does. Lists side by side count as a list of lists.

    >>> literal_in("It is [(0, 1), (2, 3)]"), literal_in("{1, 0} {0, 1}"), literal_in("0 1")
    ([[0, 1], [2, 3]], [[1, 0], [0, 1]], None)
    """
    opening = re.search(r"[\[({]", text)
    if not opening or len(text) > LONGEST_LITERAL:
        return None
    source = text[opening.start() :].rstrip(" \t\n.;").translate(str.maketrans("(){}", "[][]"))
    try:
        with warnings.catch_warnings(action="ignore"):
            value = ast.literal_eval(GAP.sub(",", MAKER.sub("", source)))
    except (ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
        return None
    return list(value) if isinstance(value, list | tuple) else None


def is_nothing(value: object) -> bool:
    """Whether this is one of the ways in which programs say that there is no solution."""
    return not value or value in (-1, [-1], ["-1"])


def unordered_in(value: object) -> list[list[int]]:
    """The pairs of what was a set of them."""
    pairs = value.get(UNORDERED) if isinstance(value, dict) else None
    return pairs if is_table(pairs, 2) else []


def is_list_of(kind: type, value: object) -> TypeGuard[list[Any]]:
    return isinstance(value, list) and all(isinstance(item, kind) for item in value)


def is_table(value: object, width: int) -> TypeGuard[list[list[int]]]:
    """Whether it is rows of whole numbers, each of this width."""
    return isinstance(value, list) and all(is_list_of(int, r) and len(r) == width for r in value)


def numbers_in(text: str) -> list[int]:
    return [int(number) for number in NUMBER.findall(text)]


def pairs_in(text: str) -> list[list[int]]:
    """
    >>> pairs_in("(0,0) -> [1, 0]")
    [[0, 0], [1, 0]]
    """
    return [[int(first), int(second)] for first, second in PAIR.findall(text)]
