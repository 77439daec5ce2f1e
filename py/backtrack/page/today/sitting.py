"""One of a day's games while it is on the screen, and the clock that times it."""

from collections.abc import Callable
from datetime import date

from backtrack.page.state.my_puzzles import MyPuzzles
from backtrack.page.state.tab import Change, SomeTab, Tab, Version
from backtrack.page.today.diary import Diary
from backtrack.page.today.results import praise

LONGEST_TICK = 10  # seconds; after a longer silence the device has been asleep


class Sitting:
    """Its tab is its own, so My puzzles and the visitor's four tabs are not touched."""

    def __init__(
        self,
        diary: Diary,
        day: date,
        puzzle: object,
        now: Callable[[], float],
        changed: Callable[[SomeTab, Change], None] = lambda *_: None,
        moved: Callable[[], object] = lambda: None,
    ) -> None:
        self._diary, self.day, self._now, self._moved = diary, day, now, moved
        self._since: float | None = None  # while the clock runs
        store = diary.store_of(day)
        self.tab: SomeTab = Tab(Version(puzzle), MyPuzzles(store, self._follow), store, changed)
        self._judge()

    def run(self, running: bool) -> None:
        self.tick()
        self._since = self._now() if running else None

    def tick(self) -> None:
        """Add the time since the last tick to the score, so that closing the page loses none."""
        if self._since is not None:
            since, self._since = self._since, self._now()
            self._diary.spend(self.day, self.tab.name, min(self._since - since, LONGEST_TICK))

    def _follow(self) -> None:
        self.tick()
        self._judge()
        self._moved()

    def _judge(self) -> None:
        diary, kind, attempt = self._diary, self.tab.name, self.tab.attempt()
        if attempt.won:
            diary.win(self.day, kind, attempt.progress)
        score = diary.score(self.day, kind)
        if score and score.solved and attempt.won:
            self.tab.choices.setdefault("praise", praise(score, diary.shows_clock))
        elif score and score.solved:
            self.tab.choices["praise"] = ""  # it is being played again, off the clock
