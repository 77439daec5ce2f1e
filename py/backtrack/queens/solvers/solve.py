"""Solving a board: choosing the method, listing solutions, and counting them."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain
from typing import TYPE_CHECKING

from backtrack.core import limits
from backtrack.core.answers import LISTED, Status, settle
from backtrack.core.chance import Chance
from backtrack.core.errors import PuzzleError
from backtrack.core.jobs import WORKING, Job, Progress
from backtrack.core.options import Option, check_choice, checked_limit
from backtrack.core.steps import Solution
from backtrack.queens.answer import Answer
from backtrack.queens.count.meeting import (
    MEMORY,
    add_up,
    check_countable,
    counting_completions,
    counting_empty,
    counting_listed,
)
from backtrack.queens.explain.impossible import explaining
from backtrack.queens.model import CHESS_SIZE, Board, Rows
from backtrack.queens.search import SEARCHES, check_depth
from backtrack.queens.solvers.complete import Stream, completions, every_completion
from backtrack.queens.solvers.construct import regular, scattered

if TYPE_CHECKING:
    from concurrent.futures import Executor

SOLVE_OPTIONS = (
    Option("count", "count all the solutions", counts=True),
    Option("fundamental", "also count them with turns and reflections taken as one", counts=True),
    Option("random", "list random solutions"),
    Option("seed", "with --random, the same number gives the same solutions", int, "N"),
)
SORTED_SIZE = 9  # up to here, finding every solution takes no time worth saving


def solve(
    board: Board,
    *,
    algorithm: str | None = None,
    limit: int | None = None,
    seconds: float | None = None,
    count: bool = False,
    fundamental: bool = False,
    random: bool = False,
    seed: int | None = None,
    executor: "Executor | None" = None,
    memory: int = MEMORY,
) -> Answer:
    """
    >>> answer = solve(Board(8), limit=1, fundamental=True)
    >>> answer.solutions, answer.count, answer.fundamental
    (((0, 4, 7, 5, 2, 6, 1, 3),), 92, 12)

    `seconds` defaults to `time_limit`. What is known when time runs out still stands: the
    solutions found, unless they were to be counted, or that there are none.
    """
    if seconds is None:
        seconds = time_limit(board, count=count, fundamental=fundamental)
    job = solving(
        board,
        algorithm=algorithm,
        limit=limit,
        count=count,
        fundamental=fundamental,
        random=random,
        seed=seed,
        executor=executor,
        memory=memory,
    )
    answer = settle(job, seconds, Answer, count or fundamental)
    return answer if answer.size else replace(answer, size=board.size)


def time_limit(
    board: Board, *, count: bool = False, fundamental: bool = False, **_: object
) -> float | None:
    """The seconds to allow by default. Counting an empty board always ends, so it has no limit."""
    return None if board.is_empty and (count or fundamental) else limits.SECONDS


def solving(
    board: Board,
    *,
    algorithm: str | None = None,
    limit: int | None = None,
    count: bool = False,
    fundamental: bool = False,
    random: bool = False,
    seed: int | None = None,
    executor: "Executor | None" = None,
    memory: int = MEMORY,
) -> Job[Answer]:
    """`solve` as a job. An answer that is true so far is reported as `found`."""
    count = count or fundamental
    check_choice("algorithm", algorithm, SEARCHES)
    limit = checked_limit(limit, LISTED if board.size <= CHESS_SIZE else 1)
    _check(board, algorithm, limit, count, random)
    if board.clash:
        return (yield from explaining(board, fundamental))
    stream = _stream(board, algorithm, Chance(seed) if random else None)
    solutions, ended = yield from _listing(board, stream, max(limit, 1))
    if not solutions:
        return (yield from explaining(board, fundamental))
    if ended and not fundamental:
        return Answer(Status.SOLVED, size=board.size, solutions=solutions, count=len(solutions))
    answer = Answer(Status.SOLVED, size=board.size, solutions=solutions[:limit])
    if not count:
        return answer
    yield Progress(found=answer)
    # A search that was asked for by name does its own counting, and halves know no regions.
    if ended or algorithm or board.regions:
        total, different = yield from counting_listed(board, chain(solutions, stream), fundamental)
    elif board.is_empty:
        tally = yield from counting_empty(board.size, executor, memory)
        total, different = tally.total, tally.fundamental
    else:
        total, different = yield from counting_completions(board, fundamental, memory)
    return replace(answer, count=total, fundamental=different if fundamental else None)


def with_tallies(answer: Answer, tallies: Iterable[tuple[int, int]]) -> Answer:
    """Add the results of every `counting_share` to an answer for the same empty board."""
    tally = add_up(tallies)
    return replace(answer, count=tally.total, fundamental=tally.fundamental)


def _check(board: Board, algorithm: str | None, limit: int, count: bool, random: bool) -> None:
    if algorithm:
        if random:
            raise PuzzleError(f"The {algorithm} search has a fixed order, so it cannot be random.")
        check_depth(board)
    if board.is_empty and count:
        check_countable(board.size)
    if board.is_empty and board.size > limits.QUEENS_COUNT_SIZE:  # it will not run out of them
        _check_list(board, limit)


def _check_list(board: Board, length: int) -> None:
    most = limits.LIST_CHARACTERS // (board.size * (len(str(board.size)) + 1))
    limits.check(length, most, "solutions in a list, for a board of this size")


def _stream(board: Board, algorithm: str | None, chance: Chance | None) -> Stream:
    """The solutions, in an order that does not depend on how many are taken."""
    if algorithm:
        return _searched(board, algorithm)
    if board.is_empty and board.size > CHESS_SIZE:
        return _constructed(board.size, chance)
    if board.size <= SORTED_SIZE and not (chance or board.regions):
        return _in_order(board)
    return completions(board, chance)


def _searched(board: Board, algorithm: str) -> Stream:
    steps_per_report = 1 + 2000 // board.size
    for number, step in enumerate(SEARCHES[algorithm](board), 1):
        if isinstance(step, Solution):
            yield step.choice
        if number % steps_per_report == 0:
            yield WORKING


def _constructed(size: int, chance: Chance | None) -> Stream:
    solution = yield from (scattered(size, chance) if chance else regular(size))
    seen, chance = set(), chance or Chance(0)
    while True:
        if solution not in seen:
            yield solution
            seen.add(solution)
        solution = yield from scattered(size, chance)


def _in_order(board: Board) -> Stream:
    if board.is_empty:  # so that the first few do not wait for all the others
        for row in range(board.size):
            yield from _in_order(board.toggle_queen((row, 0)))
        return
    solutions = []
    for found in every_completion(board):
        if isinstance(found, Progress):
            yield found
        else:
            solutions.append(found)
    yield from sorted(solutions)


def _listing(board: Board, stream: Stream, limit: int) -> Job[tuple[tuple[Rows, ...], bool]]:
    """The first solutions, and whether the stream ended there."""
    solutions: list[Rows] = []
    reported = 0
    for found in stream:
        if not isinstance(found, Progress):
            solutions.append(found)
            _check_list(board, len(solutions))
            if len(solutions) == limit:
                return tuple(solutions), False
        elif len(solutions) > reported * 1.1:  # ever more rarely, since each report is a copy
            reported = len(solutions)
            so_far = Answer(Status.SOLVED, size=board.size, solutions=tuple(solutions))
            yield Progress(note=f"{reported:,} so far", found=so_far)
        else:
            yield found
    return tuple(solutions), True
