"""What solving a puzzle comes to."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from backtrack.core.errors import PuzzleError
from backtrack.core.jobs import Job, OutOfTime, Progress, Watcher, run
from backtrack.core.wording import Words, counted

LISTED = 10  # solutions, unless a `limit` is given


class Status(StrEnum):
    SOLVED = "solved"
    IMPOSSIBLE = "impossible"
    UNDECIDED = "undecided"


@dataclass(frozen=True)
class Answer:
    """Each puzzle adds its own fields, all with defaults."""

    status: Status
    reason: str = ""  # a sentence, unless solved

    def as_json(self) -> dict[str, object]:
        return {"status": self.status.value} | ({"reason": self.reason} if self.reason else {})


A = TypeVar("A", bound=Answer)


def unsolved(answer: Answer) -> Words:
    return Words("Undecided" if answer.status is Status.UNDECIDED else "No solution", answer.reason)


def how_many(count: int) -> str:
    return "Exactly one solution" if count == 1 else counted(count, "solution")


def undecided(answer_type: type[A], seconds: float | None) -> A:
    return answer_type(Status.UNDECIDED, f"The search had not ended after {seconds or 0:g} s.")


def settle(
    job: Job[A],
    seconds: float | None,
    answer_type: type[A],
    counting: bool = False,
    watcher: Watcher | None = None,
) -> A:
    """Drive a solving job to its answer.

    If time runs out, the last answer that it `found` stands, unless that lacks a count that was
    asked for. Otherwise it is `undecided`.
    """
    if seconds is not None and not seconds >= 0:
        raise PuzzleError("The time allowed must be 0 seconds or more.")
    known: A | None = None

    def remember(progress: Progress) -> None:
        nonlocal known
        if watcher:
            watcher(progress)
        if progress.found and not (counting and progress.found.count is None):
            known = progress.found

    try:
        return run(job, seconds, remember)
    except OutOfTime:
        return known or undecided(answer_type, seconds)
    finally:
        job.close()
