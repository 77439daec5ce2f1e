"""Paint shapes on a canvas."""

from collections.abc import Iterable
from functools import cache
from typing import assert_never

import js
from pyodide.ffi import to_js

from backtrack.page.browser import dom
from backtrack.page.drawing.picture import (
    Control,
    Label,
    Palette,
    Path,
    Photo,
    Picture,
    Raster,
    Shape,
    Slide,
    Window,
)
from backtrack.page.drawing.svg import BASELINE, FONT, rgba
from backtrack.page.drawing.viewport import Viewport

FONT_PIXELS = 20  # browsers round tiny font sizes, so text is set at this size and then scaled


def palette_of(element: dom.Js) -> Palette:
    """The colours as the style sheets have them for this element now."""
    style = js.getComputedStyle(element)
    return cache(lambda colour: str(style.getPropertyValue(f"--{colour}")).strip())


def _paint(context: dom.Js, shapes: Iterable[Shape], palette: Palette) -> None:
    for shape in shapes:
        context.save()
        match shape:
            case Path():
                _paint_path(context, shape, palette)
            case Label():
                _paint_label(context, shape, palette)
            case Raster():
                _paint_raster(context, shape, palette)
            case Photo():
                _paint_image(context, shape.canvas, shape.box)
            case Control() | Slide():  # only as SVG do they take clicks, and slide
                _paint(context, shape.shapes, palette)
            case _:
                assert_never(shape)
        context.restore()


def paint_window(canvas: dom.Js, shapes: Iterable[Shape], window: Window, density: float) -> None:
    context, scale = canvas.getContext("2d"), window.scale * density
    context.setTransform(scale, 0, 0, scale, -window.left * scale, -window.top * scale)
    context.lineCap = context.lineJoin = "round"
    context.textAlign = "center"
    _paint(context, shapes, palette_of(canvas))


def paint_whole(canvas: dom.Js, picture: Picture) -> None:
    """Once, and as large as fits."""
    size = canvas.clientWidth * js.devicePixelRatio, canvas.clientHeight * js.devicePixelRatio
    canvas.width, canvas.height = map(round, size)
    window = Viewport(size, (picture.width, picture.height), picture.margin).window()
    paint_window(canvas, picture.shapes(window), window, 1)


def _paint_path(context: dom.Js, path: Path, palette: Palette) -> None:
    outline = js.Path2D.new(path.outline)
    if path.at:
        x, y, scale = path.at
        context.transform(scale, 0, 0, scale, x, y)
    if path.opacity < 1:
        context.globalAlpha = path.opacity
    if path.fill:
        context.fillStyle = palette(path.fill)
        context.fill(outline)
    if path.stroke:
        context.strokeStyle = palette(path.stroke)
        context.lineWidth = path.width
        if path.dash:
            context.setLineDash(to_js([path.dash]))
        context.stroke(outline)


def _paint_label(context: dom.Js, label: Label, palette: Palette) -> None:
    scale = label.size / FONT_PIXELS
    context.transform(scale, 0, 0, scale, label.x, label.y)
    context.font = f"{700 if label.bold else 500} {FONT_PIXELS}px {FONT}"
    context.fillStyle = palette(label.colour)
    context.fillText(label.text, 0, BASELINE * FONT_PIXELS)


def _paint_raster(context: dom.Js, raster: Raster, palette: Palette) -> None:
    columns, rows = raster.columns, len(raster.pixels) // raster.columns
    colours = rgba(raster, palette)
    channels = bytearray(4 * len(raster.pixels))
    for channel in range(4):
        table = bytes(colour[channel] for colour in colours).ljust(256, b"\0")
        channels[channel::4] = raster.pixels.translate(table)
    image = js.ImageData.new(columns, rows)
    image.data.assign(channels)
    scratch = _scratch_canvas()
    scratch.width, scratch.height = columns, rows
    scratch.getContext("2d").putImageData(image, 0, 0)
    context.globalAlpha = raster.opacity
    _paint_image(context, scratch, raster.box)


def _paint_image(context: dom.Js, canvas: dom.Js, box: tuple[float, ...]) -> None:
    context.imageSmoothingEnabled = context.getTransform().a * box[2] < 2 * canvas.width
    context.drawImage(canvas, *box)


@cache
def _scratch_canvas() -> dom.Js:
    return js.document.createElement("canvas")
