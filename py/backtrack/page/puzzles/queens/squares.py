"""Picking squares by pointer or by keyboard, for the editor and for Play."""

from math import dist

from backtrack.core import limits
from backtrack.page.controls import Key, Spoken
from backtrack.page.drawing.picture import Point
from backtrack.page.drawing.strokes import square_at, staircase
from backtrack.page.drawing.tools import Crosshair, Grip, Tool
from backtrack.page.state.tab import Tab
from backtrack.queens import Board, Square

SLIP = 0.3  # of a square: a tap that slides no further, even over an edge, is still a tap


class Picker(Tool):
    """A tap is one square. A drag that means something is all those that it passes."""

    crosshair: Crosshair

    def __init__(self, tab: Tab[Board]) -> None:
        self.tab, self.crosshair = tab, Crosshair()
        self._pressed: Point = (0, 0)
        self._last: Square = (0, 0)
        self._squares: dict[Square, None] = {}

    def pick(self, squares: list[Square], crossing: bool) -> None:
        """`crossing` says that the key for a cross was used, whatever the tool."""
        raise NotImplementedError

    def preview(self, squares: list[Square]) -> None:
        raise NotImplementedError

    def drags_from(self, square: Square) -> bool:
        raise NotImplementedError

    def describe(self, square: Square) -> str:
        raise NotImplementedError

    def press(self, point: Point, scale: float) -> Grip:
        self._last = square = square_at(point)
        self._pressed, self._squares = point, {square: None}
        # A board that is too large for marks is dragged about instead.
        if not self._is_on_board(square) or self.tab.puzzle.size > limits.QUEENS_MARKED_SIZE:
            return Grip.NONE
        self.crosshair.rest_at(square)
        return Grip.STROKE if self.drags_from(square) else Grip.TAP

    def drag(self, points: list[Point]) -> None:
        if len(self._squares) == 1 and all(dist(at, self._pressed) < SLIP for at in points):
            return
        before = self._last
        for square in map(square_at, points):
            self._squares |= dict.fromkeys(filter(self._is_on_board, staircase(self._last, square)))
            self._last = square
        if self._last != before:
            self.preview(self._passed())

    def release(self) -> None:
        self.pick(self._passed(), False)

    def abandon(self) -> None:
        if len(self._squares) > 1:
            self.preview([])

    def key(self, key: Key) -> Spoken:
        moved = self.crosshair.follow(key.name, self.tab.puzzle.size, self.tab.puzzle.size)
        if key.name in (" ", "Enter", "x"):
            self.pick([self.crosshair.square], key.name == "x")
        elif not moved:
            return None
        board, square = self.tab.puzzle, self.crosshair.square
        region = f", region {board.region_of(square)}" if board.regions else ""
        return f"{board.name(square)}{region}: {self.describe(square)}"

    def _passed(self) -> list[Square]:
        """From the square where the hand came down to the one where it is now."""
        squares = list(self._squares)
        returned = self._last != squares[-1] and self._last in self._squares
        return [*squares, self._last] if returned else squares

    def _is_on_board(self, square: Square) -> bool:
        return min(square) >= 0 and max(square) < self.tab.puzzle.size


class Marker(Picker):
    """Gives queens, blocks squares, and paints regions: a region's tool is its letter."""

    def pick(self, squares: list[Square], crossing: bool) -> None:
        self.tab.edit(self._edited(squares, crossing))

    def preview(self, squares: list[Square]) -> None:
        self.tab.preview(self._edited(squares, False) if squares else None)

    def drags_from(self, square: Square) -> bool:
        return self.tab.choices.get("tool", "queen") != "queen" or square in self.tab.puzzle.queens

    def describe(self, square: Square) -> str:
        board = self.tab.puzzle
        return (
            "queen" if square in board.queens else "blocked" if square in board.blocked else "empty"
        )

    def _edited(self, squares: list[Square], crossing: bool) -> Board:
        board, first, last = self.tab.version.puzzle, squares[0], squares[-1]
        tool = self.tab.choices.get("tool", "queen")
        if crossing or tool == "block":
            return board.paint(squares, blocked=first not in board.blocked)
        if tool != "queen":
            return board.paint_region(squares, tool)
        changed = board.toggle_queen(first)
        return changed if first == last or last in changed.queens else changed.toggle_queen(last)
