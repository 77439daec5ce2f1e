"""Decide which letters stand for digits, fill them in, and check the result."""

import re
from collections.abc import Mapping

from backtrack.alphametic.arithmetic.work import TooLong, Work, at_once
from backtrack.alphametic.formulas.coordinates import FIELDS, coordinates_in
from backtrack.alphametic.formulas.outline import (
    LETTER,
    PART,
    are_known,
    atoms_of,
    merged,
    outline_of,
)
from backtrack.alphametic.formulas.result import REMARKS, Finding, Formula, Piece, Reason
from backtrack.alphametic.formulas.sums import worked_out
from backtrack.alphametic.model import check_length
from backtrack.alphametic.syntax.grammar import NUMERALS, Digits
from backtrack.alphametic.syntax.letters import capital
from backtrack.core.errors import PuzzleError

DECIMALS = 3  # of minutes

Span = tuple[int, int]  # of atoms

_NUMBER = re.compile(rf"{PART}++(?:\.{PART}++| ?[-+] ?{PART}++|\+(?= |$))*+")
_LONE_SIDE = r"(?<![^ :,#(])[NSEW](?![^ :,#)])(?! [-+])(?<![-+] .)"
# In an outline where every number is made of d, b and L.
_LEFT_OVER = re.compile(
    r"[dbL).] ?[-+] ?[dbL(]|[dbL][+(]|\+\(?[dbL]"  # a sign
    r"|[dbL]\.\(|\)\.?[dbL]"  # a bracket
    r"|[dbL]\.\?|[dbL]\?++\.?[dbL]|\?\.[dbL]"  # a blank
)


def fill(text: str, digits: Digits, base: int = 10) -> str:
    """Put digits in place of their letters, and work out the arithmetic.

    >>> digits = {"A": 1, "B": 2, "C": 3, "D": 4, "E": 5, "N": 6}
    >>> fill("N 51 AB.CDE E 000 (A+B).C(D*2)N", digits)
    'N 51 12.345 E 000 3.386'
    >>> fill("The code is BAD", digits), fill("AB * C", digits)
    ('The code is 214', '36')

    What can be only half filled is refused.
    """
    return fill_in(text, digits, base).text


def fill_in(
    text: str, digits: Digits, base: int = 10, chosen: Mapping[int, bool] | None = None
) -> Formula:
    """`chosen` says whether to replace the letter that starts at an index, whatever it seems.

    >>> [piece.shown for piece in fill_in("EE", {"E": 5}, chosen={0: False}).pieces]
    ['E', '5']
    """
    check_length(len(text))
    try:
        return at_once(_Filler(text, digits, base, chosen or {}).formula())
    except TooLong:
        raise PuzzleError("That formula has too much arithmetic to work out.") from None


