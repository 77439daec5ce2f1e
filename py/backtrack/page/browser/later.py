"""Imports from the parts of the page's Python that lie outside its shell.

A first visit starts with the parts that its address needs, and fetches the others once it is ready,
or sooner if they are imported. The build decides what each holds: see site/python/parts.py.
"""

import json
import sys
import zlib
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from typing import Any

import js
from pyodide.ffi import JsException, to_js

from backtrack.core.errors import PuzzleError

GZIP = zlib.MAX_WBITS + 16
NOT_LOADED = "That part of Backtrack could not be loaded. Check your connection, and try again."

_INDEX = __spec__.loader.get_data("/shell.zip/parts.json")  # type: ignore[union-attr]
_PARTS: dict[str, list[str]] = json.loads(_INDEX)
PART_OF = {module: part for part, modules in _PARTS.items() for module in modules}


class Finder:
    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, _: object = None) -> ModuleSpec | None:
        if not (part := PART_OF.get(name)):
            return None
        folder = "/".join([_zip_of(part), *name.split(".")[:-1]])
        return PathFinder.find_spec(name, [folder])


def install() -> None:
    sys.meta_path.insert(0, Finder)


async def fetch() -> None:
    """Get each part ready. The browser unpacks it quickly, so that no edit has to wait long."""
    for part in _PARTS:
        with suppress(JsException):  # an import will try again
            if not _zip(part).exists() and (response := await _packed(part)).ok:
                unpacking = response.body.pipeThrough(js.DecompressionStream.new("gzip"))
                _zip(part).write_bytes((await js.Response.new(unpacking).arrayBuffer()).to_bytes())


async def _packed(part: str) -> Any:
    """A response, which is made of the copy that start-up brought if there is one."""
    if _gzip(part).exists():
        return js.Response.new(to_js(_gzip(part).read_bytes()))
    return await js.fetch(_address(part))


@cache
def _zip_of(part: str) -> str:
    if not _zip(part).exists():
        _zip(part).write_bytes(_unpacked(part))
    return str(_zip(part))


def _unpacked(part: str) -> bytes:
    with suppress(FileNotFoundError, zlib.error):
        return zlib.decompress(_gzip(part).read_bytes(), GZIP)
    try:
        return zlib.decompress(_fetch_now(part), GZIP)
    except (JsException, zlib.error):
        raise PuzzleError(NOT_LOADED) from None


def _fetch_now(part: str) -> bytes:
    """An import cannot wait for a promise. Only text can be asked for so, a byte to a character."""
    request = js.XMLHttpRequest.new()
    request.open("GET", _address(part), False)
    request.overrideMimeType("text/plain; charset=x-user-defined")
    request.send()
    return str(request.responseText).encode("utf-16-le")[::2]


def _zip(part: str) -> Path:
    return Path(f"/{part}.zip")


def _gzip(part: str) -> Path:
    return Path(f"/{part}.gzip")


def _address(part: str) -> str:
    return f"{js.document.documentElement.dataset.assets}python/{part}.gzip"
