import itertools
import pickle

import pytest
from hypothesis import assume, given, strategies as st

from backtrack import PuzzleError, from_link, permutations, to_link
from backtrack.core.errors import AmbiguousError
from backtrack.core.jobs import run
from backtrack.core.steps import Solution
from backtrack.permutations import Items, Word, interpret, read, write

READINGS = {
    Items([1, 2, 30]): [
        *("[1,2,30]", "1 2 30", "(1; 2; 30)", "{1 2 30}", "1\t2\t30", "1, 2 and 30.", '"1,2,30"'),
        *("1\r\n2\r\n30\r\n", "[\n  1,\n  2,\n  30\n]", "Input: nums = [1, 2, 30]", "1,2,30,"),
        *("int a[3] = {1, 2, 30};", '{"items": [1, 2, 30]}', "np.array([1, 2, 30])"),
        *("Arrays.asList(1, 2, 30)", "[1, 2, 30]  # sizes", "Input: a = [1,2,30]\nOutput: 6"),
    ],
    Items(["New York", "it's"]): [
        *("New York, it's", """['New York', "it's"]""", "“New York” “it's”"),
        *("Cities:\n- New York\n- it's", "1. New York\n2. it's"),
    ],
    Items(["1,000", "20"]): ["1,000, 20", "1,000 20", "1,000\n20", "1,000; 20"],
    Items(["a", "b] // c"]): ['["a", "b] // c"]'],
    Items([100, 200]): ["100,200"],
    Items(["a, b", "[1,2]"]): ['"a, b", [1,2]'],
    Items(["Ann", "bo", "Ann"]): ["Ann, bo, ANN"],
    Word("stop"): ['"stop"', "‘stop’", 's = "stop"', 'char s[] = "stop";', "(stop)"],
    Word("MOTHER"): ["Mother", "'moTHer'"],
    Word("123"): ["123"],
    Word("(())"): ["(())"],
}
AWKWARD = st.text("aA1 0,.;\"'“”[](:=-\\\u00a0") | st.text()


@pytest.mark.parametrize(("text", "word"), [(t, w) for w, ts in READINGS.items() for t in ts])
def test_plain_text_is_read_and_its_other_readings_differ(text, word):
    reading = interpret(text)
    assert reading.puzzle == word
    assert reading.note or text == word.text
    assert all(read(text, **options) != word for options in reading.choices.values())


@pytest.mark.parametrize(
    "text", ["1,000", "1,5 2,5", "a, b\nc, d", "size\n1\n2", "Report,,\n1,2,3"]
)
def test_two_readings_are_a_question(text):
    with pytest.raises(AmbiguousError) as asked:
        read(text)
    first, second = asked.value.choices.values()
    assert read(text, **first) != read(text, **second)


@pytest.mark.parametrize("text", ["[]", "[1, 2", "1, 2, ..., 9", '["", "a"]', "a," + "b" * 101])
def test_a_faulty_list_is_refused(text):
    with pytest.raises(PuzzleError):
        read(text)


def test_case_counts_when_asked():
    assert permutations.solve(read("Mother")).rank == 309
    assert read("Mother", case="counts") == Word("Mother")


@given(st.tuples(st.just(Word), AWKWARD) | st.tuples(st.just(Items), st.lists(AWKWARD)))
def test_any_puzzle_survives_text_links_and_workers(recipe):
    try:
        word = recipe[0](recipe[1])
    except PuzzleError:
        assume(False)
    assert read(write(word)) == read(write(word) + "\n") == pickle.loads(pickle.dumps(word)) == word
    assert from_link(to_link(word)) == from_link(to_link(word, "play")) == word


@given(st.lists(st.sampled_from([-10, -1, 2, 9.5, 10]), min_size=1, max_size=7))
def test_numbers_sort_as_numbers_in_every_list(numbers):
    items = Items(numbers)
    expected = [", ".join(map(str, each)) for each in sorted(set(itertools.permutations(numbers)))]
    answer = permutations.solve(items, from_=len(expected))
    assert (answer.solutions, answer.rank) == ((expected[-1],), expected.index(items.text) + 1)
    assert run(permutations.listing(items)).splitlines() == expected
    steps = permutations.SEARCHES["next"](items)
    assert [step.choice for step in steps if isinstance(step, Solution)] == expected


@pytest.mark.parametrize("text", ['How many ways can "stop" be arranged?', "Word: stop"])
def test_words_around_a_word_are_asked_about(text):
    with pytest.raises(AmbiguousError):
        read(text)
    assert read(text, heading="skip") == Word("stop")


@pytest.mark.parametrize("text", ["1..5", "1 … 12", "[1..5]"])
def test_a_range_is_not_arranged_as_it_is_spelt(text):
    with pytest.raises(ValueError, match=r"(?i)write out every item"):
        read(text)


@pytest.mark.parametrize("text", ['{"xs": [4, 5], "k": 1}', "nums = [1, 2, 3], k = 2"])
def test_named_values_are_not_arranged_as_items(text):
    with pytest.raises(AmbiguousError, match="one of several values"):
        read(text)


@pytest.mark.parametrize(
    "text", ["A B C D", "anagrams of listen", "a/b/c", "1-5", "BANANA.", "rot, grün und blau"]
)
def test_signs_that_are_seldom_meant_as_letters_are_asked_about(text):
    with pytest.raises(AmbiguousError):
        read(text)
    assert read(f'exactly "{text}"') == Word(text)


def test_each_answer_about_spaced_words_is_a_reading():
    with pytest.raises(AmbiguousError) as asked:
        read("a b c")
    words = [read("a b c", **options) for options in asked.value.choices.values()]
    assert words == [Items("abc"), Word("abc"), Word("a b c")]


@pytest.mark.parametrize("text", ["arrange STOP", "How many ways can STOP be arranged?"])
def test_a_sentence_round_a_word_in_capitals_is_asked_about(text):
    with pytest.raises(AmbiguousError):
        read(text)
    assert read(text, heading="skip") == Word("STOP")


def test_a_call_of_itertools_takes_its_second_argument():
    assert read("itertools.permutations('ABCD', 2)") == read("ABCD", take=2)
    assert read("permutations([1, 2, 3], r=2)") == read("1, 2, 3", take=2)
