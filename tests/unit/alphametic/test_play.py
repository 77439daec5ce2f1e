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
    for _ in range(50):
        hint = run(hinting(position))
        was_sound = any(set(position.digits.items()) <= s for s in case.solutions)
        assert hint.is_a_mistake == (bool(case.solutions) and not was_sound)
        if not (move := advice(hint)):
            break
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


def after_hints(position, count):
    for _ in range(count):
        position = apply(position.puzzle, position, advice(run(hinting(position))))
    return position


def test_a_wrong_digit_is_followed_to_its_dead_end():
    hint = run(hinting(START.enter("E", 4)))
    assert hint.reason.startswith("Suppose that E = 4. By the size of the numbers, M = 1.")
    assert hint.gist.endswith(hint.reason[hint.reason.index("But in the units column") :])
    assert hint.columns == (0,) and {("N", (5,)), ("R", (8,)), (1, (1,))} <= set(hint.trial)
    hint = run(hinting(after_hints(START, 8).enter("E", 7)))
    assert hint.reason == "Suppose that E = 7. But we know that E is 5 or 6."


def test_what_hints_show_is_noted():
    position = after_hints(START, 8)
    letters = {"E": (5, 6), "N": (6, 7), "D": (5, 6, 7), "Y": (2, 3)}
    assert position.notes == {1: (1,), 2: (1,), 3: (0,), 4: (1,)} | letters
    assert "As D is 5, 6 or 7, E is 5 or 6 and Y is 2 or 3," in run(hinting(position)).reason
    assert position.enter("D", 7).notes["N"] == (6,)


def test_a_hint_falls_with_a_digit_that_it_rests_on():
    position = after_hints(START, 8)
    assert [told.headline for told in position.erase("O").hints] == ["M = 1"]
    assert position.erase("O").enter("O", 0).notes == position.notes


def test_a_hint_fills_in_every_letter_that_it_settles():
    start = Position(read("CROSS + ROADS = DANGER"))
    position = after_hints(start, 14)
    assert position.hints[-1].headline == "O = 2; G = 7"
    assert (position.digits["O"], position.digits["G"]) == (2, 7)


def test_hints_build_on_right_pencil_marks_and_point_out_wrong_ones():
    position = after_hints(START, 2)
    assert run(hinting(position.pencil(3, (0,)))).headline == "S = 9"
    hint = run(hinting(position.pencil(3, (1,))))
    assert (hint.headline, advice(hint)) == ("Check your pencil marks", ("pencil", 3, ()))


def test_stored_notes_that_are_false_mislead_no_hint():
    position = START.learn("M is 2 or 3", "So it is said.", (("M", (2, 3)),))
    assert run(hinting(position)).headline == "M = 1"
    for variable, values in ("Q", (1,)), ("E", (10,)), ("E", ("1",)), (0, (1,)), (1, (2,)):
        assert START.pencil(variable, values) == START == START.learn("", "", ((variable, values),))


def test_a_hint_for_a_product_says_that_it_only_reveals():
    assert "revealed" in run(hinting(Position(read("ABCD * E = DCBA")))).reason


def test_moves():
    position = START.enter("S", 3).enter("E", 4).enter("S", 4).enter("M", 0)
    assert position.digits == {"E": 4, "S": 4, "M": 0} and position.clashes == {"S", "E", "M"}
    assert position.erase("S").erase("E").erase("M") == START
    pinned = Position(START.puzzle.pin("M", 1))
    assert pinned.enter("M", 2).digits == {"M": 1}
