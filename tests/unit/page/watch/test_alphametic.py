"""What Watch says of digits."""

import re
from itertools import pairwise

import pytest
from hypothesis import given, strategies as st

from backtrack import alphametic
from backtrack.core.steps import Place, TakeBack
from tests.unit.page.watch.telling import drawn, scene_of, seeded, texts, told
from tests.unit.strategies import PUZZLES


@pytest.mark.parametrize("search", alphametic.SEARCHES)
@seeded
@given(puzzle=PUZZLES["alphametic"], pin=st.none() | st.integers(0, 1))
def test_what_is_said_of_digits_is_on_the_tiles(search, puzzle, pin):
    if pin is not None and puzzle.letters and not puzzle.pins:
        puzzle = puzzle.pin(puzzle.letters[0], pin)
    scene, pins = scene_of(puzzle, search), dict(puzzle.pins)
    for step, said, player in told(scene, 40):
        labels = texts(drawn(scene, player))
        tiles = set(pairwise(labels))  # a digit, and the letter under it
        assert all((str(digit), letter) in tiles for letter, digit in pins.items())
        if taken := re.search(r"(\d+) is taken by (\w)", said):
            assert taken.groups() in tiles
        if isinstance(step, Place | TakeBack):
            assert ("pinned" in said) == (step.choice.letter in pins)
        if "arithmetic holds" in said:
            digits = dict(player.now.choices())
            assert digits in alphametic.solve(puzzle, limit=10**4).solutions
        if column := re.search(r"n (?:the (\S+) column|(column \d+) from)", said):
            is_stacked = len(alphametic.as_sum(puzzle).addends) > 1
            assert not is_stacked or (column[1] or column[2]) in " ".join(labels)
        if adding := re.search(r"(\d+(?: \+ \d+)+)(?: carried)? makes (\d+)", said):
            assert sum(map(int, adding[1].split("+"))) == int(adding[2])
        if ending := re.search(r"(\d+), which does not end in (\d+)", said):
            assert int(ending[1]) % puzzle.base != int(ending[2])


def test_digits_that_could_not_be_judged_are_not_called_wrong():
    scene = scene_of(alphametic.read("9^9^9 + A = 9^9^9 + 1"), "naive")
    assert any(said.startswith("A = 1 cannot be judged") for _, said, _ in told(scene))
