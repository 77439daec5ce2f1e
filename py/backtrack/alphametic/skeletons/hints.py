"""The single steps of reasoning about a skeleton. Each rests on one piece of its working."""

from collections.abc import Iterator
from functools import partial

from backtrack.alphametic.columns import Sum
from backtrack.alphametic.explain import facts, inferences
from backtrack.alphametic.explain.facts import FEW_WAYS, Knowledge, Options
from backtrack.alphametic.explain.inferences import Inference, Method, Offer
from backtrack.alphametic.skeletons import phrases
from backtrack.alphametic.skeletons.form import Claim, Sort
from backtrack.alphametic.skeletons.pieces import (
    Misfit,
    Piece,
    fillings,
    misfit,
    pieces,
    plan_for,
    runs_ruled_out,
)
from backtrack.alphametic.syntax.grammar import unknowns_in
from backtrack.core.jobs import WORKING, Job
from backtrack.core.wording import sentence

FEW_TRIALS = 12  # that a pupil makes in one step
TIMES_TABLE = 100  # or as many, if each multiplies two digits
MOST_TRIALS = 1_000  # in a step that owns up to being trial


def simplest(knowledge: Knowledge) -> Job[Inference | None]:
    """The step that a person would most easily see, if one needs no trial."""
    if step := inferences.none_left(knowledge) or inferences.left_over(knowledge):
        return step
    offers: list[Offer] = []
    for piece in _pieces(knowledge):
        is_table = piece.ending == 1 and len(piece.claim.operands) == 2
        offers += _from_fillings(knowledge, piece, TIMES_TABLE if is_table else FEW_TRIALS)
        if not piece.ending:
            offers += _from_sizes(knowledge, piece)
        yield WORKING
    for piece in _pieces(knowledge):
        if piece.claim.sort in (Sort.DIFFERENCE, Sort.ADDED) and all(o[0] > 2 for o in offers):
            offers += yield from _from_columns(knowledge, piece)
    return _easiest(offers)


def by_trial(knowledge: Knowledge) -> Job[Inference | None]:
    """Where nothing is quick to see, go through every way to fill in one piece."""
    offers: list[Offer] = []
    for piece in _pieces(knowledge):
        offers += _from_fillings(knowledge, piece, MOST_TRIALS)
        yield WORKING
    return _easiest(offers)


def to_the_point(steps: list[Inference], knowledge: Knowledge) -> list[Inference]:
    """Of the steps that follow a supposition, those that its dead end needs, if it has one."""
    kept = [step for step in steps[-1:] if step.method is Method.DEAD_END]
    for step in reversed(steps[:-1]) if kept else ():
        needed = {u for later in kept for u in later.rests_on or knowledge.puzzle.unknowns}
        takes_a_digit = any(
            u in knowledge.puzzle.distinct and len(left) == 1 for u, left in step.options.items()
        )
        if takes_a_digit or not needed.isdisjoint(step.options):
            kept.insert(0, step)
    return kept


def _pieces(knowledge: Knowledge) -> list[Piece]:
    return pieces(skeleton) if (skeleton := knowledge.puzzle.skeleton) else []


def _easiest(offers: list[Offer]) -> Inference | None:
    return min(offers, key=lambda offer: offer[0])[1]() if offers else None


def _worth(knowledge: Knowledge, unknown: str, left: int) -> int:
    """What is added to the effort of a step for leaving so many digits. The factors give all."""
    skeleton = knowledge.puzzle.skeleton
    is_factor = skeleton and unknown in skeleton.factor + skeleton.by
    return 0 if left == 1 else 16 + 2 * left + 8 * (not is_factor)


