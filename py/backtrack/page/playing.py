"""Play, for every puzzle: undo, hints, giving up, the win, and progress that outlasts a reload."""

from functools import partial
from typing import Any

from backtrack.core.answers import Status
from backtrack.core.wording import counted
from backtrack.page import dom, verdict
from backtrack.page.attempt import Attempt, Move
from backtrack.page.drawing.board import board
from backtrack.page.drawing.picture import Picture
from backtrack.page.jobs.activity import activity
from backtrack.page.making import make_one, recipe
from backtrack.page.mode import Mode, P
from backtrack.page.parts import part
from backtrack.page.shell.shelf import Shelf
from backtrack.page.shell.storage import lasting, passing
from backtrack.page.tab import Change, Tab

ATTEMPTS_KEPT = 40
# This browser tab's own attempt comes first, in case another is playing the same puzzle.
SHELVES = Shelf(passing, "play", ATTEMPTS_KEPT), Shelf(lasting, "play", ATTEMPTS_KEPT)


class Playing(Mode[P]):
    def __init__(self, tab: Tab) -> None:
        super().__init__(tab)
        self.attempt = Attempt(None, lambda position, _: position)
        self.hint: Any = None
        self.given_up = False
        self._slot = ""

    # What each puzzle says about its own game.

    @staticmethod
    def takes(puzzle: Any) -> bool:
        """Whether the puzzle is small enough to play."""
        return True

    def start(self) -> Any:
        raise NotImplementedError

    def moved(self, position: Any, move: Move) -> Any:
        raise NotImplementedError

    def picture(self, before: Any) -> Picture:
        """The board now. `before` is the position that a move has just left, if any."""
        raise NotImplementedError

    def standing(self) -> tuple[str, str]:
        """A headline and a sentence on how the game stands."""
        raise NotImplementedError

    def find_hint(self) -> None:
        """Work out a hint, and pass it to `give_hint`."""
        raise NotImplementedError

    @property
    def won(self) -> bool:
        return bool(self.position.won)

    def announce_win(self, remark: str = "") -> None:
        hints = counted(self.attempt.hints, "hint") if self.attempt.hints else "no hints"
        peeked = ", after seeing the answer" * self.attempt.peeked
        verdict.say(
            "solved", "Solved!", f"{counted(self.moves_made, 'move')}, {hints}{peeked}. {remark}"
        )

    @property
    def moves_made(self) -> int:
        return self.attempt.made

    def another(self) -> dict[str, Any]:
        """The recipe for a puzzle like this one."""
        return recipe(self.tab)

    # The rest is the same for all.

    @property
    def position(self) -> Any:
        return self.attempt.position

    @property
    def over(self) -> bool:
        return self.position is None or self.given_up or self.won

    def refresh(self, change: Change) -> None:
        self.attempt = Attempt(self.start(), self.moved)
        self._slot = f"{self.tab.name}-{self.tab.link().rpartition('/')[2]}"
        if record := next(filter(None, (shelf.get(self._slot) for shelf in SHELVES)), None):
            self.attempt.restore(record)
        self.show()

    def clear(self) -> None:
        self.attempt = Attempt(None, self.moved)
        dom.root.dataset.game = "none"

    def make(self, *move: Any) -> None:
        before = self.position
        if not self.over and self.attempt.make(list(move)):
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

    def give_hint(self, hint: Any, headline: str, detail: str, move: Move | None = None) -> None:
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
        self.attempt.hints, self.attempt.peeked = 0, False
        self._go_to(0)

    def on_undo(self, _: object = None) -> None:
        self._go_to(self.attempt.made - (not self.given_up))

    def on_redo(self, _: object = None) -> None:
        self._go_to(self.attempt.made + 1)

    def offer_undo(self) -> None:
        dom.enable("undo", self.attempt.made or self.given_up)
        dom.enable("redo", self.attempt.made < len(self.attempt.moves))
        dom.enable("hint", not self.over)

    def _go_to(self, made: int) -> None:
        if self.position is not None:
            self.attempt.go_to(made)
            self._save()
            self.show()

    def _save(self) -> None:
        for shelf in SHELVES:
            shelf.put(self._slot, **self.attempt.record())
