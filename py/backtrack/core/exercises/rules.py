"""How a puzzle reads an answer that someone else has found, and tells whether it is right."""

from collections.abc import Callable, Collection, Hashable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Generic, NamedTuple, TypeVar

from backtrack.core.errors import PuzzleError
from backtrack.core.jobs import Job
from backtrack.core.kinds import P

Conventions = tuple[str, ...]
S = TypeVar("S", bound=Hashable)  # something offered as a solution; it may break the rules


class Task(NamedTuple, Generic[P]):
    puzzle: P
    answer: str  # the kind that is asked for
    conventions: Conventions = ()
    by_index: bool = False  # whether a fault names places as a program does, and not as a player


class Fault(NamedTuple):
    """What is wrong. Its `str` is a clause."""

    cause: StrEnum  # its value has a {} for each fact
    facts: tuple[object, ...] = ()
    at: tuple[Any, ...] = ()  # squares, cells, letters or positions

    def __str__(self) -> str:
        return self.cause.format(*self.facts)


class Marks(NamedTuple):
    """What to draw on a puzzle, in that puzzle's own terms."""

    solution: Any = None
    at: tuple[Any, ...] = ()  # where it breaks the rules
    missed: bool = False  # it is a right one, which was not given
    by_index: bool = False  # as in `Task`


class Unreadable(PuzzleError):
    """An answer is in none of the forms that we know."""


@dataclass(frozen=True, kw_only=True)
class Rules(Generic[P, S]):
    noun: str = "solution"
    forms: str  # those that `read` takes, to follow "Give"

    # The puzzles to test on, smallest first, for a kind of answer and the names that a call uses.
    trials: Callable[[str, Conventions, Collection[str]], Sequence[P]]
    read: Callable[[Task[P], object], list[S]]  # from text or plain data; raises `Unreadable`
    fault: Callable[[Task[P], S], Fault | None]
    listing: Callable[[Task[P], int], Job[list[S]]]  # at most so many, with a shortest first
    spell: Callable[[Task[P], S], str]
    unfinished: Collection[StrEnum]  # the causes of fault in what a search holds on its way

    # What only some puzzles need.
    habits: Sequence[Conventions] = ((),)  # each is right, if a program keeps to it throughout
    copies: Callable[[Task[P]], int] = lambda _: 1  # of each solution in a full list
    moves: Callable[[S], int] = lambda _: 0
    length: Callable[[Task[P], S], int] = lambda *_: 0  # as the task's conventions count it
    appraising: Callable[[P, S], Job[str]] | None = None  # a valid solution, beside the best
