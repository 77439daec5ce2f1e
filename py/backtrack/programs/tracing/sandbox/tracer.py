"""Count a program's steps as it runs, and stop it at will."""

import dis
from collections import deque
from collections.abc import Callable, Iterator
from sys import _getframe, gettrace, settrace
from time import monotonic
from traceback import walk_stack
from types import FrameType
from typing import Any, NamedTuple

from backtrack.programs.running import FILENAME

NEVER = 10**9  # as the number of a step
MOST_DEPTH = 1_000  # unless the program asks for more
OWN_FRAMES = 10  # at most, between `run` and the program and above it
BEAT = 0.05  # seconds between reports
LONGEST_STRIDE = 256  # steps between looks at the clock

PARTS_OF_A_LINE = frozenset({"<genexpr>", "<listcomp>", "<setcomp>", "<dictcomp>"})
RETURNS = {code for name, code in dis.opmap.items() if name.startswith("RETURN_")}
YIELDS = {dis.opmap["YIELD_VALUE"], dis.opmap["RESUME"]}

Report = Callable[[dict[str, Any]], None]


class Halt(BaseException):
    """Raised inside the program when no more of it is wanted."""


class Step(NamedTuple):
    """A step that has just ended."""

    number: int
    line: int
    frame: FrameType
    depth: int
    leaves: str = ""  # "return" or "yield", if that is how it ended
    value: object = None


class Ending(NamedTuple):
    """The last step of a run that was not halted."""

    number: int
    value: object = None
    error: BaseException | None = None


class Raised(NamedTuple):
    error: BaseException
    number: int  # of the step that raised it
    frames: list[FrameType]


class Shortcut(NamedTuple):
    """What one run learnt of a call, so that the next can let it run untraced."""

    depth: int
    resumes: int  # the step after it
    trail: int


class Pulse:
    """Tells the page that lines are running: now and then, and at every one of the `careful`."""

    def __init__(self, report: Report, careful: range = range(0)) -> None:
        self._report, self._careful = report, careful
        self._looked = self._beaten = monotonic()
        self._stride = 1
        self.lately = deque([0], maxlen=8)  # the steps of the latest timed reports

    def beat(self, steps: int, line: int) -> int:
        """Returns how many steps may pass before it is called again."""
        now, careful = monotonic(), steps in self._careful
        if steps == 1 or now - self._beaten > BEAT:
            self.lately.extend([0] * 8 if steps == 1 else [steps])
            self._beaten = now
        if careful or self._beaten == now:
            self._report({"line": steps, "at": line})
        is_quick = now - self._looked < BEAT / 10 and steps > 1
        self._stride = min(2 * self._stride, LONGEST_STRIDE) if is_quick else 1
        self._looked = now
        ahead = self._careful.start - steps
        return 1 if careful else min(self._stride, ahead) if ahead > 0 else self._stride


