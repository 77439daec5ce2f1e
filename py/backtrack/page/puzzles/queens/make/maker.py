"""Boards with one solution, and a way into painting regions."""

from backtrack.page.controls import Actions
from backtrack.page.modes.maker import Maker
from backtrack.page.puzzles.queens.picture import figure
from backtrack.page.state.tab import Version
from backtrack.queens import Answer, Board


class BoardMaker(Maker[Board, Answer]):
    in_view = ("regions",)
    on_paper = staticmethod(figure)

    def actions(self) -> Actions:
        return {"make.paint-regions": self._paint_regions}

    @staticmethod
    def other_answers(puzzle: Board, answer: Answer) -> str:
        return "Other answers are right too." if (answer.count or len(answer.solutions)) > 1 else ""

    def _paint_regions(self, _: str) -> None:
        """On the tab's own board, which starts as one region."""
        tab = self.bench.tab
        board = tab.version.puzzle
        painted = Version(board if board.regions else board.paint_region([], "A"))
        tab.choices["tool"] = "B"
        tab.show(tab.version if board.regions else painted, "solve")


MAKER = BoardMaker
