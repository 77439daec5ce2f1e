import itertools
import unicodedata

import pytest
import regex
from hypothesis import given, strategies as st

from backtrack import PuzzleError, from_link, permutations, to_link
from backtrack.core import links
from backtrack.core.errors import LimitError
from backtrack.core.jobs import run
from backtrack.core.steps import Solution
from backtrack.permutations import Word, play
from backtrack.permutations.graphemes import graphemes

words = st.text("abcd ", min_size=1, max_size=6).map(Word)


def by_brute_force(word, repeats):
    arrangements = ["".join(each) for each in itertools.permutations(word.letters)]
    return sorted(arrangements if repeats else set(arrangements))


def watched(word, search):
    return [s.choice for s in permutations.SEARCHES[search](word) if isinstance(s, Solution)]


@given(words, st.booleans(), st.data())
def test_any_page_of_the_list_matches_brute_force(word, repeats, data):
    expected = by_brute_force(word, repeats)
    first = data.draw(st.integers(1, len(expected)))
    answer = permutations.solve(word, from_=first, limit=7, repeats=repeats)
    assert list(answer.solutions) == expected[first - 1 : first + 6]
    assert answer.count == len(expected)
    assert answer.rank == expected.index(word.text) + 1


@given(st.text("abcde", min_size=1, max_size=8).map(Word), st.booleans())
def test_the_downloaded_list_matches_brute_force(word, repeats):
    assert run(permutations.listing(word, repeats)).splitlines() == by_brute_force(word, repeats)


@given(words, st.data())
def test_swap_order_is_the_order_of_the_textbook_search(word, data):
    expected = watched(word, "backtracking")
    assert sorted(expected) == watched(word, "next") == by_brute_force(word, repeats=False)
    first = data.draw(st.integers(1, len(expected)))
    answer = permutations.solve(word, algorithm="backtracking", from_=first, limit=1000)
    assert list(answer.solutions) == expected[first - 1 :]
    assert run(permutations.listing(word, swap_order=True)).splitlines() == expected


def test_swap_order_with_repeats():
    answer = permutations.solve(Word("aab"), algorithm="backtracking", repeats=True)
    assert answer.solutions == ("aab", "aba", "aab", "aba", "baa", "baa")


@pytest.mark.parametrize("algorithm", [None, "backtracking"])
def test_a_thousand_letters(algorithm):
    word = Word("abcde" * 200)
    position = permutations.count(word.letters) // 3
    one, other = permutations.solve(word, algorithm=algorithm, from_=position, limit=2).solutions
    assert sorted(one) == sorted(other) == sorted(word.text)
    assert one != other
    assert algorithm or permutations.rank(one) == position


def test_limits():
    with pytest.raises(LimitError):
        Word("a" * 1001)
    with pytest.raises(LimitError):
        run(permutations.listing(Word("abcdefghijkl")))
    with pytest.raises(PuzzleError, match="from 1 to 6"):
        permutations.solve(Word("abc"), from_=7)


LETTERS = [
    "a",
    " ",
    "e\u0301",
    "q\u0303",
    "👩‍👩‍👧",
    "👍🏽",
    "🇫🇷",
    "❤️",
    "1️⃣",
    "🏳️‍🌈",
    "क्षि",
    "नि",
    "한",
    "น้ำ",
]


@given(st.lists(st.sampled_from([*LETTERS, "🏴\U000e0067\U000e0062\U000e007f", "🇩"])))
def test_letters_split_as_the_regex_library_splits_them(pieces):
    text = "".join(pieces)
    assert graphemes(text) == regex.findall(r"\X", text)


@pytest.mark.parametrize(
    "block", [*range(0x900, 0x1200, 0x80), 0x600, 0x1780, 0x1A20, 0x1B00, 0x1B80, 0xA980, 0xAA60]
)
def test_conjuncts_split_as_the_regex_library_splits_them(block):
    known = [c for c in map(chr, range(block, block + 0x80)) if unicodedata.category(c) != "Cn"]
    links = ["", "\u200d", *(c for c in known if unicodedata.combining(c) == 9)]
    for one, link, joiner in itertools.product(known[::9], links, ["", "\u200c", "\u200d"]):
        text = "".join(one + link + joiner + other + " " for other in known)
        assert graphemes(text) == regex.findall(r"\X", text)


def test_an_accent_is_the_same_letter_however_it_is_typed():
    assert permutations.count(Word("é" + unicodedata.normalize("NFD", "é")).letters) == 1


@pytest.mark.parametrize("text", ["stop\n", "\ufeffstop\r\n\r\n", "```\nstop\n```", "  stop \n"])
def test_files_as_people_save_them(text):
    assert permutations.read(text) == Word("stop")


def test_spaces_are_pointed_out():
    reading = permutations.interpret("a b")
    assert "1 space" in reading.note
    assert permutations.read("a b", **reading.choices["Leave spaces out"]) == Word("ab")


@pytest.mark.parametrize(("text", "cause"), [("a,b\0", "Item 2"), ("a\0b", "Letter 2")])
def test_bad_input_is_named_with_its_place(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        permutations.read(text)


@given(st.lists(st.sampled_from([*LETTERS, "🇩"]), min_size=1).map("".join).map(Word))
def test_a_challenge_link_carries_any_word(word):
    assert from_link(to_link(word, "play")) == word


@pytest.mark.parametrize("text", ["ALMOST", "SPONGE", "ON"])
def test_a_challenge_link_does_not_spell_the_word(text):
    fields = links.parse(to_link(Word(text), "play")).fields
    assert links.unpack(fields["jumble"], 100).decode().replace("\n", "") != text
    assert set(fields) == {"jumble", "key"}


@given(words)
def test_hints_alone_win_a_jumble_and_never_unplace_a_letter(word):
    jumble = play.start(word)
    assert jumble.won == (len(set(word.letters)) == 1)
    while not jumble.won:
        hinted = jumble.give(jumble.first_wrong())
        for before, after, right in zip(jumble.letters, hinted.letters, word.letters, strict=True):
            assert after == right or before != right
        assert hinted.letters != jumble.letters
        jumble = hinted
