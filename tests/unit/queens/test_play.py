import pytest
from hypothesis import given, settings, strategies as st

from backtrack.core.errors import PuzzleError
from backtrack.core.jobs import run
from backtrack.queens import Board, Position, hinting, make, read, take_hint
from backtrack.queens.explain.deduce import LEVELS
from backtrack.queens.model import squares_of
from tests.unit.queens.strategies import attack, boards, brute_force, squares


@st.composite
def positions(draw):
    position = Position(draw(boards(sizes=[1, 4, 5, 7, 8, 8, 8])))
    for square in draw(st.lists(squares(position.board.size), max_size=3)):
        position = position.toggle_queen(square)
    return position


def test_moves():
    start = Position(Board(4, {(0, 1)}, {(0, 0)}))
    assert start.toggle_queen((0, 1)) == start.toggle_mark((0, 0)) == start
    marked = start.toggle_mark((2, 2))
    assert marked.toggle_queen((2, 2)) == Position(start.board, ((2, 2),))
    assert marked.toggle_queen((2, 2)).toggle_mark((2, 2)) == marked
    assert marked.toggle_mark((2, 2)) == marked.erase((2, 2)) == start


@pytest.mark.parametrize(
    "fields", [(Board(201),), (Board(4), ((4, 0),)), (Board(4), ((1, 1),), {(1, 1)})]
)
def test_a_position_validates_itself(fields):
    with pytest.raises(PuzzleError):
        Position(*fields)


def test_any_solution_wins_and_nothing_else():
    assert all(Position(Board(6), tuple(squares_of(rows))).won for rows in brute_force(Board(6)))
    assert not Position(Board(4), ((0, 0), (1, 1), (2, 2), (3, 3))).won
    assert not Position(Board(4), ((1, 0), (3, 1), (0, 2))).won


@given(positions())
def test_attacked_squares(position):
    span, queens = range(position.board.size), position.all_queens
    empty = {(row, column) for row in span for column in span} - queens
    assert position.attacked == {s for s in empty if any(attack(s, queen) for queen in queens)}


@settings(max_examples=200)
@given(positions())
def test_hints_are_true_and_lead_to_a_win(position):
    board = position.board
    while (hint := run(hinting(position))).action:
        solutions = list(map(squares_of, brute_force(board.with_queens(position.queens))))
        if hint.action == "remove":
            before = position.queens[: position.queens.index(hint.square)]
            assert brute_force(board.with_queens(before))
            assert not brute_force(board.with_queens([*before, hint.square]))
        else:
            assert any(hint.square in queens for queens in solutions)
            assert hint.forced == all(hint.square in queens for queens in solutions)
            assert all(queens.isdisjoint(hint.ruled_out) for queens in solutions)
        assert board.name(hint.square) in hint.sentence
        position = take_hint(position, hint)
    assert position.won == bool(brute_force(board))


@pytest.mark.parametrize("level", LEVELS)
def test_hints_give_reasons_on_made_boards(level):
    for board in make(seed=1, limit=10, level=level):
        position, cases = Position(board), 0
        while not position.won:
            hint = run(hinting(position))
            assert hint.forced
            assert "No short reason" not in hint.sentence
            cases += not hint.sentence.startswith("Only")
            position = take_hint(position, hint)
        assert bool(cases) == (level != "easy")


def test_a_clash_names_the_later_queen():
    hint = run(hinting(Position(read("b4"), ((3, 3), (3, 7)))))
    assert (hint.action, hint.square, hint.rival) == ("remove", (3, 7), (3, 3))


def test_an_open_board_admits_that_nothing_is_forced():
    assert run(hinting(Position(Board(8)))).sentence.startswith("No square is forced")


@pytest.mark.parametrize("seed", range(12))
def test_no_hint_on_a_medium_board_needs_hard_reasoning(seed):
    position = Position(make(seed=seed, level="medium")[0])
    while not position.won:
        hint = run(hinting(position))
        assert "force" not in hint.sentence
        position = position.toggle_queen(hint.square)
