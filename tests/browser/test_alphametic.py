from playwright.sync_api import expect

from backtrack import alphametic, to_link
from tests.browser.using import (
    button,
    enter,
    go,
    make,
    press,
    puzzle_in,
    says,
    shared_link,
    unfold,
)

# In one task, so before any worker can answer.
TYPE_AND_LOOK = """(text) => {
    const field = document.getElementById("alphametic-text");
    field.value = text;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    const pictures = document.querySelectorAll("#board .sheet svg");
    return [document.querySelector("#verdict h2").textContent, pictures.length];
}"""


def field(page):
    return page.get_by_label("Puzzle", exact=True)


def test_typing_paging_and_undoing(visit):
    page = visit("#alphametic")
    says(page, "solved", "9567 + 1085 = 10652")
    expect(button(page, "S is 9")).to_be_visible()
    carries = page.locator("#board text[fill='var(--try)']")
    expect(carries).to_have_text(["1", "1", "1"])

    field(page).clear()
    field(page).press_sequentially("num + ber == play")
    says(page, "solved", "96 solutions")
    expect(field(page)).to_have_value("num + ber == play")
    second = alphametic.solve(puzzle_in(page)).solutions[1]
    press(page, "Next")
    says(page, "solved", alphametic.filled(puzzle_in(page), second))
    says(visit(shared_link(page)), "solved", "96 solutions")

    field(page).fill("ABCDE + FGHIJ = KKKKK")
    says(page, "impossible", "11")
    while not button(page, "Undo").is_disabled():
        field(page).press("ControlOrMeta+z")
    expect(field(page)).to_have_value("SEND + MORE = MONEY")


def test_bad_input_is_explained_and_stays_as_typed(visit):
    page = visit("#alphametic")
    field(page).fill("SEND + = MONEY")
    says(page, "error")
    expect(page.locator("#alphametic-problem")).to_contain_text("character")
    expect(page.locator("#board svg")).to_have_count(0)
    go(page, "Queens")
    go(page, "Alphametic")
    page.reload()
    says(page, "error")
    expect(field(page)).to_have_value("SEND + = MONEY")
    press(page, "Undo")
    says(page, "solved", "Exactly one")


def test_a_stacked_sum_pins_a_clue_and_a_formula(visit):
    page = visit("#alphametic")
    field(page).fill("  two\n+ two\n-----\n four")
    says(page, "solved", "7 solutions")
    expect(page.locator("#remark")).to_contain_text("TWO + TWO = FOUR")
    press(page, "Add that clue")
    says(page, "solved", "Exactly one")
    press(page, "Undo")
    page.get_by_role("button", name="T is").first.click()
    page.locator("#pad").get_by_role("button", name="8").click()
    says(page, "solved", "3 solutions")
    page.get_by_role("button", name="W is").first.click()
    page.keyboard.press("3")
    says(page, "solved", "836 + 836 = 1672")
    unfold(page, "Fill in a formula")
    page.get_by_label("Formula").fill("N 51 TW.OFU")
    expect(page.locator("#formula-result")).to_have_text("N 51 83.617")

    field(page).fill("TWO + TWO = FOUR")
    unfold(page, "Settings")
    enter(page, "Digits", "1-8")
    says(page, "solved", "3 solutions")
    expect(page.locator("#alphametic-rule")).to_contain_text("Use only 1 to 8.")
    page.get_by_role("button", name="T is").first.click()
    expect(page.locator("#pad button")).to_have_text([*"12345678", "Unpin"])
    page.get_by_label("Formula").fill("N 51 TW.OFU")
    unfold(page, "All solutions as a table")
    expect(page.locator("#solution-table")).to_contain_text("N 51 83.617")
    with page.expect_download() as download:
        press(page, "Download CSV")
    lines = download.value.path().read_text("utf-8-sig").splitlines()
    assert len(lines) == 4 and lines[2].startswith('8,3,6,1,7,2,"836 + 836 = 1672","N 51 83.617"')
    says(page, "solved", "3 solutions")


def test_settings_products_and_the_way_to_work_it_out(visit):
    page = visit("#alphametic")
    expect(page.locator("#deductions li")).to_have_count(1)
    expect(page.locator("#deductions")).to_contain_text("less than 20,000")
    press(page, "Next reason")
    expect(page.locator("#deductions li")).to_have_count(2)
    expect(button(page, "Y")).to_be_visible()  # the board goes back to what is known so far
    unfold(page, "Settings")
    page.get_by_label("Numbers may start with 0").check()
    says(page, "solved", "25 solutions")
    field(page).fill("TWO × ")
    page.get_by_label("Numbers may start with 0").uncheck()
    enter(page, "Base", 12)
    expect(field(page)).to_have_value("TWO × ")
    field(page).fill("TWO × TWO = SQUARE")
    says(page, "solved", "12 solutions")
    press(page, "Use the usual rules")
    says(page, "solved", "3 solutions")


def test_a_long_division_is_asked_about_made_and_played(visit):
    page = visit("#alphametic")
    field(page).fill("???\n2?)???8\n??\n??8\n??8")
    press(page, "Digit 2 of ??? is 0")
    says(page, "solved")
    assert puzzle_in(page).text == "???8 / 2? = ??? | ??--, ??8, ??8"
    go(page, "Make")
    page.locator("select[name=form]").select_option("multiplication")
    make(page)
    says(page, "solved", "Exactly one solution")
    go(page, "Play")
    press(page, "Hint")
    expect(page.locator("#verdict h2")).to_contain_text("=")
    assert not puzzle_in(page).skeleton.is_division


def test_a_long_search_and_a_long_text_go_to_a_worker(visit):
    endless = alphametic.read("ABCDEFGHI * JKLMNOPQR > STUVWXYZ * ABCDEFGHIJ", base=36)
    page = visit(to_link(endless))
    says(page, "working")
    expect(page.locator("html")).to_have_attribute("data-workers", "1")
    press(page, "Stop")
    says(page, "undecided")
    field(page).fill("TO + GO = OUT")
    says(page, "solved", "21 + 81 = 102")

    long = "TO + GO + " * 150 + "TO + GO = " + "OUT + " * 150
    field(page).fill(long)
    says(page, "error", "missing after")
    assert page.evaluate(TYPE_AND_LOOK, long + "OUT") == ["Reading…", 0]
    says(page, "solved", "21 + 81 + 21")
    with page.expect_navigation():
        page.evaluate(f"(text) => (({TYPE_AND_LOOK})(text), location.reload())", long + "OUT + 1")
    says(page, "impossible")
    expect(field(page)).to_have_value(long + "OUT + 1")
    page.evaluate(
        f"(text) => (({TYPE_AND_LOOK})(text), document.getElementById('to-play').click())",
        long + "OUT",
    )
    assert puzzle_in(page).text == long + "OUT"


def test_a_letter_of_a_formula_is_kept_by_a_key_and_stays_so(visit):
    page = visit("#alphametic")
    unfold(page, "Fill in a formula")
    page.get_by_label("Formula").fill("MY MONEY")
    button(page, "Replace M, character 1").press("Enter")
    expect(button(page, "Replace M, character 1")).to_be_focused()
    expect(page.locator("#formula-result")).to_have_text("M2 10652")
    elsewhere = visit(page.evaluate("location.hash"))
    expect(elsewhere.locator("#formula-result")).to_have_text("M2 10652")
