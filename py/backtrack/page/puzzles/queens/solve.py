"""Solve: page through the solutions, count them, or see why there are none."""

from collections.abc import Callable
from functools import partial
from itertools import chain

from backtrack import queens
from backtrack.core import limits
from backtrack.core.jobs import Job
from backtrack.page.browser import dom, files
from backtrack.page.controls import Actions
from backtrack.page.jobs import pool
from backtrack.page.modes.making import fresh_seed
from backtrack.page.modes.solutions import Solutions
from backtrack.page.puzzles.queens.picture import solved
from backtrack.page.state.tab import Change, Tab
from backtrack.page.widgets.activity import activity
from backtrack.page.widgets.stage import stage
from backtrack.queens import Answer, Board, Rows, Square
from backtrack.queens.count.meeting import Tally, short_shares

COUNTED_LIVE = 10  # the largest empty board that is counted without being asked
COUNTED_LIVE_WITH_MARKS = 14
COUNTED_LIVE_WITH_REGIONS = 9  # a larger one has its count if the first pages hold them all
SHARED_OUT = 14  # from this size up, the page shares a count with its workers
FIRST_PAGES = 10


class Solve(Solutions[Board, Answer, Rows]):
    _drawn: Rows | None = None
    _through: dict[Square, int] | None = None

    def __init__(self, tab: Tab[Board]) -> None:
        super().__init__(tab, lambda answer: (answer.solutions, answer.count))

    def actions(self) -> Actions:
        own = {
            "count": self._count,
            "random": self._scatter,
            "heat": self._heat,
            "save": self._save,
        }
        return {**super().actions(), **own}

    def refresh(self, change: Change) -> None:
        self._drawn = self._through = None
        super().refresh(change)

    def solve(self) -> None:
        board = self.puzzle
        most = COUNTED_LIVE if board.is_empty else COUNTED_LIVE_WITH_MARKS
        count = board.size <= (COUNTED_LIVE_WITH_REGIONS if board.regions else most)
        call = self._solving(limit=FIRST_PAGES if count or board.regions else 1, count=count)
        activity.run("Placing queens", call, self._placed, early=self.learn)
        if board.is_empty and SHARED_OUT < board.size <= limits.QUEENS_COUNT_SIZE:
            pool.pool.warm()
        self._heat(self.tab.choices.get("heat", ""))

    def draw(self) -> None:
        before, self._drawn = self._drawn, self.pages.current
        picture = solved(self.puzzle, self.answer, self._drawn, before, self._through)
        stage.show(picture, moving=before not in (None, self._drawn))
        has_others = self._drawn and self.pages.count != 1
        dom.show("count-queens", self._awaits_count)
        dom.show("random-queens", has_others)
        dom.show("save-queens", self._drawn)
        dom.show("queens-heat", self._can_heat and (has_others or self.tab.choices.get("heat")))

    def remark(self) -> str:
        return " Count all tells how many there are." if self._awaits_count else ""

    @property
    def _awaits_count(self) -> bool:
        countable = not self.puzzle.is_empty or self.puzzle.size <= limits.QUEENS_COUNT_SIZE
        return countable and self.pages.count is None and bool(self.pages.solutions)

    @property
    def _can_heat(self) -> bool:
        most = COUNTED_LIVE_WITH_MARKS - self.puzzle.is_empty
        return self.puzzle.size <= (COUNTED_LIVE_WITH_REGIONS if self.puzzle.regions else most)

    def _solving(self, limit: int, count: bool) -> Callable[..., Job[Answer]]:
        counting = {"count": count, "fundamental": count and self.puzzle.is_empty}
        return partial(queens.KIND.solving, self.puzzle, limit=limit, **counting)

    def _placed(self, answer: Answer) -> None:
        self.learn(answer)
        if answer.count is None and activity.remembers(self.puzzle):  # from before other work
            self._count("")
            activity.stop()

    def _count(self, _: str) -> None:
        def add_up(*by_hand: list[Tally]) -> None:
            tallies = chain(*by_hand)
            self.learn(queens.with_tallies(self.answer or queens.solve(board, limit=1), tallies))

        board = self.puzzle
        if board.is_empty and board.size >= SHARED_OUT:
            calls = short_shares(board.size, pool.memory() // pool.pool.lanes())
            activity.run("Counting", calls, add_up, seconds=None, key=board)
        else:
            call = partial(self._solving(limit=1, count=True), memory=pool.memory())
            seconds = queens.KIND.time_limit(board, count=True)
            activity.run("Counting", call, self.learn, early=self.learn, seconds=seconds, key=board)

    def _scatter(self, _: str) -> None:
        def show(answer: Answer) -> None:
            self.pages.aside = (answer.solutions[0], "A random one") if answer.solutions else None
            self.learn(self.answer or answer)

        call = partial(queens.solving, self.puzzle, limit=1, random=True, seed=fresh_seed())
        activity.run_beside("Scattering queens", call, show)

    def _heat(self, on: str) -> None:
        def show(through: dict[Square, int]) -> None:
            shown = through if self.tab.choices["heat"] else {}
            self._through = {at: n for at, n in shown.items() if at not in self.puzzle.queens}
            self.draw()

        self.tab.choices["heat"] = on
        if on and self._can_heat:
            activity.run_quietly(partial(queens.counting_through, self.puzzle), show)
        elif self._through:
            show({})

    def _save(self, _: str) -> None:
        if answer := self.answer_on_show():
            files.download("queens.txt", files.blob_of(queens.show(self.puzzle, answer)))
