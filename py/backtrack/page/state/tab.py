"""What one of the tabs holds: its puzzle, the history of it, and how it is viewed."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from os import urandom
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from backtrack.core import kinds
from backtrack.core.history import History
from backtrack.core.kinds import P
from backtrack.page.state import upgrade
from backtrack.page.state.attempt import Attempt, SavedGame
from backtrack.page.state.entry import NOTES, Origin, link_to
from backtrack.page.state.my_puzzles import MyPuzzles
from backtrack.page.state.store import Store
from backtrack.page.state.wishes import Wishes

if TYPE_CHECKING:
    from backtrack.page.state.my_programs import Programs

# The fields that a link may carry beside its puzzle and its notes.
SETTINGS = ("method", "search", "race", "repeats", "count")  # these outlast a puzzle
MOMENT = ("step", "build", "at")  # these belong to the puzzle just as it is
PLAYERS = ("watch", "code")


class Change(Enum):
    PREVIEW = auto()  # to show, but not to save, as during a stroke
    EDIT = auto()
    KEEP = auto()  # an edit whose answer its preview has shown, or is still looking for
    OPEN = auto()  # another puzzle or mode, which Back leaves again
    RETURN = auto()  # the same, where the browser has moved by itself
    VIEW = auto()  # to save, but nothing new to show


def only(names: Iterable[str], fields: Mapping[str, str]) -> dict[str, str]:
    return {name: fields[name] for name in names if name in fields}


def new_place() -> str:
    return urandom(6).hex()


class Unfinished(NamedTuple):
    """Typed text that is no puzzle, or is not yet known to be one."""

    text: str
    problem: str | None  # None until it has been read


@dataclass(eq=False)
class Version(Generic[P]):
    """A step in a tab's history."""

    puzzle: P
    place: str = field(default_factory=new_place)  # in the browser's history; edits stay in it
    text: str = ""  # as it was typed
    notes: dict[str, str] = field(default_factory=dict)  # typed beside it, and shared with edits
    unfinished: Unfinished | None = None  # typed over it
    undone: Unfinished | None = None  # the same, for Redo
    answer: str = ""  # "concealed" once it has been in Play, and "seen" if shown even so
    untouched: P | None = None  # the example or random puzzle that its edits began from
    edit: "Edit | None" = None  # how it came from the version before, unless it was opened


@dataclass
class Edit:
    anew: bool
    run: object
    took_over: bool = False  # the place of the version before it, in My puzzles


