"""The tree of a search. Only its small branches are kept whole, so memory does not grow with it."""

from collections.abc import Container
from dataclasses import dataclass, replace
from math import inf
from typing import Any

from backtrack.core.steps import Step

Choice = Any  # of a step; each search has its own sort

LONGEST_CHAIN = 50  # of nodes that are freed by recursion
KEPT_STEPS = 300  # of a finished branch that took more, only the first level is kept
KEPT_DEPTH = 500  # and of one that hangs deeper, nothing
KEPT_LEVELS = 64  # where there is a frontier no branch is ever finished, so the top is kept


@dataclass(slots=True, eq=False, repr=False)
class Branch:
    """What became of a choice, and at which steps. Later moments fill those in."""

    step: Step  # that began it
    begun: int
    entered: float = inf
    ended: float = inf
    solved: float = inf  # the first solution at it or under it
    solutions: int = 0  # once it has ended
    branches: "list[Branch] | None" = None  # if they are kept


@dataclass(slots=True, eq=False, repr=False)
class Node:
    """A choice that stands. Nothing leads down to a node, so one that is left is freed."""

    choice: Choice
    parent: "Node | None"
    depth: int
    branch: Branch
    branches: list[Branch]  # later moments add to it, so read only those that had begun
    solutions_before: int = 0
    levels_to_keep: int = KEPT_LEVELS

    def grow(self, step: Step, number: int) -> Branch:
        self.branches.append(branch := Branch(step, number))
        return branch

    def enter(self, branch: Branch, number: int, solutions: int) -> "Node":
        branch.entered, depth = number, self.depth + 1
        sort = Node if depth % LONGEST_CHAIN else _Joint
        return sort(branch.step.choice, self, depth, branch, [], solutions)

    def visit(self, branch: Branch, number: int, opened: Container[int]) -> "Node":
        node = self.enter(branch, number, 0)
        node.levels_to_keep = KEPT_LEVELS if branch.begun in opened else self.levels_to_keep - 1
        if node.levels_to_keep > 0:
            branch.branches = node.branches
        return node

    def finish(self, number: int, solutions: int, opened: Container[int]) -> None:
        branch = self.branch
        branch.ended, branch.solutions = number, solutions - self.solutions_before
        if branch.begun in opened:
            branch.branches = self.branches
        elif self.depth <= KEPT_DEPTH:
            is_small = number - branch.begun <= KEPT_STEPS
            branch.branches = self.branches if is_small else _tops(self.branches, opened)

    def solve(self, number: int) -> None:
        node: Node | None = self
        while node and node.branch.solved > number:
            node.branch.solved, node = number, node.parent


def _tops(branches: list[Branch], opened: Container[int]) -> list[Branch]:
    return [
        replace(branch, branches=None) if branch.branches and branch.begun not in opened else branch
        for branch in branches
    ]


class _Joint(Node):
    """Freeing a long path by recursion would overflow the browser's stack, and kill Pyodide.

    So a joint that is freed hands its parent to one loop, which frees the path piece by piece.
    """

    __slots__ = ()

    def __del__(self) -> None:
        _to_free.append(self.parent)
        self.parent = None
        if len(_to_free) == 1:
            while _to_free:
                _to_free[0] = None  # which may add the next piece
                del _to_free[0]


_to_free: list[Node | None] = []
