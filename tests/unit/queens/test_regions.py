"""Boards with regions. The shared contract and Watch's sentences are tested on them too."""

import json
import subprocess
import sys
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings, strategies as st

from backtrack import PuzzleError, Status, from_link, queens
from backtrack.core import links
from backtrack.core.errors import AmbiguousError
from backtrack.core.jobs import run, within
from backtrack.programs.judging import check_answer
from backtrack.queens import Board, Position
from backtrack.queens.explain import rules
from backtrack.queens.regions import solver
from backtrack.queens.solvers.layout import State
from tests.unit.queens.reader import Reader, hints_to_the_end
from tests.unit.queens.strategies import attack, brute_force, region, region_boards

ROWS = ["AAAABB", "ACCABB", "ACCDDB", "EECDDB", "EEFFDB", "EFFFFF"]
TEXT, BOARD = "\n".join(ROWS), Board(6, regions="".join(ROWS))
LEVELS = ["easy", "medium", "hard"]

some = settings(max_examples=40)


def all_squares(board):
    return [(row, column) for row in range(board.size) for column in range(board.size)]


def in_symbols(symbols, between=""):
    return "\n".join(between.join(symbols[ord(x) - ord("A")] for x in row) for row in ROWS)


# Solving


@some
@given(region_boards())
def test_the_solver_agrees_with_brute_force(board):
    right = brute_force(board)
    answer = queens.solve(board, limit=10_000)
    assert sorted(answer.solutions) == right
    assert queens.solve(board, limit=1, count=True).count == len(right)
    assert sorted(queens.solve(board, limit=10_000, random=True, seed=1).solutions) == right
    through = run(queens.counting_through(board))
    assert sum(through.values()) == board.size * len(right)


@some
@given(region_boards())
def test_a_long_search_narrows_the_board_and_loses_nothing(board):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(solver, "PLACINGS_PER_REPORT", 1)
        assert sorted(queens.solve(board, limit=10_000).solutions) == brute_force(board)


@pytest.mark.parametrize("algorithm", ["backtracking", "forward"])
@settings(max_examples=20)
@given(region_boards(sizes=(4, 5, 6)))
def test_the_searches_agree_with_brute_force(algorithm, board):
    found = queens.solve(board, algorithm=algorithm, limit=10_000).solutions
    assert sorted(found) == brute_force(board)


def test_rows_as_regions_have_the_published_count():
    """Hertzsprung's problem, OEIS A002464."""
    boards = (
        Board(n, regions="".join(letter * n for letter in "ABCDEFG"[:n])) for n in range(1, 8)
    )
    assert [queens.solve(board, count=True).count for board in boards] == [1, 0, 0, 2, 14, 90, 646]


