"""All that the page may ask of a puzzle's folder, whose `view.py` exports one as `VIEW`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol

from backtrack.core.answers import A
from backtrack.core.kinds import Kind, P
from backtrack.page.controls import Actions
from backtrack.page.drawing.picture import Picture
from backtrack.page.modes.mode import Editor, Go, Mode
from backtrack.page.modes.play.round import Round, Table
from backtrack.page.modes.watch.scene import Scene
from backtrack.page.state.recipe import Options
from backtrack.page.state.tab import Tab
from backtrack.programs.tracing.board import Board

if TYPE_CHECKING:
    from backtrack.core.exercises.rules import Marks


class PictureReader(Protocol):
    def open(self, canvas: Any, prefix: str) -> None:
        """`prefix` names the file, for messages."""

    def actions(self) -> Actions:
        """Their names begin with `opening.`, so that they work from any tab."""


class Wish(NamedTuple):
    """What a player asks of the next puzzle."""

    level: str
    is_alike: bool = False  # whether that is the level of this one
    upright: bool = False  # whether it is for a phone that is held so


@dataclass(frozen=True, kw_only=True)
class View(Generic[P, A]):
    kind: Kind[P, A]

    figure: Callable[[P, A | None], Picture]  # for paper and files
    task: Callable[[P], str]  # the rule, in Play and on paper
    summary: Callable[[P, bool], tuple[str, Picture]]  # for My puzzles; told if it is a challenge
    fault: Callable[[P, "Marks"], Picture]  # someone else's answer, and what is wrong with it
    answer_note: str = "answer"  # the name under which the text of Check my answer is kept

    editor: Callable[[Tab[P], Go], Editor[P]]
    solve: Callable[[Tab[P]], Mode[P]]
    scene: type[Scene[P]]
    table: Callable[[Round[P, Any, Any, Any]], Table[Any]]
    follow: Callable[[P, Board | None, bool], Picture]  # a program's board; told if it is narrow
    narrate: Callable[[P, Board | None, Board | None], str]  # what changed from one to the next
    another: Callable[[P, Wish], Options] = lambda *_: {}  # what `making` takes beside the level
    renewed: Callable[[P, Options], Options] = lambda _, form: form  # Make's settings, for New

    # For a kind that is read from pictures. Its reader is given two functions: one opens a
    # puzzle, and the other goes back to the one that was there.
    picture_reader: Callable[[Callable[[P], None], Callable[[], None]], PictureReader] | None = None
    has_photo: Callable[[P], bool] = lambda _: False  # whether one lies under this puzzle


SomeView = View[Any, Any]
