"""Making sums of a level.

Few choices of words have exactly one solution, and hardly any of those is easy. So below Hard,
take words that have any solution, give some digits away, and take them back until the sum has its
level. Easy sums are the quickest to grade, so this order wastes least.
"""

from collections.abc import Sequence
from dataclasses import replace

from backtrack.alphametic.levels.grades import grading, is_starter
from backtrack.alphametic.model import Alphametic
from backtrack.alphametic.solvers import fast
from backtrack.alphametic.syntax.grammar import Word, spelled
from backtrack.core.chance import Chance
from backtrack.core.jobs import WORKING, Job, OutOfTime, within
from backtrack.core.kinds import LEVELS

BASE = 10
DRAWS = 50  # of three words, in one attempt
PLENTY = 12  # short words, so that longer ones are not needed
SIGNS = {"letters": "ABCDEFHKMNPRT", "pictures": "🍎🍌🍇🍓🍒🍋🐟🐸🐝🌵🚗🎈"}
LONGEST = {"starter": 3, "easy": 4, "medium": 5, "hard": 7}  # word, where there are such words
MOST_GIVEN = {"starter": 9, "easy": 3, "medium": 2, "hard": 0}
FEWEST_OPEN = {"starter": 3, "easy": 5, "medium": 6, "hard": 6}
PATIENCE = {"starter": 50, "easy": 100, "medium": 120, "hard": 1500}  # reports, for one grading


def starter(look: str, chance: Chance) -> Alphametic:
    """A sum in numbers, of which three digits are hidden."""
    while not is_starter(puzzle := _with_gaps(look, chance)):
        pass
    return puzzle


def _with_gaps(look: str, chance: Chance) -> Alphametic:
    most = chance.pick([90, 90, 490])
    one, other = (10 + chance.below(most) for _ in range(2))
    text = f"{one} + {other} = {one + other}"
    if look in SIGNS:
        digits = chance.shuffled(sorted({*filter(str.isdigit, text)}))[:3]
        signs = zip(digits, chance.shuffled(SIGNS[look]), strict=False)
        text = text.translate({ord(digit): sign for digit, sign in signs})
    else:
        places = chance.shuffled(at for at, char in enumerate(text) if char.isdigit())[:3]
        text = "".join("?" if at in places else char for at, char in enumerate(text))
    return Alphametic(text)


def of_words(words: Sequence[Word], level: str, chance: Chance) -> Job[Alphametic | None]:
    """One attempt at a sum of two of the words."""
    yield WORKING
    if not (puzzle := _drawn(words, level, chance)):
        return None
    if not (solution := (yield from fast.any_solution(puzzle, {}))):
        return None
    pins = chance.shuffled(sorted(solution.items()))
    most = min(MOST_GIVEN[level], len(pins) - FEWEST_OPEN[level])
    for given in range(most, -1, -1):
        pinned = replace(puzzle, pins=tuple(pins[:given]))
        try:
            grade = yield from within(PATIENCE[level], grading(pinned))
        except OutOfTime:
            return None
        if not grade or LEVELS.index(grade) >= LEVELS.index(level):
            return pinned if grade == level else None
    return None


def _drawn(words: Sequence[Word], level: str, chance: Chance) -> Alphametic | None:
    """Three words whose lengths fit a sum, with few enough letters between them."""
    short = [word for word in words if len(word) <= LONGEST[level]]
    pool = short if len(short) >= PLENTY else words
    for _ in range(DRAWS):
        one, other, result = (chance.pick(pool) for _ in range(3))
        fits = 0 <= len(result) - max(len(one), len(other)) <= 1 and result not in (one, other)
        if fits and len({*one, *other, *result}) <= BASE:
            return Alphametic(f"{spelled(one)} + {spelled(other)} = {spelled(result)}")
    return None
