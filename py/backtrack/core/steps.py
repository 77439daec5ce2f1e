"""The steps that a watchable search yields.

A depth-first search keeps a stack of choices: `Place` pushes one and `TakeBack` pops it.
A search with a frontier `Queue`s choices under the one it is visiting, and `Visit`s them later.
What a choice is (a square, a cell, a letter and its digit) is up to the puzzle. It is
hashable, and neither it nor `why` changes once it has been yielded.
"""

from collections.abc import Generator, Iterable
from dataclasses import dataclass

from backtrack.core.jobs import WORKING, Job, Payload

STEPS_PER_REPORT = 500


@dataclass(slots=True)
class Step:
    choice: Payload
    why: Payload = None


class Try(Step):
    """The choice is about to be tested."""

    __slots__ = ()


class Place(Step):
    """The choice is made, on top of those made so far."""

    __slots__ = ()


class Reject(Step):
    """The choice cannot be made, and `why` is the cause."""

    __slots__ = ()


class TakeBack(Step):
    """The latest choice is undone."""

    __slots__ = ()


class Queue(Step):
    """The choice joins the frontier, as a way on from the one being visited."""

    __slots__ = ()


class Visit(Step):
    """The search moves to a choice that it queued earlier."""

    __slots__ = ()


class Solution(Step):
    """The puzzle is solved, and `choice` is the solution."""

    __slots__ = ()


Steps = Generator[Step, None, None]


def finishing(steps: Iterable[Step]) -> Job[Payload]:
    """Take the steps unwatched, up to the first solution. The result is that one, or None."""
    for number, step in enumerate(steps, 1):
        if isinstance(step, Solution):
            return step.choice
        if number % STEPS_PER_REPORT == 0:
            yield WORKING
    return None
