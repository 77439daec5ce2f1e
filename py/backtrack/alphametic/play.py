"""Solving by hand: the player's digits and notes, and hints that start from them."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from backtrack.alphametic.arithmetic.exact import TooClose
from backtrack.alphametic.columns import Sum, as_sum, column_states
from backtrack.alphametic.explain import deduce
from backtrack.alphametic.explain.facts import Knowledge, Options, Variable
from backtrack.alphametic.explain.faults import WrongEquation, broken_rule, wrong_equation
from backtrack.alphametic.explain.inferences import Method, with_plain_carries
from backtrack.alphametic.explain.phrases import claim
from backtrack.alphametic.model import Alphametic, Pins
from backtrack.alphametic.solvers import fast
from backtrack.alphametic.solvers.solve import TOO_CLOSE
from backtrack.core.games import Game
from backtrack.core.jobs import Job
from backtrack.core.wording import Words

ROOM = 240  # characters of a reason that the smallest phone shows at once

# (unknown, digit), where None erases it
# ("pencil", variable, values), where no values rub its marks out
# ("hint", headline, reason, (variable, *values), ...)
Move = tuple[Any, ...]
Notes = tuple[tuple[Variable, tuple[int, ...]], ...]


class Told(NamedTuple):
    """A hint that was taken."""

    headline: str
    reason: str
    learned: Notes
    basis: frozenset[tuple[str, int]]  # the entries that it may rest on, or gave


@dataclass(frozen=True)
class Position:
    """
    >>> position = Position(Alphametic("A + A = B")).enter("A", 2)
    >>> position.won, position.enter("B", 4).won
    (False, True)
    """

    puzzle: Alphametic
    entries: Pins = ()  # (unknown, digit), the oldest first
    pencilled: Notes = ()  # what the player thinks that a letter or a carry may be
    told: tuple[Told, ...] = ()

    def __post_init__(self) -> None:
        self.puzzle.check_digits(dict(self.entries))

    @property
    def digits(self) -> dict[str, int]:
        """The player's, and those that the puzzle pins."""
        return dict(self.entries + self.puzzle.pins)

    @property
    def hints(self) -> list[Told]:
        """Those that still stand: a hint falls with a digit that it may rest on."""
        entries = set(self.entries)
        return [told for told in self.told if told.basis <= entries]

    @property
    def learned(self) -> Options:
        """What the hints that stand leave to each letter and carry."""
        return _narrowest(*(note for told in self.hints for note in told.learned))

    @cached_property
    def notes(self) -> Options:
        """What the board shows of open letters and carries. The pencil has the last word."""
        view = deduce.in_view(self.puzzle, self.digits, learned := self.learned)
        carries = [place for place in range(1, len(view.columns)) if place in view.known]
        notes = {v: view.options[v] for v in (*learned, *carries) if v in view.options}
        notes.update(self.pencilled)
        digits = self.digits
        return {v: values for v, values in notes.items() if values and v not in digits}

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

    def pencil(self, variable: Variable, values: tuple[int, ...]) -> "Position":
        """Note what a letter or a carry may be. Marks take the place of a letter's digit."""
        if variable in dict(self.puzzle.pins) or not self._can_note(variable, values):
            return self
        marks = {**dict(self.pencilled), variable: tuple(sorted(set(values)))}
        position = self.erase(variable) if values and isinstance(variable, str) else self
        return replace(position, pencilled=tuple(mark for mark in marks.items() if mark[1]))

    def learn(self, headline: str, reason: str, learned: Notes) -> "Position":
        """Take a hint: fill in each letter that it settles, and keep the rest as notes."""
        if not all(values and self._can_note(variable, values) for variable, values in learned):
            return self
        position = self
        for variable, values in learned:
            position = position.pencil(variable, ())
            if isinstance(variable, str) and len(values) == 1:
                position = position.enter(variable, values[0])
        told = Told(str(headline), str(reason), learned, frozenset(position.entries))
        return replace(position, told=(*(old for old in self.told if old[:3] != told[:3]), told))

    def _can_note(self, variable: Variable, values: tuple[int, ...]) -> bool:
        if isinstance(variable, str):
            is_there, limit = variable in self.puzzle.unknowns, self.puzzle.base
        else:
            addition = as_sum(self.puzzle) or Sum((), ())
            is_there, limit = variable in range(1, len(addition.columns)), len(addition.addends)
        return is_there and all(type(value) is int and 0 <= value < limit for value in values)


def _narrowest(*notes: tuple[Variable, tuple[int, ...]]) -> Options:
    left: dict[Variable, tuple[int, ...]] = {}
    for variable, values in notes:
        left[variable] = tuple(value for value in left.get(variable, values) if value in values)
    return left


def apply(puzzle: Alphametic, position: Position, move: Move) -> Position:
    match move:
        case "pencil", variable, values:
            return position.pencil(variable, values)
        case "hint", headline, reason, *learned:
            return position.learn(headline, reason, tuple((n[0], tuple(n[1:])) for n in learned))
    unknown, digit = move
    if digit is None:
        return position.erase(unknown)
    is_allowed = unknown in puzzle.unknowns and digit in range(puzzle.base)
    return position.enter(unknown, digit) if is_allowed else position