def _from_fillings(knowledge: Knowledge, piece: Piece, most: int) -> Iterator[Offer]:
    puzzle, left = knowledge.puzzle, piece.left(knowledge.options)
    if piece.claim.sort is Sort.SMALLER or (trials := plan_for(piece, left).trials) > most:
        return
    ways = fillings(piece, left, puzzle.distinct, puzzle.base)
    is_trial = most == MOST_TRIALS
    if not ways:
        yield min(trials - 1, 1), partial(_dead_end, knowledge, piece, is_trial)
        return
    learned: dict[facts.Variable, tuple[int, ...]] = {}
    for unknown, before in left:
        if len(after := tuple(sorted({way[unknown] for way in ways}))) < len(before):
            learned[unknown] = after
    if not learned:
        return
    worth, best = min((_worth(knowledge, str(u), len(after)), u) for u, after in learned.items())
    kept = {u: after for u, after in learned.items() if u == best or len(after) == 1}
    effort = 2 + bool(piece.ending) + 2 * (trials > 1) + trials // 10 + 6 * (len(ways) > FEW_WAYS)
    if piece.claim.sort is Sort.WHOLE and piece.ending != 1:
        effort += 2 if trials == 1 else 12
    yield effort + worth, partial(_filled_in, knowledge, piece, ways, kept, is_trial)


def _from_sizes(knowledge: Knowledge, piece: Piece) -> Iterator[Offer]:
    claim, left, base = piece.claim, piece.left(knowledge.options), knowledge.puzzle.base
    if claim.sort in (Sort.NO_ROW, Sort.PADDING, Sort.DOWN):
        return
    if why := misfit(claim, dict(left), base):
        yield 1, partial(_wrong_size, knowledge, claim, why)
        return
    effort = 4 if claim.sort in (Sort.PRODUCT, Sort.SMALLER) else 7
    for unknown, gone, why in runs_ruled_out(claim, left, base):
        worth = _worth(knowledge, unknown, len(knowledge.options[unknown]) - len(gone))
        yield effort + worth, partial(_limited, knowledge, claim, unknown, gone, why)


def _from_columns(knowledge: Knowledge, piece: Piece) -> Job[list[Offer]]:
    """As for any sum or difference, except that there is nowhere to note a carry."""
    claim = piece.claim
    borrows = claim.sort is Sort.DIFFERENCE
    first, *others = claim.words
    addition = Sum(tuple(others), first) if borrows else Sum(claim.operands, claim.result)
    within = facts.at_first(knowledge.puzzle, addition.columns, knowledge.digits)
    within = within.noting(dict(piece.left(knowledge.options)))._replace(borrows=borrows)
    offer = yield from inferences.from_columns(inferences.with_plain_carries(within), False)
    if not offer:
        return []

    def told() -> Inference:
        step = offer[1]()
        if not step.options:
            return _step(knowledge, claim, phrases.failing(knowledge, claim, step.reason), {})
        reason = f"{sentence(phrases.statement(knowledge, claim))} {step.reason}"
        return _step(knowledge, claim, reason, step.options)

    return [(offer[0] and offer[0] + 2 + 6 * (offer[0] > 20), told)]


def _step(knowledge: Knowledge, claim: Claim, reason: str, learned: Options) -> Inference:
    method = Method.ROW if learned else Method.DEAD_END
    source, unknowns = phrases.source(knowledge, claim), tuple(unknowns_in(claim.words))
    return Inference(method, reason, claim.rows, learned, source, unknowns)


def _filled_in(
    knowledge: Knowledge, piece: Piece, ways: list[dict[str, int]], learned: Options, is_trial: bool
) -> Inference:
    reason = phrases.fillings_reason(knowledge, piece, ways, is_trial)
    step = _step(knowledge, piece.whole, reason, learned)
    return step._replace(method=Method.CASES) if is_trial else step


def _dead_end(knowledge: Knowledge, piece: Piece, is_trial: bool) -> Inference:
    return _step(knowledge, piece.whole, phrases.no_filling(knowledge, piece, is_trial), {})


def _wrong_size(knowledge: Knowledge, claim: Claim, why: Misfit) -> Inference:
    return _step(knowledge, claim, phrases.wrong_size(knowledge, claim, why), {})


def _limited(
    knowledge: Knowledge, claim: Claim, unknown: str, gone: tuple[int, ...], why: Misfit
) -> Inference:
    left = tuple(digit for digit in knowledge.options[unknown] if digit not in gone)
    reason = phrases.limit_reason(knowledge, claim, unknown, gone, why)
    return _step(knowledge, claim, reason, {unknown: left})
