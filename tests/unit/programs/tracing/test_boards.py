"""The board follows the right variable, on the right puzzle, or there is none."""

import json
from importlib import import_module
from pathlib import Path

import pytest
from hypothesis import given, settings, strategies as st

from backtrack.core import kinds
from backtrack.core.exercises import exercise_of
from backtrack.maze.model import WALL
from backtrack.permutations import Word
from backtrack.programs.tracing.board import Board
from backtrack.queens import Board as Chessboard
from tests.unit.programs.tracing.driving import (
    PUZZLES,
    do,
    ended,
    every_moment,
    started,
    textbook,
)


def view(kind):
    return import_module(f"backtrack.page.puzzles.{kind}.following")


def headlines(replay, kind):
    said = (view(kind).say(m.puzzle, m.before, m.board) for m in every_moment(replay))
    return [headline for headline in said if headline]


@pytest.mark.parametrize(
    ("kind", "variable", "first"),
    [
        ("queens", "queens", "A queen goes on row 0, column 0"),
        ("maze", "path", "The mouse is now at row 0, column 0"),
        ("permutations", "chosen", "T goes in place 1"),
        ("alphametic", "digits", "Let O be 1"),
    ],
)
def test_the_textbook_programs(kind, variable, first):
    replay = textbook(kind)
    assert (replay.variable, headlines(replay, kind)[0]) == (variable, first)


def test_most_kinds_of_program_get_a_board():
    cases = json.loads((Path(__file__).parents[1] / "judging/programs.json").read_text("utf-8"))
    calls = ((case, case["call"] or exercise_of(case["kind"]).call) for case in cases)
    replays = (started(c["source"], call, c["kind"], "", c["conventions"]) for c, call in calls)
    assert [replay.variable for replay in replays] == [
        *("picks", "grid", "spots", "placed", "self.queen", "rows", "chosen"),
        *("came_from", "trail", "grid", "letters", "the calls of go", "the calls of directions"),
        *("route", "word", "so_far", "word", "digit", "key", "", ""),
    ]


def test_another_variable_can_be_chosen():
    replay = textbook("maze", variable="seen")
    assert replay.variable == "seen" and "path" in replay.variables
    assert headlines(replay, "maze")[1] == "A mark goes on row 1, column 0"
    assert textbook("maze", variable="gone").variable == "path"


@pytest.mark.parametrize("first", [0, 1])
def test_a_list_is_cut_where_the_recursion_has_got_to(first):
    replay = started(
        f"""
        def place(x, row, n):
            if row == n + {first}:
                return True
            for col in range({first}, n + {first}):
                x[row] = col
                if all(abs(x[r] - col) not in (0, row - r) for r in range({first}, row)):
                    if place(x, row + 1, n):
                        return True
        def main(n):
            board = [0] * (n + {first})
            place(board, {first}, n)
        main(5)
        """
    )
    attack = "A queen goes on row 1, column 1. It is attacked from row 0, column 0"
    assert attack in headlines(replay, "queens")
    assert replay.now.puzzle == Chessboard(5)
    assert replay.now.board.pieces == ((0, 0), (1, 2), (2, 4), (3, 1), (4, 3))


def test_a_second_puzzle_of_a_script_is_not_drawn_on_the_first():
    replay = started(
        """
        def fill(n, rows):
            for row in range(n):
                if all(abs(row - r) not in (0, len(rows) - c) for c, r in enumerate(rows)):
                    fill(n, rows + [row])
        fill(5, [])
        print("next")
        fill(3, [])
        """
    )
    moments = [moment for moment in every_moment(replay) if moment.depth > 1]
    assert all((moment.board is None) == bool(moment.output) for moment in moments)


def test_a_call_with_a_puzzle_of_its_own():
    source = "def f(left, done=''):\n    for c in left:\n        f(left.replace(c, ''), done + c)"
    for call in ("f('abc')", "f(word.replace('TOOL', 'abc'))"):
        replay = started(source, call, "permutations")
        assert (replay.variable, replay.now.puzzle) == ("done", Word("abc"))


def test_a_script_with_its_own_maze_and_its_path_on_the_call_stack():
    replay = started(
        """
        grid = ["S.#", "#.#", "#.E", "###"]
        def go(x, y):
            return grid[y][x] == "E" or grid[y][x] != "#" and (go(x + 1, y) or go(x, y + 1))
        go(0, 0)
        """,
        kind="maze",
    )
    maze = replay.now.puzzle
    assert (maze.rows, maze.start, maze.goals, maze[1, 0]) == (4, (0, 0), ((2, 2),), WALL)
    assert "The mouse steps to row 0, column 2, in a wall" in headlines(replay, "maze")


def test_a_script_with_its_own_word_runs_beside_a_list():
    source = exercise_of("permutations").sample("textbook") + "print(solve('CAT'))"
    replay = started(source, kind="permutations", text="10, 2")
    assert (replay.problem, replay.now.puzzle) == (None, Word("CAT"))


def test_a_script_with_its_own_sum():
    replay = started(
        """
        from itertools import permutations
        def solve(equation):
            for digits in permutations(range(10), 3):
                key = dict(zip("ibl", digits))
        solve("i + bb = ill")
        """,
        kind="alphametic",
    )
    do(replay.next_change())
    assert (replay.variable, replay.now.puzzle.text) == ("key", "I + BB = ILL")


@pytest.mark.parametrize("kind", kinds.NAMES)
def test_a_program_about_something_else_has_no_board(kind):
    replay = ended(
        """
        n, primes, sieve, counts = 30, [], [True] * 30, {}
        for k in range(2, n):
            counts[k % 3] = counts.get(k % 3, 0) + 1
            if sieve[k]:
                primes.append(k)
                sieve[k::k] = [False] * len(sieve[k::k])
        """,
        kind=kind,
    )
    assert (replay.variable, replay.now.board, replay.now.status) == ("", None, "solved")


pieces = st.lists(st.tuples(st.integers(-3, 12), st.integers(-3, 12)), max_size=6).map(tuple)
boards = st.none() | st.builds(Board, st.sampled_from(["path", "marks", "left", "?"]), pieces)


@settings(max_examples=150, deadline=None)
@given(st.sampled_from(kinds.NAMES), boards, boards)
def test_any_board_can_be_drawn_and_told(kind, before, board):
    puzzle = kinds.load(kind).read(PUZZLES[kind])
    picture = view(kind).picture(puzzle, board, False)
    assert picture.description and list(picture.shapes(picture.whole()))
    assert isinstance(view(kind).say(puzzle, before, board), str)
    assert view(kind).say(puzzle, board, board) == ""
