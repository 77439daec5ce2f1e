"""Shaped mazes on the page: their sentences, their labels, and the hand and the keys."""

import re
from itertools import pairwise
from math import dist, inf

import pytest
from hypothesis import given, settings

from backtrack import maze as mazes, to_link
from backtrack.core.jobs import run
from backtrack.core.steps import Place, Reject, Solution
from backtrack.maze import MUD, OPEN, WALL, edit
from backtrack.maze.shapes import SHAPES
from backtrack.page.controls import Key
from backtrack.page.drawing import rulers
from backtrack.page.drawing.picture import Label, between
from backtrack.page.drawing.svg import svg
from backtrack.page.drawing.viewport import Viewport
from backtrack.page.modes.play.round import Round, Wish
from backtrack.page.puzzles.maze import fault, picture, play, watch
from backtrack.page.puzzles.maze.building import building_in
from backtrack.page.puzzles.maze.painting.brush import Brush
from backtrack.page.puzzles.maze.shaped import sides
from backtrack.programs.judging import check_answer
from tests.unit.maze.strategies import shaped_least, shaped_mazes, shaped_price
from tests.unit.page.browsers import Window
from tests.unit.page.watch.telling import told

every_shape = pytest.mark.parametrize("name", SHAPES)


def made(name, rows=4, **options):
    outline = {"stencil": "###\n##.\n###"} if name == "square" else {}
    return mazes.make(seed=1, shape=name, rows=rows, columns=5, **outline, **options)[0]


def places_in(maze, said):
    form = r"ring (\d+), cell (\d+)" if maze.grid == "round" else r"row (\d+), column (\d+)"
    return [(int(row), int(at)) for row, at in re.findall(form, said)]


@pytest.mark.parametrize("search", mazes.SEARCHES)
@settings(max_examples=8, derandomize=True)
@given(maze=shaped_mazes(3))
def test_what_is_said_of_a_search(search, maze):
    scene, shape = watch.Show(maze, search), maze.shape
    for step, said, player in told(scene):
        cells = places_in(maze, said)
        if isinstance(step, Solution):
            paid = sum(shaped_price(maze, *move) for move in pairwise(step.choice))
            assert f"{len(step.choice) - 1} move" in said
            assert "No route is cheaper" not in said or paid == shaped_least(maze)
        elif way := re.match(r"No way (\S+): \w+ (\w+)", said):
            target = shape.step(*cells, shape.names.index(way[1].upper()))
            assert shaped_price(maze, *cells, target) == inf
            assert (way[2] == "edge") == (target not in maze)
        elif way := re.match(r"Go (\S+) to", said):
            origin = player.now.node.parent.choice
            assert cells == [shape.step(origin, shape.names.index(way[1].upper()))]
        else:
            assert cells[:1] == [step.choice] or "at the cheese" in said
        if player.now.number % 7 == 0 or isinstance(step, Solution):
            assert "nan" not in svg(scene.picture(player.now, player.marks))


@every_shape
def test_following_a_builders_words_builds_the_maze(name):
    maze = made(name, style="prim")
    scene = building_in(maze, "prim,0,1", {})
    tiles = bytearray(scene.sheet()[0])
    for step, said, _ in told(scene):
        assert isinstance(step, Place | Reject)
        if said.startswith("Open a wall"):
            tiles[maze.between(*places_in(maze, said))] = OPEN
    assert tiles == maze.tiles


@every_shape
def test_the_labels_lead_to_the_cell_that_they_name(name):
    maze = made(name)
    board = picture.layered(maze, numbered=True)
    view = Viewport((600, 600), maze.shape.extent, board.margin, gutter=rulers.gutter(board, 12))
    shapes = [*rulers.shapes(board, view.window(), 12), *board.shapes(view.window())]
    labels = [shape for shape in shapes if isinstance(shape, Label)]
    left, top = [each for each in labels if each.x < 0], [each for each in labels if each.y < 0]
    if name == "round":
        inside = {maze.shape.cell_at(each[1:3]): each.text for each in {*labels} - {*left, *top}}
        assert inside == {room: "{},{}".format(*room) for room in maze.rooms}
        assert [each.text for each in top] == [each.text for each in left] == [*"32100123"]
        assert all(maze.shape.cell_at((each.x, 4))[0] == int(each.text) for each in top)
    else:
        crossings = {(int(a.text), int(b.text)): (b.x, a.y) for a in left for b in top}
        assert {cell: cell for cell in maze.shape.cells} == {
            cell: maze.shape.cell_at(point) for cell, point in crossings.items()
        }


