"""Pictures that are tilted, grainy or drawn on are read right, or asked about."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image, ImageDraw, ImageOps

from backtrack.core.errors import AmbiguousError
from backtrack.core.jobs import run
from backtrack.maze import solve
from backtrack.maze.readers.pictures.doubts import doubting
from backtrack.maze.readers.pictures.imaging.pieces import finding_pieces
from backtrack.maze.readers.pictures.imaging.planes import Plane
from backtrack.maze.readers.pictures.sighting import Doubt, Form, Layout
from tests.photographs import GREEN, KINDS, RED, outcome, picture, sighted
from tests.unit.maze.pictures.drawing import line_picture, rings, seen, with_gaps

SAMPLES = Path(__file__).parents[3] / "pictures"


@pytest.mark.parametrize("sample", json.loads((SAMPLES / "answers.json").read_text()), ids=str)
def test_a_sample_is_read_without_a_question(sample):
    with Image.open(SAMPLES / sample["file"]) as image:
        found = sighted(image)
    assert found.is_sure and len(solve(found.maze).route) == sample["moves"]


@pytest.mark.parametrize("kind", KINDS)
def test_a_fresh_picture_is_never_read_wrong(kind):
    shown = picture(kind, seed=0)
    assert outcome(shown) in ({"right"} if shown.maze else {"right", "asked"})


def test_a_broken_wall_is_a_doubt():
    image = line_picture(with_gaps(), 24, 2, 20)
    ImageDraw.Draw(image).rectangle([15, 104, 25, 112], 255)
    assert sighted(image).layout.doubt is Doubt.UNCLEAR_WALLS
    ends = {"start": (0, 0), "goal": [(8, 12)]}
    with pytest.raises(AmbiguousError, match="faint or broken"):
        seen(image, **ends)
    assert seen(image, **ends, trust=True).rows == 9


def test_a_route_that_is_as_clear_as_the_walls_does_not_halve_the_rooms():
    assert outcome(picture("solved", seed=7002)) == "right"


def test_the_grain_of_a_photo_is_not_traced_as_walls():
    layout = sighted(picture("round tilt dim jpeg", seed=1).image).layout
    walls = run(finding_pieces(Plane(layout.tiles, layout.width, layout.height)))
    assert len(walls) < 20


def test_bare_paper_is_not_a_maze_of_light_tiles():
    layout = Layout(b"\1" * 14 + b"\0\0" + b"\1" * 153, 13, 13, Form.TILES, None)
    assert run(doubting(layout, True)) is Doubt.SHUT_IN


def test_a_brown_desk_does_not_hide_the_red_mark():
    paper = line_picture(with_gaps(), 24, 2, 30).convert("RGB")
    pen = ImageDraw.Draw(paper)
    pen.circle((90, 90), 7, GREEN)
    pen.circle((210, 162), 7, RED)
    image = ImageOps.expand(paper, 60, "#6e4b2d")
    for y in range(0, image.height, 6):  # its grain
        ImageDraw.Draw(image).line([0, y, 40, y], "#555555")
    assert seen(image) == replace(with_gaps(), start=(2, 2), goals=((5, 7),))


def test_the_paper_between_a_maze_and_a_rough_surround_is_no_way():
    image = Image.new("RGB", (800, 800), "white")
    image.paste(rings(270, 90), (200, 200))
    pen = ImageDraw.Draw(image)
    pen.circle((400, 400), 390, None, "black", 3)
    pen.line([12, 400, 216, 400], "black", 3)
    pen.circle((400, 232), 8, GREEN)
    pen.circle((400, 568), 8, RED)
    assert sighted(image).layout.doubt is Doubt.OPEN_GROUND
