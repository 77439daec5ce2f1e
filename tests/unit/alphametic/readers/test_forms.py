"""The ways to write a puzzle and its settings, and the texts that are refused."""

from itertools import permutations

import pytest

from backtrack.alphametic import Alphametic, interpret, read, solve
from backtrack.core.errors import LimitError, PuzzleError

LONG = "ABC * DE = HGBC | FEC, DEC-"


@pytest.mark.parametrize(
    "text",
    [
        "to+go==out",
        "T O + G O = O U T",
        "ＴＯ\u00a0＋\u200b ＧＯ ＝ ＯＵＴ。",
        "\ufeff```text\r\nTO + GO = OUT\r\n```\r\n",
        "“TO + GO = OUT.”",
        '"TO + GO = OUT",,\n,,\n',
        "'TO' + 'GO' = 'OUT'",
        "`TO + GO = OUT`",
        "**TO + GO = OUT**",
        "3. TO + GO = OUT",
        'String s = "TO + GO == OUT";',
        "print(solve('TO + GO = OUT'))",
        "If TO + GO = OUT then find the value of O + U + T",
        "TO + GO = OUT\nAll letters are distinct. No two letters have the same value.",
        "Solve this: TO + GO = OUT",
        "Solve TO + GO = OUT",
        "Puzzle 3. TO + GO = OUT, where each letter is a digit from 0 to 9.",
        "TO + GO = OUT (Dudeney, 1924)",
        '["TO", "GO"]\n"OUT"',
        "Puzzle\n\nTO + GO = OUT\n\nEach letter is a digit.",
        "# by H. Dudeney\nTO + GO = OUT",
        'words = ["TO","GO"], result = "OUT"',
        "Input: words = ['to', 'go']\nresult = 'out'",
        '{"words": ["TO", "GO"], "result": "OUT"}',
        "TO +\nGO = OUT",
        "TO + GO\n= OUT",
        "TO + GO\n-------\nOUT",
        "TO\n+ GO\n= OUT",
        "TO +\nGO =\nOUT",
        "  TO\n  GO +\n----\n OUT\n====",
        "\tT\tO\n+\tG\tO\n\nO\tU\tT",
        "  TO\n\n+ GO\n\n- - -\n\n OUT",
        "Homework\n  TO\n+ GO\n ───\n OUT",
        "TO\nGO\n---\nOUT",
        "  TO\n\n  GO\n+ --\n OUT",
        "  TO\n  GO\n---- +\n OUT",
        "TO\n+\nGO\n⎯⎯⎯\nOUT",
        "(a) TO + GO = OUT",
        "Q1. TO + GO = OUT",
        "1.  TO\n  + GO\n  ----\n   OUT",
        "Puzzle\n  to\n+ go\n----\n out",
        'Example 1:\n\nInput: words = ["TO","GO"], result = "OUT"\nOutput: true',
        'words = ("TO", "GO"), result = "OUT"',
    ],
)
def test_the_forms_of_one_sum(text):
    assert read(text) == Alphametic("TO + GO = OUT")


