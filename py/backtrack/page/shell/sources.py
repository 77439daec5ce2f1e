"""Something to read, with the choices that have been made about how."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from backtrack.core import kinds
from backtrack.core.errors import AmbiguousError, PuzzleError
from backtrack.core.jobs import run
from backtrack.core.reading import Reading, without_solution
from backtrack.page.jobs.slices import Call, attempt

MOST_BYTES_TO_READ_HERE = 500_000

Outcome = Reading[object] | PuzzleError


class Source(NamedTuple):
    reader: Callable[..., Reading[object]]
    is_large: bool  # one long stretch of work, which goes straight to a worker
    prefix: str  # for messages: the file's name, if it has one

    def chosen(self, options: Mapping[str, object]) -> "Source":
        return self._replace(reader=partial(self.reader, **options))

    @property
    def call(self) -> Call[Outcome]:
        return attempt(self.reader)

    def glimpse(self) -> object:
        """Its puzzle, if that is quick to tell. A further question is given its first answer."""
        outcome = None if self.is_large else run(self.call())
        if isinstance(outcome, AmbiguousError):
            outcome = run(self.chosen(next(iter(outcome.choices.values()))).call())
        return outcome.puzzle if isinstance(outcome, Reading) else None


def of_text(name: str, text: str, prefix: str = "") -> Source:
    kind = kinds.load(name)
    check_extent = len(text) > MOST_BYTES_TO_READ_HERE and kind.check_extent
    if check_extent:
        check_extent(without_solution(text))
    return Source(partial(kind.open, text), bool(check_extent), prefix)
