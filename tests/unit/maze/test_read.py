import json
import random

import pytest
from hypothesis import given, settings, strategies as st

from backtrack.core.errors import AmbiguousError, LimitError, PuzzleError
from backtrack.maze import Maze, interpret, make, read, show, solve, write
from tests.unit.maze.strategies import mazes

ROWS = ["#########", "#S..#...#", "###.#.#.#", "#.....#G#", "#########"]
TEXT = "\n".join(ROWS)
BITS = [[1, 1, 0, 1, 1], [0, 1, 1, 1, 0], [1, 0, 0, 1, 0], [1, 1, 0, 1, 1]]
BITS_MAZE = "S.#..\n#...#\n.##.#\n..#.G"
THIN = "+---+---+---+\n| S     |   |\n+---+   +   +\n|         G |\n+---+---+---+"


def drawn(symbols, between="", row="{}"):
    table = dict(zip("#.SG", symbols, strict=True))
    return "\n".join(row.format(between.join(map(table.get, line))) for line in ROWS)


def matrix(between, row="{}", cell="{}", rows="\n"):
    return rows.join(row.format(between.join(map(cell.format, line))) for line in BITS)


GRIDS = [
    *map(
        drawn, ["# SG", "XOAB", "x.se", "#+MC", "█ SF", "* SE", "% P.", "⬛⬜🐭🧀", "#-RC", "+ SG"]
    ),
    *map(
        drawn,
        ["10SG", "01SG", "1023", "0123", "#0SG", "#.SX", "＃．ＳＧ", "O.SG", "#\xa0SG", "1 SG"],
    ),
    drawn(["⬛\ufe0f", "⬜\ufe0f", "🐁", "🧀"]),
    *(drawn(symbols, between) for symbols in ("#.SG", "10SG", "X SG") for between in " ,;\t"),
    drawn("#.SG", "  "),
    drawn("#.@T"),
    drawn("10SG", ", ", "{},"),
    drawn(["X", "", "S", "G"], ","),
    drawn("10SG", '","', '"{}"'),
    drawn("# SG", "', '", "['{}'],"),
    drawn("# SG", "' '", " ['{}']"),
    drawn("# SG", row='    "{}",'),
    drawn("10SG", " | ", "| {} |"),
    drawn("# SG", row="\t{}"),
    drawn("# SG", row="   {}  "),
    drawn("10SG", ",", ",{},,"),
    json.dumps(ROWS),
    json.dumps({"name": "My maze", "rows": ROWS}),
    f'maze = """{TEXT}"""',
    f'maze = """\\\n{TEXT}\n"""',
]
WRAPPINGS = [
    "{}",
    "\ufeff{}\n\n\n",
    "```text\n{}\n```",
    "5 9\n{}",
    "9x5\n\n{}",
    "5\n9\n{}",
    "Maze 3 (hard)\n{}\nFind the way out: it's 12 moves!",
    "Escape\n======\n{}\n\n2024-03-01",
    "Q1\n\n{}\n\n*****",
    "# Week 1\n\n{}\n   \n",
    "5 9\nThe grid:\n{}",
    "Q3\n{}",
    "Week 3 homework\n- - - - - - - - - - - - - - - - - - - - - - - - -\n{}",
    "Maze 3\nBy Ann, 12 March 2024\nSolve this:\n{}",
    "---- Level 2 of 9 ----\n{}\n--------------------\nsteps: 12",
    "#1\n5 9\n{}",
    "1. Maze\n5 9\n{}",
    "Легенда: [S] и [G]\n,,,,\n{}\n,,,,",
]


@pytest.mark.parametrize("wrapping", WRAPPINGS)
def test_every_grid_in_every_wrapping(wrapping):
    for grid in GRIDS:
        for line_end in "\n", "\r\n", "\r", "\r\r\n":
            text = wrapping.format(grid).replace("\n", line_end)
            assert write(read(text)) == TEXT, text


@pytest.mark.parametrize(
    "text",
    [
        matrix(""),
        matrix("   ", " {} "),
        matrix(" ", cell="{:.18e}"),
        matrix(",", cell="{}E+00"),
        matrix(";", cell="{},0"),
        matrix(",", cell='"{}.0"'),
        matrix("", '"{}",'),
        matrix(" ", rows="\n\n"),
        str(BITS),
        str([[bool(bit) for bit in row] for row in BITS]),
        str(tuple(map(tuple, BITS))),
        json.dumps({"maze": BITS, "start": [0, 0], "end": [3, 4]}, indent=2),
        f"np.array({BITS}, dtype=int)\nstart = (0, 0)\ngoal = (3, 4)\nprint(solve(maze))",
        "[" + matrix(" ", "[{}]", "{}.", "\n ") + "]",
        "[" + matrix(" ", rows="; ") + "]",
        "int maze[4][5] = {\n" + matrix(", ", "  {{{}}}, // a row (of 5)") + "\n};",
        "maze = [\n" + matrix(", ", "  [{}],  # a row") + "\n]",
        "int[][] m = new int[][] {" + matrix(",", "new int[]{{{}}}", rows=",") + "};",
        "4 5\n" + matrix(" "),
        "4 5\n" + matrix("") + "\n0 0\n3 4",
        "4 5 " + matrix(" ", rows=" ") + " 0 0 3 4",
        "Homework\n4\n5\n" + matrix("\n") + "\n0\n0\n3\n4\nGood luck",
        ",0,1,2,3,4\n" + "\n".join(f"{n},{row}" for n, row in enumerate(matrix(",").split())),
        "0,1,2,3,4\n" + matrix(","),
        "   0  1  2  3  4\n"
        + "\n".join(f"{n}  {row}" for n, row in enumerate(matrix("  ").split("\n"))),
    ],
)
def test_matrices(text):
    assert write(read(text)) == BITS_MAZE


