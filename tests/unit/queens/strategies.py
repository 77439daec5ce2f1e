"""Random boards, and the obvious solver that the fast ones are held to."""

from functools import cache
from itertools import pairwise, permutations
from random import Random
from string import ascii_uppercase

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
    if board.regions:
        apart = (rows for rows in _none_touching(board.size) if _fits(board, rows))
        return [rows for rows in apart if _one_to_a_region(board, rows)]
    return [rows for rows in _every_solution(board.size) if _fits(board, rows)]


def _fits(board, rows):
    kept = all(rows[column] == row for row, column in board.queens)
    return kept and not any(rows[column] == row for row, column in board.blocked)


@cache
def _every_solution(size):
    return list(filter(is_solution, permutations(range(size))))


@cache
def _none_touching(size):
    orders = permutations(range(size))
    return [rows for rows in orders if all(abs(a - b) > 1 for a, b in pairwise(rows))]


def _one_to_a_region(board, rows):
    return len({region(board, (row, column)) for column, row in enumerate(rows)}) == board.size


def region(board, square):
    return board.regions[square[0] * board.size + square[1]]


def attack(one, other, board=None):
    down, across = one[0] - other[0], one[1] - other[1]
    if board and board.regions:
        is_near = down == 0 or across == 0 or abs(down) == abs(across) == 1
        return one != other and (is_near or region(board, one) == region(board, other))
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


@st.composite
def region_boards(draw, sizes=(1, 2, 3, 4, 5, 5, 6, 6, 6, 7, 7, 7)):
    """Regions spread from seeds, which are often a solution. Some have slips, and some marks."""
    size, chance = draw(st.sampled_from(sizes)), Random(draw(st.integers(0, 10**6)))
    everywhere = [(row, column) for row in range(size) for column in range(size)]
    seeds = chance.sample(everywhere, size)
    if _none_touching(size) and chance.random() < 0.8:
        seeds = list(enumerate(chance.choice(_none_touching(size))))
    painted = dict(zip(seeds, chance.sample(ascii_uppercase, size), strict=True))
    while len(painted) < size**2:
        (row, column), letter = chance.choice(list(painted.items()))
        beside = chance.choice(
            [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
        )
        if beside in everywhere:
            painted.setdefault(beside, letter)
    for square in chance.sample(everywhere, chance.choice([0, 0, size])):
        painted[square] = painted[chance.choice(seeds)]
    queens = set(chance.sample(everywhere, min(size, chance.choice([0, 0, 0, 0, 1, 2]))))
    blocked = set(chance.sample(everywhere, chance.choice([0, 0, size]))) - queens
    return Board(size, queens, blocked, "".join(map(painted.get, everywhere)))


small_puzzles = boards(sizes=(1, 2, 3, 4, 5, 6)) | region_boards(sizes=(1, 2, 3, 4, 4, 5, 5, 6, 6))


def illegal_moves(board):
    barred = [*board.queens, *board.blocked, (-1, 0), (0, board.size)]
    return [(tool, square) for tool in ("queen", "pencil") for square in barred]
