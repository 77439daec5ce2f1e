"""Signs that are written as words, or not written at all."""

import re
from collections.abc import Iterator, Sequence

from backtrack.alphametic.syntax.tokens import PROPERTIES, Token
from backtrack.core.errors import PuzzleError

RELATION = "[=<>≠≤≥＝]"
CONDITION = rf"{RELATION}|\b(?i:{'|'.join(PROPERTIES)})\("
LONGEST_FACTOR = 2  # in letters; a longer word before a bracket may be a function's name

# Between operands, and so where no word of the puzzle can stand. An x or an "and" is a sign too.
_BETWEEN = r"""(?ix) (?<=[^-+*/^%=<>(\[;,×÷·−–:≠≤≥√|\s]) (?<![\w)][ ]x) (?<![\w)][ ]and)
    [ ]++ ({}) [ ]++ (?=[^+*/^%=<>)\];,×÷·:≠≤≥!\s])"""
_MOD = _BETWEEN.format("(?<![ ]or[ ])mod")
_OR = _BETWEEN.format("or")
_AND = _BETWEEN.format("and") + "|&&"
_BRACKETED = r"\A(\s*+)\(((?=[^()]*[=<>≠≤≥])[^()]*+)\)(?=\s*+\Z)"


def as_symbols(line: str) -> str:
    """Put signs of the same width for `mod` and `or`, lest they be taken for prose.

    >>> as_symbols("A mod 2 = 0 or OR = MOD, more or less")
    'A  %  2 = 0 || OR = MOD, more or less'
    """
    if not re.search(CONDITION, line):
        return line
    line = re.sub(_MOD, lambda found: found[0].replace(found[1], " % "), line)
    return ";".join(map(_with_or, line.split(";")))


def _with_or(statement: str) -> str:
    conditions = [found.start() for found in re.finditer(CONDITION, statement)]
    if not conditions:
        return statement
    first, last = conditions[0], conditions[-1]

    def sign(found: re.Match[str]) -> str:
        return found[0].replace(found[1], "||") if first < found.start() < last else found[0]

    statement = re.sub(_OR, sign, statement)
    if "||" not in statement:
        return statement
    if re.search(_AND, statement[first:last]):
        raise PuzzleError(
            "With both “and” and “or”, it is not clear which goes first. "
            "Put a semicolon between conditions that must all hold."
        )
    return "||".join(re.sub(_BRACKETED, r"\1 \2 ", case) for case in statement.split("||"))


def with_products(tokens: Sequence[Token]) -> Iterator[Token]:
    """3(PQR) is 3 * (PQR), and 2√A is 2 * √A."""
    latest = [""]  # the last sign between operands, in each bracket that is open
    for at, token in enumerate(tokens):
        if at and token.text in ("(", "√") and _is_factor(tokens[at - 1], tokens[at : at + 3]):
            if latest[-1] in ("/", "%", "^", "√"):
                raise PuzzleError(
                    f"After {latest[-1]}, it is not clear what {token} multiplies. "
                    "Write * before it, or add brackets."
                )
            yield token.as_sign("*")
        if token.text == "(":
            latest.append("")
        elif token.text == ")":
            latest = latest[:-1] or [""]
        elif not token.symbols and token.text != "!":
            latest[-1] = token.text
        yield token


def _is_factor(before: Token, rest: Sequence[Token]) -> bool:
    opening, *inside = rest
    touches = (before.line, before.end) == (opening.line, opening.start)
    if not touches or not (before.symbols or before.text == ")"):
        return False
    if opening.text == "(" and sum(map(str.isalpha, before.symbols)) > LONGEST_FACTOR:
        raise PuzzleError(
            f"The functions are prime, square and sqrt. To multiply by {before}, write * after it."
        )
    # A lone number in brackets may be a base, or the number of the puzzle.
    return not (len(inside) == 2 and inside[0].text.isdecimal() and inside[1].text == ")")
