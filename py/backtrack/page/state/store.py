"""JSON values by key, in storage that may be blocked, full, corrupt and shared with other sites."""

import json
from typing import Protocol

Record = dict[str, object]

PREFIX = "backtrack/v2/"


class Area(Protocol):
    """Text by key. An empty text stands for none, and `write` says whether it worked."""

    def keys(self) -> list[str]: ...
    def read(self, key: str) -> str: ...
    def write(self, key: str, text: str) -> bool: ...


class Store:
    """What the area refuses is held in memory, so the page works on as if it had been taken."""

    def __init__(self, area: Area, prefix: str = PREFIX) -> None:
        self.area, self._prefix = area, prefix
        self.unsaved: dict[str, str] = {}

    def keys(self, folder: str) -> list[str]:
        start = self._prefix + folder
        stored = [key[len(self._prefix) :] for key in self.area.keys() if key.startswith(start)]  # noqa: SIM118
        return sorted({*stored, *(key for key in self.unsaved if key.startswith(folder))})

    def get(self, key: str) -> object:
        return parsed(self.unsaved.get(key) or self.area.read(self._prefix + key))

    def put(self, key: str, value: object, instead_of: str = "") -> bool:
        """The value `instead_of` goes only if this one is saved, but may lend it its room."""
        text = json.dumps(value)
        saved = self._write(key, text)
        if instead_of:
            old = "" if saved else self.area.read(self._prefix + instead_of)
            self.unsaved.pop(instead_of, None)
            self._write(instead_of, "")
            if old and not (saved := self._write(key, text)):
                self._write(instead_of, old)
        self.unsaved.pop(key, None)
        if not saved:
            self.unsaved[key] = text
        return saved

    def remove(self, key: str) -> None:
        self.unsaved.pop(key, None)
        self._write(key, "")
        self.unsaved = {k: text for k, text in self.unsaved.items() if not self._write(k, text)}

    def set_aside(self, key: str) -> None:
        """Move a value to memory, to make room for one that matters more."""
        if text := self.area.read(self._prefix + key):
            self.unsaved.setdefault(key, text)
            self._write(key, "")

    def _write(self, key: str, text: str) -> bool:
        return self.area.write(self._prefix + key, text)


def parsed(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def record_of(value: object) -> Record:
    return value if isinstance(value, dict) else {}


def text_of(value: object) -> str:
    return value if isinstance(value, str) else ""


def texts_of(value: object) -> dict[str, str]:
    return {name: text for name, text in record_of(value).items() if isinstance(text, str)}
