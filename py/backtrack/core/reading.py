"""What a reader made of some input, and the clean-up that every reader starts with."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial, update_wrapper
from typing import Generic, ParamSpec, TypeVar
from unicodedata import combining, normalize

from backtrack.core import limits
from backtrack.core.errors import PuzzleError

P = TypeVar("P")
Arguments = ParamSpec("Arguments")

SOLUTION_RULE = "=== Solution ==="  # in exported text, what follows is not part of the puzzle
MOST_ACCENTS = 30  # on one letter, as in Unicode's stream-safe text


@dataclass(frozen=True)
class Reading(Generic[P]):
    """A puzzle with an account of how it was read, so that no misreading is silent.

    `choices` maps a short label for each other way to read the same input to the options of
    `read` that select it.
    """

    puzzle: P
    note: str = ""
    choices: Mapping[str, Mapping[str, object]] = field(default_factory=dict)


def puzzle_only(interpret: Callable[Arguments, Reading[P]]) -> Callable[Arguments, P]:
    """A puzzle's `read`: its `interpret`, with the same arguments, less the account."""
    return update_wrapper(partial(_puzzle_from, interpret), interpret)


def _puzzle_from(interpret: Callable[..., Reading[P]], /, *text: object, **options: object) -> P:
    return interpret(*text, **options).puzzle


def text_of(file: bytes) -> str:
    limits.check(len(file), limits.FILE_BYTES, "bytes in a file")
    try:
        return file.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise PuzzleError("That file is not UTF-8 text. Save it as UTF-8 and try again.") from None


def without_solution(text: str) -> str:
    return text.partition("\n" + SOLUTION_RULE)[0]


def lines_of(text: str) -> list[str]:
    r"""Split at any line end, without a byte order mark or the lines of a code fence.

    A fence leaves an empty line behind, so that line numbers hold.

    >>> lines_of("\ufeff```text\r\n# #\r```")
    ['', '# #', '']
    """
    lines = without_solution(text).removeprefix("\ufeff").splitlines()
    return ["" if _is_fence(line) else line for line in lines]


def _is_fence(line: str) -> bool:
    return "```" in line and line.lstrip().startswith("```") and line.count("```") == 1


def check_accents(text: str) -> None:
    """Refuse text that would take long to normalise: accents are sorted in quadratic time."""
    if text.isascii():
        return
    accents = "".join(char for char in set(text) if combining(normalize("NFKD", char)[0]))
    if accents and re.search(f"[{accents}]{{{MOST_ACCENTS + 1}}}", text):
        raise PuzzleError(f"A letter here has too many accents: the limit is {MOST_ACCENTS}.")
