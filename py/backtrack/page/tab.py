"""What one of the four tabs holds: its puzzle with the history of it, and how it is viewed."""

from collections.abc import Callable
from enum import Enum, auto
from os import urandom
from typing import Any, NamedTuple

from backtrack.core import kinds, links
from backtrack.core.history import History
from backtrack.core.links import Link

# A link may carry these beside the puzzle. The first few outlast an edit.
LASTING_EXTRAS = ("method", "search", "race", "repeats", "formula")
EXTRAS = (*LASTING_EXTRAS, "step", "build")


class Change(Enum):
    PREVIEW = auto()  # to show, but not to save, as during a stroke
    EDIT = auto()
    OPEN = auto()  # another puzzle altogether, which Back leaves again
    VIEW = auto()  # only the extras


class Version(NamedTuple):
    puzzle: Any
    line: str  # shared by a puzzle that was opened and all its edits
    slot: str = ""  # where the visitor's own work is shelved; examples and links have none
    generated: bool = False  # and not edited since, so the next one made may take its slot


class Tab:
    def __init__(self, name: str, puzzle: Any, changed: Callable[[Change], None]) -> None:
        self.name = name
        self.kind = kinds.load(name)
        self.mode = "solve"
        self.extras: dict[str, str] = {}
        self.problem = ""  # why what is typed is not a puzzle
        self.history = History(Version(puzzle, _new_name()), _weight)
        self._changed = changed
        self._preview: Any = None
        self._encoded: tuple[Any, bool, links.Fields] = None, False, {}

    @property
    def puzzle(self) -> Any:
        return self.history.current.puzzle if self._preview is None else self._preview

    def preview(self, puzzle: Any) -> None:
        """Show a puzzle without making it a step. None goes back to the current one."""
        self._preview = puzzle
        self._changed(Change.PREVIEW)

    def edit(self, puzzle: Any, same_step: bool = False, anew: bool = False) -> None:
        """An edit that starts `anew` leaves what came before it on the shelf."""
        current = self.history.current
        if puzzle != current.puzzle:
            version = Version(puzzle, current.line, (not anew and current.slot) or _new_name())
            self.history.amend(version) if same_step else self.history.push(version)
        self._settle(Change.EDIT)

    def open(self, puzzle: Any, own: bool = False, generated: bool = False) -> None:
        current = self.history.current
        slot = current.slot if generated and current.generated else _new_name()
        if puzzle != current.puzzle:
            self.history.push(Version(puzzle, _new_name(), slot * (own or generated), generated))
        self._settle(Change.OPEN)

    def follow(self, link: Link, puzzle: Any, line: str = "") -> None:
        """Take over all that a link says. Undo still leads back to what was here."""
        if not self.return_to(line) and puzzle != self.puzzle:
            self.history.push(Version(puzzle, _new_name()))
        self.mode, self.problem, self._preview = link.mode, "", None
        kept = EXTRAS if puzzle == self.puzzle else LASTING_EXTRAS
        self.extras = {name: link.fields[name] for name in kept if name in link.fields}

    def return_to(self, line: str) -> bool:
        """Go to the latest edit in a line, so that Back and Forward never undo anything."""
        latest = next((each for each in reversed(self.history) if each.line == line), None)
        if latest and latest is not self.history.current:
            self.history.push(latest)
            self.problem = ""
        return latest is not None

    def undo(self) -> None:
        if not self.problem:  # otherwise the faulty text is what gets undone
            self.history.undo()
        self._settle(Change.EDIT)

    def redo(self) -> None:
        self.history.redo()
        self._settle(Change.EDIT)

    def resume(self) -> None:
        """Show the puzzle afresh, after other work has used the verdict."""
        self._changed(Change.PREVIEW)

    def refuse(self, problem: str) -> None:
        self.problem = problem
        self._changed(Change.PREVIEW)

    def view(self, **extras: str) -> None:
        """An empty value removes an extra."""
        merged = {name: value for name, value in (self.extras | extras).items() if value}
        if merged != self.extras:
            self.extras = merged
            self._changed(Change.VIEW)

    def link(self, mode: str | None = None) -> str:
        """To this view, or to the bare puzzle in the given mode."""
        extras = {} if mode or self.mode == "play" else self.extras
        mode = mode or self.mode
        puzzle, hidden = self.history.current.puzzle, mode == "play"
        if self._encoded[0] is not puzzle or self._encoded[1] != hidden:  # slow on a huge maze
            self._encoded = puzzle, hidden, self.kind.encode(puzzle, hidden)
        return str(Link(self.name, mode, {**self._encoded[2], **extras}))

    def _settle(self, change: Change) -> None:
        self._preview, self.problem = None, ""
        self.extras = {name: self.extras[name] for name in LASTING_EXTRAS if name in self.extras}
        self._changed(change)


def _weight(version: Version) -> int:
    return len(getattr(version.puzzle, "tiles", ""))  # only mazes are ever large


def _new_name() -> str:
    return urandom(6).hex()
