"""What Watch says of arrangements."""

import re
from itertools import permutations
from math import inf

from hypothesis import given, strategies as st

from backtrack.core.steps import Place, Solution, TakeBack
from backtrack.page.modes.watch.narration import narrate
from backtrack.permutations import Items, Word
from tests.unit.page.watch.telling import at, scene_of, seeded, told

words = st.text("ABC ", min_size=1, max_size=4).map(Word)
lists = st.lists(st.sampled_from([2, 10, 33, 4]), min_size=1, max_size=4).map(Items)
some = (words | lists).flatmap(lambda word: st.integers(1, len(word.letters)).map(word.taking))


def letters_in(word, text):
    text = text.strip("“”").replace("␣", " ").replace("the space", " ").replace("The space", " ")
    return tuple(text.split(", ") if isinstance(word, Items) else text)


@seeded
@given(words | lists | some)
def test_what_is_said_to_be_listed_has_been(word):
    listed, row = [], list(word.letters)
    for step, said, _ in told(scene_of(word, "backtracking")):
        assert word.noun == "letter" or "letter" not in said
        if isinstance(step, Solution):
            number, text = re.match(r"Arrangement (\d+): (.+?)\. ", said).groups()
            listed.append(letters_in(word, text))
            assert int(number) == len(listed) and listed[-1] == tuple(row[: word.places])
            continue
        deed, name, place = re.match(r"(\w+)(?: back)? (.+?) \w+ place (\d)", said).groups()
        here, there = int(place) - 1, int(re.findall(r"place (\d)", said)[deed == "Swap"]) - 1
        if deed == "Swap":
            row[here], row[there] = row[there], row[here]
        assert (row[here],) == letters_in(word, name)
        if "only" in said:
            assert here == len(row) - 1
        if not isinstance(step, Place):
            start = letters_in(word, re.search("starts with (.+) is listed", said)[1])
            orders = permutations(word.letters, word.take)
            meant = {order for order in orders if order[: len(start)] == start}
            assert meant and meant <= set(listed)
        if back := re.search(r"back to place (\d)", said):
            there = int(back[1]) - 1
            row[here], row[there] = row[there], row[here]
    assert row == list(word.letters)


@seeded
@given(words | lists | some)
def test_following_the_words_of_next_in_order_lists_in_order(word):
    row, orders = sorted(word.letters), sorted(set(permutations(word.letters, word.take)))
    for step, said, player in told(scene_of(word, "next")):
        assert word.noun == "letter" or "letter" not in said
        if isinstance(step, Solution):
            assert tuple(row[: word.places]) == orders[player.now.solutions - 1]
            continue
        here = int(re.search(r"place (\d)", said)[1]) - 1
        if found := re.search(r"\. (.+) does not sort before (.+) on its right", said):
            assert letters_in(word, found[1]) + letters_in(word, found[2]) == (*row[here:][:2],)
            assert row[here] >= row[here + 1]
            assert ("no arrangement comes after" in said) == player.ended
        elif found := re.match(r"Swap (.+) into .* right of (.+), it is the next larger", said):
            larger = min(letter for letter in row[here:] if letter > row[here])
            assert letters_in(word, found[1]) + letters_in(word, found[2]) == (larger, row[here])
            there = max(place for place, letter in enumerate(row) if letter == larger)
            row[here], row[there] = row[there], row[here]
        else:
            row[here:] = row[here:][::-1]
            assert row[here:] == sorted(row[here:], reverse="left out" in said)
            assert said.startswith("Nothing") == (len(row[here:]) == 1)


def test_the_end_says_what_its_last_step_was():
    scene = scene_of(Word("ABC"), "next")
    _, headline, detail, _ = narrate(scene, at(scene, inf))
    assert headline == "6 arrangements in all"
    assert detail.startswith("No swap at place 1. C does not sort before B on its right, so no")
    assert not any("letter" in s.about for s in scene_of(Items([1]), "next").alternatives.values())


def test_a_long_start_is_not_cut_short():
    scene = scene_of(Word("A" * 39 + "B"), "backtracking")
    said = next(said for step, said, _ in told(scene) if isinstance(step, TakeBack))
    assert "starts with the first 39 letters here and then B is listed" in said
