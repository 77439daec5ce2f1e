"""Hints that rest on as few pieces of the working as will do, and on the digits on the board."""

from collections.abc import Iterator, Mapping
from itertools import combinations

from backtrack.alphametic.arithmetic.work import paced
from backtrack.alphametic.model import Alphametic
from backtrack.alphametic.play import Hint
from backtrack.alphametic.skeletons.form import ZERO, Claim, Skeleton, Sort
from backtrack.alphametic.skeletons.working import is_known, said, wrong_row
from backtrack.alphametic.solvers import equations, fast, plans
from backtrack.alphametic.syntax.grammar import Digits, conditions_in, unknowns_in
from backtrack.core.jobs import WORKING, Job
from backtrack.core.wording import listed

MOST_CLAIMS = 3  # that a hint asks the player to look at together
MOST_GROUPS = 80  # of each size, the simplest first
PATIENCE = 150  # reports of the solver, after which a group is too hard to be a hint
IN_ALL = 8_000  # likewise, after which the digit is revealed

Group = tuple[Claim, ...]


def next_digit(
    puzzle: Alphametic, skeleton: Skeleton, digits: Digits, solution: Digits
) -> Job[Hint]:
    """`solution` agrees with `digits`."""
    if hint := (yield from _unless_slow(_reasoned(puzzle, skeleton, digits, solution), IN_ALL)):
        return hint
    words = skeleton.factor, skeleton.by, skeleton.remainder, *puzzle.words
    unknown = next(unknown for unknown in unknowns_in(words) if unknown not in digits)
    reason = "From here it can be finished in more than one way, and this is one choice."
    if len((yield from fast.some_solutions(puzzle, digits, 2))) == 1:
        reason = "This is simply revealed: no short reason for a next digit was found."
    return _hint(unknown, solution, reason, ())


def obstacle(puzzle: Alphametic, skeleton: Skeleton, digits: Digits) -> Job[Hint | None]:
    """Where the last of these digits goes wrong, if a few pieces of the working show it."""
    return _unless_slow(_dead_end(puzzle, skeleton, digits), IN_ALL)


def _unless_slow(job: Job[Hint | None], reports: int) -> Job[Hint | None]:
    try:
        for _ in range(reports):
            yield next(job)
    except StopIteration as end:
        hint: Hint | None = end.value
        return hint
    return None


def _reasoned(
    puzzle: Alphametic, skeleton: Skeleton, digits: Digits, solution: Digits
) -> Job[Hint | None]:
    candidates = puzzle.candidates(digits)
    for group in _groups(skeleton, digits):
        blanks = _open(group, digits)
        settled: list[str] = []
        doubtful = set[str]()
        for unknown in (unknown for unknown in blanks if unknown not in doubtful):
            others = candidates[unknown].replace(bytes([solution[unknown]]), b"")
            rival = yield from _filling(puzzle, group, {**candidates, unknown: others})
            if rival is None:
                settled.append(unknown)
            elif not rival:
                break
            else:
                doubtful.update(u for u in blanks if rival[u] != solution[u])
        if settled:
            reason = _reason(puzzle, group, digits, solution, len(settled) == len(blanks))
            return _hint(settled[0], solution, reason, group)
    return None


def _dead_end(puzzle: Alphametic, skeleton: Skeleton, digits: Digits) -> Job[Hint | None]:
    *_, (unknown, digit) = digits.items()
    headline = f"{unknown} cannot be {digit}"
    if fault := wrong_row(puzzle, digits):
        return Hint(headline, fault.sentence, unknown, rows=fault.rows)
    candidates = puzzle.candidates(digits)
    for group in _groups(skeleton, digits, around=unknown):
        if (yield from _filling(puzzle, group, candidates)) is None:
            reason = f"There is no way to fill in {_quoted(group, digits)}"
            reason += _with_what_is_left(puzzle, group, digits)
            return Hint(headline, f"{reason}.", unknown, rows=_rows(group))
    return None


def _open(group: Group, digits: Digits) -> list[str]:
    words = (word for claim in group for word in (*claim.operands, claim.result))
    return [unknown for unknown in unknowns_in(words) if unknown not in digits]


