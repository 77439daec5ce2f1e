"""Advance a job by a slice of time. The page and its workers both do it this way."""

from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import NamedTuple, TypeVar

from backtrack.core.errors import PuzzleError
from backtrack.core.jobs import WORKING, Job, Progress

T = TypeVar("T")

Call = Callable[[], Job[T]]  # it must pickle to reach a worker: a `partial` of a plain function

WORKER_SLICE = 0.1  # between two of them, a worker may wait for a whole slice of the page

_jobs: dict[int, Job[object]] = {}  # in a worker, those that the page may ask for more of


class Slice(NamedTuple):
    progress: Progress
    found: list[object]
    ended: bool = False
    result: object = None


def advance(job: Job[object], seconds: float) -> Slice:
    deadline = monotonic() + seconds
    latest, found = WORKING, []
    try:
        while True:
            progress = next(job)
            if progress.found is not None:
                found.append(progress.found)
            if progress.fraction is not None or progress.note:
                latest = Progress(progress.fraction, progress.note)
            if monotonic() >= deadline:
                return Slice(latest, found)
    except StopIteration as end:
        return Slice(Progress(1.0), found, ended=True, result=end.value)


def at_once(call: Callable[[], T]) -> Job[T]:
    """A plain call as a job, so that a worker can take it."""
    yield WORKING
    return call()


def outcome_of(call: Call[T]) -> Job[T | PuzzleError]:
    """A job's result, or the reason why it refuses its input."""
    try:
        return (yield from call())
    except PuzzleError as error:
        return error


def attempt(call: Callable[[], T]) -> Call[T | PuzzleError]:
    """Both of those: a plain call as a job that gives its result or its refusal."""
    return partial(outcome_of, partial(at_once, call))


def handle(request: bytes) -> bytes:
    """A worker's whole duty. Only our own page sends it pickles; links never hold one."""
    import pickle  # the page itself needs it only once it has a worker

    number, call, wanted = pickle.loads(request)
    for unwanted in _jobs.keys() - wanted:
        del _jobs[unwanted]
    try:
        if call:
            _jobs[number] = call()
        return pickle.dumps(advance(_jobs[number], WORKER_SLICE))
    except Exception as error:
        return pickle.dumps(error)
