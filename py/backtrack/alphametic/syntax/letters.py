"""What counts as one letter, in any alphabet."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import combinations

from backtrack.core.errors import PuzzleError
from backtrack.core.reading import MOST_ACCENTS

# Other shapes of the same character. Full NFKC would also turn ² into 2, and ½ into 1⁄2.
_SHAPES = ("<wide", "<narrow", "<font", "<noBreak", "<initial", "<medial", "<final", "<isolated")
_TWINS = "AАΑ BВΒ CС EЕΕ HНΗ IІΙ JЈ KКΚ MМΜ NΝ OОΟ PРΡ SЅ TТΤ XХΧ YУΥ ZΖ ГΓ ПΠ ФΦ"

# Emoji, by range so that new ones count too, less those that look like signs or blanks.
PICTURE = "(?![☐✕✖✚❌❓-❗➕-➗🟰])[⌚⌛⏰-⏳☀-❤⬛⬜⭐⭕\U0001f000-\U0001faff]"
_JOINER = "\u200d"
_HALF_FLAG = "[\U0001f1e6-\U0001f1ff]"
_TRIMMING = f"[{_JOINER}\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]"  # skin tones and tags


def characters(text: str) -> Iterator[tuple[int, str]]:
    """Each character as a person sees it, in its plain shape, with the index where it starts.

    >>> list(characters("Ｏ\u0308l"))
    [(0, 'Ö'), (2, 'l')]
    """
    if text.isascii():
        yield from enumerate(text)
        return
    start, cluster = 0, ""
    for index, typed in enumerate(text):
        in_picture = is_picture(cluster) and _extends(cluster, typed)
        for char in typed if in_picture else _plain(typed):
            if in_picture or (cluster[:1].isalpha() and _is_accent(char)):
                cluster += char
                if len(cluster) > MOST_ACCENTS:
                    raise PuzzleError(f"The letter {cluster[0]} has too many accents.")
                continue
            if cluster:
                yield start, unicodedata.normalize("NFC", cluster.rstrip(_JOINER))
            start, cluster = index, char
    if cluster:
        yield start, unicodedata.normalize("NFC", cluster.rstrip(_JOINER))


def is_picture(char: str) -> bool:
    return char >= "⌚" and bool(re.match(PICTURE, char))


def is_letter(char: str) -> bool:
    """
    >>> [is_letter(char) for _, char in characters("é👍🏽🇫🇷👩‍🚀➕1")]
    [True, True, True, True, False, False]
    """
    return char[0].isalpha() or is_picture(char)


def capital(letter: str) -> str:
    """A letter in upper case, and still one letter.

    >>> capital("é"), capital("ß")
    ('É', 'ẞ')
    """
    if letter.isascii():
        return letter.upper()
    parts = unicodedata.normalize("NFD", letter)
    upper = parts[0].replace("ß", "ẞ").upper()
    return unicodedata.normalize("NFC", upper + parts[1:]) if len(upper) == 1 else letter


def with_dotted_capitals(text: str) -> str:
    """Turkish has two letters i, and its dotted one must keep its dot in upper case."""
    return text.replace("i", "İ") if "ı" in text or "İ" in text else text


def look_alikes(letters: Iterable[str]) -> list[str]:
    """Point out letters that seem to be what they are not.

    >>> look_alikes("AА")
    ['Latin A and Cyrillic А look alike, but count as different letters.']
    >>> look_alikes("SЕND")
    ['Е is a Cyrillic letter among Latin ones.']
    """
    used = [letter for letter in letters if not is_picture(letter)]
    twins = [[letter for letter in group if letter in used] for group in _TWINS.split()]
    remarks = [
        f"{_script(a)} {a} and {_script(b)} {b} look alike, but count as different letters."
        for group in twins
        for a, b in combinations(group, 2)
    ]
    if remarks or not used:
        return remarks
    scripts = [_script(letter) for letter in used]
    usual = max(dict.fromkeys(scripts), key=scripts.count)
    return [
        f"{letter} is a {script} letter among {usual} ones."
        for letter, script in zip(used, scripts, strict=True)
        if script != usual and letter in _TWINS
    ]


def _script(letter: str) -> str:
    return unicodedata.name(letter[0], "Other").split()[0].title()


def _plain(char: str) -> str:
    if unicodedata.category(char) == "Cf" or "\ufe00" <= char <= "\ufe0f":
        return ""  # invisible
    if char.isdecimal():
        return str(int(char))
    if unicodedata.decomposition(char).startswith(_SHAPES) or "ﬀ" <= char <= "ﬆ":
        return unicodedata.normalize("NFKC", char)
    return char


def _extends(picture: str, char: str) -> bool:
    if re.fullmatch(f"{_HALF_FLAG}{{2}}", picture + char) or re.match(_TRIMMING, char):
        return True
    return picture.endswith(_JOINER) and is_picture(char)


def _is_accent(char: str) -> bool:
    ends_hangul_syllable = "\u1160" <= char <= "\u11ff"
    return unicodedata.category(char)[0] == "M" or ends_hangul_syllable
