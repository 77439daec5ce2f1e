"""Choose the fast method that suits a puzzle, and list or count what it finds."""

from collections.abc import Callable, Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from backtrack.alphametic.arithmetic.exact import holds
from backtrack.alphametic.arithmetic.work import paced
from backtrack.alphametic.columns import as_sum
from backtrack.alphametic.explain import impossible
from backtrack.alphametic.model import Alphametic
from backtrack.alphametic.solvers import equations, linear, orders, plans
from backtrack.alphametic.solvers.unconstrained import Free, free_among
from backtrack.alphametic.syntax.grammar import Digits, conditions_in
from backtrack.core.jobs import WORKING, Job, Progress

MANY = 500  # solutions; with more it pays to count them without finding each
AT_ONCE = 100  # solutions that are listed or counted between reports

Solutions = list[dict[str, int]]
Found = tuple[Solutions, int]  # the first solutions, and how many were met
Report = Callable[[Solutions, int], Progress]
Tallies = Iterator[list[tuple[int, int]]]


class _Method(NamedTuple):
    order: list[str]  # the unknowns that it gives digits to
    batches: linear.Batches
    tallies: Tallies | None = None


def finding(puzzle: Alphametic, given: Digits, limit: int, count: bool, tell: Report) -> Job[Found]:
    """The solutions that agree with the given digits and with the pins.

    `tell` turns what is `Found` so far into progress.
    """
    given = dict(puzzle.pins, **given)
    if impossible.against_the_rules(puzzle, given):
        return [], 0
    candidates = puzzle.candidates(given)
    order, batches, tallies = yield from _method(puzzle, candidates, given)
    free = free_among(candidates, order, puzzle.distinct)
    solutions: Solutions = []
    met = 0
    for batch in batches:
        yield tell(solutions, met) if met else WORKING  # the last batch needs no report of its own
        if batch and (free or len(solutions) < limit):
            met += yield from _listing(puzzle, order, batch, free, solutions, limit)
        else:
            met += len(batch)
        if len(solutions) >= limit and not count:
            break
        if len(solutions) >= limit and met > MANY and tallies:
            return (yield from _tallying(tallies, free, solutions, met, tell))
    return solutions, met


def some_solutions(puzzle: Alphametic, given: Digits, most: int) -> Job[Solutions]:
    solutions, _ = yield from finding(puzzle, given, most, count=False, tell=lambda *_: WORKING)
    return solutions


def any_solution(puzzle: Alphametic, given: Digits) -> Job[dict[str, int] | None]:
    solutions = yield from some_solutions(puzzle, given, 1)
    return solutions[0] if solutions else None


def _method(puzzle: Alphametic, candidates: Mapping[str, bytes], given: Digits) -> Job[_Method]:
    if puzzle.skeleton and puzzle.unknowns:
        from backtrack.alphametic.skeletons.solver import Solver  # start-up can do without it

        solver = Solver(puzzle.skeleton, candidates, puzzle.distinct, puzzle.base)
        if len(solver.order) == len(puzzle.unknowns):  # or conditions have unknowns of their own
            return _Method(
                solver.order, _meeting_conditions(puzzle, solver.order, solver.solutions())
            )
    weights = None
    if addition := as_sum(puzzle):
        weights = linear.sum_weights(addition.addends, addition.result, puzzle.base)
    elif len(puzzle.conditions) == 1:
        weights = yield from paced(linear.weights_of(puzzle.conditions[0], puzzle.base), WORKING)
    if weights:
        for unknown, digit in given.items():
            weights[""] = weights.get("", 0) + weights.pop(unknown) * digit
        order, fixed = linear.search_order(weights, puzzle.base), bytes(given.values())
        batches = linear.solutions(weights, order, candidates, puzzle.distinct)
        return _Method(
            [*order, *given],
            ([row + fixed for row in batch] for batch in batches) if fixed else batches,
            linear.tallies(weights, order, candidates, puzzle.distinct) if order else None,
        )
    if not puzzle.unknowns:
        for relation in puzzle.conditions:
            if not (yield from paced(holds(relation, {}, puzzle.base), WORKING)):
                return _Method([], iter([]))
            yield WORKING
        return _Method([], iter([[b""]]))
    yield WORKING
    if (yield from paced(impossible.wrong_sizes(puzzle, candidates), WORKING)):
        return _Method([], iter([]))
    rules = yield from paced(plans.rules_for(puzzle), WORKING)
    order = yield from orders.soonest_tested(rules, given, puzzle.base)
    return _Method(
        order, equations.solutions(rules, order, candidates, puzzle.distinct, puzzle.base)
    )


def _meeting_conditions(
    puzzle: Alphametic, order: list[str], batches: linear.Batches
) -> linear.Batches:
    conditions = [*conditions_in(puzzle.stated)]
    for batch in batches:
        for condition in conditions:
            kept = []
            for row in batch:
                digits = dict(zip(order, row, strict=True))
                kept += [row] * (yield from paced(holds(condition, digits, puzzle.base), []))
            batch = kept
        yield batch


def _listing(
    puzzle: Alphametic,
    order: list[str],
    batch: list[bytes],
    free: Free | None,
    solutions: Solutions,
    limit: int,
) -> Job[int]:
    """Add a batch to the solutions, as far as the limit. The result is how many it stands for."""
    met = 0
    for number, row in enumerate(batch, 1):
        digits = dict(zip(order, row, strict=True))
        if free:
            used = sum(1 << digits[unknown] for unknown in puzzle.distinct.intersection(digits))
            met += (ways := free.ways(used))
            for filling in islice(free.fillings(used), min(ways, limit - len(solutions))):
                solutions.append(puzzle.in_order(digits | filling))
                if len(solutions) % AT_ONCE == 0:
                    yield WORKING
        elif len(solutions) < limit:
            solutions.append(puzzle.in_order(digits))
        if number % AT_ONCE == 0:
            yield WORKING
    return met if free else len(batch)


def _tallying(
    tallies: Tallies, free: Free | None, solutions: Solutions, at_least: int, tell: Report
) -> Job[Found]:
    met = 0
    for batch in tallies:
        for number, (used, ways) in enumerate(batch, 1):
            met += ways * (free.ways(used) if free else 1)
            if number % AT_ONCE == 0:
                yield WORKING
        yield tell(solutions, max(met, at_least))
    return solutions, met
