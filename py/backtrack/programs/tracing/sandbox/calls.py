"""The call tree so far. A call that is over is folded to one row."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from types import FrameType

from backtrack.core.wording import shortened
from backtrack.programs.tracing.sandbox.following import parameters
from backtrack.programs.tracing.sandbox.values import IS_FUNCTION, data_in, shown

MOST_SIBLINGS = 8  # calls that are listed under one
MOST_LEVELS = 30
MOST_ROWS = 100
ROOM = 32  # characters for an argument or a result

Row = tuple[int, str, str | None, int]  # depth, call, result, and the step at which it began


@dataclass
class Call:
    text: str
    arguments: dict[str, str]
    depth: int
    began: int
    result: str | None = None
    inner: deque["Call"] = field(default_factory=lambda: deque(maxlen=MOST_SIBLINGS + 1))


def described(frame: FrameType, depth: int, began: int) -> Call:
    code, values = frame.f_code, frame.f_locals
    if not code.co_flags & IS_FUNCTION:
        title = "The program" if code.co_name == "<module>" else f"class {code.co_name}"
        return Call(title, {}, depth, began)
    names = [name for name in parameters(code) if name != "self" and name in values]
    data = data_in((name, values[name]) for name in names)
    arguments = {name: shown(value, ROOM) for name, value in data.items()}
    listed = ", ".join(f"{name}={text}" for name, text in arguments.items())
    return Call(f"{code.co_name}({shortened(listed, 160)})", arguments, depth, began)


class Tree:
    """It is told only of the calls that may come to be shown."""

    def __init__(self) -> None:
        self.open = {0: Call("", {}, 0, 0)}  # by depth

    def begin(self, call: Call) -> None:
        if outer := self.open.get(call.depth - 1):
            outer.inner.append(call)
        self.open[call.depth] = call

    def finish(self, depth: int, result: str) -> None:
        call = self.open.pop(depth)
        call.result = result
        call.inner.clear()

    def rows(self) -> list[Row]:
        deepest = max(self.open)
        levels = range(max(0, deepest - MOST_LEVELS), deepest + 1)
        calls = (self.open[depth] for depth in levels if depth in self.open)
        return [row for call in calls for row in _rows_under(call)][-MOST_ROWS:]


def _rows_under(outer: Call) -> Iterator[Row]:
    for place, call in enumerate(outer.inner):
        if place == 0 and len(outer.inner) > MOST_SIBLINGS:
            yield outer.depth, "…", "", call.began  # for this call, and any before it
        else:
            yield outer.depth, call.text, call.result, call.began
