"""The puzzle: a word or any other line of text, or a list of items."""

import unicodedata
from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, field
from typing import ClassVar, Self

from backtrack.core import limits
from backtrack.core.errors import PuzzleError
from backtrack.core.wording import counted
from backtrack.permutations.graphemes import graphemes
from backtrack.permutations.items import Item, joined

Letters = tuple[str, ...]

MOST_CODE_POINTS = 16 * limits.PERMUTATION_LETTERS  # the longest emoji take ten each
INVISIBLE = ("Cc", "Cs", "Zl", "Zp")  # controls, lone surrogates and line breaks


@dataclass(frozen=True)
class Word:
    """Every character of the text counts, just as it stands.

    >>> Word("née").letters
    ('n', 'é', 'e')
    >>> Word("née").taking(2)
    Word(text='née').taking(2)
    """

    text: str
    take: int | None = field(default=None, init=False)  # how many to arrange, unless all
    letters: Letters = field(init=False, repr=False, compare=False)
    noun: ClassVar = "letter"

    def __post_init__(self) -> None:
        limits.check(len(self.text), MOST_CODE_POINTS, "characters, which make 1,000 letters")
        text = unicodedata.normalize("NFC", self.text)
        self._hold(text, tuple(graphemes(text)))

    def __repr__(self) -> str:
        return self._call() + (f".taking({self.take})" if self.take else "")

    @property
    def places(self) -> int:
        """How long each arrangement is."""
        return self.take or len(self.letters)

    def taking(self, take: int | None) -> Self:
        """The same letters, of which each arrangement takes only so many."""
        if take == len(self.letters):
            take = None
        if take is not None:
            check_take(take, len(self.letters), self.noun)
        word = copy(self)
        object.__setattr__(word, "take", take)
        return word

    def _call(self) -> str:
        return f"Word(text={self.text!r})"

    def _hold(self, text: str, letters: Letters) -> None:
        limits.check(len(letters), limits.PERMUTATION_LETTERS, f"{self.noun}s")
        if not letters:
            raise PuzzleError("Type some letters to arrange, such as STOP, or a list: 1, 2, 3.")
        for place, letter in enumerate(letters, 1):
            if not letter:
                raise PuzzleError(f"Item {place} is empty.")
            if hidden := next(filter(_is_invisible, letter), ""):
                raise PuzzleError(
                    f"{self.noun.title()} {place} {'is' if letter == hidden else 'has'} "
                    f"an invisible control character (U+{ord(hidden):04X})."
                )
        object.__setattr__(self, "text", text)
        object.__setattr__(self, "letters", letters)


class Items(Word):
    """A word whose letters are whole numbers or words.

    >>> Items([10, 2]).text
    '10, 2'
    """

    noun: ClassVar = "item"

    def __init__(self, items: Iterable[object]) -> None:
        texts = [str(item) for item in items]
        limits.check(
            max(map(len, texts), default=0), limits.ITEM_CHARACTERS, "characters in an item"
        )
        letters = tuple(Item(unicodedata.normalize("NFC", text)) for text in texts)
        self._hold(joined(letters), letters)
        limits.check(len(self.text), MOST_CODE_POINTS, "characters in a list of items")

    def _call(self) -> str:
        return f"Items({list(self.letters)})"


def check_take(take: int, letters: int, noun: str = "letter") -> None:
    if not 1 <= take <= letters:
        raise PuzzleError(f"Of {counted(letters, noun)}, take from 1 to {letters:,}.")
    limits.check(take, limits.PERMUTATION_TAKE, f"{noun}s to take, unless all are taken")


def in_one_case(word: Word) -> Word:
    """Mixed letters go into capitals. Items that differ only in case take the first spelling.

    >>> in_one_case(Word("Maße")), in_one_case(Items(["Ann", "bo", "ANN"]))
    (Word(text='MAẞE'), Items(['Ann', 'bo', 'Ann']))
    """
    if isinstance(word, Items):
        first: dict[str, str] = {}
        return Items(first.setdefault(item.lower(), item) for item in word.letters)
    text = word.text
    if text in (text.lower(), text.upper()):
        return word
    if "ı" in text or "İ" in text:  # Turkish has two letters i
        text = text.replace("i", "İ")
    return Word("".join(map(_capital, graphemes(text.replace("ß", "ẞ")))))


def _capital(letter: str) -> str:
    return letter.upper() if len(graphemes(letter.upper())) == 1 else letter


def _is_invisible(character: str) -> bool:
    return character == "\ufeff" or unicodedata.category(character) in INVISIBLE
