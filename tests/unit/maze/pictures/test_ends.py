"""Gaps, marks and arrows show where the way begins and ends."""

from dataclasses import replace
from math import dist
from string import ascii_letters, digits

import pytest
from PIL import Image, ImageDraw, ImageOps

from backtrack.core.jobs import run
from backtrack.maze import OPEN, interpret_picture, make
from backtrack.maze.edit import paint, swap_ends
from backtrack.maze.readers.pictures.arrows import arrow_in
from backtrack.maze.readers.pictures.imaging.pieces import finding_pieces
from backtrack.maze.readers.pictures.imaging.planes import Plane
from backtrack.maze.readers.pictures.sighting import Evidence
from tests.photographs import GREEN, RED, sighted
from tests.unit.maze.pictures.drawing import line_picture, rings, seen, with_gaps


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
