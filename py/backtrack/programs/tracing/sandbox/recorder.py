"""A run that records the moments of one window, as JSON."""

from collections.abc import Sequence
from itertools import islice
from types import FrameType
from typing import Any, NamedTuple
from zlib import crc32

from backtrack.programs import running
from backtrack.programs.tracing.moments import INNERMOST, OUTERMOST
from backtrack.programs.tracing.sandbox import calls
from backtrack.programs.tracing.sandbox.calls import Call, Row, Tree, described
from backtrack.programs.tracing.sandbox.changes import Change, Seen, change, seen
from backtrack.programs.tracing.sandbox.following import Follower, Pieces
from backtrack.programs.tracing.sandbox.launching import MOST_LISTED, Launcher, Listing
from backtrack.programs.tracing.sandbox.scout import Scout
from backtrack.programs.tracing.sandbox.tracer import NEVER, Ending, Pulse, Step, Tracer
from backtrack.programs.tracing.sandbox.values import (
    IS_FUNCTION,
    MOST_VARIABLES,
    data_in,
    shown,
    variables_of,
)

MOST_CHANGES = 4
GLOBALS = Call("Globals", {}, 0, 0)

Event = tuple[str, str, str]  # what sort, of what, and with what value


class State(NamedTuple):
    """The program after one step. It keeps none of the program's objects alive."""

    number: int
    variables: dict[int, dict[str, Seen]]  # by depth, with the globals at 0
    board: Pieces | None
    written: int
    mark: int


class Unwound(NamedTuple):
    """The calls as they stood before an error began to end them."""

    error: BaseException | None
    open_calls: dict[int, Call]
    rows: list[Row]
    kept: int


