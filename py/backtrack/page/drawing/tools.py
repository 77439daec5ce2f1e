"""What takes the hand and the keys on a canvas."""

from collections.abc import Iterator
from enum import Enum, auto

from backtrack.page.controls import ARROWS, Key, Spoken
from backtrack.page.drawing.outlines import box
from backtrack.page.drawing.picture import Path, Point, Window


class Grip(Enum):
    """What a tool takes. A drag that it leaves pans the board, or scrolls the page."""

    NONE = auto()
    TAP = auto()
    STROKE = auto()


class Crosshair:
    """The keyboard's place: a box that the arrow keys move."""

    def __init__(self) -> None:
        self.square = 0, 0
        self.in_use = False

    def follow(self, key: str, rows: int, columns: int) -> bool:
        """Move if the key is an arrow, and in any case stay on a board of this size."""
        down, across = ARROWS.get(key, (0, 0))
        row, column = self.square[0] + down, self.square[1] + across
        self.square = max(0, min(row, rows - 1)), max(0, min(column, columns - 1))
        self.in_use |= key in ARROWS or key in (" ", "Enter")
        return key in ARROWS

    def rest_at(self, square: tuple[int, int]) -> None:
        """A pointer has taken over. The keys will go on from where it was."""
        self.square, self.in_use = square, False

    def outline(self) -> str:
        return box(self.square[1] + 0.08, self.square[0] + 0.08, 0.84, 0.84)

    def shapes(self, window: Window) -> Iterator[Path]:
        outline = self.outline()
        yield Path(outline, stroke="card", width=5 / window.scale)
        yield Path(outline, stroke="place", width=2.5 / window.scale)


class Tool:
    """This one takes nothing. Points are in the picture's units, `scale` pixels each."""

    crosshair: Crosshair | None = None

    def press(self, point: Point, scale: float) -> Grip:
        return Grip.NONE

    def drag(self, points: list[Point]) -> None: ...
    def release(self) -> None: ...
    def abandon(self) -> None: ...
    def key(self, key: Key) -> Spoken:
        return None
