"""Sums, differences and products that are stacked as in print."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from backtrack.alphametic.syntax.tokens import Token
from backtrack.core.errors import PuzzleError

Tokens = list[Token]  # a rule is a line with the one token RULE

RULE = "rule"
TIMES = ("x", "X", "х", "Х")  # Latin and Cyrillic
_SIGNS = ("+", "-", "*", "/", "=")


class Row(NamedTuple):
    before: str
    word: Token
    after: str


def is_rule(line: Tokens) -> bool:
    return line[0].text == RULE and not line[0].symbols


def is_row(line: Tokens) -> bool:
    """Whether the line could be in a stack: a rule, or one word with signs at its ends."""
    inner = _inner(line)
    if len(inner) > 1 and inner[0].text in TIMES:
        inner = inner[1:]
    elif len(inner) > 1 and inner[-1].text in TIMES:
        inner = inner[:-1]
    is_word = len(inner) == 1 and bool(inner[0].symbols)
    return is_rule(line) or is_word or (bool(inner) and all(token.is_single for token in inner))


def joined(pieces: Sequence[Token]) -> Token:
    """The word that spaced letters spell."""
    return pieces[0]._replace(
        text="".join(piece.text for piece in pieces),
        symbols=tuple(symbol for piece in pieces for symbol in piece.symbols),
        end=pieces[-1].end,
    )


def with_sign(line: Tokens, sign: Token) -> Tokens:
    """A row, with the sign that is printed beside the rule below it."""
    text = "*" if sign.text in TIMES else sign.text
    return line if line[0].text == text else [sign.as_sign(text), *line]


def unstacked(lines: list[Tokens]) -> list[Token]:
    """The equations that a stack stands for."""
    sections = [list(group) for rule, group in groupby(lines, is_rule) if not rule]
    if len(sections) == 1:
        sections = [sections[0][:-1], sections[0][-1:]]
    where = f"The stack that starts on line {lines[0][0].line or 1}"
    if not sections or len(sections[0]) < 2:
        raise PuzzleError(f"{where} needs two words or more, and their result below them.")
    operands = [_row(line) for line in _with_times(sections[0])]
    *partials, result = [_row(line) for section in sections[1:] for line in section]
    if result.before not in ("", "=") or result.after:
        raise PuzzleError(f"{where} has no result after {result.word}.")
    tokens = [*_expression(operands), result.word.as_sign("="), result.word]
    if partials:
        raise PuzzleError(f"{where} has more than one row below its rule, from {partials[0].word}.")
    return tokens


def _inner(line: Tokens) -> Tokens:
    return line[line[0].text in _SIGNS : len(line) - (line[-1].text in _SIGNS)]


def _row(line: Tokens) -> Row:
    pieces = _inner(line)
    if len(pieces) != 1 and not (pieces and all(piece.is_single for piece in pieces)):
        raise PuzzleError(f"It is not clear what the x in line {line[0].line} multiplies.")
    before, after = (token.text if token.text in _SIGNS else "" for token in (line[0], line[-1]))
    return Row(before, joined(pieces), after)


def _with_times(lines: list[Tokens]) -> list[Tokens]:
    """Where two rows have no other sign, an x beside or between them is the sign."""
    if any(token.text in _SIGNS[:-1] for line in lines for token in line):
        return lines
    if len(lines) == 3 and [token.text for token in lines[1]] == ["x"]:
        return [lines[0], with_sign(lines[2], lines[1][0])]
    if len(lines) != 2:
        return lines
    top, bottom = lines
    if len(bottom) > 1 and bottom[0].text in TIMES:
        return [top, [bottom[0].as_sign("*"), *bottom[1:]]]
    if bottom[0].text.startswith(TIMES):
        raise PuzzleError(f"Put a space after the x of {bottom[0]} to multiply, or a + before it.")
    return [[*line[:-1], line[-1].as_sign("*")] if _ends_in_times(line) else line for line in lines]


def _ends_in_times(line: Tokens) -> bool:
    """After spaced letters, only a small x among capitals is a sign."""
    stands_out = line[-1].text.islower() and not line[0].text.islower()
    return len(line) > 1 and line[-1].text in TIMES and (len(line) == 2 or stands_out)


def _expression(rows: list[Row]) -> list[Token]:
    signs = [rows[i].before or rows[i - 1].after for i in range(1, len(rows))]
    if rows[-1].after not in ("", "="):  # each sign stands after the row that it belongs to
        signs = [row.before or row.after for row in rows[1:]]
    written = {sign for row in rows for sign in (row.before, row.after)} - {"", "="}
    if written <= {"+"}:
        signs = ["+"] * len(signs)
    first = rows[0].word
    tokens = [first.as_sign("-"), first] if rows[0].before == "-" else [first]
    muddled = written - {*signs, rows[0].before} or _is_mixed(written)
    for sign, row in zip(signs, rows[1:], strict=True):
        if sign in ("", "=") or muddled:
            raise PuzzleError(f"It is not clear which sign goes with {row.word}.")
        tokens += [row.word.as_sign(sign), row.word]
    return tokens


def _is_mixed(signs: set[str]) -> bool:
    """Down a stack, signs are taken in turn; along a line, products come first."""
    return bool(signs & {"+", "-"} and signs & {"*", "/"})
