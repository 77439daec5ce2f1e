"""The rules for solving a puzzle by hand, as one table of pure functions."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

Puzzle = TypeVar("Puzzle")
Position = TypeVar("Position")
Move = TypeVar("Move")


@dataclass(frozen=True)
class Game(Generic[Puzzle, Position, Move]):
    """A move is a tuple of what JSON can hold. Moves are stored, so their form must not change."""

    start: Callable[[Puzzle], Position]
    apply: Callable[[Puzzle, Position, Move], Position]  # a move that is not allowed does nothing
    won: Callable[[Puzzle, Position], bool]
    steps: Callable[[Position], int] | None = None  # where one move can take several
