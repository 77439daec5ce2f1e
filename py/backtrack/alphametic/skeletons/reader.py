"""Finding a long multiplication or division among lines of text."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from backtrack.alphametic.model import Alphametic
from backtrack.alphametic.readers.doubts import NEW_BLANK
from backtrack.alphametic.readers.stacked import TIMES
from backtrack.alphametic.skeletons import notation, placing
from backtrack.alphametic.skeletons.form import Skeleton
from backtrack.alphametic.skeletons.notation import check_width
from backtrack.alphametic.skeletons.placing import Evidence, Placing
from backtrack.alphametic.skeletons.rows import (
    STAR,
    Cell,
    Row,
    cells_of,
    outline,
    row_in,
    sign_of_rule,
)
from backtrack.alphametic.syntax.grammar import written
from backtrack.alphametic.syntax.letters import with_dotted_capitals
from backtrack.alphametic.syntax.tokens import Token
from backtrack.core.errors import AmbiguousError, PuzzleError
from backtrack.core.reading import Choices

MOST_CHOICES = 8
MOST_LINES = 300  # with something on them; the largest working has fewer

_STAND_IN = "A + A = A"
_ONE_LINE = r"[^|;=]*+=[^|;=]*+\|(?!\|)[^;]*+"
_HEAD = r"[ w]*+(\))[ w~]*+(?:(\()[ w]*+)?"
_REMAINDER = r"(?i)(?<=\S) (?:remainder|rem|r)\.? (?=\S)|(?-i:(?<=[A-Z\d?*#□]) ?r ?(?=[A-Z\d?*#□]))"


class Working(NamedTuple):
    text: str  # in the notation of one line
    lines: range  # that it was read from
    rest: str = ""  # what else stands on its line
    note: str = ""

    @property
    def blanks(self) -> int:
        return len(re.findall(NEW_BLANK, self.text))

    def taken_from(self, arithmetic: str) -> str:
        """Without the equation that stood in for it."""
        lines = arithmetic.split("\n")
        if (at := self.lines.start) < len(lines):
            lines[at] = re.sub(re.escape(_STAND_IN), "", lines[at], count=1, flags=re.IGNORECASE)
        return "\n".join(lines)

    def followed_by(self, conditions: Sequence[Token], base: int) -> str:
        return notation.one_line(*notation.parse(self.text, base, conditions))

    def account(self, puzzle: Alphametic, typed: str) -> str:
        """Nothing, where the text is just what would be written for the puzzle."""
        skeleton = puzzle.skeleton
        if not skeleton or typed.split() == "\n".join(notation.drawn(skeleton)).split():
            return self.note
        return f"Read as a {skeleton.name}. {self.note}".strip()


class _Line(NamedTuple):
    number: int
    cells: list[Cell]
    row: Row | None
    rule: str | None  # the sign beside it, if it is a rule


def as_printed(skeleton: Skeleton) -> str | None:
    """Its rows, unless they would be read as another puzzle, or in several ways."""
    lines, text = [*map(str.rstrip, notation.drawn(skeleton))], notation.one_line(skeleton)
    with suppress(PuzzleError):
        without_crosses("\n".join(lines), (), as_written=False)
        if [working.text for working in workings_in(lines, None)] == [text]:
            return "\n".join(lines)
    return None


def without_crosses(text: str, meant: Sequence[str], as_written: bool) -> str:
    """Some books hide each digit behind an x."""
    rows = [line for line in text.split("\n") if not re.search(r"[^\W\dxX_]|\+", line)]
    if sum(bool(re.search("[xX] ?[xX]", row)) for row in rows) < 4 or as_written:
        return text
    if "blanks" not in meant:
        choices: Choices = {
            "Each x hides a digit": {"meant": [*meant, "blanks"]},
            "As written": {"as_written": True},
        }
        raise AmbiguousError("Does each x hide a digit, or is it a letter?", choices)
    hidden = {row: re.sub("[xX]", STAR, row) for row in rows}
    return "\n".join(hidden.get(line, line) for line in text.split("\n"))


def parted(text: str, base: int, layout: int | None) -> tuple[Working | None, str]:
    """The first working, and the text with an equation in its place, for notes to be told from.

    A puzzle has one skeleton, so a further multiplication becomes its equations.
    """
    texts = with_dotted_capitals(text).split("\n")
    workings = list(workings_in(texts, layout))
    for working in workings:
        equations = _STAND_IN.lower() if working.text.islower() else _STAND_IN
        if working is not workings[0]:
            skeleton, _ = notation.parse(working.text, base)
            if skeleton.is_division or working.blanks:
                raise PuzzleError(f"Give one {skeleton.name} at a time.")
            equations = "; ".join(written(claim.equation) for claim in skeleton.claims)
        lines = working.lines
        texts[lines.start : lines.stop] = [equations + working.rest, *[""] * (len(lines) - 1)]
    return (workings[0], "\n".join(texts)) if workings else (None, text)


def workings_in(texts: Sequence[str], layout: int | None) -> Iterator[Working]:
    """`layout` picks among the readings of one that has several, from 1."""
    if sum(bool(text.strip()) for text in texts) > MOST_LINES:
        return
    capitals = any(map(_is_upper, texts))
    letterless = not any(re.search(r"[^\W\d_xх]", text) and text.islower() for text in texts)
    lines = []
    for number, text in enumerate(texts):
        if found := re.match(_ONE_LINE, text):
            own = found[0].translate(placing.HIDDEN | {ord(STAR): STAR})
            yield Working(own, range(number, number + 1), text[found.end() :])
        if text.strip():
            cells = cells_of(text, capitals or (letterless and text.count("x") == 1))
            rule = sign_of_rule(cells)
            lines.append(_Line(number, cells, row_in(cells) if rule is None else None, rule))
    at = 0
    while at < len(lines):
        block = _division(lines, at, texts) or _multiplication(lines, at)
        if block:
            first, at, placings = block
            chosen = _chosen(placings, layout)
            is_guessable = chosen.evidence >= Evidence.COUNTED and chosen.label.endswith(" 0")
            numbers = range(lines[first].number, lines[at].number + 1)
            yield Working(chosen.text, numbers, note=f"{chosen.label}." if is_guessable else "")
        at += 1


def _is_upper(text: str) -> bool:
    return text.replace("x", "").replace("х", "").isupper()


def _chosen(placings: list[Placing], layout: int | None) -> Placing:
    best = min(each.evidence for each in placings)
    rivals = list({each.text: each for each in placings if each.evidence == best}.values())
    if len(rivals) == 1:
        return rivals[0]
    if len(rivals) > MOST_CHOICES:
        raise placing.too_many()
    if layout is None:
        choices = {each.label: {"layout": number} for number, each in enumerate(rivals, 1)}
        raise AmbiguousError("The layout does not show which digit each row belongs to.", choices)
    if not 1 <= layout <= len(rivals):
        raise PuzzleError(f"The layout must be from 1 to {len(rivals)}.")
    return rivals[layout - 1]


_Block = tuple[int, int, list[Placing]]  # its first and last line, and its readings


def _below(lines: list[_Line], at: int) -> list[_Line]:
    """The rows and rules that follow, as far as an empty line that sets another stack apart."""
    run: list[_Line] = []
    for line in lines[at + 1 :]:
        if line.rule is None and not (line.row and line.row.is_one_word):
            break
        run.append(line)
    pieces = [[*p] for _, p in groupby(enumerate(run), lambda pair: pair[1].number - pair[0])]
    stacks = [[line for _, line in piece] for piece in pieces]
    sizes = [sum(line.rule is None for line in stack) for stack in stacks]
    is_apart = len(stacks) > 1 and stacks[0][0].number == lines[at].number + 1
    return stacks[0] if is_apart and sizes[0] and min(sizes[1:]) > 2 else run


def _division(lines: list[_Line], at: int, texts: Sequence[str]) -> _Block | None:
    cells, remainder = _without_remainder(lines[at], texts)
    head = re.fullmatch(_HEAD, outline(cells))
    if not head:
        return None
    divisor = row_in(cells, 0, head.start(1))
    dividend = row_in(cells, head.end(1), head.start(2) if head[2] else None)
    first, quotient = at, row_in(cells, head.end(2)) if head[2] else None
    is_overlined = at > 0 and lines[at - 1].rule is not None
    if not head[2] and at > is_overlined:
        first = at - 1 - is_overlined
        above, remainder = _without_remainder(lines[first], texts)
        quotient = row_in(above)
    below = _below(lines, at)
    rows = [line.row for line in below if line.row]
    if not divisor or not dividend or any(row.before in ("+", "×") for row in rows):
        return None
    if not quotient or not quotient.is_one_word or len(quotient.symbols) > len(dividend.symbols):
        if re.fullmatch(r"\w?\d*+|[ivx]++", divisor.text):  # it numbers a list
            return None
        raise PuzzleError(
            "A long division has its divisor on the left, and its quotient above the dividend "
            "or after a bracket, as in GT)KSR(HR."
        )
    if not rows:
        raise PuzzleError("A long division needs its working: the rows below the dividend.")
    check_width(max(len(row.symbols) for row in (divisor, dividend, *rows)))
    last = rows.pop() if len(rows) % 2 == 0 else None
    if last and remainder and last.text != remainder.text:
        raise PuzzleError(f"The remainder is given as both {remainder.text} and {last.text}.")
    placings = [*placing.of_division(divisor, dividend, quotient, rows, last or remainder)]
    return first - (is_overlined and bool(head[2])), at + len(below), placings


def _without_remainder(line: _Line, texts: Sequence[str]) -> tuple[list[Cell], Row | None]:
    """A quotient may end in `r S`. Among spaced letters, only a small r says so."""
    text = texts[line.number]
    found = re.search(_REMAINDER, text)
    if not found:
        return line.cells, None
    quotient = text[: found.start()].rpartition("(")[2]
    stands_out = found[0].islower() and not quotient.islower()
    is_compact = len(quotient.split()) == 1 and len(quotient.strip()) > 1
    remainder = row_in(cells_of(text[found.end() :], False))
    if not remainder or not (stands_out or is_compact):
        return line.cells, None
    return cells_of(text[: found.start()], False), remainder


def _multiplication(lines: list[_Line], first: int) -> _Block | None:
    top, at = lines[first].row, first + 1
    if not top or top.before or at + 2 >= len(lines):
        return None
    is_signed = top.after == "×"
    if "".join(cell.text for cell in lines[at].cells).strip() in ("×", "x"):
        at, is_signed = at + 1, True
    by, below = lines[at].row, _below(lines, at)
    if not by or by.before not in ("", "×") or not below:
        return None
    is_ruled = below[0].rule is not None
    closing = [i for i, line in enumerate(below[1:-1], 1) if line.rule is not None]
    below = below[: closing[0] + 2] if closing else below
    rows = [line.row for line in below if line.row]
    if len(rows) < 3 - is_ruled or any(row.before in ("×", "-") for row in rows):
        return None
    is_signed |= "×" in (by.before, by.after, below[0].rule)
    has_stars = any(STAR in row.symbols for row in (top.part(slice(-1)), *rows))
    readings = [(top, by)] if is_signed or (is_ruled and closing and len(rows) > 2) else []
    if not is_signed:
        may_be_sum = not is_ruled and any(row.before == "+" for row in rows)
        signed = [*_less_sign(top, by, may_be_sum or (not is_ruled and bool(closing)))]
        is_only_star = signed and not has_stars and by.text.count(STAR) == 1
        readings = signed if is_only_star else signed + readings
    readings = [pair for pair in readings if all(row.is_one_word for row in pair)]
    if not readings or (not is_signed and not is_ruled and rows[0].symbols[0] in (STAR, *TIMES)):
        return None
    check_width(max(len(row.symbols) for row in (top, by, *rows)))
    placings, refusals = list[Placing](), list[PuzzleError]()
    for factor, multiplier in readings:
        try:
            placings += placing.of_multiplication(factor, multiplier, rows[:-1], rows[-1])
        except PuzzleError as refusal:
            refusals.append(refusal)
    is_set_out = any(each.evidence < Evidence.COUNTED for each in placings)
    if not is_set_out and not is_signed and readings == [(top, by)]:
        return None  # nothing says that it multiplies
    if not placings:
        raise refusals[0]
    return first, at + len(below), placings


def _less_sign(top: Row, by: Row, may_be_sum: bool) -> Iterator[tuple[Row, Row]]:
    """The operands without a star or an X that may be the times sign."""
    signs = (STAR, *TIMES)
    if by.gaps and by.symbols[0] in signs:
        stands_apart = by.gaps[0] > min(top.gaps + by.gaps[1:], default=1)
        if stands_apart or not may_be_sum:
            yield top, by.part(slice(1, None))
    if top.gaps and top.symbols[-1] in signs and top.end > by.end and top.gaps[-1] > 1:
        yield top.part(slice(-1)), by
    if by.gaps and by.symbols[-1] in signs and by.end > top.end and by.gaps[-1] > 1:
        yield top, by.part(slice(-1))
