"""Check my answer, and the pictures of what it finds."""

from dataclasses import replace
from importlib import import_module

import pytest
from hypothesis import given, strategies as st

from backtrack import alphametic
from backtrack.core import kinds
from backtrack.core.errors import PuzzleError
from backtrack.core.exercises.rules import Marks
from backtrack.page.drawing.svg import svg
from backtrack.programs.judging import check_answer

RING = "S..\n.#.\n..G"
PUZZLES = {"maze": RING, "queens": "4", "alphametic": "A + A = B", "permutations": "aab"}


def drawn(kind, puzzle, marks):
    return svg(import_module(f"backtrack.page.puzzles.{kind}.fault").picture(puzzle, marks))


@pytest.mark.parametrize(
    ("kind", "puzzle", "text", "valid", "said"),
    [
        ("maze", RING, "(0,0) (1,0) (2,0) (2,1) (2,2)", True, "4 moves. No route is better"),
        ("maze", RING, "0,0 1,0 2,0 2,1 2,2", True, "valid"),
        ("maze", RING, "1. down\n2. down\n3. 2R", True, "valid"),
        ("maze", RING, "DD RR", True, "4 moves"),
        ("maze", RING, "1 1 1\n0 0 1\n0 0 1", True, "4 moves"),
        ("maze", RING, "DDRR RRDD", True, "All 2 routes are valid. None is missing."),
        ("maze", RING, "D D R R, R R D D", True, "None is missing"),
        ("maze", RING, "DDRR DDRR", False, "1 is repeated: DOWN×2 RIGHT×2. 1 is missing"),
        ("maze", RING, "DDRR DRDR", False, "Route 2 is not valid: move 2, RIGHT from row 1"),
        ("maze", RING, "(0,0) (2,0)", False, "not one move"),
        ("maze", RING, "(1,1) (2,1) (3,1) (3,2) (3,3)", False, "count from 1"),
        ("maze", RING, "1 0 0\n0 1 0\n0 0 1", False, "which is a wall"),
        ("maze", RING, "U", False, "leaves the maze"),
        ("queens", "8", "[0,4,7,5,2,6,1,3]", True, "valid"),
        ("queens", "8", "[0,4,7,5,2,6,3,1]", False, "attack each other"),
        ("queens", "8", "1 5 8 6 3 7 2 4", False, "count from 1"),
        ("queens", "4", "a2 b4 c1 d3", True, "valid"),
        ("queens", "4", "{1, 3, 0, 2} {2, 0, 3, 1}", True, "None is missing"),
        ("queens", "4", "[[1 3 0 2] [2 0 3 1]]", True, "None is missing"),
        ("queens", "4", "List(List(1, 3, 0, 2), List(2, 0, 3, 1))", True, "None is missing"),
        ("queens", "4", "[[.Q.., ...Q, Q..., ..Q.]]", True, "valid"),
        ("queens", "4", "Qs = [2, 4, 1, 3] ;", False, "count from 1"),
        ("queens", "5", "[0, 2, -1, -1, -1]", False, "it has 2 queens"),
        ("maze", RING, "((0 0) (1 0) (2 0) (2 1) (2 2))", True, "4 moves"),
        ("alphametic", "TO + GO = OUT", "  21\n+ 81\n----\n 102", True, "valid"),
        ("queens", "4", "1302\n1302", False, "1 is missing: [2, 0, 3, 1]"),
        ("queens", "4×4: a2", "1 3 0 2", True, "valid"),
        ("queens", "4×4: a2", "..Q.\nQ...\n...Q\n.Q..", False, "the given queen on a2"),
        ("alphametic", "TO + GO = OUT", "21 + 81 = 102", True, "valid"),
        ("alphametic", "TO + GO = OUT", "T=2 O=1 G=8 U=3", False, "21 + 81 = 132 is not true"),
        ("alphametic", "TO + GO = OUT", "T=2 O=1 G=8", False, "U has no digit"),
        ("alphametic", "TO + GO = OUT; base 16", "21 + e1 = 102", True, "valid"),
        ("alphametic", "TO + GO = OUT; base 16", "T=2 O=1 G=E U=0", True, "valid"),
        ("alphametic", "TO + GO = OUT; base 16", "T=2 O=1 G=14 U=0", True, "valid"),
        ("alphametic", "TO + GO = OUT; base 16", "T=2 O=1 G=D U=0", False, "21 + D1 = 102 is not"),
        ("alphametic", "TO + GO = OUT; base 12", "T=2 O=1 G=E U=0", False, "G has no digit"),
        ("alphametic", "1 + A = B; base 13", "1 + A = B", True, "valid"),
        ("alphametic", "BAD + DAD = CAFE; base 16", "BAD + DAD = CAFE\nC37+737=136E", True, ""),
        ("alphametic", "A + B = C; base 16", "Solving A + B = C\nA=4 B=7 C=B", True, "valid"),
        ("alphametic", "A + B = C; base 16", "Letters: A, B, C\nA=4 B=7 C=11", True, "valid"),
        ("alphametic", "A + B = C; base 16", "a+b=c\n4 + 7 = B", True, "valid"),
        ("alphametic", "TO + GO = OUT; base 16", " 21\n+E1\n---\n102", True, "valid"),
        ("alphametic", "A * A = B", "{'a': 1, 'b': 1}", False, "A and B are both 1"),
        ("alphametic", "A + A = B", "A=1 B=2\nA=2 B=4", False, "2 are missing"),
        ("permutations", "aab", "aab\naba\nbaa", True, "None is missing"),
        ("permutations", "aab", "aab aba baa aab aba baa", True, "None is missing"),
        ("permutations", "abc", "abc abd", False, "has d, which is not in the word"),
        ("permutations", "abcdefghij", "abcdefghij jihgfedcba", False, "At least 201 are missing"),
        ("permutations", "🍎🍌", "🍎🍌 🍌🍎", True, "None is missing"),
    ],
)
def test_an_answer(kind, puzzle, text, valid, said):
    puzzle = kinds.load(kind).read(puzzle)
    report = check_answer(puzzle, text)
    assert (report.valid, said in report.sentence) == (valid, True), report
    assert drawn(kind, puzzle, report.marks)


