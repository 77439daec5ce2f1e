"""Small turns of phrase that every puzzle needs."""

from collections.abc import Iterable
from typing import NamedTuple

MOST_DIGITS = 27  # of a number that is written out in a sentence


class Words(NamedTuple):
    """What is said of an answer, a step or a hint."""

    headline: str  # with no full stop
    detail: str = ""  # whole sentences

    def __str__(self) -> str:
        return f"{self.headline}. {self.detail}".rstrip()


def capitalised(words: str) -> str:
    """Unlike `str.capitalize`, it keeps later capitals, which name letters and regions."""
    return words[:1].upper() + words[1:]


def sentence(clause: object) -> str:
    """
    >>> sentence("region B is full")
    'Region B is full.'
    """
    return capitalised(str(clause)).removesuffix(".") + "."


def counted(number: int, noun: str, plural: str = "") -> str:
    """
    >>> counted(1, "move"), counted(1200, "move")
    ('1 move', '1,200 moves')
    """
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def roughly(number: int) -> str:
    """
    >>> roughly(1200), roughly(2**100)
    ('1,200', 'about 1.26 × 10³⁰')
    """
    if number < 10**MOST_DIGITS:
        return f"{number:,}"
    digits = str(number)
    power = str(len(digits) - 1).translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))
    return f"about {digits[0]}.{digits[1:3]} × 10{power}"


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """
    >>> listed("abc"), listed([1, 2], "or")
    ('a, b and c', '1 or 2')
    """
    *most, last = map(str, items)
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def shortened(text: str, most: int = 60) -> str:
    """
    >>> shortened("backtracking", 5)
    'back…'
    """
    return text if len(text) <= most else text[: most - 1] + "…"
