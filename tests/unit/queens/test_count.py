from concurrent.futures import Executor, Future, ThreadPoolExecutor

import pytest
from hypothesis import given

from backtrack.core.chance import Chance
from backtrack.core.jobs import run
from backtrack.queens import Board, counting_share, solve, solving, with_tallies
from backtrack.queens.count.half_boards import Halves, _slots
from backtrack.queens.count.meeting import counting_on
from backtrack.queens.model import squares_of
from tests.unit.queens.strategies import attack, boards, brute_force

# OEIS A000170 and A002562, from a board of 1.
TOTALS = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184]
FUNDAMENTAL = [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053]


class Idle(Executor):
    """Takes work and never starts it."""

    def __init__(self):
        self.futures = []

    def submit(self, *_):
        self.futures.append(Future())
        return self.futures[-1]


@pytest.mark.parametrize("size", range(1, 15))
def test_published_counts(size):
    executor = Idle()
    answer = solve(Board(size), fundamental=True, executor=executor)
    assert (answer.count, answer.fundamental) == (TOTALS[size - 1], FUNDAMENTAL[size - 1])
    assert not executor.futures


def test_on_an_executor():
    with ThreadPoolExecutor(2) as executor:
        answer = solve(Board(15), fundamental=True, executor=executor)
    assert (answer.count, answer.fundamental) == (TOTALS[14], FUNDAMENTAL[14])


def test_closing_the_job_cancels_what_is_pending():
    executor = Idle()
    job = solving(Board(16), count=True, executor=executor)
    while not executor.futures:
        next(job)
    job.close()
    assert all(future.cancelled() for future in executor.futures)


@pytest.mark.parametrize("size", [1, 3, 4, 5, 10, 11])
@pytest.mark.parametrize(("shares", "memory"), [(1, 0), (2, 20_000), (7, 10**8)])
def test_shares_add_up_in_any_memory(size, shares, memory):
    tallies = [run(counting_share(size, share, shares, memory)) for share in range(shares)]
    answer = with_tallies(solve(Board(size)), tallies)
    assert (answer.count, answer.fundamental) == (TOTALS[size - 1], FUNDAMENTAL[size - 1])


def test_stored_batches_keep_to_their_budget():
    halves = Halves(14, [2**14 - 1] * 14, 50_000)
    for shift in range(7):
        halves.batch(0b1111111 << shift)
    assert 0 < sum(count * halves.lanes for count, _ in halves.stored.values()) <= 50_000


@given(boards(sizes=[4, 5, 6, 7, 8]))
def test_meeting_in_the_middle_around_blocks(board):
    span = range(board.size)
    squares = {(row, column) for row in span for column in span} - board.blocked
    expected = brute_force(Board(board.size, blocked=board.blocked))
    assert run(counting_on(board.size, squares, 10**6)) == len(expected)


@pytest.mark.parametrize("size", [16, 17, 18])
def test_meeting_in_the_middle_at_the_widest_lanes(size):
    hidden = solve(Board(size), limit=5, random=True, seed=size).solutions
    everywhere = [(row, column) for row in range(size) for column in range(size)]
    squares = set(Chance(size).shuffled(everywhere)[:size]).union(*map(squares_of, hidden))
    listed = solve(Board(size, blocked=set(everywhere) - squares), limit=10_000).solutions
    assert run(counting_on(size, squares, 10**8)) == len(listed) >= 5


def test_no_half_of_seventeen_can_look_doomed():
    def placements(diagonals, queens=()):
        row = len(queens)
        if row == 8:
            yield queens
        for square in [(row, number - row) for number in diagonals if 0 <= number - row < 17]:
            if row < 8 and not any(attack(square, queen) for queen in queens):
                yield from placements(diagonals, (*queens, square))

    assert any(placements(range(8, 16)))
    for lane in 0, 1:
        diagonals = [number for (_, number), (at, _) in _slots(17, 8).items() if at == lane]
        assert len(diagonals) == 8 and not any(placements(diagonals))


def test_a_row_of_givens_shares_out_the_total():
    counts = [solve(Board(12, {(3, column)}), count=True).count for column in range(12)]
    assert sum(counts) == TOTALS[11]


@given(boards())
def test_fundamental_counts_look_alikes_once(board):
    def family(rows):
        squares, members = squares_of(rows), set()
        for _ in range(4):
            squares = frozenset((column, board.size - 1 - row) for row, column in squares)
            members |= {squares, frozenset(square[::-1] for square in squares)}
        return frozenset(members)

    assert solve(board, fundamental=True).fundamental == len(set(map(family, brute_force(board))))
