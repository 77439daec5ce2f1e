"""How many arrangements there are, where the word stands among them, and some of the list."""

from dataclasses import dataclass
from itertools import islice

from backtrack.core import answers, limits
from backtrack.core.answers import Status, settle
from backtrack.core.errors import PuzzleError
from backtrack.core.jobs import Job, Progress
from backtrack.core.options import Option
from backtrack.core.wording import counted
from backtrack.permutations.model import Word
from backtrack.permutations.orders import by_swapping, in_order, list_length
from backtrack.permutations.ranking import check_position, copies, count, rank
from backtrack.permutations.search import SEARCHES

DEFAULT_LIMIT = 10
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
    Option("repeats", "tell equal letters apart, so that some arrangements repeat"),
)


@dataclass(frozen=True)
class Answer(answers.Answer):
    solutions: tuple[str, ...] = ()
    first: int = 1  # the position of solutions[0]
    count: int = 0
    rank: int = 0  # where the word itself first stands in this list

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
    if algorithm not in (None, *SEARCHES):
        raise PuzzleError(f"The algorithms for permutations are {' and '.join(SEARCHES)}.")
    letters, total = word.letters, count(word.letters, repeats)
    check_position(from_, total)
    wanted = min(DEFAULT_LIMIT if limit is None else limit, total - from_ + 1)
    limits.check(list_length(word, wanted), limits.LIST_CHARACTERS, "characters in a list")
    if algorithm == "backtracking":
        lines, own_position = by_swapping(letters, from_, repeats), 1
    else:
        lines = in_order(letters, from_, repeats)
        own_position = (rank(letters) - 1) * (copies(letters) if repeats else 1) + 1
    solutions = []
    for line in islice(lines, wanted):
        solutions.append(line)
        if len(solutions) % LINES_PER_REPORT == 0:
            yield Progress(len(solutions) / wanted)
    return Answer(Status.SOLVED, "", tuple(solutions), from_, total, own_position)


def show(word: Word, answer: Answer) -> str:
    """
    >>> print(show(Word("aba"), solve(Word("aba"), limit=2)))
    3 arrangements; aba is number 2.
    1  aab
    2  aba
    and 1 more
    """
    if answer.status is not Status.SOLVED:
        return answer.reason
    last = answer.first + len(answer.solutions) - 1
    lines = [f"{counted(answer.count, 'arrangement')}; {word.text} is number {answer.rank:,}."]
    width = len(str(last))
    lines += [f"{at:>{width}}  {line}" for at, line in enumerate(answer.solutions, answer.first)]
    if last < answer.count:
        lines.append(f"and {answer.count - last:,} more")
    return "\n".join(lines)
