"""The searches for alphametics, as the player shows them."""

from typing import ClassVar

from backtrack.alphametic import Alphametic, Taken, WrongColumn, WrongEquation, as_sum, filled
from backtrack.alphametic.search import Choice
from backtrack.alphametic.writer import key_to_digits
from backtrack.core.steps import Place, Reject, Solution, Step
from backtrack.core.wording import capitalised, shortened
from backtrack.page.drawing import tiles
from backtrack.page.drawing.picture import Picture
from backtrack.page.modes.watch.player import Moment, Painter
from backtrack.page.modes.watch.scene import Scene, Strategy
from backtrack.page.puzzles.alphametic.picture import Drawing

FROM_THE_RIGHT = Strategy(
    "From the right",
    "Give the letters digits from the right. The last digits of a sum or a product depend only "
    "on the last digits of its parts, so such an equation's ending can be checked long before "
    "all its letters are known. Any other condition is checked when its last letter is. Every "
    "failed check cuts off all the ways to fill in the rest.",
)


WITH_SHARING = Strategy(
    "Letter by letter",
    "Give every letter a digit, and only then do the arithmetic. Nothing is cut off early, and "
    "letters may share, so each letter multiplies the ways to try by the number of digits.",
)


class Show(Scene[Alphametic]):
    STRATEGIES: ClassVar = {
        "backtracking": Strategy(
            "Column by column",
            "Give the letters digits from the right, as you would add on paper. As soon as a "
            "column is full, check that it adds up, and carry. Most full columns fail that "
            "check, and each failure cuts off all the ways to fill in the rest, so it usually "
            "takes thousands of steps, not millions.",
        ),
        "naive": Strategy(
            "Letter by letter",
            "Give every letter a digit of its own, and only then do the arithmetic. Nothing is "
            "cut off early, so ten letters mean up to 10! = 3,628,800 ways to try.",
        ),
    }

    _doubts = False  # whether some digits were rejected only for being too large to judge

    @property
    def alternatives(self) -> dict[str, Strategy]:
        not_a_sum = {} if as_sum(self.puzzle) else {"backtracking": FROM_THE_RIGHT}
        if self.puzzle.skeleton:
            from backtrack.page.puzzles.alphametic.skeletons import watch as rows

            not_a_sum = {"backtracking": rows.strategy(self.puzzle.skeleton)}
        sharing = {"naive": WITH_SHARING} if self.puzzle.shared_digits else {}
        return self.STRATEGIES | not_a_sum | sharing

    def label(self, choice: Choice) -> str:
        return f"{choice.letter}={choice.digit}"

    def say(self, step: Step, moment: Moment) -> tuple[str, str]:
        puzzle = self.puzzle
        if isinstance(step, Solution):
            text = shortened(filled(puzzle, step.choice), 160)
            return f"Solution {moment.solutions:,}", f"{text}{key_to_digits(puzzle)}."
        if isinstance(step, Reject):
            return self._refusal(step.choice, step.why)
        letter, digit = step.choice
        is_pinned = step.choice in puzzle.pins
        if isinstance(step, Place):
            headline = f"{letter} is pinned to {digit}" if is_pinned else f"Let {letter} be {digit}"
            if puzzle.skeleton and self.search != "naive":
                from backtrack.page.puzzles.alphametic.skeletons import watch as rows

                return headline, rows.consequence(puzzle, puzzle.skeleton, [*moment.choices()])
            if moment.node.depth == len(puzzle.unknowns):
                return headline, "That was the last digit to choose, and the arithmetic holds."
            if self.search == "naive":
                return headline, "The arithmetic is not checked until every digit is chosen."
            return headline, "It passes the checks made so far, so the search goes on."
        if is_pinned:
            return f"Back past {letter} = {digit}", "It is pinned, so it has no other digit to try."
        return f"Take back {letter} = {digit}", "Everything that could follow it has been tried."

    def _refusal(self, choice: Choice, why: object) -> tuple[str, str]:
        headline, clause = f"{choice.letter} cannot be {choice.digit}", str(why)
        addition = as_sum(self.puzzle)
        if isinstance(why, WrongEquation) and why.too_large:
            headline = f"{choice.letter} = {choice.digit} cannot be judged"
        elif isinstance(why, WrongColumn) and addition and addition.is_difference:
            clause = f"adding back up, {clause}"
        return headline, shortened(capitalised(clause), 240) + "."

    def outcome(self, moment: Moment) -> tuple[str, str]:
        return ("undecided", "Undecided") if self._doubts else super().outcome(moment)

    def sheet(self) -> tuple[bytes, Painter]:
        def note_doubts(moment: Moment, _: bytearray) -> tuple[()]:
            why = moment.step and moment.step.why
            self._doubts |= isinstance(why, WrongEquation) and why.too_large
            return ()

        return b"", note_doubts

    def picture(self, moment: Moment, marks: bytearray) -> Picture:
        step, pins = moment.step, dict(self.puzzle.pins)
        digits = pins | dict(moment.choices())
        drawing = Drawing(self.puzzle, digits, narrow=self.narrow)
        chosen = digits.keys() - pins
        if self.puzzle.skeleton and self.search != "naive":
            from backtrack.page.puzzles.alphametic.skeletons import watch as rows

            digits |= rows.worked_out(self.puzzle, moment.choices())
            drawing.rows = rows.wrong_rows(step and step.why)
        if step is None or isinstance(step, Solution):
            drawing.solved = step is not None
            return drawing.picture()
        looks = dict.fromkeys(chosen, tiles.ENTERED)
        letter, digits[letter] = step.choice
        looks[letter] = {Place: tiles.PLACED, Reject: tiles.REJECTED}.get(
            type(step), tiles.TAKEN_BACK
        )
        if isinstance(step.why, Taken):
            looks[step.why.owner] = tiles.TRIED._replace(pinned=step.why.owner in pins)
        if isinstance(step.why, WrongColumn):
            drawing.columns = {step.why.place: "reject"}
        drawing.looks = looks
        return drawing.picture()
