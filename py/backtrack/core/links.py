"""The envelope of a link: `#v1/KIND/MODE/NAME=VALUE/.../CHECKSUM`. See docs/links.md."""

import base64
import re
import zlib
from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import quote, unquote

from backtrack.core import limits
from backtrack.core.errors import LinkError

VERSION = 1
MODES = ("solve", "watch", "code", "play")
DAMAGED = "This link is cut off or damaged. Ask for it again, or copy the whole of it."

Fields = Mapping[str, str]

_PACKED_DIGITS = b"-."  # for base 64's "+/"; Markdown reads "_" as emphasis
_PUNCTUATION = ".,;:!?)]>*_~'\""  # of the sentence that a link stood in
_FRAGMENT = r"#v\d++/[^\s#/]++/[^\s#<>\"\])`“”‘’«»…。]*+"
_MOST_FIELDS = 100
# The most characters in each field of the view. Those of a puzzle are bounded by its `decode`.
_VIEW_FIELDS = dict.fromkeys(("method", "search", "race", "repeats", "step", "build"), 100) | {
    "count": 100,
    "at": 3000,  # enough for a place among 1000! arrangements
    "formula": limits.FORMULA_CHARACTERS,
    "taps": limits.FORMULA_CHARACTERS,
    "call": limits.CALL_CHARACTERS,
    "conventions": limits.CALL_CHARACTERS,
}


class Link(NamedTuple):
    kind: str
    mode: str
    fields: Fields

    def __str__(self) -> str:
        """
        >>> print(Link("queens", "solve", {"size": "8"}))
        #v1/queens/solve/size=8/974fb50e
        """
        pairs = [f"{name}={value}" for name, value in self.fields.items()]
        parts = [f"v{VERSION}", self.kind, self.mode, *pairs]
        return "#" + "/".join([*map(_escape, parts), _checksum(parts)])


def is_link(text: str) -> bool:
    """Whether there is a link in it, with or without an address and words around it.

    >>> is_link("Try example.org/#v1/maze/solve today"), is_link("#S#\\n#G#")
    (True, False)
    """
    return bool(re.match(r"\s*+(?:https?://[^\s#]*+)?#v\d++/", text) or _fragment_in(text))


def parse(address: str) -> Link:
    """Open a whole address, its fragment, or the first link among some words."""
    link = envelope(address)
    for name, most in _VIEW_FIELDS.items():
        limits.check(len(link.fields.get(name, "")), most, f"characters in a link's “{name}”")
    return link


def envelope(address: str) -> Link:
    """The same, whatever its fields hold."""
    fragment = (_fragment_in(address) or address.strip()).rstrip(_PUNCTUATION).rpartition("#")[2]
    limits.check(len(fragment), limits.OPENED_LINK_CHARACTERS, "characters in a link")
    limits.check(fragment.count("/") - 3, _MOST_FIELDS, "fields in a link")
    *parts, checksum = map(unquote, fragment.split("/"))
    if len(parts) < 3 or checksum != _checksum(parts):
        raise LinkError(DAMAGED)
    version, kind, mode, *pairs = parts
    if version != f"v{VERSION}" or mode not in MODES:
        raise LinkError("This link was made by a later version of Backtrack.")
    return Link(kind, mode, dict(pair.partition("=")[::2] for pair in pairs))


def text_field(fields: Fields, name: str) -> str:
    if name not in fields:
        raise LinkError(DAMAGED)
    return fields[name]


def number(text: str, most_digits: int = 20) -> int:
    """A whole number in a link, from 0 up."""
    if not (text.isascii() and text.isdigit() and len(text) <= most_digits):
        raise LinkError(DAMAGED)
    return int(text)


def pack(data: bytes) -> str:
    """
    >>> unpack(pack(bytes(1000)), 1000) == bytes(1000)
    True
    """
    return base64.b64encode(zlib.compress(data, wbits=-15), _PACKED_DIGITS).decode().rstrip("=")


def unpack(text: str, most_bytes: int) -> bytes:
    """Undo `pack`, without ever inflating more than `most_bytes`."""
    inflater = zlib.decompressobj(wbits=-15)
    try:
        packed = base64.b64decode(text + "=" * (-len(text) % 4), _PACKED_DIGITS, validate=True)
        data = inflater.decompress(packed, most_bytes + 1)
    except (ValueError, zlib.error):
        raise LinkError(DAMAGED) from None
    if len(data) > most_bytes or not inflater.eof:
        raise LinkError(DAMAGED)
    return data


def _fragment_in(text: str) -> str:
    found = "/" in text and re.search(_FRAGMENT, text)  # a large maze seldom has a slash
    if not found:
        return ""
    address = re.split(r"\s", text[max(found.start() - 2000, 0) : found.start()])[-1]
    is_inside_a_word = address.isalnum() or re.search(r"[A-Za-z]https?://", address)
    return "" if is_inside_a_word else found[0]


def text_in(packed: str) -> str:
    """A program or its input, as it was packed."""
    try:
        text = unpack(packed, 4 * limits.PROGRAM_CHARACTERS).decode()
    except UnicodeDecodeError:
        raise LinkError(DAMAGED) from None
    limits.check(len(text), limits.PROGRAM_CHARACTERS, "characters in a program")
    return text


def _escape(part: str) -> str:
    return quote(part, safe="+=,;").replace("_", "%5F").replace("~", "%7E")


def _checksum(parts: list[str]) -> str:
    # Taken before escaping, since browsers and chat apps escape characters as they like.
    return f"{zlib.crc32('/'.join(parts).encode(errors='replace')):08x}"
