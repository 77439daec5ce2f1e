"""Making sums of a level.

Few choices of words have exactly one solution, and hardly any of those is easy. So below Hard,
take words that have any solution, and give digits away until the sum is easy enough.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from backtrack.alphametic.levels.grades import MOST_UNKNOWNS, grading, is_starter, open_in
from backtrack.alphametic.model import Alphametic
from backtrack.alphametic.solvers import fast
from backtrack.alphametic.syntax.grammar import Word, spelled
from backtrack.core.chance import Chance
from backtrack.core.jobs import WORKING, Job, OutOfTime, within

BASE = 10
DRAWS = 50  # of three words, in one attempt
PLENTY = 12  # short words, so that longer ones are not needed
SIGNS = {"letters": "ABCDEFHKMNPRT", "pictures": "🍎🍌🍇🍓🍒🍋🐟🐸🐝🌵🚗🎈"}
LONGEST = {"starter": 3, "easy": 4, "medium": 5, "hard": 7}  # word, where there are such words
MOST_GIVEN = {"starter": 9, "easy": 3, "medium": 2, "hard": 0}
FEWEST_OPEN = {"starter": 2, "easy": 5, "medium": 6, "hard": 6}
PATIENCE = {"starter": 50, "easy": 100, "medium": 280, "hard": 700}  # reports, for one grading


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
    if not (solutions := (yield from fast.some_solutions(puzzle, {}, 2))):
        return None
    solution, spare = solutions[0], chance.shuffled(puzzle.letters)
    for given in range(min(MOST_GIVEN[level], len(spare) - FEWEST_OPEN[level]) + 1):
        pinned = replace(puzzle, pins=tuple((each, solution[each]) for each in spare[:given]))
        if len(open_in(pinned)) > MOST_UNKNOWNS.get(level, len(spare)):
            continue
        if given:
            solutions = yield from fast.some_solutions(pinned, {}, 2)
        if len(solutions) == 1:
            with suppress(OutOfTime):
                if (yield from within(PATIENCE[level], grading(pinned))) == level:
                    return pinned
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
