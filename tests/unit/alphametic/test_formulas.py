import pytest
from hypothesis import given, strategies as st

from backtrack.alphametic import fill, fill_in
from backtrack.alphametic.formulas.result import Reason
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
        ("(N (E*(A+A)) AB.CDE)", "(N 10 12.345)"),
        ("SEND NEWS", "7564 6507"),
        ("N E W S", "6 5 0 7"),
        ("Take a bus (a red one) to BED", "Take a bus (a red one) to 254"),
        ("BOX E\u0301A", "BOX 81"),
        ("(A-B)(A/B)", "(-1)(1/2)"),
        ("AB + CD", "46"),
        ("AB-CD", "12-34"),
        ("51 AB.CDE N 007 AB.CDA E", "51 12.345 N 007 12.341 E"),
        ("51AB.CDEN 007AB.CDAE", "5112.345N 00712.341E"),
        ("N51AB.CDE E007AB.CDE", "N5112.345 E00712.345"),
        ("N51.AB.CDE - E007.AB.CDE", "N51.12.345 - E007.12.345"),
        ("N: 51 AB CD.E E: 7 AB CD.E", "N: 51 12 34.5 E: 7 12 34.5"),
        ("32U E 4AB123 N 56CD123", "32U E 412123 N 5634123"),
        ("23.(ABC-100)", "23.023"),
        ("N50°00.A+B+C'", "N50°00.006'"),
        ("N 51 12.(A+B) (C) (D) E 7 12.345", "N 51 12.3 3 4 E 7 12.345"),
        ("code: D-A", "code: 3"),
        ("(2(D-A))", "6"),
        ("Park at N 51 AB.c(a+b)e, a bed", "Park at N 51 12.335, a bed"),
        ("Go ABC m at BAD° on 2020-10-10", "Go 123 m at 214° on 2020-10-10"),
    ],
)
def test_filling_in(text, result):
    assert fill(text, DIGITS) == result


@pytest.mark.parametrize("text", ["(A/W)", "(9^9^9)", "(9^9999)", "(" * 101])
def test_what_has_no_digits_is_refused(text):
    with pytest.raises(PuzzleError):
        fill(text, DIGITS)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("(A+Z) B)", Reason.UNFILLED),
        ("N 51 AB.CDX", Reason.UNFILLED),
        ("N 51 AB.C?E", Reason.UNFILLED),
        ("04.(-6)68", Reason.NOT_DIGITS),
        ("N 51 (A/B).CDE", Reason.NOT_DIGITS),
        ("N 51 AB.(A+B", Reason.UNWORKED),
        ("N 51 AB.(A*1.5)", Reason.UNWORKED),
        ("N 51 AB.(A+B)C", Reason.DECIMALS),
        ("N 51 AB.(ABC*9)", Reason.DECIMALS),
    ],
)
def test_half_a_result_is_never_given(text, reason):
    assert fill_in(text, DIGITS).problems[0].reason is reason
    with pytest.raises(PuzzleError):
        fill(text, DIGITS)


@pytest.mark.parametrize("text", ["N 51 SA.BCD", "N 9A AB.CDE", "N 51 AB.CD", "N 51.(A+B)"])
def test_an_unlikely_coordinate_is_whole_but_flagged(text):
    formula = fill_in(text, DIGITS)
    assert formula.is_whole and formula.problems


def test_a_choice_overrules_the_reading():
    assert fill_in("N 51 AB.CDE", DIGITS, chosen={0: True}).text == "6 51 12.345"
    assert not fill_in("N 51 AB.CDE", DIGITS, chosen={9: False}).is_whole


@given(st.text() | st.text("NEAB51 .°()+-*/^;=?xa':"))
def test_any_text_is_filled_or_refused(text):
    try:
        result = fill(text, DIGITS)
    except PuzzleError:
        return
    assert result.count("°") == text.count("°")
