"""The pieces of a working that a pupil looks at one at a time, and what each of them allows."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from math import prod
from typing import NamedTuple

from backtrack.alphametic.arithmetic.exact import number
from backtrack.alphametic.explain.facts import Options
from backtrack.alphametic.skeletons.form import ZERO, Claim, Skeleton, Sort
from backtrack.alphametic.syntax.grammar import Word, unknowns_in

MOST_ENDING = 3  # last digits of a product that are looked at alone

Left = tuple[tuple[str, tuple[int, ...]], ...]  # options, as a key


class Piece(NamedTuple):
    whole: Claim
    ending: int  # how many last digits are looked at, unless it is all of them
    claim: Claim  # cut down to those
    unknowns: tuple[str, ...]

    def left(self, options: Options) -> Left:
        return tuple((unknown, options[unknown]) for unknown in self.unknowns)


class Plan(NamedTuple):
    """Try each way to fill in all words but one, and work that one out."""

    trials: int
    sought: int  # an index into the claim's words


class Misfit(NamedTuple):
    """The operands give too much or too little, even at their best."""

    is_too_large: bool
    operands: tuple[int, ...]
    result: int


@lru_cache(maxsize=8)
def pieces(skeleton: Skeleton) -> list[Piece]:
    found = []
    for whole in (*skeleton.claims, *_implied(skeleton)):
        for ending in range(min(MOST_ENDING + 1, len(whole.result)) if whole.is_product else 1):
            *operands, result = (word[-ending:] for word in whole.words)
            claim = whole._replace(operands=tuple(operands), result=result)
            found.append(Piece(whole, ending, claim, tuple(unknowns_in(claim.words))))
    return found


def _implied(skeleton: Skeleton) -> Iterator[Claim]:
    """What the solver can do without, but a pupil uses."""
    if skeleton.is_division:
        for claim in [claim for claim in skeleton.claims if claim.sort is Sort.DIFFERENCE][:-1]:
            yield Claim(Sort.SMALLER, (claim.result,), skeleton.factor, claim.rows[-1:])
    elif len(skeleton.steps) > 1:
        rows = tuple(step.product + ZERO * step.place for step in skeleton.steps)
        yield Claim(Sort.ADDED, rows, skeleton.total, tuple(range(2, len(skeleton.lines))))


@lru_cache(maxsize=2_000)  # most pieces are the same from one step to the next
def plan_for(piece: Piece, left: Left) -> Plan:
    """The quickest. A factor is found by dividing, so only where the other cannot be 0."""
    words, options = piece.claim.words, dict(left)
    can_seek = [not piece.ending] * len(piece.claim.operands) + [True]
    if piece.claim.is_product:
        for at in 0, 1:
            can_seek[at] &= any(options[s][0] if isinstance(s, str) else s for s in words[1 - at])
    plans = [
        Plan(prod(len(options[u]) for u in unknowns_in(words[:at] + words[at + 1 :])), at)
        for at in reversed(range(len(words)))
        if can_seek[at]
    ]
    return min(plans, key=lambda plan: plan.trials)


@lru_cache(maxsize=2_000)
def fillings(piece: Piece, left: Left, distinct: frozenset[str], base: int) -> list[dict[str, int]]:
    """Each way to make a piece true, unless it is one that only compares sizes."""
    claim, options, at = piece.claim, dict(left), plan_for(piece, left).sought
    tried, found = unknowns_in(claim.words[:at] + claim.words[at + 1 :]), []
    letters = distinct.intersection(options)
    for chosen in product(*(options[unknown] for unknown in tried)):
        digits = dict(zip(tried, chosen, strict=True))
        value = solved_for(claim, at, [number(word, digits, base) for word in claim.words])
        if value is None:
            continue
        for symbol in reversed(claim.words[at]):
            value, digit = divmod(value, base)
            if isinstance(symbol, int):
                if digit != symbol:
                    break
            elif digits.setdefault(symbol, digit) != digit or digit not in options[symbol]:
                break
        else:
            if (piece.ending or not value) and len({digits[x] for x in letters}) == len(letters):
                found.append(digits)
    return found


def solved_for(claim: Claim, at: int, numbers: list[int]) -> int | None:
    """What one word must be, given the others. None if that is no whole number."""
    *operands, result = numbers
    if at == len(operands):
        return claim.value(operands)
    at_0, at_1 = (claim.value([*operands[:at], x, *operands[at + 1 :]]) for x in (0, 1))
    value, over = divmod(result - at_0, at_1 - at_0)
    return None if over else value


def misfit(claim: Claim, options: dict[str, tuple[int, ...]], base: int) -> Misfit | None:
    """Why the sizes of the numbers rule a claim out, if they do."""
    *spans, (least, most) = (_ends(word, options, base) for word in claim.words)
    if claim.sort is Sort.DIFFERENCE:
        spans[1] = spans[1][::-1]
    low, high = (tuple(span[end] for span in spans) for end in (0, 1))
    if claim.value(low) + (claim.sort is Sort.SMALLER) > most:
        return Misfit(True, low, most)
    if claim.sort is not Sort.SMALLER and claim.value(high) < least:
        return Misfit(False, high, least)
    return None


@lru_cache(maxsize=2_000)
def runs_ruled_out(
    claim: Claim, left: Left, base: int
) -> list[tuple[str, tuple[int, ...], Misfit]]:
    """For each unknown, the longest runs of its least or greatest digits that sizes rule out."""
    options, found = dict(left), []
    for unknown, digits in left:
        for ordered in digits, digits[::-1]:
            longest = None
            for count in range(1, len(digits)):
                run = tuple(sorted(ordered[:count]))
                if not (why := misfit(claim, options | {unknown: run}, base)):
                    break
                longest = unknown, run, why
            if longest:
                found.append(longest)
    return found


def _ends(word: Word, options: dict[str, tuple[int, ...]], base: int) -> tuple[int, int]:
    least = most = 0
    for symbol in word:
        digits = options[symbol] if isinstance(symbol, str) else (symbol,)
        least, most = least * base + digits[0], most * base + digits[-1]
    return least, most
