import pickle
from math import perm
from unittest.mock import patch

import pytest
from hypothesis import given, settings

from backtrack.alphametic import EXAMPLES, filled, read, show, solve, solving, suggesting
from backtrack.alphametic.solvers import fast, orders
from backtrack.core.errors import PuzzleError
from backtrack.core.jobs import run, within
from tests.unit.alphametic import strategies
from tests.unit.alphametic.strategies import as_set


@settings(max_examples=250)
@given(strategies.puzzles)
def test_the_fast_methods_agree_with_brute_force(case):
    answer = solve(case.puzzle, limit=10_000)
    assert as_set(answer.solutions) == case.solutions
    assert answer.count == solve(case.puzzle, limit=1, count=True).count == len(case.solutions)
    with patch.object(fast, "MANY", 0):  # so that even a few solutions are tallied
        assert solve(case.puzzle, limit=1, count=True).count == len(case.solutions)
    assert bool(answer.reason) != bool(case.solutions)


@given(strategies.fractions | strategies.systems)
def test_fractions_and_surveyed_orders_agree_with_brute_force(case):
    with patch.object(orders, "FEW", 0):  # so that even a small equation is surveyed
        assert as_set(solve(case.puzzle, limit=20_000).solutions) == case.solutions


@pytest.mark.parametrize(
    ("text", "count", "reports"),
    [
        ("NORTH / SOUTH = EAST / WEST", 1, 250),  # whose last two columns always agree
        ("AB/CDE + FG/HIJ = 1", 14, 600),
        (" + ".join(["2 * ?"] * 40) + " = 361", 0, 10),
    ],
)
def test_sizes_and_divisors_cut_the_search_short(text, count, reports):
    assert len(run(within(reports, fast.some_solutions(read(text), {}, 100)))) == count


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("SEND + MORE = MONEY", 1),
        ("SEND + MORE = MONEY; leading zeros", 25),
        ("TWO + TWO = FOUR", 7),
        ("ABCDE / FGHIJ = 9", 3),
        ("EVE / DID = TALK / 9999", 2),
        ("A^N + B^N = C^N; N > 2", 0),
        ("AB + BA = CDC; base 36", 32),
        ("1? * ? = 9?", 9),
        ("A + B + C + D + E + F + G + H + I + J = 45", perm(10)),
        ("A + B + C + DE = DE + 12", 2268),
        ("?????????? + ?????????? = ??????????", 8 * 10**9 * (8 * 10**9 + 1) // 2),
        ("A = 0^0", 1),
        ("A = -2^2 + 5", 1),
        ("2^3^2 = ABC", 1),
        ("A / (B - B) != C", 0),
        ("AB^(1/2) = C", 4),
        ("(-8)^(1/3) = -A", 1),
        ("ABCDEFGHIJKL = ABCDEFGHIJKL; base 36", 35 * perm(35, 11)),
        ("0 * ???????????????????? + A = A", 9 * 10**20),
    ],
)
def test_counts(text, count):
    assert solve(read(text), count=True).count == count


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("9^9^9^9 = A", 0),
        ("9^9^9^9 > A", 10),
        ("ABCD^EFGH = IJ", 0),
        ("A^9^9 = A", 2),
        ("A^9^9^9 < 2", 2),
        ("4^9^9 = A^(2 * 9^9)", 1),
        ("A^9^9 < 3^9^9", 3),
        ("1 / A^9^9 > 0", 9),
        ("(-A)^9^9 < 0", 9),
        ("0 * 9^9^9 = A", 1),
    ],
)
def test_a_runaway_power_is_judged_by_its_size(text, count):
    assert solve(read(text), count=True).count == count


@pytest.mark.parametrize("algorithm", [None, "backtracking"])
def test_powers_that_cannot_be_told_apart_are_undecided(algorithm):
    assert solve(read("9^9^9 + A = 9^9^9 + 1"), algorithm=algorithm).status == "undecided"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("ABCDE + FGHIJ = KKKKK", "11 different letters, but only 10 digits"),
        ("ABC + D = EF", "ABC is longer than EF"),
        ("AB + CD = EFGH", "EFGH has 4 digits"),
        ("AB * CD = E", "the left side is always larger"),
        ("AN + DO = NO", "In the units column"),
        ("A + B = C; pin A = 1; pin B = 1", "1 is taken by B"),
        ("AB + C = D1; pin A = 0", "AB cannot start with 0"),
        ("AB + BA = AAB; base 2", "each of them starts a word"),
        ("1 + 1 = 3", "1 + 1 = 3 is not true"),
        ("AA * BB = CD * 13", "Every case was tried"),
    ],
)
def test_no_solution_has_a_reason(text, reason):
    answer = solve(read(text))
    assert (answer.status, answer.count) == ("impossible", 0)
    assert reason in answer.reason


@pytest.mark.parametrize(("sign", "count"), [("+", 1), ("*", 2), ("^", 2), ("=", 10), ("/", 1)])
def test_the_longest_chains_do_not_recurse(sign, count):
    puzzle = read(sign.join("A" * 9_999) + "=A")
    assert pickle.loads(pickle.dumps(puzzle)) == puzzle
    assert solve(puzzle, count=True).count == count


def test_counting_shows_the_first_solutions_early():
    reports = []
    answer = run(solving(read("NUM + BER = PLAY"), limit=3, count=True), watcher=reports.append)
    early = [report.found for report in reports if report.found]
    assert (early[-1].solutions, early[-1].count) == (answer.solutions, None)
    assert any(report.note.endswith("solutions so far") for report in reports)


def test_a_longer_list_starts_with_the_shorter():
    puzzle = read("AB * C = DE")
    assert solve(puzzle, limit=40).solutions[:7] == solve(puzzle, limit=7).solutions


def test_an_unknown_algorithm_is_refused():
    with pytest.raises(PuzzleError, match="backtracking or naive"):
        solve(read("A = A"), algorithm="bfs")


@given(strategies.puzzles)
def test_a_clue_leaves_one_solution_and_has_no_pin_to_spare(case):
    clue = set(run(suggesting(case.puzzle)).items())
    assert sum(clue <= solution for solution in case.solutions) == min(len(case.solutions), 1)
    for pin in clue:
        assert sum(clue - {pin} <= solution for solution in case.solutions) > 1


def test_the_examples_are_what_their_titles_say():
    counts = [solve(read(text), count=True).count for text in EXAMPLES.values()]
    assert counts == [1, 1, 1, 7, 1, 1, 1, 1, 4, 1]


def test_answers_for_people():
    def shown(text, **options):
        return show(read(text), solve(read(text), **options))

    assert "-  MORE    -  1085" in shown("MONEY - MORE = SEND")
    assert shown("TWO + TWO = FOUR", limit=2, count=True).startswith("7 solutions, of which 2")
    assert shown("TWO + TWO = FOUR", limit=2).startswith("At least 2 solutions.")
    assert shown("A = B").startswith("No solution. In the units column")
    assert shown("A/BC + D/EF + G/HI = 1", seconds=0).startswith("Undecided.")
    assert filled(read("A + ? = B1; base 16"), {"A": 15, "?1": 2}) == "F + 2 = B1"