@pytest.mark.parametrize("kind", kinds.NAMES)
def test_what_solve_shows_is_an_answer(kind):
    kind = kinds.load(kind)
    puzzle = kind.read(PUZZLES[kind.name])
    shown = kind.show(puzzle, import_module(f"backtrack.{kind.name}").solve(puzzle))
    assert not check_answer(puzzle, shown).invalid


PIECES = [
    *"0123 \n,()[]{}:=+.-|QDRABab²",
    "(0,0)",
    "[1, 3]",
    "DOWN",
    "None",
    "'",
    "A=1",
    "[]",
    "1.5",
]


@pytest.mark.parametrize("kind", kinds.NAMES)
@given(text=st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_gets_a_sentence(kind, text):
    puzzle = kinds.load(kind).read(PUZZLES[kind])
    try:
        marks = check_answer(puzzle, text).marks
    except PuzzleError as error:
        assert str(error)
        marks = Marks()
    assert drawn(kind, puzzle, marks)


@pytest.mark.parametrize("base", [7, 10, 11, 16, 36])
@pytest.mark.parametrize("text", ["TO + GO = OUT", "A + B = C", "AB * C = DE", "C = A + B"])
def test_our_own_answers_are_valid_in_any_base(text, base):
    puzzle = alphametic.read(text, base=base)
    answer = alphametic.solve(puzzle, limit=300)
    for digits in answer.solutions:
        one = replace(answer, solutions=(digits,))
        for said in alphametic.KIND.verdict(puzzle, one).detail, alphametic.show(puzzle, one):
            report = check_answer(puzzle, said)
            assert report.valid and dict(report.marks.solution) == digits, said
