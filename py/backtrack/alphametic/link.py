"""A puzzle as the fields of a link."""

import re

from backtrack.alphametic.model import Alphametic, check_length
from backtrack.alphametic.syntax import digit_sets
from backtrack.core import links
from backtrack.core.errors import LimitError, LinkError, PuzzleError

# In a link these would be escaped, and so be hard to read. Small letters are free to stand in.
_SIGNS = "*/^()<>!?"
_STAND_INS = "xdpbelgnq"
_TO_PLAIN = str.maketrans(_SIGNS, _STAND_INS)
_LATER_SIGN = r"%|√|!(?!=)| or |prime|square"
_LATER_STAND_INS = {"%": "m", "√": "r", "!": "f", " or ": "o", "prime": "i", "square": "s"}
_TO_SIGNS = str.maketrans(
    dict(zip(_STAND_INS, _SIGNS, strict=True))
    | {stand_in: sign for sign, stand_in in _LATER_STAND_INS.items()}
)


def encode(puzzle: Alphametic, hide: bool = False) -> links.Fields:
    """The fields of a link. None of them holds the answer, so there is nothing to hide.

    >>> encode(Alphametic("AB * C = DE").pin("C", 4))
    {'text': 'ABxC=DE', 'pins': 'C=4'}
    """
    text = re.sub(_LATER_SIGN, lambda found: _LATER_STAND_INS[found[0]], puzzle.text)
    # The first release would pass over what it does not know, but refuses a link with no `text`.
    is_later = text != puzzle.text or puzzle.digit_set or puzzle.shared_digits
    fields = {"terms" if is_later else "text": text.replace(" ", "").translate(_TO_PLAIN)}
    if puzzle.digit_set:
        fields["digits"] = digit_sets.typed(puzzle.digit_set)
    if puzzle.shared_digits:
        fields["shared"] = "1"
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
    if fields.get("zeros", "1") != "1" or fields.get("shared", "1") != "1":
        raise LinkError(links.DAMAGED)
    text = links.text_field(fields, "terms" if "terms" in fields else "text")
    try:
        return Alphametic(
            text.replace("f=", "f =").translate(_TO_SIGNS),  # or it would be the sign !=
            links.number(fields.get("base", "10")),
            "zeros" in fields,
            tuple((unknown, links.number(digit)) for unknown, _, digit in pins),
            digit_set=digit_sets.digits_in(fields.get("digits", "")),
            shared_digits="shared" in fields,
        )
    except LimitError:
        raise
    except PuzzleError:
        raise LinkError(links.DAMAGED) from None
