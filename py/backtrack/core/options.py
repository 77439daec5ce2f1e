"""Keyword arguments: described for the command line and the page, and checked for all alike."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from backtrack.core.errors import PuzzleError
from backtrack.core.wording import listed


class Field(NamedTuple):
    """How the page asks for an option."""

    label: str
    start: str = ""  # what it holds at first; the option is left out while it is empty
    span: tuple[float, float | None] | None = None  # of a number; a slider if it has a `step`
    step: float | None = None
    placeholder: str = ""  # what leaving it empty, or choosing none, is called
    names: Mapping[str, str] = {}  # of choices, unless just capitalised


class Option(NamedTuple):
    name: str  # the keyword; `leading_zeros` is `--leading-zeros` on the command line
    help: str
    parse: Callable[[str], object] | None = None  # None makes it a switch
    metavar: str | None = None
    choices: tuple[str, ...] | None = None
    many: bool = False  # it may be given several times, and arrives as a list
    positional: bool = False
    counts: bool = False  # with it, an answer that lacks its `count` is undecided
    in_link: bool = False  # a switch that a link carries, as NAME=1
    field: Field | None = None  # None keeps it off the page's form
    excludes: tuple[str, ...] = ()  # the options that have no use beside it
    level: str | None = None  # the only one at which it has a use


def needless(options: Sequence[Option], given: Mapping[str, object]) -> dict[str, str]:
    """The names of the options that have no use beside those given, each with its rival's."""
    rivals = {o.name: "level" for o in options if o.level not in (None, given.get("level"))}
    for option in options:
        if given.get(option.name) and option.name not in rivals:
            rivals = dict.fromkeys(option.excludes, option.name) | rivals
    return rivals


def check_all_used(options: Sequence[Option], **given: object) -> None:
    rivals = needless(options, given)
    for option in options:
        if given.get(option.name) and (rival := rivals.get(option.name)):
            if rival == "level":
                raise PuzzleError(f"The {option.name} is only for the level {option.level}.")
            raise PuzzleError(
                f"With a {rival}, the {option.name} would not be used. Give only one."
            )


def check_choice(name: str, chosen: str | None, choices: Collection[str]) -> None:
    """
    >>> check_choice("level", "dire", ["easy", "hard"])
    Traceback (most recent call last):
    backtrack.core.errors.PuzzleError: There is no level “dire”. Use easy or hard.
    """
    if chosen is not None and chosen not in choices:
        raise PuzzleError(f"There is no {name} “{chosen}”. Use {listed(choices, 'or')}.")


def checked_limit(limit: int | None, default: int = 1) -> int:
    """How many solutions to list, or puzzles to make."""
    if limit is not None and limit < 0:
        raise PuzzleError("The limit cannot be negative.")
    return default if limit is None else limit