class Hint(NamedTuple):
    headline: str
    reason: str
    letter: str | None = None  # the first that it settles, or the one at fault
    digit: int | None = None  # for that letter; None if its entry is a mistake, to be erased
    columns: tuple[int, ...] = ()
    rows: tuple[int, ...] = ()  # of a skeleton, to look at
    learned: Notes = ()  # all that it leaves to the letters and carries
    mismarked: Variable | None = None  # whose pencil marks are the mistake
    trial: Notes = ()  # the digits and carries that a mistake leads to
    gist: str = ""  # stands for a reason that is too long for a phone, whose steps then follow it

    def at(self, places: tuple[int, ...], puzzle: Alphametic) -> "Hint":
        return self._replace(rows=places) if puzzle.skeleton else self._replace(columns=places)

    @property
    def is_a_mistake(self) -> bool:
        return self.mismarked is not None or (self.letter is not None and self.digit is None)


def advice(hint: Hint) -> Move | None:
    if hint.mismarked is not None:
        return "pencil", hint.mismarked, ()
    if hint.is_a_mistake:
        return hint.letter, None
    notes: list[Move] = [(variable, *values) for variable, values in hint.learned]
    if not notes and hint.letter is not None:
        notes = [(hint.letter, hint.digit)]
    return ("hint", hint.headline, hint.reason, *notes) if notes else None


def hinting(position: Position) -> Job[Hint]:
    """An entry that cannot be right, or else the next deduction from what the board shows.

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
    letter = next(unknown for unknown in position.puzzle.unknowns if unknown not in digits)
    reason = (
        "This is simply revealed, from one solution: "
        "this kind of equation is not worked out step by step."
    )
    if deduce.is_reasoned(position.puzzle):
        if hint := (yield from _deduced(position)):
            return hint
        reason = "From here it can be finished in more than one way, and this is one choice."
    return Hint(f"{letter} = {solution[letter]}", reason, letter, solution[letter])


def _deduced(position: Position) -> Job[Hint | None]:
    """Notes are built on if they shut out no solution, and are a mistake if they shut out all."""
    puzzle, digits = position.puzzle, position.digits
    found = yield from fast.some_solutions(puzzle, digits, deduce.SAMPLE)
    solutions: list[dict[Variable, int | None]] = []
    addition = as_sum(puzzle)
    for solution in found:
        states = column_states(addition, solution, puzzle.base) if addition else []
        carries = (state.carry for state in states)
        solutions.append(dict([*solution.items(), *enumerate(carries)]))
    notes = [n for n in position.learned.items() if all(s[n[0]] in n[1] for s in solutions)]
    for variable, values in position.pencilled if len(found) < deduce.SAMPLE else ():
        kept = [solution[variable] in values for solution in solutions]
        if all(kept):
            notes.append((variable, values))
        elif not any(kept) and variable not in digits:
            view = deduce.in_view(puzzle, digits, _narrowest(*notes))
            hint = yield from _where_it_leads("Check your pencil marks", view, variable, values)
            return hint._replace(mismarked=variable)
    view = deduce.in_view(puzzle, digits, _narrowest(*notes))
    if not (step := (yield from deduce.next_step(view))) or not step.options:
        return None
    settled = [(v, o[0]) for v, o in step.options.items() if isinstance(v, str) and len(o) == 1]
    letter, digit = settled[0] if settled else (None, None)
    headline, learned = deduce.headline(step, view), tuple(step.options.items())
    return Hint(headline, step.reason, letter, digit, learned=learned).at(step.places, puzzle)


def _where_it_leads(
    headline: str, view: Knowledge, variable: Variable, values: tuple[int, ...]
) -> Job[Hint]:
    supposed = f"Suppose that {claim(variable, values, view)}."
    left = tuple(value for value in values if value in view.options.get(variable, values))
    if not left:
        known = claim(variable, view.options[variable], view)
        return Hint(headline, f"{supposed} But we know that {known}.")
    steps, end = yield from deduce.following(with_plain_carries(view.narrowed({variable: left})))
    said, columns = [supposed, deduce.retold(steps, view)], steps[-1].places if steps else ()
    if steps and steps[-1].method is Method.DEAD_END:
        ending = deduce.contradiction(steps[-1])
    else:
        ending = "From there every case comes to a dead end, but there are too many to list."
        if view.puzzle.skeleton and view.puzzle.stated:  # which the steps take no notice of
            ending = "Then no way to fill in the working meets the conditions beside it."
        said.append(ending)
        columns = ()
    reason, gist = " ".join(filter(None, said)), ""
    if len(reason) > ROOM:
        gist = f"{supposed} The board shows what follows, by the steps below. {ending}"
    if len(gist) > ROOM:
        gist = f"{supposed} The steps below then lead to a dead end."
    trial = tuple((v, (value,)) for v, value in end.known.items())
    return Hint(headline, reason, trial=trial, gist=gist).at(columns, view.puzzle)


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
    if deduce.is_reasoned(puzzle):
        earlier = replace(position, entries=tuple(e for e in position.entries if e[0] in sound))
        view = deduce.in_view(puzzle, sound, earlier.learned)
        return (yield from _where_it_leads(headline, view, letter, (digit,)))._replace(
            letter=letter
        )
    others = " with the digits entered before it" if len(sound) > len(puzzle.pins) else ""
    return Hint(headline, f"No solution has {letter} = {digit}{others}.", letter)


def _hinting(_: Alphametic, position: Position) -> Job[Hint]:
    return hinting(position)


GAME: Game[Alphametic, Position, Move, Hint] = Game(
    start=Position,
    apply=apply,
    won=lambda _, position: position.won,
    hinting=_hinting,
    advice=advice,
    words=lambda _, hint: Words(hint.headline, hint.gist or hint.reason),
)
