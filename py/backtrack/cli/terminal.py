"""Where the command line meets files and the terminal."""

import errno
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from backtrack.core import limits
from backtrack.core.errors import PuzzleError
from backtrack.core.jobs import Progress, Watcher
from backtrack.core.reading import decoded

SECONDS_BETWEEN_DRAWS = 0.25
BAR_WIDTH = 24
ECHO_OF_CTRL_C = "^C"
PICTURES = ".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".heic", ".svg"


def read_file(name: str) -> str:
    if name.lower().endswith(PICTURES):
        raise PuzzleError(f"{name} is a picture. The page opens those; a command reads only text.")
    source = sys.stdin.fileno() if name == "-" else name
    try:
        with open(source, "rb", closefd=name != "-") as file:
            return decoded(file.read(limits.FILE_BYTES + 1))
    except OSError as error:
        raise PuzzleError(f"Cannot read {name}: {error.strerror}.") from None


def tell(message: str) -> None:
    """Say something beside the answer, where a pipe does not take it."""
    print(message, file=sys.stderr)


def is_closed_pipe(error: OSError) -> bool:
    """Whether a write failed because its reader has gone, as `head` does."""
    on_windows = sys.platform == "win32"
    return isinstance(error, BrokenPipeError) or (on_windows and error.errno == errno.EINVAL)


def fall_silent() -> None:
    """Python flushes once more on its way out, and would complain of a closed pipe."""
    for stream in sys.stdout, sys.stderr:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


@contextmanager
def progress_line(publish: Callable[[object], None] | None = None) -> Iterator[Watcher]:
    """Show a job's progress on a terminal's last line, and publish what it finds."""
    line = _LastLine()
    next_draw = monotonic() + SECONDS_BETWEEN_DRAWS

    def watch(progress: Progress) -> None:
        nonlocal next_draw
        if publish and progress.found is not None:
            line.erase()
            publish(progress.found)
        elif monotonic() >= next_draw:
            next_draw = monotonic() + SECONDS_BETWEEN_DRAWS
            line.draw(describe(progress))

    try:
        yield watch
    finally:
        line.erase()


def describe(progress: Progress) -> str:
    """
    >>> describe(Progress(0.25, "7 so far"))
    '[######                  ] 25% 7 so far'
    """
    if progress.fraction is None:
        return f"Working... {progress.note}".rstrip()
    bar = "#" * int(progress.fraction * BAR_WIDTH)
    return f"[{bar:{BAR_WIDTH}}] {progress.fraction:.0%} {progress.note}".rstrip()


class _LastLine:
    """It is overwritten with spaces, as some consoles on Windows would print an escape code."""

    def __init__(self) -> None:
        self._width = 0

    def draw(self, text: str) -> None:
        if sys.stderr.isatty():
            self._width = max(self._width, len(text))
            print(f"\r{text:{self._width}}", end="", file=sys.stderr, flush=True)

    def erase(self) -> None:
        if self._width:
            blank = " " * (self._width + len(ECHO_OF_CTRL_C))
            print(f"\r{blank}\r", end="", file=sys.stderr, flush=True)
            self._width = 0
