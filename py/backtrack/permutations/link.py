"""A word as the fields of a link."""

from backtrack.core import limits, links
from backtrack.core.errors import LinkError
from backtrack.permutations.model import MOST_CODE_POINTS, Word
from backtrack.permutations.play import jumbled
from backtrack.permutations.ranking import rank, unrank

KEY_DIGITS = 3000  # enough for a place among 1000! arrangements


def encode(word: Word, hide_answer: bool = False) -> links.Fields:
    """To hide the word, carry its letters jumbled, and its rank among their arrangements."""
    if not hide_answer:
        return {"text": word.text}
    # One to a line, because letters can merge when they come to stand side by side.
    letters = "\n".join(jumbled(word.letters))
    return {"jumble": links.pack(letters.encode()), "key": str(rank(word.letters))}


def decode(fields: links.Fields) -> Word:
    if "text" in fields:
        return Word(fields["text"])
    packed = links.unpack(links.text_field(fields, "jumble"), 5 * MOST_CODE_POINTS)
    try:
        letters = packed.decode().split("\n")
    except UnicodeDecodeError:
        raise LinkError(links.DAMAGED) from None
    limits.check(len(letters), limits.PERMUTATION_LETTERS, "letters")
    key = links.number(links.text_field(fields, "key"), KEY_DIGITS)
    return Word("".join(unrank(letters, key)))
