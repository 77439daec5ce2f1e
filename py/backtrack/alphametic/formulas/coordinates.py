"""Find the coordinates in a formula's outline."""

import re

from backtrack.alphametic.formulas.outline import PART

FIELDS = ("degrees", "minutes", "seconds", "decimals")

_SIDE = "[NSEWnsew]"
_GAP = " {0,3}"
_ANOTHER = rf"{_SIDE}?{_GAP}{PART}{{1,3}}(?: ?°| {PART}{{1,3}}\.|{PART}{{0,2}}\.{PART})"
_MORE = rf"(?: ?[-+] ?(?!{_ANOTHER}){PART}{{1,9}}+){{0,9}}"  # arithmetic without brackets
_WHOLE = rf"{PART}{{1,3}}(?:[-+]{PART}{{1,3}}){{0,3}}"
_SIXTIETHS = rf"(?:[dbL] [dbL](?=\.)|{_WHOLE})"
# Three decimals may have spaces between them.
_DECIMALS = rf"(?:{PART}(?: ?[dbL]){{2}}(?!{PART}| ?[-+°.]{PART})|{PART}{{1,12}}{_MORE}|b b)"
_TWO_AND_A_POINT = rf"{PART}{{2}}\.{PART}"

# After the degrees come their sign, spaces, a point or, as in N5123.456, nothing.
_TO_MINUTES = (
    rf"(?:(?P<sign> ?°){_GAP}| {{1,3}}"
    rf"|(?:\.|(?<=d)|(?<=d{PART})|(?<=d{PART}{{2}}))(?={_TWO_AND_A_POINT}))"
)
_SECONDS = rf"""(?: ?'{_GAP}| (?=[dbL]|{PART}{{2}}))(?P<seconds>{_WHOLE})(?= ?"|''|\.{PART})"""
_FRACTION = rf"(?:[.,](?!{_TWO_AND_A_POINT})| ?\. ?(?=b))(?P<decimals>{_DECIMALS})"
# Without decimals it takes the sign of degrees to make a coordinate.
_NO_FRACTION = (
    rf"""(?(sign)(?![.,]?{PART}| ?'{_GAP}{_WHOLE}[."'])|(?= ?°(?!{_GAP}{_WHOLE}[.,'])))"""
)
# All repeats are bounded, so the time is linear.
_BODY = (
    rf"(?P<degrees>{_WHOLE})(?:{_TO_MINUTES}(?P<minutes>{_SIXTIETHS})(?:{_SECONDS})?)??"
    rf"""(?:{_FRACTION}|{_NO_FRACTION})(?: ?(?:''|[°'"]))?"""
)
_START = rf"(?<!{PART}|[.°])"
_AFTER_SIDE = rf"(?::? {{1,3}}|:|(?=[db]|{PART}{{1,3}} ?°|[LNSEW]{{2,3}} {PART}))"
_BEFORE_SIDE = (
    rf"""(?: {{1,3}}|(?<=[d°'"])|(?<= {PART}{{2}}\.{PART}{{3}})|(?<={PART}{{4}}\.{PART}{{3}}))"""
)
_SIDE_FIRST = re.compile(rf"{_START}(?:(?P<side>{_SIDE}){_AFTER_SIDE})?{_BODY}(?!{PART})")
_SIDE_LAST = re.compile(rf"{_START}{_BODY}{_BEFORE_SIDE}(?P<side>{_SIDE})(?!\.?{PART})")


def coordinates_in(outline: str) -> list[re.Match[str]]:
    """Each has a group for its `side` and for each of FIELDS, though some may be unmatched.

    All of a text's hemispheres come before their coordinates, or all come after.

    >>> [match.span("side") for match in coordinates_in("dd LL.LLE N ddd LL.LLL E")]
    [(10, 11), (23, 24)]
    """
    first, last = _found(_SIDE_FIRST, outline), _found(_SIDE_LAST, outline)
    named = [match for match in first if match["side"]]
    if named and len(last) == len(named):
        return first if named[0][0][1] in " :db" else last
    return last if len(last) > len(named) else first


def _found(pattern: re.Pattern[str], outline: str) -> list[re.Match[str]]:
    found, start = [], 0
    while match := pattern.search(outline, start):
        if match["side"] or _needs_no_side(match):
            found.append(match)
            start = match.end()
        else:
            start = match.start() + 1
    return found


def _needs_no_side(match: re.Match[str]) -> bool:
    """A word before a number is not its degrees."""
    if match["sign"] or ("°" in match[0] and not match["minutes"]):
        return True
    return bool(match["minutes"]) and match[0][0] in "db" and " " in match[0]
