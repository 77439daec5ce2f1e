"""Numbered lines of text, and what kind of line each is."""

import re
from array import array
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress

from backtrack.maze.readers.symbols import CHEESES, MICE

TRUTH = {"true": "1", "false": "0"}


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

    def positions(self, test: Callable[[str], object]) -> Sequence[int]:
        """Where the lines that pass the test are, counted from 0."""
        passed = set(filter(test, self.distinct))
        if len(passed) == len(self.distinct):
            return range(len(self))
        return array("i", compress(range(len(self)), map(passed.__contains__, self.texts)))

    def filter(self, test: Callable[[str], object]) -> "Lines":
        kept = self.positions(test)
        if len(kept) == len(self):
            return self
        return Lines(
            [self.texts[at] for at in kept], array("i", map(self.numbers.__getitem__, kept))
        )


def is_prose(line: str, wall: str = "") -> bool:
    """Whether a line has a word, rather than only letters that are tiles or ends.

    >>> is_prose("Maze 3"), is_prose("XOSGX")
    (True, False)
    """
    terrain = set("XOW" + wall.upper())
    letters = {symbol for symbol in set(line.upper()) if symbol.isalpha()} - terrain
    if _could_be_ends(letters):
        return False
    words = set(re.findall(r"[^\W\d_]{2,}", line.upper()))
    return not all(word.lower() in TRUTH or _could_be_ends(set(word) - terrain) for word in words)


def _could_be_ends(letters: set[str]) -> bool:
    return len(letters) < 2 or (len(letters) == 2 and bool(letters & MICE and letters & CHEESES))


def is_blank(line: str) -> bool:
    """Nothing but spaces and separators, or the rule under a Markdown table's first row."""
    return not line.strip(" \t,;\"'") or ("|" in line and "--" in line and not line.strip("|:- "))


def sizes_in(text: str) -> list[int]:
    """
    >>> sizes_in("13 x 19"), sizes_in("1 0 1")
    ([13, 19], [])
    """
    number = r"([1-9]\d{0,6})"
    found = re.fullmatch(rf"{number}(?:[ \t,;x×]++{number})?", text.strip(" \t,;"))
    return [int(size) for size in found.groups() if size] if found else []
