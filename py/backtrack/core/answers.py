"""What solving a puzzle comes to."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from backtrack.core.jobs import Job, OutOfTime, run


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


def undecided(answer_type: type[A], seconds: float | None) -> A:
    return answer_type(Status.UNDECIDED, f"The search had not ended after {seconds:g} s.")


def settle(job: Job[A], seconds: float | None, answer_type: type[A]) -> A:
    """Drive a solving job to its answer, which is `undecided` if time runs out."""
    try:
        return run(job, seconds)
    except OutOfTime:
        return undecided(answer_type, seconds)
    finally:
        job.close()
