"""Follow a running search both ways, in bounded memory: only the latest moments are kept."""

from collections import deque
from collections.abc import Callable, Container, Iterable, Iterator
from types import CodeType, GeneratorType
from typing import Any, NamedTuple

from backtrack.core.jobs import WORKING, Job
from backtrack.core.steps import Place, Queue, Reject, Solution, Step, Steps, TakeBack, Visit
from backtrack.page.modes.watch.nodes import KEPT_STEPS, Branch, Choice, Node
from backtrack.page.modes.watch.timeline import Timeline

WINDOW = 5_000
STEPS_PER_REPORT = 10  # few, as a step on a large board can take a millisecond


class Moment(NamedTuple):
    number: int
    step: Step | None  # None before the first
    code: CodeType
    line: int
    node: Node
    backtracks: int
    solutions: int

    def nodes(self) -> Iterator[Node]:
        """From the latest choice back to the first."""
        node = self.node
        while node.parent:
            yield node
            node = node.parent

    def choices(self) -> list[Choice]:
        return [node.choice for node in self.nodes()][::-1]


# Some boards hold more than the stack of choices tells. A painter gives the (index, mark)
# pairs that a moment writes to a sheet of marks, and the player takes them back as needed.
Painter = Callable[[Moment, bytearray], Iterable[tuple[int, int]]]


def moments(steps: Steps, opened: Container[int] = ()) -> Iterator[Moment]:
    """Follow a search, from the moment before its first step.

    The branches that begin at the `opened` steps are kept, however large they are.
    """
    node = Node(None, None, 0, Branch(Step(None), 0, 0), [])
    waiting: dict[Choice, tuple[Node, Branch]] = {}
    backtracks = solutions = 0
    running: Any = steps
    yield Moment(0, None, running.gi_code, 0, node, 0, 0)
    for number, step in enumerate(steps, 1):
        kind = type(step)
        if kind is Reject:
            node.grow(step, number).ended = number
        elif kind is Place:
            node = node.enter(node.grow(step, number), number, solutions)
        elif kind is TakeBack and node.parent:
            backtracks += 1
            node.finish(number, solutions, opened)
            node = node.parent
        elif kind is Queue:
            if dearer := waiting.get(step.choice):
                dearer[1].ended = number
            waiting[step.choice] = node, node.grow(step, number)
        elif kind is Visit:
            is_queued = step.choice in waiting
            parent, branch = (
                waiting.pop(step.choice) if is_queued else (node, node.grow(step, number))
            )
            node = parent.visit(branch, number, opened)
        elif kind is Solution:
            solutions += 1
            node.solve(number)
            if not node.parent:  # with no stack, solutions are all the tree there is
                node.grow(step, number)
        if len(node.branches) > 3 * WINDOW:  # a search that loops can stay in one node
            del node.branches[:WINDOW]
        running = steps
        while type(inner := running.gi_yieldfrom) is GeneratorType:
            running = inner
        line = running.gi_frame.f_lineno
        yield Moment(number, step, running.gi_code, line, node, backtracks, solutions)


class Player:
    def __init__(
        self, search: Callable[[], Steps], blank: bytes = b"", painter: Painter | None = None
    ) -> None:
        self.timeline = Timeline()
        self.last: Moment | None = None  # of a search whose whole tree is kept, once it is scouted
        self.opened: Container[int] = ()  # see `moments`; it takes a restart
        self._search, self._blank, self._painter = search, blank, painter
        self.restart()

    def restart(self) -> None:
        self.marks = bytearray(self._blank)
        self._moments = moments(self._search(), self.opened)
        self._past: deque[tuple[Moment, list[tuple[int, int]]]] = deque(maxlen=WINDOW)
        self._future: list[Moment] = []
        self.now = next(self._moments)
        if first := self._upcoming():  # show the function that is about to run
            self.now = self.now._replace(code=first.code, line=first.code.co_firstlineno)

    @property
    def ended(self) -> bool:
        return self._upcoming() is None

    def forward(self) -> bool:
        if self._upcoming() is None:
            return False
        moment, marks, overwritten = self._future.pop(), self.marks, []
        if self._painter:
            for index, mark in self._painter(moment, marks):
                overwritten.append((index, marks[index]))
                marks[index] = mark
        self._past.append((self.now, overwritten))
        self.now = moment
        return True

    def back(self) -> None:
        self._future.append(self.now)
        self.now, overwritten = self._past.pop()
        for index, mark in reversed(overwritten):
            self.marks[index] = mark

    def remembers(self, number: int) -> bool:
        return number >= self.now.number - len(self._past)

    def scouting(self, distance: int) -> Job[None]:
        """Draw the timeline ahead of the player, from a run of its own."""
        for moment in moments(self._search()):
            self.timeline.record(moment.number, moment.node.depth)
            if moment.number >= distance:
                return
            if moment.number % STEPS_PER_REPORT == 0:
                yield WORKING
        self.timeline.complete = True
        self.last = moment if moment.number <= KEPT_STEPS else None

    def _upcoming(self) -> Moment | None:
        if not self._future:
            moment = next(self._moments, None)
            if moment is None:
                self.timeline.complete = True
                return None
            self.timeline.record(moment.number, moment.node.depth)
            self._future.append(moment)
        return self._future[-1]
