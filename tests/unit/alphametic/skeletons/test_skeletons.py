"""Long multiplication and long division, held to the method that is taught at school."""

import re
from dataclasses import replace
from itertools import product
from math import prod

import pytest
from hypothesis import given, settings, strategies as st

from backtrack.alphametic import (
    Alphametic,
    Position,
    filled,
    hinting,
    interpret,
    make,
    read,
    show,
    solve,
    write,
)
from backtrack.alphametic.maker import FORMS
from backtrack.alphametic.skeletons.working import work_out
from backtrack.core.errors import AmbiguousError, LimitError, PuzzleError
from backtrack.core.jobs import run
from backtrack.core.kinds import from_link, to_link
from backtrack.core.steps import Reject, Solution
from backtrack.page.drawing.picture import Label
from backtrack.page.puzzles.alphametic.picture import figure
from backtrack.page.puzzles.alphametic.play import another
from backtrack.page.puzzles.alphametic.skeletons.picture import neighbour
from backtrack.page.puzzles.alphametic.watch import Show
from backtrack.programs.judging import checking

DIVISION = "KSR / GT = HR | RG-, IRR, IOK, S"
seeded = settings(max_examples=30, derandomize=True, deadline=None)


def numeral(value, base):
    return (numeral(value // base, base) if value >= base else "") + str(value % base)


def at_school(sign, first, second, base):
    """The working, on one line."""
    if sign == "*":
        third, digits = first * second, numeral(second, base)[::-1]
        rows = [numeral(first * int(d), base) + "-" * at for at, d in enumerate(digits) if d != "0"]
    else:
        third, digits, rows, left = first // second, numeral(first, base), [], 0
        for at, digit in enumerate(digits, 1):
            left = left * base + int(digit)
            if left >= second:
                taken = numeral(left - left % second, base) + "-" * (len(digits) - at)
                rows += numeral(left, base), taken
                left %= second
        rows = [*rows[1:], numeral(left, base)]
    head = (numeral(number, base) for number in (first, second, third))
    return "{} {} {} = {} | ".format(next(head), sign, *head) + ", ".join(rows)


@st.composite
def skeletons(draw):
    base, sign = draw(st.sampled_from([3, 4, 5])), draw(st.sampled_from("*/"))
    small, large = draw(st.integers(base, base**2 - 1)), draw(st.integers(base**2, base**4 // 2))
    text = at_school(sign, *((small, large) if sign == "*" else (large, small)), base)
    ways = draw(st.sampled_from(["?", "L", "??L.", "???.", "LLLLLLLLLM"]))

    def hidden(found):
        way, digit = draw(st.sampled_from(ways)), int(found[0])
        return {"?": "?", ".": found[0], "L": "ABCDE"[digit], "M": "ABCDE"[digit - 1]}[way]

    digit_set = draw(st.sampled_from([(), (), (), (0, 1, 2)]))
    shared = draw(st.sampled_from([False, False, True]))
    return Alphametic(re.sub(r"\d", hidden, text), base, digit_set=digit_set, shared_digits=shared)


def brute_force(puzzle):
    """Work every sum of that size, and keep those that look like the puzzle."""
    (first, sign, second), base = puzzle.text.split()[:3], puzzle.base
    sizes = [range(base ** (len(word) - 1), base ** len(word)) for word in (first, second)]
    for numbers in product(*sizes):
        text, digits, blanks = at_school(sign, *numbers, base), {}, 0
        if re.sub(r"\d", "#", text) != re.sub(r"[\w?]", "#", puzzle.text):
            continue
        for shown, actual in zip(puzzle.text, text, strict=True):
            blanks += shown == "?"
            name = f"?{blanks}" if shown == "?" else shown
            is_unknown = shown == "?" or shown.isalpha()
            if actual != (digits.setdefault(name, actual) if is_unknown else shown):
                break
        else:
            found = {name: int(digit) for name, digit in digits.items()}
            letters = [digit for name, digit in found.items() if name.isalpha()]
            differ = puzzle.shared_digits or len(set(letters)) == len(letters)
            if differ and set(found.values()) <= set(puzzle.digit_set or range(base)):
                yield found


def keys(solutions):
    return sorted(sorted(solution.items()) for solution in solutions)


def as_taught(puzzle, solutions):
    """School never writes a row that starts with 0, which the rules allow in two cases."""
    rows = [word for word in puzzle.skeleton.words if len(word) > 1]
    return [s for s in solutions if all(s.get(word[0], word[0]) for word in rows)]


@seeded
@given(skeletons())
def test_every_method_finds_what_brute_force_does(puzzle):
    found = solve(puzzle, limit=10**5).solutions
    assert keys(as_taught(puzzle, found)) == keys(brute_force(puzzle))
    assert keys(solve(puzzle, algorithm="backtracking", limit=10**5).solutions) == keys(found)
    assert all(Position(puzzle, tuple(digits.items())).won for digits in found[:3])
    assert read(write(puzzle)) == read(write(puzzle).lower()) == puzzle
    assert from_link(to_link(puzzle)) == puzzle


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("    HR\n  ----\nGT)KSR\n   RG\n   --\n   IRR\n   IOK\n   ---\n     S", DIVISION),
        ("GT ) KSR ( HR\n     RG\n     IRR\n     IOK\n       S", DIVISION),
        ("Puzzle 4\n\n   _HR\nGT|KSR\n  -RG\n   IRR\n  -IOK\n     S\n\nEnjoy!", DIVISION),
        ("    HR r S\nGT⟌KSR\n   RG\n   IRR\n   IOK", DIVISION),
        ("hr\ngt)ksr\nrg\nirr\niok\ns", DIVISION),
        (
            "G T ) K S R ( H R\n      R G\n      I R R\n      I O K\n          S\nK > 1",
            f"{DIVISION}; K > 1",
        ),
        ("   #□*\n**)****\n   **\n    ***\n    ***", "???? / ?? = ??? | ??--, ???, ???"),
        ("   *7\nx  *3\n-----\n  1**\n  **\n-----\n 1*8*", "?7 * ?3 = 1?8? | 1??, ??-"),
        ("  * 7\n* * 3\n-----\n1 * *\n* *\n-----\n* 8 *", "?7 * ?3 = ?8? | 1??, ??-"),
        ("   *7\n   *3\n-----\n  1**\n  **\n-----\n 1*8*", "?7 * ?3 = 1?8? | 1??, ??-"),
        ("ABC\n× DE\n---\nFEC\nDEC-\n---\nHGBC", "ABC * DE = HGBC | FEC, DEC-"),
        (" ABC ×\n  DE\n----\n FEC\nDECx\n----\nHGBC", "ABC * DE = HGBC | FEC, DEC-"),
        ("  ABC\nx\n   DE\n  ---\n  FEC\n DEC\n HGBC", "ABC * DE = HGBC | FEC, DEC-"),
        ("  ABC\n   DE\nx ---\n  FEC\n DEC\n HGBC", "ABC * DE = HGBC | FEC, DEC-"),
        ("   AB\nx CDE\n-----\n   FG\n HI\n-----\n HIFG", "AB * CDE = HIFG | FG, HI--"),
        ("AB\nx C0E\n--\nFG\nHI\n--\nHIFG", "AB * C0E = HIFG | FG, HI--"),
        ("   AB\nx CDE\n-----\n   FG\n HID\n-----\n HIFG", "AB * CDE = HIFG | FG, HI(D)-"),
        ("   AB\nx CDE\n-----\n   FG\n  DD\n HI\n-----\n HIFG", "AB * CDE = HIFG | FG, DD-, HI--"),
        ("A x B = #A\n# a note\n□ + A = 9", "A * B = ?A; ? + A = 9"),
        (" #7\n+ 5\n---\n 2#", "?7 + 5 = 2?"),
        (" 2*6\n+ *5\n----\n 3*1", "2?6 + ?5 = 3?1"),
        ("#3\n  TO\n+ GO\n----\n OUT", "TO + GO = OUT"),
        ("1) TO\n + GO\n ----\n  OUT", "TO + GO = OUT"),
        ("Q1) AB\n  -  C\n  ----\n    DE", "AB - C = DE"),
        ("    □□\n×  □7\n─────\n   □□\n  2□\n─────\n  □□4", "?? * ?7 = ??4 | ??, 2?-"),
        ("?7 ÷ ? = 8 r □", "?7 = ? * 8 + ?; ?₃ < ?₂"),
    ],
)
def test_the_forms_that_books_print(text, meant):
    assert read(text).text == meant


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("AB\nx CDE\n--\nFG\nHI\n--\nHIFG", ["FG, HI--", "FG-, HI--"]),
        ("???\n??)????\n??\n??\n??", ["??--, ??, ??", "??--, ??, ??-"]),
    ],
)
def test_a_layout_that_hides_where_the_zero_is_is_asked_about(text, readings):
    with pytest.raises(AmbiguousError) as raised:
        read(text)
    choices = raised.value.choices
    assert [label[:7] for label in choices] == ["Digit 2", "Digit 3"]
    assert [read(text, **each).text.partition("| ")[2] for each in choices.values()] == readings


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("GT)KSR(HR\n", "at character"),
        ("GT)KSR\n   RG\n   IRR", "its quotient above"),
        ("GT)KSR(H\nRG\nIRR\nIOK", "takes 1 partial product, not 2"),
        ("GT)KSR(HR r K\nRG\nIRR\nIOK\nS", "both K and S"),
        ("  AB\n  CD\n----\n EFG\n====\n HIJ", "more than one row below its rule"),
        ("AB * C = DE | DE-", "its own digit of C"),
        ("AB * C = DE | DE,", "On one line"),
    ],
)
def test_a_working_that_makes_no_sense_is_refused(text, message):
    with pytest.raises(PuzzleError, match=message):
        read(text)


