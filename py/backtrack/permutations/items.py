"""The items of a list: text that sorts as a number, or as in a dictionary."""

import json
import re
from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property

GROUPED = r"[1-9]\d{0,2}(?:,\d{3})+"  # 1,000
NUMBER = re.compile(
    rf"[-+−]?(?:(?P<grouped>{GROUPED}(?:\.\d+)?)|\d+/[1-9]\d*"
    r"|(?:\d+(?:[.,]\d+)?|\.\d+)(?:[eE][-+]?\d{1,3})?)"
)


class Item(str):
    """It takes the place of a letter, so that every method serves for lists too.

    >>> sorted(map(Item, ["10", "Pear", "9", "fig", "-1/2"]))
    ['-1/2', '9', '10', 'fig', 'Pear']
    """

    @cached_property
    def key(self) -> tuple[bool, Fraction | int, str, str]:
        if not (number := NUMBER.fullmatch(self)):
            return True, 0, self.casefold(), str(self)
        value = Fraction(self.replace("−", "-").replace(",", "" if number["grouped"] else "."))
        return False, value.numerator if value.denominator == 1 else value, "", str(self)

    @cached_property
    def in_a_list(self) -> str:
        return json.dumps(self, ensure_ascii=False) if re.search(r', |"|^ | $', self) else self

    def __lt__(self, other: str) -> bool:
        return self.key < _item(other).key

    def __le__(self, other: str) -> bool:
        return self.key <= _item(other).key

    def __gt__(self, other: str) -> bool:
        return self.key > _item(other).key

    def __ge__(self, other: str) -> bool:
        return self.key >= _item(other).key


def joined(letters: Sequence[str]) -> str:
    """An arrangement as text.

    >>> joined(["a", "b"]), joined([Item("a"), Item("b, c")])
    ('ab', 'a, "b, c"')
    """
    if letters and isinstance(letters[0], Item):
        return ", ".join([_item(item).in_a_list for item in letters])
    return "".join(letters)


def named(letter: str, first: bool = False) -> str:
    """A letter or an item in a sentence, which it may be the `first` word of.

    >>> named("a"), named(" "), named(" ", first=True), named(",")
    ('a', 'the space', 'The space', '“,”')
    """
    if letter.isspace():
        return "The space" if first else "the space"
    is_plain = letter.isalnum() or not letter.isascii() or NUMBER.fullmatch(letter)
    return letter if is_plain else f"“{letter}”"


def spelled(letters: Sequence[str]) -> str:
    """An arrangement as its tiles show it.

    >>> spelled("a b")
    'a␣b'
    """
    if letters and isinstance(letters[0], Item):
        return joined(letters)
    return "".join(["␣" if letter.isspace() else letter for letter in letters])


def gap_after(letter: str) -> str:
    return ", " if isinstance(letter, Item) else ""


def _item(text: str) -> Item:
    return text if isinstance(text, Item) else Item(text)
