"""Undo and redo: a list of values and a position in it."""

from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")

MOST_STEPS = 500
MOST_BYTES = 64_000_000


class History(Generic[T]):
    """The oldest values go once there are too many, or once they `weigh` too much together.

    >>> history = History("a")
    >>> history.push("b"); history.undo(); history.current
    'a'
    """

    def __init__(self, first: T, weigh: Callable[[T], int] = lambda _: 0) -> None:
        self._values = [first]
        self._position = 0
        self._weigh = weigh

    @property
    def current(self) -> T:
        return self._values[self._position]

    @property
    def can_undo(self) -> bool:
        return self._position > 0

    @property
    def can_redo(self) -> bool:
        return self._position < len(self._values) - 1

    @property
    def previous(self) -> T:
        """The value that undo would lead to."""
        return self._values[self._position - self.can_undo]

    def push(self, value: T) -> None:
        if value == self.current:
            return
        self._position += 1
        self.amend(value)
        while self._position > MOST_STEPS or (
            self._position > 1 and sum(map(self._weigh, self._values)) > MOST_BYTES
        ):
            del self._values[0]
            self._position -= 1

    def amend(self, value: T) -> None:
        """Make `value` part of the latest step, as with the next key of a typed word."""
        self._values[self._position :] = [value]

    def undo(self) -> None:
        self._position -= self.can_undo

    def redo(self) -> None:
        self._position += self.can_redo
