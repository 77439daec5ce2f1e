"""The two ways to list permutations, as the player shows them."""

from typing import ClassVar

from backtrack.core.steps import Place, Reject, Solution, Step, TakeBack
from backtrack.core.wording import shortened
from backtrack.page.drawing import tiles
from backtrack.page.drawing.picture import Picture
from backtrack.page.modes.watch.player import Moment
from backtrack.page.modes.watch.scene import Scene, Strategy
from backtrack.page.puzzles.permutations.picture import row
from backtrack.permutations import Items, Word, unrank
from backtrack.permutations.search import Pivot, Reversal, Swap


class Show(Scene[Word]):
    STRATEGIES: ClassVar = {
        "backtracking": Strategy(
            "Swapping",
            "For each place from the left, swap each later letter into it, arrange the rest in "
            "the same way, and swap back. A letter that has already had its turn in a place is "
            "skipped. With n different letters there are n! arrangements, at about six steps each.",
        ),
        "next": Strategy(
            "Next in order",
            "Start with the letters sorted. From the right, find the first letter that is smaller "
            "than its neighbour, swap it for the next larger one after it, and reverse the tail. "
            "It needs no stack and never backtracks, and takes about four steps an arrangement.",
            backtracks=False,
        ),
    }

    def label(self, choice: Swap | Pivot | Reversal) -> str:
        fixed = choice.letters[: choice.position + 1]
        return shortened(fixed[-1], 8) if isinstance(self.puzzle, Items) else "".join(fixed[-6:])

    def say(self, step: Step, moment: Moment) -> tuple[str, str]:
        choice = step.choice
        if isinstance(step, Solution):
            return shortened(choice, 30), f"That is arrangement number {moment.solutions:,}."
        letters, place, noun = choice.letters, choice.position + 1, self.puzzle.noun
        if isinstance(choice, Pivot):
            here, following = letters[place - 1 : place + 1]
            return f"Not at {here}", f"It does not come before {following}, so look further left."
        if isinstance(choice, Reversal):
            return "Reverse the tail", f"The {noun}s from place {place} on now rise again."
        moved, other = letters[choice.position], letters[choice.other]
        if isinstance(step, Reject):
            return (
                f"Skip this {moved}",
                f"Another {moved} has already had its turn in place {place}.",
            )
        if isinstance(step, TakeBack):
            return f"Take back {moved}", f"Everything with {moved} in place {place} is listed."
        if choice.position == choice.other:
            return f"Keep {moved} in place {place}", "It is fixed while the rest are arranged."
        if isinstance(step, Place):
            return (
                f"Swap {moved} into place {place}",
                f"It changes places with {other}, and is fixed there.",
            )
        return f"Swap {other} for {moved}", f"{moved} is the smallest later {noun} that is larger."

    def picture(self, moment: Moment, marks: bytearray) -> Picture:
        step, node = moment.step, moment.node
        letters = node.choice.letters if node.choice else self.puzzle.letters
        looks = dict.fromkeys(range(node.depth), tiles.PLACED)
        came_from: dict[int, int] = {}
        choice = step and step.choice
        if isinstance(step, Solution):
            letters = letters if node.choice else unrank(letters, moment.solutions)
            return row(letters, usual=tiles.SOLVED, narrow=self.narrow)
        if choice and self.search == "next":
            letters = choice.letters
        if isinstance(choice, Pivot):
            looks = {choice.position: tiles.REJECTED, choice.position + 1: tiles.TRIED}
        elif isinstance(choice, Reversal):
            tail = range(choice.position, len(letters))
            looks, came_from = (
                dict.fromkeys(tail, tiles.TRIED),
                dict(zip(tail, tail[::-1], strict=True)),
            )
        elif isinstance(choice, Swap) and isinstance(step, Reject):
            looks[letters.index(letters[choice.other], choice.position)] = tiles.TRIED
            looks[choice.other] = tiles.REJECTED
        elif isinstance(choice, Swap):
            came_from = {choice.position: choice.other, choice.other: choice.position}
            look = tiles.TAKEN_BACK if isinstance(step, TakeBack) else tiles.TRIED
            looks = dict.fromkeys(came_from, look) | looks
        return row(letters, looks, came_from=came_from, narrow=self.narrow)
