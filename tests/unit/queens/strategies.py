"""Random boards, and the obvious solver that the fast ones are held to."""

from functools import cache
from itertools import permutations

from hypothesis import strategies as st

from backtrack.queens import Board


def is_solution(rows):
    size = len(rows)
    rising = {row + column for column, row in enumerate(rows)}
    falling = {row - column for column, row in enumerate(rows)}
    return set(rows) == set(range(size)) and len(rising) == len(falling) == size


def solves(board, rows):
    return len(rows) == board.size and is_solution(rows) and _fits(board, rows)


def brute_force(board):
    """Every solution, in order, for boards up to 8."""
    return [rows for rows in _every_solution(board.size) if _fits(board, rows)]


def _fits(board, rows):
    kept = all(rows[column] == row for row, column in board.queens)
    return kept and not any(rows[column] == row for row, column in board.blocked)


@cache
def _every_solution(size):
    return list(filter(is_solution, permutations(range(size))))


def attack(one, other):
    down, across = one[0] - other[0], one[1] - other[1]
    return one != other and (down == 0 or across == 0 or abs(down) == abs(across))


def blocked_where(size, rule):
    span = range(size)
    return Board(size, blocked={(r, c) for r in span for c in span if rule(r, c)})


def squares(size):
    return st.tuples(st.integers(0, size - 1), st.integers(0, size - 1))


@st.composite
def boards(draw, sizes=(1, 2, 3, 4, 5, 6, 6, 7, 7, 7, 8, 8, 8, 8), peaceful=None):
    size = draw(st.sampled_from(sizes))
    queens = draw(st.lists(squares(size), max_size=4))
    if peaceful or draw(st.integers(0, 4)):
        queens = [q for at, q in enumerate(queens) if not any(attack(q, p) for p in queens[:at])]
    blocked = draw(st.frozensets(squares(size), max_size=3 * size))
    return Board(size, frozenset(queens), blocked - set(queens))


small_puzzles = boards(sizes=(1, 2, 3, 4, 5, 6))


def illegal_moves(board):
    barred = [*board.queens, *board.blocked, (-1, 0), (0, board.size)]
    return [(tool, square) for tool in ("queen", "pencil") for square in barred]
