"""What Watch says of queens."""

import re

import pytest
from hypothesis import given, strategies as st

from backtrack import queens
from backtrack.core.steps import Place, Solution, TakeBack
from tests.unit.page.watch.telling import scene_of, seeded, told
from tests.unit.queens.strategies import attack, brute_force, region
from tests.unit.strategies import puzzles_for


@pytest.mark.parametrize("search", queens.SEARCHES)
@seeded
@given(data=st.data())
def test_what_is_said_of_queens(search, data):
    board = data.draw(puzzles_for("queens", search))
    span, placed, found = range(board.size), [], []
    squares = {f"{'abcdef'[c]}{board.size - r}": (r, c) for r in span for c in span}
    solutions = [set(zip(rows, span, strict=True)) for rows in brute_force(board)]
    for step, said, _ in told(scene_of(board, search), 400):
        named = [*dict.fromkeys(map(squares.get, re.findall(r"\b[a-f]\d\b", said)))]
        standing = board.queens.union(placed)
        if isinstance(step, Solution):
            found.append(standing)
            assert standing in solutions and said.startswith(f"Solution {len(found)}.")
            continue
        if isinstance(step, Place | TakeBack):
            assert named == [step.choice] and ("given" in said) == (step.choice in board.queens)
            assert ("Nothing is tested" in said) <= (search == "brute")
        if "Nothing attacks" in said or "No queen touches" in said:
            assert ("region" in said) == bool(board.regions)
            assert not any(attack(named[0], queen, board) for queen in standing)
        if "has been tried" in said:
            assert all(each in found for each in solutions if standing <= each)
        if "No queen on" in said:
            assert named[0] not in standing
        if "is blocked" in said:
            assert named[0] in board.blocked
        if "full board" in said:
            assert {column for _, column in standing} == set(span) and set(named) <= standing
        if line := re.search(r"(?:same |(?=touching))(\w+)", said):
            (r, c), (y, x) = named
            facts = {"row": r == y, "column": c == x}
            if board.regions:
                facts["region"] = region(board, (r, c)) == region(board, (y, x))
                facts["touching"] = abs(r - y) == abs(c - x) == 1
            else:
                facts["diagonal"] = abs(r - y) == abs(c - x)
            assert facts[line[1]]
            assert named[1] in standing
        if line := re.search(r"all of \w+ (\w) would", said):
            left = {square for name, square in squares.items() if line[1] in name}
            if line[1].isupper():
                left = {square for square in squares.values() if region(board, square) == line[1]}
            rivals = standing | {named[0]}
            assert left and all(
                any(attack(s, q, board) for q in rivals) for s in left - board.blocked
            )
        if isinstance(step, Place):
            placed.append(step.choice)
        elif isinstance(step, TakeBack):
            placed.pop()
