"""The arithmetic in a formula."""

from collections.abc import Iterator
from itertools import pairwise

from backtrack.alphametic.arithmetic import exact
from backtrack.alphametic.arithmetic.work import Work
from backtrack.alphametic.formulas.result import Reason
from backtrack.alphametic.syntax import grammar
from backtrack.alphametic.syntax.grammar import Digits, numeral
from backtrack.alphametic.syntax.tokens import COMPARISONS, Token, scan
from backtrack.core.errors import PuzzleError

MOST_BITS = 4_000  # of a number that is written out


def worked_out(text: str, digits: Digits, base: int) -> Work[str | Reason]:
    """Its value, or why it has none. Brackets stay around what cannot pass for digits."""
    try:
        tokens = list(_with_products(scan(text + " =0")))
        equation = grammar.parse(tokens, base)[0]
    except PuzzleError:
        return Reason.UNWORKED
    side = equation[:-2]
    if any(item in (*COMPARISONS, "or") for item in side) or len(equation) != len(tokens):
        return Reason.UNWORKED
    words = grammar.words_in(side)
    if not all(unknown in digits for unknown in grammar.unknowns_in(words)):
        return Reason.UNFILLED
    if len(expression := grammar.postfix(side)) == 1:
        return grammar.spelled(words[0], digits)  # with any leading zeros
    try:
        value = yield from exact.value_of(expression, digits, base)
    except exact.Undefined:
        return Reason.UNDEFINED
    except exact.TooClose:
        return Reason.TOO_LARGE
    if isinstance(value, exact.Size) or abs(value.numerator) + value.denominator >> MOST_BITS:
        return Reason.TOO_LARGE
    yield (value.numerator * value.denominator).bit_length() / 2  # to write it out
    if value.denominator == 1 and value >= 0:
        return numeral(value.numerator, base)
    under = f"/{numeral(value.denominator, base)}" if value.denominator > 1 else ""
    return f"({'-' if value < 0 else ''}{numeral(abs(value.numerator), base)}{under})"


def _with_products(tokens: list[Token]) -> Iterator[Token]:
    """2(A-B) is 2*(A-B)."""
    yield tokens[0]
    for last, token in pairwise(tokens):
        if (token.text == "(" and (last.symbols or last.text == ")")) or (
            last.text == ")" and token.symbols
        ):
            yield token.as_sign("*")
        yield token
