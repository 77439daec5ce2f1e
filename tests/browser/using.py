"""Use the page as a person does, and look at what it shows."""

import re

from playwright.sync_api import expect

from backtrack import from_link
from tests.browser.driving import python

CANVAS = "#board canvas"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, name, times=1):
    for _ in range(times):
        reached(page, "button", name).click()


def go(page, name):
    reached(page, "link", name).click()


def reached(page, role, name):
    """On a narrow screen a control may be in a menu, which this opens."""
    control = page.get_by_role(role, name=name, exact=True)
    if not control.count():
        folded = page.get_by_role(role, name=name, exact=True, include_hidden=True)
        for menu in page.locator("[popover]:not(:popover-open)").filter(has=folded).all():
            page.locator(f"[popovertarget={menu.get_attribute('id')}]:visible").click()
    return control


def unfold(page, title):
    page.locator("summary:visible", has_text=title).click()


def make(page, then="Edit it"):
    """Take the puzzle that Make offers, once it is made."""
    expect(page.locator("#make-offer")).to_have_attribute("aria-busy", "false")
    press(page, then)


def enter(page, label, value):
    field = page.get_by_label(label, exact=True).locator("visible=true")
    field.fill(str(value))
    field.press("Tab")


def says(page, status, words=""):
    verdict = page.locator("#verdict")
    expect(verdict).to_contain_text(words)
    expect(verdict).to_have_attribute("data-status", status)


def puzzle_in(page):
    return from_link(page.evaluate("location.hash"))


def shared_link(page):
    press(page, "Share")
    expect(page.locator("#share-status")).to_contain_text("copied")
    return page.evaluate("navigator.clipboard.readText()")


def downloaded(page, name):
    with page.expect_download() as download:
        press(page, name)
    return download.value.path()


def paste(page, text):
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.locator("h1:visible").click(force=True)
    page.keyboard.press("ControlOrMeta+v")


def open_file(page, name, content, media_type="text/plain"):
    press(page, "Open")
    with page.expect_file_chooser() as chooser:
        press(page, "Choose a file")
    chooser.value.set_files({"name": name, "mimeType": media_type, "buffer": content})


def painted(page):
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")


def spots(page, *points):
    """Where points of the board, as (x, y) in cells, are on the screen."""
    page.locator(CANVAS).scroll_into_view_if_needed()
    painted(page)
    code = "from backtrack.page.widgets.stage import stage; list(stage.view.window())"
    left, top, _, _, scale, *_ = python(page, code)
    frame = page.locator(CANVAS).bounding_box()
    return [(frame["x"] + (x - left) * scale, frame["y"] + (y - top) * scale) for x, y in points]


def middle(row, column):
    return column + 0.5, row + 0.5


def click(page, row, column, times=1):
    page.mouse.click(*spots(page, middle(row, column))[0], click_count=times)


def tap(page, row, column):
    page.touchscreen.tap(*spots(page, middle(row, column))[0])


def drag(page, *points):
    """One jump from each point to the next, as a very fast hand makes."""
    first, *rest = spots(page, *points)
    page.mouse.move(*first)
    page.mouse.down()
    for spot in rest:
        page.mouse.move(*spot)
    page.mouse.up()


def touch(page, *frames):
    """Each frame lists where the fingers are, on the screen."""
    session = page.context.new_cdp_session(page)
    kinds = ["touchStart", *["touchMove"] * (len(frames) - 1), "touchEnd"]
    for kind, fingers in zip(kinds, [*frames, []], strict=True):
        points = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(fingers)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def shows(page, point, colour):
    """Wait until the canvas has a colour of the style sheet at a point, or is clear there."""
    page.wait_for_function(
        """([[x, y], name]) => {
            const canvas = document.querySelector("#board canvas");
            const frame = canvas.getBoundingClientRect();
            const at = [x - frame.x, y - frame.y].map((v) => (v * canvas.width) / frame.width);
            const [r, g, b, a] = canvas.getContext("2d").getImageData(...at, 1, 1).data;
            const seen = a ? "#" + ((r << 16) | (g << 8) | b).toString(16).padStart(6, "0") : "";
            return seen === getComputedStyle(canvas).getPropertyValue("--" + name);
        }""",
        arg=[spots(page, point)[0], colour],
        timeout=10_000,
    )


def colour_at(page, point):
    x, y = spots(page, point)[0]
    return page.screenshot(clip={"x": x, "y": y, "width": 1, "height": 1})


def counter(page, name):
    figure = page.locator("#counters div", has_text=name).locator("dd")
    return int(re.sub(r"\D", "", figure.inner_text()))
