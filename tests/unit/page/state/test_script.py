import re

import pytest

from backtrack import alphametic, maze, permutations, queens
from backtrack.core.kinds import kind_of
from backtrack.page.markup import joined
from backtrack.page.modes.code import panels
from backtrack.page.state.script import Script
from backtrack.page.state.session import first_example
from tests.unit.programs.tracing.driving import ended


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


def test_the_calls_that_are_left_out_are_counted_where_they_belong():
    moment = ended("def f(k):\n    return f(k + 1) if k < 20 else 1 / 0\nf(1)").now
    rows = re.findall(r"(?<=<b>)f\(k=\d+\)|\d+ more calls", joined(panels.frames(moment)))
    assert rows == ["f(k=1)", "f(k=2)", "9 more calls", *(f"f(k={k})" for k in range(12, 21))]
