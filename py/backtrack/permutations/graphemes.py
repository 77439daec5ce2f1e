"""Split text into the letters that a person sees, after Unicode's annex 29.

The standard library has no such function before Python 3.15. What `unicodedata` cannot tell is
listed here, as code points in hex.
"""

import re
from functools import cache
from unicodedata import category

LINKERS = """
    94d 9cd acd b4d c4d d4d 1039 17d2 1a60 1b44 1bab a9c0 aaf6 10a3f 11133 113d0 1193e 11a47 11a99
    11f42
"""
LINKING_LETTERS = "1cf5-1cf6 11a3a"
CONSONANTS = """
    915-939 958-95f 978-97f 995-9b9 9dc-9df 9f0-9f1 a95-ab9 af9 b15-b39 b5c-b5f b71 c15-c39 c58-c5a
    d15-d3a 1000-102a 103f 1050-1055 105a-105d 1061 1065-1066 106e-1070 1075-1081 108e 1780-17b3
    1a20-1a54 1b0b-1b0c 1b13-1b33 1b45-1b4c 1b83-1ba0 1bae-1baf 1bbb-1bbd a989-a98b a98f-a9b2
    a9e0-a9e4 a9e7-a9ef a9fa-a9fe aa60-aa6f aa71-aa73 aa7a aa7e-aa7f aae0-aaea abc0-abda 10a00
    10a10-10a35 11103-11126 11144 11147 11380-113b5 11900-1192f 11a00 11a0b-11a32 11a50 11a5c-11a83
    11f04-11f33
"""
# With most marks that take no room, these may stand between a linker and its consonant.
EXTENDERS = """
    9be 9d7 b3e b57 bbe bd7 cc0 cc2 cc7-cc8 cca-ccb cd5-cd6 d3e d57 dcf ddf 1715 1734 1b35 1b3b 1b3d
    1b43 1baa 1bf2-1bf3 302e-302f a953 ff9e-ff9f 111c0 11235 1133e 1134d 11357 114b0 114bd 115af
    116b6 11930 1193d 1f3fb-1f3ff e0020-e007f
"""
SPACING_MARKS = "e33 eb3 200c 1171e"
MARKS_THAT_STAND_ALONE = """
    102b-102c 1038 1062-1064 1067-106d 1083 1087-108c 108f 109a-109c 1a61 1a63-1a64 aa7b aa7d
    11720-11721
"""
PREFIXES = "600-605 6dd 70f 890-891 8e2 d4e 110bd 110cd 111c2-111c3 1193f 11941 11a84-11a89 11d46"

# Each character has a role, which is one letter of the pattern below. The first that fits holds.
ROLES = {
    "k": LINKERS,
    "K": LINKING_LETTERS,
    "c": CONSONANTS,
    "e": EXTENDERS,
    "m": SPACING_MARKS,
    "o": MARKS_THAT_STAND_ALONE,
    "<": PREFIXES,
    "j": "200d",  # the joiner
    "f": "1f1e6-1f1ff",  # half a flag
    "p": "2190-2bff 1f000-1faff",  # by range, so that emoji newer than this Python count too
    "L": "1100-115f a960-a97c",  # the three parts of a Hangul syllable
    "V": "1160-11a7 d7b0-d7c6",
    "T": "11a8-11ff d7cb-d7fb",
    "S": "ac00-d7a3",  # a whole one
}
BY_CATEGORY = {"Mn": "e", "Me": "e", "Mc": "m", "Cc": "!", "Cf": "!", "Zl": "!", "Zp": "!"}

_LETTER = re.compile(
    r"""
    ! | <* (?: L* (?:V+|SV*) T* | L+ | T+    # a Hangul syllable
             | ff
             | p (?: [ekj]* j p )*           # joined emoji
             | K [ej]* c
             | (?=[ekjm]) | [^!] )
        (?: k [ej]* c | [ekjm] )*            # marks, and the consonants that they link
    | <+
    """,
    re.VERBOSE,
)


def graphemes(text: str) -> list[str]:
    """
    >>> graphemes("q̃a👍🏽🇫🇷🇩🇪ମଧ୍ୟ")
    ['q̃', 'a', '👍🏽', '🇫🇷', '🇩🇪', 'ମ', 'ଧ୍ୟ']
    """
    if text.isascii():
        return list(text)
    roles = "".join(map(_role, text))
    return [text[match.start() : match.end()] for match in _LETTER.finditer(roles) if match[0]]


def _role(character: str) -> str:
    listed = (role for role, members in _members().items() if members.match(character))
    return next(listed, None) or BY_CATEGORY.get(category(character), "o")


def _character(point: re.Match[str]) -> str:
    return chr(int(point[0], 16))


@cache
def _members() -> dict[str, re.Pattern[str]]:
    def spelled(points: str) -> str:
        return "".join(re.sub(r"\w+", _character, span) for span in points.split())

    return {role: re.compile(f"[{spelled(points)}]") for role, points in ROLES.items()}
