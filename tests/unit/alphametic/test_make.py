from itertools import combinations_with_replacement

import pytest

from backtrack.alphametic import THEMES, make, making, read, solve, write
from backtrack.core.errors import PuzzleError
from backtrack.core.jobs import run
from tests.unit.alphametic.strategies import brute_force


def test_exactly_the_unique_sums_are_made():
    words = ["A", "TO", "AT", "TOO", "OAT"]
    expected = [
        (sorted(addends), result)
        for count in (2, 3)
        for addends in combinations_with_replacement(words, count)
        for result in words
        if len(brute_force([(("sum", *addends), "=", result)])) == 1
    ]
    made = [puzzle.text.split()[::2] for puzzle in make(words=words, addends=3)]
    assert expected
    assert sorted((sorted(words[:-1]), words[-1]) for words in made) == sorted(expected)
    assert [len(words) for words in made] == sorted(map(len, made))


@pytest.mark.parametrize("theme", THEMES)
def test_a_theme_gives_unique_puzzles(theme):
    puzzles = make(theme=theme, seed=1, limit=2)
    assert [solve(p, algorithm="backtracking", count=True).count for p in puzzles] == [1, 1]


def test_a_seed_fixes_the_puzzles():
    assert make(seed=5, limit=3) == make(seed=5, limit=3) != make(seed=6, limit=3)


def test_the_first_puzzles_differ_in_their_addends():
    assert len({puzzle.text.partition("=")[0] for puzzle in make(seed=3, limit=8)}) == 8


def test_puzzles_stream_with_progress():
    reports = []
    puzzles = run(making(words=["send, more", "Money;SEND to go out"]), watcher=reports.append)
    assert [report.found for report in reports if report.found] == puzzles
    assert {puzzle.text for puzzle in puzzles} >= {"SEND + MORE = MONEY", "TO + GO = OUT"}
    fractions = [report.fraction for report in reports]
    assert fractions == sorted(fractions)
    assert fractions[-1] == 1


def test_a_keyword_disguises_a_sum():
    [puzzle] = make(sum="9567 + 1085 = 10652", keyword="omyendrs")
    assert write(puzzle) == "SEND + MORE = MONEY"


def test_a_disguised_sum_is_pinned_until_it_is_the_only_solution():
    [puzzle] = make(sum="123 + 456 = 579", keyword="BLACKHORSE")
    assert puzzle.text == "LAC + KHO = HRE"
    assert puzzle.pins
    [solution] = solve(read(write(puzzle))).solutions
    assert all("BLACKHORSE"[digit] == letter for letter, digit in solution.items())


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"words": ["R2D2"]}, "not a word"),
        ({"addends": 6}, "from 2 to 5"),
        ({"theme": "cars"}, "no theme"),
        ({"sum": "1 + 1 = 2"}, "together"),
        ({"sum": "1 + 1 = 3", "keyword": "AB"}, "not true"),
        ({"sum": "A + 1 = 3", "keyword": "AB"}, "ordinary numbers"),
        ({"sum": "1 + 2 = 3", "keyword": "ABBA"}, "only 2 different letters"),
    ],
)
def test_bad_options_are_refused(options, message):
    with pytest.raises(PuzzleError, match=message):
        make(**options)
