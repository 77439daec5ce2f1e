"""The textbook searches, written to be watched."""

# Each cause of a rejection has its own line, for Watch to point at.
# ruff: noqa: SIM114

from collections.abc import Callable
from typing import NamedTuple

from backtrack.alphametic.arithmetic.work import finished
from backtrack.alphametic.columns import Column, as_sum
from backtrack.alphametic.explain.faults import (
    broken_rule,
    wrong_column,
    wrong_ending,
    wrong_equation,
)
from backtrack.alphametic.model import Alphametic
from backtrack.alphametic.solvers.plans import Test, rightmost_columns, rules_for, tests_by_unknown
from backtrack.alphametic.syntax.grammar import Digits
from backtrack.core import limits
from backtrack.core.errors import LimitError
from backtrack.core.steps import Place, Reject, Solution, Steps, TakeBack


class Choice(NamedTuple):
    letter: str
    digit: int


class Plan(NamedTuple):
    """What is worked out once, before a search starts."""

    puzzle: Alphametic
    letters: list[str]  # from the right, column by column and word by word
    choices: dict[str, list[Choice]]  # a pinned letter has only one
    columns: dict[str, list[Column]]  # those that each letter fills up
    endings: dict[str, list[Test]]  # the last digits that each letter makes known


def column_by_column(plan: Plan, digits: Digits, carried: int) -> Steps:
    """Fill in a sum from the right, checking each full column."""
    puzzle, base = plan.puzzle, plan.puzzle.base
    if len(digits) == len(plan.letters):
        yield Solution(puzzle.in_order(digits))
        return
    letter = plan.letters[len(digits)]
    for choice in plan.choices[letter]:
        if why := broken_rule(puzzle, digits, *choice):
            yield Reject(choice, why)
            continue
        trial, carry = {**digits, letter: choice.digit}, carried
        for column in plan.columns[letter]:
            balance = carry + column.balance(trial)
            if not column.adds_up(balance, base):
                why = wrong_column(column, trial, carry, base)
                yield Reject(choice, why)
                break
            carry = balance // base
        else:
            yield Place(choice)
            yield from column_by_column(plan, trial, carry)
            yield TakeBack(choice)


def from_the_right(plan: Plan, digits: Digits) -> Steps:
    """Fill in letters from the right, checking the last digits."""
    puzzle = plan.puzzle
    if len(digits) == len(plan.letters):
        yield Solution(puzzle.in_order(digits))
        return
    letter = plan.letters[len(digits)]
    for choice in plan.choices[letter]:
        trial = {**digits, letter: choice.digit}
        if why := broken_rule(puzzle, digits, *choice):
            yield Reject(choice, why)
        elif why := wrong_ending(puzzle, plan.endings[letter], trial):
            yield Reject(choice, why)
        else:
            yield Place(choice)
            yield from from_the_right(plan, trial)
            yield TakeBack(choice)


def letter_by_letter(plan: Plan, digits: Digits) -> Steps:
    """Give every letter a digit, and only then do the arithmetic."""
    puzzle = plan.puzzle
    if len(digits) == len(plan.letters):
        yield Solution(puzzle.in_order(digits))
        return
    letter = plan.letters[len(digits)]
    is_last = letter == plan.letters[-1]
    for choice in plan.choices[letter]:
        trial = {**digits, letter: choice.digit}
        if why := broken_rule(puzzle, digits, *choice):
            yield Reject(choice, why)
        elif is_last and (why := wrong_equation(puzzle, trial)):
            yield Reject(choice, why)
        else:
            yield Place(choice)
            yield from letter_by_letter(plan, trial)
            yield TakeBack(choice)


def backtracking(puzzle: Alphametic) -> Steps:
    """Column by column for a sum, row by row for a skeleton, or else from the right."""
    plan = _plan(puzzle)
    if not plan.letters:
        return nothing_to_choose(puzzle)
    if puzzle.skeleton:
        from backtrack.alphametic.skeletons.search import searching  # start-up can do without it

        return searching(plan, puzzle.skeleton)
    if addition := as_sum(puzzle):
        return column_by_column(plan._replace(columns=_filled_by(addition.columns, plan)), {}, 0)
    endings = tests_by_unknown(finished(rules_for(puzzle)), plan.letters)
    return from_the_right(plan._replace(endings=endings), {})


def naive(puzzle: Alphametic) -> Steps:
    """Letter by letter, with a check only at the end."""
    plan = _plan(puzzle)
    return letter_by_letter(plan, {}) if plan.letters else nothing_to_choose(puzzle)


def nothing_to_choose(puzzle: Alphametic) -> Steps:
    """With no letters, the puzzle is simply true or false."""
    if not (why := wrong_equation(puzzle, {})):
        yield Solution({})
    elif why.too_large:
        raise LimitError(f"This cannot be watched: {why}.")


SEARCHES: dict[str, Callable[[Alphametic], Steps]] = {"backtracking": backtracking, "naive": naive}


def _plan(puzzle: Alphametic) -> Plan:
    limits.check(len(puzzle.unknowns), limits.WATCH_DEPTH, "unknowns in this search")
    addition = as_sum(puzzle)
    words = (*addition.addends, addition.result) if addition else puzzle.words
    letters = list(rightmost_columns(words))
    choices = {letter: [Choice(letter, digit) for digit in puzzle.allowed] for letter in letters}
    choices |= {letter: [Choice(letter, digit)] for letter, digit in puzzle.pins}
    return Plan(puzzle, letters, choices, {}, {})


def _filled_by(columns: list[Column], plan: Plan) -> dict[str, list[Column]]:
    rank = {letter: index for index, letter in enumerate(plan.letters)}
    filled: dict[str, list[Column]] = {letter: [] for letter in plan.letters}
    latest = plan.letters[0]
    for column in columns:
        latest = max([latest, *column.unknowns], key=rank.__getitem__)
        filled[latest].append(column)
    return filled
