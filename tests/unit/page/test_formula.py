from backtrack.page.markup import joined
from backtrack.page.puzzles.alphametic.formula import Typed

DIGITS = {"A": 1, "B": 2, "E": 5}


def result(formula):
    return joined(formula.shown(DIGITS, 10)[0])


def test_a_tap_follows_its_letter_and_a_second_takes_it_back():
    tapped = Typed("A BEE", {}).tapped(0, DIGITS, 10)
    assert "A 255" in result(Typed.from_notes(tapped.notes()))
    assert "&lt;b&gt; A 255" in result(tapped.retyped("<b> A BEE"))
    assert tapped.retyped("B BEE").chosen == tapped.tapped(0, DIGITS, 10).chosen == {}
    assert Typed.from_notes(tapped.notes() | {"formula": "E BEE"}).chosen == {}


def test_half_a_result_is_not_shown():
    assert result(Typed("N 51 AB.EEX", {})) == ""
