"""A puzzle as a line of text, and as the fields of a link."""

import re

from backtrack.alphametic.model import Alphametic, check_length
from backtrack.core import links
from backtrack.core.errors import LimitError, LinkError, PuzzleError

# In a link these would be escaped, and so be hard to read. Small letters are free to stand in.
_SIGNS = "*/^()<>!?"
_STAND_INS = "xdpbelgnq"
_SETTING = r"(?i)(; ?|\n)(base \d+|leading zeros|pin [^\s;=]+ ?= ?\d+)"


def write(puzzle: Alphametic) -> str:
    """One line that `read` takes back.

    >>> write(Alphametic("A + B = CD", base=12, leading_zeros=True).pin("A", 11))
    'A + B = CD; base 12; leading zeros; pin A = 11'
    """
    return "; ".join([puzzle.text, *_settings(puzzle)])


def with_settings(text: str, puzzle: Alphametic) -> str:
    r"""Someone's own spelling of the equations, followed by the settings of this puzzle.

    >>> with_settings("a + a = b; pin A = 1", Alphametic("A + A = B").pin("B", 4))
    'a + a = b; pin B = 4'
    """
    spelling = re.sub(_SETTING, "", text).rstrip()
    settings = "; ".join(_settings(puzzle))
    return spelling + (settings and ("\n" if "\n" in spelling else "; ") + settings)


def _settings(puzzle: Alphametic) -> list[str]:
    base = [f"base {puzzle.base}"] * (puzzle.base != 10)
    pins = [f"pin {unknown} = {digit}" for unknown, digit in puzzle.pins]
    return base + ["leading zeros"] * puzzle.leading_zeros + pins


def encode(puzzle: Alphametic, hide: bool = False) -> links.Fields:
    """The fields of a link. None of them holds the answer, so there is nothing to hide.

    >>> encode(Alphametic("AB * C = DE").pin("C", 4))
    {'text': 'ABxC=DE', 'pins': 'C=4'}
    """
    fields = {"text": _plain(puzzle.text.replace(" ", ""))}
    if puzzle.base != 10:
        fields["base"] = str(puzzle.base)
    if puzzle.leading_zeros:
        fields["zeros"] = "1"
    if puzzle.pins:
        fields["pins"] = _plain(",".join(f"{unknown}={digit}" for unknown, digit in puzzle.pins))
    return fields


def decode(fields: links.Fields) -> Alphametic:
    check_length(fields.get("pins", "").count(","))
    pins = [pin.partition("=") for pin in _signed(fields.get("pins", "")).split(",") if pin]
    if fields.get("zeros", "1") != "1":
        raise LinkError(links.DAMAGED)
    try:
        return Alphametic(
            _signed(links.text_field(fields, "text")),
            links.number(fields.get("base", "10")),
            "zeros" in fields,
            tuple((unknown, links.number(digit)) for unknown, _, digit in pins),
        )
    except LimitError:
        raise
    except PuzzleError:
        raise LinkError(links.DAMAGED) from None


def _plain(text: str) -> str:
    return text.translate(str.maketrans(_SIGNS, _STAND_INS))


def _signed(text: str) -> str:
    return text.translate(str.maketrans(_STAND_INS, _SIGNS))