@pytest.mark.parametrize("body", ["TO + GO = OUT", "  TO\n+ GO\n----\n OUT"])
@pytest.mark.parametrize(
    "wrapping",
    [
        "=== Puzzle ===\n{}",
        "**Puzzle 3**\n{}",
        "Puzzle #3\n{}",
        "Cryptarithm\n===========\n{}",
        "PUZZLE\n\n{}",
        "Well-known puzzle\n{}",
        "Solve it (each letter = one digit):\n{}",
        "1.\n{}",
        "sep=,\n{}",
        "2024-03-01\n{}",
        "{}\n\nEnjoy!",
        "{}\n(Dudeney, 1924)",
    ],
)
def test_a_title_or_note_is_no_part_of_the_sum(wrapping, body):
    assert read(wrapping.format(body)) == Alphametic("TO + GO = OUT")


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("AB\n C\n--- -\nDE", "AB - C = DE"),
        ("AB\n C\n- ---\nDE", "AB - C = DE"),
        ("AB\n C\n--- x\nDE", "AB * C = DE"),
        ("AB\n-\nC\n--\nDE", "AB - C = DE"),
        ("AB\nx\nC\n--\nDE", "AB * C = DE"),
        ("A B x\n  C\n---\nD E", "AB * C = DE"),
        ("  ABC\nx  DE\n  FEC\n+DEC\n HGBC", LONG),
        ("A B C\nx D E\nF E C\n+ D E C\nH G B C", LONG),
        ("(a) + b = c", "(A) + B = C"),
        ("(3) = A", "(3) = A"),
        ("(12) * A = BC", "(12) * A = BC"),
        ("(9) - A = B", "(9) - A = B"),
        ("(17) mod A = B", "(17) % A = B"),
        ("(12) x A = BC", "(12) * A = BC"),
        ("(1) x + y = z", "X + Y = Z"),
        ("(a) 🍎 + 🍎 = 🍌", "🍎 + 🍎 = 🍌"),
        ("FORTY\n\n  TEN\n+ TEN\n-----\nSIXTY", "FORTY + TEN + TEN = SIXTY"),
        ("ABC\nx DE\n---\nFEC\n+ DEC\n---\nHGBC", LONG),
        ("AB × C ÷ D − E – F · G = H ** 2", "AB * C / D - E - F * G = H^2"),
        ("A + B = C\nHint: A = 1", "A + B = C; A = 1"),
        ("PQRx3=RRR", "PQR * 3 = RRR"),
        ("AB + BA = CC, where A = 2", "AB + BA = CC; A = 2"),
        ("PQ / S = T r P", "PQ = S * T + P; P < S"),
        ("AB: C = D", "AB / C = D"),
        ("  A\n  B\n+ ---\n  C", "A + B = C"),
        ("AB : C = D", "AB / C = D"),
        ("A² + B¹⁰ = Cⁿ⁻¹", "A^2 + B^10 = C^(N - 1)"),
        ("A ≤ B ≠ C && [A + B] ≥ C", "A <= B != C; (A + B) >= C"),
        ("A + B = C, A < B and B < 5", "A + B = C; A < B; B < 5"),
        ("A + B = C\n-A < B", "A + B = C; -A < B"),
        ("A = B\n- C", "A = B - C"),
        ("A x B = CD", "A * B = CD"),
        ("ab x c = de", "AB * C = DE"),
        ("AB X C = DE", "AB * C = DE"),
        ("(A + B)x(C + D) = E", "(A + B) * (C + D) = E"),
        ("X x X = YX", "X * X = YX"),
        ("x + x = y", "X + X = Y"),
        ("A B x C + D = E F", "AB * C + D = EF"),
        ("T E N + T E N = S I X T Y", "TEN + TEN = SIXTY"),
        ("S I X * T W O = S I X T Y", "SIX * TWO = SIXTY"),
        ("T E N x S I X = S I X T Y", "TEN * SIX = SIXTY"),
        ("t e n x s i x = s i x t y", "TEN * SIX = SIXTY"),
        ("ДВА х ДВА = ЧЕТЫРЕ", "ДВА * ДВА = ЧЕТЫРЕ"),
        ("  S I X\n+ S I X\n-------\nX Y Z Z", "SIX + SIX = XYZZ"),
        ("AB x\n C\n--\nDE", "AB * C = DE"),
        ("  A B\nX   C\n  D E", "AB * C = DE"),
        ("  AB\n+ CD\n-  E\n----\n  FG", "AB + CD - E = FG"),
        ("AB -\n C\n--\nDE", "AB - C = DE"),
        (" A\n+B\n--\n C\n\n C\n+A\n--\n D", "A + B = C; C + A = D"),
        (" A\n+B\n--\n C\nA < B", "A + B = C; A < B"),
        ("  ABC\n×  DE\n-----\n  FEC\n+DEC\n-----\n HGBC", LONG),
        ("ABC\nx DE\n---\nFEC\nDEC\n---\nHGBC", LONG),
        ("  ABC\n*  DE\n  FEC\n DEC\n HGBC", LONG),
        (
            "  ABC\nx  DE\n-----\n DEC\n  FEC\n-----\n HGBC",
            "ABC * DE = HGBC | DEC-, FEC",
        ),
        (
            "  ABC\nx  DE\n-----\n  FEC\n DEC0\n-----\n HGBC",
            "ABC * DE = HGBC | FEC, DEC(0)",
        ),
        ("straße + STRAẞE = maße", "STRAẞE + STRAẞE = MAẞE"),
        ("bir + kırk = iki", "BİR + KIRK = İKİ"),
        ("e\u0301te\u0301 + ÉTÉ = ﬁn", "ÉTÉ + ÉTÉ = FIN"),
        ("σος + ΣΟΣ = ς", "ΣΟΣ + ΣΟΣ = Σ"),
        ("DON'T + A = ٣B", "DONT + A = 3B"),
    ],
)
def test_other_forms(text, meant):
    assert read(text).text == meant


