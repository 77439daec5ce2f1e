"""A process for each core, for as long as one command runs."""

import signal
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager


@contextmanager
def all_cores() -> Iterator[Executor]:
    # Importing these takes longer than most puzzles do.
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import active_children

    # Ctrl-C reaches every process. Only this one should answer it.
    with ProcessPoolExecutor(
        initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)
    ) as pool:
        try:
            yield pool
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
            for process in active_children():
                process.terminate()
