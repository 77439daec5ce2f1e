"""What is known part of the way through a sum, and what one or two columns add to that."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import combinations
from math import prod
from typing import NamedTuple

from backtrack.alphametic.columns import Column, as_sum, has_one_gap_to_a_column
from backtrack.alphametic.model import Alphametic
from backtrack.alphametic.syntax.grammar import is_blank

MOST_TRIALS = 30_000  # a column with more ways to try is no use to a person
FEW_WAYS = 6

Variable = str | int  # an unknown, or the carry into the column of that place
Options = Mapping[Variable, tuple[int, ...]]


class Knowledge(NamedTuple):
    puzzle: Alphametic
    columns: list[Column]
    known: Mapping[Variable, int]
    options: Options  # of every variable, known or not
    borrows: bool = False  # it is written as a subtraction, whose borrows are these carries

    @property
    def open_letters(self) -> list[str]:
        return [unknown for unknown in self.puzzle.unknowns if unknown not in self.known]

    @property
    def digits(self) -> dict[str, int]:
        return {v: digit for v, digit in self.known.items() if isinstance(v, str)}

    @property
    def next_gap(self) -> tuple[int, str] | None:
        """The place and the unknown that come next, if the whole sum goes from the units up."""
        gaps = set(self.puzzle.unknowns).difference(dict(self.puzzle.pins))
        if self.puzzle.skeleton or not has_one_gap_to_a_column(self.columns, gaps):
            return None
        cells = ((column.place, x) for column in self.columns for x in column.unknowns)
        return next((cell for cell in cells if cell[1] not in self.known), None)

    def with_few_left(self, letters: Iterable[str]) -> list[str]:
        """Those with so few digits left that it helps to list them."""
        most = min(5, self.puzzle.base - 2)
        return [letter for letter in letters if 0 < len(self.options[letter]) <= most]

    def cancels(self, column: Column) -> bool:
        """Whether a column's result is an open letter that is also one of its addends."""
        return column.result in column.addends and column.result in self.open_letters

    def is_taken_away(self, fact: "Fact") -> bool:
        """Whether a column of a subtraction lacks only its answer, so nothing is added back."""
        addends = self.columns[fact.places[0]].addends
        return self.borrows and len(addends) > 1 and fact.weights == {addends[-1]: 1}

    def noting(self, notes: Options) -> "Knowledge":
        """Recall what was noted. A letter is not known until its digit is filled in."""
        left = {
            v: tuple(value for value in self.options[v] if value in values)
            for v, values in notes.items()
            if v in self.options and v not in self.known
        }
        carries: Options = {v: values for v, values in left.items() if isinstance(v, int)}
        return self._replace(options={**self.options, **left}).narrowed(carries)

    def narrowed(self, options: Options) -> "Knowledge":
        """Learn something. A letter that it leaves one digit takes that from the others."""
        known = {**self.known, **{v: only[0] for v, only in options.items() if len(only) == 1}}
        taken = {digit for variable, digit in known.items() if is_letter(variable)}
        merged = {**self.options, **options}
        for letter in self.puzzle.distinct:
            if letter not in known:
                merged[letter] = tuple(digit for digit in merged[letter] if digit not in taken)
        return self._replace(known=known, options=merged)


class Fact(NamedTuple):
    """The open variables, each times its weight, and the constant, total zero."""

    places: tuple[int, ...]  # of the one or two columns that it comes from
    weights: dict[Variable, int]
    constant: int

    @property
    def letters(self) -> list[str]:
        return [variable for variable in self.weights if isinstance(variable, str)]

    @property
    def carries(self) -> list[int]:
        return [variable for variable in self.weights if isinstance(variable, int)]


class Ways(NamedTuple):
    """The ways in which a fact can be true."""

    number: int
    options: Options  # what each variable is in at least one of them
    few: list[dict[Variable, int]]  # all of them, if there are few
    twins: tuple[str, str] | None  # two letters that are the same digit in every one


def is_letter(variable: Variable) -> bool:
    return isinstance(variable, str) and not is_blank(variable)


