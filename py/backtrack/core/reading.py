"""What a reader made of some input, and the clean-up that every reader starts with."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from backtrack.core import limits
from backtrack.core.errors import PuzzleError

P = TypeVar("P")

SOLUTION_RULE = "=== Solution ==="  # in exported text, what follows is not part of the puzzle


@dataclass(frozen=True)
class Reading(Generic[P]):
    """A puzzle with an account of how it was read, so that no misreading is silent.

    `choices` maps a short label for each other way to read the same input to the options of
    `read` that select it.
    """

    puzzle: P
    note: str = ""
    choices: Mapping[str, Mapping[str, object]] = field(default_factory=dict)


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
