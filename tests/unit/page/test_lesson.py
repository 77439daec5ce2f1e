"""What the lesson says of the board and of the programs is so."""

import re
from itertools import product

import pytest

from backtrack import from_link
from backtrack.core import kinds
from backtrack.core.exercises import exercise_of
from backtrack.page.lesson import by_hand, predicting
from backtrack.page.lesson.chapters import BOARD, CHAPTERS, STEPS
from backtrack.queens import Position
from backtrack.queens.model import chess_square


def test_whoever_follows_the_first_chapter_gets_stuck():
    endings = set()
    for rows in product(range(4), repeat=3):
        position = Position(BOARD, CHAPTERS["place"].placed)
        for column, row in enumerate(rows, 1):
            if (words := by_hand.placing(position, position)).startswith(
                "Stuck"
            ) or position.clashes:
                break
            position = position.toggle_queen((row, column))
        if not position.clashes:
            endings.add(words.split(" is attacked")[0])
    assert endings == {"Stuck: every square of column c", "Stuck: every square of column d"}


def test_whoever_does_as_the_second_chapter_says_solves_the_board():
    before = position = Position(BOARD, CHAPTERS["take-back"].placed)
    clicks = []
    while not position.won:
        words = by_hand.taking_back(position, before)
        if named := re.findall(r"\b[a-d][1-4]\b", words):
            square = chess_square(named[-1], 4)
        else:
            column = "abcd".index(words[-2])
            square = next(
                (row, column) for row in range(4) if (row, column) not in position.attacked
            )
        clicks.append(BOARD.name(square))
        before, position = position, position.toggle_queen(square)
    assert " ".join(clicks) == "b2 b1 c3 c3 b1 a4 a3 b1 c4 d2"


def test_the_second_chapter_corrects_other_moves():
    start = Position(BOARD, CHAPTERS["take-back"].placed)
    assert "Put her back on a4" in by_hand.taking_back(start.erase((0, 0)), start)
    assert by_hand.taking_back(start.toggle_queen((0, 3)), start) == by_hand.CLASH


def test_three_guesses_meet_each_move_once():
    first = int(CHAPTERS["predict"].fields["step"])
    for taken, right in enumerate(["Reject a square", "Take one back", "Place a queen"], first + 1):
        for guess in predicting.MOVES:
            assert predicting.asking(STEPS, taken, [guess]).startswith("Yes") == (guess == right)


@pytest.mark.parametrize("name", ["recursion", "base-case"])
def test_the_breakpoint_is_on_the_line_that_is_spoken_of(name):
    chapter = CHAPTERS[name]
    lines = exercise_of("queens").sample(chapter.sample).splitlines()
    at = next(at for at, line in enumerate(lines) if line.endswith(chapter.stops_at))
    assert "fill(column + 1)" in lines[at] if name == "recursion" else "== n" in lines[at - 1]


def test_the_clue_mends_the_bug():
    bug, textbook = map(exercise_of("queens").sample, ["bug", "textbook"])
    _, *mended = bug.replace("other - row", "abs(other - row)").splitlines()
    assert sorted(mended) == sorted(textbook.splitlines())
    assert bug.partition("other - row")[0].count("\n") < 6  # so it is in view, on a phone too


def test_it_leads_on_to_each_other_puzzle():
    puzzles = map(from_link, CHAPTERS["onward"].onward.values())
    assert {kinds.kind_of(puzzle).name for puzzle in puzzles} == {*kinds.NAMES} - {"queens"}
