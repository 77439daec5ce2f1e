"""All that the page may ask of a puzzle's folder, whose `view.py` exports one as `VIEW`."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic, Protocol

from backtrack.core.answers import A
from backtrack.core.kinds import Kind, P
from backtrack.page.controls import Actions
from backtrack.page.drawing.picture import Picture
from backtrack.page.modes.mode import Editor, Go, Mode
from backtrack.page.state.tab import Tab
from backtrack.page.state.wishes import Options

if TYPE_CHECKING:
    from backtrack.core.exercises.rules import Marks
    from backtrack.page.modes.later_files import FaultFile, FollowingFile, PlayFile, WatchFile
    from backtrack.page.modes.play.round import Round, Table, Wish
    from backtrack.page.modes.watch.scene import Scene
    from backtrack.programs.tracing.board import Board


class PictureReader(Protocol):
    def open(self, canvas: Any, prefix: str) -> None:
        """`prefix` names the file, for messages."""

    def actions(self) -> Actions:
        """Their names begin with `opening.`, so that they work from any tab."""


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class View(Generic[P, A]):
    kind: Kind[P, A]

    figure: Callable[[P, A | None], Picture]  # for paper and files
    task: Callable[[P], str]  # the rule, in Play and on paper
    summary: Callable[[P, bool], tuple[str, Picture]]  # for My puzzles; told if it is a challenge
    answer_note: str = "answer"  # the name under which the text of Check my answer is kept
    small_example: str = ""  # the title of one whose search is short enough to watch first

    editor: Callable[[Tab[P], Go], Editor[P]]
    solve: Callable[[Tab[P]], Mode[P]]
    renewed: Callable[[P, Options], Options] = lambda _, form: form  # Make's settings, for New

    # For a kind that is read from pictures. Its reader is given two functions: one opens a
    # puzzle, and the other goes back to the one that was there.
    picture_reader: Callable[[Callable[[P], None], Callable[[], None]], PictureReader] | None = None
    has_photo: Callable[[P], bool] = lambda _: False  # whether one lies under this puzzle

    # Solve starts without the files that hold the rest, so each is imported when it is needed.

    @property
    def scene(self) -> "type[Scene[P]]":
        watch: WatchFile[P] = self._file("watch")
        return watch.Show

    def table(self, round_: "Round[P, Any, Any, Any]") -> "Table[Any]":
        play: PlayFile[P] = self._file("play")
        return play.Table(round_)

    def another(self, puzzle: P, wish: "Wish") -> Options:
        """What `making` takes beside the level."""
        play: PlayFile[P] = self._file("play")
        return play.another(puzzle, wish)

    def follow(self, puzzle: P, board: "Board | None", narrow: bool) -> Picture:
        """A program's board."""
        following: FollowingFile[P] = self._file("following")
        return following.picture(puzzle, board, narrow)

    def narrate(self, puzzle: P, before: "Board | None", board: "Board | None") -> str:
        following: FollowingFile[P] = self._file("following")
        return following.say(puzzle, before, board)

    def fault(self, puzzle: P, marks: "Marks") -> Picture:
        """Someone else's answer, and what is wrong with it."""
        fault: FaultFile[P] = self._file("fault")
        return fault.picture(puzzle, marks)

    def _file(self, name: str) -> Any:
        return import_module(f"backtrack.page.puzzles.{self.kind.name}.{name}")


SomeView = View[Any, Any]
