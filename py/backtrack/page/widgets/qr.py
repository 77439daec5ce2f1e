"""QR codes of links."""

from contextlib import suppress

import js
from pyodide.ffi import JsException
from pyscript import js_import

from backtrack.page.browser import dom
from backtrack.page.drawing.outlines import box
from backtrack.page.drawing.picture import Path, Picture
from backtrack.page.drawing.svg import svg
from backtrack.page.markup import Markup

MOST_CHARACTERS = 2_300
QUIET_ZONE = 4
MODULE_PIXELS = 1.7  # 0.45 mm in print, which a phone can still read

_library: list[dom.Js] = []  # once it has been fetched


def full_address(fragment: str) -> str:
    return f"{js.location.origin}{js.location.pathname}{fragment}"


def is_loaded() -> bool:
    return bool(_library)


async def load() -> None:
    _library[:] = _library or await js_import(dom.root.dataset.assets + "uqr.mjs")


async def try_to_load() -> None:
    """A printed page can do without its QR code."""
    with suppress(JsException):
        await load()


def code(address: str) -> Markup | None:
    """As SVG. None if the address does not fit, or `load` has not ended."""
    if len(address) > MOST_CHARACTERS or not _library:
        return None
    rows = _library[0].encode(address, dom.options(border=0)).data.to_py()
    dark = "".join(box(x, y, 1, 1) for y, row in enumerate(rows) for x, on in enumerate(row) if on)
    shapes = [Path(dark, "black")]
    picture = Picture(len(rows), len(rows), "QR code of the link", lambda _: shapes, QUIET_ZONE)
    return svg(picture, str, (len(rows) + 2 * QUIET_ZONE) * MODULE_PIXELS, backing="white")
