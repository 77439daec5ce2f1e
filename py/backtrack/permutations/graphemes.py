"""Split text into the letters that a person sees, after Unicode's annex 29.

The standard library has no such function before Python 3.15.
"""

from unicodedata import category, combining, name

JOINER = "\u200d"
VIRAMA = 9  # the combining class of the sign that ties two Indic consonants together
TYING_SCRIPTS = ("DEVANAGARI", "BENGALI", "GUJARATI", "ORIYA", "TELUGU", "MALAYALAM")
UNMARKED_EXTENDERS = "\u200c\u200d\u0e33\u0eb3\uff9e\uff9f"


def graphemes(text: str) -> list[str]:
    """
    >>> graphemes("q̃a👍🏽🇫🇷🇩🇪")
    ['q̃', 'a', '👍🏽', '🇫🇷', '🇩🇪']
    """
    letters: list[str] = []
    for character in text:
        if letters and not character.isascii() and _continues(letters[-1], character):
            letters[-1] += character
        else:
            letters.append(character)
    return letters


def _continues(letter: str, character: str) -> bool:
    last = letter[-1]
    return (
        _extends(character)
        or (_is_half_a_flag(character) and len(letter) == 1 and _is_half_a_flag(last))
        or (last == JOINER and _is_picture(letter[0]) and _is_picture(character))
        or (_ties(letter.rstrip(JOINER)[-1:]) and _is_consonant(character))
        or (_is_jamo_tail(character) and name(last, "").startswith("HANGUL"))
    )


def _extends(character: str) -> bool:
    return (
        category(character).startswith("M")
        or character in UNMARKED_EXTENDERS
        or "\U0001f3fb" <= character <= "\U0001f3ff"  # skin tones
        or "\U000e0020" <= character <= "\U000e007f"  # the tags in Scotland's flag
    )


def _is_half_a_flag(character: str) -> bool:
    return "\U0001f1e6" <= character <= "\U0001f1ff"


def _is_picture(character: str) -> bool:
    # By range, so that emoji newer than this Python's tables count too.
    in_range = "\u2190" <= character <= "\u2bff" or "\U0001f000" <= character <= "\U0001faff"
    return in_range and not _is_half_a_flag(character)


def _ties(sign: str) -> bool:
    return bool(sign) and combining(sign) == VIRAMA and name(sign).startswith(TYING_SCRIPTS)


def _is_consonant(character: str) -> bool:
    # These scripts are laid out alike, each in a block of 128 with its consonants from 0x15.
    return name(character, "").startswith(TYING_SCRIPTS) and 0x15 <= ord(character) % 128 <= 0x39


def _is_jamo_tail(character: str) -> bool:
    return "\u1160" <= character <= "\u11ff"
