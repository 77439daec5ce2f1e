"""Unicode's normalisation sorts the accents on a letter in quadratic time, so they are bounded."""

import re
from unicodedata import combining, normalize

from backtrack.core.errors import PuzzleError

MOST_ACCENTS = 30  # on one letter, as in Unicode's stream-safe text


def check_accents(text: str) -> None:
    """Refuse text that would take long to normalise."""
    if text.isascii():
        return
    accents = "".join(char for char in set(text) if combining(normalize("NFKD", char)[0]))
    if accents and re.search(f"[{accents}]{{{MOST_ACCENTS + 1}}}", text):
        raise PuzzleError(f"A letter here has too many accents: the limit is {MOST_ACCENTS}.")
