"""Text with a solution's digits filled in, as geocachers write their coordinates."""

import re
from functools import partial, reduce
from itertools import pairwise

from backtrack.alphametic.arithmetic import exact
from backtrack.alphametic.arithmetic.work import TooLong, Work, at_once
from backtrack.alphametic.model import check_length
from backtrack.alphametic.syntax import grammar
from backtrack.alphametic.syntax.grammar import NUMERALS, Digits
from backtrack.alphametic.syntax.letters import capital, characters
from backtrack.alphametic.syntax.tokens import COMPARISONS, OPERATORS, scan
from backtrack.core import limits
from backtrack.core.errors import PuzzleError
from backtrack.core.wording import shortened

MOST_BITS = 4_000  # of a number that is written out

_WORD = r"(?:[^\W_²³]|[\u0300-\u036f])+"
# Brackets up to six deep. Each ends only at its own partner, so a match has one way to go.
_BRACKETS = reduce(lambda inner, _: rf"[(\[](?:[^°.()\[\]]|{inner})*+[)\]]", range(6), "(?!)")
_PART = rf"(?:\w|{_BRACKETS})"
# Degrees end in their sign, or are followed by minutes that have a decimal point.
_COORDINATE = (
    rf"(?<![\w.°)\]])[NSEW]\s{{0,3}}{_PART}{{1,3}}"
    rf"(?:\s?[°º]\s{{0,3}}{_PART}{{0,2}}|\s{{1,3}}{_PART}{{1,2}}[.,]{_PART}|\.{_PART}{{4}})"
)
_HEMISPHERE_AFTER = r"(?<=['\"′″\s])[NSEW](?![\w.°(\[])"


def fill(text: str, digits: Digits, base: int = 10) -> str:
    """Put digits in place of their letters, and work out what is in brackets.

    >>> digits = {"A": 1, "B": 2, "C": 3, "D": 4, "E": 5, "N": 6}
    >>> fill("N 51 AB.CDE E 000 (A+B).C(D*2)N", digits)
    'N 51 12.345 E 000 3.386'
    >>> fill("The code is BAD", digits), fill("AB * C", digits)
    ('The code is 214', '36')

    A word stays as it is if the puzzle lacks one of its letters, or if it has small letters while
    the text has words in capitals. So do N, S, E and W where they name a hemisphere.
    """
    check_length(len(text))
    return at_once(_filled_in(text, digits, base))


def _filled_in(text: str, digits: Digits, base: int) -> Work[str]:
    if re.search(r"[+*×÷^]", text) and (whole := (yield from _worked_out(text, digits, base))):
        return whole
    hemispheres = _hemispheres(text)
    in_capitals = any(
        word[0].isupper() and word.start() not in hemispheres for word in re.finditer(_WORD, text)
    )

    def filled(word: re.Match[str], offset: int) -> str:
        kept = word[0][: word.start() + offset in hemispheres]
        chars = [char for _, char in characters(word[0][len(kept) :])]
        if in_capitals and word[0] != word[0].upper():
            return word[0]
        if not all(char.isdecimal() or capital(char) in digits for char in chars):
            return word[0]
        return kept + "".join(c if c.isdecimal() else NUMERALS[digits[capital(c)]] for c in chars)

    parts = []
    for start, piece in _pieces(text):
        value = (yield from _worked_out(piece, digits, base)) if piece[0] in "([{" else None
        parts.append(value or re.sub(_WORD, partial(filled, offset=start), piece))
    return "".join(parts)


def _hemispheres(text: str) -> set[int]:
    """Where N, S, E or W comes before a coordinate or, if they are written so, after it."""
    before = [match.start() for match in re.finditer(_COORDINATE, text)]
    degree = re.search("[°º]", text)
    if degree and not any(start < degree.start() for start in before):
        return {match.start() for match in re.finditer(_HEMISPHERE_AFTER, text)}
    return set(before)


def _pieces(text: str) -> list[tuple[int, str]]:
    """The outermost brackets and what lies between them, each with its start."""
    cuts, depth = [0], 0
    for index, char in enumerate(text):
        if char in "([{":
            cuts += [index] * (depth == 0)
            depth += 1
            limits.check(depth, limits.ALPHAMETIC_NESTING, "levels of nested brackets")
        elif char in ")]}" and depth:
            depth -= 1
            cuts += [index + 1] * (depth == 0)
    return [(a, text[a:b]) for a, b in pairwise([*cuts, len(text)]) if a < b]


def _worked_out(text: str, digits: Digits, base: int) -> Work[str | None]:
    """The value of the text, if it is arithmetic on letters that all have digits."""
    try:
        tokens = scan(re.sub(r"(?<=[\dA-Z)]) ?x ?(?=[\dA-Z(])", "*", text) + "=0")
        [equation] = grammar.parse(tokens, base)[:1]
    except PuzzleError:
        return None
    side = equation[:-2]
    if any(item in COMPARISONS for item in side) or len(equation) != len(tokens):
        return None
    if not all(unknown in digits for unknown in grammar.unknowns_in(grammar.words_in(side))):
        return None
    if text != text.upper() and not any(item in OPERATORS for item in side):
        return None  # a remark in brackets
    where = f"“{shortened(text.strip())}”"
    try:
        value = yield from exact.value_of(grammar.postfix(side), digits, base)
        if isinstance(value, exact.Size) or abs(value.numerator) + value.denominator >> MOST_BITS:
            raise exact.TooClose
        yield (value.numerator * value.denominator).bit_length() / 2  # to write it out
    except exact.Undefined:
        raise PuzzleError(f"{where} divides by zero, or takes a root that is not exact.") from None
    except exact.TooClose:
        raise PuzzleError(f"{where} is too large to write out.") from None
    except TooLong:
        raise PuzzleError("That formula has too much arithmetic to work out.") from None
    if value.denominator == 1 and value >= 0:
        return numeral(value.numerator, base)
    # Brackets stay around what cannot pass for digits.
    under = f"/{numeral(value.denominator, base)}" * (value.denominator > 1)
    return f"({'-' * (value < 0)}{numeral(abs(value.numerator), base)}{under})"


def numeral(value: int, base: int) -> str:
    figures = ""
    while value or not figures:
        value, digit = divmod(value, base)
        figures = NUMERALS[digit] + figures
    return figures
