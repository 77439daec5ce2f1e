"""The rules for solving a puzzle by hand, as one table of pure functions."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from backtrack.core.jobs import Job
from backtrack.core.wording import Words

Puzzle = TypeVar("Puzzle")
Position = TypeVar("Position")
Move = TypeVar("Move")
Hint = TypeVar("Hint")


class Game(NamedTuple, Generic[Puzzle, Position, Move, Hint]):
    """A move is a tuple of what JSON can hold. Moves are stored, so their form must not change."""

    start: Callable[[Puzzle], Position]
    apply: Callable[[Puzzle, Position, Move], Position]  # a move that is not allowed does nothing
    won: Callable[[Puzzle, Position], bool]

    hinting: Callable[[Puzzle, Position], Job[Hint]]  # a plain function, so that it pickles
    advice: Callable[[Hint], Move | None]  # following every hint wins, if anything does
    words: Callable[[Puzzle, Hint], Words]

    takes: Callable[[Puzzle], bool] = lambda _: True  # whether it is small enough to play
    is_counted: Callable[[Move], bool] = lambda _: True  # in the tally, which a mere note is not
    moves_in: Callable[[Position], int] | None = None  # where one tap can make several
    judging: Callable[[Puzzle, Position], Job[str]] | None = None  # how good a win was