def _groups(skeleton: Skeleton, digits: Digits, around: str = "") -> Iterator[Group]:
    """Claims that hang together by their open unknowns. One must hold the unknown `around`."""
    blanks = {claim: set(_open((claim,), digits)) for claim in skeleton.claims}
    claims = [claim for claim in blanks if blanks[claim]]
    near = {claim for claim in claims if not around or around in _open((claim,), {})}

    def effort(group: Group) -> tuple[bool, int]:
        is_plain = len(group) == 1 and is_known(group[0].operands, digits)
        return not is_plain, len(set().union(*map(blanks.__getitem__, group)))

    for size in range(1, MOST_CLAIMS + 1):
        groups = [
            group
            for group in combinations(
                claims[: MOST_GROUPS // (size - 1)] if size > 1 else claims, size
            )
            if not near.isdisjoint(group)
            and sum(not blanks[a].isdisjoint(blanks[b]) for a, b in combinations(group, 2))
            >= size - 1
        ]
        yield from sorted(groups, key=effort)[:MOST_GROUPS]


def _filling(
    puzzle: Alphametic, group: Group, candidates: Mapping[str, bytes]
) -> Job[dict[str, int] | None]:
    """Digits that make the group true: None if there are none, and empty if it is hard to say."""
    unknowns = _open(group, {})
    if not all(candidates[unknown] for unknown in unknowns):
        return None
    rules = []
    for condition in conditions_in([claim.equation for claim in group]):
        rules.append((yield from paced(plans.rule_for(condition, puzzle.base), WORKING)))
    order = yield from plans.soonest_tested(rules, [u for u in unknowns if not candidates[u][1:]])
    batches = equations.solutions(rules, order, candidates, puzzle.distinct, puzzle.base)
    for reports, batch in enumerate(batches):
        if batch:
            return dict(zip(order, batch[0], strict=True))
        if reports > PATIENCE:
            return {}
        yield WORKING
    return None


def _reason(
    puzzle: Alphametic, group: Group, digits: Digits, solution: Digits, is_only_way: bool
) -> str:
    claim, *others = group
    if not others and claim.sort is Sort.NO_ROW:
        return "No row is written for this digit, so it is 0."
    if not others and claim.sort is Sort.PADDING:
        return "This place only fills up a shifted row, so it is 0."
    if not others and claim.sort is Sort.DOWN:
        nothing = ", and this one leaves nothing but 0" * (claim.result == ZERO)
        return f"A digit of the dividend stays the same when it is brought down{nothing}."
    if not others and claim.sort is not Sort.SMALLER and is_known(claim.operands, digits):
        return f"{said(claim, solution)}."
    quoted, left = _quoted(group, digits), _with_what_is_left(puzzle, group, digits)
    if is_only_way:
        filled = listed(said(claim, solution) for claim in group)
        return f"The only way to fill in {quoted}{left} is {filled}."
    return f"Every way to fill in {quoted}{left} has this digit here."


def _quoted(group: Group, digits: Digits) -> str:
    notes = {
        Sort.DOWN: " (brought down)",
        Sort.SMALLER: " (remainder and divisor)",
        Sort.NO_ROW: " (it has no row)",
    }
    quoted = listed(said(claim, digits) + notes.get(claim.sort, "") for claim in group)
    return quoted + " together" * (len(group) > 1)


def _with_what_is_left(puzzle: Alphametic, group: Group, digits: Digits) -> str:
    is_limited = puzzle.digit_set or not puzzle.distinct.isdisjoint(_open(group, digits))
    unseen = [u for u in _open(group, digits) if u in puzzle.leading and not _leads(u, group)]
    note = f" ({listed(unseen)} cannot be 0, at the start of a number)" if unseen else ""
    return " with the digits that are left" * bool(is_limited) + note


def _leads(unknown: str, group: Group) -> bool:
    words = (word for claim in group for word in (*claim.operands, claim.result))
    return any(word[0] == unknown and len(word) > 1 for word in words)


def _rows(group: Group) -> tuple[int, ...]:
    return tuple(sorted({row for claim in group for row in claim.rows}))


def _hint(unknown: str, solution: Digits, reason: str, group: Group) -> Hint:
    digit = solution[unknown]
    return Hint(f"{unknown} = {digit}", reason, unknown, digit, rows=_rows(group))