class _Filler:
    def __init__(self, text: str, digits: Digits, base: int, chosen: Mapping[int, bool]) -> None:
        self.text, self.digits, self.base, self.chosen = text, digits, base, chosen
        self.atoms = atoms_of(text, digits)
        self.outline = outline_of(self.atoms)
        self.values: dict[int, str] = {}  # by the atom that each starts at
        self.sums: dict[int, int] = {}  # where each piece of arithmetic starts and ends
        self.hyphenated: list[int] = []
        self.findings: list[Finding] = []

    def formula(self) -> Work[Formula]:
        coordinates, rest = coordinates_in(self.outline), list(self.outline)
        for coordinate in coordinates:
            yield from self._coordinate(coordinate)
            rest[slice(*coordinate.span())] = "#" * len(coordinate[0])
        # Beside a coordinate, or before figures, a lone N, S, E or W is still a direction.
        side = _LONE_SIDE if coordinates else rf"{_LONE_SIDE}(?=:? {PART}{{0,3}}d)"
        prose = re.sub(side, "#", "".join(rest))
        small_too = not coordinates and not re.search(rf"(?<!{PART})[LNSEW]", prose)
        for number in _NUMBER.finditer(prose):
            yield from self._loose(number, small_too)
        in_sums = {index for span in self.sums.items() for index in range(*span)}
        for index in set(range(len(self.atoms))) - in_sums:
            self._letter(index, index in self.values)
        self._check_what_is_left({match.start() for match in coordinates})
        findings = dict.fromkeys(self.findings)
        problems = tuple(each for each in findings if each.reason not in REMARKS)
        remarks = tuple(each for each in findings if each.reason in REMARKS)
        return Formula(self._pieces(), problems, remarks)

    # Filling

    def _coordinate(self, match: re.Match[str]) -> Work[None]:
        for field in filter(match.group, FIELDS):
            figures = yield from self._field(match.span(field))
            if figures is None:
                continue
            if field == "decimals":
                self._decimals(match.span(field), figures, _last_field(match), True)
            elif figures.isdecimal() and float(figures) > _most(match, field):
                too_many = Reason.PAST_THE_GLOBE if field == "degrees" else Reason.PAST_59
                self._find(too_many, match.span(field))
        if re.match(rf"\.{PART}", self.outline[match.end() : match.end() + 2]):
            self._find(Reason.UNWORKED, (match.start(), match.end() + 2))

    def _loose(self, match: re.Match[str], small_too: bool) -> Work[None]:
        """A word, a number or a sum that is not in a coordinate."""
        shape, span = match[0], match.span()
        atoms = self.atoms[slice(*span)]
        is_known, is_small = are_known(atoms, self.digits), re.search("[lnsew]", shape)
        if "." in shape:
            if re.search("[db]", shape) or not is_small or (is_known and len(shape) > 3):
                yield from self._decimal_number(match)
        elif "+" in shape and (is_known or not re.search("[lnsew]{3}", shape)):
            yield from self._sum(span)
        elif re.fullmatch("[d -]+", shape):
            return  # a date, say
        elif "-" in shape and is_known and (small_too or not re.search("[lnsew]{2}", shape)):
            yield from self._difference(span)
        elif "b" in shape or re.fullmatch("[dLNSEW]{1,3} ?- ?[dLNSEW]{1,3}", shape):
            yield from self._field(span, must_be_digits=False)
        else:
            for word in re.finditer(f"{PART}+", shape):
                self._word((span[0] + word.start(), span[0] + word.end()), small_too)

    def _word(self, span: Span, small_too: bool) -> None:
        in_capitals = not re.search("[lnsew]", self.outline[slice(*span)])
        if not are_known(self.atoms[slice(*span)], self.digits):
            if in_capitals and any(map(self._is_choice, range(*span))):
                self._find(Reason.KEPT, span)
        elif in_capitals or small_too:
            for index in range(*span):
                self._letter(index, True)

    def _decimal_number(self, match: re.Match[str]) -> Work[None]:
        """With no degrees before it, 23.(ABC-600) is still taken for minutes."""
        start, (whole, *fractions) = match.start(), match[0].split(".")
        if re.search("[-+]", match[0] if len(fractions) > 1 else whole):
            self._find(Reason.UNWORKED, match.span())
            return
        for place, part in enumerate([whole, *fractions]):
            span = start, start + len(part)
            figures = yield from self._field(span)
            if figures and place == len(fractions) == 1 and len(whole) <= 2:
                self._decimals(span, figures, "minutes", False)
            start = span[1] + 1

    def _difference(self, span: Span) -> Work[None]:
        """AB-CD is two numbers with a hyphen, if it would be negative."""
        plain, shape = merged(self.atoms[slice(*span)]).plain, self.outline[slice(*span)]
        value = yield from worked_out(plain, self.digits, self.base)
        is_hyphenated = "/" not in plain and re.fullmatch(rf"(?:{LETTER}{{2,}}+-?)++", shape)
        if is_hyphenated and str(value).startswith("(-"):
            self._find(Reason.HYPHEN, span)
            self.hyphenated += range(*span)
            self._word(span, small_too=True)
        else:
            yield from self._sum(span)

    def _field(self, span: Span, must_be_digits: bool = True) -> Work[str | None]:
        """Fill all of a number, and give its figures if it has them."""
        start, end = span
        found, shape, unfilled = len(self.findings), self.outline[start:end], False
        if re.search("[-+]", shape):
            yield from self._sum(span)
        else:
            for index, atom in enumerate(shape, start):
                if atom == "b":
                    yield from self._sum((index, index + 1))
                elif atom not in "d " and not self._letter(index, True):
                    is_side = atom in "NSEWnsew" and self.atoms[index].start in self.chosen
                    unfilled |= not (is_side and index in (start, end - 1))
        if unfilled:
            self._find(Reason.UNFILLED, span)
        for index in range(start, end):
            if must_be_digits and self.values.get(index, "").startswith("("):
                self._find(Reason.NOT_DIGITS, (index, self.sums[index]))
        if any(each.reason not in REMARKS for each in self.findings[found:]):
            return None
        if self.sums.get(start) == end:
            return self.values[start]
        figures = (
            self.values.get(i, self.atoms[i].plain if self.outline[i] == "d" else "")
            for i in range(*span)
        )
        return "".join(figures) or None

    def _sum(self, span: Span) -> Work[None]:
        start, end = span
        self.sums[start] = end
        plain = merged(self.atoms[start:end]).plain
        value = yield from worked_out(plain, self.digits, self.base)
        if isinstance(value, Reason):
            self._find(value, span)
            return
        self.values[start] = value
        if re.search(r"[\w)\]}] ?[(\[{]|[)\]}] ?[^\W²³]", plain):
            self._find(Reason.MULTIPLIED, span)

    def _letter(self, index: int, replace: bool) -> bool:
        """Replace or keep it, unless the user has chosen. Says whether it is replaced."""
        if not self._is_choice(index):
            return False
        self.values.pop(index, None)
        if self.chosen.get(self.atoms[index].start, replace):
            self.values[index] = NUMERALS[self.digits[capital(self.atoms[index].plain)]]
        return index in self.values

    def _is_choice(self, index: int) -> bool:
        atom = self.atoms[index]
        return atom.shape in "LlNSEWnsew" and capital(atom.plain) in self.digits

    # Checking

    def _decimals(self, span: Span, figures: str, of: str, is_coordinate: bool) -> None:
        start, end = span
        is_short, is_one_sum = len(figures) < DECIMALS, self.sums.get(start) == end
        places = 1 if is_one_sum else len(self.outline[start:end].replace(" ", ""))
        if is_short and self.outline[end : end + 1] == "?":
            self._find(Reason.UNFILLED, (start, end + 1))
        elif not any(index in self.sums for index in range(start, end)):
            if is_short and is_coordinate and of == "minutes":
                self._find(Reason.FEW_DECIMALS, span)
        elif of != "minutes":
            if of == "degrees" and len(figures) < 5:
                self._find(Reason.FEW_DECIMALS, span)
        elif is_short and is_one_sum:
            self.values[start] = figures.zfill(DECIMALS)
            self._find(Reason.PADDED, span)
        elif is_short or len(figures) > max(DECIMALS, places):
            self._find(Reason.DECIMALS, span)

    def _check_what_is_left(self, coordinates: set[int]) -> None:
        """No sign, bracket or blank may be left between things that are now numbers."""
        shapes = list(re.sub(LETTER, "#", self.outline))
        for index in self.values:
            shapes[index] = "L"
        for start, end in self.sums.items():
            shapes[start:end] = "b" * (end - start)
        for index in self.hyphenated:
            shapes[index] = "#"
        for match in _LEFT_OVER.finditer("".join(shapes)):
            parts_two = "-" in match[0] and match.end() - 1 in coordinates
            if not parts_two and not re.fullmatch("[d -]+", match[0]):
                reason = Reason.UNFILLED if "?" in match[0] else Reason.UNWORKED
                self._find(reason, _widened(self.outline, match.span()))

    def _find(self, reason: Reason, span: Span) -> None:
        self.findings.append(Finding(reason, self._typed(span)))

    def _typed(self, span: Span) -> str:
        return self.text[self.atoms[span[0]].start : self.atoms[span[1] - 1].end]

    def _pieces(self) -> tuple[Piece, ...]:
        pieces, index = [], 0
        while index < len(self.atoms):
            end = self.sums.get(index, index + 1)
            is_choice = index not in self.sums and self._is_choice(index)
            typed = self._typed((index, end))
            pieces.append(Piece(self.atoms[index].start, typed, self.values.get(index), is_choice))
            index = end
        return tuple(pieces)


def _last_field(match: re.Match[str]) -> str:
    return next(filter(match.group, ("seconds", "minutes", "degrees")))


def _most(match: re.Match[str], field: str) -> int:
    if field != "degrees":
        return 59
    if not (match["side"] or match["minutes"]):
        return 360  # a bearing
    return 90 if (match["side"] or "").upper() in ("N", "S") else 180


def _widened(outline: str, span: Span) -> Span:
    """To the spaces on either side, if they are near."""
    start, end = span
    before, after = outline[max(0, start - 15) : start], outline[end : end + 15]
    return start - len(before.rpartition(" ")[2]), end + len(after.partition(" ")[0])
