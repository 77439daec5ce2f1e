"""One journey in Firefox and in WebKit, through all that leans on the engine."""

import io
import json

import pytest
from PIL import Image, ImageColor
from selenium.webdriver.common.keys import Keys

from backtrack import alphametic, from_link, maze, permutations, queens, to_link
from tests.browser import engines, prying
from tests.browser.coding import EVERY_SOLUTION, link_to

PUZZLES = [
    (alphametic.read("SEND + MORE = MONEY"), "solved"),
    (alphametic.read("A + A = BB"), "impossible"),
    (maze.read("S..\n##.\nG.."), "solved"),
    (queens.read("3"), "impossible"),
    (permutations.read("banana"), "solved"),
    (maze.read("S..\n###\n..G"), "impossible"),
    (queens.read("18"), "solved"),  # whose count lasts until it is stopped
]

ROUTE = ImageColor.getrgb("#1d7550")

ROOT = "document.documentElement.dataset"
VERDICT = "document.getElementById('verdict')"
WATCH_WORKERS = """
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 }); // the page and a worker
    window.replies = 0;
    const { addEventListener } = Worker.prototype;
    Worker.prototype.addEventListener = function (...args) {
        addEventListener.call(this, "message", ({ data }) => (replies += data.byteLength > 0));
        addEventListener.apply(this, args);
    };
"""
WATCH_POINTERS = """
    window.pointers = [],
    addEventListener("pointerdown", (event) => pointers.push(event.pointerType), true)
"""


def element(name):
    return f"document.getElementById('{name}')"


def follow(tab, link):
    tab.value(f"location.hash = '{link}'")


def shows(tab, name, words):
    tab.until(f"{element(name)}.textContent.includes({json.dumps(words)})")


def says(tab, status, words=""):
    shows(tab, "verdict", words)
    tab.until(f"{VERDICT}.dataset.status === '{status}'")


def solve_each_puzzle(tab, host):
    tab.open(host.url + to_link(queens.read("2")))
    tab.until(f"{ROOT}.state !== 'loading'")
    assert tab.value(f"{ROOT}.state") == "ready"
    says(tab, "impossible")
    tab.value(f"(() => {{ {WATCH_WORKERS} }})()")
    for puzzle, status in PUZZLES:
        follow(tab, to_link(puzzle))
        says(tab, status)


def stop_a_worker_and_count_again(tab):
    tab.press("Count all")
    tab.until("replies > 2")
    tab.press("Stop")
    says(tab, "undecided")
    follow(tab, to_link(queens.read("12")))
    says(tab, "solved")
    tab.press("Count all")
    says(tab, "solved", "14,200")


def step_test_and_rewrite_a_program(tab):
    follow(tab, link_to(queens.Board(4), EVERY_SOLUTION))
    shows(tab, "editor", "def is_safe")
    tab.press("Next change")
    says(tab, "working", "Line 2")
    tab.press("Step")
    says(tab, "working", "Line 4")
    tab.press("To the end")
    says(tab, "solved", "[[1, 3, 0, 2], [2, 0, 3, 1]]")
    tab.press("Test my code")
    says(tab, "solved", "Right on")

    tab.click(".cm-line")
    tab.type(Keys.CONTROL + "a", *"def solve(n):", Keys.ENTER, *"return [2, 0, 3, n - 3]")
    tab.press("Run")
    says(tab, "solved", "[2, 0, 3, 1]")
    tab.press("Test my code")
    says(tab, "impossible", "Wrong")


def play_on_a_phone(tab):
    """Says which kinds of pointer the page was sent."""
    follow(tab, to_link(maze.read("S..\n##.\nG.."), "play"))
    says(tab, "playing")
    tab.resize(375, 600)
    tab.until("innerWidth < 450")
    tab.value(f"void ({WATCH_POINTERS})")
    board = tab.value("document.querySelector('#board canvas').getBoundingClientRect().toJSON()")
    x, y = board["x"] + board["width"] / 2, board["y"] + board["height"] / 2
    cell = 0.3 * min(board["width"], board["height"])  # roughly: the rulers take some
    tab.stroke((x, y - cell), by="touch")
    says(tab, "playing", "1 move")
    way = (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)
    tab.stroke(*((x + right * cell, y + down * cell) for right, down in way), by="touch")
    says(tab, "solved", "6 moves")

    tab.press("More", by="touch")
    assert tab.until("document.querySelector('#more:popover-open')?.offsetHeight") < 300
    tab.type(Keys.ESCAPE)
    return set(tab.value("pointers"))


def open_a_picture(tab, path):
    [made] = maze.make(seed=3, rows=9, columns=12, tiles=True)
    tiles = bytearray(made.tiles)
    tiles[1] = tiles[-2] = 0  # the way in and the way out
    image = Image.frombytes("L", (made.width, made.height), tiles).point([255] + [0] * 255)
    image.resize((8 * made.width, 8 * made.height), Image.Resampling.NEAREST).save(path)
    tab.press("Open")
    tab.choose("open-file", path)
    shows(tab, "maze-reading", path.name)
    says(tab, "solved", "moves")
    opened = from_link(tab.value("location.hash"))
    assert opened.tiles == tiles
    return opened


def download_and_share(tab, host, puzzle):
    tab.press("Share")
    shows(tab, "share-status", "Link copied")
    tab.type(Keys.ESCAPE)
    tab.press("Open")
    tab.click("#open-text")
    tab.type(Keys.CONTROL + "v")
    assert tab.until(f"{element('open-text')}.value") == host.url + to_link(puzzle)
    tab.press("Cancel")

    tab.press("Share")
    tab.press("PNG")
    with Image.open(io.BytesIO(tab.downloaded("maze-solved.png"))) as picture:
        colours = picture.convert("RGB").getcolors(2**24)
    assert ROUTE in [colour for _, colour in sorted(colours)[-4:]]


def journey(tab, host, folder):
    tab.resize(1280, 800)
    solve_each_puzzle(tab, host)
    stop_a_worker_and_count_again(tab)
    prying.comes_to_nothing(tab, host)
    step_test_and_rewrite_a_program(tab)
    download_and_share(tab, host, open_a_picture(tab, folder / "drawn.png"))
    return play_on_a_phone(tab)


def test_firefox(host, tmp_path):
    with engines.firefox(tmp_path) as tab:
        assert journey(tab, host, tmp_path) == {"touch"}
    assert not [error for error in tab.errors if prying.BAIT not in error]


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium's, about itself
def test_webkit(host, tmp_path):
    with engines.webkit(tmp_path) as tab:
        journey(tab, host, tmp_path)


def test_chromium_keeps_a_program_in_the_sandbox(visit, host):
    """The rest of the journey has tests of its own in Chromium."""
    visit.allow(prying.BAIT, "^undefined$")  # as the refusals are reported
    prying.comes_to_nothing(engines.Chromium(visit()), host)
