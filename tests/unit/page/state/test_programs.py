"""A tab's program is kept like any other work, and one from a link stays foreign until trusted."""

from dataclasses import replace

import pytest

from backtrack import PuzzleError, to_link
from backtrack.core import limits
from backtrack.queens import Board
from tests.unit.page.browsers import Window

MINE = "def solve(n):\n    return ['é', '#&=/'] * n\n"
OTHER = "while True:\n    pass\n"


def script_of(window):
    return window.tab.programs.script


def sources(window):
    return [entry.source for entry in window.mine.newest_first().values() if entry.is_program]


def test_typing_makes_one_entry_and_a_sample_none():
    window = Window("#queens/code")
    textbook = script_of(window).source
    for typed in ("#", "# m", "# mine"):
        script_of(window).edit(textbook + typed)
    script_of(window).choose("bug")
    assert sources(window) == [textbook + "# mine"]


def test_a_program_that_is_written_over_is_still_kept():
    window = Window("#queens/code")
    for source in (MINE, OTHER, ""):
        script_of(window).edit(source)
    assert sorted(sources(window)) == [MINE, OTHER]


def test_a_later_visit_finds_the_program_and_how_it_is_called():
    window = Window("#maze/code")
    script = script_of(window)
    script.edit(MINE)
    script.set(replace(script.program, call="solve(grid)", answer="all", typed="4\n5"), False)
    later = script_of(window.reopened("#maze/code"))
    assert (later.program, later.is_foreign) == (script.program, False)


def test_a_link_carries_it_all_and_takes_nothing_from_its_reader():
    teacher, student = Window("#queens/code"), Window("#queens/code")
    script_of(teacher).paste(OTHER)
    script_of(student).edit(MINE)
    student.follow(teacher.tab.link())
    assert sorted(sources(student)) == [MINE, OTHER]
    for window in (student, student.reopened("#queens/code")):
        window.reload()
        script = script_of(window)
        assert (script.source, script.is_script, script.is_foreign) == (OTHER, True, True)


def test_a_call_in_a_link_is_code_too():
    link = Window("#queens/code").tab.link()
    assert not script_of(Window(link)).is_foreign
    assert script_of(Window(to_link(Board(8), "code", call="print(1)"))).is_foreign


def test_too_long_a_program_is_refused_and_loses_nothing():
    window = Window("#queens/code")
    script_of(window).edit(MINE)
    with pytest.raises(PuzzleError, match="characters in a program"):
        window.session.open_program("queens", "#" * (limits.PROGRAM_CHARACTERS + 1))
    assert script_of(window).source == MINE


def test_the_conventions_of_one_program_do_not_pass_to_the_next():
    script = script_of(Window("#queens/code"))
    script.edit(MINE)
    script.set(replace(script.program, conventions=("from-1",)), False)
    script.edit(MINE + "#")
    assert script.program.conventions == ("from-1",)
    script.edit(OTHER)
    assert script.program.conventions == ()


def test_the_board_is_what_a_call_is_given_before_any_step():
    window = Window("#maze/code")
    script, rooms = script_of(window), window.tab.puzzle
    drawn, names = script.as_given(rooms), script.exercise.names(rooms, ())
    assert rooms.thin and (drawn.rows, drawn.columns) == (names["rows"], names["columns"])
    assert (drawn.start, drawn.goals) == (names["start"], (names["goal"],))
    script.paste("print('a script')")
    assert script.as_given(rooms) is rooms


@pytest.mark.parametrize(
    ("before", "after", "is_script"),
    [
        ("", "", False),
        ("import logging\nlogging.basicConfig(level=10)\n", "", False),
        ("import sys\nsys.setrecursionlimit(9999)  \n# solve it\n", "", False),
        ("try:\n    import numpy\nexcept ImportError:\n    pass\n", "", False),
        ('"""To solve\nit."""\nimport random\nrandom.seed(1)  # for solve\n', "", False),
        ("", "for row in range(3):\n    print(row)\n", True),
        ("", "print(solve(4))\n", True),
        ("import sys\nsys.setrecursionlimit(9999)\n", "found = solve(4)\nprint(found)\n", True),
        ("", "if __name__ == '__main__':\n    solve(4)\n", True),
        ("import doctest\n", "doctest.testmod()\n", True),
        ("import unittest\n", "unittest.main()\n", True),
    ],
)
def test_set_up_alone_makes_no_script(before, after, is_script):
    script = script_of(Window("#queens/code"))
    script.paste(f"{before}def solve(\n    n,\n):\n\n# deeper\n    return solve(n - 1)\n\n{after}")
    assert script.is_script is is_script
