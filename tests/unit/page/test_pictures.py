from io import BytesIO
from types import SimpleNamespace

import pytest
from PIL import Image

from backtrack.maze import WALL, edit, make
from backtrack.maze.readers.pictures.imaging.perspective import Corners
from backtrack.maze.readers.pictures.imaging.planes import Box
from backtrack.maze.readers.pictures.sighting import Form, Layout, Sighting
from backtrack.page.browser.stamps import link_in, stamped
from backtrack.page.controls import Key
from backtrack.page.drawing.picture import Photo, Window
from backtrack.page.puzzles.maze.pictures.adjustment import Adjustment
from backtrack.page.puzzles.maze.pictures.backdrop import Backdrop, Laid
from backtrack.page.puzzles.maze.pictures.overlay import overlay
from backtrack.page.puzzles.maze.sizes import end_size, route_width
from tests import photographs

WHOLE, MAZE = Box(0, 0, 100, 100), edit.blank(4, 4, thin=True)
FOUND = Sighting(Layout(MAZE.tiles, 9, 9, Form.ROOMS, Corners.of(Box(10, 10, 90, 90))), False)
PHOTO = Photo(None, (0, 0, 100, 100))


@pytest.fixture
def adjustment():
    adjustment = Adjustment(WHOLE, lambda: None, lambda: adjustment.receive(FOUND))
    adjustment.receive(FOUND)
    return adjustment


def stroke(tool, first, *rest):
    tool.press(first, 1)
    for point in rest:
        tool.drag([point])
    tool.release()


def test_two_taps_place_the_ends_which_outlast_a_new_reading(adjustment):
    assert adjustment.sighting.maze is None and "Place the mouse" in adjustment.advice
    stroke(adjustment, (20, 20))
    assert "Place the cheese" in adjustment.advice
    stroke(adjustment, (80, 93))
    adjustment.change(adjustment.settings._replace(contrast=0.5))
    assert adjustment.sighting.maze == MAZE
    picture = overlay(PHOTO, adjustment)
    assert next(iter(picture.shapes(picture.whole()))) == PHOTO


def test_a_tap_outside_takes_the_gap_beside_it_or_says_that_it_missed(adjustment):
    stroke(adjustment, (20, -15))
    assert adjustment.sighting.start is None and "not on the maze" in adjustment.advice
    layout = Layout(bytes(1600), 40, 40, Form.FREE, FOUND.layout.corners, doors=((1, 20),))
    adjustment.receive(Sighting(layout, False))
    stroke(adjustment, (50, 1))
    assert adjustment.sighting.start == (1, 20) and "Place the cheese" in adjustment.advice


def test_the_keys_place_an_end_and_keep_it_inside(adjustment):
    for name in "ArrowDown", "ArrowDown", "ArrowLeft":
        spoken = adjustment.key(Key(name))
    assert spoken == "The mouse is at row 1, column 0."


def test_a_crop_stays_within_the_picture_and_is_never_a_sliver(adjustment):
    adjustment.tool = "crop"
    stroke(adjustment, (120, 60), (30, -5))
    stroke(adjustment, (50, 50), (51, 90))
    adjustment.key(Key("ArrowLeft", shift=True))
    assert adjustment.settings.crop == Box(30, 0, 98, 60)


def laid(maze, photo=PHOTO, dropped_mends=False):
    return Laid(photo, maze, FOUND.layout.middle, "Walls.", "Ends.", dropped_mends)


def test_the_picture_lies_under_its_maze_and_its_edits_alone():
    def shown(maze, place):
        backdrop.follow(SimpleNamespace(puzzle=maze, version=SimpleNamespace(place=place)))
        return backdrop.under(maze)

    backdrop, mended = Backdrop(), edit.paint(MAZE, [11], WALL)
    backdrop.lay(laid(MAZE), is_new_picture=True)
    assert shown(MAZE, "here") and shown(mended, "here")
    assert not shown(edit.resize(MAZE, 5, 5), "here") and not shown(mended, "elsewhere")

    cropped, part = edit.blank(3, 3, thin=True), Photo(None, (0, 0, 3, 3))
    backdrop.lay(laid(cropped, part), is_new_picture=False)
    assert shown(cropped, "later") == part and shown(mended, "here") == PHOTO  # as after Undo
    backdrop.lay(laid(cropped), is_new_picture=True)
    assert not shown(mended, "here")


def test_the_note_says_only_what_is_still_true():
    mended, swapped = edit.paint(MAZE, [11], WALL), edit.swap_ends(MAZE)
    reading = laid(MAZE, dropped_mends=True)
    assert reading.note(MAZE) == "Walls. Ends. Undo brings back your changes."
    assert (reading.note(mended), reading.note(swapped)) == ("Walls. Ends.", "Walls.")
    assert reading.is_mended_in(mended) and reading.is_mended_in(edit.add_cheese(MAZE, (1, 1)))
    assert not reading.is_mended_in(swapped)


def test_the_ends_swap_and_follow_the_board(adjustment):
    adjustment.place_ends((20, 20), (80, 80))
    assert adjustment.sighting.maze == MAZE
    adjustment.swap_ends()
    assert adjustment.sighting.maze == edit.swap_ends(MAZE) != MAZE


def test_in_fine_tiles_the_ends_and_the_route_suit_a_corridor():
    fine = photographs.sighted(photographs.picture("hexagonal", seed=0).image).maze
    phone, close = (Window(0, 0, 1, 1, pixels / fine.columns) for pixels in (300, 1200))
    assert end_size(fine, phone.scale) * phone.scale == pytest.approx(26)
    assert route_width(fine, phone, False) * phone.scale >= 4
    assert end_size(fine, close.scale) > 4 and route_width(fine, close, False) > 1
    for ordinary in edit.blank(60, 60), make(seed=1, rows=30, columns=30, tiles=True)[0], MAZE:
        assert end_size(ordinary, 20) == 0.86


def test_a_stamp_holds_only_while_the_picture_is_unchanged():
    png = BytesIO()
    Image.new("L", (3, 3)).save(png, "PNG")
    for file in png.getvalue(), b"<svg><path d='M0 0h1'/></svg>":
        marked = stamped(file, "#maze/x=1")
        assert link_in(marked) == "#maze/x=1" and link_in(file) is None
        assert link_in(marked[:18] + b"9" + marked[19:]) is None
    assert Image.open(BytesIO(stamped(png.getvalue(), "#maze"))).text["Backtrack"].endswith("#maze")