def test_a_letter_with_accents_that_do_not_compose_is_one_letter():
    assert read("q\u0307 + कि = क").letters == ("Q\u0307", "कि", "क")


def test_the_blanks_of_a_long_multiplication_are_the_same_in_each_row():
    puzzle = read("  ??\nx ?7\n----\n  ??\n 2?\n----\n ??4")
    assert puzzle.text == "?? * ?7 = ??4 | ??, 2?-"
    [digits] = solve(puzzle).solutions
    assert list(digits.values()) == [1, 2, 2, 3, 2, 8, 4, 4]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no puzzle"),
        ("SEND + MORE", "no equals sign"),
        ("SEND + = MONEY", "missing before “=” at character 8"),
        ("A + B = C\nD + E = F *", "missing after “*” at character 11 of line 2"),
        ("SEND MORE = MONEY", "missing before “MORE” at character 6"),
        ("A × × B = C", "missing before “×”"),
        ("2 (A + B) = C", "missing before “(”"),
        ("A² B = C", "missing before “B”"),
        ("(A + B = C", "is not closed"),
        ("A + B) = C", "closes nothing"),
        ("A½ = B", "“½” at character 2"),
        ("A₁ = B", "“₁” at character 2"),
        ("A' + B = C", "“'” at character 2"),
        ("A.B + C = D", "“.” at character 2"),
        ("A + B = C@", "“@” at character 10"),
        ("A = 1,000", "without its comma"),
        ("A\0 = B", "U+0000"),
        ("A + 8 = B; base 8", "Base 8 has no digit 8"),
        ("A = B; base 37", "from 2 to 36"),
        ("A = B; pin C = 1", "no letter C"),
        ("A = B; pin A = 10", "from 0 to 9"),
        ("A = B; pin A = 1; pin A = 2", "both 1 and 2"),
        ("A\nB\n-C\n--\nD", "which sign goes with “B”"),
        ("A\n+B\n*C\n--\nD", "which sign"),
        ("A\nx=\nB", "what the x in line 2 multiplies"),
        ("A\n+B\n+C", "no result"),
        ("FORTY (first)\n  TEN\n+ TEN\n-----\nSIXTY", "line 1"),
        ("A\n+B\n--\nC\n+D\n--\nE", "more than one row below its rule"),
        ("AB\nxC\n--\nDE", "Put a space after the x"),
        ("AB\nx C23\n--\nFG\nHI\n--\nJA", "3 partial products, not 2"),
        ("FORTY\nTEN + TEN = SIXTY", "“FORTY” at character 1 of line 1 has no equals sign"),
    ],
)
def test_a_fault_is_named_with_its_place(text, message):
    with pytest.raises(PuzzleError) as error:
        read(text)
    assert message in str(error.value)


def test_facts_in_words_are_used():
    assert read("In base 7:\nAB + BA = CDC").base == read("Base 7: A + B = C").base == 7
    assert read("AB + BA = CC\n(A is 2)").pins == read("AB + BA = CC (A is 2)").pins == (("A", 2),)


@pytest.mark.parametrize(("least", "most"), [(1, 9), (0, 6), (2, 7)])
def test_a_range_of_digits_holds_for_every_letter(least, most):
    count = sum(
        a > 0 < d and 10 * a + b + c == 10 * d + e
        for a, b, c, d, e in permutations(range(least, most + 1), 5)
    )
    puzzle = read(f"AB + C = DE\nUse the digits {least} to {most}.")
    assert solve(puzzle, count=True).count == count


def test_options_and_settings():
    assert read("A + B = CD in base 12").base == read("A + B = CD (base 12)").base == 12
    assert read("A = B; base 12", base=8, pin=[("a", 1)]) == Alphametic("A = B", 8, pins={"A": 1})


