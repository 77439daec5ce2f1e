from hypothesis import given, strategies as st

from backtrack.alphametic import Position, hinting, read, solve
from backtrack.alphametic.play import advice, apply
from backtrack.core.jobs import run
from tests.unit.alphametic import strategies

START = Position(read("SEND + MORE = MONEY"))


@given(strategies.puzzles, st.data())
def test_hints_lead_from_anywhere_to_a_solution(case, data):
    position = Position(case.puzzle)
    for unknown in case.puzzle.unknowns:
        if data.draw(st.booleans()):
            position = position.enter(unknown, data.draw(st.integers(0, case.puzzle.base - 1)))
    for _ in range(2 * len(case.puzzle.unknowns)):
        hint = run(hinting(position))
        was_sound = any(set(position.digits.items()) <= s for s in case.solutions)
        assert (hint.digit is not None) == (was_sound and not position.won)
        if move := advice(hint):
            position = apply(position.puzzle, position, move)
    assert position.won == (frozenset(position.digits.items()) in case.solutions)
    assert position.won == bool(case.solutions)


def test_any_solution_wins():
    puzzle = read("TWO + TWO = FOUR")
    assert all(Position(puzzle, tuple(s.items())).won for s in solve(puzzle).solutions)


def test_a_mistake_is_pointed_out_with_its_cause():
    hint = run(hinting(START.enter("M", 1).enter("S", 1)))
    assert hint[:4] == ("S cannot be 1", "1 is taken by M.", "S", None)
    hint = run(hinting(START.enter("M", 2).enter("S", 9)))
    assert hint.headline == "M cannot be 2"
    assert "ten-thousands column" in hint.reason


def test_a_hint_leads_up_to_a_digit():
    hint = run(hinting(START.enter("M", 1).enter("O", 0)))
    assert (hint.letter, hint.digit, len(hint.lead_up)) == ("S", 9, 2)


def test_a_hint_for_a_product_says_that_it_only_reveals():
    assert "revealed" in run(hinting(Position(read("ABCD * E = DCBA")))).reason


def test_moves():
    position = START.enter("S", 3).enter("E", 4).enter("S", 4).enter("M", 0)
    assert position.digits == {"E": 4, "S": 4, "M": 0} and position.clashes == {"S", "E", "M"}
    assert position.erase("S").erase("E").erase("M") == START
    pinned = Position(START.puzzle.pin("M", 1))
    assert pinned.enter("M", 2).digits == {"M": 1}
