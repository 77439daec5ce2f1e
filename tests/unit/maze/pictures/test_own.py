"""A picture of our own board is known by its colours."""

import re
from dataclasses import replace

import pytest
from PIL import Image, ImageDraw, ImageOps

from backtrack.core.jobs import run
from backtrack.maze import MUD, solve
from backtrack.maze.edit import paint
from backtrack.maze.readers.pictures import own
from backtrack.maze.readers.pictures.imaging.pixels import Pixels
from backtrack.site.folders import PROJECT
from tests.photographs import sighted
from tests.unit.maze.pictures.drawing import line_picture, seen, with_gaps


def test_our_own_colours_are_those_of_the_style_sheet():
    tokens = re.findall(r"--[\w-]+: #(\w{6})", (PROJECT / "static/tokens.css").read_text())
    colours = [own.CHEESE, own.EAR, *(colour for theme in own.THEMES for colour in theme[1:])]
    assert {bytes(colour).hex() for colour in colours} <= set(tokens)


@pytest.mark.parametrize("paper", ["white", "#f4f0c8", "#8a8870"])
@pytest.mark.parametrize("ink", ["black", "#2f7a4d"])
def test_our_board_over_a_photo_is_read_by_its_pink_walls(paper, ink):
    maze = replace(with_gaps(), start=(2, 2), goals=((5, 7),))
    maze = paint(maze, [maze.index((7, 3))], MUD)
    image = ImageOps.colorize(line_picture(with_gaps(), 40, 5, 30), ink, paper)
    pink = line_picture(maze, 40, 11, 30).point(lambda shade: (255 - shade) * 0.35)
    pen, [theme, _] = ImageDraw.Draw(image), own.THEMES
    pen.rectangle([150, 310, 190, 350], theme.mud)
    image.paste("#ff1f8f", mask=pink)
    pen.line([(50 + 40 * x, 50 + 40 * y) for y, x in solve(maze).route.cells()], "#1d7550", 10)
    pen.rectangle([317, 250, 343, 261], own.CHEESE)
    without_a_mouse = sighted(image)
    assert without_a_mouse.layout.tiles == with_gaps().tiles and not without_a_mouse.start
    pen.circle((130, 133), 10, theme.mouse)
    for x in 120.5, 139.5:
        pen.circle((x, 121.5), 4, own.EAR)
    assert seen(image) == maze


def test_our_mouse_and_cheese_beside_a_speck_are_no_maze():
    image = Image.new("RGB", (300, 200), "white")
    pen = ImageDraw.Draw(image)
    for x in 50, 80:
        pen.circle((x, 50), 6, own.EAR)
    pen.circle((200, 120), 20, own.CHEESE)
    pen.rectangle([120, 160, 131, 171], "black")
    pen.circle((65, 66), 12, own.THEMES[0].mouse)
    pixels = Pixels.of(image.tobytes(), *image.size)
    sprites = run(own.finding_sprites(pixels))
    assert sprites.starts and run(own.reading_own(pixels, sprites)) is None
