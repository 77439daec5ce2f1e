"""Browser storage, which may be blocked, full or corrupt, and is shared with other sites."""

import json
from typing import Any

import js
from pyodide.ffi import JsException

PREFIX = "backtrack/v1/"


class Storage:
    """JSON values by key. Reading gives None, and writing False, where it does not work."""

    def __init__(self, area: str) -> None:
        self._area = area

    def keys(self, prefix: str) -> list[str]:
        try:
            keys = js.Object.keys(getattr(js, self._area))
        except (JsException, AttributeError):
            return []
        return [key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX + prefix)]

    def get(self, key: str) -> Any:
        try:
            return json.loads(getattr(js, self._area).getItem(PREFIX + key) or "null")
        except (JsException, AttributeError, ValueError, RecursionError):
            return None

    def set(self, key: str, value: object) -> bool:
        """None removes the key."""
        try:
            if value is None:
                getattr(js, self._area).removeItem(PREFIX + key)
            else:
                getattr(js, self._area).setItem(PREFIX + key, json.dumps(value))
        except (JsException, AttributeError):
            return False
        return True


lasting = Storage("localStorage")  # for all browser tabs, and for later visits
passing = Storage("sessionStorage")  # for this browser tab, across reloads
