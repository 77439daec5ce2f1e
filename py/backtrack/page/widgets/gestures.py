"""The events of the board's canvas."""

from backtrack.page.browser import dom
from backtrack.page.controls import Actions, Key, Spoken
from backtrack.page.drawing.picture import Point
from backtrack.page.widgets.stage import CRAMPED, stage

ZOOM_STEP = 1.5
ZOOM_KEYS = {"+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP, "0": 0}
WHEEL_PIXELS_TO_DOUBLE = 250
PIXELS_TO_A_WHEEL_LINE = 30

pointers = stage.pointers


def listen() -> None:
    dom.listen(stage.canvas, "pointerdown", _down)
    dom.listen(stage.canvas, "pointermove", _move)
    dom.listen(stage.canvas, "pointerup", lambda event: pointers.lift(event.pointerId))
    dom.listen(stage.canvas, "pointercancel", lambda event: pointers.lift(event.pointerId, True))
    dom.listen(stage.canvas, "touchmove", _keep_from_scrolling, passive=False)
    dom.listen(stage.canvas, "wheel", _wheel, passive=False)
    dom.listen(stage.canvas, "contextmenu", lambda event: event.preventDefault())


def actions() -> Actions:
    return {
        "zoom": lambda key: _zoom(ZOOM_KEYS[key]),
        "pan": lambda on: setattr(pointers, "panning", bool(on)),
    }


def key(key: Key) -> Spoken:
    if key.on != "board":
        return None
    if key.name in ZOOM_KEYS:
        _zoom(ZOOM_KEYS[key.name])
        return ""
    spoken, crosshair = pointers.tool.key(key), pointers.tool.crosshair
    if spoken is not None and crosshair:
        stage.view.reveal((crosshair.square[1] + 0.5, crosshair.square[0] + 0.5))
        stage.repaint()
    return spoken


def _zoom(factor: float, around: Point | None = None) -> None:
    stage.view.zoom_by(factor, around)
    stage.repaint()


def _down(event: dom.Js) -> None:
    stage.canvas.setPointerCapture(event.pointerId)
    pointers.press(event.pointerId, _pixel(event), event.button == 0 and not event.shiftKey)


def _move(event: dom.Js) -> None:
    if event.pointerId in pointers.down:
        # Between two frames a fast hand makes several moves, which the browser merges.
        moves = event.getCoalescedEvents() if hasattr(event, "getCoalescedEvents") else ()
        before = stage.view.window()
        pointers.move(event.pointerId, [*map(_pixel, [*moves, event])])
        if stage.view.window() != before:
            stage.repaint()


def _keep_from_scrolling(event: dom.Js) -> None:
    if event.cancelable and pointers.hold_the_page:
        event.preventDefault()


def _wheel(event: dom.Js) -> None:
    in_use = stage.canvas.matches(":focus") or stage.view.scale < CRAMPED
    if event.ctrlKey or stage.view.zoom > 1 or (in_use and event.deltaY < 0):
        event.preventDefault()
        pixels = event.deltaY * (PIXELS_TO_A_WHEEL_LINE if event.deltaMode else 1)
        _zoom(2 ** max(-1, min(-pixels / WHEEL_PIXELS_TO_DOUBLE, 1)), _pixel(event))


def _pixel(event: dom.Js) -> Point:
    frame = stage.canvas.getBoundingClientRect()
    return event.clientX - frame.left, event.clientY - frame.top
