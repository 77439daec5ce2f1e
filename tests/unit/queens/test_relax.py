from hypothesis import given, settings

from backtrack.core.chance import Chance
from backtrack.core.jobs import run
from backtrack.queens import solve
from backtrack.queens.solvers.fractional import Spread
from backtrack.queens.solvers.grid import gridding
from backtrack.queens.solvers.matching import finding_shortage
from tests.unit.queens.strategies import blocked_where, boards, brute_force, solves


@settings(max_examples=200)
@given(boards(peaceful=True))
def test_a_board_with_a_solution_is_never_refuted(board):
    assert not (run(Spread(run(gridding(board))).refuting()) and brute_force(board))


@given(boards(peaceful=True))
def test_guesses_keep_the_rules(board):
    guesses = run(Spread(run(gridding(board))).guessing(board.size, Chance(1)))
    assert board.with_queens(guesses).clash is None


def test_it_refutes_what_no_matching_does():
    # Row - column adds up to 0 in any solution, but 30 different numbers from -12 up cannot.
    board = blocked_where(30, lambda row, column: row - column < -12)
    grid = run(gridding(board))
    assert run(finding_shortage(grid)) is None
    assert run(Spread(grid).refuting())
    assert solve(board).status == "impossible"


def test_a_band_with_hardly_a_diagonal_to_spare_is_solved():
    board = blocked_where(50, lambda row, column: abs(row - column) > 25)
    assert solves(board, solve(board).solutions[0])