@pytest.mark.parametrize(
    "text",
    [
        THIN.replace("+", "o"),
        "+--+--+--+\n|S    |  |\n+--+  +  +\n|       G|\n+--+--+--+",
        "+-+-+-+\n|S  | |\n+-+ + +\n|    G|\n+-+-+-+",
        "┌───────┬───┐\n│ S     │   │\n├───╴   ╵   │\n│         G │\n└───────────┘",
        "Maze 1\n------\n2 3\n" + "\n".join(f"  {line}" for line in THIN.split("\n")) + "\nThe end",
        THIN.replace("\n", "\n\n"),
        THIN.replace("S", " ").replace("G", " "),
        json.dumps(THIN.split("\n")),
        " - - -\n|S  | |\n -\n|    G|\n - - -",
        " --- --- ---\n| S     |   |\n ---\n|         G |\n --- --- ---",
        "Maze 2\n _____\n|_  | |\n|_____|",
        "__________\n|__   |  |\n|________|",
    ],
)
def test_thin_walls(text):
    assert write(read(text)) == THIN
    assert write(read(text, wall="+-|")) == THIN


def test_moving_ai():
    text = "type octile\nheight 2\nwidth 4\nmap\n.G@T\nSW..\n"
    assert write(read(text)) == "S.##\n.#.G"
    with pytest.raises(PuzzleError, match="1 row, but its height is 2"):
        read(text[:-5])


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


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no maze"),
        ("{}\n{}", "."),
        ("Dear class,\nit is attached.\n1", "no maze"),
        ("S.S\n..G", "row 0, column 0 and at row 0, column 2"),
        ("1,1,1\n1,0\n1,1,1", "line 2 has 2 tiles, but others have 3"),
        ("1,1,1\n1,,0\n1,1,1", "row 1, column 1"),
        (drawn("# SG").replace("S  ", "S "), "line 2 has 8 tiles"),
        (drawn("# SG").replace("S  ", "S   "), "line 2 has 10 tiles"),
        (drawn("# SG", row="    {}").lstrip(), "line 1"),
        ("6 9\n" + TEXT, "“6 9”"),
        (TEXT + "\nAnother\n" + TEXT, "Line 6"),
        (TEXT + "  the last row", "the last row"),
        ("1 1 0  first row\n1 1 1\n0 1 1", "first row"),
        ("10101\n1qz01\n10101\n11111", "Line 2"),
        ("####\n\n####", "Line 2 is empty"),
        ("0 0 1 0 1 1\n0 1 1 0 0 1\n0 2 1 1 0 0\n0 3 1 0 0 0\n0 4 1 0 0 0", "3|4"),
        ("[[[1,0,1,1],[1,1,0,0]],[[1,0,1,1],[0,1,1,1]]]", "walls for each cell"),
        ("a = [[1,1],[0,1]]\nb = [[1,0],[1,1]]", "“b = "),
        ("9 5 3\n12 7 10", "wall bits"),
        ("9553\nAC3A\nC546", "."),
        ("[[1 1 ... 1]\n [0 1 ... 1]]", "shortened"),
        ("[[Infinity, 1, 1], [1, 1, 0], [0, 1, 1]]", "Infinity"),
        ("1,1,0\n0,1,1\n1,#VALUE!,1", "VALUE"),
        ("1 0.5\n1 1", "0.5"),
        ("SEE\n#EE", "several"),
        ("S.G.F", "which is the cheese"),
        ('{"maze": [[null,0,1],[1,1,1],[0,0,1]]}', "null"),
        (THIN.replace("S     |", "S    | "), "line 2"),
        (THIN.rpartition("\n")[0], "line 4"),
        (THIN.replace("+---+   +", "+-  +   +"), "line 3"),
        (THIN.replace("G", "?"), "line 4"),
        ("2 2\n1 1\n1 1\n0 0\n5 5", "row 5, column 5 is outside"),
    ],
)
def test_refusals_say_what_and_where(text, message):
    with pytest.raises(PuzzleError, match=message):
        read(text)


@pytest.mark.parametrize("row", ["." * 4_200_001, "0," * 4_200_001, "S" + "G" * 10_001], ids=len)
def test_limits(row):
    with pytest.raises(LimitError):
        read(row)


def test_a_maze_of_any_shape():
    assert (
        read("S\n" + ".\n" * 100_000 + "G").height
        == read("S" + "." * 100_000 + "G").width
        == 100_002
    )


@settings(max_examples=500)
@given(mazes(most=5))
def test_what_is_written_reads_back_with_or_without_its_route(maze):
    assert read(write(maze)) == maze
    assert read(show(maze, solve(maze))) == maze


PIECES = [*"01#. SG~+-|o,;\t\n\n\n[]\"'23X", "+--+", "start: 0,0", "Maze", "\n+-+\n", "²", "\x00"]


@settings(max_examples=600)
@given(
    st.sampled_from(["", THIN, matrix(","), *GRIDS]),
    st.lists(st.tuples(st.integers(0, 90), st.sampled_from(PIECES), st.integers(0, 2)), max_size=8),
)
def test_any_text_gives_a_maze_or_our_own_error(text, slips):
    for at, piece, lost in slips:
        text = text[:at] + piece + text[at + lost :]
    try:
        maze = read(text)
    except PuzzleError:
        return
    assert read(write(maze)) == maze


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
