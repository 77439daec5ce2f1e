"""A player's attempt at a puzzle: the moves so far, which undo and storage both work from."""

from collections.abc import Callable
from functools import reduce
from typing import Any

Move = list[Any]  # as JSON has it


class Attempt:
    """
    >>> attempt = Attempt(0, lambda total, move: total + move[0])
    >>> attempt.make([2]), attempt.make([0]), attempt.make([3])
    (True, False, True)
    >>> attempt.go_to(1); attempt.position
    2
    """

    def __init__(self, start: Any, moved: Callable[[Any, Move], Any]) -> None:
        self.position = self._start = start
        self.moves: list[Move] = []
        self.made = 0  # the moves after these have been undone
        self.hints = 0
        self.peeked = False  # at the answer, by giving up
        self._moved = moved

    def make(self, move: Move) -> bool:
        """Whether the move changed anything."""
        position = self._moved(self.position, move)
        if position == self.position:
            return False
        self.moves[self.made :] = [move]
        self.position, self.made = position, self.made + 1
        return True

    def go_to(self, made: int) -> None:
        self.made = max(0, min(made, len(self.moves)))
        self.position = reduce(self._moved, self.moves[: self.made], self._start)

    def record(self) -> dict[str, Any]:
        return {"moves": self.moves[: self.made], "hints": self.hints, "peeked": self.peeked}

    def restore(self, record: dict[str, Any]) -> None:
        try:
            self.moves, self.hints = list(record["moves"]), int(record["hints"])
            self.peeked = bool(record["peeked"])
            self.go_to(len(self.moves))
        except (ArithmeticError, LookupError, TypeError, ValueError):  # storage can hold anything
            self.moves, self.hints = [], 0
            self.go_to(0)
