"""Typing a puzzle: which keys make one step to undo, and when they begin another puzzle."""

from collections.abc import Callable
from operator import eq
from time import monotonic
from typing import Generic

from backtrack.core import links
from backtrack.core.kinds import P
from backtrack.page.state.tab import Tab, Version

SECONDS_IN_A_BURST = 0.8
LONGEST_KEY = 2  # characters; more at once were pasted


class Draft(Generic[P]):
    """Keys come in runs. Each run is one step, and is judged against the text that it began from.

    A run begins after a pause, with a paste, and with the first of some deletions. So a word that
    is backspaced away is still whole when it becomes clear that another is taking its place.
    """

    def __init__(self, tab: Tab[P], clock: Callable[[], float] = monotonic) -> None:
        self._tab, self._clock = tab, clock
        self._run = object()
        self._run_ends = 0.0
        self._only_deleted = False  # in this run

    @property
    def text(self) -> str:
        version = self._tab.version
        return version.unfinished if version.problem else self._spelling(version)

    def link_in(self, text: str) -> str:
        """The link that has just been pasted, over the text or into it."""
        return next(filter(links.is_link, (text, _difference(self.text, text)[1])), "")

    def accept(self, text: str, puzzle: P) -> None:
        is_pasted = self._note_key(text)
        start = self._spelling(self._tab.start_of(self._run))
        is_mostly_gone = 2 * len(_difference(start, text)[0]) > len(start)
        self._tab.edit(puzzle, text, anew=is_pasted or is_mostly_gone, run=self._run)

    def refuse(self, text: str, problem: str) -> None:
        self._note_key(text)
        if self._only_deleted:  # what was left along the way was never meant as a puzzle
            self._tab.take_back(self._run)
        self._tab.refuse(text, problem)

    def _note_key(self, text: str) -> bool:
        """Says whether the text was pasted."""
        removed, added = _difference(self.text, text)
        now, is_pasted = self._clock(), len(added) > LONGEST_KEY
        if is_pasted or (not self._only_deleted and (removed or now > self._run_ends)):
            self._run, self._only_deleted = object(), True
        self._only_deleted &= not added
        self._run_ends = 0 if is_pasted else now + SECONDS_IN_A_BURST
        return is_pasted

    def _spelling(self, version: Version[P]) -> str:
        return version.text or self._tab.kind.write(version.puzzle)


def _difference(old: str, new: str) -> tuple[str, str]:
    """What was removed, and what was added.

    >>> _difference("elephant", "elegant")
    ('ph', 'g')
    """
    start = _shared(old, new)
    end = _shared(old[start:][::-1], new[start:][::-1])
    return old[start : len(old) - end], new[start : len(new) - end]


def _shared(one: str, other: str) -> int:
    """How many characters they begin alike with."""
    return [*map(eq, one, other), False].index(False)
