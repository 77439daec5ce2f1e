"""Mouse, touch and pen on a canvas: strokes go to a tool, and the rest zooms and pans."""

from math import dist

from backtrack.page.drawing.picture import Point
from backtrack.page.drawing.tools import Grip, Tool
from backtrack.page.drawing.viewport import Viewport

TAP_PIXELS = 12


class Pointers:
    def __init__(self, view: Viewport) -> None:
        self.tool = Tool()
        self.panning = False  # with one finger, as the visitor has asked
        self.down: dict[int, Point] = {}
        self._view = view
        self._grip, self._began = Grip.NONE, (0.0, 0.0)

    @property
    def hold_the_page(self) -> bool:
        """Whether a moving finger is ours, or scrolls the page."""
        return self._grip is Grip.STROKE or len(self.down) > 1 or self._view.zoom > 1

    def has_dragged(self, pointer: int) -> bool:
        return dist(self.down[pointer], self._began) > TAP_PIXELS

    def use(self, tool: Tool) -> None:
        self.abandon()
        self.tool = tool

    def abandon(self) -> None:
        grip, self._grip = self._grip, Grip.NONE
        if grip is not Grip.NONE:
            self.tool.abandon()

    def press(self, pointer: int, pixel: Point, may_draw: bool = True) -> None:
        self.down[pointer] = self._began = pixel
        self.abandon()  # a second finger makes a pinch of what the first began
        may_draw &= not self._view.is_on_labels(pixel)  # they can hide cells
        if may_draw and len(self.down) == 1 and not (self.panning and self._view.zoom > 1):
            self._grip = self.tool.press(self._view.to_units(pixel), self._view.scale)

    def move(self, pointer: int, pixels: list[Point]) -> None:
        view, before, now = self._view, self.down[pointer], pixels[-1]
        self.down[pointer] = now
        if self._grip is Grip.STROKE:
            self.tool.drag([*map(view.to_units, pixels)])
        elif self._grip is Grip.TAP:
            if self.has_dragged(pointer):
                self.abandon()
        elif others := [at for key, at in self.down.items() if key != pointer]:
            spread = max(1, dist(now, others[0])) / max(1, dist(before, others[0]))
            view.zoom_by(spread, ((before[0] + others[0][0]) / 2, (before[1] + others[0][1]) / 2))
            view.drag_by((now[0] - before[0]) / 2, (now[1] - before[1]) / 2)
        else:
            view.drag_by(now[0] - before[0], now[1] - before[1])

    def lift(self, pointer: int, cancelled: bool = False) -> None:
        if self.down.pop(pointer, None) is None:
            return  # a resting mouse leaves a board that shrinks, while a finger draws on it
        grip, self._grip = self._grip, Grip.NONE
        if grip is not Grip.NONE:
            self.tool.abandon() if cancelled else self.tool.release()
