"""The latest few things of one sort in storage, each under its own key.

Two browser tabs never write to the same key, so neither can undo what the other has saved.
"""

from time import time
from typing import Any, Protocol

MOST_CHARACTERS = 2_500_000  # half of what browsers allow a whole origin


class Store(Protocol):
    def keys(self, prefix: str) -> list[str]: ...
    def get(self, key: str) -> Any: ...
    def set(self, key: str, value: object) -> bool: ...


class Shelf:
    def __init__(self, store: Store, folder: str, capacity: int) -> None:
        self._store, self._prefix, self._capacity = store, folder + "/", capacity

    def get(self, slot: str) -> dict[str, Any] | None:
        record = self._store.get(self._prefix + slot)
        sound = isinstance(record, dict) and isinstance(record.get("time"), float | int)
        return record if sound else None

    def newest_first(self) -> list[tuple[str, dict[str, Any]]]:
        slots = [key.removeprefix(self._prefix) for key in self._store.keys(self._prefix)]
        records = [(slot, record) for slot in slots if (record := self.get(slot))]
        return sorted(records, key=lambda pair: pair[1]["time"], reverse=True)

    def put(self, slot: str, **record: object) -> bool:
        if self.get(slot) is None:
            self._make_room(len(str(record)))
        return self._store.set(self._prefix + slot, {**record, "time": time()})

    def _make_room(self, needed: int) -> None:
        room, places = MOST_CHARACTERS - needed, self._capacity - 1
        for slot, record in self.newest_first():
            size = len(str(record))
            if places and size <= room:
                room, places = room - size, places - 1
            else:
                self._store.set(self._prefix + slot, None)
