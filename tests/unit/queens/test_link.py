import contextlib

import pytest
from hypothesis import given, strategies as st

from backtrack.core import kinds, links
from backtrack.core.errors import PuzzleError
from backtrack.queens import Board
from backtrack.queens.link import decode, encode
from tests.unit.queens.strategies import boards


@given(boards(sizes=[1, 8, 26, 27, 200]))
def test_a_link_carries_its_board(board):
    assert kinds.from_link(kinds.to_link(board, "play")) == board


@pytest.mark.parametrize(
    ("fields", "board"),
    [
        ({"size": "1000000"}, Board(1_000_000)),
        ({"size": "8", "queens": "b4,d5", "blocked": "a1"}, Board(8, {(4, 1), (3, 3)}, {(7, 0)})),
    ],
)
def test_simple_boards_stay_readable(fields, board):
    assert encode(board) == fields
    assert decode(fields) == board


def test_packed_squares_go_row_by_row():
    assert decode({"size": "2", "squares": "Y2BkYgAA"}) == Board(2, {(0, 1)}, {(1, 0)})


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"size": "8", "queens": "i1"},
        {"size": "8", "queens": "a9"},
        {"size": "30", "queens": "a1"},
        {"size": "8", "queens": "a1", "blocked": "a1"},
        {"size": "2", "squares": links.pack(bytes(3))},
        {"size": "2", "squares": links.pack(bytes([0, 0, 0, 3]))},
        {"size": "1000000", "squares": links.pack(bytes(4))},
    ],
)
def test_damage_is_refused(fields):
    with pytest.raises(PuzzleError):
        decode(fields)


@given(
    st.dictionaries(st.sampled_from(["queens", "blocked", "squares"]), st.text("ab019,-Y")),
    st.text("0128", max_size=3),
)
def test_any_fields_are_a_board_or_our_own_error(fields, size):
    with contextlib.suppress(PuzzleError):
        assert decode(fields | {"size": size}).size == int(size)
