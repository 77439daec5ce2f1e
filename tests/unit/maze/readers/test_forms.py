"""The ways to write a maze down, and the texts that are refused."""

import json

import pytest
from hypothesis import given, settings, strategies as st

from backtrack.core.errors import LimitError, PuzzleError
from backtrack.maze import read, show, solve, write
from tests.unit.maze.readers.samples import ROWS, TEXT, drawn
from tests.unit.maze.strategies import mazes

BITS = [[1, 1, 0, 1, 1], [0, 1, 1, 1, 0], [1, 0, 0, 1, 0], [1, 1, 0, 1, 1]]
BITS_MAZE = "S.#..\n#...#\n.##.#\n..#.G"
THIN = "+---+---+---+\n| S     |   |\n+---+   +   +\n|         G |\n+---+---+---+"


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
