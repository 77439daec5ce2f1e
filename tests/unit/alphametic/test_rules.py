"""Sets of digits, shared digits, the further signs, and pictures for letters."""

from math import isqrt

import pytest

from backtrack.alphametic import (
    SEARCHES,
    Alphametic,
    Position,
    deducing,
    fill,
    hinting,
    interpret,
    make,
    read,
    rule_of,
    solve,
    with_settings,
    write,
)
from backtrack.alphametic.arithmetic.primes import is_prime
from backtrack.alphametic.exercise import EXERCISE
from backtrack.alphametic.link import decode, encode
from backtrack.core.answers import Status
from backtrack.core.errors import AmbiguousError, LimitError, PuzzleError
from backtrack.core.exercises.rules import Task
from backtrack.core.jobs import run


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("A + B = C\nUse the digits 1 to 9.", "A + B = C; digits 1-9"),
        ("A + ? = CD (digits 7, 1-3)", "A + ? = CD; digits 1-3,7"),
        ("A + B = C; digits 0-9", "A + B = C"),
        ("A + B = C\nLetters may share a digit.", "A + B = C; shared digits"),
        ("AB mod C = D", "AB % C = D"),
        ("MOD + OR = PRIME", "MOD + OR = PRIME"),
        ("to x or x a = mod", "TO * OR * A = MOD"),
        ("OR = AND or MOD - OR = 1 or AND = 2", "OR = AND or MOD - OR = 1 or AND = 2"),
        ("sqrt(AB) = 2√C", "√(AB) = 2 * √C"),
        ("3(PQR) = (P + Q)(R - 1)", "3 * (PQR) = (P + Q) * (R - 1)"),
        ("ABC = A! + B! + C! where A = 1", "ABC = A! + B! + C!; A = 1"),
        ("A < B, Prime(AB) and square(B)", "A < B; prime(AB); square(B)"),
        ("(A = 1) OR (B = 2)", "A = 1 or B = 2"),
        ("A = 0 or B = 2A; as written", "A = 0 or B = 2A; as written"),
        ("A = AND or prime(A)", "A = AND or prime(A)"),
        ("A!=B", "A != B"),
        ("TO + GO = OUT! Can you solve it?", "TO + GO = OUT"),
        ("  🍎🍌\n+ 🍌\n----\n🍌🍎", "🍎🍌 + 🍌 = 🍌🍎"),
    ],
)
def test_forms(text, meant):
    puzzle = read(text)
    assert write(puzzle) == meant
    assert read(meant) == decode(encode(puzzle)) == puzzle


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("SEND + MORE = MONEY!", ["SEND + MORE = MONEY", "SEND + MORE = MONEY!"]),
        ("TO + GO = OUT !!!", ["TO + GO = OUT"]),
        ("TO + GO = OUT! (Dudeney)", ["TO + GO = OUT", "TO + GO = OUT!"]),
        (" TO\n+GO\n---\nOUT!", ["TO + GO = OUT"]),
        ("A!+B!=CD", ["A! + B! = CD", "A! + B != CD"]),
    ],
)
def test_a_doubtful_factorial_is_asked_about(text, readings):
    with pytest.raises(AmbiguousError) as raised:
        read(text)
    puzzles = [read(text, **options) for options in raised.value.choices.values()]
    assert [puzzle.text for puzzle in puzzles] == readings
    assert [read(write(puzzle)) for puzzle in puzzles] == puzzles


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("9!!! = A", "double factorial"),
        ("square(AB) = CDE", "condition by itself"),
        ("cube(AB) = C", "The functions are"),
        ("A/2(B + C) = D", "not clear what"),
        ("A + B = C(8)", "missing before"),
        ("A = 1 and B = 2 or C = 3", "which goes first"),
        ("A = 1 || || B = 2", "condition is missing"),
        ("A = B; base 8; digits 1-9", "Base 8 has no digit 9"),
        ("A = B; digits 1-5; digits 2-6", "two different sets"),
    ],
)
def test_what_is_unclear_is_refused(text, message):
    with pytest.raises(PuzzleError, match=message):
        read(text)


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("AB + C = DE; digits 1-9", 108),
        ("A + B + C + D + E + F + G + H + I + J + K = 98; shared digits", 11),
        ("AB + CD = CD + AB; digits 0-2; shared digits", 36),
        ("A! + B! + C! = ABC", 1),
        ("2^A! = 64", 1),
        ("-A! = -6; √B! = 1", 2),
        ("-7 % A = 2", 2),
        ("(A / 2) % 1 = 0", 5),
        ("7^9^9 % 10 = A; A = 7", 1),
        ("A = 0 or 6 / A = 2", 2),
        ("prime(2^61 - 1); square(9^9^9)", 1),
        ("prime(9^9^9)", 0),
        ("((9!)!)! > A", 10),
        ("9^9^9 > 99999999! or prime(2^521 - 1)", None),
        ("prime(2^521 - 1) or 9^9^9 < 999999999!; 1 = 1!; as written", 1),
        ("prime(7^9999 + 4)", None),
    ],
)
def test_counts(text, count):
    answer = solve(read(text), count=True)
    assert (answer.count, answer.status is Status.UNDECIDED) == (count, count is None)


