"""The address bar. Safari throws after 100 changes in 30 seconds, so a long run is slowed."""

import asyncio
from collections import deque
from time import monotonic

import js

from backtrack.page import dom
from backtrack.page.shell.storage import passing

PERIOD = 30
AT_ONCE = 30  # so many changes in a period, and then one in each pause: 90 at most
PAUSE = 0.5


class Address:
    def __init__(self) -> None:
        self._changed_at: deque[float] = deque([-PERIOD], maxlen=AT_ONCE)
        self._wanted = "", ""
        self._is_new_entry = False
        self._timer: asyncio.TimerHandle | None = None

    @property
    def note(self) -> str:
        return str(js.history.state or "")

    def on_arrival(self) -> str:
        """The fragment to open. After a reload the tab's own record may be newer, so it wins."""
        fragment = str(js.location.hash)
        behind = passing.get("address")
        return (
            str(behind[1]) if isinstance(behind, list) and behind[:-1] == [fragment] else fragment
        )

    def set(self, fragment: str, note: str, new_entry: bool = False) -> None:
        """The note stays with this entry of the browser's history."""
        if new_entry and self._timer and not self._is_new_entry:
            self._write()  # the entry that is being left should hold its last edit
        self._wanted = fragment, note
        self._is_new_entry |= new_entry
        now, times = monotonic(), self._changed_at
        hectic = len(times) == AT_ONCE and now - times[0] < PERIOD
        if hectic and now < times[-1] + PAUSE:
            passing.set("address", [js.location.hash, fragment])
            self._timer = self._timer or dom.later(times[-1] + PAUSE - now, self._write)
        else:
            self._write()

    def forget(self) -> None:
        """Drop a change that is still to come."""
        if self._timer:
            self._timer.cancel()
            passing.set("address", None)
        self._timer, self._is_new_entry = None, False

    def _write(self) -> None:
        is_new_entry = self._is_new_entry
        self.forget()
        fragment, note = self._wanted
        if (js.location.hash, self.note) != self._wanted:
            self._changed_at.append(monotonic())
            (js.history.pushState if is_new_entry else js.history.replaceState)(note, "", fragment)
