"""As much of a search's tree as is worth drawing. The rest is folded, until it is opened."""

from bisect import bisect_right
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import islice
from typing import Literal

from backtrack.core.steps import Place, Queue, Step
from backtrack.page.modes.watch.nodes import Branch, Choice
from backtrack.page.modes.watch.player import Moment

LEVELS = 24  # of the choices that stand, and so many more each time that those above are opened
SIBLINGS, OPENED_SIBLINGS = 12, 200
UNFOLDED = 80  # twigs under finished branches, and so many more under each that is opened
UNFOLDED_WITH_A_FRONTIER = 200  # whose breadth is the thing to see
MOST_OPENED = 12

Side = Literal["above", "beside", "under"]


@dataclass(eq=False)
class Twig:
    """A branch as it is drawn, or a gap where earlier ones are left out."""

    branch: Branch
    choices: Sequence[Choice]  # that lead to it
    level: int = 0
    fold: Side | None = None  # where there is more than is shown
    children: list["Twig"] = field(default_factory=list)
    x: float = 0

    @property
    def is_gap(self) -> bool:
        return self.fold in ("above", "beside")


class Opened:
    """The latest folds that were clicked. Each is known by its side, and by its branch's step."""

    def __init__(self) -> None:
        self.folds: deque[tuple[str, int]] = deque(maxlen=MOST_OPENED)

    def steps(self, side: Side) -> list[int]:
        return [step for each, step in self.folds if each == side]


class Outline:
    """Its twigs have each parent before its children. One that is `whole` folds nothing."""

    def __init__(
        self, moment: Moment, is_shown: Callable[[Step], bool], opened: Opened, whole: bool = False
    ) -> None:
        self._now, self._is_shown, self._opened = moment.number, is_shown, opened
        self._whole = whole
        self.twigs: list[Twig] = []
        hanging = self._standing(moment)
        self.has_frontier = any(type(twig.branch.step) is Queue for twig in self.twigs)
        self._unfold(hanging)

    def _standing(self, moment: Moment) -> list[Twig]:
        """Add the choices that stand, and give the twigs that hang from them."""
        levels = (
            moment.node.depth if self._whole else LEVELS * (1 + len(self._opened.steps("above")))
        )
        path = [*islice(moment.nodes(), levels)][::-1]
        top = path[0].parent if path and path[0].parent else moment.node
        twig = Twig(top.branch, (), fold="above" if top.parent else None)
        self.twigs.append(twig)
        hanging = []
        for node, below in zip([top, *path], [*path, None], strict=True):
            branches = [below.branch] if below and twig.is_gap else node.branches
            children = self._children(twig, branches, below.branch if below else None)
            if below:
                twig = next(child for child in children if child.branch is below.branch)
                twig.fold = None
            hanging += [child for child in children if child is not twig]
        return hanging

    def _unfold(self, twigs: list[Twig]) -> None:
        """The latest branches of a depth-first search come first, and the top of any other."""
        room = UNFOLDED_WITH_A_FRONTIER if self.has_frontier else UNFOLDED
        waiting: list[tuple[float, int, Twig]] = []
        opened = self._opened.steps("under")
        while twigs or waiting:
            for twig in twigs:
                branch = twig.branch
                if twig.fold != "under" or branch.branches is None:
                    continue
                if branch.begun in opened:
                    twig.fold = None
                    self._unfold(self._children(twig, branch.branches))
                else:
                    order = -branch.ended if type(branch.step) is Place else branch.begun
                    heappush(waiting, (order, branch.begun, twig))
            twigs = []
            if waiting:
                twig = heappop(waiting)[-1]
                branches = self._so_far(twig.branch.branches or [])
                shown = sum(self._is_shown(branch.step) for branch in branches)
                if self._whole or shown <= room:
                    twig.fold, room = None, room - shown
                    twigs = self._children(twig, branches)

    def _children(
        self, parent: Twig, branches: list[Branch], standing: Branch | None = None
    ) -> list[Twig]:
        branches = self._so_far(branches)
        is_open = parent.branch.begun in self._opened.steps("beside")
        most = len(branches) if self._whole else OPENED_SIBLINGS if is_open else SIBLINGS
        shown = [*islice((b for b in reversed(branches) if self._is_shown(b.step)), most + 2)][::-1]
        if len(shown) > most + 1:
            del shown[:2]
            parent.children.append(Twig(parent.branch, (), parent.level + 1, "beside"))
        if standing and standing not in shown:
            shown.insert(0, standing)
        for branch in shown:
            fold: Side | None = "under" if self._has_more(branch) else None
            choices = (*parent.choices, branch.step.choice)
            parent.children.append(Twig(branch, choices, parent.level + 1, fold))
        self.twigs += parent.children
        return parent.children

    def _so_far(self, branches: list[Branch]) -> list[Branch]:
        return branches[: bisect_right(branches, self._now, key=lambda branch: branch.begun)]

    def _has_more(self, branch: Branch) -> bool:
        kept = branch.branches
        return branch.entered <= self._now and (kept is None or bool(self._so_far(kept)))