class Recorder(Tracer):
    """Besides the window it notes the mark of one step, the `anchor`, wherever that is."""

    def __init__(
        self,
        pulse: Pulse,
        launcher: Launcher,
        window: range,
        scout: Scout,
        anchor: int | None,
        follower: Follower | None,
    ) -> None:
        super().__init__(pulse, max(window.stop, (anchor or 0) + 1))
        self.moments: list[dict[str, Any]] = []
        self.anchor_mark: int | None = None
        self.trails: dict[int, int] = {}
        self._launcher, self._window, self._wanted = launcher, window, scout.wanted()
        self._anchor, self._follower = anchor, follower
        self._parting_depth = follower.choice.depth if follower else 0
        self._tree = Tree()
        self._unwound = Unwound(None, {}, [], 0)
        self._before: State | None = None
        self._kept = 0  # how many calls have been in progress since the step before
        self._sent: dict[str, Any] = {}
        self._watch_after(-1)
        self.shortcuts = {
            began: shortcut
            for began, shortcut in scout.learnt.items()
            if shortcut.resumes < window.start - 1
            and shortcut.depth >= self._parting_depth
            and (anchor is None or not began <= anchor <= shortcut.resumes)
        }

    def entered(self, frame: FrameType, number: int, depth: int) -> None:
        if number in self._wanted or number in self._window:
            self._tree.begin(described(frame, depth, number))

    def left(self, frame: FrameType, number: int, depth: int, leaves: bool, value: object) -> None:
        if not leaves and self.raised and self._unwound.error is not self.raised.error:
            tree = self._tree
            self._unwound = Unwound(self.raised.error, dict(tree.open), tree.rows(), self._kept)
        if depth <= self._kept:
            self._kept = depth - 1
        if depth in self._tree.open:
            self._tree.finish(depth, shown(value, calls.ROOM) if leaves else "an error")
        if depth <= self._parting_depth and self._follower and not self.halted:
            self._follower.part_from(self.frames(frame), self.namespace)

    def stepped(self, step: Step) -> None:
        open_calls = self._tree.open
        call = open_calls.get(step.depth) or _unknown(step.frame)
        event: Event = ("line", "", "")
        if step.frame.f_code.co_name == "<module>" and (step.leaves or not step.number):
            event = ("line" if step.leaves else "start", "", "")
        elif step.leaves and step.frame.f_code.co_flags & IS_FUNCTION:
            event = (step.leaves, call.text, shown(step.value))
            call.result = shown(step.value, calls.ROOM)
        elif self.raised and self.raised.number == step.number:
            event = ("raise", *_told(self.raised.error))
        elif step.depth > self._kept and step.frame.f_code.co_flags & IS_FUNCTION:
            event = ("call" if self._kept else "enter", call.text, "")
        moment = self._record(step.number, step.line, self.frames(step.frame), open_calls, event)
        if moment:
            self._send(moment | {"calls": self._tree.rows(), "leaves": bool(step.leaves)})
        self._kept = step.depth
        self._watch_after(step.number)

    def ended(self, ending: Ending) -> None:
        error, frames, open_calls, rows = ending.error, [], self._tree.open, self._tree.rows()
        if error and self.raised and self.raised.error is error:
            frames, (_, open_calls, rows, self._kept) = self.raised.frames, self._unwound
        if not self.moments and ending.number < self._window.start:
            self._window = range(ending.number, ending.number + 1)  # it ended sooner this time
        line = (error and running.line_of(error)) or 0
        if moment := self._record(ending.number, line, frames, open_calls, self._outcome(ending)):
            self._send(moment | {"calls": rows, "leaves": False})

    def _outcome(self, ending: Ending) -> Event:
        error, value = ending.error, ending.value
        if isinstance(error, SystemExit):
            return ("exit", "", "" if error.code in (None, 0) else shown(error.code))
        if error:
            obstacle = running.obstacle_in(error)
            return ("obstacle", "", str(obstacle)) if obstacle else ("error", *_told(error))
        if type(value) is Listing:
            text = shown(list(value), 400) if value.total <= MOST_LISTED else ""
            return "listed", str(value.total), text
        return "end", "", "" if self._launcher.is_script else shown(value, 400)

    def _watch_after(self, number: int) -> None:
        """A moment is told against the one before it, so watching begins a step early."""
        starts = [self._window.start - 1] if number + 1 < self._window.stop else []
        if self._anchor is not None and self._anchor > number:
            starts.append(self._anchor)
        self.watching = min(starts, default=NEVER)

    def _record(
        self,
        number: int,
        line: int,
        frames: Sequence[FrameType],
        open_calls: dict[int, Call],
        event: Event,
    ) -> dict[str, Any] | None:
        output, scopes = self._launcher.world.output, self._scopes(frames)
        looked: dict[int, Seen] = {}  # one list is often in many calls
        variables = {
            depth: {
                name: looked.get(id(value)) or looked.setdefault(id(value), seen(value))
                for name, value in scope.items()
            }
            for depth, scope in scopes.items()
        }
        board = self._follower.board(frames, self.namespace) if self._follower else None
        texts = [[each.text for each in scope.values()] for scope in variables.values()]
        mark = crc32(ascii((self.trail, line, event[2], texts, board, output.text)).encode())
        before = self._before if self._before and self._before.number == number - 1 else None
        self._before = now = State(number, variables, board, output.written, mark)
        self.trails[number] = self.trail
        if number == self._anchor:
            self.anchor_mark = mark
        if number not in self._window:
            return None

        changed = self._changed(before, now)
        listed = []
        for depth, scope in variables.items():
            frame = frames[depth - 1] if depth else None
            call = (open_calls.get(depth) or _unknown(frame)) if frame else GLOBALS
            rows = [
                (name, each.text, (depth, name) in changed)
                for name, each in scope.items()
                if call.arguments.get(name) != each.text or (depth, name) in changed
            ]
            if frame or rows:
                listed.append((call.text, frame.f_lineno or 0 if frame else 0, rows))
        printed = min(output.written - before.written, len(output.text)) if before else 0
        return {
            "number": number,
            "mark": mark,
            "line": line,
            "depth": len(frames),
            "frames": listed,
            "hidden": max(0, len(frames) - OUTERMOST - INNERMOST),
            "board": board,
            "before": before and before.board,
            "event": event,
            "changes": self._changes(changed, now, scopes),
            "printed": _both_ends(output.text[len(output.text) - printed :]),
            "output": ("…" if output.written > len(output.text) else "") + output.text,
        }

    def _scopes(self, frames: Sequence[FrameType]) -> dict[int, dict[str, object]]:
        """By depth. A variable that calls share is shown once, in the call that owns it."""
        scopes, owned = {}, set[str]()
        if not frames or frames[0].f_code.co_name != "<module>":
            scopes[0] = data_in(self.namespace.items())
        for depth, frame in enumerate(frames, 1):
            if depth <= OUTERMOST or depth > len(frames) - INNERMOST:
                shared = owned.intersection(frame.f_code.co_freevars)
                own = variables_of(frame).items()
                scopes[depth] = {name: value for name, value in own if name not in shared}
                owned.update(frame.f_code.co_cellvars)
        return {
            depth: dict(islice(scope.items(), MOST_VARIABLES)) for depth, scope in scopes.items()
        }

    def _changed(self, before: State | None, now: State) -> dict[tuple[int, str], Seen | None]:
        """What each variable that has changed was before, by its depth and name."""
        changed = {}
        for depth, scope in now.variables.items():
            if before and depth <= self._kept and (old := before.variables.get(depth)) is not None:
                for name, value in scope.items():
                    if name not in old or value.differs_from(old[name]):
                        changed[depth, name] = old.get(name)
        return changed

    def _changes(
        self,
        changed: dict[tuple[int, str], Seen | None],
        now: State,
        scopes: dict[int, dict[str, object]],
    ) -> list[Change]:
        changes: dict[object, Change] = {}
        for (depth, name), old in changed.items():
            new = now.variables[depth][name]
            # An object with many names is told of once, by the innermost.
            key = new.identity if old and new.identity and new.identity == old.identity else name
            changes[key] = change(name, old, new, scopes[depth][name])
        return list(changes.values())[:MOST_CHANGES]

    def _send(self, moment: dict[str, Any]) -> None:
        """Leaves out what is the same as in the moment before."""
        news = {key: value for key, value in moment.items() if self._sent.get(key, ...) != value}
        self.moments.append(news)
        self._sent = moment


def _unknown(frame: FrameType) -> Call:
    """Only where the run has strayed from the scout's."""
    return Call(f"{frame.f_code.co_name}(…)", {}, 0, 0)


def _told(error: BaseException) -> tuple[str, str]:
    """Its name and its message, though its own `__str__` is not to be trusted."""
    arguments = vars(BaseException)["args"].__get__(error)[:3]
    is_message = len(arguments) == 1 and type(arguments[0]) is str and type(error) is not KeyError
    message = arguments[0][:300] if is_message else ", ".join(map(shown, arguments))
    return type(error).__name__, message


def _both_ends(text: str, each: int = 100) -> str:
    return text if len(text) <= 2 * each else f"{text[:each]}…{text[-each:]}"
