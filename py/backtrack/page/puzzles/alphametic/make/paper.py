"""An alphametic to write on: each letter stands in the corner of an empty box."""

from backtrack.alphametic import Alphametic, Answer
from backtrack.page.drawing.picture import Label, Picture
from backtrack.page.drawing.tiles import GAP, Look, tile
from backtrack.page.puzzles.alphametic.picture import MOST_COLUMNS, Drawing, Symbol, figure

BOX = Look("card", "quiet", "ink")


def on_paper(puzzle: Alphametic, answer: Answer | None) -> Picture:
    if answer:
        return figure(puzzle, answer)
    no_carries = dict.fromkeys(range(MOST_COLUMNS + 1), 0)  # they are the pupil's to find
    boxes = _Boxes(puzzle, dict(puzzle.pins), carries=no_carries, narrow=True, labelled=False)
    return boxes.picture()


class _Boxes(Drawing):
    def _tile(self, symbol: Symbol, x: float, y: float, side: float, is_result: bool) -> None:
        if self.puzzle.skeleton:  # its many boxes take up the gaps, as on squared paper
            x, y, side = x - side * GAP * 0.4, y - side * GAP * 0.4, side * (1 + GAP * 0.8)
        if isinstance(symbol, int):
            super()._tile(symbol, x, y, side, is_result)
            return
        self._shapes += tile(x, y, side, str(self.digits.get(symbol, "")), BOX)
        if symbol[0] != "?":
            # A picture has finer parts than a letter, and is wider than its type size.
            size, inset = (0.27, 0.195) if symbol[0].isalpha() else (0.32, 0.27)
            size, inset = (0.33, 0.22) if self.puzzle.skeleton else (size, inset)
            size, inset = side * size, side * inset
            self._shapes.append(Label(symbol, x + inset, y + inset, size, bold=True))