@pytest.mark.parametrize(
    "text",
    [
        "A+" * 10_000 + "A=B",
        "(" * 101 + "A" + ")" * 101 + "=B",
        "?" * 501 + "=A",
        "A²+" * 6_000 + "A=B",
    ],
    ids=["length", "nesting", "blanks", "length when written out"],
)
def test_limits(text):
    with pytest.raises(LimitError):
        read(text)


@pytest.mark.parametrize(
    "text", ["Rätsel der Woche\nAB + C = DE", "覆面算\nAB + C = DE", "What is AB + C = DE?"]
)
def test_a_short_title_or_a_plain_question_needs_no_asking(text):
    assert read(text).text == "AB + C = DE"


@pytest.mark.parametrize("text", ["Cryptarithm - TO + GO = OUT", "Puzzle 3 – TO + GO = OUT"])
def test_a_title_is_not_subtracted_from(text):
    assert read(text).text == "TO + GO = OUT"


@pytest.mark.parametrize(
    "text", ["Q.12) AB * 3 = CAB", r"$AB \times 3 = CAB$", "AB × 3 = CAB. Find A, B and C"]
)
def test_an_exam_question_is_its_equation(text):
    assert read(text).text == "AB * 3 = CAB"


@pytest.mark.parametrize("gap", [" ", "  ", "\n"])
@pytest.mark.parametrize(
    ("sentences", "settings"),
    [
        ("Each letter is a digit.", ""),
        ("Can you do it?", ""),
        ("Help!", ""),
        ("Puzzle 3. No leading zeros.", ""),
        ("O is 1.", "; pin O = 1"),
        ("Use the digits 1 to 9:", "; digits 1-9"),
        ("Use digits 1-9.", "; digits 1-9"),
        ("Base 12.", "; base 12"),
        ("Solve this. Letters may share a digit.", "; shared digits"),
    ],
)
def test_sentences_may_stand_before_the_sum_on_its_line(sentences, settings, gap):
    assert read(f"{sentences}{gap}TO + GO = OUT") == read(f"TO + GO = OUT{settings}")


def test_a_condition_in_such_a_sentence_is_asked_about_whole():
    with pytest.raises(PuzzleError, match="“T is even” may be part of the puzzle"):
        read("T is even. TO + GO = OUT")


@pytest.mark.parametrize("equation", ["ab? + c = de", "ab! - c = de", "ab! x c = de", "Ab! = cde"])
def test_a_blank_or_a_factorial_ends_no_sentence(equation):
    assert read(f"Solve it. {equation}") == read(equation.upper().replace("X", "*"))


@pytest.mark.parametrize("space", "\u00a0\u202f")
@pytest.mark.parametrize(
    "text",
    ["TO + GO = OUT; base 12", "Solve TO + GO = OUT, where O = 1", "Use digits 1 to 9. A + B = C"],
)
def test_words_may_be_parted_by_spaces_that_do_not_break(text, space):
    assert read(text.replace(" ", space)) == read(text)


@pytest.mark.parametrize("sign", "⋅∗✕:")
def test_nor_does_one_before_a_rarer_sign(sign):
    assert read(f"Solve ab? {sign} c = def") == read(f"AB? {sign} C = DEF")


@pytest.mark.parametrize("equation", ["X + Y = Z", "-A + BC = D", "√AB = C"])
def test_any_equation_may_follow_a_full_stop(equation):
    assert read(f"Each letter is a digit. {equation}") == read(equation)


@pytest.mark.parametrize("equation", ["AB . C = DEF", "ab? (c + d) = efg", "se? d + more = money"])
def test_no_part_of_an_equation_goes_with_the_sentence_before_it(equation):
    with pytest.raises(PuzzleError):
        read(f"Each letter is a digit. {equation}")


@pytest.mark.parametrize("before", ["", "Fun. "])
@pytest.mark.parametrize(
    "rule", ["Leading zeros: forbidden", "Leading zeros, however, are banned", "Shared digits: no"]
)
def test_a_setting_that_is_taken_back_is_asked_about_and_stays_off(before, rule):
    text = f"{before}{rule}.\nAB + CD = EFG"
    with pytest.raises(PuzzleError, match=rule):
        read(text)
    assert read(text, leave_out=True) == read("AB + CD = EFG")


def test_a_sentence_is_quoted_though_its_neighbour_was_understood():
    reading = interpret("Each letter is a digit. Have fun with it. TO + GO = OUT")
    assert "Left out “Have fun with it”" in reading.note
