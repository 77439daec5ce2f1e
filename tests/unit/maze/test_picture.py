import json
import re
from contextlib import suppress
from dataclasses import replace
from io import BytesIO
from itertools import product
from math import dist
from pathlib import Path
from string import ascii_letters, digits

import pytest
from hypothesis import example, given, settings, strategies as st
from PIL import Image, ImageDraw, ImageOps

from backtrack.core.errors import AmbiguousError, LimitError, PuzzleError
from backtrack.core.jobs import run
from backtrack.maze import MUD, OPEN, WALL, interpret_picture, make, read, solve
from backtrack.maze.edit import as_tiles, paint, swap_ends
from backtrack.maze.readers.pictures import own
from backtrack.maze.readers.pictures.arrows import arrow_in
from backtrack.maze.readers.pictures.doubts import doubting
from backtrack.maze.readers.pictures.imaging.pieces import finding_pieces
from backtrack.maze.readers.pictures.imaging.pixels import Pixels
from backtrack.maze.readers.pictures.imaging.planes import Box, Plane
from backtrack.maze.readers.pictures.read import Settings
from backtrack.maze.readers.pictures.sighting import Doubt, Evidence, Form, Layout
from backtrack.site.folders import PROJECT
from tests.photographs import GREEN, KINDS, RED, outcome, picture, sighted

SAMPLES = Path(__file__).parents[2] / "pictures"
FINE = 4  # lines are drawn this much larger and scaled down, which smooths their edges


def with_gaps(seed=1, rows=9, columns=13, style="depth-first"):
    [maze] = make(seed=seed, rows=rows, columns=columns, style=style)
    return paint(maze, [1, len(maze.tiles) - 2], OPEN)


def seen(image, **options):
    return interpret_picture(image.tobytes(), *image.size, **options).puzzle


def tile_picture(maze):
    pixels = bytes(0 if tile == WALL else 255 for tile in maze.tiles)
    return Image.frombytes("L", (maze.width, maze.height), pixels)


def line_picture(maze, pitch, thickness, margin, caps=True):
    size = (round(2 * margin + pitch * count) for count in (maze.columns, maze.rows))
    image = Image.new("L", [FINE * length for length in size], 255)
    pen, half = ImageDraw.Draw(image), thickness / 2
    for row, column in product(range(maze.height), range(maze.width)):
        if (row + column) % 2 and maze.tiles[row * maze.width + column] == WALL:
            x, y, long = (
                margin + column * pitch / 2,
                margin + row * pitch / 2,
                pitch / 2 + half * caps,
            )
            dx, dy = (half, long) if row % 2 else (long, half)
            box = [round(FINE * at) for at in (x - dx, y - dy, x + dx, y + dy)]
            pen.rectangle([box[0], box[1], box[2] - 1, box[3] - 1], fill=0)
    return image.reduce(FINE)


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


def test_our_own_colours_are_those_of_the_style_sheet():
    tokens = re.findall(r"--[\w-]+: #(\w{6})", (PROJECT / "static/tokens.css").read_text())
    colours = [own.CHEESE, own.EAR, *(colour for theme in own.THEMES for colour in theme[1:])]
    assert {bytes(colour).hex() for colour in colours} <= set(tokens)


def test_a_route_that_is_as_clear_as_the_walls_does_not_halve_the_rooms():
    assert outcome(picture("solved", seed=7002)) == "right"


def rings(*gaps):
    """Circles with a gap each, and in the outermost one at each of these angles."""
    image = Image.new("RGB", (400, 400), "white")
    pen = ImageDraw.Draw(image)
    for radius, angles in (45, [0]), (80, [180]), (115, [0]), (150, [180]), (185, gaps):
        box = [200 - radius] * 2 + [200 + radius] * 2
        pen.ellipse(box, None, "black", 3)
        for angle in angles:
            pen.arc(box, angle - 900 / radius, angle + 900 / radius, "white", 5)
    for left, right in (50, 85), (120, 155):
        pen.line([200, left, 200, right], "black", 3)
    pen.line([200, 280, 200, 315], "black", 3)
    return image


def test_the_gaps_of_a_round_maze_are_its_ends():
    found = sighted(rings(270, 90))
    assert found.is_sure
    assert dist(found.layout.middle(found.start), (200, 15)) < 25
    assert dist(found.layout.middle(found.goals[0]), (200, 385)) < 25
    for gaps in [], [270], [270, 90, 0]:
        assert sighted(rings(*gaps)).maze is None


