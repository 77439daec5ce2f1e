"""What a first visit fetches, and what it shows until Python is ready."""

from functools import partial

import pytest
from playwright.sync_api import expect

from backtrack.core.kinds import NAMES
from tests.browser.driving import python, settled_state
from tests.browser.hosting import missing
from tests.browser.using import go, press, says

# Where the point (0, 0) of a picture lies in the window, and the point (10, 10).
PLACE_OF_AN_SVG = """(svg) => document.fonts.ready.then(() => [0, 10]
    .map((at) => new DOMPoint(at, at).matrixTransform(svg.getScreenCTM()))
    .flatMap(({ x, y }) => [x, y]))"""
PLACE_ON_CANVAS = """
    import js
    from pyodide.ffi import create_once_callable
    from backtrack.page.widgets.stage import stage
    await js.Promise.new(create_once_callable(lambda go, _: js.requestAnimationFrame(go)))
    box, seen = stage.canvas.getBoundingClientRect(), stage.view.window()
    corner = (box.x, seen.left), (box.y, seen.top)
    [pixel + (at - unit) * seen.scale for at in (0, 10) for pixel, unit in corner]
"""


def test_no_file_is_fetched_twice(visit, host):
    visit()
    names = [name for name, _ in host.sent]
    assert len(names) == len(set(names))


def test_the_parts_that_came_with_the_start_are_not_asked_for_again(visit, site):
    page = visit("#make")
    python(page, "from backtrack.page.browser import later; await later.fetch()")
    asked = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    parts = [address.rpartition("/")[2] for address in asked if "/python/" in address]
    assert sorted(parts) == sorted(file.name for file in site.glob("*/python/*"))


@pytest.mark.parametrize(
    ("fragment", "parts"),
    [
        ("", {"maze"}),
        ("#queens/watch", {"queens", "watch"}),
        ("#alphametic/play", {"alphametic", "play"}),
        ("#permutations", {"permutations"}),
    ],
)
def test_a_first_visit_waits_only_for_the_parts_that_it_shows(visit, host, site, fragment, parts):
    visit.allow("404")
    others = {file.stem for file in site.glob("*/python/*")} - {"shell", *parts}
    assert {"rest", "seldom"} < others
    host.faults |= {f"/{part}.gzip": missing for part in others}
    page = visit(fragment)
    expect(page.locator("#verdict")).not_to_have_attribute("data-status", "error")
    expect(page.locator("#notice")).to_be_empty()


def test_a_sum_can_be_retyped_before_the_later_parts_have_come(visit, host):
    visit.allow("404")
    host.faults |= {"rest.gzip": missing, "seldom.gzip": missing}
    page = visit("#alphametic")
    page.locator("#alphametic-text").fill("SEND + MORE = MONY")
    says(page, "impossible")
    page.locator("#alphametic-text").fill("A + A = B")
    says(page, "solved", "4 solutions")
    expect(page.locator("#solution-table tbody tr")).to_have_count(4)


def test_a_part_that_did_not_arrive_is_asked_for_again_when_it_is_needed(visit, host):
    visit.allow("404")
    host.faults |= {"rest.gzip": missing, "watch.gzip": missing, "queens.gzip": missing}
    page = visit()
    for ask in (
        partial(press, page, "Share"),
        *(partial(go, page, to) for to in ("Queens", "Watch")),
    ):
        ask()
        expect(page.locator("#notice")).to_contain_text("Check your connection")
        assert "/maze/solve/" in page.url
        expect(page.locator("html")).to_have_attribute("data-mode", "solve")
    host.faults.clear()
    go(page, "Watch")
    assert page.locator("#notice").text_content() == ""  # at once, and not when its time is up
    press(page, "Step")
    says(page, "working", "Start at the cheese")
    go(page, "Queens")
    says(page, "solved")


@pytest.mark.parametrize("phone", [False, True], ids=["desktop", "phone"])
def test_each_live_board_takes_the_place_of_its_poster(visit, held, phone):
    short = {"viewport": {"width": 375, "height": 600}} if phone else {}
    page, posters = visit(wait=False, phone=phone, **short), {}
    for kind in NAMES:
        page.evaluate(f"location.hash = '{kind}'")
        expect(page.locator(f"#poster [data-for={kind}]:visible")).to_have_count(1)
        posters[kind] = page.locator("#poster svg:visible").evaluate(PLACE_OF_AN_SVG)
    held.set()
    assert settled_state(page) == "ready"
    expect(page.locator("#poster")).to_have_count(0)
    for kind in NAMES:
        go(page, kind.title())
        says(page, "solved")
        live = page.locator("#board svg")
        place = (
            live.evaluate(PLACE_OF_AN_SVG) if live.is_visible() else python(page, PLACE_ON_CANVAS)
        )
        assert place == pytest.approx(posters[kind], abs=1.5), kind


def test_no_poster_stands_in_for_another_board(visit, held):
    page = visit(wait=False)
    poster, coming = page.locator("#poster"), page.locator("#coming")
    for fragment, words in {
        "#v1/maze/play/x=1/0": "A maze challenge",
        "#v1/queens/watch/x=1/0": "A queens board to watch being solved",
        "#v1/alphametic/solve/x=1/0": "An alphametic",
        "#v1/sheet/play/x=1/0": "A sheet of puzzles",
        "#today/2026-03-09": "Today's puzzles",
        "#permutations/play": "",
    }.items():
        page.evaluate("(to) => (location.hash = to)", fragment)
        expect(coming).to_have_text(words, use_inner_text=True)
        expect(poster).to_be_hidden()
    page.evaluate("location.hash = 'alphametic'")
    expect(poster.locator("svg:visible")).to_have_count(1)
    page.locator("#alphametic-text").fill("A + B = C")
    expect(poster.locator("svg:visible")).to_have_count(0)
    page.evaluate("localStorage['backtrack/v1/any'] = 1; location.hash = 'queens'")
    expect(page.locator("html")).to_have_attribute("data-kind", "queens")
    expect(poster.locator("svg:visible")).to_have_count(0)
