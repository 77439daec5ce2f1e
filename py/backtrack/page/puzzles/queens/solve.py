"""Solve: page through the solutions, count them, or see why there are none."""

from functools import partial

from backtrack import queens
from backtrack.core import limits
from backtrack.core.wording import counted
from backtrack.page.browser import dom, files
from backtrack.page.jobs import pool
from backtrack.page.modes.making import fresh_seed
from backtrack.page.modes.solutions import Solutions
from backtrack.page.puzzles.queens.picture import solved
from backtrack.page.state.tab import Change
from backtrack.page.widgets import verdict
from backtrack.page.widgets.activity import activity
from backtrack.page.widgets.stage import board as view
from backtrack.queens import Answer, Board, Rows, Square
from backtrack.queens.count.meeting import check_countable

COUNTED_LIVE = 10  # the largest empty board that is counted without being asked
COUNTED_LIVE_WITH_MARKS = 14
SHARED_OUT = 14  # from this size up, counting goes to all the workers
FIRST_PAGES = 10


class Solve(Solutions[Board]):
    _drawn: Rows | None = None
    _through: dict[Square, int] | None = None

    def refresh(self, change: Change) -> None:
        self._drawn = self._through = None
        super().refresh(change)

    def solve(self) -> None:
        board = self.puzzle
        count = board.size <= (COUNTED_LIVE if board.is_empty else COUNTED_LIVE_WITH_MARKS)
        limit = FIRST_PAGES if count else 1
        call = partial(
            queens.solving, board, limit=limit, count=count, fundamental=count and board.is_empty
        )
        activity.run("Placing queens…", call, self._placed, found=self.glimpse)
        if board.is_empty and SHARED_OUT < board.size <= limits.QUEENS_COUNT_SIZE:
            pool.pool.warm()
        self.on_heat()

    def draw(self) -> None:
        before, self._drawn = self._drawn, self.solution
        picture = solved(self.puzzle, self.answer, self.solution, before, self._through)
        view.show(picture, moving=before not in (None, self.solution))
        dom.enable("save-queens", self.solution)

    def report(self) -> None:
        answer: Answer = self.answer
        if not answer.solutions:
            verdict.say(answer.status, "No solution", answer.reason)
        elif answer.count is None:
            size = self.puzzle.size
            countable = not self.puzzle.is_empty or size <= limits.QUEENS_COUNT_SIZE
            more = " Count all tells how many there are." * countable
            verdict.say("solved", f"{size:,} queens placed", f"No two attack each other.{more}")
        else:
            headline = (
                "Exactly one solution" if answer.count == 1 else counted(answer.count, "solution")
            )
            verdict.say("solved", headline, self._about(answer))

    def on_count(self, _: object) -> None:
        board = self.puzzle
        if board.is_empty:
            check_countable(board.size)
        if board.is_empty and board.size >= SHARED_OUT:
            lanes = pool.lanes()
            share = partial(queens.counting_share, shares=lanes, memory=pool.memory() // lanes)
            calls = [partial(share, board.size, lane) for lane in range(lanes)]
            activity.run("Counting…", calls, self._add_up, seconds=None, key=board)
            return
        call = partial(
            queens.solving,
            board,
            limit=1,
            count=True,
            fundamental=board.is_empty,
            memory=pool.memory(),
        )
        seconds = queens.time_limit(board, count=True)
        activity.run(
            "Counting…", call, self.conclude, found=self.glimpse, seconds=seconds, key=board
        )

    def on_random(self, _: object) -> None:
        def show(answer: Answer) -> None:
            if not self.answer:
                self.glimpse(answer)
            self.set_aside(answer.solutions[0] if answer.solutions else None, "A random one")
            if not activity.busy:
                self.report()

        call = partial(queens.solving, self.puzzle, limit=1, random=True, seed=fresh_seed())
        if activity.busy:  # the count goes on in front
            activity.run_quietly(call, show)
        else:
            activity.run("Scattering queens…", call, show)

    def on_heat(self, _: object = None) -> None:
        def show(through: dict[Square, int]) -> None:
            shown = through if dom.find("queens-heat").checked else {}
            self._through = {at: n for at, n in shown.items() if at not in self.puzzle.queens}
            self.draw()

        small = self.puzzle.size <= COUNTED_LIVE_WITH_MARKS - self.puzzle.is_empty
        dom.show("queens-heat-label", small)
        if small and dom.find("queens-heat").checked:
            activity.run_quietly(partial(queens.counting_through, self.puzzle), show)
        elif self._through:
            show({})

    def on_save_queens(self, _: object) -> None:
        files.download("queens.txt", files.blob_of(queens.show(self.puzzle, self.answer_on_show())))

    def _placed(self, answer: Answer) -> None:
        self.conclude(answer)
        if answer.count is None and activity.remembers(self.puzzle):  # from before other work
            self.on_count(None)
            activity.on_stop()

    def _add_up(self, *tallies: tuple[int, int]) -> None:
        placed = self.answer or queens.solve(self.puzzle, limit=1)
        self.conclude(queens.with_tallies(placed, tallies))

    def _about(self, answer: Answer) -> str:
        if answer.fundamental is not None:
            return f"That is {answer.fundamental:,} if turns and reflections count as one."
        if self.puzzle.is_empty:
            return "No two queens attack each other."
        return "That is how many keep the given queens and avoid the blocked squares."
