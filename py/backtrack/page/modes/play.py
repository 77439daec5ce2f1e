"""Play, for every puzzle: undo, hints, giving up, the win, and progress that is kept."""

from functools import partial
from typing import Any

from backtrack.core.answers import Status
from backtrack.page.browser import dom
from backtrack.page.drawing.picture import Picture
from backtrack.page.modes.making import make_one, recipe
from backtrack.page.modes.mode import Mode, P
from backtrack.page.puzzles.views import part
from backtrack.page.state.attempt import Attempt
from backtrack.page.state.tab import Change, Tab
from backtrack.page.widgets import verdict
from backtrack.page.widgets.activity import activity
from backtrack.page.widgets.stage import board


class Playing(Mode[P]):
    attempt: Attempt[P, Any, Any]

    def __init__(self, tab: Tab) -> None:
        super().__init__(tab)
        self.hint: Any = None
        self.given_up = False
        self.is_on = False

    # What each puzzle says about its own game.

    @staticmethod
    def takes(puzzle: Any) -> bool:
        """Whether the puzzle is small enough to play."""
        return True

    def begin(self) -> None:
        """There is a new attempt."""

    def picture(self, before: Any) -> Picture:
        """The board now. `before` is the position that a move has just left, if any."""
        raise NotImplementedError

    def standing(self) -> tuple[str, str]:
        """A headline and a sentence on how the game stands."""
        raise NotImplementedError

    def find_hint(self) -> None:
        """Work out a hint, and pass it to `give_hint`."""
        raise NotImplementedError

    def announce_win(self, remark: str = "") -> None:
        verdict.say("solved", "Solved!", f"{self.attempt.tally}. {remark}")

    def another(self) -> dict[str, Any]:
        """The recipe for a puzzle like this one."""
        return recipe(self.tab)

    # The rest is the same for all.

    @property
    def position(self) -> Any:
        return self.attempt.position

    @property
    def won(self) -> bool:
        return self.attempt.won

    @property
    def over(self) -> bool:
        return not self.is_on or self.given_up or self.won

    def refresh(self, change: Change) -> None:
        self.attempt, self.is_on = self.tab.attempt(), True
        self.begin()
        self.show()

    def clear(self) -> None:
        self.is_on = False
        dom.root.dataset.game = "none"

    def make(self, *move: Any) -> None:
        if self.over:
            return
        before = self.position
        if self.attempt.make(move):
            self._save()
            self.show(before)
            if self.won:
                board.celebrate()

    def show(self, before: Any = None) -> None:
        activity.cancel()
        self.hint, self.given_up = None, False
        dom.root.dataset.game = "won" if self.won else "on"
        board.show(self.picture(before), moving=before is not None)
        self.offer_undo()
        if self.won:
            self.announce_win()
        else:
            verdict.say("playing", *self.standing())

    def think(self, headline: str, call: Any, done: Any) -> None:
        activity.run(headline, call, done, stopped=self.show)

    def give_hint(self, hint: Any, headline: str, detail: str, move: Any = None) -> None:
        """A hint may make a move for the player."""
        self.attempt.hints += 1
        self._save()
        before = self.position
        if move:
            self.make(*move)
        if not self.won:
            self.hint = hint
            board.show(self.picture(before), moving=bool(move))
            verdict.say("playing", headline, detail, tone="hint")

    def on_hint(self, _: object) -> None:
        if not self.over:
            self.find_hint()

    def on_give_up(self, _: object) -> None:
        self.think("Solving…", partial(self.tab.kind.solving, self.puzzle, limit=1), self.reveal)

    def reveal(self, answer: Any) -> None:
        self.given_up = self.attempt.peeked = True
        self._save()
        dom.root.dataset.game = "lost"
        board.show(part(self.tab.name, "picture").figure(self.puzzle, answer))
        self.offer_undo()
        if answer.status is Status.SOLVED:
            verdict.say("playing", "Here is the answer", "Undo hides it and lets you play on.")
        else:
            verdict.say("impossible", "Nobody could solve this one", answer.reason)

    def on_another(self, _: object) -> None:
        make_one(self.tab, self.another())

    def on_restart(self, _: object) -> None:
        self._go_to(0)

    def on_undo(self, _: object = None) -> None:
        if self.is_on:
            self._go_to(self.attempt.made - (not self.given_up))

    def on_redo(self, _: object = None) -> None:
        if self.is_on:
            self._go_to(self.attempt.made + 1)

    def offer_undo(self) -> None:
        dom.enable("undo", self.is_on and (self.attempt.made or self.given_up))
        dom.enable("redo", self.is_on and self.attempt.made < len(self.attempt.moves))
        dom.enable("hint", not self.over)

    def _go_to(self, made: int) -> None:
        self.attempt.go_to(made)
        if self.attempt.moves:
            self._save()
        self.show()

    def _save(self) -> None:
        self.tab.keep_progress(self.attempt.progress)