class Tab(Generic[P]):
    def __init__(
        self,
        first: Version[P],
        mine: MyPuzzles,
        session: Store,
        changed: Callable[["Tab[P]", Change], None],
    ) -> None:
        self.kind = kinds.kind_of(first.puzzle)
        self.name = self.kind.name
        self.mode = "solve"
        self.withheld = ""  # the mode that was asked for, if it would give a challenge away
        self.extras: dict[str, str] = {}
        self.history = History(first, lambda version: self.kind.weight(version.puzzle))
        self.wishes = Wishes(self.kind.make_options, mine.store, f"words/{self.name}")
        self.choices: dict[str, str] = {}  # among the controls of its panel, such as the tool
        self._mine, self._session, self._changed = mine, session, changed
        self._preview: P | None = None
        self._player = ""  # the mode that the step is counted in
        self._receive(first)

    @property
    def version(self) -> Version[P]:
        return self.history.current

    @property
    def puzzle(self) -> P:
        return self.version.puzzle if self._preview is None else self._preview

    @property
    def unfinished(self) -> Unfinished | None:
        """What stands in the puzzle's place. Play goes on with the last text that was one."""
        return None if self.mode == "play" else self.version.unfinished

    @property
    def problem(self) -> str:
        return (self.unfinished and self.unfinished.problem) or ""

    @property
    def is_unread(self) -> bool:
        return self.unfinished is not None and self.unfinished.problem is None

    @cached_property
    def programs(self) -> "Programs":
        from backtrack.page.state.my_programs import Programs  # only Code needs it

        return Programs(self.name, self._mine, self._session, lambda: self.link("code"))

    def link(self, mode: str | None = None) -> str:
        """To this view, or to the bare puzzle in the given mode."""
        notes = {name: note for name in NOTES if (note := self.version.notes.get(name))}
        view = {} if mode or self.mode == "play" else self.extras | notes
        if (mode or self.mode) == "code":
            view = only(["step"], view) | self.programs.script.fields()
        return link_to(self.version.puzzle, mode or self.mode, **view)

    # Editing

    def preview(self, puzzle: P | None) -> None:
        """Show a puzzle without making it a step. None goes back to the current one."""
        self._preview = puzzle
        self._changed(self, Change.PREVIEW)

    def resume(self) -> None:
        """Show the puzzle afresh, after other work has used the verdict."""
        self._changed(self, Change.PREVIEW)

    def start_of(self, run: object) -> Version[P]:
        """The edits of one run, such as a burst of keys, all start from the same version."""
        edit = self.version.edit
        return self.history.previous if run and edit and edit.run == run else self.version

    def edit(self, puzzle: P, text: str = "", anew: bool = False, run: object = None) -> None:
        """An edit that begins `anew` leaves the puzzle before it in My puzzles."""
        is_on_show, notes_on_show = self._is_solving(puzzle), self.version.notes
        self.take_back(run)
        old = self.version
        old.unfinished = old.undone = None
        if puzzle != old.puzzle:
            notes, edit = {} if anew else old.notes, Edit(anew, run)
            self.history.push(Version(puzzle, old.place, text, notes, edit=edit))
            self.version.untouched = old.untouched
            self._keep_edit(edit)
        elif text:
            old.text = text
            if self._mine.find(puzzle):
                self._mine.keep_typing(puzzle, text, old.notes)
        looks_alike = is_on_show and self.version.notes == notes_on_show and not self.is_challenge
        self._settle(Change.KEEP if looks_alike else Change.EDIT, leave_the_editor=False)

    def _is_solving(self, previewed: P) -> bool:
        """Whether Solve is on this preview, and shows it just as it would an edit."""
        is_plain = self.mode == "solve" and not only(MOMENT, self.extras)
        return is_plain and previewed == self._preview and not self.is_challenge

    def take_back(self, run: object) -> None:
        """Forget the latest step, if it belongs to this run."""
        if self.start_of(run) is not self.version:
            self._step_back()
            self.history.amend(self.version)

    def refuse(self, text: str, problem: str | None) -> None:
        self.version.unfinished = Unfinished(text, problem)
        self._changed(self, Change.EDIT)

    def note(self, **notes: str) -> None:
        version = self.version
        version.notes |= notes
        self._mine.keep_typing(version.puzzle, version.text, version.notes)
        if version.puzzle == version.untouched and not any(version.notes.values()):
            self._mine.drop_draft(version.puzzle)
        self._changed(self, Change.VIEW)

    def undo(self) -> None:
        if self.unfinished:  # the faulty text is what gets undone
            self.version.undone, self.version.unfinished = self.version.unfinished, None
        elif self.history.can_undo:
            self._step_back()
        self._settle(Change.EDIT)

    def redo(self) -> None:
        if self.version.undone:
            self.version.unfinished, self.version.undone = self.version.undone, None
        elif self.history.can_redo:
            self.history.redo()
            if self.version.edit:
                self._keep_edit(self.version.edit)
        self._settle(Change.EDIT)

    # Other puzzles and views

    def open(self, puzzle: P, origin: Origin | None = None) -> None:
        """With no `origin` it is an example or a random one, and is kept only once it is used."""
        self.show(Version(puzzle), self.mode, origin=origin)

    def show(
        self,
        version: Version[P],
        mode: str,
        fields: Mapping[str, str] | None = None,
        origin: Origin | None = None,
        change: Change = Change.OPEN,
    ) -> None:
        """`fields` are those of a link to it. Undo leads back to what was here."""
        if version is not self.version:
            self.history.push(version)
        self.mode = mode
        version.notes |= only(NOTES, fields or {})
        self._receive(version)
        if origin and mode == "play":
            self._mine.keep_progress(version.puzzle, self._progress(), origin)
        elif origin:
            self._mine.keep(version.puzzle, origin, version.notes)
        version.untouched = None if origin else version.untouched
        self._settle(change, fields)

    def view(self, **extras: str) -> None:
        """An empty value removes an extra."""
        if any(self.extras.get(name, "") != value for name, value in extras.items()):
            self.relink(**extras)

    def relink(self, **extras: str) -> None:
        """The same, where the link has changed in any case."""
        self.extras = {name: value for name, value in (self.extras | extras).items() if value}
        self._changed(self, Change.VIEW)

    # Playing

    @property
    def is_challenge(self) -> bool:
        """Whether showing its answer would spoil a game."""
        return self.spoils(self.version.puzzle)

    def spoils(self, puzzle: P) -> bool:
        if (entry := self._mine.find(puzzle)) and entry.progress:
            return entry.is_challenge(puzzle)
        return puzzle == self.version.puzzle and self.version.answer == "concealed"

    def attempt(self) -> Attempt[P, Any, Any]:
        return Attempt(self.kind.game, self.version.puzzle, self._progress())

    def keep_progress(self, progress: SavedGame) -> None:
        self._mine.keep_progress(self.version.puzzle, progress, Origin.PLAYED)
        self._mine.make_latest(self.version.puzzle)

    def peek(self) -> None:
        """The answer is about to be shown, and a win will say so."""
        if self.is_challenge:
            self.version.answer, entry = "seen", self._mine.find(self.version.puzzle)
            if entry and entry.progress:
                self.keep_progress(entry.progress._replace(peeked=True))
            self._changed(self, Change.VIEW)

    def _progress(self) -> SavedGame:
        entry = self._mine.find(self.version.puzzle)
        return (entry and entry.progress) or SavedGame(peeked=self.version.answer == "seen")

    def _receive(self, version: Version[P]) -> None:
        upgrade.game(self._mine, version.puzzle)
        if entry := self._mine.find(version.puzzle):
            version.text = version.text or entry.text
            version.notes |= {**entry.notes, **version.notes}
        elif not version.edit:
            version.untouched = version.puzzle

    def _keep_edit(self, edit: Edit) -> None:
        new, old = self.version, None if edit.anew else self.history.previous.puzzle
        if new.puzzle == new.untouched:
            edit.took_over = old is not None and self._mine.drop_draft(old)
        else:
            edit.took_over = self._mine.keep_edit(new.puzzle, old, new.text, new.notes)

    def _step_back(self) -> None:
        left = self.version
        self.history.undo()
        if left.edit and left.edit.took_over:
            old = self.version
            self._mine.keep_edit(old.puzzle, left.puzzle, old.text, old.notes)
        elif left.edit:
            self._mine.drop_draft(left.puzzle)

    def _settle(
        self, change: Change, fields: Mapping[str, str] | None = None, leave_the_editor: bool = True
    ) -> None:
        """A challenge is shown in Play, unless an edit has just happened on it."""
        source, names = (self.extras, SETTINGS) if fields is None else (fields, SETTINGS + MOMENT)
        before, self.extras = self.extras, only(names, source)
        if self.mode in PLAYERS:
            if source is before and self._player not in ("", self.mode):
                self.extras.pop("step", None)
            self._player = self.mode
        self._preview = None
        is_spoiler = leave_the_editor and self.mode != "play" and self.is_challenge
        self.withheld, self.mode = (self.mode, "play") if is_spoiler else ("", self.mode)
        if self.mode == "play" and self.kind.game.takes(self.puzzle):
            self.version.answer = self.version.answer or "concealed"
        self._changed(self, change)


SomeTab = Tab[Any]
