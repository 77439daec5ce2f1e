from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings, strategies as st

from backtrack.core.errors import PuzzleError
from backtrack.maze import blank, check_route, read, solve
from tests.unit.maze.strategies import mazes

FIELD = blank(3, 4)


@pytest.mark.parametrize(
    "text",
    [
        "RIGHT RIGHT RIGHT DOWN DOWN",
        "right, right, right, down, down.",
        "['RIGHT', 'RIGHT', 'RIGHT', 'DOWN', 'DOWN']",
        "Right -> Right -> Right -> Down -> Down",
        "RIGHT → RIGHT → RIGHT → DOWN → DOWN",
        "1. right\n2. right\n3. right\n4. down\n5. down",
        "1. R 2. R 3. R 4. D 5. D",
        "right 3, then down 2",
        "Go right 3 times and down 2 steps",
        "3 steps right, 2 steps down",
        "R-R-R-D-D",
        "RRRDD",
        "eeess",
        "east east east south south",
        "→→→↓↓",
        "→ → → ↓ ↓",
        ">>>vv",
        "RIGHT×3 DOWN×2",
        "RIGHT×3 DOWN DOWN",
        "right x 3, down x2",
        "RIGHTx3 DOWN*2",
        "3R 2D",
        "3R2D",
        "R 2R 2D",
        "3 right 2 down",
        "3x right, 2 x down",
        "R3 D2",
        "R3D2",
        "R3 D D",
        "RR R1 D2",
        "3R, D2",
        "```\nRRR\r\nDD\n```",
    ],
)
def test_moves_as_people_write_them(text):
    check = check_route(FIELD, text)
    assert check.valid and str(check.route) == "RIGHT×3 DOWN×2"


@given(mazes())
def test_our_own_routes_pass(maze):
    route = solve(maze).route
    for text in () if route is None else (str(route), " ".join(route.moves)):
        check = check_route(maze, text)
        assert check.valid and check.route == route and "No route is better" in check.sentence


@pytest.mark.parametrize(
    ("text", "sentence", "blocked"),
    [
        ("D R U", "Move 3, UP from row 1, column 1, runs into a wall.", (0, 1)),
        ("99999999L", "Move 1, LEFT from row 0, column 0, leaves the maze.", (0, -1)),
        ("DR", "After 2 moves your route ends at row 1, column 1, where there is no cheese.", None),
        ("DUDRRU", "Your route is valid: 6 moves. The shortest takes 4.", None),
    ],
)
def test_verdicts(text, sentence, blocked):
    check = check_route(read("S#G\n..."), text)
    assert (check.sentence, check.blocked) == (sentence, blocked)


def test_diagonals():
    slanted = replace(FIELD, diagonals=True)
    assert check_route(slanted, "DR se RIGHT").route.moves == ["DOWN-RIGHT", "DOWN-RIGHT", "RIGHT"]
    assert "allows no diagonal" in check_route(FIELD, "DOWN-RIGHT").sentence
    assert "cuts a corner" in check_route(read("S#\n.G", diagonals=True), "↘").sentence
    assert "The cheapest costs 3.83." in check_route(slanted, "RRRDD").sentence


@pytest.mark.parametrize("text", ["R R jump", "RED", "3", "R 2 3 D", "R?"])
def test_what_is_not_a_move_is_refused(text):
    with pytest.raises(PuzzleError):
        check_route(FIELD, text)


@settings(max_examples=300)
@given(st.text("RDLU rd0123x×,.->→\n_é", max_size=12))
def test_any_text_gives_a_check_or_our_own_error(text):
    with suppress(PuzzleError):
        assert all(cell in FIELD for cell in check_route(FIELD, text).route.cells())