def test_an_x_for_each_hidden_digit_is_asked_about():
    text = "   xx\nx  x3\n-----\n  1xx\n  xx\n-----\n 1xxx"
    with pytest.raises(AmbiguousError) as raised:
        read(text)
    puzzle = read(text, **raised.value.choices["Each x hides a digit"])
    assert puzzle.text == "?? * ?3 = 1??? | 1??, ??-"


@pytest.mark.parametrize(
    "text", ["?? * ?? = ???? | ???, ??(?)", "?A * ?₁A = BCD | BD, BC-", "XX * XX = XXX | XX, XX-"]
)
def test_rows_that_would_not_read_back_are_written_on_one_line(text):
    assert write(Alphametic(text)) == text == read(text).text


def test_a_row_has_a_limit():
    with pytest.raises(LimitError):
        Alphametic(f"{'A' * 41} * B = C | C")


def test_a_row_of_zeros_may_be_written_or_left_out():
    head = "AB * CDA = EFAB | AB, "
    written, left_out = (solve(Alphametic(head + rows), limit=99) for rows in ("DD-, EF--", "EF--"))
    assert written.solutions == left_out.solutions
    assert {"A": 1, "B": 9, "C": 4, "D": 0, "E": 7, "F": 6} in written.solutions


def test_a_second_multiplication_is_read_as_its_equations():
    stack = "  AB\nx CD\n----\n  EF\n GH\n----\n GIF"
    assert len(read(f"{stack}\n\n{stack}").stated) == 3


