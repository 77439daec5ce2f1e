"""The lesson, a projector, and a frame on a teacher's own site."""

import html
import re

from playwright.sync_api import expect

from backtrack import to_link
from backtrack.core import kinds
from backtrack.queens import Board
from tests.browser.coding import warm, write
from tests.browser.driving import settled_state
from tests.browser.hosting import Host
from tests.browser.using import button, click, go, press, puzzle_in, says, shared_link

NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, { get() { throw new DOMException("Blocked") } })"""
FITS = """document.documentElement.scrollHeight <= innerHeight
    && document.documentElement.scrollWidth <= innerWidth"""


def teaches(page, words):
    expect(page.locator("#lesson")).to_contain_text(words)


def test_the_lesson_from_end_to_end_leaves_the_visitors_work_alone(visit):
    visit.allow("Applying inline style")  # which Chromium tries when coloured text is typed over
    own = Board(6, frozenset({(1, 0)}))
    page = visit(to_link(own))
    go(page, "Learn")
    click(page, 2, 1)
    teaches(page, "Stuck: every square of column c")
    go(page, "Next")
    click(page, 2, 1)
    teaches(page, "That is backtracking")
    go(page, "Next")
    press(page, "Place a queen")
    teaches(page, "No: it rejected a square")
    press(page, "Take one back")
    teaches(page, "Yes, it took a queen back")
    says(page, "working", "Take back b2")
    assert shared_link(page).endswith("/#learn/predict")
    page.go_back()
    teaches(page, "That is backtracking")
    for title in ("Predict", "See the tree", "pruning saves", "calls itself"):
        go(page, "Next")
        teaches(page, title)
    press(warm(page), "Run")
    expect(page.locator("#editor [aria-current]")).to_contain_text("fill(column + 1)")
    go(page, "Next")
    press(page, "Run")
    expect(page.locator("#frames")).to_contain_text("fill(column=4)")
    go(page, "Next")
    press(page, "Test my code")
    says(page, "impossible", "Wrong")
    source = page.locator(".cm-content").inner_text().replace("\n\n", "\n")
    write(page, source.replace("other - row", "abs(other - row)"))
    page.reload()
    settled_state(page)
    press(warm(page), "Test my code")
    teaches(page, "Mended")
    go(page, "Next")
    go(page, "Arranging ABC")
    expect(page.locator("#lesson")).to_be_hidden()
    go(page, "Queens")
    assert puzzle_in(page) == own
    go(page, "Code")
    expect(page.get_by_label("Program", exact=True)).to_have_value("textbook")


def test_watch_fits_a_projector_even_zoomed_in_and_fills_the_screen(visit):
    page = visit("#maze/watch")
    for width, height in (1366, 768), (911, 512):
        page.set_viewport_size({"width": width, "height": height})
        for name in kinds.NAMES:
            page.evaluate(f"location.hash = '#{name}/watch'")
            press(page, "Step")
            assert page.evaluate(FITS), (name, width)
            for part in ("#board", "#verdict h2", "#tree", "#step", "#full-screen"):
                expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
            assert page.locator("#tree").bounding_box()["height"] > 0.45 * height
    page.set_viewport_size({"width": 1366, "height": 768})
    usual = page.locator("#step").bounding_box()["height"]
    press(page, "Full screen")
    expect(button(page, "Share")).to_be_hidden()
    assert page.locator("#step").bounding_box()["height"] > 1.25 * usual


def test_the_embed_code_works_on_another_site_without_storage(visit, tmp_path):
    page = visit(to_link(Board(4), "watch", step="7"))
    codes = []
    for mode in ("Watch", "Code", "Play"):
        go(page, mode)
        expect(page).to_have_url(re.compile(f"/{mode.lower()}/"))
        assert ("step=7" in page.url) == (mode == "Watch")
        press(page, "Share")
        press(page, "Embed")
        expect(page.locator("#share-status")).to_contain_text("Embed code copied")
        codes.append(page.evaluate("navigator.clipboard.readText()"))
    (tmp_path / "index.html").write_text('<link rel="icon" href="data:,">' + "".join(codes))
    with Host(tmp_path) as other:
        visit.sites.append(other.url)
        page = visit(other.url, init_script=NO_STORAGE, wait=False)
        frames = [
            page.locator("iframe").nth(at).element_handle().content_frame() for at in range(3)
        ]
        for frame, code, action in zip(frames, codes, ("Step", "Step", "Hint"), strict=True):
            assert settled_state(frame) == "ready"
            press(frame, action)
            says(frame, "playing" if action == "Hint" else "working")
            assert frame.evaluate("[innerWidth, innerHeight]") == [760, 560]
            assert frame.evaluate(FITS)
            expect(frame.get_by_role("link")).to_have_text(["Open in Backtrack"])
            assert html.unescape(re.search(r'src="(.*?)\?embed', code)[1]) == visit.host.url
        says(frames[0], "working", "c1 is attacked")
