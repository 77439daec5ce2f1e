from io import BytesIO
from types import SimpleNamespace

import pytest
from PIL import Image

from backtrack.maze import WALL, edit
from backtrack.maze.readers.pictures.imaging.perspective import Corners
from backtrack.maze.readers.pictures.imaging.planes import Box
from backtrack.maze.readers.pictures.sighting import Form, Layout, Sighting
from backtrack.page.browser.stamps import link_in, stamped
from backtrack.page.controls import Key
from backtrack.page.drawing.picture import Photo
from backtrack.page.puzzles.maze.pictures.adjustment import Adjustment
from backtrack.page.puzzles.maze.pictures.backdrop import Backdrop
from backtrack.page.puzzles.maze.pictures.overlay import overlay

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


def test_the_picture_lies_under_its_maze_and_its_edits_alone():
    def shown(maze, place):
        backdrop.follow(SimpleNamespace(puzzle=maze, version=SimpleNamespace(place=place)))
        return backdrop.under(maze)

    backdrop, mended = Backdrop(), edit.paint(MAZE, [11], WALL)
    backdrop.lay(PHOTO, MAZE)
    assert shown(MAZE, "here") and shown(mended, "here")
    assert not shown(edit.resize(MAZE, 5, 5), "here") and not shown(mended, "elsewhere")


def test_a_stamp_holds_only_while_the_picture_is_unchanged():
    png = BytesIO()
    Image.new("L", (3, 3)).save(png, "PNG")
    for file in png.getvalue(), b"<svg><path d='M0 0h1'/></svg>":
        marked = stamped(file, "#maze/x=1")
        assert link_in(marked) == "#maze/x=1" and link_in(file) is None
        assert link_in(marked[:18] + b"9" + marked[19:]) is None
    assert Image.open(BytesIO(stamped(png.getvalue(), "#maze"))).text["Backtrack"].endswith("#maze")
