"""Imports from the parts of the page's Python that lie outside its shell.

A first visit starts with the parts that its address needs, and fetches the others once it is ready,
or sooner if they are imported. The build decides what each holds: see site/python/parts.py.
"""

import json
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

GZIP = zlib.MAX_WBITS + 16
NOT_LOADED = "That part of Backtrack could not be loaded. Check your connection, and try again."

_PARTS: dict[str, list[str]] = json.loads(zipimporter("/shell.zip").get_data("parts.json"))
_PART_OF = {module: part for part, modules in _PARTS.items() for module in modules}


class Finder:
    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, _: object = None) -> ModuleSpec | None:
        if not (part := _PART_OF.get(name)):
            return None
        if not _zip(part).exists():
            _fetch_now(part)
        return zipimporter(str(_zip(part).joinpath(*name.split(".")[:-1]))).find_spec(name)


def install() -> None:
    sys.meta_path.insert(0, Finder)


async def fetch() -> None:
    for part in _PARTS:
        with suppress(JsException, PuzzleError):  # an import will try again
            if not _zip(part).exists():
                response = await js.fetch(_address(part))
                _keep(part, (await response.arrayBuffer()).to_bytes())


def _fetch_now(part: str) -> None:
    """An import cannot wait for a promise. Only text can be asked for so, a byte to a character."""
    request = js.XMLHttpRequest.new()
    request.open("GET", _address(part), False)
    request.overrideMimeType("text/plain; charset=x-user-defined")
    try:
        request.send()
    except JsException:
        raise PuzzleError(NOT_LOADED) from None
    _keep(part, request.responseText.encode("utf-16-le")[::2])


def _keep(part: str, packed: bytes) -> None:
    try:
        _zip(part).write_bytes(zlib.decompress(packed, GZIP))
    except zlib.error:
        raise PuzzleError(NOT_LOADED) from None


def _zip(part: str) -> Path:
    return Path(f"/{part}.zip")


def _address(part: str) -> str:
    return f"{js.document.documentElement.dataset.assets}python/{part}.gzip"
