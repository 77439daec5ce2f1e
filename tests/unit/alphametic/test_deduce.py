import pytest
from hypothesis import given, settings, strategies as st

from backtrack.alphametic import deducing, grading, read, solve
from backtrack.alphametic.explain.inferences import Method
from backtrack.core.errors import PuzzleError
from backtrack.core.jobs import run
from tests.unit.alphametic import strategies


def check_chain(puzzle, given, solutions):
    chain = run(deducing(puzzle, given))
    for deduction in chain:
        for solution in solutions:
            assert deduction.digits.items() <= solution.items()
            assert all(solution[x] in digits for x, digits in deduction.candidates.items())
    ending = chain[-1].method if chain else None
    assert (ending is Method.DEAD_END) == (not solutions)
    assert (ending is Method.OPEN_END) == (len(solutions) > 1)
    if chain and len(solutions) == 1:
        assert chain[-1].digits == solutions[0]


@settings(max_examples=200)
@given(strategies.sums, st.data())
def test_no_deduction_rules_out_a_solution(case, data):
    free = [x for x in case.puzzle.unknowns if x not in dict(case.puzzle.pins)]
    digits = st.integers(0, case.puzzle.base - 1)
    given = data.draw(st.dictionaries(st.sampled_from(free), digits, max_size=1)) if free else {}
    solutions = [dict(solution) for solution in case.solutions if set(given.items()) <= solution]
    check_chain(case.puzzle, given, solutions)


@pytest.mark.parametrize(
    "text",
    [
        "DONALD + GERALD = ROBERT",
        "FORTY + TEN + TEN = SIXTY",
        "SATURN + URANUS + NEPTUNE + PLUTO = PLANETS",
        "COUNT - COIN = SNUB",
        "NUM + BER = PLAY",
        "SEND + MORE = MONEY; base 16",
        "SEND + MORE = MONEY; base 9",
        "AB" * 40 + " + " + "BA" * 40 + " = " + "C" * 80 + "; pin C = 3",
    ],
)
def test_the_classics(text):
    check_chain(read(text), {}, solve(read(text), limit=1_000).solutions)


def test_send_more_money_goes_as_a_teacher_would():
    chain = run(deducing(read("SEND + MORE = MONEY")))
    assert len(chain) <= 10
    assert chain[0].reason.startswith("Two four-digit numbers add up to less than 20,000")
    letters = [d.headline for d in chain if " = " in d.headline]
    assert letters == ["M = 1", "O = 0", "S = 9", "R = 8", "D = 7", "N = 6; E = 5; Y = 2"]
    assert chain[-1].carries == {0: 0, 1: 1, 2: 1, 3: 0, 4: 1}


def test_a_split_into_cases_says_so():
    chain = run(deducing(read("BASE + BALL = GAMES")))
    assert chain[1].method is Method.CASES
    assert chain[1].reason.startswith("The units column carries 0 or 1, so try each case.")


def test_grades():
    texts = "EAT + THAT = APPLE", "SEND + MORE = MONEY", "DONALD + GERALD = ROBERT"
    assert [run(grading(read(text))) for text in texts] == ["easy", "medium", "hard"]


def test_only_sums_are_worked_out():
    with pytest.raises(PuzzleError):
        run(deducing(read("A * B = C")))


def test_a_key_holds_what_the_headline_claims():
    chain = run(deducing(read("SEND + MORE = MONEY")))
    assert [step.key for step in chain[:3]] == [(("M", (1,)),), (("O", (0,)),), ((2, (1,)),)]
    assert len({step.key for step in chain}) == len(chain)
