"""Which digit of the multiplier or the quotient each row belongs to."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import combinations, islice
from typing import NamedTuple

from backtrack.alphametic.skeletons.rows import STAR, Row
from backtrack.core.errors import PuzzleError
from backtrack.core.wording import counted, listed, shortened

MOST_PLACINGS = 200
HIDDEN = str.maketrans(f"{STAR}#□", "???")


class Evidence(IntEnum):
    """What a reading rests on. Only those with the best evidence are in question."""

    ALIGNED = 0
    PADDED = 1
    COUNTED = 2
    STRAINED = 3  # its rows do not even have the lengths of such products


class Placing(NamedTuple):
    evidence: Evidence
    text: str  # on one line
    label: str  # how it differs from the others


def of_division(
    divisor: Row, dividend: Row, quotient: Row, rows: Sequence[Row], remainder: Row | None
) -> Iterator[Placing]:
    """`rows` are the products and the differences between them."""
    shifts = _shifts(rows, dividend)
    places = shifts[::2] if shifts and shifts[1::2] == shifts[2::2] else []
    is_aligned = places == sorted(set(places), reverse=True) and _is_whole(places, quotient)
    head = f"{_word(dividend)} / {_word(divisor)} = {_word(quotient)}"
    for each in [places] if is_aligned else _places(quotient, len(rows[::2]), "Dividing to get"):
        ordered = sorted(each, reverse=True)
        words = [*map(_word, rows), *([_word(remainder)] if remainder else [])]
        for number, place in enumerate(ordered):
            words[2 * number] += "-" * place
        evidence = Evidence.ALIGNED if is_aligned else Evidence.COUNTED
        yield Placing(evidence, f"{head} | {', '.join(words)}", _label(quotient, ordered))


def of_multiplication(top: Row, by: Row, rows: Sequence[Row], total: Row) -> Iterator[Placing]:
    def placing(evidence: Evidence, places: Sequence[int], shifts: Sequence[int]) -> Placing:
        words = []
        for row, place, shift in zip(rows, places, shifts, strict=True):
            cut = len(row.symbols) - (place - shift)
            padding = f"({_word(row.part(slice(cut, None)))})" if place > shift else ""
            words.append(_word(row.part(slice(cut))) + padding + "-" * shift)
        text = f"{_word(top)} * {_word(by)} = {_word(total)} | {', '.join(words)}"
        label = _label(by, places)
        if list(places) != list(shifts):
            padded = "rows end in zeros" + (", units last" if places[0] > places[-1] else "")
            label = f"{label}; {padded}" if len(places) < len(by.symbols) else f"The {padded}"
        return Placing(evidence, text, label)

    def fits(places: Sequence[int], shifts: Sequence[int]) -> bool:
        """Whether the rows have the right lengths, with one sort of zero after them."""
        zeros = set[str]()
        for row, place, shift in zip(rows, places, shifts, strict=True):
            length = len(row.symbols) - (place - shift)
            digit = by.symbols[-1 - place]
            is_short_zero = length > 0 and set(row.symbols) <= {"0", digit.strip(f"?□{STAR}")}
            if place < shift or not (0 <= length - len(top.symbols) <= 1 or is_short_zero):
                return False
            zeros.update(symbol.translate(HIDDEN) for symbol in row.symbols[length:])
        return len(zeros - {"?", "0"}) <= 1 and not zeros & {*"123456789"}

    is_level = top.end == by.end == total.end
    marked = [len(row.after) for row in rows]
    shifts = marked if any(marked) else _shifts(rows, total) if is_level else []
    if len(set(shifts)) == len(shifts) and _is_whole(shifts, by):
        yield placing(Evidence.ALIGNED, shifts, shifts)
        return
    is_downward = rows[0].end < rows[-1].end and is_level and len(set(shifts)) > 1
    is_unshifted = len({row.end for row in rows}) == 1 or len({row.columns[0] for row in rows}) == 1
    for upward in _places(by, len(rows), "Multiplying by"):
        for places in (upward, upward[::-1]):
            if shifts and fits(places, shifts):
                yield placing(Evidence.PADDED, places, shifts)
            elif is_unshifted and fits(places, [0] * len(rows)):
                yield placing(Evidence.COUNTED, places, [0] * len(rows))
        places = upward[::-1] if is_downward else upward
        yield placing(
            Evidence.COUNTED if fits(places, places) else Evidence.STRAINED, places, places
        )


def _word(row: Row) -> str:
    return row.text.translate(HIDDEN)


def _shifts(rows: Sequence[Row], under: Row) -> list[int]:
    """How many places each row ends short of another. Nothing, unless they share its columns."""
    pitch = min(under.gaps, default=1)
    distances = [under.end - row.end for row in rows]
    if any(distance < 0 or distance % pitch for distance in distances):
        return []
    return [distance // pitch for distance in distances]


def _is_whole(places: Sequence[int], by: Row) -> bool:
    """Whether they reach the first digit, and pass over none that is plainly not 0."""
    return bool(places) and max(places) < len(by.symbols) and _needed(by) <= set(places)


def _needed(by: Row) -> set[int]:
    digits = dict(enumerate(reversed(by.symbols)))
    first = {len(digits) - 1} if by.symbols[0] != "0" else set()
    return first | {place for place, symbol in digits.items() if symbol in "123456789"}


def _places(by: Row, rows: int, doing: str) -> list[list[int]]:
    """Each choice of the digits that have a row, from the units up."""
    needed, digits = _needed(by), len(by.symbols)
    if not len(needed) <= rows <= digits:
        wanted = counted(digits if rows > digits else len(needed), "partial product")
        raise PuzzleError(f"{doing} {shortened(by.text)} takes {wanted}, not {rows}.")
    others = [place for place in range(digits) if place not in needed]
    unwritten = [place for place in others if by.symbols[-1 - place] != "0"]
    if len(needed) + len(unwritten) >= rows:  # or else some written zeros have their rows
        others = unwritten
    else:
        needed, others = needed | {*unwritten}, [p for p in others if p not in unwritten]
    choices = [*islice(combinations(others, rows - len(needed)), MOST_PLACINGS + 1)]
    if len(choices) > MOST_PLACINGS:
        raise too_many()
    return [sorted({*needed, *choice}) for choice in choices]


def too_many() -> PuzzleError:
    return PuzzleError("Indent the rows, to show which digit each of them belongs to.")


def _label(by: Row, places: Sequence[int]) -> str:
    digits = len(by.symbols)
    zeros = [str(digits - place) for place in reversed(range(digits)) if place not in places]
    if not zeros:
        return f"A shifted row for each digit of {by.text}"
    noun, verb = ("Digits", "are") if len(zeros) > 1 else ("Digit", "is")
    return f"{noun} {listed(zeros)} of {by.text} {verb} 0"
