"""How many arrangements there are, where the word stands among them, and some of the list."""

from dataclasses import dataclass
from itertools import islice

from backtrack.core import answers, limits
from backtrack.core.answers import Status, settle
from backtrack.core.errors import PuzzleError
from backtrack.core.jobs import Job, Progress
from backtrack.core.options import Option, check_choice, checked_limit
from backtrack.permutations.model import Word
from backtrack.permutations.orders import lines_of, list_length
from backtrack.permutations.ranking import check_position, count, rank, rank_with_repeats
from backtrack.permutations.search import SEARCHES

LINES_PER_REPORT = 10


def read_position(text: str) -> int:
    """
    >>> read_position(" 20,000 ")
    20000
    """
    try:
        return int("".join(text.replace(",", "").split()))
    except ValueError:
        raise PuzzleError("A position is a whole number, counted from 1.") from None


SOLVE_OPTIONS = (
    Option("from_", "list from this position, counted from 1", read_position, "K"),
    Option("repeats", "tell equal letters apart, so that some arrangements repeat", in_link=True),
)


@dataclass(frozen=True)
class Answer(answers.Answer):
    solutions: tuple[str, ...] = ()
    first: int = 1  # the position of solutions[0]
    count: int = 0
    rank: int = 0  # where the word itself, or as much of it as is taken, first stands in this list
    swap_order: bool = False  # as the swapping search meets them, rather than sorted

    def as_json(self) -> dict[str, object]:
        if self.status is not Status.SOLVED:
            return super().as_json()
        fields = {"solutions": list(self.solutions), "count": self.count, "rank": self.rank}
        return super().as_json() | fields


def solve(
    word: Word,
    *,
    algorithm: str | None = None,
    limit: int | None = None,
    seconds: float | None = limits.SECONDS,
    from_: int = 1,
    repeats: bool = False,
) -> Answer:
    """
    >>> solve(Word("abc"), algorithm="backtracking", from_=5).solutions
    ('cba', 'cab')
    """
    job = solving(word, algorithm=algorithm, limit=limit, from_=from_, repeats=repeats)
    return settle(job, seconds, Answer)


def solving(
    word: Word,
    *,
    algorithm: str | None = None,
    limit: int | None = None,
    from_: int = 1,
    repeats: bool = False,
) -> Job[Answer]:
    check_choice("algorithm", algorithm, SEARCHES)
    limit, swap_order = checked_limit(limit, answers.LISTED), algorithm == "backtracking"
    total = count(word.letters, repeats, word.take)
    check_position(from_, total)
    wanted = min(limit, total - from_ + 1)
    limits.check(list_length(word, wanted), limits.LIST_CHARACTERS, "characters in a list")
    if swap_order:
        own_position = 1
    elif repeats:
        own_position = rank_with_repeats(word.letters, word.places)
    else:
        own_position = rank(word.letters, word.take)
    solutions = []
    for line in islice(lines_of(word, from_, repeats, swap_order), wanted):
        solutions.append(line)
        if len(solutions) % LINES_PER_REPORT == 0:
            yield Progress(len(solutions) / wanted)
    return Answer(Status.SOLVED, "", tuple(solutions), from_, total, own_position, swap_order)
