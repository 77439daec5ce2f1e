"""A process for each core, for as long as one command runs."""

import signal
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager


@contextmanager
def all_cores() -> Iterator[Executor]:
    from concurrent.futures import ProcessPoolExecutor  # slower to import than most puzzles

    # Ctrl-C reaches every process. Only this one should answer it.
    with ProcessPoolExecutor(
        initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)
    ) as pool:
        yield pool
