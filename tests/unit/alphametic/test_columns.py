import pytest
from hypothesis import given, strategies as st

from backtrack.alphametic import as_sum, column_states, read
from backtrack.alphametic.syntax.grammar import spelled
from tests.unit.alphametic import strategies


@pytest.mark.parametrize(
    ("text", "addends", "result", "is_difference"),
    [
        ("A + B + C = D", "A B C", "D", False),
        ("D = A + B", "A B", "D", False),
        ("D - A - B = C", "A B C", "D", True),
        ("C = D - A", "A C", "D", True),
    ],
)
def test_sums_and_differences(text, addends, result, is_difference):
    addition = as_sum(read(text))
    assert " ".join(map(spelled, addition.addends)) == addends
    assert (spelled(addition.result), addition.is_difference) == (result, is_difference)


@pytest.mark.parametrize(
    "text",
    ["A + B = C + D", "A * B = C", "A + B < C", "A = B = C", "A + B = C; A < B", "A - B = -C"],
)
def test_other_puzzles_are_not_sums(text):
    assert as_sum(read(text)) is None


@given(strategies.true_sums(), st.data())
def test_part_of_a_solution_shows_only_its_true_carries(case, data):
    addition, base = as_sum(case.puzzle), case.puzzle.base
    solution = dict(min(map(sorted, case.solutions)))
    part = {letter: digit for letter, digit in solution.items() if data.draw(st.booleans())}
    numbers = [int(spelled(word, solution), base) for word in addition.addends]
    for place, state in enumerate(column_states(addition, part, base)):
        carry = sum(number % base**place for number in numbers) // base**place
        assert state.carry == carry or (state.carry is None and part != solution)
        assert not state.wrong
