"""A formula once it is filled in: its pieces, and what is wrong with it."""

from enum import Enum
from typing import NamedTuple

from backtrack.core.errors import PuzzleError
from backtrack.core.wording import shortened


class Piece(NamedTuple):
    start: int  # in the formula
    typed: str
    digits: str | None = None  # that replace it, unless it is kept
    is_choice: bool = False  # a letter that could be either kept or replaced

    @property
    def shown(self) -> str:
        return self.typed if self.digits is None else self.digits


class Reason(Enum):
    UNFILLED = "{} has a letter or a blank with no digit."
    UNWORKED = "{} cannot be worked out. Use whole numbers and + − × ÷ ^, in brackets."
    UNDEFINED = "{} divides by zero, or takes a root that is not exact."
    TOO_LARGE = "{} is too large to write out."
    NOT_DIGITS = "{} is negative or a fraction, so it cannot be part of a coordinate."
    DECIMALS = "{} does not give the three decimals that minutes have."

    PAST_59 = "{} gives 60 or more, which minutes and seconds cannot be."
    PAST_THE_GLOBE = "{} gives too many degrees for a place on Earth."
    FEW_DECIMALS = "{} gives few decimals. Check whether zeros or digits are missing."

    PADDED = "{} is padded with zeros, since minutes have three decimals."
    MULTIPLIED = "In {}, a bracket with no sign beside it is multiplied."
    KEPT = "{} is kept as a word, since the puzzle lacks one of its letters."
    HYPHEN = "{} is read with a hyphen. Put it in brackets to subtract."


# With only these, every digit is in its place, but the result is no likely coordinate.
DOUBTS = (Reason.PAST_59, Reason.PAST_THE_GLOBE, Reason.FEW_DECIMALS)
REMARKS = (Reason.PADDED, Reason.MULTIPLIED, Reason.KEPT, Reason.HYPHEN)


class Finding(NamedTuple):
    reason: Reason
    typed: str  # the part of the formula that it is about

    def __str__(self) -> str:
        return self.reason.value.format(f"“{shortened(self.typed.strip(), 40)}”")


class Formula(NamedTuple):
    pieces: tuple[Piece, ...]
    problems: tuple[Finding, ...]  # why the result is not to be trusted
    remarks: tuple[Finding, ...]  # how it was read

    @property
    def is_whole(self) -> bool:
        return all(problem.reason in DOUBTS for problem in self.problems)

    @property
    def text(self) -> str:
        """Only of a whole result. Any other raises its first problem."""
        if not self.is_whole:
            raise PuzzleError(str(next(p for p in self.problems if p.reason not in DOUBTS)))
        return "".join(piece.shown for piece in self.pieces)
