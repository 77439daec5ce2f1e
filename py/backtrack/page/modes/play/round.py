"""A game as it stands: the attempt, the hint on show, and whether the player has given up."""

from collections.abc import Callable, Sequence
from types import MappingProxyType
from typing import Generic, NamedTuple, Protocol, TypeVar

from backtrack.core.answers import Answer, Status
from backtrack.core.games import Game, Hint, Move, Position, Puzzle
from backtrack.core.wording import Words
from backtrack.page.controls import Actions, Key, Spoken
from backtrack.page.drawing.picture import Picture
from backtrack.page.drawing.tools import Tool
from backtrack.page.markup import Content
from backtrack.page.state.attempt import Attempt
from backtrack.page.state.tab import Tab

Taken = TypeVar("Taken", contravariant=True)


class Controls(NamedTuple):
    actions: Actions = MappingProxyType({})
    key: Callable[[Key], Spoken] = lambda _: None
    tool: Tool = Tool()
    keypad: Callable[[], Content] = lambda: ""
    earlier: Callable[[], Sequence[Words]] = lambda: ()  # hints that later ones build on
    steps: Callable[[], str] = lambda: ""  # of the hint on show, if its words give only the gist
    typeset: Callable[[str], Content] = lambda words: words


class Wish(NamedTuple):
    """What a player asks of the next puzzle."""

    level: str
    is_alike: bool = False  # whether that is the level of this one
    upright: bool = False  # whether it is for a phone that is held so


class Table(Protocol[Taken]):
    """A puzzle's own part of Play: how a round looks, and which moves the player means."""

    controls: Controls

    def picture(self, narrow: bool) -> Picture: ...
    def standing(self) -> Words: ...
    def take(self, hint: Taken) -> None: ...


class Round(Generic[Puzzle, Position, Move, Hint]):
    def __init__(self, tab: Tab[Puzzle], redraw: Callable[[], object] = lambda: None) -> None:
        self.tab, self.puzzle, self.redraw = tab, tab.puzzle, redraw
        self.game: Game[Puzzle, Position, Move, Hint] = tab.kind.game
        self.attempt: Attempt[Puzzle, Position, Move] = tab.attempt()
        self.before: Position | None = None  # while the move that left it is being drawn
        self.hint: Hint | None = None
        self.revealed: Answer | None = None

    @property
    def position(self) -> Position:
        return self.attempt.position

    @property
    def over(self) -> bool:
        return bool(self.revealed) or self.attempt.won

    def verdict(self, standing: Callable[[], Words]) -> tuple[str, str, str, str]:
        """The status, the words and their tone."""
        if self.revealed and self.revealed.status is Status.SOLVED:
            return "playing", "Here is the answer", "Undo hides it and lets you play on.", ""
        if self.revealed:
            is_proved = self.revealed.status is Status.IMPOSSIBLE
            headline = "Nobody could solve this one" if is_proved else "Undecided"
            return self.revealed.status, headline, self.revealed.reason, ""
        if self.attempt.won:
            detail = f"{self.attempt.tally}. "
            if self.hint is not None:  # it made the last move, and is still to be read
                detail += "Last hint: {}. {} ".format(*self.game.words(self.puzzle, self.hint))
            return "solved", self.tab.choices.get("praise") or "Solved!", detail, ""
        if self.hint is not None:
            return "playing", *self.game.words(self.puzzle, self.hint), "hint"
        return "playing", *standing(), ""

    def make(self, move: Move, keep_hint: bool = False) -> None:
        before = self.position
        if not self.over and self.attempt.make(move):
            self._settle(before, self.hint if keep_hint else None)

    def take(self, hint: Hint, follow: bool = False) -> None:
        """To `follow` a hint is to have its move made."""
        self.attempt.count(hint)
        before, move = self.position, self.game.advice(hint) if follow else None
        self._settle(before if move and self.attempt.make(move) else None, hint)

    def give_up(self, answer: Answer) -> None:
        self.attempt.peeked = True
        self._settle(revealed=answer)

    def undo(self) -> None:
        self.go_to(self.attempt.made - (not self.revealed))

    def go_to(self, made: int) -> None:
        if self.attempt.moves or self.revealed:
            self.attempt.go_to(made)
            self._settle()

    def _settle(
        self,
        before: Position | None = None,
        hint: Hint | None = None,
        revealed: Answer | None = None,
    ) -> None:
        self.tab.keep_progress(self.attempt.progress)
        self.before, self.hint, self.revealed = before, hint, revealed
        self.redraw()
        self.before = None
