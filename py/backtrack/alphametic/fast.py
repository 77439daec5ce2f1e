"""Choose the fast method that suits a puzzle, and list or count what it finds."""

from collections.abc import Iterator, Mapping
from itertools import islice, permutations, product
from math import perm, prod

from backtrack.alphametic import equations, plans, reasons, sums
from backtrack.alphametic.exact import holds
from backtrack.alphametic.model import Alphametic
from backtrack.alphametic.syntax import Digits, is_blank
from backtrack.core.jobs import WORKING, Job, Progress

Found = tuple[list[dict[str, int]], int]  # the first solutions, and how many were met

_AT_ONCE = 200  # solutions listed or counted between reports


def finding(puzzle: Alphametic, given: Digits, limit: int, count: bool = False) -> Job[Found]:
    """The solutions that agree with the given digits and with the pins.

    Progress has what is `Found` so far.
    """
    given = {**dict(puzzle.pins), **given}
    if reasons.against_the_rules(puzzle, given):
        return [], 0
    candidates = puzzle.candidates(given)
    order, batches = yield from _method(puzzle, candidates, given)
    free = [unknown for unknown in puzzle.unknowns if unknown not in order]
    solutions: list[dict[str, int]] = []
    met = 0
    for batch in batches:
        if not free and len(solutions) >= limit:
            met += len(batch)
            batch = []
        for number, row in enumerate(batch, 1):
            digits = dict(zip(order, row, strict=True))
            ways = _ways_to_complete(digits, free, candidates)
            met += ways
            wanted = min(ways, limit - len(solutions))
            for solution in islice(_completions(digits, free, candidates), wanted):
                solutions.append(puzzle.in_order(solution))
                if len(solutions) % _AT_ONCE == 0:
                    yield WORKING
            if number % _AT_ONCE == 0:
                yield WORKING
        if len(solutions) >= limit and not count:
            break
        yield Progress(found=(solutions, met)) if met else WORKING
    return solutions, met


def any_solution(puzzle: Alphametic, given: Digits) -> Job[dict[str, int] | None]:
    solutions, _ = yield from quietly(finding(puzzle, given, 1))
    return solutions[0] if solutions else None


def quietly(job: Job[Found]) -> Job[Found]:
    """The same job, with nothing to show until it ends."""
    while True:
        try:
            next(job)
        except StopIteration as end:
            found: Found = end.value
            return found
        yield WORKING


def _method(
    puzzle: Alphametic, candidates: Mapping[str, bytes], given: Digits
) -> Job[tuple[list[str], sums.Batches]]:
    """The unknowns that need a search, and that search."""
    first, *others = puzzle.relations
    if not others and (weights := sums.weights_of(first, puzzle.base)):
        for unknown, digit in given.items():
            weights[""] = weights.get("", 0) + weights.pop(unknown) * digit
        order = sums.search_order(weights, puzzle.base)
        fixed = bytes(given.values())
        batches = sums.solutions(weights, order, candidates)
        return [*order, *given], ([row + fixed for row in batch] for batch in batches)
    if not puzzle.unknowns:
        true = all(holds(relation, {}, puzzle.base) for relation in puzzle.relations)
        return [], iter([[b""] * true])
    if reasons.wrong_sizes(puzzle, candidates):
        return [], iter([])
    rules = []
    for rule in plans.rules_for(puzzle):
        rules.append(rule)
        yield WORKING
    order = yield from plans.soonest_tested(rules, given)
    return order, equations.solutions(rules, order, candidates, puzzle.base)


def _choices(
    digits: Digits, free: list[str], candidates: Mapping[str, bytes]
) -> tuple[list[str], list[str], bytes]:
    """The free letters that cannot be 0, those that can, and the digits left for them all."""
    letters = [unknown for unknown in free if not is_blank(unknown)]
    used = bytes(digit for unknown, digit in digits.items() if not is_blank(unknown))
    left = max((candidates[letter] for letter in letters), key=len, default=b"")
    leading = [letter for letter in letters if 0 not in candidates[letter]]
    return leading, [x for x in letters if x not in leading], left.translate(None, used)


def _ways_to_complete(digits: Digits, free: list[str], candidates: Mapping[str, bytes]) -> int:
    """Unknowns that cancel out can be anything that the rules allow, so they need no search."""
    if not free:
        return 1
    leading, others, left = _choices(digits, free, candidates)
    ways = perm(len(left.lstrip(b"\0")), len(leading))
    blanks = prod(len(candidates[unknown]) for unknown in free if is_blank(unknown))
    return ways and ways * perm(len(left) - len(leading), len(others)) * blanks


def _completions(
    digits: dict[str, int], free: list[str], candidates: Mapping[str, bytes]
) -> Iterator[dict[str, int]]:
    if not free:
        yield digits
        return
    leading, others, left = _choices(digits, free, candidates)
    blanks = [unknown for unknown in free if is_blank(unknown)]
    for first in permutations(left.lstrip(b"\0"), len(leading)):
        for second in permutations(left.translate(None, bytes(first)), len(others)):
            for third in product(*(candidates[blank] for blank in blanks)):
                yield digits | dict(
                    zip(leading + others + blanks, first + second + third, strict=True)
                )
