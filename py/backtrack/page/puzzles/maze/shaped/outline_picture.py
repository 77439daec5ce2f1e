"""A picture of the visitor's, as the stencil for a maze's outline."""

from pyodide.ffi import JsException

from backtrack.core import limits
from backtrack.core.errors import PuzzleError
from backtrack.maze.shapes.stencils import silhouette
from backtrack.page.browser import dom, images

SIDE = 320  # pixels; finer than the rooms of the largest maze


async def stencil_of(file: dom.Js) -> str:
    limits.check(file.size, limits.FILE_BYTES, "bytes in a file")
    try:
        canvas = await images.canvas_of(file)
    except JsException:
        raise PuzzleError("The browser cannot read this file as a picture.") from None
    return silhouette(*images.rgba_of(images.shrunk(canvas, SIDE)))
