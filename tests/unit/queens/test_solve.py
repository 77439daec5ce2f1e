import pickle
from collections import Counter

import pytest
from hypothesis import given, settings, strategies as st

from backtrack.core.errors import LimitError, PuzzleError
from backtrack.core.jobs import run
from backtrack.queens import Board, counting_through, solve, solving, time_limit
from backtrack.queens.model import squares_of
from backtrack.queens.solvers import complete as complete_module
from backtrack.queens.solvers.construct import regular
from tests.unit.queens.strategies import boards, brute_force, is_solution, solves


@settings(max_examples=150)
@given(boards(), st.sampled_from([None, "backtracking", "forward"]))
def test_every_method_finds_what_brute_force_finds(board, algorithm):
    expected = brute_force(board)
    answer = solve(board, algorithm=algorithm, limit=100)
    assert sorted(answer.solutions) == expected
    assert answer.status == ("solved" if expected else "impossible")
    assert solve(board, algorithm=algorithm, limit=1, count=True).count == len(expected)


@given(boards(), st.integers(0, 99))
def test_random_order_still_lists_each_solution_once(board, seed):
    assert sorted(solve(board, limit=100, random=True, seed=seed).solutions) == brute_force(board)


@given(boards(peaceful=True))
def test_starting_again_loses_and_repeats_nothing(board):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(complete_module, "WORK_PER_REPORT", 1)
        patch.setattr(complete_module, "_first_patience", lambda _: 1)
        found = [rows for rows in complete_module.completions(board) if isinstance(rows, tuple)]
    assert sorted(found) == brute_force(board)


@given(boards())
def test_completions_through_each_square(board):
    expected = Counter(square for rows in brute_force(board) for square in squares_of(rows))
    assert run(counting_through(board)) == expected


@pytest.mark.parametrize("board", [Board(8), Board(13), Board(40), Board(40, {(3, 3)})])
def test_a_longer_list_starts_with_the_shorter(board):
    short, long = (solve(board, limit=limit).solutions for limit in (3, 20))
    assert long[:3] == short
    assert len(set(long)) == 20
    assert all(solves(board, rows) for rows in long)


def test_the_regular_solution_of_every_remainder():
    assert all(solves(Board(size), run(regular(size))) for size in range(4, 100))


def test_a_million_queens():
    (rows,) = solve(Board(1_000_000)).solutions
    assert solves(Board(1_000_000), rows)


@pytest.mark.parametrize("size", [12, 27, 28, 500, 20_000])
def test_random_solutions_follow_the_seed(size):
    one, same, other = (solve(Board(size), limit=1, random=True, seed=s) for s in (1, 1, 2))
    assert one == same != other
    assert is_solution(one.solutions[0]) and is_solution(other.solutions[0])


@pytest.mark.parametrize("givens", [1, 100, 180])
def test_the_largest_board_is_completed(givens):
    (hidden,) = solve(Board(200), random=True, seed=givens).solutions
    board = Board(200, sorted(squares_of(hidden))[:givens], {(hidden[0] - 1, 0)})
    assert solves(board, solve(board).solutions[0])


def test_first_solutions_come_before_the_count():
    reports = [pickle.loads(pickle.dumps(report)) for report in solving(Board(12), count=True)]
    last = max(at for at, report in enumerate(reports) if report.found)
    assert len(reports[last].found.solutions) == 10 and reports[last].found.count is None
    fractions = [report.fraction for report in reports[last:] if report.fraction]
    assert fractions == sorted(fractions) and fractions[-1] == pytest.approx(1)


def test_out_of_time_is_undecided_unless_something_is_known():
    board = Board(30, {(0, 0)})
    assert solve(board, count=True, seconds=0.05).status == "undecided"
    assert solve(board, algorithm="backtracking", seconds=0).status == "undecided"
    assert solve(Board(6, {(0, 0)}), seconds=0).status == "impossible"


def test_only_counting_an_empty_board_has_no_time_limit():
    assert time_limit(Board(16), count=True) is time_limit(Board(16), fundamental=True) is None
    assert time_limit(Board(16)) == time_limit(Board(16, {(0, 0)}), count=True) == 60


def test_json():
    assert solve(Board(4), fundamental=True).as_json() == {
        "status": "solved",
        "size": 4,
        "count": 2,
        "fundamental": 1,
        "solutions": [[1, 3, 0, 2], [2, 0, 3, 1]],
    }


@pytest.mark.parametrize(
    ("size", "options", "error"),
    [
        (19, {"count": True}, LimitError),
        (201, {"algorithm": "forward"}, LimitError),
        (1_000_000, {"limit": 100}, LimitError),
        (8, {"algorithm": "bfs"}, PuzzleError),
        (8, {"algorithm": "forward", "random": True}, PuzzleError),
        (8, {"limit": -1}, PuzzleError),
    ],
)
def test_refusals(size, options, error):
    with pytest.raises(error):
        solve(Board(size), **options)
