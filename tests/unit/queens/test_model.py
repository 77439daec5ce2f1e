import pytest
from hypothesis import given, strategies as st

from backtrack.core.errors import LimitError, PuzzleError
from backtrack.queens import Board, Line, clashes
from backtrack.queens.model import lines_through
from tests.unit.queens.strategies import attack, squares


@pytest.mark.parametrize(
    ("fields", "error"),
    [
        ((0,), PuzzleError),
        ((1_000_001,), LimitError),
        ((201, {(0, 0)}), LimitError),
        ((4, {(4, 0)}), PuzzleError),
        ((4, (), {(0, -1)}), PuzzleError),
        ((4, {(1, 1)}, {(1, 1)}), PuzzleError),
    ],
)
def test_a_board_validates_itself(fields, error):
    with pytest.raises(error):
        Board(*fields)


def test_a_queen_and_a_block_replace_each_other():
    board = Board(4).toggle_queen((1, 2))
    assert board.toggle_block((1, 2)) == Board(4, blocked={(1, 2)})
    assert board.toggle_block((1, 2)).toggle_queen((1, 2)) == board
    assert board.toggle_queen((1, 2)) == board.clear() == Board(4)


def test_unblocking_leaves_queens_alone():
    board = Board(4, {(0, 0)}, {(0, 1), (0, 2)})
    assert board.paint([(0, 0), (0, 1)], blocked=False) == Board(4, {(0, 0)}, {(0, 2)})


def test_resizing_keeps_what_fits():
    board = Board(8, {(0, 1), (2, 7)}, {(3, 3), (4, 0)})
    assert board.resize(1000) == Board(1000)


@given(st.frozensets(squares(6)), st.integers(1, 26))
def test_resizing_keeps_the_names_of_the_marks_that_fit(queens, size):
    board = Board(6, queens)
    fitting = {n for n in map(board.name, queens) if int(n[1]) <= size > ord(n[0]) - ord("a")}
    resized = board.resize(size)
    assert set(map(resized.name, resized.queens)) == fitting
    assert Board(30, queens).resize(30 + size).queens == queens  # named from the top left


@given(st.frozensets(squares(6), max_size=8))
def test_clashes_name_every_queen_under_attack(queens):
    pairs = list(clashes(queens))
    assert all(attack(*pair) for pair in pairs)
    attacked = {one for one in queens for other in queens if attack(one, other)}
    assert {queen for pair in pairs for queen in pair} == attacked


def test_clashes_are_few_on_a_full_board():
    queens = [(row, column) for row in range(40) for column in range(40)]
    assert len(list(clashes(queens))) < 4 * len(queens)


@given(squares(7))
def test_the_lines_through_a_square_hold_what_it_attacks(square):
    board = Board(7)
    seen = {other for line in lines_through(square) for other in board.squares_on(line)}
    everywhere = [(row, column) for row in range(7) for column in range(7)]
    assert seen - {square} == {other for other in everywhere if attack(square, other)}


def test_names_are_chess_style_while_there_are_letters():
    assert Board(26).name((0, 25)) == "z26"
    assert Board(27).line_name(Line("column", 26)) == "column 26"
