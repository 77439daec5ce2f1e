"""Picking squares by pointer or by keyboard, for the editor and for Play."""

from collections.abc import Callable

from backtrack.core import limits
from backtrack.page.browser import dom
from backtrack.page.drawing.crosshair import Crosshair, is_on_board
from backtrack.page.drawing.picture import Point
from backtrack.page.drawing.strokes import square_at, staircase
from backtrack.page.widgets.gestures import Grip, gestures
from backtrack.page.widgets.stage import board
from backtrack.queens import Square


class Picker:
    """A tap is one square. A drag that means something is all those that it passes."""

    def __init__(
        self,
        size: Callable[[], int],
        pick: Callable[[list[Square], bool], object],
        preview: Callable[[list[Square]], object],
        describe: Callable[[Square], str],
        drags_from: Callable[[Square], bool],
    ) -> None:
        """`pick` is also told whether the key for a cross was used, whatever the tool."""
        self._size, self._pick, self._preview, self._describe = size, pick, preview, describe
        self._drags_from = drags_from
        self._crosshair = Crosshair()
        self._last: Square = (0, 0)
        self._squares: dict[Square, None] = {}

    def take_over(self) -> None:
        gestures.use(self)
        board.overlay = self._crosshair.shapes

    def press(self, point: Point) -> Grip:
        self._last, self._squares = square_at(point), {}
        # A board that is too large for marks is dragged about instead.
        if not self._is_on_board(self._last) or self._size() > limits.QUEENS_MARKED_SIZE:
            return Grip.NONE
        self._squares[self._last] = None
        self._crosshair.rest_at(self._last)
        return Grip.STROKE if self._drags_from(self._last) else Grip.TAP

    def drag(self, points: list[Point]) -> None:
        before = self._last
        for square in map(square_at, points):
            self._squares |= dict.fromkeys(filter(self._is_on_board, staircase(self._last, square)))
            self._last = square
        if self._last != before:
            self._preview(self._passed())

    def release(self) -> None:
        self._pick(self._passed(), False)

    def abandon(self) -> None:
        if len(self._squares) > 1:
            self._preview([])

    def key(self, event: dom.Event) -> bool:
        if not is_on_board(event):
            return False
        moved = self._crosshair.follow(event.key, self._size(), self._size())
        if event.key in (" ", "Enter", "x"):
            self._pick([self._crosshair.place], event.key == "x")
        elif not moved:
            return False
        dom.announce(self._describe(self._crosshair.place))
        return True

    def _passed(self) -> list[Square]:
        """From the square where the hand came down to the one where it is now."""
        squares = list(self._squares)
        returned = self._last != squares[-1] and self._last in self._squares
        return squares + [self._last] * returned

    def _is_on_board(self, square: Square) -> bool:
        return min(square) >= 0 and max(square) < self._size()
