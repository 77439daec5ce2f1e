"""The address bar. Safari throws after 100 changes in 30 seconds, so a long run is slowed."""

import asyncio
from collections import deque
from time import monotonic
from zlib import crc32

import js

from backtrack.page.browser import dom
from backtrack.page.state.store import Store

PERIOD = 30
AT_ONCE = 30  # so many changes in a period, and then one in each pause: 90 at most
PAUSE = 0.5


class Address:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._changed_at: deque[float] = deque([-PERIOD], maxlen=AT_ONCE)
        self._wanted = "", ""
        self._held: deque[int] = deque(maxlen=AT_ONCE)  # checksums of the place's latest fragments
        self._is_new_entry = False
        self._timer: asyncio.TimerHandle | None = None

    @property
    def shown(self) -> tuple[str, str]:
        """The fragment, and the place that this entry of the browser's history stands for."""
        return str(js.location.hash), str(js.history.state or "")

    def on_arrival(self) -> tuple[str, str]:
        """After a reload the tab's own record may be newer than the address, so it wins."""
        match self._store.get("address"):
            case [behind, str(fragment), str(place)] if behind == self.shown[0]:
                return fragment, place
        return self.shown[0], self.shown[1] or self._lost_place()

    def set(self, fragment: str, place: str, new_entry: bool = False) -> None:
        if new_entry and self._timer and not self._is_new_entry:
            self.flush()  # the entry that is being left should hold its last edit
        self._wanted = fragment, place
        self._is_new_entry |= new_entry
        now, times = monotonic(), self._changed_at
        hectic = len(times) == AT_ONCE and now - times[0] < PERIOD
        if hectic and now < times[-1] + PAUSE:
            self._store.put("address", [js.location.hash, fragment, place])
            self._timer = self._timer or dom.later(times[-1] + PAUSE - now, self.flush)
        else:
            self.flush()

    def forget(self) -> None:
        """Drop a change that is still to come."""
        if self._timer:
            self._timer.cancel()
            self._store.remove("address")
        self._timer, self._is_new_entry = None, False

    def flush(self) -> None:
        is_new_entry = self._is_new_entry
        self.forget()
        fragment, place = self._wanted
        if place != self.shown[1]:
            self._held.clear()
        if (checksum := crc32(fragment.encode())) not in self._held:
            self._held.append(checksum)
            self._store.put("held", [place, *self._held])
        if self.shown != self._wanted:
            self._changed_at.append(monotonic())
            (js.history.pushState if is_new_entry else js.history.replaceState)(place, "", fragment)

    def _lost_place(self) -> str:
        """If the address changes as a reload begins, Chromium loads the old one, with no state."""
        loads = js.performance.getEntriesByType("navigation")
        match self._store.get("held"):
            case [str(place), *held] if any(load.type == "reload" for load in loads):
                return place if crc32(self.shown[0].encode()) in held else ""
        return ""
