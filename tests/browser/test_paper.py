"""Print and export."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image
from playwright.sync_api import expect

from backtrack import from_link, to_link
from backtrack.core import kinds
from backtrack.permutations import Word
from tests.browser.auditing import violations
from tests.browser.using import (
    button,
    downloaded,
    enter,
    go,
    make,
    press,
    puzzle_in,
    says,
    shared_link,
)

JSQR = Path(__file__).parents[2] / "node_modules/jsqr/dist/jsQR.js"
COUNT_PRINTS = "window.prints = 0; window.print = () => { window.prints++ }"


def pages_in(pdf):
    return len(re.findall(rb"/Type /Page\b", pdf))


def scanned(page, code):
    """What an independent reader finds in a QR code."""
    page.evaluate(JSQR.read_text() + ";0")
    return code.evaluate(
        """async (svg) => {
            const image = new Image();
            image.src = "data:image/svg+xml," + encodeURIComponent(svg.outerHTML);
            await image.decode();
            const side = 8 * svg.viewBox.baseVal.width; // whole pixels to a module
            const context = new OffscreenCanvas(side, side).getContext("2d");
            context.drawImage(image, 0, 0, side, side);
            return jsQR(context.getImageData(0, 0, side, side).data, side, side).data;
        }"""
    )


@pytest.mark.parametrize("name", kinds.NAMES)
def test_exports_and_a_sheet(visit, name):
    page = visit(f"#{name}", init_script=COUNT_PRINTS, color_scheme="dark", has_touch=True)
    kind, puzzle = kinds.load(name), puzzle_in(page)
    press(page, "Share")
    files = {}
    for solved in (True, False):
        page.get_by_label("With the solution").set_checked(solved)
        files[solved] = [downloaded(page, form) for form in ("Text", "SVG", "PNG")]
        text, svg, png = files[solved]
        assert kind.read(text.read_text()) == puzzle
        assert ElementTree.parse(svg).getroot().tag.endswith("svg")
        with Image.open(png) as image:
            assert max(image.size) == 2400
            assert image.convert("L").getpixel((0, 0)) == 255  # light, whatever the page's theme
            assert image.convert("L").getextrema()[0] < 128
    for one, other in zip(files[True], files[False], strict=True):
        assert one.read_bytes() != other.read_bytes()

    press(page, "QR code")
    assert scanned(page, page.locator("#qr svg")) == page.url
    assert violations(page, "#qr") == []
    press(page, "Close")

    go(page, "Make")
    page.get_by_role("radio", name="3").check()
    page.get_by_label("QR codes").check()
    make(page, "Fill the page")
    expect(page.locator("#sheet-count")).to_contain_text("3 puzzles")
    press(page, "Print")
    page.wait_for_function("prints === 1")
    links = [scanned(page, code) for code in page.locator("#preview .code svg").all()]
    assert len({from_link(link) for link in links}) == 3
    assert all(f"/{name}/play/" in link for link in links)
    expect(page.locator("#preview .key figure")).to_have_count(3)
    for paper in ("A4", "Letter"):  # a phone asks for the pages again, as its settings change
        assert pages_in(page.pdf(format=paper)) == 2


def test_the_browsers_own_print_gives_the_puzzle_without_its_answer(visit):
    page = visit("#alphametic")
    page.pdf()
    printed = page.locator("#paper .figure").text_content()
    assert "SENDMOREMONEY" in printed
    assert not set("123456789") & set(printed)


def test_a_sheet_is_printed_within_the_tap_once_and_with_no_answer_in_its_address(visit):
    record = "window.print = () => { window.printed = [event?.type, location.hash] }"
    page = visit(to_link(word := Word("ELEPHANT")), init_script=record)
    press(page, "Share")
    press(page, "Print")
    assert page.evaluate("printed") == ["click", to_link(word, "play")]
    assert pages_in(page.pdf()) == 2
    expect(page).to_have_url(visit.host.url + to_link(word))

    page.evaluate("addEventListener('beforeprint', () => print())")
    assert pages_in(page.pdf()) == 1  # from the browser's menu: the sheet and its key have gone
    assert page.evaluate("printed") == ["beforeprint", to_link(word, "play")]


def test_a_sheet_is_changed_dealt_to_a_class_kept_and_shared(visit):
    page = visit("#queens", init_script=COUNT_PRINTS, phone=True)
    page.evaluate("location.hash = '#make'")
    page.get_by_role("radio", name="Alphametic").check()
    assert page.evaluate("scrollY") == 0
    expect(page.get_by_label("Starter symbols")).to_be_hidden()
    page.get_by_role("radio", name="Starter").check()
    symbols = page.get_by_label("Starter symbols")
    place = symbols.bounding_box()
    symbols.select_option("pictures")
    expect(page.locator("#make-choices [name=theme]")).to_be_hidden()
    assert symbols.bounding_box() == place
    page.get_by_role("radio", name="Permutations").check()
    page.get_by_label("Title").fill("<i>Friday")
    make(page, "Fill the page")
    expect(page.locator("#preview figcaption").first).to_have_css("font-size", "11px")
    figures, remove = page.locator("#preview .puzzles figure"), button(page, "Remove puzzle 1")
    remove.tap(force=True)  # where it lies unseen, so this only chooses the puzzle
    expect(figures.first).to_have_css("outline-style", "solid")
    expect(figures).to_have_count(4)
    remove.tap()
    expect(page.locator("#notice")).to_have_text("The sheet has 3 puzzles.")
    page.get_by_label("Different for each pupil").check()
    enter(page, "Pupils", 41)
    expect(page.locator("#sheet-problem")).to_contain_text("the limit is 40 pupils")
    enter(page, "Pupils", 2)
    expect(page.locator("#sheet-count")).to_have_text("3 puzzles each, 3 pages in all.")
    assert pages_in(page.pdf()) == 3
    printed, link = page.locator("#paper").text_content(), shared_link(page)
    press(page, "My puzzles")
    expect(page.locator("#mine-list li")).to_contain_text(["Sheet · 3 puzzles"])
    press(page, "Close")
    press(page, "New sheet")
    page.goto(link)
    expect(page.locator("#preview")).to_have_text(printed)
    expect(page).to_have_url(visit.host.url + "#make")
    expect(page.locator("#preview figure:visible")).to_have_count(12)

    page.go_back()
    page.go_back()
    says(page, "solved", "92")
    page.keyboard.press("ControlOrMeta+p")
    page.wait_for_function("prints === 1")
    expect(page.locator("#paper h2")).to_have_text(["Queens"])
    press(page, "Share")
    press(page, "Print")
    expect(page.locator("#paper .key")).to_contain_text("Other answers are right too.")
