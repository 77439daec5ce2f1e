"""Simple reasons why a puzzle has no solution."""

from collections.abc import Mapping

from backtrack.alphametic import spans, sums
from backtrack.alphametic.columns import Column, Sum, as_sum, column_name
from backtrack.alphametic.faults import broken_rule, wrong_equation
from backtrack.alphametic.model import Alphametic
from backtrack.alphametic.syntax import Digits, spelled, written
from backtrack.alphametic.tokens import shortened
from backtrack.core.jobs import WORKING, Job
from backtrack.core.wording import counted

EVERY_CASE = "Every case was tried, and none works."
MOST_BATCHES = 50  # spent on one column; a reason that takes longer to find is not simple


def against_the_rules(puzzle: Alphametic, given: Digits) -> str | None:
    """A reason that needs no arithmetic."""
    letters, base = puzzle.letters, puzzle.base
    if len(letters) > base:
        return f"There are {len(letters):,} different letters, but only {base} digits."
    for letter, digit in given.items():
        if fault := broken_rule(puzzle, given, letter, digit):
            return f"{letter} cannot be {digit}: {fault}."
    if len(letters) == base and all(letter in puzzle.leading for letter in letters):
        return f"One of the {base} letters must be 0, but each of them starts a word."
    for unknown, digits in puzzle.candidates(given).items() if given else ():
        if not digits:
            return f"Only 0 is left for {unknown}, which starts a word."
    return None


def wrong_sizes(puzzle: Alphametic, candidates: Mapping[str, bytes]) -> str | None:
    words = {word: spans.extremes(word, candidates, puzzle.base) for word in puzzle.words}
    for relation in puzzle.relations:
        if side := spans.larger_side(relation, words):
            text = shortened(written(puzzle.equations[relation.equation]))
            return f"The sizes cannot match: in {text}, the {side} side is always larger."
    return None


def explaining(puzzle: Alphametic) -> Job[str]:
    """The simplest reason that we can find, for a puzzle that is known to have no solution."""
    pins = dict(puzzle.pins)
    if reason := against_the_rules(puzzle, pins):
        return reason
    if len(pins) == len(puzzle.unknowns):
        return f"{wrong_equation(puzzle, pins)}."
    addition, candidates = as_sum(puzzle), puzzle.candidates(pins)
    if reason := (addition and _wrong_lengths(puzzle, addition)) or wrong_sizes(puzzle, candidates):
        return reason
    most_carried = 0
    for column in addition.columns if addition else ():
        if not (yield from _may_add_up(column, most_carried, candidates, puzzle.base)):
            terms = shortened(" + ".join(spelled((s,)) for s in column.addends)) or "a carry"
            name = column_name(column.place, puzzle.base)
            return (
                f"{name.capitalize()} cannot add up: with the digits that the rules allow, "
                f"{terms} never gives {spelled((column.result,))}."
            )
        most_carried = (most_carried + len(column.addends) * (puzzle.base - 1)) // puzzle.base
    return EVERY_CASE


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


def _may_add_up(
    column: Column, most_carried: int, candidates: Mapping[str, bytes], base: int
) -> Job[bool]:
    if most_carried >= base or len(column.addends) > base:
        return True
    weights = {"?in": 1, "?out": 0 if column.is_last else -base, "": 0}
    for symbol, weight in column.weights.items():
        if isinstance(symbol, str):
            weights[symbol] = weight
        else:
            weights[""] += weight * symbol
    carries = {"?in": bytes(range(most_carried + 1)), "?out": bytes(range(base + 1))}
    batches = sums.solutions(weights, sums.heaviest_first(weights), {**candidates, **carries})
    for number, batch in enumerate(batches):
        yield WORKING
        if batch or number > MOST_BATCHES:
            return True
    return False
