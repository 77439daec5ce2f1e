"""A puzzle comes back whole from its text and from its link."""

import pytest
from hypothesis import given, settings, strategies as st

from backtrack.alphametic import Alphametic, read, write
from backtrack.alphametic.link import decode, encode
from backtrack.core.errors import LinkError, PuzzleError
from backtrack.core.kinds import from_link, to_link
from tests.unit.alphametic import strategies


def test_a_puzzle_at_the_limit_reads_back():
    puzzle = read("A+" * 9_998 + "A=BC", base=16, leading_zeros=True, pin={"A": 3})
    assert read(write(puzzle)) == decode(encode(puzzle)) == puzzle


@given(strategies.puzzles)
def test_text_and_links_read_back(case):
    assert read(write(case.puzzle)) == from_link(to_link(case.puzzle)) == case.puzzle


PIECES = [
    *"ABxX?12₁²+-*/^=<()[];,.:'\" \n\tßıiİ\u0301\u200dᄀ\u1161ǅŉ",
    "---",
    "AND",
    " x ",
    *"!%√🍎🇫🏽",
    *(" or ", " mod ", "OR", "prime("),
    "\n+ ",
]


@settings(max_examples=600)
@given(st.text() | st.lists(st.sampled_from(PIECES)).map("".join), st.sampled_from(["", "=A"]))
def test_any_text_is_a_puzzle_that_reads_back_or_is_refused(text, ending):
    for reader in read, lambda text: decode({"text": text, "pins": text[:1].strip("AB")}):
        try:
            puzzle = reader(text + ending)
        except PuzzleError:
            continue
        assert read(write(puzzle)) == decode(encode(puzzle)) == puzzle


def test_link_fields_are_permanent():
    fields = {
        "text": "bA+BexCp2dD=qE;Al=B;Cn=D;DgA",
        "base": "12",
        "zeros": "1",
        "pins": "A=1,q1=11",
    }
    text = "(A + B) * C^2 / D = ?E; A <= B; C != D; D > A"
    puzzle = Alphametic(text, 12, True, {"A": 1, "?1": 11})
    assert (decode(fields), encode(puzzle)) == (puzzle, fields)


@pytest.mark.parametrize(
    "fields", [{}, {"text": "A="}, {"text": "A=B", "base": "1"}, {"text": "A=B", "pins": "C=1"}]
)
def test_a_damaged_link_is_refused(fields):
    with pytest.raises(LinkError):
        decode(fields)
