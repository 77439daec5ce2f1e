"""The tree of a search, of which only the choices that stand are kept whole."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from backtrack.core.steps import Step

Choice = Any  # of a step; each search has its own sort

LONGEST_CHAIN = 50  # of nodes that are freed by recursion


class Branch(NamedTuple):
    """What became of a choice. It holds no node, so a finished subtree is freed."""

    step: Step  # the Reject, TakeBack or Queue that left it behind
    begun: int
    ended: int
    solutions: int


@dataclass(slots=True, eq=False, repr=False)
class Node:
    choice: Choice
    parent: "Node | None"
    depth: int
    begun: int
    solutions_before: int
    branches: list[Branch]  # later moments add to it, so read only those that had ended

    def child(self, choice: Choice, step: int, solutions: int) -> "Node":
        depth = self.depth + 1
        return (Node if depth % LONGEST_CHAIN else _Joint)(choice, self, depth, step, solutions, [])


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
