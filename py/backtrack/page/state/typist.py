"""Typing a puzzle: which keys make one step to undo, and when they begin another puzzle."""

from collections.abc import Callable
from math import inf
from operator import eq
from time import monotonic
from typing import Generic

from backtrack.core import links
from backtrack.core.kinds import P
from backtrack.page.state.tab import Tab, Version

SECONDS_IN_A_BURST = 0.8
SECONDS_TO_COMPLETE = 3  # a word, by taking a keyboard's suggestion
LONGEST_KEY = 2  # characters; more at once were pasted


class Typist(Generic[P]):
    """Keys come in runs. Each run is one step, and is judged against the text that it began from.

    A run begins after a pause, with a paste, and with the first of some deletions. So a word that
    is backspaced away is still whole when it becomes clear that another is taking its place.
    """

    def __init__(self, tab: Tab[P], clock: Callable[[], float] = monotonic) -> None:
        self._tab, self._clock = tab, clock
        self._run = object()
        self._typed_at = -inf
        self._only_deleted = False  # in this run
        self._anew = False  # whether the text that it began from has been replaced

    @property
    def text(self) -> str:
        version = self._tab.version
        return version.unfinished.text if version.unfinished else self._spelling(version)

    def link_in(self, text: str) -> str:
        """The link that has just been pasted, over the text or into it."""
        return next(filter(links.is_link, (text, difference(self.text, text)[1])), "")

    def hold(self, text: str) -> None:
        """Keep a text that will be accepted or refused once it has been read."""
        self._note_key(text)
        self._tab.refuse(text, problem=None)

    def accept(self, text: str, puzzle: P) -> None:
        is_remnant = self._note_key(text) > 1 and self._only_deleted
        self._tab.edit(puzzle, text, anew=self._anew or is_remnant, run=self._run)

    def refuse(self, text: str, problem: str) -> None:
        self._note_key(text)
        if self._only_deleted:  # what was left along the way was never meant as a puzzle
            self._tab.take_back(self._run)
        self._tab.refuse(text, problem)

    def _note_key(self, text: str) -> int:
        """Gives how many characters are gone of the text that the run began from."""
        if not (self._tab.is_unread and text == self.text):  # which was timed as it was typed
            self._time_key(text)
        start = self._spelling(self._tab.start_of(self._run))
        gone = len(difference(start, text)[0])
        self._anew |= 2 * gone > len(start)
        return gone

    def _time_key(self, text: str) -> None:
        removed, added = difference(self.text, text)
        now = self._clock()
        pause = now - self._typed_at
        is_completed = pause < SECONDS_TO_COMPLETE and text.startswith(self.text)
        is_pasted = len(added) > LONGEST_KEY and not is_completed
        if is_pasted or (not self._only_deleted and (removed or pause > SECONDS_IN_A_BURST)):
            self._run, self._only_deleted = object(), True
            self._anew &= bool(self._tab.unfinished)  # no puzzle has come of it yet
        self._only_deleted &= not added
        self._typed_at = -inf if is_pasted else now
        self._anew |= is_pasted

    def _spelling(self, version: Version[P]) -> str:
        return version.text or self._tab.kind.write(version.puzzle)


def difference(old: str, new: str) -> tuple[str, str]:
    """What was removed, and what was added.

    >>> difference("elephant", "elegant")
    ('ph', 'g')
    """
    start = _shared(old, new)
    end = _shared(old[start:][::-1], new[start:][::-1])
    return old[start : len(old) - end], new[start : len(new) - end]


def _shared(one: str, other: str) -> int:
    """How many characters they begin alike with."""
    return [*map(eq, one, other), False].index(False)
