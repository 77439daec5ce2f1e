"""Which symbol is the wall and where the ends are, if the text does not say."""

import random

import pytest

from backtrack.core.errors import AmbiguousError
from backtrack.maze import Maze, interpret, make, read, solve, write
from tests.unit.maze.readers.samples import drawn


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        ("1 0 0\n1 1 0", {"wall": "0", "goal": [(1, 1)]}, "S##\n.G#"),
        ("1 0 0\n0 0 1", {"start": (0, 1), "goal": [(1, 1)]}, "#S.\n.G#"),
        ("1011\n1001\n1101", {"wall": "1"}, "#S##\n#..#\n##G#"),
        ("11111\n1S0G1\n11111", {}, "#####\n#S.G#\n#####"),
        ("%%%%%%\n%P G.%\n%%%%%%", {}, "######\n#S..G#\n######"),
        ("%%%%%%\n%Po.1%\n%%%%%%", {}, "######\n#S.G.#\n######"),
        ("+---+\n|S.#|\n|#.G|\n+---+", {}, "S.#\n#.G"),
        ("0 0 1\n1 0 2", {}, "S.#\n#.G"),
        ("A.#\n#.Z", {"cheese": "Z"}, "S.#\n#.G"),
        ("1S111\n10001\n11101", {}, "#S###\n#...#\n###G#"),
        ("010\n011\n100", {}, "S#.\n.##\n#.G"),
        ("111\n111", {}, "S..\n..G"),
        ("2 3\n0 1 1\n1 1 0\n0 2\n1 0", {}, "#.S\nG.#"),
        ("2 1 1 1\n0 0 0 3", {"wall": "1"}, "S###\n...G"),
        ("####\n    \n####", {}, "####\nS..G\n####"),
        ("####\n#  #\n#\n####\nstart: 1,1", {}, "####\n#S.#\n#..G\n####"),
        (" #   \n # # \n   # ", {}, "S#...\n.#.#.\n...#G"),
        ("110\n010\n011\nStart (0, 1)\nEnd position: (2, 1)", {}, ".S#\n#.#\n#G."),
        ("m = [[0,0],[1,0],[1,0]], src = [0,1], destination = [2,1]", {}, ".S\n#.\n#G"),
        ("[[" + "0, " * 30 + '1]], "start": [0,1], "end": [0,0]', {}, "GS" + "." * 28 + "#"),
        ("0 = wall, 1 = open\n\n0 S 1\n1 1 0\n1 G 0", {}, "#S.\n..#\n.G#"),
        ("S00\n010\n00G\n\n(0: path, 1: wall)", {}, "S..\n.#.\n..G"),
        ("S00\n010\n00G\n\nWalls are 1", {"wall": "0"}, "S##\n#.#\n##G"),
        ("S#G\n   ", {}, "S#G\n..."),
        (" S#\n ##\n G#", {}, ".S#\n.##\n.G#"),
        (" S#\n ##\n G#", {"trim": True}, "S#\n##\nG#"),
        ("X,S,X\n,,\nX,G,X", {}, "#S#\n...\n#G#"),
        ("SH.\n..G", {"wall": "H"}, "S#.\n..G"),
        ("S.G", {"start": (0, 1)}, ".SG"),
        ("S#*G", {"wall": "#"}, "S#.G"),
        ("S..\n.#.\n~~~", {}, "...\n.#.\n~~~".replace(".", "S", 1) + "\ngoal: 2,2"),
        ("+  +--+\n|     |\n+--+  +", {}, "+   +---+\n| S   G |\n+---+   +"),
        (
            "+--+--+\n      |\n+  +  +\n|\n+--+--+",
            {},
            "+---+---+\n  S     |\n+   +   +\n|     G  \n+---+---+",
        ),
    ],
)
def test_walls_and_ends(text, options, expected):
    assert write(read(text, **options)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "S 1 0 1\n0 1 0 0\n1 0 1 1\n0 1 1 G",
        "S00\n010\n00G",
        "S#*G",
        "S.?G",
        "%P.G.%",
        ".2.\n.#.",
        "####\n#..#\n####",
    ],
)
def test_what_is_ambiguous_offers_readings(text):
    with pytest.raises(AmbiguousError) as raised:
        read(text)
    assert raised.value.choices
    mazes = {read(text, **options) for options in raised.value.choices.values()}
    assert len(mazes) == len(raised.value.choices)


def digits_of(maze, wall):
    digits = maze.tiles.decode().translate("01" if wall == "1" else "10")
    rows = (digits[at : at + maze.width] for at in range(0, len(digits), maze.width))
    return "\n".join(map(" ".join, rows))


def homework(chance, count):
    while count:
        height, width, walls = (
            chance.randint(4, 10),
            chance.randint(4, 10),
            chance.uniform(0.15, 0.4),
        )
        tiles = bytes([0, *(chance.random() < walls for _ in range(height * width - 2)), 0])
        maze = Maze(tiles, height, width, (0, 0), ((height - 1, width - 1),))
        if solve(maze).route:
            count -= 1
            yield maze


@pytest.mark.parametrize("wall", "01")
def test_homework_is_never_misread_and_seldom_asked_about(wall):
    asked = 0
    for maze in homework(random.Random(wall), 500):
        try:
            assert read(digits_of(maze, wall)) == maze
        except AmbiguousError as question:
            asked += 1
            assert {"wall": wall} in question.choices.values()
    assert asked <= 500 / 4


@pytest.mark.parametrize("wall", "01")
def test_a_bordered_maze_of_rooms_needs_no_question(wall):
    chance = random.Random(0)
    for seed in range(100):
        rows, columns = chance.randint(2, 8), chance.randint(2, 8)
        [maze] = make(seed=seed, rows=rows, columns=columns, tiles=True)
        tiles = bytearray(maze.tiles)
        tiles[2 * chance.randrange(columns) + 1] = tiles[-2 * chance.randint(1, columns)] = 0
        opened = Maze(bytes(tiles), maze.height, maze.width, maze.start, maze.goals)
        assert read(digits_of(opened, wall)).tiles == tiles


def test_two_blocked_edge_cells_are_not_doors():
    with pytest.raises(AmbiguousError, match="is the wall"):
        read("0 1 0 0 0\n0 1 0 1 0\n0 0 0 1 0\n0 1 1 1 0\n0 0 0 1 0")


def test_an_inferred_wall_is_explained_and_can_be_corrected():
    reading = interpret(drawn("10SG"))
    assert "“1” is wall (it forms the border)" in reading.note
    assert reading.choices == {"“0” is the wall": {"wall": "0"}}
