import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from backtrack import maze, permutations, to_link
from backtrack.queens import Board
from tests.browser.driving import python
from tests.browser.using import (
    click,
    downloaded,
    enter,
    go,
    open_file,
    press,
    puzzle_in,
    says,
)

MARKUP = "<img src=x onerror=alert(1)>&"
TWO_CORES = "Object.defineProperty(navigator, 'hardwareConcurrency', { value: 2 })"
FORGET_THE_COUNT = "from backtrack.page.widgets.activity import activity; activity.forget()"

STORAGE_FAULTS = {
    "blocked": """for (const area of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, area, { get() { throw new DOMException("Denied") } })""",
    "full": """Storage.prototype.setItem = () => { throw new DOMException("Quota exceeded") }""",
    "not JSON": """Storage.prototype.getItem = () => '{"link": [['""",
    "wrong JSON": """localStorage["backtrack/v1/shelf/queens/a"] = 1;
        localStorage["backtrack/v2/puzzle/queens/a"] = 1;
        Storage.prototype.getItem = () =>
            '{"time": 1, "link": 7, "moves": [[]], "hints": 0, "peeked": 0}'""",
}


@pytest.mark.parametrize("fault", STORAGE_FAULTS)
def test_the_page_works_whatever_storage_does(visit, fault):
    page = visit("#queens", init_script=STORAGE_FAULTS[fault])
    click(page, 0, 0)
    says(page, "solved", "4 solutions")
    press(page, "My puzzles")
    press(page, "Close")
    go(page, "Play")
    click(page, 4, 1, times=2)
    says(page, "playing", "2 of 8")
    go(page, "Alphametic")
    says(page, "solved", "9567")
    expect(page.locator("#notice")).to_be_empty()


def test_with_the_clipboard_denied_the_link_is_there_to_copy(visit):
    denied = "Clipboard.prototype.writeText = () => Promise.reject(new DOMException('No'))"
    page = visit(init_script=denied)
    press(page, "Share")
    expect(page.locator("#share-status")).to_have_text("Copy this:")
    expect(page.get_by_label("Link", exact=True)).to_have_value(page.url)


def test_a_job_ends_on_the_page_when_no_worker_can_start(visit):
    page = visit(to_link(Board(14)), init_script="window.Worker = function () { throw Error() }")
    says(page, "solved")
    press(page, "Count all")
    says(page, "solved", "365,596")
    assert not page.workers


def forget_the_count(page):
    python(page, FORGET_THE_COUNT)
    go(page, "Watch")
    go(page, "Solve")


def test_a_job_outlives_its_workers_and_the_next_gets_new_ones(visit):
    page = visit(to_link(Board(14)), init_script=TWO_CORES)
    says(page, "solved")
    with page.expect_worker():
        press(page, "Count all")
    says(page, "solved", "365,596")
    expect(page.locator("html")).to_have_attribute("data-workers", "1")
    for worker in page.workers:
        worker.evaluate("addEventListener('message', () => { close(); throw Error('died') })")
    visit.allow("died", "ErrorEvent")
    forget_the_count(page)
    press(page, "Count all")
    expect(page.locator("html")).to_have_attribute("data-workers", "0")
    says(page, "solved", "365,596")
    forget_the_count(page)
    with page.expect_worker():
        press(page, "Count all")
    says(page, "solved", "365,596")


def test_a_hundred_stops_leave_no_stray_worker(visit):
    page = visit(to_link(Board(17)))
    says(page, "solved")
    page.evaluate(
        """async () => {
            for (let stops = 0; stops < 100; stops++) {
                document.querySelector("[data-do=count]").click();
                await new Promise(requestAnimationFrame);
                document.getElementById("stop").click();
            }
        }"""
    )
    says(page, "undecided", "Stopped")
    enter(page, "Size", 14)
    says(page, "solved")
    press(page, "Count all")
    says(page, "solved", "365,596")
    assert len(page.workers) <= page.evaluate("navigator.hardwareConcurrency")
    python(page, "from backtrack.page.jobs.pool import pool; pool._retire()")
    expect(page.locator("html")).to_have_attribute("data-workers", "0")


