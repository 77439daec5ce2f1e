"""Print and export."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image
from playwright.sync_api import expect

from backtrack import from_link
from backtrack.core import kinds
from tests.browser.using import downloaded, press, puzzle_in

JSQR = Path(__file__).parents[2] / "node_modules/jsqr/dist/jsQR.js"
COUNT_PRINTS = "window.prints = 0; window.print = () => { window.prints++ }"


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
def test_exports_and_a_worksheet(visit, name):
    page = visit(f"#{name}", init_script=COUNT_PRINTS, color_scheme="dark")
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
    press(page, "Close")

    press(page, "Print")
    page.get_by_label("A worksheet").check()
    page.get_by_label("How many").fill("3")
    press(page, "Print it")
    page.wait_for_function("prints === 1")
    links = [scanned(page, code) for code in page.locator(".puzzles figcaption svg").all()]
    assert len({from_link(link) for link in links}) == 3
    assert all(f"/{name}/play/" in link for link in links)
    expect(page.locator(".key figure")).to_have_count(3)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 2


def test_the_browsers_own_print_gives_the_puzzle_without_its_answer(visit):
    page = visit("#alphametic")
    page.pdf()
    printed = page.locator("#paper").text_content()
    assert "DEMNORSY" in printed  # boxes to fill in, in an order that tells nothing
    assert not set("123456789") & set(printed)
