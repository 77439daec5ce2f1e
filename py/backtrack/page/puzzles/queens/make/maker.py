"""Boards with one solution, and a way into painting regions."""

from backtrack.page.controls import Actions
from backtrack.page.modes.maker import Maker, others_if_listed
from backtrack.page.puzzles.queens.picture import figure
from backtrack.page.state.tab import Version
from backtrack.queens import Answer, Board


class BoardMaker(Maker[Board, Answer]):
    in_view = ("regions",)
    on_paper = staticmethod(figure)
    other_answers = staticmethod(others_if_listed)

    def actions(self) -> Actions:
        return {"make.paint-regions": self._paint_regions}

    def _paint_regions(self, _: str) -> None:
        """On the tab's own board, which starts as one region."""
        tab = self.bench.tab
        board = tab.version.puzzle
        painted = Version(board if board.regions else board.paint_region([], "A"))
        tab.choices["tool"] = "B"
        tab.show(tab.version if board.regions else painted, "solve")


MAKER = BoardMaker
