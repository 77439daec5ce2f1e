"""The puzzle: a word, or any other line of text."""

import unicodedata
from dataclasses import dataclass, field

from backtrack.core import limits
from backtrack.core.errors import PuzzleError
from backtrack.permutations.graphemes import graphemes

Letters = tuple[str, ...]

MOST_CODE_POINTS = 16 * limits.PERMUTATION_LETTERS  # the longest emoji take ten each
INVISIBLE = ("Cc", "Cs", "Zl", "Zp")  # controls, lone surrogates and line breaks


@dataclass(frozen=True)
class Word:
    """
    >>> Word("née").letters
    ('n', 'é', 'e')
    """

    text: str
    letters: Letters = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        limits.check(len(self.text), MOST_CODE_POINTS, "characters, which make 1,000 letters")
        text = unicodedata.normalize("NFC", self.text)
        letters = tuple(graphemes(text))
        limits.check(len(letters), limits.PERMUTATION_LETTERS, "letters")
        if not letters:
            raise PuzzleError("Type some letters to arrange, such as STOP.")
        for place, letter in enumerate(letters, 1):
            if letter[0] == "\ufeff" or unicodedata.category(letter[0]) in INVISIBLE:
                raise PuzzleError(
                    f"Letter {place} is an invisible control character (U+{ord(letter[0]):04X})."
                )
        object.__setattr__(self, "text", text)
        object.__setattr__(self, "letters", letters)
