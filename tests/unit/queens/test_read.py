import contextlib
import json

import pytest
from hypothesis import given, settings, strategies as st

from backtrack.core.errors import AmbiguousError, LimitError, PuzzleError
from backtrack.queens import EXAMPLES, Board, interpret, read, show, solve, write
from tests.unit.queens.strategies import boards

# Not symmetric in any way, so that a turned or mirrored reading would show.
TWO = Board(4, {(0, 1), (1, 3)})

DRAWINGS = [
    ".Q..\n...Q\n....\n....",
    "\ufeff.Q..\r\n...Q\r\n\r\n....\r\n....\r\n",
    "```\n    . q . .\n    . . . q\n    . . . .\n    . . . .\n```",
    "\t.Q..\n\t...Q\n\t....\n\t....",
    "-Q--\n---Q\n----\n----",
    "Board\n=====\n- Q - -\n- - - Q\n- - - -\n- - - -",
    "_ Q _ _\n_ _ _ Q\n_ _ _ _\n_ _ _ _",
    "* Q * *\n* * * Q\n* * * *\n* * * *",
    "* = queen\n. * . .\n. . . *\n. . . .\n. . . .",
    ". Q1 . .\n. . . Q2\n. . . .\n. . . .",
    '[FEN "1Q2/3Q/4/4 w - - 0 1"]',
    "⬜👑⬜⬛\n⬛⬜⬛👑\n⬜⬛⬜⬛\n⬛⬜⬛⬜",
    "·♛\ufe0e··\n···♛\ufe0e\n····\n····",
    "My homework, week 3\n.Q..\n...Q\n....\n....\nDue on Monday.",
    "Exercise B2\n.Q..\n...Q\n....\n....",
    "Queens\n.Q..\n...Q\n....\n....",
    "4\n.Q..\n...Q\n....\n....",
    "4 4\n0 1 0 0\n0 0 0 1\n0 0 0 0\n0 0 0 0",
    "4 . Q . .\n3 . . . Q\n2 . . . .\n1 . . . .\n  a b c d",
    "  abcd\n4 .Q.. 4\n3 ...Q 3\n2 .... 2\n1 .... 1",
    "  0 1 2 3\n0 0 1 0 0\n1 0 0 0 1\n2 0 0 0 0\n3 0 0 0 0",
    ",0,1,2,3\n0,0,1,0,0\n1,0,0,0,1\n2,0,0,0,0\n3,0,0,0,0",
    "+---+---+---+---+\n|   | Q |   |   |\n+---+---+---+---+\n|   |   |   | Q |\n"
    "+---+---+---+---+\n|   |   |   |   |\n+---+---+---+---+\n|   |   |   |   |\n+---+---+---+---+",
    "  ┌─────────┐\n4 │ . Q . . │\n3 │ . . . Q │\n2 │ . . . . │\n1 │ . . . . │\n  └─────────┘",
    "|a|b|c|d|\n|-|-|-|-|\n| |Q| | |\n| | | |Q|\n| | | | |\n| | | | |",
    "|_|Q|_|_|\n|_|_|_|Q|\n|_|_|_|_|\n|_|_|_|_|",
    "[ ][Q][ ][ ]\n[ ][ ][ ][Q]\n[ ][ ][ ][ ]\n[ ][ ][ ][ ]",
    "0100\n0001\n0000\n0000",
    "0;1;0;0;\n0;0;0;1;\n;;;;\n0;0;0;0;\n0;0;0;0;",
    '"0","1","0","0"\n"0","0","0","1"\n"0","0","0","0"\n"0","0","0","0"',
    ",Q,,\n,,,Q\n,,,\n,,,",
    "\tQ\t\t\n\t\t\tQ\n\t\t\t\n\t\t\t\n",
    "[[0,1,0,0],[0,0,0,1],[0,0,0,0],[0,0,0,0]]",
    "int[][] board = {\n {0, 1, 0, 0},\n {0, 0, 0, 1},\n {0, 0, 0, 0},\n {0, 0, 0, 0}\n};",
    "int board[4][4] = {{0,1,0,0},{0,0,0,1},{0,0,0,0},{0,0,0,0}};",
    "array([[0., 1., 0., 0.],\n [0., 0., 0., 1.],\n [0., 0., 0., 0.],\n [0., 0., 0., 0.]])",
    "0.0 1.000e+00 0.0 0.0\n0.0 0.0 0.0 1.0\n0.0 0.0 0.0 0.0\n0.0 0.0 0.0 0.0",
    '[".Q..","...Q","....","...."]',
    '[\n  ".Q..",\n  "...Q",\n  "....",\n  "...."\n]',
    '{"board": [[0,1,0,0],[0,0,0,1],[0,0,0,0],[0,0,0,0]]}',
    "[['.','Q','.','.'],['.','.','.','Q'],['.','.','.','.'],['.','.','.','.']]",
    json.dumps([[0, 1, 0, 0], [0, 0, 0, 1], [0] * 4, [0] * 4], indent=2),
    "[[0 1\n  0 0]\n [0 0\n  0 1]\n [0 0\n  0 0]\n [0 0\n  0 0]]",
    "0E+00,1E+00,0,0\n０,０,０,１\n0,0,0,0\n0,0,0,0",
    "1Q2/3Q/4/4",
    "4x4: b4 d3",
    "4 x 4, queens on b4 and d3",
    "Homework\n4\n.Q..\n...Q\n....\n....",
    "n = 4\nQb4, Qd3",
    "4 queens\nB4 and D3.",
    "From my homework\n4x4: b4 d3",
    "4x4: b4 d3\n\nGood luck!",
    "b4, d3 (4x4)",
    "b4 d3 on a 4 × 4 board",
    "b4 d3\nsize 4",
    "Board 1\n.Q..\n...Q\n....\n....",
    "# Q # #\n# # # Q\n# # # #\n# # # #",
    "X Q X X\nX X X Q\nX X X X\nX X X X",
    'board = """\n.Q..\n...Q\n....\n....\n"""',
    "board = [\n [0,1,0,0],  # row 1\n [0,0,0,1],\n [0,0,0,0], // 3\n [0,0,0,0],\n]",
    "[0 1 0 0; 0 0 0 1; 0 0 0 0; 0 0 0 0]",
]


