"""Pictures in and out, which the browser decodes and encodes for us."""

import asyncio

import js
from pyodide.ffi import create_once_callable

from backtrack.core import limits
from backtrack.page.browser import dom


async def luminance_of(file: dom.Js) -> tuple[bytes, int, int]:
    """A byte for each pixel, then the width and the height."""
    context = await _drawn(file, grey=True)
    width, height = context.canvas.width, context.canvas.height
    return context.getImageData(0, 0, width, height).data.to_bytes()[::4], width, height


async def as_png(svg: dom.Js) -> dom.Js:
    """One blob from another."""
    blob: asyncio.Future[dom.Js] = asyncio.get_event_loop().create_future()
    (await _drawn(svg)).canvas.toBlob(create_once_callable(blob.set_result), "image/png")
    return await blob


async def _drawn(blob: dom.Js, grey: bool = False) -> dom.Js:
    """A canvas with the picture on white. Its size is checked before any pixel is decoded."""
    image, loaded = js.Image.new(), asyncio.Event()
    image.onload = image.onerror = create_once_callable(lambda _: loaded.set())
    image.src = js.URL.createObjectURL(blob)
    try:
        await loaded.wait()
        width, height = image.naturalWidth, image.naturalHeight
        limits.check(width * height, limits.PICTURE_PIXELS, "pixels in a picture")
        await image.decode()
    finally:
        js.URL.revokeObjectURL(image.src)
    canvas = js.document.createElement("canvas")
    canvas.width, canvas.height = width, height
    context = canvas.getContext("2d", dom.options(willReadFrequently=True))
    context.fillStyle = "white"
    context.fillRect(0, 0, width, height)
    context.globalCompositeOperation = "luminosity" if grey else "source-over"
    context.drawImage(image, 0, 0, width, height)
    return context
