"""Alphametics: arithmetic in which each letter stands for its own digit.

>>> puzzle = read("SEND + MORE = MONEY")
>>> filled(puzzle, solve(puzzle).solutions[0])
'9567 + 1085 = 10652'

letter    stands for one digit, and no other letter has that digit
blank     a `?`, which is any digit; the blanks are named "?1", "?2", ...
unknown   a letter or a blank
symbol    an unknown's name, or a literal digit as an int
word      a tuple of symbols
equation  words and signs as they are written, between semicolons
relation  two expressions and the one sign that compares them
digits    a dict that gives some or all of the unknowns their digits
pin       a digit that the puzzle itself gives to an unknown
"""

from backtrack.alphametic.columns import ColumnState, Sum, as_sum, column_name, column_states
from backtrack.alphametic.explain.deduce import GRADES, Deduction, deducing, grading
from backtrack.alphametic.explain.faults import LeadingZero, Taken, WrongColumn, WrongEquation
from backtrack.alphametic.explain.inferences import Method
from backtrack.alphametic.formulas import fill
from backtrack.alphametic.link import decode, encode, with_settings, write
from backtrack.alphametic.maker import make, making
from backtrack.alphametic.model import Alphametic
from backtrack.alphametic.play import GAME, Hint, Position, hinting
from backtrack.alphametic.readers.read import X_READINGS, interpret, read
from backtrack.alphametic.search import SEARCHES, Choice
from backtrack.alphametic.solvers.solve import Answer, solve, solving, suggesting
from backtrack.alphametic.syntax.grammar import Word, spelled
from backtrack.alphametic.themes import THEMES
from backtrack.alphametic.writer import filled, show
from backtrack.core.errors import PuzzleError
from backtrack.core.options import Option

__all__ = [
    "EXAMPLES",
    "GAME",
    "GRADES",
    "MAKE_OPTIONS",
    "READ_OPTIONS",
    "SEARCHES",
    "SOLVE_OPTIONS",
    "THEMES",
    "Alphametic",
    "Answer",
    "Choice",
    "ColumnState",
    "Deduction",
    "Hint",
    "LeadingZero",
    "Method",
    "Position",
    "Sum",
    "Taken",
    "Word",
    "WrongColumn",
    "WrongEquation",
    "as_sum",
    "column_name",
    "column_states",
    "decode",
    "deducing",
    "encode",
    "fill",
    "filled",
    "grading",
    "hinting",
    "interpret",
    "make",
    "making",
    "read",
    "show",
    "solve",
    "solving",
    "spelled",
    "suggesting",
    "with_settings",
    "write",
]

EXAMPLES = {
    "Send more money": "SEND + MORE = MONEY",
    "A longer sum": "SATURN + URANUS + NEPTUNE + PLUTO = PLANETS",
    "A product": "ABCD * E = DCBA",
    "Several solutions": "TWO + TWO = FOUR",
    "A system": "AB * C = DE; DE + FG = HI; F = A + A",
    "In Russian": "УДАР + УДАР = ДРАКА",
}


def _pin(text: str) -> tuple[str, int]:
    unknown, _, digit = text.partition("=")
    if not digit.strip().isdecimal():
        raise PuzzleError("A pin is a letter and its digit, such as M=1.")
    return unknown.strip(), int(digit)


READ_OPTIONS = (
    Option("base", "the base of the numbers, from 2 to 36 (default 10)", int, "N"),
    Option("leading_zeros", "let a word start with 0"),
    Option("pin", "give a letter its digit, as in M=1", _pin, "LETTER=DIGIT", many=True),
    Option("x", "how to read an x that could be either", str, choices=X_READINGS),
)
SOLVE_OPTIONS = (Option("count", "count all the solutions"),)
MAKE_OPTIONS = (
    Option("words", "the words to make sums of", str, "WORD", many=True, positional=True),
    Option("theme", "use a list of words that comes with Backtrack", str, choices=tuple(THEMES)),
    Option("addends", "the most words to add up, from 2 to 5 (default 2)", int, "N"),
    Option("sum", "a sum in numbers, to be written in the keyword's letters", str, "TEXT"),
    Option("keyword", "its letters stand for 0, 1, 2 and so on", str, "WORD"),
)
