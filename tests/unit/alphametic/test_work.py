"""However heavy the arithmetic, no step does much of it. Operations are counted, not timed."""

import builtins
from itertools import islice

import pytest
from hypothesis import given, strategies as st

from backtrack.alphametic import SEARCHES, Alphametic, fill, making, solve, solving
from backtrack.alphametic.arithmetic import exact, polynomials
from backtrack.alphametic.explain.faults import wrong_equation
from backtrack.alphametic.solvers import linear
from backtrack.core.errors import PuzzleError
from backtrack.core.jobs import run

ROOT = "(7^9999*7^9999)^(1/2)"
ROOTS = "+".join([ROOT] * 60)
BLANKS = "+".join("?" * 100)


def most_in_a_step(monkeypatch, module, name, job):
    """The most calls of a function that one step of a job makes, and the job's result."""
    calls, function = [0], getattr(module, name, None) or getattr(builtins, name)

    def counted(*arguments):
        calls[-1] += 1
        return function(*arguments)

    monkeypatch.setattr(module, name, counted, raising=False)
    result = run(job, watcher=lambda _: calls.append(0))
    return max(calls), result


@pytest.mark.parametrize("algorithm", [None, *SEARCHES])
@pytest.mark.parametrize(
    ("text", "pins", "count"),
    [
        (f"{ROOTS} = 60 * 7^9999", (), 1),
        (f"{ROOTS} = 60 * 7^9999 + 1", (), 0),
        (f"{ROOTS} = 60 * 7^9999 * A", (("A", 1),), 1),
        (";".join(f"{ROOT} > A + {n}" for n in range(60)), (("A", 1),), 1),
    ],
    ids=["true", "false", "a letter", "many equations"],
)
def test_many_roots_are_taken_a_few_at_a_time(monkeypatch, text, pins, count, algorithm):
    job = solving(Alphametic(text, pins=pins), algorithm=algorithm, count=True)
    most, answer = most_in_a_step(monkeypatch, exact, "_root", job)
    assert 0 < most < 60  # of 120
    assert answer.count == count
    assert count or answer.reason.endswith("is not true.")


def test_making_checks_a_heavy_sum_in_steps(monkeypatch):
    job = making(sum=f"{ROOTS} < 9^9999 + 0", keyword="ABCDEFGHIJ")
    most, _ = most_in_a_step(monkeypatch, exact, "_root", (step for step in islice(job, 20)))
    assert 0 < most < 60


def test_polynomials_are_worked_out_in_steps(monkeypatch):
    job = solving(Alphametic("+".join(["A^3999"] * 100) + " = 100"), count=True)
    most, answer = most_in_a_step(monkeypatch, polynomials, "pow", job)
    assert 0 < most < 500  # of 1,000
    assert answer.solutions == ({"A": 1},)


def test_weights_are_worked_out_in_steps(monkeypatch):
    job = solving(Alphametic(f"({BLANKS}){'*9' * 500} = 0"))
    most, answer = most_in_a_step(monkeypatch, linear, "_added", job)
    assert 0 < most < 200  # of 500
    assert answer.count == 1


def test_what_cannot_pause_says_that_it_gave_up():
    puzzle = Alphametic(f"{ROOTS} > A")
    assert wrong_equation(puzzle, {"A": 1}).too_large
    for search in SEARCHES.values():
        assert next(search(puzzle)).why.too_large
        with pytest.raises(PuzzleError, match="cannot be watched"):
            next(search(Alphametic(f"{ROOTS} > 1")))
    assert fill(f"({ROOT}*0)", {}) == "0"
    with pytest.raises(PuzzleError, match="too much arithmetic"):
        fill(f"({ROOT}*0)" * 60, {})


def test_the_exponents_of_a_tower_do_not_pile_up():
    exponent = "*".join(["7^9999"] * 9)
    assert solve(Alphametic("(" * 60 + "9" + f"^({exponent}))" * 60 + " > 1")).count == 1


@given(st.integers(2, 1 << 50) | st.integers(2, 1 << 900), st.integers(2, 70))
def test_a_root_is_found_just_where_it_is_whole(root, degree):
    found = [exact._root(root**degree + off, degree) for off in (-1, 0, 1)]
    assert found == [None, root, None]
