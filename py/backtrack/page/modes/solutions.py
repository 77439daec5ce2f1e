"""A Solve mode that pages through solutions, and asks for more when the user gets to the end."""

from dataclasses import replace
from functools import partial
from typing import Any

from backtrack.page.browser import dom
from backtrack.page.modes.mode import Mode, P
from backtrack.page.state.tab import Change, Tab
from backtrack.page.widgets import pager
from backtrack.page.widgets.activity import activity

GROWTH = 4


class Solutions(Mode[P]):
    def __init__(self, tab: Tab) -> None:
        super().__init__(tab)
        self.answer: Any = None
        self.index = 0
        self._aside: Any = None

    @property
    def solution(self) -> Any:
        if self._aside is not None:
            return self._aside
        return self.answer.solutions[self.index] if self.answer and self.answer.solutions else None

    def refresh(self, change: Change) -> None:
        self.clear()
        self.draw()
        self.solve()

    def clear(self) -> None:
        self.answer, self.index, self._aside = None, 0, None
        pager.hide()

    def solve(self) -> None:
        raise NotImplementedError

    def draw(self) -> None:
        raise NotImplementedError

    def report(self) -> None:
        """Put the answer into the verdict."""
        raise NotImplementedError

    def glimpse(self, answer: Any) -> None:
        """Show solutions while the search for the rest goes on."""
        if self.answer and len(self.answer.solutions) > len(answer.solutions):
            answer = replace(answer, solutions=self.answer.solutions)
        self.answer = answer
        self._turn_to(self.index)

    def conclude(self, answer: Any) -> None:
        self.glimpse(answer)
        self.report()

    def set_aside(self, solution: Any, label: str) -> None:
        """Show a solution that has no place in the list. Next leads back to the list."""
        if solution is not None:
            self._aside = solution
            pager.show(label, False, True)
            self.draw()

    def answer_on_show(self) -> Any:
        if self.solution is None:
            return self.answer
        return replace(self.answer, solutions=(self.solution,))

    def on_page(self, control: dom.Element) -> None:
        wanted = self.index + int(dom.value_of(control)) * (self._aside is None)
        if wanted < len(self.answer.solutions):
            self._turn_to(wanted)
            return
        call = partial(self.tab.kind.solving, self.puzzle, limit=wanted * GROWTH)
        if activity.busy:  # the count goes on in front
            activity.run_quietly(call, partial(self._extend, wanted))
        else:
            activity.run("Looking for more…", call, partial(self._extend, wanted))

    def _extend(self, wanted: int, more: Any) -> None:
        count = self.answer.count or more.count
        self.answer = replace(self.answer, solutions=more.solutions, count=count)
        self._turn_to(min(wanted, len(more.solutions) - 1))
        if not activity.busy:
            self.report()

    def _turn_to(self, index: int) -> None:
        turned, self.index, self._aside = index != self.index, index, None
        count = self.answer.count
        label = f"Solution {index + 1:,}" + (f" of {count:,}" if count else "")
        pager.show(label, index > 0, self.solution is not None and index + 1 != count)
        self.draw()
        if turned and not activity.busy:
            self.report()
