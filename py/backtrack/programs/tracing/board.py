"""All that a puzzle's pictures need to know of tracing."""

from typing import NamedTuple


class Board(NamedTuple):
    """Each puzzle's `exercise.following` says what its styles and its pairs of numbers mean."""

    style: str
    pieces: tuple[tuple[int, int], ...]