@pytest.mark.parametrize("text", DRAWINGS)
def test_the_ways_to_give_one_board(text):
    reading = interpret(text)
    assert reading.puzzle == TWO
    assert "2 queens" in reading.note


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("1", 1),
        (" 10\n", 10),
        ("１２", 12),
        ("n=12", 12),
        ("8 × 8", 8),
        ("8-queens", 8),
        ("Input: n = 6", 6),
        ("Exercise 3\nSolve the 12 queens problem.", 12),
        ("My board\n8", 8),
        ("200,200", 200),
        ("1,000,000", 10**6),
    ],
)
def test_a_size(text, size):
    assert read(text) == Board(size)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no board"),
        ("0", "at least 1"),
        ("-4", "not a size"),
        ("8.5", "not a size"),
        ("eight", "'eight' is not a size"),
        ("8x9", "square"),
        ("....\n....\n....", "3 rows and 4 columns"),
        ("....\n...\n....\n....", "Line 2 has 3 squares"),
        ("....\n.K..\n....\n....", "Line 2, square 2: 'K'"),
        (".K..\n....\n....\n....\n....", "Line 1, square 2: 'K'"),
        ("KKKK\n....\n....\n....\n....", "Line 1, square 1: 'K'"),
        ("0,1,0\n0,,0\n0,0,0", "Line 2, square 2 has no value"),
        ("#VALUE!,1,0,0\n0,0,0,0\n0,0,0,0\n0,0,0,0", "“#VALUE!” on line 1"),
        ("0 2 0\n0 0 0\n0 0 0", "'2'"),
        ("5\n....\n....\n....\n....", "given as 5"),
        ("1 3 0 2", "list of numbers"),
        ("[0, 4, 7, 5, 2, 6, 1, 3]", "list of numbers"),
        ("b4 d", "'b4 d' is not"),
        ("4x4: e1", "no square e1"),
        ("a0 b4", "no square a0"),
        ("b4 blocked b4", "both"),
        ("b4 blocked", "before its squares"),
        ("8 x 10\nb4", "square"),
        ("8x8\nNo queen on c3", "“No queen on c3”"),
        ("6x6 with no queen at row 0, column 1", "row 0, column 1"),
    ],
)
def test_bad_input_names_its_cause(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        read(text)


@pytest.mark.parametrize(
    "text",
    [
        "1000001",
        "9" * 5000,
        "." * 10**6,
        ".\n" * 10**5,
        ("Q" * 201 + "\n") * 201,
        "[]" * 10**6,
        "ab\n" * 70_000,
    ],
    ids=lambda text: text[:8],
)
def test_too_large(text):
    with pytest.raises(LimitError):
        read(text)


def test_chess_squares_say_what_size_was_assumed():
    reading = interpret("b4 d5, blocked a1")
    assert reading.puzzle == Board(8, {(4, 1), (3, 3)}, {(7, 0)})
    assert "8×8" in reading.note and "assumed" in reading.note
    assert read("Exercise 12\nb4 d5\nBlocked:\na1") == reading.puzzle
    assert read("b4 d5", **reading.choices["5×5"]) == Board(5, {(1, 1), (0, 3)})
    assert read("j2").size == 10
    assert read("a2 b4 c1 d3").size == 4


@pytest.mark.parametrize("mark", "Oo*@")
def test_marks_with_no_other_meaning_that_form_a_solution_are_queens(mark):
    solution = ".Q..\n...Q\nQ...\n..Q."
    assert write(read(solution.replace("Q", mark))) == solution


def test_crosses_are_blocks_but_may_be_made_queens():
    text = ".X..\n...X\n....\n...."
    reading = interpret(text)
    assert reading.puzzle == Board(4, blocked=TWO.queens)
    assert read(text, **reading.choices["X is a queen"]) == TWO


@pytest.mark.parametrize(
    "text",
    [
        ".X..\n...X\nX...\n..X.",
        "1111\n1011\n1111\n1110",
        "Q.*.\n....\n.*..\n....",
        ".x..\n...x\nx...\n..x.",
        ".O..\n....\n....\n....",
        ".*..\n...*\n....\n....",
    ],
)
def test_where_nothing_tells_each_reading_is_offered(text):
    with pytest.raises(AmbiguousError) as caught:
        read(text)
    readings = [read(text, **options) for options in caught.value.choices.values()]
    assert len(set(readings)) == len(readings) > 1


@given(boards(sizes=[1, 2, 3, 4, 5, 10, 11, 26, 27]))
def test_write_then_read(board):
    assert read(write(board)) == board


@pytest.mark.parametrize(
    "text", ["x", "Q", "xx\nxx", "QQ\nQQ", ".x..\n...x\nx...\n..x.\nx = blocked"]
)
def test_odd_boards_read_back(text):
    assert write(read(text)) == text


@pytest.mark.parametrize("size", [4, 11, 26])
def test_a_printed_solution_reads_back(size):
    board = Board(size, blocked={(0, 0)})
    answer = solve(board, limit=1)
    shown = read(show(board, answer))
    assert shown.blocked == board.blocked
    assert solve(shown).solutions == answer.solutions


@pytest.mark.parametrize("size", [2, 3, 10, 11, 100])
def test_a_size_line_is_told_from_a_row_of_digits(size):
    board = Board(size, {(0, 0)})
    matrix = write(board).translate(str.maketrans("Q.", "10"))
    assert read(matrix) == read(f"{size}\n{matrix}") == read(f"{size} {size}\n{matrix}") == board


def test_examples():
    statuses = [solve(read(text)).status for text in EXAMPLES.values()]
    assert statuses == ["solved", "solved", "solved", "solved", "impossible", "solved", "solved"]


@settings(max_examples=500)
@given(st.text('Qx.01 2,;|[]-+*\n\t"ab4/=n²٣') | st.text())
def test_any_text_is_a_board_or_our_own_error(text):
    try:
        board = read(text)
    except PuzzleError:
        return
    assert read(write(board)) == board


@settings(max_examples=500)
@given(st.sampled_from(DRAWINGS), st.integers(0, 200), st.text("Qx.01 ,|[]-\n\ta4", max_size=2))
def test_a_slip_is_a_board_or_our_own_error(text, place, slip):
    place %= len(text)
    with contextlib.suppress(PuzzleError):
        assert interpret(text[:place] + slip + text[place + 1 :]).note


@pytest.mark.parametrize(
    "text",
    [
        "n = 4\nqueens = [(0, 1), (1, 3)]",
        '{"n": 4, "queens": [[1, 2], [2, 4]]}',
        "4x4 with queens at row 0, column 1 and row 1, column 3",
        'solution = [".Q..", "...Q", "....", "...."]',
    ],
)
def test_rows_and_columns_and_a_lone_saved_board(text):
    assert read(text) == TWO


def test_rows_that_could_count_from_0_or_1_are_asked_about():
    text = "4x4, queen at (1, 2)"
    with pytest.raises(AmbiguousError) as raised:
        read(text)
    boards = [read(text, **options) for options in raised.value.choices.values()]
    assert boards == [Board(4, {(1, 2)}), Board(4, {(0, 1)})]
    assert read(f"{text}, 1-based") == boards[1]


def test_a_list_of_places_that_is_cut_off_is_read_or_refused():
    with contextlib.suppress(PuzzleError):
        read("n = 8\nqueens = [(0, 1)]\nblocked = [(2,2)[][")


def test_blocked_may_follow_its_squares_only_where_that_is_clear():
    assert read("c3 is blocked, queen on b4") == read("b4, blocked c3")
    assert read("queen b4; c3 and d6 are blocked") == read("b4, blocked c3 d6")
    for text in "c3 blocked, queen on b4", "queen b4, c3 and d6 are blocked":
        with pytest.raises(PuzzleError, match="before its squares"):
            read(text)


def test_a_size_in_words_and_numbered_moves():
    assert read("The six queens puzzle") == Board(6)
    assert read("1. Qa1 2. Qb5") == read("a1 b5")


@pytest.mark.parametrize(
    "text", ["twenty-five queens", "one hundred and four queens", "three queens on an 8x8 board"]
)
def test_no_part_of_a_spelt_number_is_dropped(text):
    with pytest.raises(PuzzleError, match=text):
        read(text)


@pytest.mark.parametrize("text", ["b4 blocked, d5", "b4 blocked\nd5", "b4 blocked d5 queen"])
def test_a_role_after_its_square_is_not_given_to_the_next(text):
    with pytest.raises(PuzzleError, match="before its squares"):
        read(text)


def test_labels_may_be_ruled_off():
    assert read("3 | . Q .\n2 | . . .\n1 | . . .\n    a b c") == read("3x3: b3")
