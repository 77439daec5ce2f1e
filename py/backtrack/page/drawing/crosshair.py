"""The keyboard's place on the canvas: a box that the arrow keys move."""

from collections.abc import Iterator

from backtrack.page.browser import dom
from backtrack.page.drawing.picture import Path, Window, box
from backtrack.page.widgets.stage import board

ARROWS = {"ArrowUp": (-1, 0), "ArrowDown": (1, 0), "ArrowLeft": (0, -1), "ArrowRight": (0, 1)}


def is_on_board(event: dom.Event) -> bool:
    return bool(event.target == board.canvas)


class Crosshair:
    def __init__(self) -> None:
        self.place = 0, 0  # row and column
        self._in_use = False

    def follow(self, key: str, rows: int, columns: int) -> bool:
        """Move if the key is an arrow, and in any case stay on a board of this size."""
        down, across = ARROWS.get(key, (0, 0))
        row, column = self.place[0] + down, self.place[1] + across
        self.place = max(0, min(row, rows - 1)), max(0, min(column, columns - 1))
        if key in ARROWS or key in (" ", "Enter"):
            self._in_use = True
            board.view.reveal((self.place[1] + 0.5, self.place[0] + 0.5))
            board.repaint()
        return key in ARROWS

    def rest_at(self, place: tuple[int, int]) -> None:
        """A pointer has taken over. The keys will go on from where it was."""
        self.place, self._in_use = place, False

    def shapes(self, window: Window) -> Iterator[Path]:
        canvas = board.canvas
        if canvas.matches(":focus" if self._in_use else ":focus-visible"):
            outline = box(self.place[1] + 0.08, self.place[0] + 0.08, 0.84, 0.84)
            yield Path(outline, stroke="card", width=5 / window.scale)
            yield Path(outline, stroke="place", width=2.5 / window.scale)