def test_a_shortage_that_no_search_would_get_through_is_named():
    letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
    top = [letters[column // 2] for _ in range(12) for column in range(26)]
    bottom = [letters[13 + column // 2] for _ in range(14) for column in range(26)]
    answer = run(within(100, queens.solving(Board(26, regions="".join(top + bottom)))))
    assert answer.status is Status.IMPOSSIBLE
    assert len(answer.starved) > len(answer.crowded) > 0


@some
@given(region_boards(sizes=(5, 6, 7)))
def test_sharing_rules_out_all_that_any_group_does(board):
    if not brute_force(board):
        return
    state, out = State.of(board), 0
    families = {name: [] for name in ("region", "row", "column")}
    for line in state.needs:
        families[line.family].append(state.open_in(line))
    for one, other in rules.PAIRS[:4]:
        for size in range(1, board.size):
            for inner in map(sum, combinations(families[one], size)):
                outer = [line for line in families[other] if line & inner]
                out |= sum(outer) ^ inner if len(outer) == size else 0
    assert rules.ruled_out(state, [rules.sharing]) == out


# Hints


@some
@given(region_boards(), st.integers(0, 1000))
def test_hints_can_be_checked_and_mend_any_position(board, seed):
    solutions = [set(zip(rows, range(board.size), strict=True)) for rows in brute_force(board)]
    if not solutions:
        Reader(board).check_obstruction(queens.solve(board).reason)
        return
    chance, start = Random(seed), Position(board)
    for move in chance.choices([Position.toggle_queen, Position.toggle_mark], k=seed % 5):
        start = move(start, chance.choice(all_squares(board)))
    for position, hint in hints_to_the_end(start):
        keeping = [each for each in solutions if position.all_queens <= each]
        assert (hint.action == "remove") == (not keeping)
        if hint.action == "erase":
            assert all(each & position.marks for each in keeping)
            assert any(hint.square in each for each in keeping)


# Making


def is_connected(squares):
    reached = [min(squares)]
    for row, column in reached:
        beside = {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}
        reached += beside & squares - set(reached)
    return set(reached) == squares


def level_of(hint):
    if hint.action == "place":
        return 0 if hint.forced else None
    if "confined" in hint.rule:
        return 0 if len(hint.lines) == 2 else 2
    return 1 if hint.rule.startswith("Leave room") else None


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("size", [6, 7, 8])
def test_a_made_board_keeps_its_promise(level, size):
    boards = queens.make(seed=size, limit=2, size=size, level=level, regions=True)
    assert len(boards) == 2
    for board in boards:
        assert len(brute_force(board)) == 1 and not board.queens | board.blocked
        for letter in set(board.regions):
            squares = {square for square in all_squares(board) if region(board, square) == letter}
            assert len(squares) > 1 and is_connected(squares)
        needed = {level_of(hint) for _, hint in hints_to_the_end(Position(board))}
        assert None not in needed and LEVELS[max(needed)] == level == run(queens.grading(board))
        assert queens.write(board).split() == board.region_rows


@pytest.mark.parametrize("level", LEVELS)
def test_the_smallest_size_can_be_made_and_others_are_refused(level):
    fitting = queens.maker.sizes(level, regions=True)
    assert queens.make(seed=1, size=fitting[0], level=level, regions=True)
    for size in fitting[0] - 1, fitting[-1] + 1:
        with pytest.raises(PuzzleError, match="board with regions"):
            queens.make(size=size, level=level, regions=True)


# Reading


@pytest.mark.parametrize("asked", [False, True])
@pytest.mark.parametrize(
    "text",
    [
        TEXT.lower(),
        f"Queens\n{TEXT}",
        f"```\nPuzzle 12\n6×6\n{TEXT}\n```",
        f"One queen in each row, column and colour. No two may touch.\n\n{TEXT}",
        in_symbols("012345"),
        in_symbols("123456", " "),
        in_symbols(["7", "8", "9", "10", "11", "12"], "\t"),
        in_symbols("ABCDEF", ", "),
        in_symbols("🟥🟧🟨🟩🟦🟪"),
        in_symbols(["red", "blue", "green", "orange", "magenta", "lavender"], ","),
        "  a b c d e f\n" + "\n".join(f"{6 - n} {' '.join(row)}" for n, row in enumerate(ROWS)),
        "\n+-+-+-+-+-+-+\n".join(f"|{'|'.join(row)}|" for row in ROWS),
        json.dumps(ROWS),
        json.dumps([[*row] for row in ROWS], indent=2),
        json.dumps({"size": 6, "regions": [[ord(x) for x in row] for row in ROWS]}),
        json.dumps({"colorRegions": [[f"#00000{x}" for x in row] for row in ROWS]}),
    ],
)
def test_the_forms_of_a_table(text, asked):
    assert queens.read(text, regions=asked) == BOARD


@pytest.mark.parametrize("between", " /-")
def test_the_rows_may_be_on_one_line_if_regions_are_asked_for(between):
    assert queens.read(between.join(ROWS), regions=True) == BOARD


def test_letters_stay_and_other_symbols_are_accounted_for():
    assert set(queens.read(in_symbols("QXOPGB")).regions) == set("QXOPGB")
    assert queens.interpret(in_symbols("123456")).note == (
        "Read as a board of 6×6 with 6 regions: 1 is A, 2 is B, 3 is C, 4 is D, 5 is E, 6 is F."
    )


def test_where_it_is_not_plain_the_reading_is_offered():
    reading = queens.interpret("Q...\n..x.\n.#..\n....")
    assert not reading.puzzle.regions and {"regions": True} in reading.choices.values()
    for text in "Q...\n..x.\n.Z..\n....", "1234\n3412\n2143\n4321":
        with pytest.raises(AmbiguousError, match="may be regions") as question:
            queens.read(text)
        assert {"regions": True} in question.value.choices.values()
    with pytest.raises(AmbiguousError, match="two queens in A"):
        queens.read(f"{TEXT}\nThere must be two queens in A")


@pytest.mark.parametrize("asked", [False, True])
@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (TEXT.replace("EFFFFF", "EFFFFG"), "needs 6 regions, but it has 7 symbols: A, B, C"),
        (TEXT.replace("F", "E"), "needs 6 regions, but it has 5 symbols"),
        (TEXT.replace("ACCDDB", "ACCDB"), "Line 3 has 5 squares, but other rows have 6"),
        (TEXT + "\nEFFFFF", "7 rows and 6 columns"),
        ("Monday\n" + TEXT.removesuffix("\nEFFFFF"), "5 rows and 6 columns|but it has"),
        (TEXT.removesuffix("\nEFFFFF"), "5 rows and 6 columns"),
        (TEXT + "\nqueens h1", "no square h1"),
        ("7×7\n" + TEXT, "size is given as 7"),
        ("\n".join([str(row) + f" {row}" * 26 for row in range(27)]), "limit is 26 rows"),
    ],
)
def test_a_slip_is_named(text, complaint, asked):
    with pytest.raises(PuzzleError, match=complaint):
        queens.read(text, regions=asked)


@pytest.mark.parametrize("text", ["8", "b4 d5 h1", "eight queens\nplease"])
def test_there_must_be_regions_to_read(text):
    with pytest.raises(PuzzleError, match="no regions here"):
        queens.read(text, regions=True)


@some
@given(region_boards(), st.integers(1, 12))
def test_every_edit_survives_text(board, size):
    for edited in board, board.resize(size), board.toggle_queen((0, 0)), board.toggle_block((0, 0)):
        assert edited.regions and queens.read(queens.write(edited)) == edited


def test_a_link_has_no_size_for_an_older_page_to_go_by():
    assert queens.KIND.encode(BOARD, False) == {"regions": "-".join(ROWS)}
    for fields in {"regions": "AB-A"}, {"regions": "ab-ab"}, {"regions": "AB-CD"}, {"regions": ""}:
        with pytest.raises(PuzzleError):
            from_link(str(links.Link("queens", "solve", fields)))


def test_an_answer_is_checked_by_these_rules():
    [board] = queens.make(seed=1, size=6, regions=True)
    [rows] = brute_force(board)
    assert any(attack(*pair) for pair in combinations(enumerate(rows), 2))  # on a long diagonal
    assert check_answer(board, str(list(rows))).valid
    assert "a6 and b5 are in the same" in check_answer(Board(6, regions="A" * 36), "a6 b5").sentence
    assert "a6 and b5 touch" in check_answer(BOARD, "a6 b5").sentence


def test_a_plain_board_imports_none_of_this():
    code = (
        "import sys; from backtrack import queens; queens.solve(queens.read('8'));"
        "sys.exit('backtrack.queens.regions' in sys.modules)"
    )
    path = f"import sys; sys.path[:0] = {sys.path!r};"
    assert subprocess.run([sys.executable, "-c", path + code], check=False).returncode == 0
