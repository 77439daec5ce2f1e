import inspect
import json
from threading import Event

from playwright.sync_api import expect

from backtrack import alphametic, maze, permutations, queens, to_link
from backtrack.core import kinds
from tests.browser.driving import python, settled_state
from tests.browser.using import click, go, paste, press, puzzle_in, says, unfold
from tests.parity import answers_and_makes
from tests.samples import LINKS

OWN = alphametic.read("TO + GO = OUT")


def follow(page, link):
    page.evaluate("link => { location.hash = link }", link)


def test_every_sample_link_opens_whole(visit):
    page = visit()
    for link, text in LINKS:
        follow(page, link)
        name, mode = link.split("/")[1:3]
        expect(page.locator("html")).to_have_attribute("data-kind", name)
        expect(page.locator("html")).to_have_attribute("data-mode", mode)
        expect(page.locator("#verdict")).not_to_have_attribute("data-status", "error")
        assert puzzle_in(page) == kinds.load(name).read(text)


def test_back_forward_and_reload(visit):
    page = visit("#alphametic")
    page.get_by_label("Puzzle", exact=True).fill(OWN.text)
    go(page, "Queens")
    unfold(page, "Examples")
    press(page, "Nauck, 1850")
    go(page, "Watch")
    page.go_back()
    says(page, "solved", "2 solutions")
    page.go_back()
    says(page, "solved", "92 solutions")
    page.go_back()
    says(page, "solved", "21 + 81")
    page.go_forward()
    page.go_forward()
    says(page, "solved", "2 solutions")
    page.reload()
    says(page, "solved", "2 solutions")
    go(page, "Alphametic")
    says(page, "solved", "21 + 81")
    assert page.title().startswith("Alphametic")


def test_a_damaged_link_says_so_and_shows_no_puzzle(visit):
    link = to_link(queens.read("b4 d5"))
    page = visit(link[:-3])
    says(page, "error", "cut off or damaged")
    expect(page.locator("#board")).to_be_hidden()
    assert page.url.endswith(link[:-3])
    press(page, "Go on without it")
    says(page, "solved", "92 solutions")
    follow(page, link.replace("b4", "b5"))
    says(page, "error", "cut off or damaged")
    paste(page, "https://example.org/" + link)
    says(page, "solved", "2 solutions")


def test_what_is_typed_while_the_page_loads_is_kept(visit, host):
    typed = Event()
    host.faults[".wasm"] = lambda handler, content: typed.wait(30) and handler.send(content)
    page = visit("#permutations", wait=False)
    page.get_by_label("Letters to arrange").fill("abc")
    frame = page.locator(".stage").bounding_box()
    assert page.locator("html").get_attribute("data-state") == "loading"
    typed.set()
    assert settled_state(page) == "ready"
    says(page, "solved", "6 arrangements")
    assert puzzle_in(page) == permutations.Word("abc")
    assert page.locator(".stage").bounding_box()["y"] == frame["y"]


def test_pyodide_gives_the_same_answers_and_puzzles_as_cpython(visit):
    code = inspect.getsource(answers_and_makes) + "\nimport json\njson.dumps(answers_and_makes())"
    assert json.loads(python(visit(), code)) == json.loads(json.dumps(answers_and_makes()))


def test_back_across_modes_keeps_later_edits_and_forward_finds_a_huge_maze(visit):
    page = visit("#queens")
    go(page, "Watch")
    go(page, "Solve")
    click(page, 0, 0)
    page.go_back()
    expect(page.locator("html")).to_have_attribute("data-mode", "watch")
    assert puzzle_in(page).queens == {(0, 0)}

    [huge] = maze.make(seed=1, rows=320, columns=320)
    go(page, "Maze")
    paste(page, to_link(huge))
    says(page, "solved", f"{len(maze.solve(huge).route):,} moves")
    assert page.url.endswith("#maze/solve")
    page.go_back()
    says(page, "solved", "86 moves")
    page.go_forward()
    says(page, "solved", f"{len(maze.solve(huge).route):,} moves")