@every_shape
def test_an_answer_far_off_the_board_is_marked_on_it(name):
    maze = made(name)
    for far in (-5, 3), (2, 900), (900, -1):
        report = check_answer(maze, str([maze.start, far]))
        assert not report.valid and "var(--reject)" in svg(fault.picture(maze, report.marks))


@every_shape
def test_a_hand_means_the_side_that_it_taps_follows_or_crosses(name):
    maze = made(name)
    for room in maze.rooms:
        middle = maze.shape.middle(room)
        assert sides.tapped(maze, middle, MUD) == {maze.index(room)}
        for side in sides.sides_of(maze, room):
            beside = between(side.middle, middle, 0.3)
            assert sides.tapped(maze, beside, WALL) == {side.tile}
            assert sides.swept(maze, *(between(at, middle, 0.1) for at in side.ends), WALL) == {
                side.tile
            }
            there = map(maze.shape.middle, maze.parted_by(side.tile))
            assert side.tile in sides.swept(maze, *there, OPEN)
            assert dist(sides.side_at(maze, side.tile).middle, side.middle) < 1e-6


@every_shape
def test_every_move_has_a_key(name):
    maze = edit.clear(made(name, rows=13))
    shifts = [*mazes.MOVES.values()][: 8 if name in ("hex", "round") else 4]
    for room in maze.rooms:
        meant = [sides.aimed(maze, room, maze.exits(room), shift) for shift in shifts]
        assert {*maze.exits(room)} == {rooms[0] for rooms in meant if len(rooms) == 1}


def test_the_keys_edit_and_walk_a_honeycomb():
    tab = Window(to_link(edit.clear(made("hex")))).tab
    brush = Brush(tab)
    assert brush.key(Key("ArrowDown")).startswith("row 1, column 0: floor. Open: up-right, right")
    assert "up-right" not in brush.key(Key("PageUp", shift=True))
    assert tab.puzzle.tiles[tab.puzzle.between((1, 0), (0, 1))] == WALL
    brush.key(Key("m"))
    round_ = Round(tab)
    table = play.Table(round_)
    assert table.controls.key(Key("ArrowDown")) == "Down-right or down-left"
    table.controls.key(Key("ArrowUp"))
    assert round_.position.trail == ((1, 0), (0, 0))


@every_shape
def test_another_one_has_the_same_grid_and_at_the_same_level_the_same_outline(name):
    maze = made(name)
    [other] = mazes.make(seed=2, level="easy", **play.another(maze, Wish("easy", is_alike=True)))
    assert other != maze and other.shape.name == maze.shape.name
    assert 0 not in maze.outline or edit.clear(other) == edit.clear(maze)
    assert type(mazes.make(**play.another(mazes.blank(9, 9), Wish("easy")))[0]) is mazes.Maze


@pytest.mark.parametrize("shape", ["square", "hex", "triangle", "round"])
def test_another_level_keeps_the_outline_at_another_size(shape):
    [medium] = mazes.make(seed=1, level="medium", shape=shape, outline="heart")
    for level in "easy", "hard":
        [other] = mazes.make(seed=1, level=level, **play.another(medium, Wish(level)))
        [heart] = mazes.make(seed=1, level=level, shape=shape, outline="heart")
        assert other.shape.name == shape and 0 in other.outline
        assert run(mazes.grading(other)) == level
        assert abs(len(other.rooms) / len(heart.rooms) - 1) < 0.25
