"""What a reader made of some input, and the questions that it may ask instead."""

from collections.abc import Callable, Mapping
from functools import partial, update_wrapper, wraps
from typing import Generic, NamedTuple, ParamSpec, TypeVar

from backtrack.core import limits
from backtrack.core.errors import AmbiguousError, PuzzleError

P = TypeVar("P")
Arguments = ParamSpec("Arguments")

SOLUTION_RULE = "=== Solution ==="  # in exported text, what follows is not part of the puzzle
MOST_ACCENTS = 30  # on one letter, as in Unicode's stream-safe text
MOST_TO_REREAD = 50_000  # characters

Choices = Mapping[str, Mapping[str, object]]


class Reading(NamedTuple, Generic[P]):
    """A puzzle with an account of how it was read, so that no misreading is silent.

    `choices` maps a short label for each other way to read the same input to the options of
    `read` that select it.
    """

    puzzle: P
    note: str = ""
    choices: Choices = {}  # noqa: RUF012  (read only, and it has to pickle)


def puzzle_only(interpret: Callable[Arguments, Reading[P]]) -> Callable[Arguments, P]:
    """A puzzle's `read`: its `interpret`, with the same arguments, less the account."""
    return update_wrapper(partial(_puzzle_from, interpret), interpret)


def _puzzle_from(interpret: Callable[..., Reading[P]], /, *text: object, **options: object) -> P:
    return interpret(*text, **options).puzzle


def answerable(interpret: Callable[Arguments, Reading[P]]) -> Callable[Arguments, Reading[P]]:
    """Make a reader's questions offer only choices that lead to a puzzle or a further question."""

    @wraps(interpret)
    def reader(*text: Arguments.args, **options: Arguments.kwargs) -> Reading[P]:
        try:
            return interpret(*text, **options)
        except AmbiguousError as question:
            if not text or len(str(text[0])) > MOST_TO_REREAD:
                raise
            reread = partial(interpret, *text, **options)
            ends = {label: _dead_end(reread, each) for label, each in question.choices.items()}
            choices = {label: question.choices[label] for label in ends if not ends[label]}
            refusal = next(filter(None, ends.values()), question)
            raise (AmbiguousError(str(question), choices) if choices else refusal) from None

    return reader


def _dead_end(
    reread: Callable[..., object], options: Mapping[str, object], further: int = 2
) -> PuzzleError | None:
    """The refusal that a choice ends in, however some further questions are answered."""
    try:
        reread(**options)
    except AmbiguousError as question:
        if not further:
            return None
        for choice in question.choices.values():
            if not (refusal := _dead_end(reread, {**options, **choice}, further - 1)):
                return None
        return refusal
    except PuzzleError as error:
        return error
    return None


def decoded(file: bytes) -> str:
    limits.check(len(file), limits.FILE_BYTES, "bytes in a file")
    try:
        return file.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise PuzzleError("That file is not UTF-8 text. Save it as UTF-8 and try again.") from None


def without_solution(text: str) -> str:
    return text.partition("\n" + SOLUTION_RULE)[0]


def lines_of(text: str) -> list[str]:
    r"""Split at any line end, without a byte order mark, quoting or the lines of a code fence.

    A fence leaves an empty line behind, so that line numbers hold.

    >>> lines_of("\ufeff```text\r\n# #\r```")
    ['', '# #', '']
    """
    lines = without_solution(text).removeprefix("\ufeff").splitlines()
    if len(lines) > 1 and all(line.startswith("> ") or line in ("", ">") for line in lines):
        lines = [line[2:] for line in lines]  # as mail and forums quote
    return ["" if _is_fence(line) else line for line in lines]


def _is_fence(line: str) -> bool:
    return "```" in line and line.lstrip().startswith("```") and line.count("```") == 1
