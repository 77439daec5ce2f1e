import pytest
from hypothesis import given, settings, strategies as st

from backtrack.core.errors import LimitError, LinkError, PuzzleError
from backtrack.core.kinds import from_link, to_link
from backtrack.maze import STYLES, make, read, solve
from backtrack.maze.link import decode, encode
from tests.unit.maze.strategies import mazes


@settings(max_examples=200)
@given(mazes(most=20))
def test_a_link_gives_the_maze_back(maze):
    assert from_link(to_link(maze)) == maze


@pytest.mark.parametrize("tiles", [False, True])
@pytest.mark.parametrize("style", STYLES)
def test_fifty_by_fifty_rooms_fit_in_a_chat_message(style, tiles):
    [maze] = make(seed=1, rows=50, columns=50, style=style, tiles=tiles)
    assert len(to_link(maze)) < 1600


def test_the_format_is_permanent():
    small = {"tiles": "2x3", "start": "0,0", "goal": "0,2;1,2", "grid": "010-020"}
    assert decode(small) == read("S#G\n.~G")
    # Eight bits, 01000000 and 00000001, each in a stored block of deflate.
    packed = {"tiles": "2x4", "start": "0,0", "goal": "0,3", "walls": "AQEA.v9A", "mud": "AQEA.v8B"}
    assert decode(packed) == read("S#.G\n...~")
    # The seven tiles between rooms and posts, in reading order: 1101011.
    thin = {"rooms": "1x2", "start": "0,0", "goal": "0,1", "walls": "AQEA.v.W"}
    assert decode(thin) == read("+---+---+\n  S | G  \n+---+---+")
    assert solve(decode(small | {"diagonals": "1"})).cost == 7


@settings(max_examples=300)
@given(mazes(most=16), mazes(most=16), st.data())
def test_damaged_fields_give_a_maze_or_our_own_error(maze, other, data):
    fields, strangers = dict(encode(maze)), encode(other)
    name = data.draw(st.sampled_from(sorted({*fields, *strangers})))
    values = st.text("0123x,;-.A٣", max_size=12) | st.sampled_from(list(strangers.values()))
    fields[name] = data.draw(values)
    try:
        decoded = decode(fields)
    except PuzzleError:
        return
    assert decode(encode(decoded)) == decoded


def test_sizes_are_checked_before_anything_is_unpacked():
    ends = {"start": "0,0", "goal": "0,1", "walls": "AQEA.v9A"}
    with pytest.raises(LimitError):
        decode({"tiles": "99999x99999", **ends})
    with pytest.raises(LinkError):
        decode({"tiles": "9x9", **ends})


def test_a_fifty_room_maze_fits_a_chat_message():
    [made] = make(seed=5, rows=50, columns=50, loops=0.2)
    assert len(to_link(made)) < 1900
