from itertools import product

import pytest
from hypothesis import given, strategies as st

from backtrack.core.errors import LimitError
from backtrack.core.steps import Place, Reject, Solution, TakeBack
from backtrack.queens import SEARCHES, Attacked, Blocked, Board, Clash, Starves, narrate, solve
from backtrack.queens.model import squares_of
from tests.unit.queens.strategies import attack, boards, brute_force


@given(boards(sizes=[1, 2, 3, 4, 5, 6, 7]), st.sampled_from(["backtracking", "forward"]))
def test_steps_tell_the_truth(board, name):
    stack, solutions = [], []
    for step in SEARCHES[name](board):
        queens = board.queens.union(stack)
        assert narrate(board, step).endswith(".")
        match step, step.why:
            case Place(), _:
                assert not any(attack(step.choice, queen) for queen in stack)
                stack.append(step.choice)
            case TakeBack(), _:
                assert stack.pop() == step.choice
            case Solution(), _:
                assert squares_of(step.choice) == queens
                solutions.append(step.choice)
            case Reject(), Attacked(queen):
                assert queen in queens and attack(queen, step.choice)
            case Reject(), Blocked(square):
                assert step.choice == square and square in board.blocked
            case Reject(), Starves(line):
                for square in set(board.squares_on(line)) - board.blocked:
                    assert any(attack(square, queen) for queen in queens | {step.choice})
            case _:
                pytest.fail(f"A step with no cause: {step}")
    assert not stack
    assert sorted(solutions) == brute_force(board)


def test_the_textbook_order():
    answer = solve(Board(8), algorithm="backtracking", limit=92)
    assert list(answer.solutions) == brute_force(Board(8))


@given(boards(sizes=[1, 2, 3, 4, 4, 5]))
def test_brute_force_tests_every_full_board_and_no_other(board):
    stack, tested, solutions = [], [], []
    for step in SEARCHES["brute"](board):
        match step, step.why:
            case Place(), _:
                stack.append(step.choice)
            case TakeBack(), _:
                assert stack.pop() == step.choice
            case Reject(), Clash(queen):
                assert {queen, step.choice} <= board.queens.union(stack)
                assert attack(queen, step.choice)
                tested.append(tuple(stack))
            case Reject(), _:
                assert step.choice in board.blocked
            case _:
                tested.append(tuple(stack))
                solutions.append(step.choice)
    columns = [{(row, column) for row in range(board.size)} for column in range(board.size)]
    choices = [sorted(column & board.queens or column - board.blocked) for column in columns]
    assert tested == list(product(*choices))
    assert solutions == brute_force(board)
    assert solve(board, algorithm="brute", count=True).count == solve(board, count=True).count


def test_looking_ahead_saves_steps():
    plain, ahead = (len([*SEARCHES[name](Board(8))]) for name in ("backtracking", "forward"))
    assert ahead < plain / 5


@pytest.mark.parametrize("search", SEARCHES.values())
def test_depth_is_limited(search):
    assert next(search(Board(200))).choice == (0, 0)
    with pytest.raises(LimitError):
        next(search(Board(201)))
