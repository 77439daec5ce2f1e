"""The level of the puzzle in play, and another puzzle of that level or of a chosen one."""

from functools import partial
from typing import Generic

from backtrack.core.kinds import P
from backtrack.page.browser import dom
from backtrack.page.controls import Actions
from backtrack.page.jobs.slices import Call
from backtrack.page.modes.making import make_one
from backtrack.page.modes.play.round import Wish
from backtrack.page.modes.view import SomeView
from backtrack.page.state.tab import Tab
from backtrack.page.widgets.activity import activity

UPRIGHT = "(max-width: 820px) and (orientation: portrait)"


class Levels(Generic[P]):
    def __init__(self, tab: Tab[P], view: SomeView) -> None:
        self._tab, self._view = tab, view
        self._graded: tuple[P, str | None] | None = None
        self._lineage: tuple[P, P] | None = None  # the last that was made, and the first it is like
        self._usual = "easy"  # after a puzzle that has no level

    def actions(self) -> Actions:
        return {"another": self._another, "level": self._another}

    def draw(self) -> None:
        if not self._is_graded:
            activity.run_quietly(self._grading(), partial(self._note, self._tab.puzzle))
        self.show()

    @property
    def _is_graded(self) -> bool:
        return bool(self._graded and self._graded[0] == self._tab.puzzle)

    @property
    def _level(self) -> str | None:
        return self._graded[1] if self._graded and self._is_graded else None

    def _grading(self) -> Call[str | None]:
        return partial(self._tab.kind.grading, self._tab.puzzle)

    def _note(self, puzzle: P, level: str | None) -> None:
        self._graded, self._usual = (puzzle, level), level or self._usual
        self.show()

    def show(self) -> None:
        dom.write("level-name", (self._level or "level").capitalize())
        for choice in dom.find("levels").children:
            choice.setAttribute("aria-pressed", str(choice.value == self._level).lower())

    def _another(self, chosen: str) -> None:
        tab, puzzle = self._tab, self._tab.puzzle
        # A copy of a copy would lose detail, as an outline does that shrinks and grows again.
        first = self._lineage[1] if self._lineage and self._lineage[0] == puzzle else puzzle

        def make(own: str | None) -> None:
            self._note(puzzle, own)
            level = chosen or self._usual
            wish = Wish(level, is_alike=level == own, upright=dom.matches(UPRIGHT))
            model = puzzle if wish.is_alike else first
            options = {"level": level} | self._view.another(model, wish)
            make_one(tab, options, then=partial(made, level))

        def made(level: str) -> None:
            self._lineage = tab.puzzle, first
            if not self._is_graded:  # the grading has the last word: a level may be out of reach
                self._note(tab.puzzle, level)

        activity.cancel()  # a quiet grading would only slow this down
        if chosen or self._is_graded:
            make(self._level)
        else:
            activity.run("Making a puzzle", self._grading(), make, stopped=tab.resume)
