import csv
import io

import pytest

from backtrack.alphametic import fill, read, solve
from backtrack.alphametic.formulas.table import SolutionTable, tabulating
from backtrack.core.errors import PuzzleError
from backtrack.core.jobs import run

PUZZLE = read("TWO + TWO = FOUR")


@pytest.mark.parametrize("separator", ",\t")
def test_each_solution_has_a_row_with_its_formula(separator):
    formula = 'N 51 FW.OUR, "near"'
    table = run(tabulating(PUZZLE, formula))
    heads, *rows = csv.reader(io.StringIO(table.text(separator)), delimiter=separator)
    assert heads == [*"TWOFUR", "Solution", formula]
    for row, digits in zip(rows, solve(PUZZLE).solutions, strict=True):
        assert [*map(int, row[:6]), row[7]] == [*digits.values(), fill(formula, digits)]


def test_a_result_that_is_not_whole_is_left_out_and_its_problem_given():
    table = run(tabulating(read("A + B = 3"), "N 51 12.(A-B)00"))
    assert table.heads[-1] == "Problems"
    assert {(a > b, bool(result), bool(why)) for a, b, _, result, why in table.rows} == {
        (True, True, False),
        (False, False, True),
    }


def test_a_table_knows_when_it_is_cut_short():
    tables = [run(tabulating(PUZZLE, limit=limit)) for limit in (6, 7)]
    assert [(len(table.rows), table.is_complete) for table in tables] == [(6, False), (7, True)]
    with pytest.raises(PuzzleError, match="too large"):
        run(tabulating(read("prime(2^521 - A)")))


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        *((text, f"'{text}") for text in ("=1+1", "+A", "-1 = B", "@x", "007", "3/4", "1E5")),
        ("\t=1", "'=1"),
        ("a;=1", "a;'=1"),
        ("51.300", "'51.300"),
        ("123", "123"),
        ("1 + 1 = 2; -1 < 0", "1 + 1 = 2; -1 < 0"),
    ],
)
def test_text_stays_text_in_a_spreadsheet(text, cell):
    assert [*csv.reader(io.StringIO(SolutionTable((text,), [(text,)]).text()))] == [[cell]] * 2
