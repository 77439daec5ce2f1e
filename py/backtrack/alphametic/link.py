"""A puzzle as the fields of a link."""

from backtrack.alphametic.model import Alphametic, check_length
from backtrack.core import links
from backtrack.core.errors import LimitError, LinkError, PuzzleError

# In a link these would be escaped, and so be hard to read. Small letters are free to stand in.
_SIGNS = "*/^()<>!?"
_STAND_INS = "xdpbelgnq"
_TO_PLAIN = str.maketrans(_SIGNS, _STAND_INS)
_TO_SIGNS = str.maketrans(_STAND_INS, _SIGNS)


def encode(puzzle: Alphametic, hide: bool = False) -> links.Fields:
    """The fields of a link. None of them holds the answer, so there is nothing to hide.

    >>> encode(Alphametic("AB * C = DE").pin("C", 4))
    {'text': 'ABxC=DE', 'pins': 'C=4'}
    """
    fields = {"text": puzzle.text.replace(" ", "").translate(_TO_PLAIN)}
    if puzzle.base != 10:
        fields["base"] = str(puzzle.base)
    if puzzle.leading_zeros:
        fields["zeros"] = "1"
    if puzzle.pins:
        fields["pins"] = ",".join("{}={}".format(*pin) for pin in puzzle.pins).translate(_TO_PLAIN)
    return fields


def decode(fields: links.Fields) -> Alphametic:
    pinned = fields.get("pins", "")
    check_length(pinned.count(","))
    pins = [pin.partition("=") for pin in pinned.translate(_TO_SIGNS).split(",") if pin]
    if fields.get("zeros", "1") != "1":
        raise LinkError(links.DAMAGED)
    try:
        return Alphametic(
            links.text_field(fields, "text").translate(_TO_SIGNS),
            links.number(fields.get("base", "10")),
            "zeros" in fields,
            tuple((unknown, links.number(digit)) for unknown, _, digit in pins),
        )
    except LimitError:
        raise
    except PuzzleError:
        raise LinkError(links.DAMAGED) from None
