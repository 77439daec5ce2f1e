"""Permutations: every way to arrange the letters of a word, or the items of a list.

    letter       what a person sees as one character, accents and all
    item         a number or a word in a list, where it takes the place of a letter
    arrangement  the letters in some order; two are distinct if they read differently
    take         how many of the letters each arrangement has, where that is not all
    position     a place in the list of arrangements, counted from 1
    rank         the position of the word itself

>>> answer = solve(read("aab"))
>>> answer.solutions, answer.count
(('aab', 'aba', 'baa'), 3)
"""

from backtrack.core.kinds import Kind

from .link import decode, encode
from .maker import (
    MAKE_OPTIONS,
    band,
    clue as clue,
    grading as grading,
    make as make,
    making as making,
)
from .model import Items as Items, Word as Word
from .orders import listing as listing
from .play import GAME
from .ranking import count as count, rank as rank, unrank as unrank
from .reader import READ_OPTIONS, interpret as interpret, read as read
from .search import SEARCHES as SEARCHES
from .solver import SOLVE_OPTIONS, Answer as Answer, solve as solve, solving as solving
from .writer import in_words, show as show, write as write

EXAMPLES = {
    "Four letters": "STOP",
    "ABC": "ABC",
    "Repeated letters": "BANANA",
    "Mississippi": "MISSISSIPPI",
    "The alphabet": "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "Three of five": "take 3 of ABCDE",
    "Fruit": "🍎🍌🍇",
}

KIND: Kind[Word, Answer] = Kind(
    name="permutations",
    title="Jumble",
    summary="Permutations: every way to arrange the letters of a word, or a list.",
    examples=EXAMPLES,
    commands=(
        "permutations banana --from 31",
        "permutations wxyz --take 2",
        'permutations "red, green, blue"',
    ),
    interpret=interpret,
    read_options=READ_OPTIONS,
    write=write,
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
    grading=grading,
    band=band,
    clue=clue,
    game=GAME,
)
