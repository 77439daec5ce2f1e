import pytest

from backtrack import alphametic, maze, permutations, queens
from backtrack.core.kinds import kind_of
from backtrack.page.state.script import Script
from backtrack.page.state.session import first_example


@pytest.mark.parametrize(
    ("puzzle", "why"),
    [
        (maze.make(seed=1, shape="round", rows=3, limit=1)[0], "rectangle of 0 and 1"),
        (queens.read("ABCC\nABBC\nADBC\nADDD"), "regions"),
        (alphametic.read("KSR / GT = HR | RG-, IRR, IOK, S"), "a sum of letters"),
        (permutations.read("take 2 of abc"), "2 at a time"),
        (permutations.read("10, 2"), "is a list"),
    ],
)
def test_a_call_refuses_a_puzzle_that_it_cannot_be_given(puzzle, why):
    kind = kind_of(puzzle).name
    script = Script(kind, lambda *_: None)
    assert why in script.refusal(puzzle)
    assert not script.refusal(first_example(kind))
    script.paste("print(1)")
    assert not script.refusal(puzzle)
