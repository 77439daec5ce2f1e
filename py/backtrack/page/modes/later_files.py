"""What `View` expects of the files that it finds by name. Only mypy reads this."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from backtrack.core.exercises.rules import Marks
from backtrack.core.kinds import Kind, P
from backtrack.page.drawing.picture import Picture
from backtrack.page.modes.play.round import Round, Table, Wish
from backtrack.page.modes.watch.scene import Scene
from backtrack.page.state.wishes import Options
from backtrack.programs.tracing.board import Board

Taken = TypeVar("Taken", contravariant=True)


class WatchFile(Protocol[P]):
    @property
    def Show(self) -> type[Scene[P]]: ...


class PlayFile(Protocol[P]):
    @property
    def Table(self) -> Callable[[Round[P, Any, Any, Any]], Table[Any]]: ...
    def another(self, puzzle: P, wish: Wish, /) -> Options: ...


class FollowingFile(Protocol[Taken]):
    def picture(self, puzzle: Taken, board: Board | None, narrow: bool, /) -> Picture: ...
    def say(self, puzzle: Taken, before: Board | None, board: Board | None, /) -> str: ...


class FaultFile(Protocol[Taken]):
    def picture(self, puzzle: Taken, marks: Marks, /) -> Picture: ...


def check(
    kind: Kind[P, Any],
    watch: WatchFile[P],
    play: PlayFile[P],
    following: FollowingFile[P],
    fault: FaultFile[P],
) -> None:
    """Each `view.py` calls this under `TYPE_CHECKING`."""
