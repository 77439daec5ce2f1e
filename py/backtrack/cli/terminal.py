"""Where the command line meets files and the terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Any

from backtrack.core import limits
from backtrack.core.errors import PuzzleError
from backtrack.core.jobs import Progress, Watcher
from backtrack.core.reading import text_of

SECONDS_BETWEEN_DRAWS = 0.25
BAR_WIDTH = 24
ERASE_LINE = "\r\x1b[K"


def read_file(name: str) -> str:
    source = sys.stdin.fileno() if name == "-" else name
    try:
        with open(source, "rb", closefd=name != "-") as file:
            return text_of(file.read(limits.FILE_BYTES + 1))
    except OSError as error:
        raise PuzzleError(f"Cannot read {name}: {error.strerror}.") from None


def tell(message: str) -> None:
    """Say something beside the answer, where a pipe does not take it."""
    print(message, file=sys.stderr)


@contextmanager
def progress_line(publish: Callable[[Any], None] | None = None) -> Iterator[Watcher]:
    """Show a job's progress on a terminal's last line, and publish what it finds."""
    next_draw = monotonic() + SECONDS_BETWEEN_DRAWS

    def watch(progress: Progress) -> None:
        nonlocal next_draw
        if publish and progress.found is not None:
            _status("")
            publish(progress.found)
        elif monotonic() >= next_draw:
            next_draw = monotonic() + SECONDS_BETWEEN_DRAWS
            _status(describe(progress))

    try:
        yield watch
    finally:
        _status("")


def describe(progress: Progress) -> str:
    """
    >>> describe(Progress(0.25, "7 so far"))
    '[######                  ] 25% 7 so far'
    """
    if progress.fraction is None:
        return f"Working... {progress.note}".rstrip()
    bar = "#" * int(progress.fraction * BAR_WIDTH)
    return f"[{bar:{BAR_WIDTH}}] {progress.fraction:.0%} {progress.note}".rstrip()


def _status(line: str) -> None:
    if sys.stderr.isatty():
        print(ERASE_LINE + line, end="", file=sys.stderr, flush=True)
