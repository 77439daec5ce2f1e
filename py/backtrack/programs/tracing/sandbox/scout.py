"""A quick run that finds the step to go to, the calls to show there, and those to pass over."""

from collections import defaultdict, deque
from collections.abc import Callable, Mapping
from types import FrameType
from typing import Any

from backtrack.programs.tracing.sandbox.calls import MOST_SIBLINGS
from backtrack.programs.tracing.sandbox.following import Follower
from backtrack.programs.tracing.sandbox.tracer import NEVER, Ending, Pulse, Shortcut, Step, Tracer

MOST_SHORTCUTS = 1_000
SHORTEST_SHORTCUT = 30  # steps


class Scout(Tracer):
    """It halts at the first step from `goal["from"]` on that meets the goal."""

    def __init__(
        self,
        pulse: Pulse,
        ceiling: int,
        goal: Mapping[str, Any],
        behind: int,
        follower: Follower | None,
    ) -> None:
        super().__init__(pulse, ceiling)
        self.found = self.last
        self._first = min(goal["from"], self.last)
        self.watching = self._first - 1
        self._meets = self._test_for(goal, follower)
        self.learnt: dict[int, Shortcut] = {}
        self._shortest = SHORTEST_SHORTCUT
        kept = MOST_SIBLINGS + behind + 3
        self._begun: dict[int, deque[int]] = defaultdict(lambda: deque(maxlen=kept))

    def wanted(self) -> set[int]:
        """The steps that began the latest calls at each depth. Only those need describing."""
        return set().union(*self._begun.values())

    def entered(self, frame: FrameType, number: int, depth: int) -> None:
        self._begun[depth].append(number)

    def left(self, frame: FrameType, number: int, depth: int, leaves: bool, value: object) -> None:
        if self.halted or number - (began := self._begun[depth][-1]) < self._shortest:
            return
        # A call that is not traced makes no reports, so it must be one that was soon over.
        if leaves and began >= self.pulse.lately[0] and not self.overflowed:
            self.learnt[began] = Shortcut(depth, number, self.trail)
        if len(self.learnt) > MOST_SHORTCUTS:
            self._shortest *= 2
            calls = self.learnt.items()
            self.learnt = {at: cut for at, cut in calls if cut.resumes - at >= self._shortest}

    def stepped(self, step: Step) -> None:
        if self._meets(step) and step.number >= self._first:
            self.found = self.last = step.number
            self.watching = NEVER

    def ended(self, ending: Ending) -> None:
        self.found = ending.number

    def _test_for(
        self, goal: Mapping[str, Any], follower: Follower | None
    ) -> Callable[[Step], bool]:
        if "lines" in goal:
            return _begins_one_of(set(goal["lines"]))
        if "depth" in goal:
            return lambda step: step.depth - bool(step.leaves) < goal["depth"]
        if "board" not in goal:
            return lambda _: True
        if not follower:
            return lambda _: False
        shown = None if goal["board"] is None else tuple(map(tuple, goal["board"]))
        same = (None, shown)
        return lambda step: follower.board(self.frames(step.frame), self.namespace) not in same


def _begins_one_of(lines: set[int]) -> Callable[[Step], bool]:
    """A line that goes on after a call has returned does not begin again."""
    resumes = False

    def test(step: Step) -> bool:
        nonlocal resumes
        begins, resumes = not resumes, bool(step.leaves)
        return begins and step.line in lines

    return test
