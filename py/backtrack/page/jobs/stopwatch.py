"""How long work has run. A page can be suspended while the clock goes on."""

from collections.abc import Callable
from time import monotonic

LONGEST_LAP = 2.0  # work reports far more often, so the rest of a longer gap was no work


class Stopwatch:
    """
    >>> watch = Stopwatch(iter([0, 0.5, 600, 601]).__next__)
    >>> watch.lap(), watch.lap(), watch.lap()
    (0.5, 2.5, 3.5)
    """

    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self._clock, self._last, self._total = clock, clock(), 0.0

    def lap(self) -> float:
        """The seconds in all."""
        last, self._last = self._last, self._clock()
        self._total += min(self._last - last, LONGEST_LAP)
        return self._total
