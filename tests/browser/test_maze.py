import io
import re

from PIL import Image, ImageDraw
from playwright.sync_api import expect

from backtrack import maze, to_link
from backtrack.maze import MUD, WALL
from backtrack.page.puzzles.maze.shaped.sides import side_at
from tests import photographs
from tests.browser.auditing import violations
from tests.browser.using import (
    CANVAS,
    button,
    click,
    downloaded,
    drag,
    enter,
    go,
    make,
    middle,
    open_file,
    paste,
    press,
    puzzle_in,
    says,
    shared_link,
    shows,
    spots,
    touch,
    unfold,
)

FIELD = maze.read("S.......\n" + "........\n" * 4 + ".......G")
FIVE = "1 0 1 0 1\n1 0 1 0 1\n1 0 1 1 1\n1 0 0 1 0\n1 1 1 1 0"


def test_drawing_erasing_and_undoing(visit):
    page = visit(to_link(FIELD))
    says(page, "solved", "12 moves")
    drag(page, middle(0, 2), middle(5, 5))  # one jump, which must leave no gap
    says(page, "impossible", "1 wall")
    shows(page, middle(5, 0), "reach")
    shows(page, middle(0, 7), "clear")
    walled = puzzle_in(page)
    assert walled.tiles.count(WALL) == 9

    page.get_by_label("Erase").check()
    click(page, 5, 5)
    click(page, 5, 4)
    says(page, "solved", "12 moves")
    shows(page, middle(5, 5), "solution")
    shows(page, middle(0, 2), "wall")

    page.keyboard.press("ControlOrMeta+z")
    page.keyboard.press("ControlOrMeta+z")
    page.keyboard.press("ControlOrMeta+z")
    assert puzzle_in(page) == FIELD
    expect(button(page, "Undo")).to_be_disabled()
    page.keyboard.press("ControlOrMeta+Shift+z")
    assert puzzle_in(page) == walled
    page.locator(CANVAS).press("ArrowUp")
    expect(page.locator("#announcement")).to_contain_text("row 4, column 4")


def test_moving_the_ends_mud_and_settings(visit):
    page = visit(to_link(FIELD))
    drag(page, middle(0, 0), middle(2, 2), middle(5, 3))
    drag(page, middle(5, 7), middle(5, 5))
    says(page, "solved", "2 moves")
    page.get_by_label("Mud").check()
    click(page, 5, 4)
    says(page, "solved", "4 moves")
    assert puzzle_in(page)[5, 4] == MUD
    unfold(page, "Settings")
    page.get_by_label("Diagonal moves").check()
    says(page, "solved", "2.83")
    enter(page, "Columns", 20)
    press(page, "Add a cheese")
    changed = puzzle_in(page)
    assert (changed.columns, changed.start, len(changed.goals)) == (20, (5, 3), 2)
    enter(page, "Rows", 5_000_000)
    expect(page.locator("#settings-problem")).to_contain_text("limit")
    assert puzzle_in(page) == changed
    button(page, "Clear").dblclick()
    assert MUD not in puzzle_in(page).tiles
    expect(button(page, "Clear")).to_be_disabled()
    expect(button(page, "Fit")).to_be_hidden()  # no other button slid under the second click
    press(page, "New maze")
    says(page, "solved", "Shortest route")
    zoom, clear = (button(page, name).bounding_box() for name in ("Zoom in", "Clear"))
    assert 0 <= clear["x"] - zoom["x"] - zoom["width"] < 10
    assert puzzle_in(page).thin


def test_thin_walls_by_touch_and_the_link_in_another_browser(visit):
    page = visit(to_link(maze.blank(4, 6, thin=True)), phone=True)
    touch(page, spots(page, (3, 0.1)), spots(page, (3.1, 3.9)))
    says(page, "impossible", "No route")
    page.get_by_label("Erase").check()
    touch(page, spots(page, middle(1, 2)), spots(page, middle(1, 3)))
    says(page, "solved", "8 moves")

    other = visit(shared_link(page))
    says(other, "solved", "8 moves")
    shows(other, (3, 1.5), "solution")
    shows(other, (3, 2.5), "wall")


def test_pinching_zooms_and_draws_nothing(visit):
    [big] = maze.make(seed=1, rows=40, columns=40)
    page = visit(to_link(big), phone=True)
    (x, y), (right, _) = spots(page, (20, 20), (21, 20))
    touch(page, [(x - 20, y), (x + 20, y)], [(x - 80, y), (x + 80, y)])
    (new_x, _), (new_right, _) = spots(page, (20, 20), (21, 20))
    assert 3.5 < (new_right - new_x) / (right - x) < 4.5
    assert puzzle_in(page) == big
    press(page, "Fit")
    expect(button(page, "Fit")).to_be_hidden()


