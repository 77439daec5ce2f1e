"""Mouse, touch and pen on the board's canvas: strokes go to a tool, the rest zooms and pans."""

from enum import Enum, auto
from math import dist
from typing import Protocol

import js

from backtrack.page.browser import dom
from backtrack.page.drawing.picture import Point
from backtrack.page.widgets.stage import CRAMPED, Board, board

ZOOM_STEP = 1.5
ZOOM_KEYS = {"+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP, "0": 0}
WHEEL_PIXELS_TO_DOUBLE = 250
PIXELS_TO_A_WHEEL_LINE = 30
TAP_PIXELS = 12


class Grip(Enum):
    """What a tool takes. A drag that it leaves pans the board, or scrolls the page."""

    NONE = auto()
    TAP = auto()
    STROKE = auto()


class Tool(Protocol):
    def press(self, point: Point) -> Grip: ...
    def drag(self, points: list[Point]) -> None: ...
    def release(self) -> None: ...
    def abandon(self) -> None: ...


class Gestures:
    def __init__(self, board: Board) -> None:
        self.tool: Tool | None = None
        self._board = board
        self._pointers: dict[int, Point] = {}
        self._stroking: Tool | None = None
        self._tap_at: Point | None = None
        canvas = board.canvas
        dom.listen(canvas, "pointerdown", self._down)
        dom.listen(canvas, "pointermove", self._move)
        dom.listen(canvas, "pointerup", self._up)
        dom.listen(canvas, "pointercancel", self._cancel)
        dom.listen(canvas, "wheel", self._wheel, passive=False)
        dom.listen(canvas, "touchmove", self._keep_from_scrolling, passive=False)
        dom.listen(canvas, "keydown", self._key)
        dom.listen(canvas, "contextmenu", lambda event: event.preventDefault())

    def use(self, tool: Tool | None) -> None:
        self.abandon()
        self.tool = tool

    def abandon(self) -> None:
        tool, self._stroking = self._stroking, None
        if tool:
            tool.abandon()

    def on_zoom(self, control: dom.Element) -> None:
        self._zoom(ZOOM_KEYS[dom.value_of(control)])

    def _zoom(self, factor: float, around: Point | None = None) -> None:
        self._board.view.zoom_by(factor, around)
        self._board.repaint()

    def _down(self, event: dom.Event) -> None:
        self._board.canvas.setPointerCapture(event.pointerId)
        self._pointers[event.pointerId] = pixel = self._pixel(event)
        self.abandon()  # a second finger makes a pinch of what the first began
        panning = dom.find("pan").checked and self._board.view.zoom > 1
        drawing = len(self._pointers) == 1 and event.button == 0 and not (event.shiftKey or panning)
        point = self._board.view.to_units(pixel)
        grip = self.tool.press(point) if drawing and self.tool else Grip.NONE
        self._stroking = None if grip is Grip.NONE else self.tool
        self._tap_at = pixel if grip is Grip.TAP else None

    def _move(self, event: dom.Event) -> None:
        if event.pointerId not in self._pointers:
            return
        view = self._board.view
        before, now = self._pointers[event.pointerId], self._pixel(event)
        self._pointers[event.pointerId] = now
        if self._stroking and self._tap_at:
            if dist(now, self._tap_at) > TAP_PIXELS:
                self.abandon()
        elif self._stroking:
            # Between two frames a fast hand makes several moves, which the browser merges.
            moves = event.getCoalescedEvents() if hasattr(event, "getCoalescedEvents") else ()
            self._stroking.drag([view.to_units(p) for p in [*map(self._pixel, moves), now]])
        elif others := [at for key, at in self._pointers.items() if key != event.pointerId]:
            spread = max(1, dist(now, others[0])) / max(1, dist(before, others[0]))
            self._zoom(spread, ((before[0] + others[0][0]) / 2, (before[1] + others[0][1]) / 2))
            view.drag_by((now[0] - before[0]) / 2, (now[1] - before[1]) / 2)
        else:
            view.drag_by(now[0] - before[0], now[1] - before[1])
            self._board.repaint()

    def _up(self, event: dom.Event) -> None:
        self._pointers.pop(event.pointerId, None)
        tool, self._stroking = self._stroking, None
        if tool:
            tool.release()

    def _cancel(self, event: dom.Event) -> None:
        self._pointers.pop(event.pointerId, None)
        self.abandon()

    def _keep_from_scrolling(self, event: dom.Event) -> None:
        is_stroke = self._stroking and not self._tap_at
        if event.cancelable and (is_stroke or len(self._pointers) > 1 or self._board.view.zoom > 1):
            event.preventDefault()

    def _wheel(self, event: dom.Event) -> None:
        view = self._board.view
        in_use = js.document.activeElement == self._board.canvas or view.scale < CRAMPED
        if event.ctrlKey or view.zoom > 1 or (in_use and event.deltaY < 0):
            event.preventDefault()
            pixels = event.deltaY * (PIXELS_TO_A_WHEEL_LINE if event.deltaMode else 1)
            self._zoom(2 ** max(-1, min(-pixels / WHEEL_PIXELS_TO_DOUBLE, 1)), self._pixel(event))

    def _key(self, event: dom.Event) -> None:
        if event.key in ZOOM_KEYS and not (event.ctrlKey or event.metaKey):
            self._zoom(ZOOM_KEYS[event.key])

    def _pixel(self, event: dom.Event) -> Point:
        frame = self._board.canvas.getBoundingClientRect()
        return event.clientX - frame.left, event.clientY - frame.top


gestures = Gestures(board)