def test_a_mark_in_the_only_gap_is_not_both_ends():
    for y, has_both in (30, False), (200, True):
        image = rings(270)
        ImageDraw.Draw(image).circle((200, y), 8, RED)
        assert bool(sighted(image).maze) == has_both


def test_green_and_red_arrows_say_which_gap_is_the_way_in():
    image = line_picture(with_gaps(), 24, 2, 60).convert("RGB")
    pen = ImageDraw.Draw(image)
    for x, y, colour in (72, 20, RED), (360, 284, GREEN):
        pen.line([x, y + 32, x, y, x - 6, y + 8, x, y, x + 6, y + 8], colour, 3)
    assert seen(image) == replace(with_gaps(), start=(8, 12), goals=((0, 0),))


def arrow(image, tail, tip, solid=False):
    tail, tip, pen = complex(*tail), complex(*tip), ImageDraw.Draw(image)
    left, right = (tip + (tail - tip) * (0.35 + side) for side in (0.22j, -0.22j))
    left, tip, right, neck, tail = (
        (at.real, at.imag) for at in (left, tip, right, (left + right) / 2, tail)
    )
    pen.line([tail, neck if solid else tip], "black", 3)
    pen.polygon([left, tip, right], "black") if solid else pen.line([left, tip, right], "black", 3)


@pytest.mark.parametrize("solid", [False, True])
@pytest.mark.parametrize(
    ("arrows", "evidence", "start"),
    [
        ([((72, 20), (72, 54))], Evidence.ARROW, (0, 0)),
        ([((72, 54), (72, 20))], Evidence.ARROW, (8, 12)),
        ([((360, 316), (360, 282))], Evidence.ARROW, (8, 12)),
        ([((360, 282), (360, 316)), ((66, 20), (72, 54))], Evidence.ARROW, (0, 0)),
        ([((360, 316), (360, 282)), ((72, 20), (72, 54))], Evidence.GAPS, (0, 0)),  # both lead in
        ([((90, 40), (56, 40))], Evidence.GAPS, (0, 0)),  # across the gap
        ([((112, 54), (112, 20))], Evidence.GAPS, (0, 0)),  # beside it
    ],
)
def test_a_black_arrow_through_a_gap_shows_the_direction(arrows, evidence, start, solid):
    image = line_picture(with_gaps(), 24, 2, 60)
    for each in arrows:
        arrow(image, *each, solid)
    found = sighted(image)
    assert (found.evidence, found.start) == (evidence, start)
    assert seen(image, tiles=True).start == ((0, 1) if start == (0, 0) else (18, 25))


def test_an_arrow_at_the_side_or_at_a_round_maze():
    maze = paint(make(seed=1, rows=9, columns=13)[0], [27, 18 * 27 - 1], OPEN)
    image = line_picture(maze, 24, 2, 60)
    arrow(image, (412, 264), (378, 264))
    assert sighted(image).start == (8, 12)
    image = ImageOps.expand(rings(270, 90), 50, "white")
    arrow(image, (250, 480), (250, 442))
    assert sighted(image).start > sighted(image).goals[0]


@pytest.mark.parametrize("size", [18, 30, 60])
def test_no_letter_is_an_arrow(size):
    image = Image.new("L", (60 * size, 2 * size), 0)
    ImageDraw.Draw(image).text(
        (0, 0), " ".join(ascii_letters + digits + "!?+"), 255, font_size=size
    )
    pieces = run(finding_pieces(Plane(image.tobytes(), *image.size).at_least(100)))
    assert len(pieces) > 60 and not any(map(arrow_in, pieces))


def test_words_are_not_read_so_the_start_is_called_a_guess_and_can_be_swapped():
    image = line_picture(with_gaps(), 24, 2, 60)
    for at, word in ((72, 42), "End"), ((360, 294), "START"):
        ImageDraw.Draw(image).text(at, word, 0, anchor="mm", font_size=22)
    reading = interpret_picture(image.tobytes(), *image.size)
    assert "guess" in reading.note and reading.puzzle == with_gaps()
    assert seen(image, **reading.choices["Swap the ends"]) == swap_ends(with_gaps())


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


def test_the_grain_of_a_photo_is_not_traced_as_walls():
    layout = sighted(picture("round tilt dim jpeg", seed=1).image).layout
    walls = run(finding_pieces(Plane(layout.tiles, layout.width, layout.height)))
    assert len(walls) < 20


def test_bare_paper_is_not_a_maze_of_light_tiles():
    layout = Layout(b"\1" * 14 + b"\0\0" + b"\1" * 153, 13, 13, Form.TILES, None)
    assert run(doubting(layout, True)) is Doubt.SHUT_IN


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
