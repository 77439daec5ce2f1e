import json
from pathlib import Path

from playwright.sync_api import expect

from backtrack import queens, to_link
from tests.browser.using import (
    button,
    click,
    downloaded,
    go,
    make,
    open_file,
    paste,
    press,
    says,
)

RELEASED = json.loads((Path(__file__).parents[1] / "storage-v1.json").read_text())
NO_PUZZLES = b'{"backtrack-puzzles": 1, "puzzles": []}'
COUNT_ASKING = "window.asked = 0; StorageManager.prototype.persist = async () => ++asked > 0"


def expect_names(page, *names):
    fields = page.locator("#mine-list input")
    expect(fields).to_have_count(len(names))
    assert [field.input_value() for field in fields.all()] == list(names)


def test_they_are_listed_renamed_deleted_and_taken_to_another_browser(visit):
    page = visit(init_script=COUNT_ASKING)
    press(page, "New maze")
    for _ in range(2):
        go(page, "Make")
        make(page)
    page.wait_for_function("asked === 1")
    press(page, "My puzzles")
    expect_names(page, "9 × 7 rooms", "9 × 7 rooms")
    is_drawn = "c => c.getContext('2d').getImageData(0, 0, c.width, c.height).data.some(Boolean)"
    assert page.locator("#mine canvas").first.evaluate(is_drawn)
    page.get_by_label("Name", exact=True).first.fill("For Monday")
    page.get_by_role("button", name="Delete").first.click()
    expect_names(page, "9 × 7 rooms")
    page.locator("#mine").get_by_role("button", name="Undo").click()
    expect_names(page, "For Monday", "9 × 7 rooms")
    file = downloaded(page, "Save all to a file").read_bytes()

    other = visit("#queens", phone=True)
    open_file(other, "my-puzzles.json", file)
    expect(other.locator("#mine-status")).to_have_text("2 puzzles added.")
    other.get_by_role("button", name="Delete 9").click()
    other.locator("#open-file").set_input_files({"name": "a", "mimeType": "", "buffer": NO_PUZZLES})
    expect(other.locator("#mine-status")).to_have_text("That file holds no puzzle.")
    expect(other.locator("#mine-list")).to_contain_text("Deleted “9 × 7 rooms”.")
    press(other, "Show For Monday")
    expect(other).to_have_url(page.url)


def test_what_the_first_release_stored_is_all_there(visit):
    stored = [{"name": name, "value": text} for name, text in RELEASED["localStorage"].items()]
    origin = visit.host.url.partition("/some")[0]
    page = visit(storage_state={"origins": [{"origin": origin, "localStorage": stored}]})
    says(page, "solved", "7 moves")
    press(page, "My puzzles")
    sums = "AB * C = DE; DE + FG = HI", "TWO + TWO = FOUR"
    expect_names(page, "SEND + MORE = MONEY", "8 × 8, 2 given", "3 × 4 tiles", "BANANA", *sums)
    expect(page.locator("#mine-list li").first).to_contain_text("In play: 2 moves, 3 hints")
    press(page, "Open SEND + MORE = MONEY")
    says(page, "playing", "2 of 8 letters")


def test_a_save_that_fails_is_told_at_once_and_a_file_has_the_work(visit):
    page = visit("#queens")
    page.evaluate(
        """() => { for (let size = 1 << 22; size; size >>= 1)
            try { for (;;) localStorage[localStorage.length] = "x".repeat(size) } catch {} }"""
    )
    expect(page.locator("#unsaved")).to_be_hidden()
    click(page, 0, 0)
    expect(page.get_by_role("alert")).to_contain_text("Not saved")
    [record] = json.loads(downloaded(page, "Save to a file").read_text())["puzzles"]
    assert record["link"] == to_link(queens.Board(8, {(0, 0)}))
    expect(page.locator("#unsaved")).to_be_hidden()
    click(page, 2, 1)
    expect(button(page, "Save to a file")).to_be_visible()


def test_two_browser_tabs_play_one_game(visit):
    one = visit(to_link(queens.Board(6), "play"))
    two = visit("#queens", context=one.context)
    click(two, 1, 0, times=2)
    says(one, "playing", "1 of 6")
    click(one, 3, 1, times=2)
    says(two, "playing", "2 of 6")

    paste(one, to_link(queens.Board(5)))
    press(one, "Larger board")
    says(one, "playing", "You are playing this one")
    press(one, "Show the answer")
    says(one, "solved", "4 solutions")
