from functools import partial

import pytest
from hypothesis import given, settings, strategies as st

from backtrack.alphametic import Alphametic, Position, deducing, hinting, make, read
from backtrack.alphametic.play import GAME, ROOM, advice, apply
from backtrack.core.jobs import run
from tests.unit.alphametic.reader import Reader, sentences

UNREASONED = "cases within cases", "more than one way", "too many to list"  # each owns up to it


@st.composite
def sums(draw):
    """A true sum or difference, with letters or blanks for most of its digits."""
    numbers = draw(st.lists(st.integers(10, 9_999), min_size=2, max_size=3))
    shown = draw(st.sets(st.sampled_from("0123456789"), max_size=3))
    *addends, total = [
        "".join(digit if digit in shown else "ABCDEFGHJK"[int(digit)] for digit in str(number))
        for number in (*numbers, sum(numbers))
    ]
    text = f"{' + '.join(addends)} = {total}"
    if draw(st.booleans()):
        text = f"{' - '.join([total, *addends[:-1]])} = {addends[-1]}"
    return Alphametic(text.replace("K", "?") if draw(st.booleans()) else text)


def read_every_hint(position):
    """Play by hints alone, checking each against the board. The result is how many were checked."""
    checked = 0
    while not position.won:
        hint = run(hinting(position))
        after = apply(position.puzzle, position, advice(hint))
        if not any(phrase in hint.reason for phrase in UNREASONED):
            checked += 1
            check(hint, position, after)
        position = after
    return checked


def check(hint, before, after):
    if hint.is_a_mistake:
        if "Suppose" in hint.reason:
            story = sentences(hint.reason)
            board = before.erase(hint.letter)
            Reader(board.puzzle, board.digits, board.notes).refute(story)
            assert not story
        assert len(GAME.words(before.puzzle, hint).detail) <= ROOM
        return
    reader = Reader(before.puzzle, before.digits, before.notes)
    for variable, values in reader.check_hint(hint.headline, hint.reason).items():
        assert values <= reader.left[variable], "it offers a digit that was ruled out"
        if isinstance(variable, str) and len(values) == 1:
            assert {after.digits[variable]} == values
        else:
            assert set(after.notes[variable]) <= values


@settings(max_examples=20)
@given(sums(), st.data())
def test_each_hint_follows_from_the_board_and_its_own_words(puzzle, data):
    position = Position(puzzle)
    if puzzle.unknowns:
        unknown = data.draw(st.sampled_from(puzzle.unknowns))
        position = position.enter(unknown, data.draw(st.integers(0, 9)))
    read_every_hint(position)


@pytest.mark.parametrize(
    "text", ["SEND + MORE = MONEY", "COUNT - COIN = SNUB", "BASE + BALL = GAMES", "?7 - 2? = 35"]
)
def test_hints_are_the_deductions_that_a_sum_is_graded_by(text):
    puzzle = read(text)
    steps = sum(len(s.key) if s.method == "fill in" else 1 for s in run(deducing(puzzle)))
    assert read_every_hint(Position(puzzle)) == steps


def test_the_reader_rejects_a_hint_whose_facts_have_left_the_screen():
    digits, carries = {"M": 1, "O": 0, "S": 9, "R": 8}, {1: (1,), 2: (1,), 3: (0,)}
    reader = Reader(read("SEND + MORE = MONEY"), digits, carries)
    with pytest.raises(AssertionError):
        reader.check_hint("E = 5; N = 6", "In the hundreds column, only 5 + 0 + 1 = 6 fits.")


def test_a_digit_that_a_dead_end_rests_on_is_stated_first():
    puzzle, notes = read("EARTH + EARTH = FOREST"), {"E": (5, 7), "S": (6, 7), "A": (3, 6)}
    position = Position(puzzle, (("F", 1), ("T", 8)), (*notes.items(), ("R", (2, 3, 7))))
    position = position.pencil("H", (4, 9)).pencil("O", (0, 4, 5)).pencil(2, (1,)).pencil(5, (1,))
    headline, reason = run(hinting(position))[:2]
    reader = partial(Reader, puzzle, position.digits, position.notes)
    reader().check_hint(headline, reason)
    with pytest.raises(AssertionError, match="nothing has said: A = 3"):
        reader().check_hint(headline, reason.replace("Only 3 is left for A, so A = 3. ", ""))


@pytest.mark.parametrize("look", ["letters", "digits"])
def test_a_starter_sum_is_hinted_from_the_units_up(look):
    for puzzle in read("84 + 79 = ???"), *make(level="starter", look=look, seed=1, limit=15):
        columns = [step.columns for step in run(deducing(puzzle))]
        position, hinted = Position(puzzle), []
        while not position.won:
            hinted += (hint := run(hinting(position))).columns
            assert f"So {hint.letter} must be {hint.digit}." in hint.reason
            position = apply(puzzle, position, advice(hint))
        assert hinted == sorted(set(hinted)) == [place for each in columns for place in each]


def test_the_plainest_reason_is_given():
    position = Position(read("TERM + TERM = PAGE").pin("E", 4).pin("G", 3))
    assert run(hinting(position)).reason.endswith("10 or more, but 4 + 4 + 1 is only 9.")
    assert "R + R ends in 3" in run(hinting(position.enter("M", 2))).reason


def test_a_subtraction_is_told_in_borrows():
    reasons = [step.reason for step in run(deducing(read("?7 - 2? = 38")))]
    assert reasons == [
        "In the units column, 7 − ?2 leaves 8, borrowing if need be. Adding back, ?2 + 8 ends in 7."
        " So ?2 must be 9. Then the units column borrows 1.",
        "In the tens column, ?1 − 2 − 1 lent leaves 3. Adding back, 2 + 3 + 1 lent = ?1."
        " So ?1 must be 6.",
    ]
