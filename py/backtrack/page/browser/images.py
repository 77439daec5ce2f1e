"""Pictures in and out, which the browser decodes and encodes for us."""

import asyncio
import re
from math import sqrt

import js
from pyodide.ffi import create_once_callable

from backtrack.core import limits
from backtrack.page.browser import dom, files

SVG = "image/svg+xml"
LOSSLESS = ("image/png", "image/gif", "image/bmp")  # in which each pixel may be a tile
SMALL_PHOTO, SHRUNK_PIXELS = 4_200_000, 2_000_000  # a photo of more is shrunk to this
SVG_SIDE = 1600
GLIMPSE, NEARLY_WHITE = 96, 225  # pixels along a side, and the least of their channels

_SVG_ROOT = re.compile(rb"<svg\b[^>]*>")
_SVG_SIZE = re.compile(rb"""\s(?:width|height)\s*=\s*(?:"[^"]*"|'[^']*')""")
_VIEW_BOX = re.compile(
    rb"""viewBox\s*=\s*["']\s*(?:[^\s,]+[\s,]+){2}(\d+\.?\d*)[\s,]+(\d+\.?\d*)"""
)


async def canvas_of(file: dom.Js) -> dom.Js:
    """The picture, upright and opaque, at a size that suits reading it."""
    if file.type == SVG:
        file = files.blob_of(_sized((await file.arrayBuffer()).to_bytes()), SVG)
    image = await _decoded(file)
    width, height = image.naturalWidth, image.naturalHeight
    most = limits.PICTURE_PIXELS if file.type in LOSSLESS else SMALL_PHOTO
    scale = sqrt(SHRUNK_PIXELS / (width * height)) if width * height > most else 1
    if file.type == SVG:
        scale = SVG_SIDE / max(width, height, 1)
    size = max(1, round(scale * width)), max(1, round(scale * height))
    return _drawn(image, *size, "white" if file.type == "image/jpeg" else _ground_for(image))


def rgba_of(canvas: dom.Js) -> tuple[bytes, int, int]:
    """Four bytes for each pixel, then the width and the height."""
    size = canvas.width, canvas.height
    return canvas.getContext("2d").getImageData(0, 0, *size).data.to_bytes(), *size


def shrunk(canvas: dom.Js, side: int) -> dom.Js:
    """A copy that is no larger than this either way."""
    scale = min(1, side / max(canvas.width, canvas.height))
    return _drawn(canvas, max(1, round(scale * canvas.width)), max(1, round(scale * canvas.height)))


async def as_png(svg: bytes) -> bytes:
    image = await _decoded(files.blob_of(svg, SVG))
    blob: asyncio.Future[dom.Js] = asyncio.get_event_loop().create_future()
    canvas = _drawn(image, image.naturalWidth, image.naturalHeight)
    canvas.toBlob(create_once_callable(blob.set_result), "image/png")
    return bytes((await (await blob).arrayBuffer()).to_bytes())


def blank(width: int, height: int, ground: str = "white") -> dom.Js:
    """The context of a new canvas."""
    canvas = js.document.createElement("canvas")
    canvas.width, canvas.height = width, height
    context = canvas.getContext("2d", dom.options(willReadFrequently=True))
    context.fillStyle = ground
    context.fillRect(0, 0, width, height)
    return context


def _sized(svg: bytes) -> bytes:
    """Browsers disagree on how large a drawing is that has only a `viewBox`."""
    if not ((root := _SVG_ROOT.search(svg)) and (box := _VIEW_BOX.search(root[0]))):
        return svg
    width, height = map(float, box.groups())
    scale = SVG_SIDE / (max(width, height) or 1)
    size = b'<svg width="%d" height="%d"' % (round(scale * width), round(scale * height))
    return svg.replace(root[0], _SVG_SIZE.sub(b"", root[0]).replace(b"<svg", size, 1), 1)


async def _decoded(blob: dom.Js) -> dom.Js:
    """Its size is checked before any pixel is decoded."""
    image, loaded = js.Image.new(), asyncio.Event()
    image.onload = image.onerror = create_once_callable(lambda _: loaded.set())
    image.src = js.URL.createObjectURL(blob)
    try:
        await loaded.wait()
        pixels = image.naturalWidth * image.naturalHeight
        limits.check(pixels, limits.PHOTO_PIXELS, "pixels in a picture")
        await image.decode()
    finally:
        js.URL.revokeObjectURL(image.src)
    return image


def _ground_for(image: dom.Js) -> str:
    """White lines on nothing, made for a dark page, would vanish on white."""
    sample = rgba_of(_drawn(image, GLIMPSE, GLIMPSE, "transparent"))[0]
    shades = [min(sample[at : at + 3]) for at in range(0, len(sample), 4) if sample[at + 3] > 16]
    return "black" if sum(shade > NEARLY_WHITE for shade in shades) > 0.9 * len(shades) else "white"


def _drawn(image: dom.Js, width: int, height: int, ground: str = "white") -> dom.Js:
    context = blank(width, height, ground)
    context.imageSmoothingQuality = "high"
    context.drawImage(image, 0, 0, width, height)
    return context.canvas
