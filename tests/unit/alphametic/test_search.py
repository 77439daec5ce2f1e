from itertools import islice

import pytest
from hypothesis import given

from backtrack.alphametic import SEARCHES, read, solve
from backtrack.core.errors import LimitError
from backtrack.core.steps import Place, Reject, Solution, TakeBack
from tests.unit.alphametic import strategies
from tests.unit.alphametic.strategies import as_set


@pytest.mark.parametrize("name", SEARCHES)
@given(case=strategies.puzzles)
def test_a_search_finds_every_solution_and_takes_back_what_it_places(name, case):
    stack, solutions = [], []
    for step in SEARCHES[name](case.puzzle):
        if isinstance(step, Place):
            stack.append(step.choice)
        elif isinstance(step, TakeBack):
            assert stack.pop() == step.choice
        elif isinstance(step, Solution):
            assert step.choice == dict(stack)
            solutions.append(step.choice)
    assert not stack
    assert as_set(solutions) == case.solutions
    assert len(solutions) == len(case.solutions)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("SEND + MORE = MONEY", "0 is taken by D"),
        ("SEND + MORE = MONEY", "in the units column 0 + 1 makes 1, which does not end in 2"),
        ("A + A = BB", "BB cannot start with 0"),
        (
            "A + B = C",
            "in the units column 2 + 8 makes 10, which leaves a carry with nowhere to go",
        ),
        ("AB * C = DE", "A0 * 1 = D2 goes wrong in its last digit"),
        ("A < B; A * B = 6", "1 < 0 is not true"),
    ],
)
def test_a_rejection_says_why(text, why):
    steps = islice(SEARCHES["backtracking"](read(text)), 2_000)
    assert why in {str(step.why) for step in steps if isinstance(step, Reject)}


def test_depth_follows_the_letters_and_not_the_words():
    puzzle = read(" + ".join(["AB"] * 1_001) + " = ABCAB")
    assert solve(puzzle, algorithm="backtracking", count=True).count == 72


@pytest.mark.parametrize("name", SEARCHES)
def test_too_many_unknowns_are_refused(name):
    with pytest.raises(LimitError):
        SEARCHES[name](read("?" * 201 + " = A"))
