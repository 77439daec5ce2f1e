"""Long work is a *job*: a generator that yields progress often and returns its result.

Whoever drives a job decides how long it runs. To stop one, do not ask it for more.
"""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from functools import partial, update_wrapper
from time import monotonic
from typing import Any, ParamSpec, TypeVar

T = TypeVar("T")
Arguments = ParamSpec("Arguments")
Payload = Any  # shared code carries it from a puzzle to whoever knows that puzzle


@dataclass(frozen=True, slots=True)
class Progress:
    fraction: float | None = None  # of the whole, where that is known
    note: str = ""  # such as "1,200 solutions so far"
    found: Payload = None  # a result that is worth showing before the job ends


Job = Generator[Progress, None, T]
Watcher = Callable[[Progress], None]

WORKING = Progress()


class OutOfTime(Exception):
    """The job has not ended yet. It can be driven on."""


def run(job: Job[T], seconds: float | None = None, watcher: Watcher | None = None) -> T:
    """Drive a job to its result, or raise `OutOfTime` after `seconds`."""
    deadline = None if seconds is None else monotonic() + seconds
    while True:
        try:
            progress = next(job)
        except StopIteration as end:
            result: T = end.value
            return result
        if watcher:
            watcher(progress)
        if deadline is not None and monotonic() >= deadline:
            raise OutOfTime


def within(reports: int, job: Job[T]) -> Job[T]:
    """Give a job a fixed amount of work, the same on every machine, or raise `OutOfTime`."""
    for _ in range(reports):
        try:
            yield next(job)
        except StopIteration as end:
            result: T = end.value
            return result
    raise OutOfTime


def to_the_end(begin: Callable[Arguments, Job[T]]) -> Callable[Arguments, T]:
    """The function that takes a job's arguments and returns its result. It can be pickled."""
    return update_wrapper(partial(_result_of, begin), begin)


def _result_of(begin: Callable[..., Job[T]], /, *arguments: object, **options: object) -> T:
    return run(begin(*arguments, **options))
