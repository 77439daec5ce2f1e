"""Permutations: every way to arrange the letters of a word.

    letter       what a person sees as one character, accents and all
    arrangement  the letters in some order; two are distinct if they read differently
    position     a place in the list of arrangements, counted from 1
    rank         the position of the word itself

>>> answer = solve(read("aab"))
>>> answer.solutions, answer.count
(('aab', 'aba', 'baa'), 3)
"""

from backtrack.permutations.maker import MAKE_OPTIONS, make, making
from backtrack.permutations.model import Word
from backtrack.permutations.orders import listing
from backtrack.permutations.play import GAME
from backtrack.permutations.ranking import count, rank, unrank
from backtrack.permutations.reader import READ_OPTIONS, decode, encode, interpret, read, write
from backtrack.permutations.search import SEARCHES
from backtrack.permutations.solver import SOLVE_OPTIONS, Answer, show, solve, solving

EXAMPLES = {
    "Four letters": "STOP",
    "Repeated letters": "BANANA",
    "Mississippi": "MISSISSIPPI",
    "The alphabet": "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "Fruit": "🍎🍌🍇",
}

__all__ = [
    "EXAMPLES",
    "GAME",
    "MAKE_OPTIONS",
    "READ_OPTIONS",
    "SEARCHES",
    "SOLVE_OPTIONS",
    "Answer",
    "Word",
    "count",
    "decode",
    "encode",
    "interpret",
    "listing",
    "make",
    "making",
    "rank",
    "read",
    "show",
    "solve",
    "solving",
    "unrank",
    "write",
]
