from playwright.sync_api import expect

from backtrack import queens, to_link
from backtrack.queens import Board
from tests.browser.using import (
    CANVAS,
    button,
    click,
    colour_at,
    downloaded,
    drag,
    enter,
    go,
    middle,
    paste,
    press,
    puzzle_in,
    says,
    shared_link,
    shows,
    spots,
    tap,
    touch,
)


def crown(row, column):
    return column + 0.5, row + 0.6


def test_givens_blocks_clashes_and_pages(visit):
    page = visit("#queens")
    says(page, "solved", "92 solutions")
    shows(page, crown(4, 1), "solution")
    press(page, "Next", times=11)  # past the solutions that came with the first answer
    expect(page.locator("#page-label")).to_have_text("Solution 12 of 92")
    for column, row in enumerate(queens.solve(Board(8), limit=12).solutions[-1]):
        shows(page, crown(row, column), "solution")

    click(page, 4, 1)
    click(page, 3, 3)
    says(page, "solved", "2 solutions")
    shows(page, crown(3, 3), "ink")
    click(page, 3, 6)
    says(page, "impossible", "d5")
    shows(page, (6.5, 3.04), "reject")
    press(page, "Undo")
    page.get_by_label("Block").check()
    drag(page, middle(7, 0), middle(7, 7))
    says(page, "impossible", "ow 1")
    assert len(puzzle_in(page).blocked) == 8

    other = visit(shared_link(page))
    says(other, "impossible", "ow 1")


def test_by_keyboard_and_by_paste(visit):
    page = visit("#queens")
    page.locator(CANVAS).focus()
    for key in ["Space", "ArrowRight", "x"]:
        page.keyboard.press(key)
    says(page, "solved", "4 solutions")
    assert puzzle_in(page) == Board(8, {(0, 0)}, {(0, 1)})
    page.get_by_label("Size", exact=True).select_text()
    page.keyboard.type("10")
    says(page, "solved", "65 solutions")
    page.keyboard.press("Enter")
    assert puzzle_in(page) == Board(10, {(2, 0)}, {(2, 1)})  # still a8 and b8
    enter(page, "Size", 0)
    expect(page.locator("#queens-problem")).to_contain_text("at least 1")
    paste(page, "b4 d5")
    says(page, "solved", "2 solutions")
    expect(page.locator("#remark")).to_contain_text("8×8")
    row = queens.solve(puzzle_in(page)).solutions[1][0]  # the solution that is not on show
    plain = colour_at(page, (0.3, row + 0.9))
    page.get_by_label("Count the solutions through each square").check()
    assert colour_at(page, (0.3, row + 0.9)) != plain


def test_a_long_count_is_stopped_and_never_answers_a_newer_board(visit):
    page = visit(to_link(Board(17)))
    says(page, "solved", "17 queens")
    press(page, "Count all")
    says(page, "working")
    page.wait_for_function("document.getElementById('progress').value > 0.01")
    assert page.workers
    press(page, "Stop")
    says(page, "undecided")
    done = page.evaluate("document.getElementById('progress').value")
    press(page, "Random")
    expect(page.locator("#page-label")).to_have_text("A random one")
    go(page, "Watch")
    go(page, "Solve")
    says(page, "undecided", "Counting is not finished")
    press(page, "Keep going")
    press(page, "Count all")
    says(page, "working")
    first_report = page.wait_for_function("document.getElementById('progress').value")
    assert first_report.json_value() >= done
    enter(page, "Size", 14)
    says(page, "solved", "14 queens")
    button(page, "Count all").press("Enter")
    says(page, "solved", "365,596 solutions")
    expect(page.locator("#verdict")).to_be_focused()  # since the button has gone
    says(page, "solved", "45,752")
    expect(button(page, "Stop")).to_be_hidden()


def offers(page):
    return page.locator("#queens-offers button:visible").all_inner_texts()


def test_a_million_queens_and_what_each_size_offers(visit):
    page = visit("#queens")
    enter(page, "Size", 1_000_000)
    says(page, "solved", "1,000,000 queens")
    rows = [int(row) for row in downloaded(page, "Download").read_text().splitlines()[1].split()]
    assert len({row - column for column, row in enumerate(rows)}) == len(set(rows)) == 1_000_000
    assert offers(page) == ["Random", "Download"]
    for size, words, offered in [
        (19, "19 queens", ["Random", "Download"]),
        (12, "12 queens", ["Count all", "Random", "Download"]),
        (8, "92 solutions", ["Random", "Download"]),
        (1, "one solution", ["Download"]),
        (3, "No solution", []),
    ]:
        enter(page, "Size", size)
        expect(page.locator("#verdict")).to_contain_text(words)
        assert offers(page) == offered
    enter(page, "Size", 500)
    press(page, "Random")
    expect(page.locator("#page-label")).to_have_text("A random one")


def test_a_swipe_scrolls_the_page_and_a_drag_moves_a_queen(visit):
    page = visit("#queens", phone=True)
    tap(page, 6, 1)
    touch(page, *([spot] for spot in spots(page, *(middle(row, 1) for row in range(6, 1, -1)))))
    assert (puzzle_in(page).queens, page.evaluate("scrollY")) == ({(2, 1)}, 0)
    touch(page, *([spot] for spot in spots(page, *(middle(4, column) for column in range(3, 7)))))
    touch(page, *([spot] for spot in spots(page, *(middle(row, 5) for row in range(7, 1, -1)))))
    page.wait_for_function("scrollY > 0")
    assert puzzle_in(page).queens == {(2, 1)}


def test_regions_are_pasted_painted_and_played_by_hints(visit):
    page = visit("#queens")
    paste(page, "🟥🟧🟨🟨\n🟥🟧🟧🟨\n🟥🟩🟧🟨\n🟥🟩🟩🟩")
    says(page, "solved", "Exactly one solution")
    board = puzzle_in(page)
    assert board.regions == "ABCCABBCADBCADDD"
    shows(page, (3.5, 0.5), "region-c")

    page.get_by_label("Region D", exact=True).check()
    drag(page, middle(0, 0), middle(3, 0))
    says(page, "impossible", "only 3 regions")
    shows(page, (0.5, 1.5), "region-d")
    press(page, "Remove the regions")
    says(page, "solved", "2 solutions")
    expect(page.locator("#queen-tool")).to_be_checked()
    press(page, "Undo", times=2)
    assert puzzle_in(page) == board

    go(page, "Play")
    press(page, "Hint")
    says(page, "playing", "Leave room for region B")
    for column, row in enumerate((2, 0, 3, 1)):
        click(page, row, column, times=2)
    says(page, "solved", "1 hint")
    press(page, "Another one")
    says(page, "playing", "0 of 4 queens")
    assert puzzle_in(page).regions not in ("", board.regions)
