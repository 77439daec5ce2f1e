"""What may mean two things is pointed out, or asked about."""

import pytest

from backtrack.alphametic import interpret, read, write
from backtrack.core.errors import AmbiguousError


@pytest.mark.parametrize(
    ("text", "remark"),
    [
        ("AB + АB = CD", "Latin A and Cyrillic А look alike"),
        ("SEND + MОRE = MОNEY", "О is a Cyrillic letter among Latin ones"),
        ("SEND + MORE = M0NEY", "the digit 0, not the letter O"),
        ("My first puzzle\nA + B = C", "Left out “My first puzzle”"),
        ("A B + C = D", "Read as AB + C = D"),
        ("A X B + C = D E", "The x is read as a letter"),
    ],
)
def test_a_doubt_is_pointed_out(text, remark):
    assert remark in interpret(text).note


def test_plain_text_needs_no_note():
    assert interpret("send+more == money\n").note == ""


def test_the_other_reading_of_an_x_is_offered():
    text = "ABxC = DE"
    assert read(text, **interpret(text).choices["x as a letter"]).text == "ABXC = DE"


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("UP + UP = GO?", ["UP + UP = GO", "UP + UP = GO?"]),
        ("P + Q = ?", ["P + Q = ?"]),
        ("PQ + QP = RR\nP + Q = ?", ["PQ + QP = RR", "PQ + QP = RR; P + Q = ?"]),
        ("AB + C = DE; D = 2C", ["AB + C = DE; D = (2 * C)", "AB + C = DE; D = 2C"]),
        ("2*6 + 1 = 247", ["2?6 + 1 = 247", "2 * 6 + 1 = 247"]),
        ("PQRX3 = RRR", ["PQR * 3 = RRR", "PQRX3 = RRR"]),
        ("AB + ? = DE\nUse the digits 1 to 9.", ["AB + ? = DE"]),
        ("AB + C = DE\nDon't use digits 1 to 3", ["AB + C = DE"]),
        ("AB + C = DE\nThere is no carrying", ["AB + C = DE"]),
        ("AB + C = DE\nThe answer is a palindrome", ["AB + C = DE"]),
        ("AB + C = DE\nLetters need not be different", ["AB + C = DE"]),
        ("1) ABC + DE = FGH\n2) IJ + K = LM", ["ABC + DE = FGH; IJ + K = LM"]),
        ("AB + C = DE, where C is odd", ["AB + C = DE"]),
        ("Twice AB + C = DE", ["AB + C = DE"]),
    ],
)
def test_what_may_mean_something_else_is_asked_about(text, readings):
    with pytest.raises(AmbiguousError) as raised:
        read(text)
    puzzles = [read(text, **options) for options in raised.value.choices.values()]
    assert [puzzle.text for puzzle in puzzles] == readings
    assert [read(write(puzzle)) for puzzle in puzzles] == puzzles


@pytest.mark.parametrize("layout", ["AB + C = DE\n{}", "AB + C = DE ({})", "Jeu\n{}\nAB + C = DE"])
@pytest.mark.parametrize("rule", ["aucune retenue n'est permise", "sin llevar", "без переносов"])
def test_prose_in_another_language_is_quoted_and_asked_about(layout, rule):
    with pytest.raises(AmbiguousError, match=f"“{rule}”"):
        read(layout.format(rule))


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Résoudre : TO + GO = OUT", {"leave_out": True}),
        ("Bonus - TO + GO = OUT", {"leave_out": True}),
        ("TO + GO = OUT - Dudeney", {"leave_out": True}),
        ("- TO + GO = OUT", {"meant": ["bullet"]}),
    ],
)
def test_a_sign_that_may_be_punctuation_is_asked_about(text, answer):
    with pytest.raises(AmbiguousError) as asked:
        read(text)
    assert answer in asked.value.choices.values()
    assert read(text, **answer).text == "TO + GO = OUT"


def test_a_minus_sign_in_one_case_is_arithmetic():
    assert read("Out - Go = To").text == "OUT - GO = TO"
    assert read("- A + B = C", as_written=True) == read("-A + B = C")