def test_directions_and_checking_a_route(visit):
    page = visit()
    press(page, "and 49 more moves")
    expect(page.locator("#directions button")).to_have_count(0)
    paste(page, "S#G")
    says(page, "impossible")
    expect(page.locator("#route")).to_be_hidden()
    paste(page, f"5\n5\n{FIVE}\n0\n0\n0\n4\n")
    says(page, "solved", "12 moves")
    press(page, "Copy")
    expect(page.locator("#notice")).to_contain_text("copied")
    moves = page.evaluate("navigator.clipboard.readText()")
    assert moves == "DOWN DOWN DOWN DOWN RIGHT RIGHT RIGHT UP UP RIGHT UP UP"
    unfold(page, "Check my answer")
    page.get_by_label("Your answer").fill("D D R")
    expect(page.locator("#answer-verdict")).to_contain_text("move 3")
    shows(page, middle(2, 1), "reject")
    page.get_by_label("Your answer").fill(moves)
    expect(page.locator("#answer-verdict")).to_contain_text("valid")
    press(page, "New maze")
    expect(page.get_by_label("Your answer")).to_have_value("")


def test_all_routes_and_the_place_among_them(visit):
    page = visit(to_link(maze.blank(3, 3), count="1", at="11"))  # past those that come at first
    says(page, "solved", "This one takes 8 moves. The shortest takes 4.")
    press(page, "Previous")
    expect(page.locator("#page-label")).to_have_text("Route 10 of 12")
    assert "/count=1/at=10/" in shared_link(page)
    page.keyboard.press("Escape")
    unfold(page, "Settings")
    page.get_by_label("Diagonal moves").check()
    says(page, "solved", "235 routes")
    expect(page.locator("#page-label")).to_have_text("Route 1 of 235")
    page.get_by_label("cut corners").check()
    expect(page).to_have_url(re.compile("/diagonals=cut/"))
    page.get_by_label("all routes").uncheck()
    says(page, "solved", "Cheapest route: 2 moves")
    expect(page.locator("#pager")).to_be_hidden()


def test_an_algorithm_that_does_worse_says_so(visit):
    page = visit(to_link(maze.read("S~~G\n....")))
    says(page, "solved", "5 moves")
    unfold(page, "Settings")
    page.get_by_label("Algorithm").select_option("bfs")
    says(page, "solved", "not the best")


def test_an_ambiguous_matrix_offers_both_readings(visit):
    page = visit()
    text = "1 1 0 1\n0 1 0 0\n1 0 1 1\n0 1 1 0\n"
    paste(page, text)
    choices = page.locator("#open-choices button")
    expect(choices).to_have_count(2)
    expect(choices.locator("svg")).to_have_count(2)
    expect(page.get_by_label("Text or link")).to_have_value(text)
    choices.first.click()
    press(page, "Place the mouse and the cheese for me")
    first = puzzle_in(page)
    expect(page.locator("#remark")).to_contain_text("wall")
    assert first.tiles[:4] in (bytes([0, 0, 1, 0]), bytes([1, 1, 0, 1]))

    paste(page, "1 1 1 1\n0 0 0 1\n1 1 0 0\n1 1 1 1\n")
    choices.filter(has_text="“1” is the wall").click()
    says(page, "solved", "4 moves")
    page.locator("#remark [data-do=reread]").first.click()
    says(page, "impossible")


def test_a_picture_opens_as_the_maze_that_it_shows(visit):
    [made] = maze.make(seed=3, rows=9, columns=12, tiles=True)
    image = Image.frombytes("L", (made.width, made.height), made.tiles).point([255] + [0] * 255)
    image.putpixel((1, 0), 255)
    image.putpixel((made.width - 2, made.height - 1), 255)
    file = io.BytesIO()
    image.save(file, "PNG")
    page = visit("#queens")
    open_file(page, "maze.png", file.getvalue(), "image/png")
    says(page, "solved", f"{len(maze.solve(made).moves) + 2} moves")
    expect(page.locator("#maze-reading")).to_contain_text("maze.png")

    expect(page.locator("#maze-reading")).to_contain_text("Which is the start is a guess")
    press(page, "Swap the ends")
    swapped = puzzle_in(page)
    assert swapped.goals == ((0, 1),)
    click(page, 9, 9)
    mended = puzzle_in(page)
    press(page, "Adjust the picture")
    expect(page.locator("#adjust-mends")).to_be_visible()
    assert violations(page, "#adjust") == []
    press(page, "Use this maze")
    assert puzzle_in(page) == swapped != mended
    press(page, "Undo")
    assert puzzle_in(page) == mended
    expect(button(page, "Adjust the picture")).to_be_visible()
    press(page, "New maze")
    expect(button(page, "Adjust the picture")).to_be_hidden()


