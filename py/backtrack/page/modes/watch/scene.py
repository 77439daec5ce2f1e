"""What a puzzle tells the player: how its searches look, and what each step means."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, Generic, NamedTuple

from backtrack.core.kinds import P, kind_of
from backtrack.core.steps import Solution, Step, Steps
from backtrack.core.wording import counted
from backtrack.page.drawing.picture import Picture
from backtrack.page.modes.watch.nodes import Choice
from backtrack.page.modes.watch.player import Moment, Painter, Player
from backtrack.page.state.tab import Tab


class Strategy(NamedTuple):
    title: str
    about: str  # how it works, and what it costs
    backtracks: bool = True


class Scene(Generic[P]):
    STRATEGIES: ClassVar[Mapping[str, Strategy]]

    def __init__(self, puzzle: P, search: str, narrow: bool = False) -> None:
        self.puzzle, self.search, self.narrow = puzzle, search, narrow

    @classmethod
    def chosen(cls, tab: Tab[P], narrow: bool) -> list["Scene[P]"]:
        """The search that the tab asks for, and its rival in a race."""
        search, rival = tab.extras.get("search", ""), tab.extras.get("race", "")
        names = [search if search in cls.STRATEGIES else "backtracking"]
        names += [rival] if rival in cls.STRATEGIES and rival not in names else []
        return [cls(tab.puzzle, name, narrow or len(names) > 1) for name in names]

    @property
    def strategy(self) -> Strategy:
        return self.alternatives[self.search]

    @property
    def alternatives(self) -> Mapping[str, Strategy]:
        return self.STRATEGIES

    def steps(self) -> Steps:
        return kind_of(self.puzzle).searches[self.search](self.puzzle)

    def sheet(self) -> tuple[bytes, Painter | None]:
        """The blank sheet of marks and its painter, for a board that needs them."""
        return b"", None

    def player(self) -> Player:
        return Player(self.steps, *self.sheet())

    def label(self, choice: Choice) -> str:
        """A choice in a few characters, for the tree."""
        raise NotImplementedError

    def sketch(self, choices: Sequence[Choice], colour: str) -> Picture | None:
        """Where those choices lead, in a few paths. With no sketch, the tree shows labels."""
        return None

    def is_in_tree(self, step: Step) -> bool:
        return not isinstance(step, Solution)

    def opening(self) -> tuple[str, str]:
        """A headline and a sentence for the moment before the first step."""
        return "Ready", "Press Run, or take one Step at a time."

    def say(self, step: Step, moment: Moment) -> tuple[str, str]:
        """A headline and a sentence for the moment's step. A race shows the headline alone."""
        raise NotImplementedError

    def outcome(self, moment: Moment) -> tuple[str, str]:
        """The status and the headline once the search has run out."""
        if moment.solutions:
            return "solved", f"{counted(moment.solutions, 'solution')} in all"
        return "impossible", "No solution"

    def picture(self, moment: Moment, marks: bytearray) -> Picture:
        raise NotImplementedError
