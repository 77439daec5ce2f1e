"""Web Storage, which may be blocked or full."""

from contextlib import suppress

import js
from pyodide.ffi import JsException

from backtrack.page.browser import dom

REFUSALS = JsException, AttributeError


class WebStorage:
    def __init__(self, name: str) -> None:
        self._name = name  # merely looking it up fails where it is blocked

    def keys(self) -> list[str]:
        try:
            return list(js.Object.keys(getattr(js, self._name)))
        except REFUSALS:
            return []

    def read(self, key: str) -> str:
        try:
            return str(getattr(js, self._name).getItem(key) or "")
        except REFUSALS:
            return ""

    def write(self, key: str, text: str) -> bool:
        try:
            storage = getattr(js, self._name)
            storage.setItem(key, text) if text else storage.removeItem(key)
        except REFUSALS:
            return False
        return True


def ask_to_persist() -> None:
    """Without this, a browser that is short of disk space may clear the site's storage."""

    async def ask() -> None:
        with suppress(*REFUSALS):
            await js.navigator.storage.persist()

    dom.safely(ask)
