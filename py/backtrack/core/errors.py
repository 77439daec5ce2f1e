"""The errors that bad input raises. Each message is a sentence for the person who typed it."""

from collections.abc import Mapping


class PuzzleError(ValueError):
    """The input is not a puzzle that we can take. The message says what is wrong and where."""


class LimitError(PuzzleError):
    """The input is past one of the limits in `backtrack.core.limits`."""


class LinkError(PuzzleError):
    """A link is cut off, damaged, or from a later version."""


class AmbiguousError(PuzzleError):
    """The input can be read in several ways, and nothing in it tells which was meant.

    `choices` maps a short label for each reading to the options of `read` that select it.
    """

    def __init__(self, message: str, choices: Mapping[str, Mapping[str, object]]) -> None:
        super().__init__(message, choices)
        self.choices = choices

    def __str__(self) -> str:
        return str(self.args[0])