def test_markup_stays_text(visit):
    page = visit(to_link(permutations.Word(MARKUP)), init_script="print = () => {}")
    says(page, "solved", MARKUP)
    page.get_by_label("Letters to arrange").fill(f'exactly "<b>{MARKUP}"')
    press(page, "My puzzles")
    page.get_by_label("Name").first.fill(MARKUP)
    page.get_by_role("button", name="Delete").first.click()
    expect(page.locator("#mine-list")).to_contain_text(MARKUP)
    expect(page.locator("img")).to_have_count(0)
    press(page, "Close")
    press(page, "Share")
    assert "<img" not in downloaded(page, "SVG").read_text()
    press(page, "Print")
    expect(page.locator("#paper .key")).to_have_count(1)
    go(page, "Watch")
    press(page, "Step", times=3)
    open_file(page, MARKUP + ".txt", b"ab")
    expect(page.locator("#remark")).to_contain_text(MARKUP)
    open_file(page, MARKUP + ".txt", b"\xff\xfe")
    expect(page.locator("#open-problem")).to_contain_text(MARKUP)
    expect(page.locator("img")).to_have_count(0)


def test_a_thousand_edits_level_off(visit):
    page = visit(to_link(maze.read("S..\n..G")))
    edit = """async (count) => {
        const canvas = document.querySelector("#board canvas");
        const key = (key) =>
            canvas.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        key("ArrowRight");
        for (let edits = 0; edits < count; edits++) {
            key(" ");
            if (edits % 50 === 0) await new Promise(requestAnimationFrame);
        }
        key("ArrowLeft");
    }"""
    objects = "import gc; gc.collect(); len(gc.get_objects())"
    page.evaluate(edit, 600)  # more than Undo holds
    early = python(page, objects)
    page.evaluate(edit, 401)
    assert python(page, objects) < early + 200
    page.reload()  # at once, while the address may still be behind
    says(page, "solved")
    assert maze.WALL in puzzle_in(page).tiles


def test_the_address_changes_no_faster_than_safari_allows(visit):
    timed = """window.changes = [];
        const replace = history.replaceState.bind(history);
        history.replaceState = (...all) => { changes.push(performance.now()); replace(...all) }"""
    page = visit("#permutations", init_script=timed)
    page.get_by_label("Letters to arrange").press_sequentially("A" * 150)
    expect(page).to_have_url(
        visit.host.url
        + to_link(permutations.Word(page.get_by_label("Letters to arrange").input_value()))
    )
    changes = page.evaluate("changes")
    assert all(sum(start <= at < start + 30_000 for at in changes) < 100 for start in changes)


def test_an_unexpected_exception_keeps_the_puzzle(visit):
    visit.allow("ZeroDivisionError")
    page = visit("#alphametic")
    python(
        page,
        "import backtrack.alphametic as a; a.kept, a.solving = a.solving, lambda *_, **k: 1 / 0",
    )
    page.get_by_label("Puzzle", exact=True).fill("TO + GO = OUT")
    says(page, "error", "your puzzle is safe")
    assert puzzle_in(page).text == "TO + GO = OUT"
    python(page, "from backtrack import alphametic as a; a.solving = a.kept")
    go(page, "Solve")
    says(page, "solved", "21 + 81")


def test_past_a_limit_a_file_is_refused_and_the_puzzle_stays(visit):
    page = visit()
    before = page.url
    open_file(page, "vast.txt", (b"." * 3000 + b"\n") * 3000)
    expect(page.locator("#open-problem")).to_contain_text("limit")
    press(page, "Cancel")
    picture = io.BytesIO()
    Image.new("1", (9000, 8000)).save(picture, "PNG")
    open_file(page, "vast.png", picture.getvalue(), "image/png")
    expect(page.locator("#open-problem")).to_contain_text("65,000,000 pixels")
    press(page, "Cancel")
    open_file(page, "cut.png", picture.getvalue()[:20], "image/png")
    expect(page.locator("#open-problem")).to_contain_text("cannot read")
    assert page.url == before
    says(page, "solved")
