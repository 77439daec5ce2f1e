import pytest
from hypothesis import given, strategies as st

from backtrack.alphametic import fill
from backtrack.core.errors import PuzzleError

DIGITS = {"A": 1, "B": 2, "C": 3, "D": 4, "E": 5, "N": 6, "S": 7, "W": 0, "É": 8}


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("N 51 AB.CDE", "N 51 12.345"),
        ("N 51 (A+B).C(D*2)E", "N 51 3.385"),
        ("N51° AB.CDE E007° NS.EWA", "N51° 12.345 E007° 67.501"),
        ("S 33° EN.SEW, W 070° E.NNN", "S 33° 56.750, W 070° 5.666"),
        ("N 51 EA.BCD E 0A EB.CDE", "N 51 51.234 E 01 52.345"),
        ("N EA° BC.DEN W A° BC.DEN", "N 51° 23.456 W 1° 23.456"),
        ("51° AB.CDE' N 7° AB.CDE' E", "51° 12.345' N 7° 12.345' E"),
        ("N 51.ABCDE E 7.ABCDE", "N 51.12345 E 7.12345"),
        ("N 51 ab.cde", "N 51 12.345"),
        ("N 51 [A + B][(D - A) x 2].(C²)00", "N 51 36.900"),
        ("N ((A+B)*(C+(D))) (A)(B).CDE", "N 21 12.345"),
        ("(N (E*(A+A)) AB.CDE)", "(N (5*(1+1)) 12.345)"),
        ("SEND NEWS", "7564 6507"),
        ("N E W S", "6 5 0 7"),
        ("Take a bus (a red one) to BED", "Take a bus (a red one) to 254"),
        ("BOX E\u0301A", "BOX 81"),
        ("(A-B)(A/B)", "(-1)(1/2)"),
        ("AB + CD", "46"),
        ("AB-CD", "12-34"),
        ("(A+Z) B)", "(1+Z) 2)"),
    ],
)
def test_filling_in(text, result):
    assert fill(text, DIGITS) == result


@pytest.mark.parametrize("text", ["(A/W)", "(9^9^9)", "(9^9999)", "(" * 101])
def test_what_has_no_digits_is_refused(text):
    with pytest.raises(PuzzleError):
        fill(text, DIGITS)


@given(st.text() | st.text("NEAB51 .°()+-*/^;=?x"))
def test_any_text_is_filled_or_refused(text):
    try:
        result = fill(text, DIGITS)
    except PuzzleError:
        return
    assert result.count("°") == text.count("°")
