"""Pick words for jumbles."""

from collections.abc import Sequence

from backtrack.core.chance import Chance
from backtrack.core.jobs import Job, Progress, to_the_end
from backtrack.core.options import Field, Option, checked_limit
from backtrack.permutations.model import Word, in_one_case

# Everyday words whose letters spell no other everyday word, so that a jumble has one answer.
WORDS = """
    ANCHOR BALLOON BANANA BASKET BICYCLE BLANKET BRIDGE BUCKET BUTTON CABBAGE CACTUS CAMERA
    CAPTAIN CARROT CHEESE CHERRY CHICKEN CHIMNEY CIRCUS CLOCK COFFEE COMPASS COOKIE COTTON
    DOCTOR DOLPHIN DRAGON ENGINE FAMILY FLUTE FOSSIL FRUIT GALAXY GHOST GIRAFFE GUITAR HAMMER
    HELMET HONEY ISLAND JACKET JIGSAW JOURNEY JUNGLE KETTLE KITTEN KNIGHT LADDER LANTERN LIBRARY
    LIZARD MAGNET MARKET MEADOW MIRROR MONKEY MOUSE MUSEUM MUSIC NUMBER OCTOPUS OXYGEN PENCIL
    PENGUIN PEPPER PIANO PICNIC PILLOW POCKET POTATO PUMPKIN PUZZLE PYRAMID QUEEN RABBIT RAINBOW
    RIDDLE RIVER ROBOT ROCKET SCHOOL SHADOW SUMMER THUNDER TICKET TOMATO TUNNEL TURTLE VALLEY
    VILLAGE VIOLIN VOLCANO WALRUS WHISTLE WINDOW WINTER WIZARD YELLOW
"""

MAKE_OPTIONS = (
    Option(
        "words",
        "your own words to pick from",
        str,
        "WORD",
        many=True,
        positional=True,
        field=Field("Words to jumble", placeholder="Leave empty for everyday words"),
    ),
)


def making(
    *, words: Sequence[str] = (), seed: int | None = None, limit: int | None = None
) -> Job[list[Word]]:
    """
    >>> make(words=["cheese"])
    [Word(text='cheese')]
    """
    picked = Chance(seed).shuffled(dict.fromkeys(words or WORDS.split()))
    made = [in_one_case(Word(text)) for text in picked[: checked_limit(limit)]]
    for word in made:
        yield Progress(found=word)
    return made


make = to_the_end(making)
