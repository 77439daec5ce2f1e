"""Pick words for jumbles."""

from bisect import bisect
from collections.abc import Sequence

from backtrack.core.chance import Chance
from backtrack.core.jobs import Job, Progress, to_the_end
from backtrack.core.kinds import LEVELS, level_option, level_reached
from backtrack.core.options import Field, Option, check_choice, checked_limit
from backtrack.permutations.model import Items, Word, in_one_case

LETTERS_FROM = (5, 6, 8)  # easy, medium and hard

MAKE_OPTIONS = (
    level_option("how long our words are; your own are all used"),
    Option(
        "words",
        "your own words or phrases to pick from",
        str,
        "WORD",
        many=True,
        positional=True,
        field=Field("Words to jumble", placeholder="Leave empty for everyday words"),
    ),
)


def making(
    *,
    words: Sequence[str] = (),
    level: str | None = None,
    seed: int | None = None,
    limit: int | None = None,
) -> Job[list[Word]]:
    """
    >>> make(words=["carbon dioxide"])
    [Word(text='carbon dioxide')]
    """
    from backtrack.permutations.vocabulary.clues import CLUES  # start-up can do without it

    check_choice("level", level, LEVELS)
    words = words or [text for text in CLUES if level in (None, _level_of(Word(text)))]
    picked = Chance(seed).shuffled(dict.fromkeys(words))
    made = [in_one_case(Word(text)) for text in picked[: checked_limit(limit)]]
    for word in made:
        yield Progress(found=word)
    return made


make = to_the_end(making)


def grading(word: Word) -> Job[str | None]:
    yield from ()  # a job, as every kind's is, though it takes no time
    return _level_of(word)


def band(word: Word) -> int:
    """Words of one band are about as hard. Hard has no upper end, so it makes several."""
    return bisect((*LETTERS_FROM, 12, 17), len(word.letters))


def clue(word: Word) -> str:
    """Only our own words have one.

    >>> clue(Word("honey")), clue(Word("post"))
    ('Bees make it', '')
    """
    from backtrack.permutations.vocabulary.clues import CLUES, OF_EXAMPLES

    text = "" if isinstance(word, Items) else word.text.upper()
    return CLUES.get(text) or OF_EXAMPLES.get(text, "")


def _level_of(word: Word) -> str:
    return level_reached(len(word.letters), LETTERS_FROM)
