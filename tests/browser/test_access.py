from playwright.sync_api import expect

from backtrack import queens, to_link
from backtrack.core import kinds, links
from tests.browser.auditing import violations
from tests.browser.using import go, make, press, says

REGIONS = queens.read(queens.KIND.examples["Coloured regions"])

OVERFLOW = "(element) => element.scrollWidth - element.clientWidth"
SMALL_TARGETS = """() =>
    [...document.querySelectorAll("button, a, summary, select, textarea, input")]
    .filter((control) => control.checkVisibility())
    .map((control) => (control.matches(".check input") ? control.parentElement : control))
    .filter((control) => {
        const { width, height } = control.getBoundingClientRect();
        return Math.min(width, height) < 43.5;
    })
    .map((control) => control.outerHTML.slice(0, 80))"""


def every_view(page):
    for name in kinds.NAMES:
        go(page, name.title())
        for mode in links.MODES:
            go(page, mode.title())
            if mode == "watch":
                press(page, "Next solution")
                says(page, "solved")
                press(page, "Back")
            if mode == "code":
                press(page, "Next change")
            if mode == "play":
                press(page, "Hint")
            says(page, {"solve": "solved", "play": "playing"}.get(mode, "working"))
            yield name, mode


def every_topic(page):
    press(page, "Help")
    expect(page.locator("#help")).to_be_visible()
    for topic in page.locator("#help-topics button").all():
        topic.click()
        yield topic.inner_text()


def other_screens(page):
    go(page, "Solve")
    expect(page.locator("#spoiler")).to_be_visible()
    yield "the question before an answer"
    press(page, "Keep playing")
    page.evaluate("link => { location.hash = link }", to_link(REGIONS))
    says(page, "solved", "region")
    yield "regions"
    go(page, "Code")
    page.get_by_label("Program", exact=True).select_option("bug")
    press(page, "Test my code")
    says(page, "impossible", "Wrong")
    yield "a failed test"
    go(page, "Today")
    expect(page.locator("#today")).to_contain_text("Today's four")
    yield "Today"
    page.locator("#today a", has_text="Start").first.click()
    says(page, "playing")
    yield "a game of Today"
    for name in ("place", "predict", "pruning", "bug"):
        page.evaluate(f"location.hash = '#learn/{name}'")
        expect(page.locator("html")).to_have_attribute("data-lesson", name)
        yield name


def test_axe_finds_nothing_in_any_tab_mode_or_dialog(visit):
    page = visit(reduced_motion="reduce")
    for view in every_view(page):
        page.evaluate("document.querySelectorAll('details').forEach((d) => { d.open = true })")
        assert violations(page) == [], view
    go(page, "Watch")
    assert violations(page) == []
    press(page, "Show the answer")
    page.get_by_label("Race against").select_option("next")
    assert violations(page) == []
    for dialog in ("Share", "Open", "My puzzles"):
        press(page, dialog)
        expect(page.locator("dialog[open]")).to_be_visible()
        assert violations(page) == [], dialog
        page.keyboard.press("Escape")
    go(page, "Make")
    make(page, "Add to the sheet")
    expect(page.locator("#preview .key")).to_be_attached()
    assert violations(page) == []
    go(page, "Alphametic")
    for topic in every_topic(page):
        assert violations(page, "#help") == [], topic
    page.keyboard.press("Escape")
    for screen in other_screens(page):
        assert violations(page) == [], screen


def test_a_small_phone_has_large_targets_and_the_verdict_in_view(visit):
    page = visit(phone=True, viewport={"width": 360, "height": 740}, device_scale_factor=3)
    for view in every_view(page):
        page.evaluate("scrollTo(0, 0)")
        assert page.evaluate("document.documentElement.scrollWidth") == 360, view
        expect(page.locator("#verdict h2"), str(view)).to_be_in_viewport(ratio=1)
        assert page.evaluate(SMALL_TARGETS) == [], view
        if view[1] == "code":
            assert page.locator(".cm-scroller").evaluate(OVERFLOW) == 0, view
    go(page, "Maze")
    page.wait_for_function("(c = document.querySelector('canvas')).width === 3 * c.clientWidth")
    for topic in every_topic(page):
        assert page.locator("#help-text").evaluate(OVERFLOW) == 0, topic
    page.keyboard.press("Escape")
    page.set_viewport_size({"width": 667, "height": 375})
    assert page.locator("#game-buttons").bounding_box()["height"] == 44  # one row
