"""From a line of text to its words and signs, each with its place."""

import re
from itertools import pairwise
from typing import NamedTuple

from backtrack.alphametic.syntax.letters import capital, characters, is_letter
from backtrack.core.errors import PuzzleError
from backtrack.core.wording import shortened

OPERATORS = ("+", "-", "*", "/", "%", "^")
COMPARISONS = ("=", "!=", "<", "<=", ">", ">=")
PROPERTIES = ("prime", "square")  # each is a condition by itself, as in prime(AB)

BOXES = ("□", "☐", "▢", "◻", "⬜", "■")  # each hides a digit, as ? does
SUBSCRIPTS = "₀₁₂₃₄₅₆₇₈₉"
_RAISED = dict(zip("⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ⁺⁻", "0123456789N+-", strict=True))
_SPELLINGS = {
    "+": "+ ➕",
    "-": "- − – — ‐ ‑ ‒ ➖",
    "*": "* × · ⋅ ∙ • ∗ ✕ ✖ ⨯",
    "/": "/ ÷ ∕ ⁄ : ➗",
    "%": "%",
    "^": "^ **",
    "√": "√",
    "!": "!",
    "or": "|| ∨",
    "=": "= == === 🟰",
    "!=": "!= <> ≠",
    "<": "<",
    "<=": "<= ≤ ⩽",
    ">": ">",
    ">=": ">= ≥ ⩾",
    "(": "( [ {",
    ")": ") ] }",
    ";": "; , &&",
}
_SIGNS = {typed: sign for sign, spellings in _SPELLINGS.items() for typed in spellings.split()}

_BETWEEN_OPERANDS = {"mod": "%", "or": "or"}
_BEFORE_BRACKETS = {"sqrt": "√"} | {name: name for name in PROPERTIES}
_NAMES = "|".join(_BETWEEN_OPERANDS | _BEFORE_BRACKETS)
_MAY_BE_SIGNS = ("x", "х", "and")  # which only the reader can tell

# A line is cut up by its outline, in which "w" is a symbol, "s" a subscript and "r" is raised.
_PIECES = r"(?:w|\?s*)+|r+|===?|[<>!]=|<>|\*\*|&&|\|\||\S"


class Token(NamedTuple):
    text: str  # a sign in its plain spelling, or a word as it was typed
    symbols: tuple[str, ...] = ()  # of a word: capitals, digits, "?", or a repeated blank, "?₁"
    line: int = 0  # from 1, or 0 where there is only one
    start: int = 0
    end: int = 0
    typed: str = ""  # what stands there, if that is not `text`

    @property
    def place(self) -> str:
        return f"character {self.start + 1}" + (f" of line {self.line}" if self.line else "")

    @property
    def is_single(self) -> bool:
        """Whether it might be one of the spaced letters of a word."""
        return len(self.symbols) == 1 and self.text not in _RAISED

    @property
    def sign(self) -> str:
        """Empty for a word, even one that is spelled like a sign."""
        return "" if self.symbols else self.text

    def __str__(self) -> str:
        return f"“{shortened(self.typed or self.text)}” at {self.place}"

    def as_sign(self, sign: str) -> "Token":
        return self._replace(text=sign, symbols=(), typed=self.typed or self.text)


def scan(text: str, line: int = 0) -> list[Token]:
    """
    >>> [token.text for token in scan("Pi × r² == area")]
    ['Pi', '*', 'r', '^', '²', '=', 'area']
    """
    seen = [(at, "?" if char in BOXES else char) for at, char in characters(text)]
    chars = [char for _, char in seen]
    tokens: list[Token] = []
    for match in re.finditer(_PIECES, "".join(map(_outline, chars))):
        first, last = match.span()
        piece = chars[first:last]
        token = Token("".join(piece), (), line, seen[first][0], seen[last - 1][0] + 1)
        if match[0][0] in "w?":
            tokens.append(token._replace(symbols=_symbols(piece)))
        elif match[0][0] == "r":
            tokens += _exponent(token)
        elif token.text == "," and re.fullmatch(r"\d,\d{3}", "".join(chars[first - 1 : last + 3])):
            raise PuzzleError(f"Write the number at {token.place} without its comma.")
        elif token.text in _SIGNS:
            tokens.append(token.as_sign(_SIGNS[token.text]))
        else:
            shown = token.text if token.text.isprintable() else f"U+{ord(token.text[0]):04X}"
            raise PuzzleError(
                f"“{shown}” at {token.place} is not a letter, a digit or a sign of arithmetic."
            )
    return _with_named_signs(tokens) if re.search(_NAMES, "".join(chars).lower()) else tokens


def _with_named_signs(tokens: list[Token]) -> list[Token]:
    """MOD, OR and PRIME are words like any other, except where no word can stand."""
    after_operand = False
    for at, (token, after) in enumerate(pairwise(tokens[:])):
        name = token.text.lower()
        if after_operand and name in _BETWEEN_OPERANDS and after.sign not in COMPARISONS:
            token = tokens[at] = token.as_sign(_BETWEEN_OPERANDS[name])
        elif name in _BEFORE_BRACKETS and after.sign == "(":
            token = tokens[at] = token.as_sign(_BEFORE_BRACKETS[name])
        is_sign = after_operand and name in _MAY_BE_SIGNS
        after_operand = token.sign in ("", ")", "!") and not is_sign
    return tokens


def _outline(char: str) -> str:
    if char in _RAISED:
        return "r"
    if is_letter(char) or char.isdecimal():
        return "w"
    return "s" if char in SUBSCRIPTS else char[0]


def _symbols(chars: list[str]) -> tuple[str, ...]:
    symbols: list[str] = []
    for char in chars:
        if char in SUBSCRIPTS:
            symbols[-1] += char
        else:
            symbols.append(capital(char))
    return tuple(symbols)


def _exponent(raised: Token) -> list[Token]:
    inside = [
        raised.as_sign(part) if part in "+-" else raised._replace(symbols=tuple(part))
        for part in re.findall(r"[+-]|\w+", "".join(map(_RAISED.__getitem__, raised.text)))
    ]
    if len(inside) > 1:
        inside = [raised.as_sign("("), *inside, raised.as_sign(")")]
    return [raised.as_sign("^"), *inside]
