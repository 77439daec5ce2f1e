"""Code: a learner's own program, stepped through, tested, kept and shared."""

import re

from playwright.sync_api import expect

from backtrack.queens import Board
from tests.browser.coding import EVERY_SOLUTION, link_to, warm, write
from tests.browser.driving import python, settled_state
from tests.browser.using import go, paste, press, puzzle_in, says, shared_link

SCRIPT = """\
def place(rows, n):
    if len(rows) == n:
        print("<b>found</b>", rows)
    for row in range(n):
        if all(row != r and abs(row - r) != len(rows) - c for c, r in enumerate(rows)):
            place(rows + [row], n)

if __name__ == "__main__":
    place([], int(input("n? ")))
"""

IMPORTS_AS_ANYWHERE = """\
    import json, pkgutil, sys, zipfile
    with zipfile.ZipFile("/own.zip", "w", zipfile.ZIP_DEFLATED) as own:
        own.writestr("helper.py", "WORD = 'zipped'")
    sys.path += ["/absent.zip", "/own.zip"]
    import helper
    raise ValueError(helper.WORD, next(pkgutil.iter_modules(json.__path__)).name)"""

COUNT_REHEARSALS = """
    import js
    from backtrack.page.modes.code.mode import Code
    js.rehearsed = ""
    Code._rehearse = lambda self: setattr(js, "rehearsed", js.rehearsed + self.tab.name)
"""


def is_on(page, text):
    expect(page.locator("#editor [aria-current]")).to_contain_text(text)


def test_the_textbook_program_steps_both_ways_and_the_one_with_a_bug_is_caught(visit):
    page = warm(visit("#queens/code"))
    press(page, "Next change", 3)
    says(page, "working", "Line 9 added")
    is_on(page, "queens.append(row)")
    page.locator(".cm-lineNumbers").get_by_text("12", exact=True).click()
    press(page, "Run")
    says(page, "working", "Line 12 removed 3 from queens")
    expect(page.locator("#frames")).to_contain_text("queens = [0, 2, 4, 1]")
    press(page, "Back")
    expect(page.locator("#frames")).to_contain_text("queens = [0, 2, 4, 1, 3]")
    press(page, "To the end")
    says(page, "solved", "[0, 4, 7, 5, 2, 6, 1, 3]")
    press(page, "Test my code")
    says(page, "solved", "Right on")

    page.get_by_label("Program", exact=True).select_option("bug")
    press(page, "Test my code")
    says(page, "impossible", "Wrong")
    expect(page.locator("#findings")).to_contain_text("solve(2)What came back[0, 1]")
    press(page, "Step through it")
    press(page, "Next change", 2)
    press(page, "To the end")
    says(page, "solved", "[0, 1]")
    assert puzzle_in(page) == Board(2)

    python(page, COUNT_REHEARSALS)
    for fragment in ("#maze/code", "#queens/code", "#maze/code"):
        page.evaluate("fragment => { location.hash = fragment }", fragment)
        page.wait_for_url(lambda url: url.partition("#")[2] not in ("maze/code", "queens/code"))
    assert page.evaluate("rehearsed") == "maze"


def test_a_pasted_script_runs_as_written_is_kept_and_travels_in_a_link(visit):
    page = visit("#permutations")
    page.evaluate("text => navigator.clipboard.writeText(text)", SCRIPT)
    page.locator("#permutations-text").press("ControlOrMeta+v")
    press(page, "Open in Code: Queens")
    warm(page).get_by_label("Input, a line for each").fill("4")
    press(page, "To the end")
    printed = "n? 4\n<b>found</b> [1, 3, 0, 2]\n<b>found</b> [2, 0, 3, 1]"
    expect(page.locator("#output")).to_have_text(printed)
    press(page, "Back", 3)
    expect(page.locator("#line-count")).not_to_be_empty()
    link = shared_link(page)
    place = page.inner_text("#line-count")

    other = warm(visit(link))
    expect(other.locator("#foreign")).to_be_visible()
    other.reload()
    settled_state(other)
    expect(warm(other).locator("#editor")).to_contain_text("def place(rows, n)")
    says(other, "playing", "This run was left at step")
    expect(other.locator("#output")).to_be_empty()
    press(other, "Run this code")
    expect(other.locator("#output")).to_have_text(printed)
    expect(other.locator("#line-count")).to_have_text(place)

    page.keyboard.press("Escape")
    page.get_by_label("Program", exact=True).select_option("starter")
    press(page, "My puzzles")
    page.locator("#mine").get_by_role("button", name="Open Program: place").click()
    expect(page.locator("#editor")).to_contain_text("def place(rows, n)")

    stale = page.evaluate("location.hash")
    page.get_by_role("textbox", name="Your program").press("#")
    page.wait_for_url(lambda url: not url.endswith(stale))
    page.evaluate("old => history.replaceState(null, '', old)", stale)  # as a hasty reload has it
    page.reload()
    settled_state(page)
    expect(page.locator("#editor")).to_contain_text("#def place(rows, n)")


def test_no_program_harms_the_page_or_the_next_run(visit):
    visit.allow("Applying inline style")  # which Chromium tries when coloured text is typed over
    page = warm(visit(link_to(Board(13), EVERY_SOLUTION)))
    press(page, "To the end")
    expect(page.locator("#progress-note")).to_contain_text(re.compile(r"\d\d,\d{3} steps so far"))
    press(page, "Stop")
    says(page, "undecided", "It was last seen at this step")
    expect(page.locator("#frames")).to_contain_text("fill(column=1)")
    for body, words in [
        ("    print 'hello'", "Python 2"),
        ("    import numpy", "numpy"),
        ("    import asyncio\n    asyncio.run(asyncio.sleep(0))", "Line 3 needs asyncio's event"),
        ("    return solve(n)", "RecursionError"),
        ("    from functools import cache\n    return cache(solve)(n)", "RecursionError"),
        ("    return sum(iter(int, 1))", "Line 2 ran for seconds"),
        ("    return [bytes(10**8) + b'x' for _ in range(99)]", "MemoryError"),
        (IMPORTS_AS_ANYWHERE, "ValueError: 'zipped', 'decoder'"),
        ("    import fractions, unittest.mock\n    rows = [0]\n    return rows[n]", "IndexError"),
    ]:
        write(page, f"def solve(n):\n{body}\n")
        press(page, "To the end")
        says(page, "error", words)
    is_on(page, "return rows[n]")
    press(page, "Back")
    is_on(page, "rows = [0]")
    go(page, "Solve")
    says(page, "solved")
    paste(page, "5")
    says(page, "solved", "10 solutions")
    assert puzzle_in(page) == Board(5)


def test_a_run_that_prints_a_failure_does_not_leave_it_under_the_tests(visit):
    source = f'""">>> 1\n2\n"""\n{EVERY_SOLUTION}\nimport doctest\ndoctest.testmod()\n'
    page = warm(visit(link_to(Board(4), source, answer="all", script=1)))
    press(page, "Test my code")
    says(page, "solved")
    expect(page.locator("#output")).to_be_hidden()
    press(page, "To the end")
    expect(page.locator("#output")).to_be_visible()
    expect(page.locator("#output")).to_contain_text("Test Failed")
