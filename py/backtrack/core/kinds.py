"""The kinds of puzzle, and the names that every one of them offers."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Any, Protocol, cast

from backtrack.core import answers, links
from backtrack.core.errors import LinkError
from backtrack.core.games import Game
from backtrack.core.jobs import Job
from backtrack.core.options import Option
from backtrack.core.reading import Reading, without_solution
from backtrack.core.steps import Search

NAMES = ("maze", "queens", "alphametic", "permutations")


class Kind(Protocol):
    """A puzzle's package. Its puzzles are immutable values that can be compared and pickled."""

    Answer: type[answers.Answer]

    EXAMPLES: Mapping[str, str]  # title: text that `read` takes
    SEARCHES: Mapping[str, Search]  # the watchable ones; "backtracking" comes first

    GAME: Game[Any, Any, Any]

    # The keyword arguments of `read`, `solve` and `make`, beyond those that all kinds take.
    READ_OPTIONS: Sequence[Option]
    SOLVE_OPTIONS: Sequence[Option]
    MAKE_OPTIONS: Sequence[Option]

    read: Callable[..., Any]  # (text, **options) -> puzzle
    interpret: Callable[..., Reading[Any]]  # the same, with an account of how it was read
    write: Callable[[Any], str]  # text that `read` takes back

    solve: Callable[..., answers.Answer]  # (puzzle, *, algorithm, limit, seconds, **options)
    solving: Callable[..., Job[answers.Answer]]  # the same as a job, without `seconds`
    show: Callable[[Any, Any], str]  # (puzzle, answer) -> the answer as text, for people

    make: Callable[..., list[Any]]  # (*, seed, limit, **options) -> puzzles
    making: Callable[..., Job[list[Any]]]  # the same as a job; each puzzle is also `found`

    encode: Callable[[Any, bool], links.Fields]  # (puzzle, whether to hide the answer)
    decode: Callable[[links.Fields], Any]


def load(name: str) -> Kind:
    return cast(Kind, import_module(f"backtrack.{name}"))


def name_of(puzzle: object) -> str:
    return type(puzzle).__module__.split(".")[1]


def interpret(name: str, text: str, **options: Any) -> Reading[Any]:
    """Read a puzzle of this kind from any of its text forms, or from a link to it."""
    if not links.is_link(text):
        return load(name).interpret(without_solution(text), **options)
    link = links.parse(text)
    if link.kind != name:
        raise LinkError(f"That link is for another kind of puzzle, not for {name}.")
    kind, puzzle = load(name), puzzle_in(link)
    return kind.interpret(kind.write(puzzle), **options) if options else Reading(puzzle)


def to_link(puzzle: object, mode: str = "solve", **extras: str) -> str:
    """The fragment, from `#` on, that opens this puzzle in the page."""
    name = name_of(puzzle)
    return str(links.Link(name, mode, {**load(name).encode(puzzle, mode == "play"), **extras}))


def from_link(address: str) -> Any:
    """The puzzle that a link carries."""
    return puzzle_in(links.parse(address))


def puzzle_in(link: links.Link) -> Any:
    if link.kind not in NAMES:
        raise LinkError("This link is for a kind of puzzle that this version does not have.")
    return load(link.kind).decode(link.fields)
