"""Solving by hand: the player's digits, and hints that start from them."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from backtrack.alphametic.arithmetic.exact import TooClose
from backtrack.alphametic.columns import as_sum
from backtrack.alphametic.explain.deduce import Deduction, deducing
from backtrack.alphametic.explain.faults import WrongEquation, broken_rule, wrong_equation
from backtrack.alphametic.explain.inferences import Method
from backtrack.alphametic.model import Alphametic, Pins
from backtrack.alphametic.solvers import fast
from backtrack.alphametic.solvers.solve import TOO_CLOSE
from backtrack.core.games import Game
from backtrack.core.jobs import Job
from backtrack.core.wording import Words

Move = tuple[str, int | None]  # an unknown and its digit; None erases it


@dataclass(frozen=True)
class Position:
    """
    >>> position = Position(Alphametic("A + A = B")).enter("A", 2)
    >>> position.won, position.enter("B", 4).won
    (False, True)
    """

    puzzle: Alphametic
    entries: Pins = ()  # (unknown, digit), the oldest first

    def __post_init__(self) -> None:
        self.puzzle.check_digits(dict(self.entries))

    @property
    def digits(self) -> dict[str, int]:
        """The player's, and those that the puzzle pins."""
        return dict(self.entries + self.puzzle.pins)

    @property
    def clashes(self) -> set[str]:
        """The unknowns whose digits break a rule, before any arithmetic."""
        digits = self.digits
        return {u for u, digit in digits.items() if broken_rule(self.puzzle, digits, u, digit)}

    @property
    def is_full(self) -> bool:
        return len(self.digits) == len(self.puzzle.unknowns)

    @cached_property
    def fault(self) -> WrongEquation | None:
        """What is wrong with the arithmetic, once every unknown has a digit."""
        return wrong_equation(self.puzzle, self.digits) if self.is_full else None

    @property
    def won(self) -> bool:
        return self.is_full and not self.clashes and not self.fault

    def enter(self, unknown: str, digit: int) -> "Position":
        """Give an unknown a digit, in place of any that it had. A pinned one stays as it is."""
        if unknown in dict(self.puzzle.pins) or (unknown, digit) in self.entries:
            return self
        return replace(self, entries=(*self.erase(unknown).entries, (unknown, digit)))

    def erase(self, unknown: str) -> "Position":
        return replace(self, entries=tuple(entry for entry in self.entries if entry[0] != unknown))


def apply(puzzle: Alphametic, position: Position, move: Move) -> Position:
    unknown, digit = move
    if digit is None:
        return position.erase(unknown)
    is_allowed = unknown in puzzle.unknowns and digit in range(puzzle.base)
    return position.enter(unknown, digit) if is_allowed else position


class Hint(NamedTuple):
    headline: str
    reason: str
    letter: str | None = None  # None if there is nothing to do
    digit: int | None = None  # for that letter; None if its entry is a mistake, to be erased
    columns: tuple[int, ...] = ()
    lead_up: tuple[Deduction, ...] = ()  # the deductions to be read before this one
    rows: tuple[int, ...] = ()  # of a skeleton, to look at


def advice(hint: Hint) -> Move | None:
    return None if hint.letter is None else (hint.letter, hint.digit)


def hinting(position: Position) -> Job[Hint]:
    """An entry that cannot be right, or else the next letter that can be filled in.

    >>> from backtrack.core.jobs import run
    >>> run(hinting(Position(Alphametic("SEND + MORE = MONEY")).enter("M", 1))).headline
    'O = 0'
    """
    try:
        solution = yield from fast.any_solution(position.puzzle, position.digits)
        if solution is None:
            return (yield from _mistake(position))
    except TooClose:
        return Hint("No hint", TOO_CLOSE)
    digits = position.digits
    if position.is_full:
        return Hint("Solved", "Every letter has a digit, and the arithmetic is right.")
    if skeleton := position.puzzle.skeleton:
        from backtrack.alphametic.skeletons.hints import next_digit  # start-up can do without it

        return (yield from next_digit(position.puzzle, skeleton, digits, solution))
    letter = next(unknown for unknown in position.puzzle.unknowns if unknown not in digits)
    reason = "This is simply revealed: only sums are worked out step by step."
    if as_sum(position.puzzle):
        *lead_up, last = yield from deducing(position.puzzle, digits, until_a_digit=True)
        if last.method is not Method.OPEN_END:
            letter = next(unknown for unknown in last.digits if unknown not in digits)
            step = last.headline, last.reason
            return Hint(*step, letter, last.digits[letter], last.columns, tuple(lead_up))
        reason = "From here it can be finished in more than one way, and this is one choice."
    return Hint(f"{letter} = {solution[letter]}", reason, letter, solution[letter])


def _mistake(position: Position) -> Job[Hint]:
    """The first entry that no solution shares with those before it."""
    puzzle = position.puzzle
    if (yield from fast.any_solution(puzzle, {})) is None:
        return Hint("No solution", "No digits can solve this puzzle.")
    sound = dict(puzzle.pins)
    for letter, digit in position.entries:
        if (yield from fast.any_solution(puzzle, sound | {letter: digit})) is None:
            break
        sound[letter] = digit
    headline = f"{letter} cannot be {digit}"
    if fault := broken_rule(puzzle, sound, letter, digit):
        return Hint(headline, f"{fault}.", letter)
    if puzzle.skeleton:
        from backtrack.alphametic.skeletons.hints import obstacle

        if hint := (yield from obstacle(puzzle, puzzle.skeleton, sound | {letter: digit})):
            return hint
    if as_sum(puzzle):
        *between, end = yield from deducing(puzzle, sound | {letter: digit})
        if len(between) <= 3:
            steps = "".join(f"{step.headline}. " for step in between)
            reason = f"Suppose that it is. {steps}{end.reason}"
            return Hint(headline, reason, letter, None, end.columns)
    others = " with the digits entered before it" * (len(sound) > len(puzzle.pins))
    return Hint(headline, f"No solution has {letter} = {digit}{others}.", letter)


def _hinting(_: Alphametic, position: Position) -> Job[Hint]:
    return hinting(position)


GAME: Game[Alphametic, Position, Move, Hint] = Game(
    start=Position,
    apply=apply,
    won=lambda _, position: position.won,
    hinting=_hinting,
    advice=advice,
    words=lambda _, hint: Words(hint.headline, hint.reason),
)
