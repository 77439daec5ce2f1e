"""What Watch says and shows of a skeleton, beyond the digits that were chosen."""

from collections.abc import Iterable

from backtrack.alphametic.model import Alphametic
from backtrack.alphametic.search import Choice
from backtrack.alphametic.skeletons.form import Skeleton, Sort
from backtrack.alphametic.skeletons.working import WrongRow, is_known, said, work_out
from backtrack.core.wording import listed, shortened
from backtrack.page.modes.watch.scene import Strategy


def strategy(skeleton: Skeleton) -> Strategy:
    first, second = "divisor", "quotient"
    if not skeleton.is_division:
        first, second = "top number", "multiplier"
    last = ", then any remainder" if skeleton.is_division else ""
    return Strategy(
        "Row by row",
        f"Choose the digits of the {first}, then those of the {second}{last}. "
        "Every other row follows from these, so it is worked out and not guessed. "
        "A row that does not fit cuts off all the ways to choose the rest.",
    )


def worked_out(puzzle: Alphametic, choices: Iterable[Choice]) -> dict[str, int]:
    digits = dict(choices)
    if digits:
        work_out(puzzle, digits)
    return digits


def consequence(puzzle: Alphametic, skeleton: Skeleton, choices: list[Choice]) -> str:
    """Of the last of the choices."""
    before, digits = worked_out(puzzle, choices[:-1]), worked_out(puzzle, choices)
    if len(digits) == len(puzzle.unknowns):
        return "That settles every row, and they all fit."
    fitted = [
        said(claim.equation, digits)
        for claim in skeleton.claims
        if claim.sort is Sort.PRODUCT
        and is_known(claim.operands, digits)
        and not (before and is_known(claim.operands, before))
    ]
    if not fitted:
        return "It gives no new product to check, so the search goes on."
    return shortened(listed(fitted), 200) + (" fit their rows." if fitted[1:] else " fits its row.")


def wrong_rows(why: object) -> dict[int, str]:
    return dict.fromkeys(why.rows, "reject") if isinstance(why, WrongRow) else {}
