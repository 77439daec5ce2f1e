"""The puzzle itself."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, filterfalse
from typing import TYPE_CHECKING

from backtrack.alphametic.syntax import grammar
from backtrack.alphametic.syntax.grammar import Condition, Digits, Equation, Word, is_blank
from backtrack.alphametic.syntax.tokens import scan
from backtrack.core import limits
from backtrack.core.errors import PuzzleError
from backtrack.core.wording import shortened

if TYPE_CHECKING:
    from backtrack.alphametic.skeletons.form import Skeleton

BASES = range(2, 37)
_DIGITS = bytes(range(BASES[-1]))

Pins = tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class Alphametic:
    """Equations in which each letter stands for its own digit, and each `?` for any digit.

    >>> puzzle = Alphametic("to+go==out").pin("O", 1)
    >>> puzzle.text, puzzle.unknowns, puzzle.pins
    ('TO + GO = OUT', ('T', 'O', 'G', 'U'), (('O', 1),))

    A `digit_set` holds for letters and blanks alike. With `shared_digits`, letters need not differ.

    A long multiplication or division has its working after a bar, and keeps it as a `skeleton`.

    >>> len(Alphametic("ABC * DE = HGBC | FEC, DEC-").skeleton.steps)
    2
    """

    text: str
    base: int = 10
    leading_zeros: bool = False
    pins: Pins = ()  # (unknown, digit), in the order of `unknowns`
    digit_set: tuple[int, ...] = field(default=(), kw_only=True)  # empty for all of the base
    shared_digits: bool = field(default=False, kw_only=True)
    equations: tuple[Equation, ...] = field(init=False, repr=False, compare=False)
    skeleton: "Skeleton | None" = field(default=None, init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        check_base(self.base)
        check_length(len(self.text))
        if re.match(r"[^;|]*+\|(?!\|)", self.text):
            self._parse_working()
        else:
            object.__setattr__(self, "equations", grammar.parse(scan(self.text), self.base))
            object.__setattr__(self, "text", grammar.text_of(self.equations))
        check_length(len(self.text))
        object.__setattr__(self, "digit_set", _checked_set(self.digit_set, self.base))
        if self.shared_digits:
            limits.check(len(self.unknowns), limits.ALPHAMETIC_BLANKS, "unknowns that may share")
        pins = dict(self.pins)
        self.check_digits(pins)
        object.__setattr__(self, "pins", tuple(self.in_order(pins).items()))

    def _parse_working(self) -> None:
        from backtrack.alphametic.skeletons import notation  # start-up can do without it

        skeleton, conditions = notation.parse(self.text, self.base)
        claimed = (claim.equation for claim in skeleton.claims)
        object.__setattr__(self, "skeleton", skeleton)
        object.__setattr__(self, "equations", (*claimed, *conditions))
        object.__setattr__(self, "text", notation.one_line(skeleton, conditions))

    @property
    def stated(self) -> tuple[Equation, ...]:
        """The equations that are written out, and do not just follow from a skeleton."""
        return self.equations[len(self.skeleton.claims) :] if self.skeleton else self.equations

    @cached_property
    def conditions(self) -> tuple[Condition, ...]:
        return tuple(grammar.conditions_in(self.equations))

    @cached_property
    def words(self) -> tuple[Word, ...]:
        rows = self.skeleton.words if self.skeleton else ()
        return tuple(grammar.words_in(chain(rows, *self.equations)))

    @cached_property
    def unknowns(self) -> tuple[str, ...]:
        """The letters and the blanks ("?1", "?2", ...), as they first appear."""
        return tuple(grammar.unknowns_in(self.words))

    @cached_property
    def letters(self) -> tuple[str, ...]:
        return tuple(filterfalse(is_blank, self.unknowns))

    @cached_property
    def distinct(self) -> frozenset[str]:
        """The unknowns of which no two may have the same digit."""
        return frozenset(() if self.shared_digits else self.letters)

    @property
    def allowed(self) -> bytes:
        """The digits that an unknown may have."""
        return bytes(self.digit_set) if self.digit_set else _DIGITS[: self.base]

    @cached_property
    def leading(self) -> dict[str, Word]:
        """The unknowns that may not be 0, each with the first word that it leads."""
        numbers = self.words
        if self.skeleton:
            numbers = (*self.skeleton.numbers, *grammar.words_in(chain(*self.stated)))
        words = () if self.leading_zeros else reversed(numbers)
        return {word[0]: word for word in words if len(word) > 1 and isinstance(word[0], str)}

    def pin(self, unknown: str, digit: int) -> "Alphametic":
        return replace(self, pins=(*self.pins, (unknown, digit)))

    def unpin(self, unknown: str) -> "Alphametic":
        return replace(self, pins=tuple(pin for pin in self.pins if pin[0] != unknown))

    def in_order(self, digits: Digits) -> dict[str, int]:
        return {unknown: digits[unknown] for unknown in self.unknowns if unknown in digits}

    def check_digits(self, digits: Digits) -> None:
        unknowns = set(self.unknowns)
        for unknown, digit in digits.items():
            if unknown not in unknowns:
                raise PuzzleError(f"The puzzle has no letter {shortened(unknown)}.")
            if digit not in range(self.base):
                raise PuzzleError(f"{unknown} must be a digit from 0 to {self.base - 1}.")

    def candidates(self, given: Digits) -> dict[str, bytes]:
        """The digits that the rules leave to each unknown, before any arithmetic."""
        candidates = dict.fromkeys(self.unknowns, self.allowed)
        if given:
            taken = bytes(digit for unknown, digit in given.items() if unknown in self.distinct)
            candidates |= dict.fromkeys(self.distinct, self.allowed.translate(None, taken))
            candidates |= {unknown: bytes([digit]) for unknown, digit in given.items()}
        for unknown in self.leading:
            candidates[unknown] = candidates[unknown].lstrip(b"\0")
        return candidates


def check_base(base: int) -> None:
    if base not in BASES:
        raise PuzzleError(f"The base must be from {BASES[0]} to {BASES[-1]}.")


def _checked_set(digits: tuple[int, ...], base: int) -> tuple[int, ...]:
    different = sorted(set(digits))
    for digit in reversed(different):
        if digit not in range(base):
            raise PuzzleError(f"Base {base} has no digit {digit}, which is in the set of digits.")
    return tuple(different) if len(different) < base else ()


def check_length(characters: int) -> None:
    limits.check(characters, limits.ALPHAMETIC_CHARACTERS, "characters")
