"""From raw text to numbered lines."""

import re
from array import array
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress
from unicodedata import combining, normalize

from backtrack.core.errors import PuzzleError
from backtrack.core.reading import MOST_ACCENTS, lines_of

INVISIBLE = "\ufe0e\ufe0f\u200b\ufeff\x1a"
PLAINER = dict.fromkeys(INVISIBLE, "") | dict(zip("“”‘’", "\"\"''", strict=True))

Test = Callable[[str], object]


@dataclass(frozen=True)
class Lines:
    """A narrow maze may have millions of lines but few different ones, so work is done on those."""

    texts: list[str]
    numbers: Sequence[int]

    @classmethod
    def of(cls, text: str) -> "Lines":
        texts = text.split("\n")
        return cls(texts, range(1, len(texts) + 1))

    @cached_property
    def distinct(self) -> list[str]:
        return list(dict.fromkeys(self.texts))

    def __len__(self) -> int:
        return len(self.texts)

    def __getitem__(self, part: slice) -> "Lines":
        return Lines(self.texts[part], self.numbers[part])

    def number_of(self, text: str) -> str:
        return f"{self.numbers[self.texts.index(text)]:,}"

    def map(self, change: Callable[[str], str]) -> "Lines":
        changed = {text: change(text) for text in self.distinct}
        if all(old == new for old, new in changed.items()):
            return self
        return Lines(list(map(changed.__getitem__, self.texts)), self.numbers)

    def positions(self, test: Test) -> Sequence[int]:
        """Where the lines that pass the test are, counted from 0."""
        passed = set(filter(test, self.distinct))
        if len(passed) == len(self.distinct):
            return range(len(self))
        return array("i", compress(range(len(self)), map(passed.__contains__, self.texts)))

    def filter(self, test: Test) -> "Lines":
        kept = self.positions(test)
        if len(kept) == len(self):
            return self
        return Lines(
            [self.texts[at] for at in kept], array("i", map(self.numbers.__getitem__, kept))
        )


def cleaned(text: str) -> str:
    """With one kind of line end, and each character in its plainest form."""
    if not text.isascii():
        _check_accents(text)
        text = normalize("NFKC", text)
        for fancy, plain in PLAINER.items():
            text = text.replace(fancy, plain)
    return "\n".join(lines_of(text))


def is_blank(line: str) -> bool:
    """Nothing but spaces and separators, or the rule under a Markdown table's first row."""
    return not line.strip(" \t,;\"'") or ("|" in line and "--" in line and not line.strip("|:-"))


def _check_accents(text: str) -> None:
    """Refuse text that would take long to normalise: accents are sorted in quadratic time."""
    accents = "".join(char for char in set(text) if combining(normalize("NFKD", char)[0]))
    if accents and re.search(f"[{accents}]{{{MOST_ACCENTS + 1}}}", text):
        raise PuzzleError(f"A letter here has too many accents: the limit is {MOST_ACCENTS}.")
