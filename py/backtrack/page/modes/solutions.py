"""A Solve mode that pages through solutions, and asks for more when the user gets to the end."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Generic

from backtrack.core import limits
from backtrack.core.answers import A
from backtrack.core.jobs import Job
from backtrack.core.kinds import P
from backtrack.page.controls import Actions
from backtrack.page.modes.mode import Mode
from backtrack.page.modes.pages import Pages, S, keep_place, linked_place
from backtrack.page.state.tab import Change, Tab
from backtrack.page.widgets.activity import activity
from backtrack.page.widgets.verdict import verdict

GROWTH = 4


class Solutions(Mode[P], Generic[P, A, S]):
    """Its answers have the fields `solutions` and `count`, which `listed` gives."""

    noun = "Solution"

    def __init__(self, tab: Tab[P], listed: Callable[[A], tuple[Sequence[S], int | None]]) -> None:
        super().__init__(tab)
        self.answer: A | None = None
        self.pages = Pages[S](self.noun)
        self._listed = listed
        self._linked = 0  # the index that the link names, until the first solutions have come
        self._heading_for = 0

    def actions(self) -> Actions:
        return {"page": self._turn}

    def solve(self) -> None:
        raise NotImplementedError

    def draw(self) -> None:
        raise NotImplementedError

    def listing(self, limit: int) -> Callable[[], Job[A]]:
        """The job that gives so many of the first solutions."""
        return partial(self.tab.kind.solving, self.puzzle, limit=limit)

    def remark(self) -> str:
        """What the verdict adds about the screen."""
        return ""

    def refresh(self, change: Change) -> None:
        self.clear()
        self._linked = linked_place(self.tab, limits.LINKED_SOLUTION) - 1
        self.solve()
        if self.answer is None:  # most come at once, and have been drawn
            self.draw()

    def clear(self) -> None:
        self.answer, self.pages = None, Pages(self.noun)
        verdict.offer_pages()

    def learn(self, answer: A) -> None:
        """The verdict follows, unless the search for the rest is still going on."""
        self.answer = answer
        self.pages.learn(*self._listed(answer))
        if self._linked and self.pages.solutions:
            index, self._linked = self._linked, 0
            self._go_to(index, activity.run_quietly)
        self.show()

    def show(self) -> None:
        verdict.offer_pages(*self.pages.pager)
        self.draw()
        if not activity.busy and (answer := self._as_paged(self.pages.solutions[1:])):
            headline, detail = self.tab.kind.verdict(self.puzzle, answer)
            verdict.say(answer.status, headline, detail + self.remark())

    def answer_on_show(self) -> A | None:
        return self._as_paged(())

    def _as_paged(self, others: Sequence[S]) -> A | None:
        if self.answer is None or self.pages.current is None:
            return self.answer
        fields = {"solutions": (self.pages.current, *others), "count": self.pages.count}
        return replace(self.answer, **fields)  # type: ignore[arg-type]

    def _turn(self, by: str) -> None:
        self._go_to(self.pages.beside(int(by)), partial(activity.run_beside, "Looking for more"))

    def _go_to(self, index: int, run: Callable[..., object]) -> None:
        """`run` fetches more solutions, if it takes more."""

        def arrive(more: A | None = None) -> None:
            if more:
                self.pages.learn(*self._listed(more))
            if self._heading_for == index:
                self.pages.turn_to(index)
                keep_place(self.tab, self.pages.index + 1)
            self.show()

        self._heading_for, known = index, len(self.pages.solutions)
        if index < known or known == self.pages.count:
            arrive()
        else:
            run(self.listing(max(index + 1, known * GROWTH)), arrive)
