"""What the visitor has done on each day. See docs/page.md for the stored form."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from backtrack.core import kinds
from backtrack.core.errors import PuzzleError
from backtrack.page.state.attempt import SavedGame
from backtrack.page.state.entry import link_to
from backtrack.page.state.store import PREFIX, Area, Store, record_of, text_of
from backtrack.page.today.days import DAY, date_in, is_open

MOVES_LAST = 30 * DAY  # of a solved game
LARGEST = 10**7  # of a stored number


class Score(NamedTuple):
    """Of a game that was begun. The first win settles it."""

    link: str  # so that the game stays the same when the makers change
    seconds: float = 0
    solved: bool = False
    hints: int = 0
    peeked: bool = False
    on_the_day: bool = False

    @classmethod
    def read(cls, value: object) -> "Score | None":
        record = record_of(value)
        if not (link := text_of(record.get("link"))):
            return None
        seconds, hints = (_amount(record.get(name)) for name in ("seconds", "hints"))
        solved, peeked, on_the_day = (
            record.get(name) is True for name in ("solved", "peeked", "on_the_day")
        )
        return cls(link, seconds, solved, int(hints), peeked, on_the_day)


class Diary:
    def __init__(self, area: Area, today: Callable[[], date]) -> None:
        self._area, self.today = area, today
        self._all = Store(area, f"{PREFIX}today/")
        self._stores: dict[date, Store] = {}  # each holds what the area has refused

    @property
    def shows_clock(self) -> bool:
        return self._all.get("clock") is not False

    def show_clock(self, shown: bool) -> None:
        self._all.put("clock", shown)

    @property
    def is_saved(self) -> bool:
        return not any(store.unsaved for store in self._stores.values())

    def store_of(self, day: date) -> Store:
        """A day has its own, so a puzzle that comes round again is a new game."""
        return self._stores.setdefault(day, Store(self._area, f"{PREFIX}today/{day}/"))

    def score(self, day: date, kind: str) -> Score | None:
        return Score.read(self.store_of(day).get(f"score/{kind}"))

    def scores(self, day: date) -> dict[str, Score | None]:
        return {kind: self.score(day, kind) for kind in kinds.NAMES}

    def unsolved(self, day: date) -> list[str]:
        return [kind for kind, score in self.scores(day).items() if not (score and score.solved)]

    def next_after(self, day: date, kind: str) -> str | None:
        """The next that is not solved, going round."""
        at, unsolved = kinds.NAMES.index(kind), self.unsolved(day)
        others = *kinds.NAMES[at + 1 :], *kinds.NAMES[:at]
        return next((other for other in others if other in unsolved), None)

    def puzzle(self, day: date, kind: str) -> object | None:
        """If it was begun."""
        with suppress(PuzzleError):
            if score := self.score(day, kind):
                puzzle = kinds.from_link(score.link)
                return puzzle if kinds.kind_of(puzzle).name == kind else None
        return None

    def begin(self, day: date, puzzle: object) -> None:
        kind = kinds.kind_of(puzzle).name
        if self.puzzle(day, kind) is None:  # another browser tab may have been quicker
            self._tidy(sparing=day)
            score = self.score(day, kind) or Score("")
            self._keep(day, kind, score._replace(link=link_to(puzzle, "play")))

    def spend(self, day: date, kind: str, seconds: float) -> None:
        if seconds and (score := self.score(day, kind)) and not score.solved:
            self._keep(day, kind, score._replace(seconds=round(score.seconds + seconds, 3)))

    def win(self, day: date, kind: str, progress: SavedGame) -> None:
        if (score := self.score(day, kind)) and not score.solved:
            score = score._replace(solved=True, hints=progress.hints, peeked=progress.peeked)
            self._keep(day, kind, score._replace(on_the_day=day == self.today()))

    def streak(self) -> int:
        """Days in a row with a win. Today cannot break it before it is over."""
        today, days = self.today(), 0
        day = today if self._counts(today) else today - DAY
        while is_open(day, today) and self._counts(day):
            day, days = day - DAY, days + 1
        return days

    def _tidy(self, sparing: date) -> None:
        """Nobody deletes these games, so their moves would fill the storage in the end."""
        last = self.today() - MOVES_LAST
        for key in self._all.keys(""):
            match key.split("/"):
                case [written, "puzzle" | "latest", kind, *_]:
                    day = date_in(written)
                    score = day and sparing != day < last and self.score(day, kind)
                    if score and score.solved:
                        self._all.remove(key)

    def _counts(self, day: date) -> bool:
        scores = (self.score(day, kind) for kind in kinds.NAMES)
        return any(score and score.on_the_day and not score.peeked for score in scores)

    def _keep(self, day: date, kind: str, score: Score) -> None:
        record = {name: value for name, value in score._asdict().items() if value}
        self.store_of(day).put(f"score/{kind}", record)


def _amount(value: object) -> float:
    return value if isinstance(value, int | float) and 0 < value < LARGEST else 0
