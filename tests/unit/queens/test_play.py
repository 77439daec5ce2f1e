from functools import reduce
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings, strategies as st

from backtrack.core.errors import PuzzleError
from backtrack.core.jobs import run
from backtrack.core.kinds import LEVELS
from backtrack.queens import Board, Position, hinting, make, read, take_hint
from backtrack.queens.model import squares_of
from tests.unit.queens.reader import check, hints_to_the_end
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


@settings(max_examples=60)
@given(positions())
def test_hints_are_true_and_lead_to_a_win(position):
    board = position.board
    while (hint := run(hinting(position))).action:
        solutions = list(map(squares_of, brute_force(board.with_queens(position.queens))))
        if hint.action == "remove":
            before = position.queens[: position.queens.index(hint.square)]
            assert brute_force(board.with_queens(before))
            assert not brute_force(board.with_queens([*before, hint.square]))
        elif hint.action == "place":
            assert any(hint.square in queens for queens in solutions)
            assert hint.forced == all(hint.square in queens for queens in solutions)
        assert all(queens.isdisjoint(hint.ruled_out) for queens in solutions)
        check(position, hint)
        position = take_hint(position, hint)
    assert position.won == bool(brute_force(board))


def messed_up(board, chance):
    """Some right queens, and queens and marks anywhere."""
    position, solution = Position(board), sorted(squares_of(*brute_force(board)))
    everywhere = [*product(range(board.size), repeat=2)]
    placed = chance.sample(solution, chance.randrange(3)) + chance.sample(everywhere, 2)
    for square in chance.sample(placed, chance.randrange(len(placed) + 1)):
        position = position.toggle_queen(square)
    return reduce(Position.toggle_mark, chance.sample(everywhere, chance.randrange(12)), position)


@pytest.mark.parametrize("regions", [False, True])
@pytest.mark.parametrize("level", LEVELS)
def test_each_hint_follows_from_the_board_and_is_no_harder_than_its_level(level, regions):
    chance, actions = Random(1), set()
    for board in make(seed=1, limit=3, level=level, regions=regions):
        solution = squares_of(*brute_force(board))
        for start in Position(board), *(messed_up(board, chance) for _ in range(5)):
            for position, hint in hints_to_the_end(start):
                actions.add(hint.action)
                is_astray = not position.all_queens <= solution
                assert (hint.action == "remove") == is_astray
                assert is_astray or (hint.action == "erase") == bool(position.marks & solution)
                assert is_astray or hint.action == "mark" or hint.square in solution
                assert solution.isdisjoint(hint.ruled_out) and "a solution" not in hint.sentence
                assert "search" not in hint.sentence or (is_astray and level == "hard")
                assert not hint.supposed or level == "hard"
    assert actions >= {"place", "remove", "erase"}
    assert ("mark" in actions) == (regions or level in ("medium", "hard"))


def test_a_clash_names_the_later_queen():
    hint = run(hinting(Position(read("b4"), ((3, 3), (3, 7)))))
    assert (hint.action, hint.square) == ("remove", (3, 7))
    assert "d5" in hint.sentence


def test_an_open_board_admits_that_nothing_is_forced():
    assert run(hinting(Position(Board(8)))).sentence.startswith("No square is forced")
