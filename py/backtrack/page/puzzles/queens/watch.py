"""The searches for queens, as the player shows them."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import ClassVar

from backtrack.core.steps import Place, Reject, Solution, Step, TakeBack
from backtrack.page.drawing import sprites
from backtrack.page.drawing.outlines import box, disc, line
from backtrack.page.drawing.picture import Path, Picture, Shape, Window, between, still
from backtrack.page.modes.watch.player import Moment
from backtrack.page.modes.watch.scene import Scene, Strategy
from backtrack.page.puzzles.queens.picture import attacks, bands, crosses, crowns, layered, middle
from backtrack.queens import Attacked, Blocked, Board, Clash, Square, Starves, narrate
from backtrack.queens.model import CHESS_SIZE

LARGEST_SKETCH = 10
WITH_REGIONS = {
    "backtracking": "Fill the columns from the left. In each, try the rows from the top, and put a "
    "queen on the first square that no other queen attacks: here a queen attacks its row, its "
    "column, its region and the squares that it touches. When a column has no such square, take "
    "back the last queen and move it on.",
    "forward": "Keep track of the squares that are still open, and always fill the row, column or "
    "region with the fewest, as a person would. Reject at once a queen that would leave one of "
    "them with none. Each step costs more, but dead ends show up early.",
}


class Show(Scene[Board]):
    STRATEGIES: ClassVar = {
        "backtracking": Strategy(
            "Backtracking",
            "Fill the columns from the left. In each, try the rows from the top, and put a queen "
            "on the first square that nothing attacks. When a column has no such square, take "
            "back the last queen and move it on. The work grows faster than any power of the "
            "size: on small boards, each extra row makes it about five times longer.",
        ),
        "forward": Strategy(
            "Forward checking",
            "Keep track of the squares that are still open, and always fill the row or column "
            "with the fewest. Reject at once a queen that would leave some line with none. Each "
            "step costs more, but dead ends show up early, so there are far fewer steps.",
        ),
        "brute": Strategy(
            "Brute force",
            "Put a queen in every column, and only then test the board. Nothing is cut off early, "
            "so an empty board of 4 rows means 256 full boards to test, and one of 8 rows "
            "16,777,216. Race it against backtracking to see what pruning saves.",
        ),
    }

    @property
    def alternatives(self) -> dict[str, Strategy]:
        abouts = WITH_REGIONS if self.puzzle.regions else {}
        return {
            name: strategy._replace(about=abouts.get(name, strategy.about))
            for name, strategy in self.STRATEGIES.items()
        }

    def label(self, choice: Square) -> str:
        board = self.puzzle
        return board.name(choice) if board.size <= CHESS_SIZE else "{},{}".format(*choice)

    def sketch(self, choices: Sequence[Square], colour: str) -> Picture | None:
        size, ink = self.puzzle.size, "ink" if colour == "back" else colour
        if size > LARGEST_SKETCH:
            return None
        dots = "".join(disc(*middle(queen), 0.38) for queen in {*choices, *self.puzzle.queens})
        if self.puzzle.regions:
            from backtrack.page.puzzles.queens.regions import thumbnail

            return still(size, size, "", [*thumbnail(self.puzzle), Path(dots, ink)])
        dark = (box(x, y, 1, 1) for y in range(size) for x in range(1 - y % 2, size, 2))
        return still(size, size, "", [Path("".join(dark), "dark-square"), Path(dots, ink)])

    def say(self, step: Step, moment: Moment) -> tuple[str, str]:
        if isinstance(step, Solution):
            return f"Solution {moment.solutions:,}", narrate(self.puzzle, step)
        return self._headline(step), narrate(self.puzzle, step)

    def _headline(self, step: Step) -> str:
        board, name = self.puzzle, self.puzzle.name(step.choice)
        is_given = step.choice in board.queens
        if isinstance(step, Place):
            return f"Keep the given queen on {name}" if is_given else f"A queen on {name}"
        if isinstance(step, TakeBack):
            return f"Back past the given queen on {name}" if is_given else f"Take back {name}"
        if isinstance(step.why, Clash):
            return f"{board.name(step.why.queen)} attacks {name}"
        if isinstance(step.why, Starves):
            return f"{name} leaves no room in {board.line_name(step.why.line)}"
        return f"{name} is {'blocked' if isinstance(step.why, Blocked) else 'attacked'}"

    def picture(self, moment: Moment, marks: bytearray) -> Picture:
        board, step = self.puzzle, moment.step
        placed = [square for square in moment.choices() if square not in board.queens]
        before = takewhile(lambda branch: branch.ended < moment.number, moment.node.branches)
        tried = [branch.step.choice for branch in before if branch.step.choice not in board.blocked]

        def under(window: Window) -> Iterator[Shape]:
            if step and isinstance(step.why, Starves):
                yield from bands(board, [step.why.line], "reject")

        def over(window: Window) -> Iterator[Shape]:
            yield crosses(tried, "back", window, 0.12)
            yield from crowns(placed, "solution" if isinstance(step, Solution) else "place", window)
            if isinstance(step, TakeBack):
                yield sprites.queen(middle(step.choice), 0.9, "back", hollow=True)
            if step and isinstance(step.why, Clash):
                yield from attacks([(step.why.queen, step.choice)], window)
            elif isinstance(step, Reject):
                if isinstance(step.why, Attacked):
                    yield _line_of_fire(step.why.queen, step.choice, window)
                yield crosses([step.choice], "reject", window, 0.16)

        return layered(board, under, over, placed)


def _line_of_fire(queen: Square, square: Square, window: Window) -> Path:
    start, width = middle(queen), window.at_least(1.5, 0.055)
    outline = line([start, between(start, middle(square), window.phase)])
    return Path(outline, stroke="reject", width=width, dash=2.2 * width)
