"""Come to Today, win one of a day's four, share the result and go on to the next."""

from playwright.sync_api import expect

from backtrack import maze
from backtrack.core.jobs import run
from backtrack.page.today import days
from tests.browser.using import button, go, press, says


def test_a_day_is_played_as_cpython_makes_it(visit):
    page = visit("#today/9999-01-01", phone=True)
    expect(page.locator("#today")).to_contain_text("has not come yet")
    assert page.url.endswith("#today")
    page.evaluate(f"location.hash = '{days.address_of(days.FIRST)}'")
    go(page, "Maze Starter Start")
    says(page, "playing")
    expect(page.locator("#game-title")).to_contain_text("Monday 1 January 2024 · Starter")
    [puzzle] = run(days.making(days.FIRST, "maze")())
    for move in maze.solve(puzzle).route.moves:
        page.keyboard.press(f"Arrow{move.title()}")
    says(page, "solved", "Solved in ")

    press(page, "Share the result")
    expect(page.locator("#notice")).to_have_text("Result copied.")
    notice, buttons = (page.locator(part).bounding_box() for part in ("#notice", "#game-buttons"))
    assert notice["y"] + notice["height"] < buttons["y"]
    result = page.evaluate("navigator.clipboard.readText()")
    assert "✅ Maze (starter): solved in " in result
    assert result.endswith("/#today/2024-01-01")

    go(page, "Next puzzle")
    says(page, "playing")
    assert page.url.endswith("#today/2024-01-01/queens")
    page.locator("#game-clock button").tap()
    expect(button(page, "Show the clock")).to_be_visible()
    page.go_back()
    says(page, "solved", "Solved!")
    go(page, "Maze")
    says(page, "solved", "moves")
    expect(page.locator("html")).to_have_attribute("data-mode", "solve")
    expect(page.locator("#game-title a")).to_have_count(0)
