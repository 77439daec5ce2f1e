"""Tiles and lines in a clean picture, and what is no maze at all."""

from contextlib import suppress
from dataclasses import replace
from io import BytesIO

import pytest
from hypothesis import example, given, settings, strategies as st
from PIL import Image, ImageDraw, ImageOps

from backtrack.core.errors import AmbiguousError, LimitError, PuzzleError
from backtrack.maze import WALL, interpret_picture, read, solve
from backtrack.maze.edit import as_tiles
from backtrack.maze.readers.pictures.imaging.planes import Box
from backtrack.maze.readers.pictures.read import Settings
from tests.photographs import sighted
from tests.unit.maze.pictures.drawing import line_picture, seen, with_gaps


def tile_picture(maze):
    pixels = bytes(0 if tile == WALL else 255 for tile in maze.tiles)
    return Image.frombytes("L", (maze.width, maze.height), pixels)


@pytest.mark.parametrize("margin", [0, 7])
@pytest.mark.parametrize("scale", [1, 2, 3, 4.5, 7.3, 10, 25])
def test_tiles_of_any_size(scale, margin):
    maze = with_gaps()
    size = round(maze.width * scale), round(maze.height * scale)
    for smoothing in [Image.NEAREST] + [Image.BILINEAR] * (scale > 4):
        image = ImageOps.expand(tile_picture(maze).resize(size, smoothing), margin, 255)
        assert seen(image) == replace(as_tiles(maze), start=(0, 1), goals=((18, 25),))


def test_ends_that_are_not_shown_are_asked_for():
    maze = read("S..#..\n##.#.#\n......\n.###.G")
    for image in tile_picture(maze), tile_picture(maze).resize((60, 40), Image.NEAREST):
        with pytest.raises(AmbiguousError, match="ends") as question:
            seen(image)
        assert seen(image, **question.value.choices["Place them for me"]) == maze


def test_the_options_of_a_reading():
    image, maze = line_picture(with_gaps(), 16, 2, 5), with_gaps()
    assert seen(image, start=(8, 12)) == replace(maze, start=(8, 12), goals=((0, 0),))
    assert seen(image, tiles=True) == replace(as_tiles(maze), start=(0, 1), goals=((18, 25),))
    assert seen(image, wall="dark", diagonals=True) == replace(maze, diagonals=True)


@settings(max_examples=60, derandomize=True)
@given(
    st.builds(with_gaps, st.integers(0, 99), st.integers(3, 14), st.integers(3, 14)),
    st.sampled_from([10, 12.5, 16, 23.3, 40]),
    st.sampled_from([1, 1.5, 2, 3]),
    st.sampled_from([0, 2, 2.5, 20]),
    st.booleans(),
)
@example(with_gaps(24, 9, 3), 12.5, 1, 2.5, False)  # its walls fall apart at the corners
def test_thin_lines(maze, pitch, thickness, margin, caps):
    assert seen(line_picture(maze, pitch, thickness, max(margin, 1), caps)) == maze


def test_a_line_with_no_wall_on_it_still_counts():
    maze = read(
        "+   +---+---+\n" + "|   |       |\n+   +   +   +\n|       |   |\n+---+---+   +\n" * 2
    )
    assert seen(line_picture(maze, 16, 2, 5)) == maze


def test_light_lines_on_a_dark_ground():
    assert seen(ImageOps.invert(line_picture(with_gaps(), 16, 2, 10))) == with_gaps()


def test_captions_arrows_and_dots_are_not_walls():
    image = line_picture(with_gaps(), 24, 2, 40)
    pen = ImageDraw.Draw(image)
    pen.text((60, 5), "A maze of 9 by 13", fill=0)
    pen.line([52, 20, 52, 50], fill=0, width=2)
    pen.ellipse([334, 238, 346, 250], fill=80)
    assert seen(image) == with_gaps()


@pytest.mark.parametrize("quality", [30, 75])
def test_a_jpeg(quality):
    file = BytesIO()
    line_picture(with_gaps(), 16, 2, 9).save(file, "JPEG", quality=quality)
    assert seen(Image.open(file)) == with_gaps()


@pytest.mark.parametrize("seed", range(6))
def test_a_route_drawn_in_is_never_taken_for_walls(seed):
    maze = with_gaps(seed, style="kruskal")
    route = list(solve(maze).route.cells())
    lines, tiles = (
        line_picture(maze, 20, 2, 10),
        tile_picture(maze).resize((270, 190), Image.NEAREST),
    )
    for image, first in (lines, 20), (tiles, 15):
        ImageDraw.Draw(image).line([(first + 20 * x, first + 20 * y) for y, x in route], 76, 2)
        assert seen(image).tiles == maze.tiles


def test_a_heavier_outer_wall():
    image = line_picture(with_gaps(), 20, 1, 10)
    pen = ImageDraw.Draw(image)
    pen.line([(30, 10), (270, 10), (270, 190)], 0, 4)
    pen.line([(10, 10), (10, 190), (250, 190)], 0, 4)
    assert seen(image) == with_gaps()


def test_what_is_not_a_maze_is_refused():
    page = Image.new("L", (300, 200), 255)
    ImageDraw.Draw(page).text((20, 20), "Nothing but\nsome words", 0, font_size=40)
    with pytest.raises(PuzzleError):
        seen(page, start=(0, 0), goal=[(0, 0)])
    for image in Image.new("L", (9, 9), 200), Image.radial_gradient("L"):
        with pytest.raises(PuzzleError, match="No maze"):
            seen(image)
    with pytest.raises(LimitError):
        interpret_picture(b"", 5000, 5000)


@settings(max_examples=200)
@given(st.integers(1, 9), st.lists(st.sampled_from([0, 0, 128, 255]), min_size=81, max_size=81))
def test_any_pixels_give_a_maze_or_our_own_error(width, pixels):
    with suppress(PuzzleError):
        maze = interpret_picture(bytes(pixels[: width * 9]), width, 9).puzzle
        assert maze.height <= 9 and maze.width <= width


def test_a_crop_picks_one_maze_of_two_and_says_where_it_lies():
    image = Image.new("L", (600, 200), 255)
    image.paste(line_picture(with_gaps(1), 20, 2, 10), (0, 0))
    image.paste(line_picture(with_gaps(2), 20, 2, 10), (310, 0))
    found = sighted(image, Settings(crop=Box(300, 0, 600, 200)))
    assert found.maze == with_gaps(2)
    assert found.layout.corners.top_left == pytest.approx((320, 10), abs=1)


def test_a_contrast_leaves_out_what_is_fainter():
    image = line_picture(with_gaps(), 20, 2, 10).point(lambda shade: 150 + shade * 105 // 255)
    assert sighted(image, Settings(contrast=0.2)).maze == with_gaps()
    assert sighted(image, Settings(contrast=0.6)) is None
