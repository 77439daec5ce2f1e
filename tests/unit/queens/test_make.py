import pytest
from hypothesis import given, settings

from backtrack.core.errors import PuzzleError
from backtrack.core.jobs import run
from backtrack.queens import grading, make, making, solve
from backtrack.queens.explain.deduce import LEVELS
from backtrack.queens.maker import SMALLEST
from tests.unit.queens.strategies import attack, boards, brute_force


def falls_to_last_squares(board):
    """Whether filling lines that have one open square is enough."""
    queens, span = set(board.queens), range(board.size)
    lines = [[(a, b) for b in span] for a in span] + [[(b, a) for b in span] for a in span]
    for line in lines * board.size:
        left = [s for s in line if s not in board.blocked and not any(attack(s, q) for q in queens)]
        queens.update(left if len(left) == 1 else ())
    return len(queens) == board.size


@pytest.mark.parametrize("level", LEVELS)
def test_made_boards_have_one_solution_and_their_level(level):
    for size in range(SMALLEST[level], 9):
        made = make(seed=size, limit=3, size=size, level=level)
        assert len(set(made)) == 3
        for board in made:
            assert len(brute_force(board)) == 1
            assert falls_to_last_squares(board) == (level == "easy")


@pytest.mark.parametrize("level", LEVELS)
def test_a_larger_board(level):
    (board,) = make(seed=1, size=13, level=level)
    assert solve(board, algorithm="forward", count=True).count == 1


def test_a_seed_fixes_the_boards_and_each_is_reported():
    found = [report.found for report in making(seed=5, limit=3) if report.found]
    assert found == make(seed=5, limit=3) != make(seed=6, limit=3)


def test_a_small_size_runs_out_of_boards():
    assert 0 < len(make(seed=1, limit=1000, size=4, level="easy")) < 1000


@settings(max_examples=200)
@given(boards())
def test_reasoning_only_ever_solves_a_board_with_one_solution(board):
    assert run(grading(board)) is None or len(brute_force(board)) == 1


@pytest.mark.parametrize("options", [{"size": 3}, {"size": 27}, {"level": "fiendish"}])
def test_refusals(options):
    with pytest.raises(PuzzleError):
        make(**options)
