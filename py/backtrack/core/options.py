"""Keyword arguments: described for the command line and the page, and checked for all alike."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field

from backtrack.core.errors import PuzzleError
from backtrack.core.wording import listed


@dataclass(frozen=True)
class Field:
    """How the page asks for an option."""

    label: str
    start: str = ""  # what it holds at first; the option is left out while it is empty
    span: tuple[float, float | None] | None = None  # of a number; a slider if it has a `step`
    step: float | None = None
    placeholder: str = ""  # for a choice, what choosing none is called
    names: Mapping[str, str] = field(default_factory=dict)  # of choices, unless just capitalised


@dataclass(frozen=True)
class Option:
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
