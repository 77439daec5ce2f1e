"""Guessing the search's next step."""

from collections.abc import Sequence

from backtrack.core.steps import Place, Reject, Step, TakeBack

MOVES: dict[str, type[Step]] = {
    "Place a queen": Place,
    "Reject a square": Reject,
    "Take one back": TakeBack,
}
DONE = {Place: "placed a queen", Reject: "rejected a square", TakeBack: "took a queen back"}
RULE = "The computer fills the columns from the left, and tries each column's squares from the top."
ENOUGH = 3  # guesses


def can_guess(steps: Sequence[Step], taken: int) -> bool:
    return taken < len(steps) and type(steps[taken]) in DONE


def asking(steps: Sequence[Step], taken: int, guesses: Sequence[str]) -> str:
    """`taken` steps are on the board, and the last of the guesses was about the last of them."""
    if not guesses:
        return f"{RULE} What does it do next?"
    sort = type(steps[taken - 1])
    verdict = f"{'Yes,' if MOVES[guesses[-1]] is sort else 'No:'} it {DONE[sort]}."
    if not can_guess(steps, taken):
        return f"{verdict} All four are placed. Press Next."
    if len(guesses) < ENOUGH:
        return f"{verdict} And what does it do after that?"
    return f"{verdict} Those three moves are all that it has. Guess again, or press Next."