def test_primes():
    plainly = [n for n in range(2, 4_000) if all(n % d for d in range(2, isqrt(n) + 1))]
    assert [n for n in range(-5, 4_000) if is_prime(n)] == plainly
    assert is_prime(151 * 751 * 28_351) is False  # which passes for the witnesses 2, 3, 5 and 7
    assert is_prime(1_287_836_182_261 * 2_575_672_364_521) is None  # and this for all of ours


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("AB + C = DE; digits 1-4", "There are 5 different letters, but only 4 digits."),
        ("A = B; digits 1-9; pin A = 0", "A cannot be 0: 0 is not in the set of digits (1 to 9)."),
        ("AA = A; digits 0", "Only 0 is left for A, which starts a word."),
    ],
)
def test_reasons_name_the_set(text, reason):
    assert solve(read(text)).reason == reason


def test_nothing_is_said_to_be_taken_where_letters_share():
    puzzle = read("SEND + MORE = MONEY; shared digits")
    said = [step.reason for step in run(deducing(puzzle, {"N": 1, "E": 0, "R": 9}))]
    said += [str(step.why) for step in SEARCHES["backtracking"](read("A + B = CA; shared digits"))]
    assert not [text for text in said if "taken" in text or "same digit" in text]
    assert not Position(puzzle).enter("S", 3).enter("E", 3).clashes
    assert rule_of(puzzle) == "Each letter stands for a digit, and letters may share one."


def test_a_digit_outside_the_set_is_a_mistake_everywhere():
    puzzle = read("A + A = B; digits 2-9")
    position = Position(puzzle, (("A", 1), ("B", 2)))
    assert (position.won, position.clashes) == (False, {"A"})
    assert run(hinting(position)).reason == "1 is not in the set of digits (2 to 9)."
    fault = EXERCISE.rules.fault(Task(puzzle, "one"), frozenset(position.entries))
    assert str(fault) == "A is 1, but 1 is not in the set of digits (2 to 9)"
    assert "set of digits" in EXERCISE.refusal(puzzle)


def test_settings_are_replaced_in_a_text():
    text = with_settings("a+a=b; digits 1, 2, 4; shared digits", read("A+A=B", digits=range(5)))
    assert text == "a+a=b; digits 0-4"


def test_unknowns_that_may_share_are_limited():
    with pytest.raises(LimitError):
        Alphametic("".join(map(chr, range(0x4E00, 0x5000))) + " = 1", shared_digits=True)


@pytest.mark.parametrize("text", ["A = B; digits 1-9", "A = B; shared digits", "A! = B"])
def test_a_link_of_a_later_form_has_no_field_that_the_first_release_would_open(text):
    assert "text" not in encode(read(text))


def test_a_picture_is_one_letter_however_it_is_made():
    assert read("❤️ + ❤👍🏽 = 👩‍🚀🇫🇷🇩🇪").letters == ("❤", "👍🏽", "👩‍🚀", "🇫🇷", "🇩🇪")
    assert "😀 is read as a letter" in interpret("TO + GO = OUT😀").note
    assert fill("🎉 N 51 🍎🍌.(🍎+🍌)00", {"🍎": 1, "🍌": 2}) == "🎉 N 51 12.300"
    [made] = make(sum="1 + 1 = 2", keyword="🍎🍌")
    assert made.text == "🍎 + 🍎 = 🍌"
    [key] = EXERCISE.rules.read(Task(made, "one"), "🍎=1 🍌=2")
    assert dict(key) == {"🍎": 1, "🍌": 2}