class Tracer:
    """One run. By itself it only counts; a subclass looks at the steps from `watching` on."""

    def __init__(self, pulse: Pulse, ceiling: int) -> None:
        self.pulse = pulse
        self.last = ceiling - 1  # the step after which it halts
        self.watching = NEVER
        self.most_depth = MOST_DEPTH
        self.namespace: dict[str, Any] = {}
        self.trail = 0  # a checksum of the steps at which calls began
        self.shortcuts: dict[int, Shortcut] = {}  # by the step at which the call begins
        self.overflowed = False
        self.raised: Raised | None = None  # the latest error, caught or not
        self.ending: Ending | None = None
        self.halted = False
        self.line = 0  # that the current step runs; kept up only while watching

    def entered(self, frame: FrameType, number: int, depth: int) -> None:
        """A call begins, or a generator resumes."""

    def left(self, frame: FrameType, number: int, depth: int, leaves: bool, value: object) -> None:
        """A call is over: with a value if it `leaves`, or else by an error."""

    def stepped(self, step: Step) -> None:
        """A step has ended."""

    def ended(self, ending: Ending) -> None:
        """The program has ended."""

    def frames(self, frame: FrameType | None) -> list[FrameType]:
        """The program's calls in progress, outermost first."""
        return [*self._outwards(frame)][::-1]

    def run(self, work: Callable[[], object], namespace: dict[str, Any]) -> None:
        self.namespace = namespace
        number = depth = alarm = 0
        too_deep, self._floor = False, len([*walk_stack(_getframe())]) + OWN_FRAMES
        entered, left, shortcuts = self.entered, self.left, self.shortcuts

        # These two run millions of times, so they keep their state in a closure.
        def on_call(frame: FrameType, event: str, _: object) -> Any:
            nonlocal depth, alarm, too_deep
            code = frame.f_code
            if code.co_filename != FILENAME or code.co_name in PARTS_OF_A_LINE:
                return None
            if frame.f_globals is not namespace:
                return None  # left over from an earlier run
            depth += 1
            if 4 * depth > self.most_depth and self._is_too_deep(depth):
                alarm, too_deep = 0, True
            if not self.halted:
                self.trail ^= number
                entered(frame, number, depth)
            if number in shortcuts and shortcuts[number].depth == depth:
                frame.f_trace_lines = False
                settrace(_ignore)
                return on_shortcut
            return on_event

        def on_shortcut(frame: FrameType, event: str, value: object) -> None:
            nonlocal number, depth
            if event == "return":
                _, number, self.trail = shortcuts[number]
                frame.f_trace_lines = True
                settrace(on_call)
                left(frame, number, depth, True, value)
                depth -= 1
                self.pulse.beat(number, 0)

        def on_event(frame: FrameType, event: str, value: Any) -> Any:
            nonlocal number, depth
            if event == "line":
                number += 1
                if number > alarm:
                    attend(frame, "", None)
            elif event == "return":
                leaves = not self.raised or value is not None or self._leaves(frame, number)
                if leaves:
                    number += 1
                    if number > alarm:
                        attend(frame, "yield" if _opcode(frame) in YIELDS else "return", value)
                left(frame, number, depth, leaves, value)
                depth -= 1
            elif not self.halted:
                self._note(value[1], frame, number)

        def attend(frame: FrameType, leaves: str, value: object) -> None:
            nonlocal alarm, too_deep
            if not self.halted:
                alarm = self._attend(Step(number - 1, self.line, frame, depth, leaves, value))
            if self.halted or too_deep:
                too_deep = False
                self.overflowed |= not self.halted
                frame.f_trace = _Rearm(frame, on_call, on_event)
                raise Halt if self.halted else _too_deep(self.most_depth)

        before = gettrace()
        settrace(on_call)
        try:
            try:
                ending = Ending(0, work())
            except BaseException as error:
                ending = Ending(0, error=error)
            if not self.halted:
                self.halted, alarm = True, 0
                settrace(None)
                self.ending = ending._replace(number=number)
                self.ended(self.ending)
        finally:
            settrace(before)

    def _attend(self, step: Step) -> int:
        """Returns the next step that needs attention."""
        frame = step.frame
        if step.number >= self.watching:
            self.stepped(step if step.line else step._replace(line=_starting_line(step)))
        following = next(self._outwards(frame.f_back), None) if step.leaves else frame
        self.line = following.f_lineno or self.line if following else 0
        if step.number >= self.last:
            self.halted = True
            return 0
        stride = self.pulse.beat(step.number + 1, self.line)
        return min(step.number + stride, self.watching - 1, self.last)

    def _is_too_deep(self, depth: int) -> bool:
        """Untraced calls count too, as in Python: they could overflow the browser's own stack."""
        try:
            return depth > self.most_depth or bool(_getframe(self._floor + self.most_depth))
        except ValueError:
            return False

    def _note(self, error: BaseException, frame: FrameType, number: int) -> None:
        is_new = not self.raised or self.raised.error is not error
        if is_new and type(error) is not StopIteration:  # which is how a `for` loop ends
            self.raised = Raised(error, number, self.frames(frame))

    def _leaves(self, frame: FrameType, number: int) -> bool:
        """Python calls it a return of None when an error passes through a call."""
        if _opcode(frame) in YIELDS:
            return not self.raised or self.raised.number != number
        return _opcode(frame) in RETURNS

    def _outwards(self, frame: FrameType | None) -> Iterator[FrameType]:
        while frame:
            code = frame.f_code
            if code.co_filename == FILENAME and code.co_name not in PARTS_OF_A_LINE:
                yield frame
            frame = frame.f_back


class _Rearm:
    """Turns tracing on again, so that `except:` cannot swallow a `Halt` and run on unseen.

    When a trace function raises, Python turns tracing off and then drops the frame's `f_trace`.
    """

    def __init__(self, frame: FrameType, on_call: Any, on_event: Any) -> None:
        self.frame, self.on_call, self.on_event = frame, on_call, on_event

    def __call__(self, *_: object) -> None:
        """It stands where a trace function belongs."""

    def __del__(self) -> None:
        self.frame.f_trace = self.on_event
        settrace(self.on_call)


def _ignore(frame: FrameType, event: str, _: object) -> None:
    frame.f_trace = None  # a generator keeps the one that it had


def _opcode(frame: FrameType) -> int:
    return frame.f_code.co_code[frame.f_lasti]


def _starting_line(step: Step) -> int:
    """For a step that no line of the program began, the `def` that it has come to."""
    code = step.frame.f_code
    return step.frame.f_lineno if code.co_name == "<module>" else code.co_firstlineno


def _too_deep(depth: int) -> RecursionError:
    return RecursionError(f"more than {depth:,} calls are in progress at once")
