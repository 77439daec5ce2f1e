"""The textbook search for a long multiplication or division, written to be watched."""

# Each cause of a rejection has its own line, for Watch to point at.

from backtrack.alphametic.explain.faults import WrongEquation, broken_rule, wrong_equation
from backtrack.alphametic.model import Alphametic
from backtrack.alphametic.search import Plan
from backtrack.alphametic.skeletons.form import Skeleton
from backtrack.alphametic.skeletons.working import work_out
from backtrack.alphametic.syntax.grammar import Digits, unknowns_in
from backtrack.core.steps import Place, Reject, Solution, Steps, TakeBack


def row_by_row(plan: Plan, digits: Digits) -> Steps:
    """Choose the two factors, and work out each row from them."""
    puzzle = plan.puzzle
    letters = [x for x in plan.letters if x not in digits]
    if not letters:
        yield Solution(puzzle.in_order(digits))
        return
    for choice in plan.choices[letters[0]]:
        trial = {**digits, choice.letter: choice.digit}
        if why := broken_rule(puzzle, digits, *choice):
            yield Reject(choice, why)
        elif misfit := work_out(puzzle, trial):
            yield Reject(choice, misfit)
        elif why := wrong_condition(puzzle, trial):
            yield Reject(choice, why)
        else:
            yield Place(choice)
            yield from row_by_row(plan, trial)
            yield TakeBack(choice)


def wrong_condition(puzzle: Alphametic, digits: Digits) -> WrongEquation | None:
    is_due = puzzle.stated and len(digits) == len(puzzle.unknowns)
    return wrong_equation(puzzle, digits) if is_due else None


def searching(plan: Plan, skeleton: Skeleton) -> Steps:
    words = skeleton.factor, skeleton.by, skeleton.remainder, *plan.puzzle.words
    return row_by_row(plan._replace(letters=unknowns_in(words)), {})
