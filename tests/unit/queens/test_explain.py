import pytest
from hypothesis import given, settings

from backtrack.core.jobs import run
from backtrack.queens import Board, read, solve
from backtrack.queens.explain import impossible
from backtrack.queens.model import lines_through
from backtrack.queens.solvers.grid import gridding
from backtrack.queens.solvers.matching import finding_shortage
from tests.unit.queens.strategies import attack, blocked_where, boards, brute_force


def assert_starved(board, starved, crowded):
    assert len(crowded) < len(starved)
    for line in starved:
        assert line.family in ("row", "column")
        for square in board.squares_on(line):
            assert square not in board.queens
            closed = square in board.blocked or any(attack(square, q) for q in board.queens)
            assert closed or set(crowded) & set(lines_through(square))


@settings(max_examples=300)
@given(boards())
def test_every_reason_is_true(board):
    answer = solve(board)
    assert bool(answer.reason) == (not brute_force(board))
    if answer.clash:
        assert attack(*answer.clash) and set(answer.clash) <= board.queens
    if answer.starved:
        assert_starved(board, answer.starved, answer.crowded)
    if culprits := set(answer.culprits):
        assert culprits <= board.queens
        assert not brute_force(Board(board.size, culprits, board.blocked))
        assert all(brute_force(Board(board.size, culprits - {q}, board.blocked)) for q in culprits)


@settings(max_examples=200)
@given(boards(peaceful=True))
def test_a_shortage_is_never_claimed_of_a_board_with_a_solution(board):
    assert not (run(finding_shortage(run(gridding(board)))) and brute_force(board))


@pytest.mark.parametrize(
    "rule",
    [
        lambda row, column: row < 21 and column >= 20,
        lambda row, column: (row + column) % 2,
        lambda row, column: abs(row - column) > 19,
        lambda row, column: abs(row - column) > 9 and abs(row + column - 39) > 9,
    ],
)
def test_pigeonholes_that_no_search_could_exhaust(rule):
    board = blocked_where(40, rule)
    answer = solve(board)
    assert answer.status == "impossible"
    assert_starved(board, answer.starved, answer.crowded)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("a1 h1", "The queens on a1 and h1 attack each other along a row."),
        ("6x6: a6", "No solution has a queen on a6: the search ruled out every way."),
        ("....\nxxxx\n....\n....", "Row 3 needs a queen, but each of its squares is blocked."),
        (
            ".xxxx\n.....\n.xxxx\n.....\n.....",
            "Rows 5 and 3 need a queen each, but all their open squares lie on just 1 column.",
        ),
    ],
)
def test_wording(text, reason):
    assert solve(read(text)).reason == reason


def test_blame_that_runs_out_of_effort_claims_less(monkeypatch):
    board = read("a1 b3 h5")
    assert "Any smaller group" in solve(board).reason
    monkeypatch.setattr(impossible, "REPORTS_FOR_BLAME", 1)
    answer = solve(board)
    assert answer.status == "impossible" and "Any smaller group" not in answer.reason
    assert not brute_force(Board(8, answer.culprits))
