"""The place in a list of solutions, of which only the first few may be known."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from backtrack.page.state.tab import SomeTab

S = TypeVar("S")

LONGEST_COUNT = 10**10  # that fits beside the pager


def linked_place(tab: SomeTab, last: int) -> int:
    """The place in the list that the tab's link names, counted from 1. Failing that, the first."""
    text, is_preview = tab.extras.get("at", ""), tab.puzzle is not tab.version.puzzle
    is_sound = text.isascii() and text.isdigit() and 1 <= int(text) <= last
    return int(text) if is_sound and not is_preview else 1


def keep_place(tab: SomeTab, place: int) -> None:
    """Put it in the link, which is what a reload opens too."""
    tab.view(at=str(place) if place > 1 else "")


class Pages(Generic[S]):
    """
    >>> pages = Pages[str]()
    >>> pages.learn("ab", 3); pages.turn_to(1)
    >>> pages.current, pages.pager
    ('b', ('Solution 2 of 3', True, True))
    """

    def __init__(self, noun: str = "Solution") -> None:
        self.noun = noun
        self.solutions: Sequence[S] = ()
        self.count: int | None = None
        self.index = 0
        self.aside: tuple[S, str] | None = None  # one that has no place in the list, and its label

    @property
    def current(self) -> S | None:
        if self.aside:
            return self.aside[0]
        return self.solutions[self.index] if self.solutions else None

    @property
    def pager(self) -> tuple[str, bool, bool]:
        """A label, and whether there is a solution before it and one after."""
        if self.aside:
            return self.aside[1], False, True
        label = f"{self.noun} {self.index + 1:,}"
        label += f" of {self.count:,}" if self.count and self.count < LONGEST_COUNT else ""
        return label, self.index > 0, bool(self.solutions) and self.index + 1 != self.count

    def learn(self, solutions: Sequence[S], count: int | None) -> None:
        self.solutions = max(solutions, self.solutions, key=len)
        self.count = self.count if count is None else count

    def beside(self, by: int) -> int:
        """From a solution that is aside, Next leads back to the list."""
        return self.index if self.aside else self.index + by

    def turn_to(self, index: int) -> None:
        self.index, self.aside = max(0, min(index, len(self.solutions) - 1)), None
