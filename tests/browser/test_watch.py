from pathlib import Path

import pytest
from playwright.sync_api import expect

import backtrack
from backtrack import maze, to_link
from backtrack.core import kinds
from backtrack.queens import Board
from tests.browser.using import (
    button,
    click,
    counter,
    downloaded,
    go,
    middle,
    press,
    puzzle_in,
    says,
    shared_link,
    shows,
    unfold,
)

LINE = "#source [aria-current]"


def on_screen(page):
    parts = ("#verdict", LINE, "#counters", "#tree svg", "#board .sheet")
    return [page.locator(part).inner_html() for part in parts]


def at_step(page, number):
    expect(page.locator("#counters dd").first).to_have_text(f"{number:,}")


@pytest.mark.parametrize("name", kinds.NAMES)
def test_every_search_steps_both_ways_on_its_real_source(visit, name):
    page = visit(f"#{name}/watch")
    source = (Path(backtrack.__file__).parent / name / "search.py").read_text().splitlines()
    for search, steps_of in kinds.load(name).searches.items():
        page.get_by_label("Strategy").select_option(search)
        seen = [on_screen(page)]
        for _, step in zip(range(5), steps_of(puzzle_in(page)), strict=False):
            press(page, "Step")
            line = page.locator(LINE)
            assert line.text_content() == source[int(line.get_attribute("data-line")) - 1]
            assert f"yield {type(step).__name__}(" in line.text_content()
            seen.append(on_screen(page))
        for earlier in seen[-2::-1]:
            page.keyboard.press("ArrowLeft")
            assert on_screen(page) == earlier


def test_a_link_opens_at_its_step_and_strategy(visit):
    page = visit(to_link(Board(8), "watch", search="forward"))
    page.get_by_label("Go to step").fill("412")
    page.get_by_label("Go to step").press("Enter")
    at_step(page, 412)
    other = visit(shared_link(page))
    at_step(other, 412)
    expect(other.get_by_label("Strategy")).to_have_value("forward")
    assert on_screen(other) == on_screen(page)


def test_leaps_the_tree_the_scrubber_and_editing(visit):
    page = visit(to_link(Board(6), "watch"))
    press(page, "Step", times=2)
    says(page, "working", "b6 is attacked")
    shows(page, middle(0, 1), "reject")
    shows(page, (0.5, 0.6), "place")
    press(page, "Next backtrack")
    assert counter(page, "backtrack") == 1
    press(page, "Next solution")
    says(page, "solved", "Solution 1")
    nodes = page.locator("#tree [role=button]")
    page.get_by_label("Place in the search").press("End")
    says(page, "solved", "4 solutions in all")
    folded = nodes.count()
    page.locator("#tree [data-do=open-fold]").first.click()
    expect(button(page, "Fold again")).to_be_visible()
    assert nodes.count() > folded
    press(page, "Fold again")
    expect(nodes).to_have_count(folded)
    node = page.locator("#tree [data-do=seek]").nth(3)
    wanted = int(node.get_attribute("value"))
    node.click()
    at_step(page, wanted)
    expect(page.locator("#step-count")).not_to_contain_text("+")
    page.get_by_label("Place in the search").press("End")
    says(page, "solved", "4 solutions in all")
    expect(button(page, "Step")).to_be_disabled()
    last = counter(page, "steps")
    click(page, 0, 0)
    at_step(page, last)
    press(page, "Edit")
    click(page, 0, 0)
    at_step(page, 0)
    press(page, "Next solution")
    says(page, "impossible", "No solution")


def test_playing_is_quiet_for_screen_readers_and_a_far_seek_stops(visit):
    page = visit(to_link(Board(12), "watch"))
    page.get_by_label("Speed").press("End")
    page.locator("#verdict").click()
    page.keyboard.press("Space")
    expect(page.locator("#verdict")).to_have_attribute("aria-live", "off")
    page.wait_for_function("document.querySelector('#counters dd').textContent.length > 4")
    page.keyboard.press("Space")
    expect(page.locator("#verdict")).to_have_attribute("aria-live", "polite")
    paused_at = counter(page, "steps")
    press(page, "Back")
    at_step(page, paused_at - 1)

    page.get_by_label("Go to step").fill("9000000")
    page.get_by_label("Go to step").press("Enter")
    page.wait_for_function("document.getElementById('progress').value > 0")
    press(page, "Stop")
    assert paused_at < counter(page, "steps") < 9_000_000


def test_a_race_shows_both_counts(visit):
    field = maze.read("S........\n" + ".........\n" * 5 + "........G")
    page = visit(to_link(field, "watch", search="astar"))
    page.get_by_label("Race against").select_option("bfs")
    press(page, "Next solution")
    expect(page.locator("#board-lane")).to_contain_text("finished")
    expect(page.locator("#rival-lane")).not_to_contain_text("finished")
    press(page, "Next solution")
    for lane, search in [("#board-lane", "astar"), ("#rival-lane", "bfs")]:
        steps = sum(1 for _ in maze.SEARCHES[search](field))
        expect(page.locator(f"{lane} dd").first).to_have_text(str(steps))
    page.get_by_label("Strategy").select_option("bfs")
    expect(page.get_by_label("Race against")).to_have_value("astar")


def test_the_tree_zooms_pans_and_is_exported_with_the_board_at_its_step(visit):
    page = visit("#queens/watch")
    press(page, "Start small: Four queens")
    press(page, "Next solution")
    expect(page.locator("#tree [role=button]")).to_have_count(27)
    drawing = page.locator("#tree svg")
    whole = drawing.get_attribute("viewBox")
    press(page, "Larger tree", 2)
    zoomed, frame = drawing.get_attribute("viewBox"), drawing.bounding_box()
    step = counter(page, "steps")
    page.mouse.move(frame["x"] + 300, frame["y"] + 200)
    page.mouse.down()
    page.mouse.move(frame["x"] + 400, frame["y"] + 260, steps=3)
    page.mouse.up()
    assert len({whole, zoomed, drawing.get_attribute("viewBox")}) == 3
    at_step(page, step)
    press(page, "Fit the tree")
    expect(drawing).to_have_attribute("viewBox", whole)

    press(page, "Share")
    assert "Queens placed: a3, b1, c4 and d2" in downloaded(page, "SVG").read_text()
    page.get_by_label("What to export").select_option("The tree")
    assert downloaded(page, "SVG").read_text().count("rejected") == 18
    assert downloaded(page, "PNG").read_bytes().startswith(b"\x89PNG")


def test_a_maze_is_watched_being_built(visit):
    page = visit()
    go(page, "Make")
    unfold(page, "More choices")
    page.get_by_label("Rows or rings").fill("4")
    page.get_by_label("Style").select_option("wilson")
    press(page, "Watch it being built")
    expect(page.locator("#source")).to_contain_text("def wilson")
    press(page, "Next solution")
    says(page, "solved", "The maze is built")
    built = puzzle_in(page)
    for column in range(6):
        walled = built.tiles[built.index((0, column)) + built.width] == maze.WALL
        shows(page, (column + 0.5, 1), "wall" if walled else "clear")


def test_a_very_deep_search_is_left_without_overflowing_the_stack(visit):
    corridor = maze.read("S" + "." * 15_000 + "G")
    page = visit(to_link(corridor, "watch", step="14000"))
    at_step(page, 14_000)
    page.get_by_label("Place in the search").press("Home")
    press(page, "Step")
    at_step(page, 1)
