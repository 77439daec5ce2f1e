"""The words around a maze: its ends, a legend, a rule or mere chat."""

import pytest

from backtrack.core.errors import AmbiguousError
from backtrack.maze import read, write
from tests.unit.maze.readers.samples import TEXT

FIELD = "0 0 0 1\n1 1 0 1\n0 0 0 0"


@pytest.mark.parametrize(
    "words",
    [
        "From (0, 1) to (2, 0)",
        "start_row, start_col = 0, 1\nend_row, end_col = 2, 0",
        "startRow = 0; startCol = 1; endRow = 2; endCol = 0",
        '"start": {"row": 0, "col": 1}, "goal": {"col": 0, "row": 2}',
        "The start is at row 0, column 1 and the exit is at row 2, column 0.",
        "start = [0.0, 1.0], goals = [(2, 0)]",
        "3 4\n0 1\n2 0",
    ],
)
def test_stated_ends_are_used(words):
    for text in f"{words}\n{FIELD}", f"{FIELD}\n\n{words}":
        assert write(read(text)) == ".S.#\n##.#\nG..."


@pytest.mark.parametrize(
    "legend",
    [
        "0 = free, 1 = obstacle",
        "1s are walls",
        "'0' means open",
        "Blocked: 1",
        "1 represents a wall",
    ],
)
def test_a_legend_is_used(legend):
    assert write(read(f"{legend}\n2 is the exit\n\n0 1 0\n0 2 1")) == "S#.\n.G#"


@pytest.mark.parametrize(
    "words",
    ["You may break 1 wall", "k = 2", "via (1, 2)", "Move only right or down", "start_row = 2"],
)
def test_what_may_be_a_condition_is_asked_about(words):
    text = f"{FIELD}\n\n{words}"
    with pytest.raises(AmbiguousError, match=words[:3]) as raised:
        read(text)
    assert read(text, **raised.value.choices["Leave it out"]) == read(FIELD)


@pytest.mark.parametrize(
    "rule",
    ["No left turns.", "You can move up, down, left or right, and you may break a wall."],
)
def test_a_rule_with_no_number_is_asked_about(rule):
    with pytest.raises(AmbiguousError, match="may be part of the puzzle"):
        read(f"{rule}\n{TEXT}")


@pytest.mark.parametrize(
    "remark",
    [
        "You can only move up, down, left or right, but not diagonally.",
        "You cannot walk through walls.",
        "Can you solve it? I can't.",
        "Name: May Smith",
    ],
)
def test_usual_rules_and_chat_are_not_asked_about(remark):
    assert read(f"{remark}\n{TEXT}") == read(TEXT)


@pytest.mark.parametrize(
    "places",
    [
        "Rows and columns are numbered from one.\nStart: (1, 2)\nEnd: (3, 1)",
        "from (1,2) to (3,1), 1-indexed",
        "from (0,1) to (2,0), zero-based",
        "(0,1) is the start and (2,0) is the exit",
    ],
)
def test_places_count_as_the_text_says(places):
    maze = read(f"{places}\n...#\n#...\n...#")
    assert (maze.start, maze.goals) == ((0, 1), ((2, 0),))


def test_both_ends_in_one_assignment():
    maze = read("start, end = (0, 1), (1, 1)\n1 1 0\n0 1 1")
    assert (maze.start, maze.goals) == ((0, 1), ((1, 1),))


@pytest.mark.parametrize(
    "text",
    [
        "1 1 0\n0 1 1\n1 means the rat can pass, 0 means it cannot pass",
        "{{1, 1, 0}, // first row\n {0, 1, 1}}",
        "> S.#\n> #.G",
    ],
)
def test_plain_remarks_and_quoting_change_nothing(text):
    assert read(text) == read("S.#\n#.G")
