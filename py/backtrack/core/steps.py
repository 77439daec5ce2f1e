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


def collect(
    steps: Iterable[Step], limit: int, count: bool = False
) -> Job[tuple[list[Payload], int]]:
    """Run a search for its first `limit` solutions, or to its end if they are to be counted.

    The result is those solutions, and how many were met.
    """
    solutions: list[Payload] = []
    met = 0
    for number, step in enumerate(steps, 1):
        if isinstance(step, Solution):
            met += 1
            if met <= limit:
                solutions.append(step.choice)
            if met >= limit and not count:
                break
        if number % STEPS_PER_REPORT == 0:
            yield WORKING
    return solutions, met
