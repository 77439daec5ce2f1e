"""The kinds of puzzle, and all that shared code may ask of one."""

from bisect import bisect
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Concatenate, Generic, TypeVar

from backtrack.core import limits, links
from backtrack.core.answers import A
from backtrack.core.errors import LinkError
from backtrack.core.games import Game
from backtrack.core.jobs import Job
from backtrack.core.options import Option
from backtrack.core.reading import Reading, without_solution
from backtrack.core.steps import Steps
from backtrack.core.wording import Words

# Each is a package beside `core`. The site builder reads this line too, as text.
NAMES = ("maze", "queens", "alphametic", "permutations")

LEVELS = ("starter", "easy", "medium", "hard")

P = TypeVar("P")


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Kind(Generic[P, A]):
    """Each puzzle's package exports one, as `KIND`.

    Its puzzles, of type P, are immutable values that can be compared and pickled. A `...` stands
    for the keyword arguments that the options beside it describe.
    """

    name: str
    title: str  # over one such puzzle on paper
    summary: str
    examples: Mapping[str, str]  # title: text that `read` takes
    commands: Sequence[str] = ()  # examples for `--help`, each without its leading `backtrack`

    interpret: Callable[Concatenate[str, ...], Reading[P]]
    read_options: Sequence[Option] = ()
    write: Callable[[P], str]  # text that `read` takes back
    encode: Callable[[P, bool], links.Fields]  # with the answer hidden, or not
    decode: Callable[[links.Fields], P]

    answer_type: type[A]
    solving: Callable[Concatenate[P, ...], Job[A]]  # also takes `algorithm` and `limit`
    solve_options: Sequence[Option] = ()
    searches: Mapping[str, Callable[[P], Steps]]  # to watch; "backtracking" comes first
    verdict: Callable[[P, A], Words]
    show: Callable[[P, A], str]  # the verdict and the solutions, as text

    making: Callable[..., Job[list[P]]]  # also takes `seed` and `limit`; each puzzle is `found`
    make_options: Sequence[Option] = ()  # `level` is always one, and is enough by itself
    grading: Callable[[P], Job[str | None]]  # one of `LEVELS`, or None if the puzzle has none

    game: Game[P, Any, Any, Any]

    # What only some kinds need.
    time_limit: Callable[Concatenate[P, ...], float | None] = lambda *_, **__: limits.SECONDS
    write_line: Callable[[P], str] | None = None  # for JSON, if every puzzle fits on one line
    clue: Callable[[P], str] = lambda _: ""  # to show beside the puzzle; it has no full stop
    varieties: Sequence[Mapping[str, object]] = ({},)  # options of `making`, for days in turn
    filled_in: Callable[[P, A], Hashable] | None = None  # if puzzles can differ and yet end alike
    band: Callable[[P], int] = lambda _: 0  # of difficulty, if one recipe makes easy and hard ones
    takes_executor: bool = False  # whether `solving` can share its work out
    weight: Callable[[P], int] = lambda _: 0  # in bytes, where a puzzle can be large
    check_extent: Callable[[str], None] | None = None  # a quick refusal, where reading can be slow

    def read(self, text: str, **options: object) -> P:
        return self.interpret(text, **options).puzzle

    def open(self, text: str, **options: object) -> Reading[P]:
        """Read any of its text forms, an exported solution included, or a link."""
        if not links.is_link(text):
            return self.interpret(without_solution(text), **options)
        link = links.parse(text)
        if link.kind != self.name:
            raise LinkError(f"That link is for another kind of puzzle, not for {self.name}.")
        puzzle = self.decode(link.fields)
        return self.interpret(self.write(puzzle), **options) if options else Reading(puzzle)

    def __reduce__(self) -> tuple[Callable[[str], object], tuple[str]]:
        return load, (self.name,)  # so that its methods can be sent to a worker


SomeKind = Kind[Any, Any]


def level_option(meaning: str) -> Option:
    """It has no field, since the page asks for a level apart from the other options."""
    return Option("level", meaning, str, choices=LEVELS)


def level_reached(amount: int, thresholds: Sequence[int]) -> str:
    """The thresholds are the least amounts for easy, medium and hard.

    >>> level_reached(4, (5, 6, 8)), level_reached(6, (5, 6, 8))
    ('starter', 'medium')
    """
    return LEVELS[bisect(thresholds, amount)]


def load(name: str) -> SomeKind:
    kind: SomeKind = import_module(f"backtrack.{name}").KIND
    return kind


def kind_of(puzzle: P) -> Kind[P, Any]:
    """By the package that its class is in."""
    return load(type(puzzle).__module__.split(".")[1])


def to_link(puzzle: object, mode: str = "solve", **extras: str) -> str:
    """The fragment, from `#` on, that opens this puzzle in the page."""
    kind = kind_of(puzzle)
    return str(links.Link(kind.name, mode, {**kind.encode(puzzle, mode == "play"), **extras}))


def from_link(address: str) -> Any:
    """The puzzle that a link carries."""
    return puzzle_in(links.parse(address))


def puzzle_in(link: links.Link) -> object:
    if link.kind not in NAMES:
        raise LinkError("This link is for a kind of puzzle that this version does not have.")
    return load(link.kind).decode(link.fields)