def test_the_solitary_seven():
    puzzle = read("???????? / ??? = ?7??? | ????----, ???, ???---, ????, ???--, ????, ????")
    answer = solve(puzzle, count=True)
    assert (answer.count, filled(puzzle, answer.solutions[0])) == (1, "12128316 / 124 = 97809")
    assert "???)????????    124)12128316" in show(puzzle, answer)
    assert interpret(write(puzzle)).note == ""
    assert solve(replace(puzzle, text=f"{puzzle.text}; ?₁ > 1")).count == 0
    assert checking_of(puzzle, "12128316 / 124 = 97809").valid
    assert (
        "125 × 8 = 1000, which does not fit □□□"
        in checking_of(puzzle, "12128316 / 125 = 97809").sentence
    )


def checking_of(puzzle, text):
    return run(checking(puzzle, text))


@pytest.mark.parametrize("form", FORMS)
def test_what_is_made_has_one_solution_and_its_form(form):
    puzzles = make(form=form, seed=3, limit=2)
    assert len(set(puzzles)) == 2 and puzzles[:1] == make(form=form, seed=3)
    for puzzle in puzzles:
        assert another(puzzle, {}) == {"form": form}
        assert solve(puzzle, algorithm="backtracking", count=True).count == 1


def is_true(text):
    left, sign, right = re.split(" ([=<]) ", text)
    first, *others = map(int, re.findall(r"\d+", left))
    value = first - others[0] if "−" in left else prod([first, *others[:1]]) + sum(others[1:])
    return value == int(right) if sign == "=" else value < int(right)


def test_a_hint_shows_where_a_wrong_digit_leads():
    position = Position(Alphametic("?7 * 3 = ??1 | 1?1")).enter("?1", 1)
    hint = run(hinting(position))
    reason = "Suppose that ?1 = 1. But 17 × 3 = 1[?4]1 fails: 17 × 3 = 51, and that does not fit."
    assert hint[:4] == ("?1 cannot be 1", reason, "?1", None)


def test_watch_says_what_is_so_and_shows_the_rows_that_follow():
    puzzle = Alphametic("?7 * ?3 = 1?8? | 1??, ??-")
    scene, products = Show(puzzle, "backtracking"), 0
    player = scene.player()
    while player.forward():
        step, now = player.now.step, player.now
        _, detail = scene.say(step, now)
        for fact in re.findall(r"\d+ × \d+ = \d+", detail):
            assert is_true(fact)
            products += 1
        if isinstance(step, Reject) and (misfit := re.search(r"(\d+), which .* (\S+)\.", detail)):
            assert not re.fullmatch(misfit[2].replace("□", "."), misfit[1])
        if isinstance(step, Solution):
            assert texts(scene.picture(now, player.marks), "?") == texts(
                figure(puzzle, solve(puzzle))
            )
    assert products and player.now.solutions == 1


def texts(picture, less="?"):
    labels = [shape for shape in picture.shapes(picture.whole()) if isinstance(shape, Label)]
    return "".join(label.text for label in labels if not label.text.startswith(less))


def test_paper_leaves_the_boxes_empty_and_keeps_a_remainder_in_its_form():
    assert texts(figure(Alphametic("?7 * 3 = ??1 | 1?1"), None), less="#") == "73111×"
    assert texts(figure(read("PQ / S = T r P"), None)).startswith("PQ÷S=TrP")


def test_the_arrow_keys_go_by_the_page():
    skeleton = Alphametic("??? / ?? = ? | ???").skeleton
    moves = [(0, 1), (0, -1), (1, 0), (-1, 0)]
    assert [neighbour(skeleton, "?1", *move) for move in moves] == ["?2", "?5", "?7", "?6"]


def test_two_letters_that_clash_within_a_row_are_both_named():
    puzzle = read("NMM * JMA = NBNTJF | WBF, AWT-, NNAB--")
    fault = work_out(puzzle, {"N": 1, "M": 3})
    assert str(fault) == "133 × 3 = 399, which does not fit AWT: W and T cannot both be 9"