def test_white_lines_on_a_transparent_ground_are_seen(visit):
    walls = "M1 0H4V4M3 4H0V0M0 1H3M1 2H4M0 3H1M2 3V4"
    svg = f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 6 6">
        <path d="{walls}" fill="none" stroke="white" stroke-width=".1"/></svg>"""
    page = visit()
    open_file(page, "maze.svg", svg.encode(), "image/svg+xml")
    expect(page.locator("#maze-reading")).to_contain_text("4 × 4 rooms with light walls")


def test_a_photo_without_ends_asks_for_them_and_its_export_reopens(visit):
    shown, file = photographs.picture("dots tilt dim", seed=0), io.BytesIO()
    shown.image.convert("L").save(file, "JPEG")  # in grey, its marks say nothing
    page = visit("#queens")
    open_file(page, "photo.jpg", file.getvalue(), "image/jpeg")
    expect(page.locator("#adjust-advice")).to_contain_text("Place the mouse")
    assert violations(page, "#adjust") == []
    page.locator("#adjust canvas").click()
    expect(page.locator("#adjust-advice")).to_contain_text("Place the cheese")
    page.locator("#adjust canvas").press("ArrowUp")
    press(page, "Use this maze")
    says(page, "solved", "move")
    read = puzzle_in(page)
    assert read.tiles == shown.maze.tiles

    press(page, "Share")
    assert "data:image/jpeg" in downloaded(page, "SVG").read_text()
    exported = downloaded(page, "PNG")
    page.get_by_label("On its picture").uncheck()
    plain = downloaded(page, "PNG")
    page = visit()
    open_file(page, "maze.png", exported.read_bytes(), "image/png")
    expect(page.locator("#remark")).to_contain_text("Opened.")
    assert puzzle_in(page) == read
    for name, export in ("plain.png", plain), ("on-its-picture.png", exported):
        screenshot = io.BytesIO()
        Image.open(export).reduce(3).save(screenshot, "PNG")
        open_file(page, name, screenshot.getvalue(), "image/png")
        expect(page.locator("#maze-reading")).to_contain_text(name)
        assert puzzle_in(page) == read


def test_the_largest_maze_is_opened_edited_kept_and_sent_as_a_file(visit):
    band = maze.make(seed=2, rows=50, columns=1000, tiles=True)[0].tiles[: 100 * 2001]
    tiles = bytearray(band * 20 + bytes([WALL]) * 2001)
    for row in range(100, 2000, 100):
        tiles[row * 2001 + 1 + row // 100 % 2 * 1998] = 0
    huge = maze.Maze(bytes(tiles), 2001, 2001, (1, 1), ((1999, 1999),))
    moves = f"{len(maze.solve(huge).route):,} moves"
    page = visit()
    open_file(page, "huge.txt", maze.write(huge).encode())
    says(page, "solved", moves)
    assert page.evaluate("location.hash") == "#maze/solve"

    page.locator(CANVAS).focus()
    for key in "+" * 11:
        page.keyboard.press(key)
    for key in ["ArrowDown", "ArrowDown", "ArrowRight", "Space", "ArrowUp", "ArrowRight", "Space"]:
        page.keyboard.press(key)
    edited = maze.edit.paint(huge, [i for i in (4003, 2003) if not tiles[i]], WALL)
    edited = maze.edit.paint(edited, [i for i in (4003, 2003) if tiles[i]], 0)
    shows(page, (2.5, 2.5), "wall")

    page.reload()
    says(page, maze.solve(edited).status)
    press(page, "Share")
    assert maze.read(downloaded(page, "Save as a file").read_text()) == edited


def test_a_dropped_file_opens(visit):
    page = visit()
    dropped = page.evaluate_handle(
        """() => {
            const transfer = new DataTransfer();
            transfer.items.add(new File(["S#\\r\\n.G"], "homework.txt"));
            return transfer;
        }"""
    )
    page.dispatch_event(CANVAS, "drop", {"dataTransfer": dropped})
    says(page, "solved", "2 moves")
    expect(page.locator("#remark")).to_contain_text("homework.txt")


def test_a_round_maze_in_the_outline_of_a_picture(visit):
    page = visit(to_link(FIELD))
    go(page, "Make")
    unfold(page, "More choices")
    page.locator("#make [name=shape]").select_option("round")
    enter(page, "Rows or rings", 3)
    for figure in [], [(10, 10), (110, 10), (10, 110)]:
        drawing, file = Image.new("RGBA", (120, 120)), io.BytesIO()
        if figure:
            ImageDraw.Draw(drawing).polygon(figure, outline="navy", width=3)
        drawing.save(file, "PNG")
        with page.expect_file_chooser() as chooser:
            press(page, "Make in a picture’s outline")
        chooser.value.set_files({"name": "a", "mimeType": "image/png", "buffer": file.getvalue()})
        expect(page.locator("#make-problem")).to_contain_text("" if figure else "plain background")
    expect(page.locator("#make-offer svg")).to_have_accessible_name(re.compile("an outline"))
    make(page)
    expect(page.locator(CANVAS)).to_have_accessible_name(re.compile("A round maze .* an outline"))
    made = puzzle_in(page)
    way = [*maze.solve(made).route.cells()]
    says(page, "solved", f"{len(way) - 1} moves")
    shows(page, made.shape.middle(way[3]), "solution")

    door = side_at(made, made.between(*way[3:5])).middle
    page.mouse.click(*spots(page, door)[0])
    says(page, "impossible", "1 wall")
    press(page, "Undo")
    go(page, "Play")
    drag(page, *map(made.shape.middle, way))
    says(page, "solved", "No route is better")
