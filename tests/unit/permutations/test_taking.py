from itertools import permutations
from math import perm

import pytest
from hypothesis import given, strategies as st

from backtrack.core.errors import PuzzleError
from backtrack.core.jobs import run
from backtrack.core.steps import Solution
from backtrack.permutations import SEARCHES, Items, Word, count, listing, rank, read, solve, unrank
from backtrack.permutations.items import joined
from backtrack.programs.judging import checking

_letters = st.text("abcd", min_size=2, max_size=6).map(Word)
_items = st.lists(st.sampled_from([2, 10, "a", "b, c"]), min_size=2, max_size=5).map(Items)
some = (_letters | _items).flatmap(lambda w: st.integers(1, len(w.letters) - 1).map(w.taking))


def swapping(letters, take, fixed=0):
    if fixed == take:
        yield joined(letters[:take])
        return
    for other in range(fixed, len(letters)):
        swapped = list(letters)
        swapped[fixed], swapped[other] = swapped[other], swapped[fixed]
        yield from swapping(swapped, take, fixed + 1)


def watched(word, search):
    return [step.choice for step in SEARCHES[search](word) if isinstance(step, Solution)]


@given(some, st.booleans(), st.booleans(), st.data())
def test_count_rank_and_jump_agree_with_the_whole_list(word, repeats, swap_order, data):
    every = list(permutations(word.letters, word.take))
    expected = [joined(each) for each in sorted(every if repeats else set(every))]
    if swap_order:
        found = (
            list(swapping(word.letters, word.take)) if repeats else watched(word, "backtracking")
        )
        assert sorted(found) == sorted(expected)
        expected = found
    first = data.draw(st.integers(1, len(expected)))
    algorithm = "backtracking" if swap_order else None
    answer = solve(word, algorithm=algorithm, from_=first, repeats=repeats, limit=30)
    assert list(answer.solutions) == expected[first - 1 : first + 29]
    assert answer.count == len(expected)
    assert answer.rank == expected.index(joined(word.letters[: word.take])) + 1
    assert run(listing(word, repeats, swap_order)).splitlines() == expected


@given(some)
def test_next_in_order_and_unrank_give_the_sorted_list(word):
    expected = sorted(set(permutations(word.letters, word.take)))
    assert watched(word, "next") == [joined(each) for each in expected]
    assert [unrank(word.letters, at + 1, word.take) for at in range(len(expected))] == expected


def test_a_long_word_is_not_listed_to_be_counted():
    assert count([str(number) for number in range(200)], take=30) == perm(200, 30)
    letters = "mississippi river basin" * 5
    assert "".join(unrank(letters, rank(letters, take=40), take=40)) == letters[:40]


@pytest.mark.parametrize(
    ("text", "options", "word"),
    [
        ("take 2 of wxyz", {}, Word("wxyz").taking(2)),
        ("2 from [1, 2, 3]", {}, Items([1, 2, 3]).taking(2)),
        ("Pick 2 of\nred\ngreen\nblue\n", {}, Items(["red", "green", "blue"]).taking(2)),
        ("take 2 of wxyz", {"take": 3}, Word("wxyz").taking(3)),
        ("take 4 of wxyz", {}, Word("wxyz")),
        ("2 of us", {"as_": "letters"}, Word("2 of us")),
        ('exactly "take 2 of us"', {}, Word("take 2 of us")),
    ],
)
def test_reading(text, options, word):
    assert read(text, **options) == word


@pytest.mark.parametrize("take", [-1, 0, 5])
def test_only_what_is_there_can_be_taken(take):
    with pytest.raises(PuzzleError, match="Of 4 letters, take from 1 to 4"):
        read("wxyz", take=take)


@pytest.mark.parametrize(
    ("answer", "valid", "said"),
    [
        ("aa\nab\nba", True, ""),
        ("[('a', 'a'), ('a', 'b'), ('b', 'a')]", True, ""),
        ("aa ab ba bb", False, "more often"),
        ("aa ab aba", False, "“aba” has 3 letters, where each takes 2"),
        ("aa ab", False, "ba"),
    ],
)
def test_checking_an_answer(answer, valid, said):
    report = run(checking(Word("aab").taking(2), answer))
    assert report.valid == valid and said in report.sentence
