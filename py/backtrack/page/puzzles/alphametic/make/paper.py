"""An alphametic to write on: each letter stands in the corner of an empty box."""

from backtrack.alphametic import Alphametic, Answer
from backtrack.page.drawing.picture import Label, Picture
from backtrack.page.drawing.tiles import Look, tile
from backtrack.page.puzzles.alphametic.picture import Drawing, Symbol, figure

BOX = Look("card", "quiet", "ink")


def on_paper(puzzle: Alphametic, answer: Answer | None) -> Picture:
    if answer:
        return figure(puzzle, answer)
    return _Boxes(puzzle, dict(puzzle.pins), narrow=True, labelled=False).picture()


class _Boxes(Drawing):
    def _tile(self, symbol: Symbol, x: float, y: float, side: float, is_result: bool) -> None:
        if isinstance(symbol, int):
            super()._tile(symbol, x, y, side, is_result)
            return
        self._shapes += tile(x, y, side, str(self.digits.get(symbol, "")), BOX)
        if symbol[0] != "?":
            corner = x + side * 0.19, y + side * 0.2
            self._shapes.append(Label(symbol, *corner, side * 0.27, bold=True))
