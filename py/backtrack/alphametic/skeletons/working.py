"""Doing the arithmetic of a skeleton, as far as its digits are known."""

from typing import NamedTuple

from backtrack.alphametic.arithmetic.exact import number
from backtrack.alphametic.explain.faults import Taken, broken_rule
from backtrack.alphametic.model import Alphametic
from backtrack.alphametic.skeletons.form import Claim, Sort
from backtrack.alphametic.syntax.grammar import Digits, Equation, Word, numeral, spelled, written

_SIGNS = str.maketrans("*-?", "×−□")  # "?2" would read as the name of a blank


class WrongRow(NamedTuple):
    rows: tuple[int, ...]
    clause: str

    def __str__(self) -> str:
        return self.clause


def said(equation: Equation, digits: Digits) -> str:
    return written(equation, lambda word: spelled(word, digits)).translate(_SIGNS)


def is_known(words: tuple[Word, ...], digits: Digits) -> bool:
    return all(isinstance(s, int) or s in digits for word in words for s in word)


def work_out(puzzle: Alphametic, digits: dict[str, int]) -> WrongRow | None:
    """Add the digits that follow from these, unless some row will not take them."""
    waiting = puzzle.skeleton.claims if puzzle.skeleton else ()
    while due := [claim for claim in waiting if is_known(_inputs(claim), digits)]:
        for claim in due:
            if fault := _write(puzzle, claim, digits):
                return fault
        waiting = tuple(claim for claim in waiting if claim not in due)
    return None


def wrong_row(puzzle: Alphametic, digits: Digits) -> WrongRow | None:
    """The first piece of the working that is filled in, and false."""
    for claim in puzzle.skeleton.claims if puzzle.skeleton else ():
        is_filled = is_known(claim.words, digits)
        if is_filled and (fault := _write(puzzle, claim, dict(digits))):
            return fault
    return None


def _inputs(claim: Claim) -> tuple[Word, ...]:
    return claim.words if claim.sort is Sort.SMALLER else claim.operands


def _write(puzzle: Alphametic, claim: Claim, digits: dict[str, int]) -> WrongRow | None:
    base, pins = puzzle.base, dict(puzzle.pins)
    value = claim.value([number(word, digits, base) for word in claim.operands])
    if claim.sort is Sort.SMALLER:
        if value < number(claim.result, digits, base):
            return None
        left, divisor = (spelled(word, digits) for word in _inputs(claim))
        return WrongRow(
            claim.rows, f"the remainder, {left}, is not less than the divisor, {divisor}"
        )
    rest, new = value, dict(digits)
    for symbol in reversed(claim.result):
        rest, digit = divmod(rest, base)
        if isinstance(symbol, int) or symbol in new or symbol in pins:
            if digit != (symbol if isinstance(symbol, int) else (pins | new)[symbol]):
                return _misfit(claim, value, pins | digits, base)
        elif fault := broken_rule(puzzle, new, symbol, digit):
            is_short = not digit and not rest and symbol == claim.result[0] and claim.result[1:]
            why = f": {fault}"
            if isinstance(fault, Taken) and fault.owner not in pins | digits:
                why = f": {symbol} and {fault.owner} cannot both be {digit}"
            return _misfit(claim, value, pins | digits, base, "" if is_short else why)
        if isinstance(symbol, str):
            new[symbol] = digit
    if rest:
        return _misfit(claim, value, pins | digits, base)
    digits.update(new)
    return None


def _misfit(claim: Claim, value: int, digits: Digits, base: int, why: str = "") -> WrongRow:
    pattern, figures = spelled(claim.result, digits).translate(_SIGNS), numeral(value, base)
    if claim.sort is Sort.NO_ROW:
        fact = "a digit with no row of its own must be 0"
    elif claim.sort is Sort.PADDING:
        fact = "a place that only fills up a row must be 0"
    elif claim.sort is Sort.DOWN:
        fact = f"the digit to bring down is {figures}"
    else:
        fact = f"{said(claim.equation[:-2], digits)} = {figures}"
    ending = "not" if is_known((claim.result,), digits) else "which does not fit"
    return WrongRow(claim.rows, f"{fact}, {ending} {pattern}{why}")
