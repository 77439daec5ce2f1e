"""Simple reasons why a puzzle has no solution."""

from collections.abc import Mapping

from backtrack.alphametic.arithmetic import intervals
from backtrack.alphametic.arithmetic.work import Work
from backtrack.alphametic.columns import Sum, as_sum
from backtrack.alphametic.explain.faults import broken_rule, false_equation
from backtrack.alphametic.model import Alphametic
from backtrack.alphametic.syntax.grammar import Digits, spelled, written
from backtrack.core.wording import counted, shortened


def against_the_rules(puzzle: Alphametic, given: Digits) -> str | None:
    """A reason that needs no arithmetic."""
    letters, size = puzzle.distinct, len(puzzle.allowed)
    if len(letters) > size:
        return f"There are {len(letters):,} different letters, but only {counted(size, 'digit')}."
    for letter, digit in given.items():
        if fault := broken_rule(puzzle, given, letter, digit):
            return f"{letter} cannot be {digit}: {fault}."
    if 1 < len(letters) == size and 0 in puzzle.allowed and letters <= puzzle.leading.keys():
        return f"One of the {size} letters must be 0, but each of them starts a word."
    for unknown, digits in puzzle.candidates(given).items() if given or puzzle.digit_set else ():
        if not digits:
            return f"Only 0 is left for {unknown}, which starts a word."
    return None


def wrong_sizes(puzzle: Alphametic, candidates: Mapping[str, bytes]) -> Work[str | None]:
    words = {word: intervals.extremes(word, candidates, puzzle.base) for word in puzzle.words}
    for relation in puzzle.conditions:
        if side := (yield from intervals.larger_side(relation, words)):
            text = shortened(written(puzzle.equations[relation.equation]))
            return f"The sizes cannot match: in {text}, the {side} side is always larger."
    return None


def at_a_glance(puzzle: Alphametic) -> Work[str | None]:
    """A reason that needs no search, for a puzzle that is known to have no solution."""
    pins = dict(puzzle.pins)
    if reason := against_the_rules(puzzle, pins):
        return reason
    if len(pins) == len(puzzle.unknowns):
        fault = yield from false_equation(puzzle, pins)
        return f"{fault}."
    addition = as_sum(puzzle)
    lengths = _wrong_lengths(puzzle, addition) if addition else None
    return lengths or (yield from wrong_sizes(puzzle, puzzle.candidates(pins)))


def _wrong_lengths(puzzle: Alphametic, addition: Sum) -> str | None:
    longest, result = max(addition.addends, key=len), addition.result
    if puzzle.leading_zeros or 0 in (longest[0], result[0]):
        return None
    total = shortened(spelled(result))
    if len(longest) > len(result):
        return f"The sizes cannot match: {shortened(spelled(longest))} is longer than {total}."
    most = sum(puzzle.base ** len(word) - 1 for word in addition.addends)
    if len(result) > 1 and most < puzzle.base ** (len(result) - 1):
        length = counted(len(result), "digit")
        return f"The sizes cannot match: {total} has {length}, and the rest cannot make so many."
    return None