def at_first(puzzle: Alphametic, columns: list[Column], given: Mapping[str, int]) -> Knowledge:
    options: dict[Variable, tuple[int, ...]] = {
        unknown: tuple(digits) for unknown, digits in puzzle.candidates(given).items()
    }
    most = 0
    for column in columns:
        options[column.place] = tuple(range(most + 1))
        most = (most + len(column.addends) * (puzzle.base - 1)) // puzzle.base
    options[len(columns)] = (0,)
    settled = {v: o for v, o in options.items() if v in given or isinstance(v, int)}
    borrows = bool((addition := as_sum(puzzle)) and addition.is_difference)
    return Knowledge(puzzle, columns, {}, options, borrows).narrowed(settled)


def with_any_digit(knowledge: Knowledge, letters: Iterable[Variable]) -> Options:
    return {**knowledge.options, **dict.fromkeys(letters, tuple(range(knowledge.puzzle.base)))}


@lru_cache(maxsize=500)
def _bare_fact(column: Column, base: int) -> Fact:
    """Before anything is known."""
    terms: dict[Variable, int] = {}
    constant = 0
    for symbol, weight in column.weights.items():
        if isinstance(symbol, str):
            terms[symbol] = weight
        else:
            constant += symbol * weight
    return Fact((column.place,), terms | {column.place: 1, column.place + 1: -base}, constant)


def column_fact(knowledge: Knowledge, column: Column) -> Fact:
    _, terms, constant = _bare_fact(column, knowledge.puzzle.base)
    known = knowledge.known
    constant += sum(weight * known[v] for v, weight in terms.items() if v in known)
    weights = {v: weight for v, weight in terms.items() if weight and v not in known}
    return Fact((column.place,), weights, constant)


def paired_facts(facts: list[Fact]) -> Iterator[Fact]:
    """Sums and differences of two columns in which letters cancel, leaving something simple."""
    for one, other in combinations([fact for fact in facts if 2 <= len(fact.letters) <= 4], 2):
        for sign in 1, -1:
            total = dict(one.weights)
            for variable, weight in other.weights.items():
                total[variable] = total.get(variable, 0) + sign * weight
            weights = {variable: weight for variable, weight in total.items() if weight}
            pair = Fact(one.places + other.places, weights, one.constant + sign * other.constant)
            simpler = len(pair.letters) < max(len(one.letters), len(other.letters))
            if simpler and len(pair.carries) <= 1:
                yield pair


def ways(fact: Fact, options: Options, distinct: bool) -> Ways | None:
    """None if there is too much to try. `distinct` says whether letters must differ."""
    terms = sorted(((v, w, options[v]) for v, w in fact.weights.items()), key=lambda t: len(t[2]))
    if prod(len(values) for _, _, values in terms) > MOST_TRIALS:
        return None
    return _ways(tuple(terms), fact.constant, distinct)


@lru_cache(maxsize=2_000)  # most columns are the same from one step to the next
def _ways(
    terms: tuple[tuple[Variable, int, tuple[int, ...]], ...], constant: int, distinct: bool
) -> Ways:
    partials: list[tuple[int, int, tuple[int, ...]]] = [(constant, 0, ())]
    for index, (variable, weight, values) in enumerate(terms, 1):
        least = sum(min((w * value for value in o), default=0) for _, w, o in terms[index:])
        most = sum(max((w * value for value in o), default=0) for _, w, o in terms[index:])
        bit = distinct and is_letter(variable)
        partials = [
            (total + weight * value, used | bit << value, (*chosen, value))
            for total, used, chosen in partials
            for value in values
            if least <= -total - weight * value <= most and not used & bit << value
        ]
    rows = [chosen for total, _, chosen in partials if total == 0]
    variables = [variable for variable, _, _ in terms]
    taken = {variable: [row[i] for row in rows] for i, variable in enumerate(variables)}
    letters = [str(variable) for variable in variables if is_letter(variable)]
    return Ways(
        len(rows),
        {variable: tuple(sorted(set(values))) for variable, values in taken.items()},
        [dict(zip(variables, row, strict=True)) for row in rows] if len(rows) <= FEW_WAYS else [],
        next(((a, b) for a, b in combinations(letters, 2) if taken[a] == taken[b]), None),
    )
