"""Make each kind of puzzle, send it as a challenge, and win it by keyboard and by touch."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from backtrack import alphametic, from_link, maze, permutations, queens, to_link
from backtrack.core import kinds
from backtrack.permutations.play import jumbled
from tests.browser.using import (
    CANVAS,
    button,
    downloaded,
    go,
    make,
    middle,
    press,
    puzzle_in,
    says,
    shows,
    spots,
    tap,
    touch,
    unfold,
)


def walk_maze(page, puzzle, by_touch):
    route = maze.solve(puzzle).route
    if by_touch:
        cells = list(route.cells())
        tap(page, *cells[1])
        touch(page, *([spot] for spot in spots(page, *(middle(*cell) for cell in cells[1:]))))
    else:
        for move in route.moves:
            page.keyboard.press(f"Arrow{move.title()}")
    says(page, "solved", "No route is better")


def place_queens(page, board, by_touch):
    [rows] = queens.solve(board, limit=2).solutions
    page.locator(CANVAS).focus()
    here = 0
    for column, row in enumerate(rows):
        if by_touch:
            tap(page, row, column)
            tap(page, row, column)
            continue
        keys = ["ArrowDown"] * (row - here) + ["ArrowUp"] * (here - row) + ["Space", "ArrowRight"]
        for key in keys:
            page.keyboard.press(key)
        here = row


def fill_in_letters(page, puzzle, by_touch):
    [digits] = alphametic.solve(puzzle).solutions
    for letter, digit in digits.items():
        if letter in dict(puzzle.pins):
            continue
        if by_touch:
            page.get_by_role("button", name=re.compile(f"^{letter}( may be|$)")).first.tap()
            expect(page.locator("#announcement")).to_have_text(f"{letter} is empty")
            button(page, str(digit)).tap()
        else:
            page.keyboard.type(f"{letter.lower()}{digit}")


def unjumble(page, word, by_touch):
    letters = list(jumbled(word.letters))
    for place, wanted in enumerate(word.letters):
        if letters[place] != wanted:
            other = letters.index(wanted, place)
            for at in (place, other):
                tile = button(page, f"{letters[at]}, place {at + 1}")
                tile.tap() if by_touch else tile.press("Enter")
            letters[place], letters[other] = letters[other], letters[place]


WINNERS = dict(zip(kinds.NAMES, [walk_maze, place_queens, fill_in_letters, unjumble], strict=True))


@pytest.mark.parametrize("name", kinds.NAMES)
def test_a_made_puzzle_is_won_by_keyboard_and_by_touch(visit, name):
    setter = visit(f"#{name}")
    example = setter.url
    go(setter, "Make")
    unfold(setter, "More choices")
    if name == "maze":
        setter.get_by_label("Rows or rings").fill("5")
        setter.get_by_label("Columns of rooms").fill("6")
    if name == "alphametic":
        setter.get_by_label("Your words").fill("base, ball, games")
        press(setter, "List every sum of these words")
        expect(setter.locator("#made small").first).not_to_be_empty()
        setter.locator("#made button").first.click()
    make(setter)
    expect(setter).not_to_have_url(example)
    press(setter, "Share")
    press(setter, "Copy as a challenge")
    expect(setter.locator("#share-status")).to_contain_text("Challenge copied")
    link = setter.evaluate("navigator.clipboard.readText()")
    assert from_link(link) == puzzle_in(setter)

    for by_touch in (False, True):
        page = visit(link, phone=by_touch)
        says(page, "playing")
        WINNERS[name](page, from_link(link), by_touch)
        says(page, "solved", "no hints")


def test_progress_survives_a_reload_and_undo_goes_back_to_the_start(visit):
    page = visit(to_link(maze.read("S...\n.##.\n.##G"), "play"))
    shows(page, middle(0, 2), "clear")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    press(page, "Hint")
    says(page, "playing", "back 2 steps")
    page.reload()
    says(page, "playing", "2 moves")
    shows(page, middle(1, 0), "place")
    press(page, "Undo", times=2)
    expect(button(page, "Undo")).to_be_disabled()
    press(page, "Give up")
    shows(page, middle(0, 2), "solution")
    press(page, "Undo")
    for key in ["Down", "Up", "Right", "Right", "Right", "Down", "Down"]:
        page.keyboard.press(f"Arrow{key}")
    says(page, "solved", "7 moves, 1 hint, after seeing the answer")
    press(page, "Restart")
    says(page, "playing", "Find the cheese")
    press(page, "Redo", times=7)
    says(page, "solved", "7 moves, 1 hint, after seeing the answer")
    press(page, "Another one")
    says(page, "playing", "Find the cheese")
    assert puzzle_in(page).rows == 11  # a starter in tiles, as that one was
    press(page, "Medium")
    expect(page.locator("#levels [aria-pressed=true]")).to_have_text("Medium")
    medium, address = puzzle_in(page), page.url
    press(page, "Another one")
    expect(page).not_to_have_url(address)
    assert puzzle_in(page) != medium and puzzle_in(page).rows == medium.rows == 21


WRONG_DIGIT = "#v1/alphametic/play/text=HILL+GRASS=STORM/pins=I=3,M=1/bf638e60"
OUT_OF_VIEW = """() => ["rule", "board", "pad", "verdict", "game-buttons"].filter((id) => {
    const part = document.getElementById(id), { top, bottom } = part.getBoundingClientRect();
    const card = (part.closest(".answer") ?? document.body).getBoundingClientRect();
    return top < 0 || bottom > Math.min(innerHeight, card.bottom);
})"""


def test_a_short_phone_shows_the_whole_game_and_a_pointless_challenge_says_so(visit):
    page = visit("#queens/play", phone=True, viewport={"width": 375, "height": 600})
    for puzzle, rule in [
        (replace(maze.read("S~.\n..G"), diagonals=True), "mud costs 5. Diagonal steps"),
        (alphametic.read("A + B = CD; base 16"), "base 16"),
        (queens.Board(8), "no two on the same diagonal"),
    ]:
        page.evaluate("(link) => { location.hash = link }", to_link(puzzle, "play"))
        expect(page.locator("#rule")).to_contain_text(rule)
        height = page.locator("#board").bounding_box()["height"]
        press(page, "Hint")
        expect(page.locator("#verdict")).to_have_attribute("data-tone", "hint")
        assert abs(page.locator("#board").bounding_box()["height"] - height) < 1 or "base" in rule
        assert page.evaluate(OUT_OF_VIEW) == [], rule
    sum_ = to_link(alphametic.read("SEND + MORE = MONEY"), "play")
    page.evaluate("(link) => { location.hash = link }", sum_)
    says(page, "playing", "0 of 8 letters")
    for headline in "M = 1", "O = 0":
        press(page, "Hint")
        says(page, "playing", headline)
    expect(page.locator("#earlier")).to_contain_text("M = 1")
    expect(page.get_by_role("heading", name="Earlier hints")).to_be_in_viewport(ratio=1)
    for target in "#pad button", "#board [data-do=carry]":
        box = page.locator(target).first.bounding_box()
        assert min(box["width"], box["height"]) >= 40, target
    assert page.evaluate(OUT_OF_VIEW) == []
    for name in "Carried into the tens column", "1", "Pencil", "D", "7":
        button(page, name).tap()
    expect(button(page, "D may be 7")).to_be_visible()
    expect(button(page, "Carried into the tens column: 1")).to_be_visible()
    page.evaluate("(link) => { location.hash = link }", WRONG_DIGIT)
    says(page, "playing", "2 of 10 letters")
    page.keyboard.type("a4")
    press(page, "Hint")
    says(page, "playing", "But in the thousands column")
    assert page.evaluate(OUT_OF_VIEW) == []
    for size, mode, warning in (3, "watch", "Nobody can win"), (1, "solve", "already won"):
        board = queens.Board(size, frozenset({(0, 0)}))
        page.evaluate("(link) => { location.hash = link }", to_link(board, mode))
        expect(page.locator("html")).to_have_attribute("data-mode", mode)
        press(page, "Share")
        press(page, "Copy as a challenge")
        expect(page.locator("#share-status")).to_contain_text(warning)


def test_a_jumble_gives_its_word_away_nowhere(visit):
    page = visit(to_link(permutations.Word("ALMOST"), "play"))
    says(page, "playing")
    stored = page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    assert "ALMOST" not in page.url + page.content() + page.inner_text("main") + stored
    press(page, "Share")
    exported = downloaded(page, "Text").read_text()
    assert "ALMOST" not in exported
    assert permutations.KIND.open(exported).puzzle.text == "ALMOST"
    page.keyboard.press("Escape")
    press(page, "Hint")
    expect(button(page, "A, place 1, fixed")).to_be_visible()


def test_a_pasted_challenge_is_played_and_its_answer_is_shown_only_on_request(visit):
    page = visit("#permutations")
    page.get_by_label("Letters to arrange").fill(to_link(permutations.Word("ON"), "play"))
    says(page, "playing", "Find the word")
    go(page, "Solve")
    assert "text=" not in page.url
    page.evaluate("location.hash = 'today'")
    expect(page.locator("#spoiler")).to_be_hidden()
    page.go_back()
    go(page, "Solve")
    press(page, "Keep playing")
    go(page, "Solve")
    press(page, "Show the answer")
    says(page, "solved", "ON is number 2")
    go(page, "Play")
    unjumble(page, permutations.Word("ON"), by_touch=False)
    says(page, "solved", "1 move, no hints, after seeing the answer")
