"""The two ways to list permutations, as the player shows them."""

from collections import Counter
from typing import ClassVar

from backtrack.core.steps import Place, Reject, Solution, Step, TakeBack
from backtrack.core.wording import counted, shortened
from backtrack.page.drawing import tiles
from backtrack.page.drawing.picture import Picture
from backtrack.page.modes.watch.player import Moment
from backtrack.page.modes.watch.scene import Scene, Strategy
from backtrack.page.puzzles.permutations.picture import row
from backtrack.permutations import Items, Word, unrank
from backtrack.permutations.items import named, spelled
from backtrack.permutations.search import Pivot, Reversal, Spares, Swap

LONGEST_SPELLING = 30
SPARE = tiles.Look("card", "tile-edge", "quiet")  # in a place that is not part of the arrangement
TAKING = {
    "backtracking": "For each of the first {take} places, give each remaining {noun} a turn: swap "
    "it in, fill the later places in the same way, and swap back. A copy of one that has had its "
    "turn is skipped. What stands after place {take} is left out.",
    "next": "Start with the {noun}s sorted, and list the first {take}. Reverse those that are left "
    "out. Then, from the right, find the first {noun} that sorts before its right-hand neighbour, "
    "swap it for the next larger one after it, and reverse the tail. It never backtracks.",
}


class Show(Scene[Word]):
    STRATEGIES: ClassVar = {
        "backtracking": Strategy(
            "Swapping",
            "For each place from the left, give each remaining {noun} a turn: swap it in, arrange "
            "the rest in the same way, and swap back. A copy of one that has had its turn is "
            "skipped. With n different {noun}s there are n! arrangements, at about six steps each.",
        ),
        "next": Strategy(
            "Next in order",
            "Start with the {noun}s sorted. From the right, find the first {noun} that sorts "
            "before its right-hand neighbour, swap it for the next larger one after it, and "
            "reverse the tail. It needs no stack and never backtracks, and takes about four steps "
            "an arrangement.",
            backtracks=False,
        ),
    }

    @property
    def alternatives(self) -> dict[str, Strategy]:
        noun, take = self.puzzle.noun, self.puzzle.take
        return {
            name: strategy._replace(
                about=(TAKING[name] if take else strategy.about).format(noun=noun, take=take)
            )
            for name, strategy in self.STRATEGIES.items()
        }

    def is_in_tree(self, step: Step) -> bool:
        return isinstance(step, Solution) == (self.search == "next")

    def label(self, choice: Swap | str) -> str:
        if isinstance(choice, str):
            return choice if isinstance(self.puzzle, Items) else spelled(choice)
        fixed = choice.letters[: choice.position + 1]
        return shortened(fixed[-1], 8) if isinstance(self.puzzle, Items) else spelled(fixed[-6:])

    def say(self, step: Step, moment: Moment) -> tuple[str, str]:
        if not isinstance(step, Solution):
            return self._stepping(step.choice) if self.search == "next" else self._swapping(step)
        text = step.choice if isinstance(self.puzzle, Items) else spelled(step.choice)
        headline = f"Arrangement {moment.solutions:,}: {shortened(text, LONGEST_SPELLING)}"
        if self.search != "next" and (take := self.puzzle.take):
            return headline, f"It has {counted(take, self.puzzle.noun)}, so it is listed."
        if self.search != "next":
            return headline, "Every place is filled, so it is listed."
        if moment.solutions == 1:
            return headline, f"The list starts with the {self.puzzle.noun}s sorted."
        return headline, "It is the next in order, so it is listed."

    def outcome(self, moment: Moment) -> tuple[str, str]:
        return "solved", f"{counted(moment.solutions, 'arrangement')} in all"

    def _swapping(self, step: Step) -> tuple[str, str]:
        position, other, letters = step.choice
        moved, place = named(letters[position]), f"place {position + 1}"
        if isinstance(step, Place):
            if position == len(letters) - 1:
                return f"Keep {moved} in {place}", f"It is the only {self.puzzle.noun} left."
            if position == other and position + 1 == self.puzzle.take:
                return f"Keep {moved} in {place}", "That is the last place to fill."
            if position == other:
                return f"Keep {moved} in {place}", "It is fixed while the rest are arranged."
            displaced = f"{named(letters[other], first=True)} goes to place {other + 1}"
            return f"Swap {moved} into {place}", f"{displaced}, and {place} is fixed for now."
        start = spelled(letters[: position + 1])
        if position and len(start) > LONGEST_SPELLING:
            start = f"the first {counted(position, self.puzzle.noun)} here and then {moved}"
        elif not start.isalnum():
            start = f"“{start}”"
        listed = f"that starts with {start} is listed"
        if isinstance(step, Reject):
            detail = f"A copy of it has had its turn in {place}: every arrangement {listed}."
            return f"Skip {moved} in place {other + 1}", detail
        back = f", so {moved} goes back to place {other + 1}" if position != other else ""
        return f"Take back {moved} from {place}", f"Every arrangement {listed}{back}."

    def _stepping(self, choice: Swap | Pivot | Reversal | Spares) -> tuple[str, str]:
        letters, place, noun = choice.letters, choice.position + 1, self.puzzle.noun
        if isinstance(choice, Pivot):
            here, following = named(letters[place - 1], first=True), named(letters[place])
            then = "look further left" if place > 1 else "no arrangement comes after this one"
            detail = f"{here} does not sort before {following} on its right, so {then}."
            return f"No swap at place {place}", detail
        if isinstance(choice, Spares):
            detail = f"That skips their other orders, which change nothing before place {place}."
            return f"Reverse the {noun}s that are left out", detail
        if isinstance(choice, Reversal):
            if place == len(letters):
                return "Nothing to reverse", f"The tail is just the {noun} in place {place}."
            return f"Reverse from place {place} on", f"The {noun}s of that tail are now sorted."
        larger, smaller = named(letters[choice.position]), named(letters[choice.other])
        return (
            f"Swap {larger} into place {place}",
            f"Of the {noun}s that were to the right of {smaller}, it is the next larger.",
        )

    def picture(self, moment: Moment, marks: bytearray) -> Picture:
        step, node = moment.step, moment.node
        letters = node.choice.letters if node.choice else self.puzzle.letters
        spare = dict.fromkeys(range(self.puzzle.places, len(letters)), SPARE)
        looks = dict.fromkeys(range(node.depth), tiles.PLACED)
        came_from: dict[int, int] = {}
        choice = step and step.choice
        if isinstance(step, Solution):
            letters = letters if node.choice else self._in_order(moment.solutions)
            return row(letters, spare, usual=tiles.SOLVED, narrow=self.narrow)
        if choice and self.search == "next":
            letters = choice.letters
        if isinstance(choice, Pivot):
            looks = {choice.position: tiles.REJECTED, choice.position + 1: tiles.TRIED}
        elif isinstance(choice, Reversal | Spares):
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
        return row(letters, spare | looks, came_from=came_from, narrow=self.narrow)

    def _in_order(self, position: int) -> list[str]:
        """An arrangement, and after it what is left out, sorted."""
        taken = unrank(self.puzzle.letters, position, self.puzzle.take)
        return [*taken, *sorted((Counter(self.puzzle.letters) - Counter(taken)).elements())]
