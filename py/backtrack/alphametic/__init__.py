"""Alphametics: arithmetic in which each letter stands for its own digit.

>>> puzzle = read("SEND + MORE = MONEY")
>>> filled(puzzle, solve(puzzle).solutions[0])
'9567 + 1085 = 10652'

letter    stands for one digit, which no other letter has unless digits are shared
blank     a `?`, which is any digit; the blanks are named "?1", "?2", ...
unknown   a letter or a blank
symbol    an unknown's name, or a literal digit as an int
word      a tuple of symbols
equation  words and signs as they are written, between semicolons
relation  two expressions and the one sign that compares them
condition a relation, a property such as prime(AB), or several of these with `or` between
digits    a dict that gives some or all of the unknowns their digits
skeleton  a long multiplication or division with its working, in letters or blanks
pin       a digit that the puzzle itself gives to an unknown
"""

from backtrack.core.kinds import Kind

from .columns import (
    Sum as Sum,
    as_sum as as_sum,
    column_name as column_name,
    column_states as column_states,
)
from .explain.deduce import Deduction as Deduction, deducing as deducing
from .explain.faults import (
    Taken as Taken,
    WrongColumn as WrongColumn,
    WrongEquation as WrongEquation,
)
from .formulas.fill import fill as fill, fill_in as fill_in
from .formulas.result import Formula as Formula
from .levels.grades import grading as grading
from .link import decode, encode
from .maker import MAKE_OPTIONS, make as make, making as making
from .model import Alphametic as Alphametic
from .play import GAME, Hint as Hint, Position as Position, hinting as hinting
from .readers.read import READ_OPTIONS, interpret as interpret, read as read
from .search import SEARCHES as SEARCHES
from .solvers.solve import (
    SOLVE_OPTIONS,
    Answer as Answer,
    solve as solve,
    solving as solving,
    suggesting as suggesting,
)
from .themes import THEMES as THEMES
from .writer import (
    filled as filled,
    in_words,
    rule_of as rule_of,
    show as show,
    with_settings as with_settings,
    write as write,
    write_line,
)

EXAMPLES = {
    "Send more money": "SEND + MORE = MONEY",
    "A longer sum": "SATURN + URANUS + NEPTUNE + PLUTO = PLANETS",
    "A product": "ABCD * E = DCBA",
    "Several solutions": "TWO + TWO = FOUR",
    "A system": "AB * C = DE; DE + FG = HI; F = A + A",
    "Hidden digits": "?1? * 3?2 = 1?8?30 | ?3?, 3?2?-, ?2?5--",
    "A long division": "KSR / GT = HR | RG-, IRR, IOK, S",
    "In Russian": "УДАР + УДАР = ДРАКА",
    "Primes": "AB + C = DE; prime(AB); square(DE); digits 1-9",
    "In pictures": "🍎🍌 + 🍌 = 🍌🍎",
}

KIND: Kind[Alphametic, Answer] = Kind(
    name="alphametic",
    title="Sum",
    summary="Alphametics: arithmetic in which letters stand for digits.",
    examples=EXAMPLES,
    commands=(
        'alphametic "SEND + MORE = MONEY"',
        'alphametic "NUM + BER = PLAY" --count --json',
        "make alphametic SUN MOON PLUTO MARS SATURN URANUS",
    ),
    interpret=interpret,
    read_options=READ_OPTIONS,
    write=write,
    write_line=write_line,
    encode=encode,
    decode=decode,
    answer_type=Answer,
    solving=solving,
    solve_options=SOLVE_OPTIONS,
    searches=SEARCHES,
    verdict=in_words,
    show=show,
    making=making,
    make_options=MAKE_OPTIONS,
    filled_in=lambda puzzle, answer: tuple(filled(puzzle, each) for each in answer.solutions[:1]),
    grading=grading,
    game=GAME,
)
