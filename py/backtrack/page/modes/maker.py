"""A puzzle's own part of Make and of a sheet. Its `make/maker.py` exports one as `MAKER`."""

from collections.abc import Callable, Mapping, Sized
from typing import ClassVar, Generic, Protocol

from backtrack.core.answers import A
from backtrack.core.kinds import P
from backtrack.page.controls import Actions
from backtrack.page.drawing.picture import Picture
from backtrack.page.jobs.foreground import Foreground
from backtrack.page.state.tab import SomeTab
from backtrack.page.state.wishes import Options

USUAL_MILLIMETRES = 70


class Bench(Protocol):
    """The half of Make where one puzzle is on offer."""

    work: Foreground

    @property
    def item(self) -> object:
        """What is on show, or None."""

    def another(self) -> None: ...

    def rest(self) -> None:
        """Stop making, and forget any puzzle that was about to be made."""

    @property
    def tab(self) -> SomeTab: ...

    def options(self) -> Options:
        """What the level and the form ask for."""

    def make(self, options: Options, then: Callable[[], object] | None = None) -> None:
        """Offer a puzzle made with these options, in place of the form's."""

    def offer(self, puzzle: object) -> None: ...

    def open(self, mode: str, fields: Mapping[str, str] | None = None) -> None:
        """Leave Make, with the puzzle on offer."""


class Listing(Protocol):
    """An answer that lists solutions, and may have counted them."""

    @property
    def solutions(self) -> Sized: ...
    @property
    def count(self) -> int | None: ...


def others_if_listed(_: object, answer: Listing, /) -> str:
    return "Other answers are right too." if (answer.count or len(answer.solutions)) > 1 else ""


class Maker(Generic[P, A]):
    in_view: ClassVar[tuple[str, ...]] = ()  # the options that are not folded away
    presets: ClassVar[tuple[tuple[str, str], ...]] = ()  # options that the form does not ask

    def __init__(self, bench: Bench) -> None:
        self.bench = bench

    def actions(self) -> Actions:
        """Their names begin with `make.`."""
        return {}

    @staticmethod
    def on_paper(puzzle: P, answer: A | None, /) -> Picture:
        raise NotImplementedError

    @staticmethod
    def millimetres_to_a_unit(puzzle: P, picture: Picture) -> float:
        """The scale at which its picture on paper is easy to write on."""
        return USUAL_MILLIMETRES / max(picture.width, picture.height)

    @staticmethod
    def other_answers(puzzle: P, answer: A, /) -> str:
        """What a key says if others are right too. The answer lists up to two solutions."""
        return ""
