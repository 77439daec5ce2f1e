"""Our modules that no Solve needs at its start. A first visit fetches them once it is ready.

static/interpreter.js fetches them at once where that costs nothing, or they are sure to be needed.
"""

import sys
import zlib
from collections.abc import Sequence
from contextlib import suppress
from importlib.machinery import ModuleSpec
from pathlib import Path
from zipimport import zipimporter

import js
from pyodide.ffi import JsException

from backtrack.core.errors import PuzzleError

ZIP = Path("/later.zip")
GZIP = zlib.MAX_WBITS + 16
NOT_LOADED = "That part of Backtrack could not be loaded. Check your connection, and try again."


class Finder:
    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, _: object = None) -> ModuleSpec | None:
        if not name.startswith("backtrack."):
            return None
        if not ZIP.exists():
            _fetch_now()
        return zipimporter(str(ZIP.joinpath(*name.split(".")[:-1]))).find_spec(name)


def install() -> None:
    sys.meta_path.append(Finder)


async def fetch() -> None:
    with suppress(JsException, PuzzleError):  # an import will try again
        if not ZIP.exists():
            response = await js.fetch(_address())
            _keep((await response.arrayBuffer()).to_bytes())


def _fetch_now() -> None:
    """An import cannot wait for a promise. Only text can be asked for so, a byte to a character."""
    request = js.XMLHttpRequest.new()
    request.open("GET", _address(), False)
    request.overrideMimeType("text/plain; charset=x-user-defined")
    try:
        request.send()
    except JsException:
        raise PuzzleError(NOT_LOADED) from None
    _keep(request.responseText.encode("utf-16-le")[::2])


def _keep(packed: bytes) -> None:
    try:
        ZIP.write_bytes(zlib.decompress(packed, GZIP))
    except zlib.error:
        raise PuzzleError(NOT_LOADED) from None


def _address() -> str:
    return f"{js.document.documentElement.dataset.assets}later.gzip"
