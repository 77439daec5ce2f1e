"""The events of a board's canvas, or of any other drawing that zooms and pans."""

from functools import partial
from typing import Protocol

from backtrack.page.browser import dom
from backtrack.page.controls import Actions, Key, Spoken
from backtrack.page.drawing.picture import Point
from backtrack.page.drawing.pointers import Pointers
from backtrack.page.drawing.viewport import Viewport
from backtrack.page.widgets.stage import CRAMPED, stage

ZOOM_STEP = 1.5
ZOOM_KEYS = {"+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP, "0": 0}
WHEEL_PIXELS_TO_DOUBLE = 250
PIXELS_TO_A_WHEEL_LINE = 30

pointers = stage.pointers


class Surface(Protocol):
    canvas: dom.Js
    view: Viewport
    pointers: Pointers

    def repaint(self) -> None: ...


def listen(board: Surface = stage, has_buttons: bool = False) -> None:
    """A captured pointer clicks nothing, so over buttons it is captured only once it drags."""
    canvas, lift = board.canvas, board.pointers.lift
    if not has_buttons:
        dom.listen(canvas, "pointerdown", lambda event: canvas.setPointerCapture(event.pointerId))
    dom.listen(canvas, "pointerdown", partial(_down, board))
    dom.listen(canvas, "pointermove", partial(_move, board))
    dom.listen(canvas, "pointerleave", lambda event: lift(event.pointerId, True))
    dom.listen(canvas, "pointerup", lambda event: lift(event.pointerId))
    dom.listen(canvas, "pointercancel", lambda event: lift(event.pointerId, True))
    dom.listen(canvas, "touchmove", partial(_keep_from_scrolling, board), passive=False)
    dom.listen(canvas, "wheel", partial(_wheel, board), passive=False)
    dom.listen(canvas, "contextmenu", lambda event: event.preventDefault())


def actions() -> Actions:
    return {
        "zoom": lambda key: zoom(stage, ZOOM_KEYS[key]),
        "pan": lambda on: setattr(pointers, "panning", bool(on)),
    }


def key(key: Key) -> Spoken:
    if key.on != "board":
        return None
    if key.name in ZOOM_KEYS:
        zoom(stage, ZOOM_KEYS[key.name])
        return ""
    spoken, crosshair = pointers.tool.key(key), pointers.tool.crosshair
    if spoken is not None and crosshair:
        stage.view.reveal((crosshair.square[1] + 0.5, crosshair.square[0] + 0.5))
        stage.repaint()
    return spoken


def zoom(board: Surface, factor: float, around: Point | None = None) -> None:
    board.view.zoom_by(factor, around)
    board.repaint()


def _down(board: Surface, event: dom.Js) -> None:
    board.pointers.press(
        event.pointerId, _pixel(board, event), event.button == 0 and not event.shiftKey
    )


def _move(board: Surface, event: dom.Js) -> None:
    if event.pointerId in board.pointers.down:
        # Between two frames a fast hand makes several moves, which the browser merges.
        moves = event.getCoalescedEvents() if hasattr(event, "getCoalescedEvents") else ()
        before = board.view.window()
        board.pointers.move(event.pointerId, [_pixel(board, each) for each in (*moves, event)])
        if board.view.window() != before:
            board.repaint()
            if board.pointers.has_dragged(event.pointerId):
                board.canvas.setPointerCapture(event.pointerId)


def _keep_from_scrolling(board: Surface, event: dom.Js) -> None:
    if event.cancelable and board.pointers.hold_the_page:
        event.preventDefault()


def _wheel(board: Surface, event: dom.Js) -> None:
    in_use = board.canvas.matches(":focus") or board.view.scale < CRAMPED
    if event.ctrlKey or board.view.zoom > 1 or (in_use and event.deltaY < 0):
        event.preventDefault()
        pixels = event.deltaY * (PIXELS_TO_A_WHEEL_LINE if event.deltaMode else 1)
        zoom(board, 2 ** max(-1, min(-pixels / WHEEL_PIXELS_TO_DOUBLE, 1)), _pixel(board, event))


def _pixel(board: Surface, event: dom.Js) -> Point:
    frame = board.canvas.getBoundingClientRect()
    return event.clientX - frame.left, event.clientY - frame.top
