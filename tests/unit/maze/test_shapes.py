import pickle
from dataclasses import replace
from itertools import pairwise, product
from math import dist, inf

import pytest
from hypothesis import given, settings

from backtrack import PuzzleError, from_link, to_link
from backtrack.core import links
from backtrack.core.jobs import run
from backtrack.maze import (
    EXAMPLES,
    KIND,
    MUD,
    OPEN,
    SEARCHES,
    WALL,
    Recipe,
    building,
    changes,
    check_route,
    edit,
    make,
    play,
    read,
    show,
    solve,
    write,
)
from backtrack.maze.exercise import EXERCISE
from backtrack.maze.makers.make import OUTLINES
from backtrack.maze.shapes import SHAPES, stencils
from backtrack.maze.shapes.tilings import tiling
from backtrack.programs.judging import check_answer
from tests.samples import SHAPED_MAZES
from tests.unit.maze.strategies import shaped_least, shaped_mazes, shaped_price, touching

every_shape = pytest.mark.parametrize("name", SHAPES)
few = settings(max_examples=30)


def opened(name, rows, columns=2):
    return edit.clear(make(seed=1, shape=name, rows=rows, columns=columns)[0])


def doors(maze):
    return {frozenset((room, near)) for room in maze.rooms for near in maze.exits(room)}


def distances(maze, origin):
    found = {origin: 0}
    for room in (waiting := [origin]):
        fresh = [near for near in maze.exits(room) if near not in found]
        found |= dict.fromkeys(fresh, found[room] + 1)
        waiting += fresh
    return found


@every_shape
def test_neighbours_are_the_cells_that_are_drawn_side_by_side(name):
    shape = tiling(name, 7, 6)
    pairs = [(cell, near) for cell in shape.cells for near in shape.ways[cell]]
    assert sorted(pairs) == touching(shape)
    walls = {frozenset(pair): shape.ways[pair[0]][pair[1]] for pair in pairs}
    assert all(shape.ways[a][b] == shape.ways[b][a] for a, b in pairs)
    assert len({*walls.values(), *map(shape.index, shape.cells)}) == len(walls) + len(shape.cells)


@every_shape
def test_a_point_is_in_the_cell_that_is_drawn_around_it(name):
    shape = tiling(name, 7, 6)
    for cell in shape.cells:
        (x, y), corners = shape.middle(cell), shape.corners(cell)
        assert {shape.cell_at((0.8 * u + 0.2 * x, 0.8 * v + 0.2 * y)) for u, v in corners} == {cell}
        assert all(-1e-9 <= at[n] <= shape.extent[n] + 1e-9 for at in corners for n in (0, 1))


@every_shape
def test_a_move_goes_the_way_that_its_name_says(name):
    shape = tiling(name, 7, 6)
    for cell, near in touching(shape):
        (x, y), (u, v), way = shape.middle(cell), shape.middle(near), shape.way(cell, near)
        turn = (x - 7) * (v - 7) - (y - 7) * (u - 7)
        truths = {"UP": v < y, "DOWN": v > y, "LEFT": u < x, "RIGHT": u > x}
        truths |= {"IN": near[0] < cell[0], "OUT": near[0] > cell[0]}
        truths |= {"CLOCKWISE": turn > 0, "ANTICLOCKWISE": turn < 0}
        assert all(truths[word] for word in way.split("-"))


@every_shape
def test_the_distance_of_a_star_never_overshoots(name):
    shape = tiling(name, 13, 6)
    for goal in shape.cells[:: len(shape.cells) // 4]:
        assert shape.distance(goal, goal) == 0
        for cell in shape.cells:
            here = shape.distance(cell, goal)
            assert all(here <= 1 + shape.distance(near, goal) for near in shape.ways[cell])


@given(shaped_mazes())
def test_every_solver_agrees_with_brute_force(maze):
    best, answer = shaped_least(maze), solve(maze)
    if best == inf:
        walls = shaped_least(maze, lambda a, b: shaped_price(maze, a, b) == inf)
        assert answer.route is None and answer.reason.startswith("There is no route")
        assert len(answer.walls_in_the_way) == (0 if walls == inf else walls)
        assert ("in pieces" in show(maze, answer)) == (walls == inf)
        assert walls == inf or solve(edit.paint(maze, answer.walls_in_the_way, OPEN)).route
        assert {*filter(lambda room: answer.reach[maze.index(room)], maze.rooms)} == {
            *distances(maze, maze.start)
        }
        return
    fewest = shaped_least(maze, lambda a, b: 1 if shaped_price(maze, a, b) < inf else inf)
    for algorithm in None, *SEARCHES:
        answer = solve(maze, algorithm=algorithm)
        cells = [*answer.route.cells()]
        assert cells[0] == maze.start and answer.route.end == cells[-1] in maze.goals
        assert answer.cost == sum(shaped_price(maze, *move) for move in pairwise(cells))
        assert algorithm not in (None, "dijkstra", "astar") or answer.cost == best
        assert algorithm not in ("bfs", "bidirectional") or len(answer.route) == fewest


@few
@given(shaped_mazes())
def test_it_survives_text_links_and_workers(maze):
    answer = solve(maze)
    assert read(write(maze)) == from_link(to_link(maze)) == pickle.loads(pickle.dumps(maze)) == maze
    assert pickle.loads(pickle.dumps(answer)) == answer
    assert KIND.open(write(maze), start=maze.goals[0]).puzzle == replace(maze, start=maze.goals[0])
    assert not {"tiles", "rooms"} & {*links.parse(to_link(maze)).fields}  # so old pages refuse it


@pytest.mark.parametrize(("link", "route", "cost"), SHAPED_MAZES)
def test_a_link_keeps_its_meaning_and_a_spoilt_field_is_our_own_error(link, route, cost):
    answer, fields = solve(from_link(link)), links.parse(link).fields
    assert (str(answer.route), answer.cost) == (route, cost)
    for name, value in product(
        fields, ["", "0x0", "99999x9", "9,9", "oval", links.pack(bytes(99))]
    ):
        with pytest.raises(PuzzleError):
            KIND.decode({**fields, name: value})


@few
@given(shaped_mazes())
def test_hints_taps_and_checks_agree_with_the_solver(maze):
    walk, route = play.begin(maze), solve(maze).route
    while move := play.advice(run(play.hinting(maze, walk))):
        walk = play.apply(maze, walk, move)
    assert play.won(maze, walk) == (route is not None)
    for room in maze.rooms:
        trail = play.go_towards(maze, play.begin(maze), room).trail
        assert all(shaped_price(maze, *move) < inf for move in pairwise(trail))
    if route:
        assert run(play.judging(maze, walk)).endswith("No route is better.")
        assert check_route(maze, str(route)).valid
        for text in " ".join(route.moves), "\n".join(route.moves), str([*route.cells()]):
            assert check_answer(maze, text).sentence.endswith("No route is better.")


def test_a_move_that_a_room_does_not_have_is_named():
    maze = opened("round", 3)
    assert check_route(maze, "in, up").sentence == (
        "Move 2, UP from ring 1, cell 0, is none of that room's moves, which are "
        "OUT-ANTICLOCKWISE, OUT-CLOCKWISE, CLOCKWISE, IN and ANTICLOCKWISE."
    )
    assert "move 2 cannot be made from ring 1, cell 0" in check_answer(maze, "IN UP").sentence
    assert "from ring 2, cell 0, leaves the maze" in check_answer(maze, "OUT-CLOCKWISE").sentence
    assert check_answer(opened("triangle", 2), "D R\nDOWN RIGHT").repeated == 1
    with pytest.raises(PuzzleError, match="Use IN, OUT"):
        check_answer(maze, "sideways")
    assert "rectangle of 0 and 1" in EXERCISE.refusal(maze)


@every_shape
@pytest.mark.parametrize("style", ["depth-first", "prim", "kruskal", "wilson"])
def test_a_made_maze_is_a_tree_plus_its_loops_and_can_be_watched(name, style):
    plan = {"shape": name, "style": style, "rows": 5, "columns": 6, "outline": "fish"}
    [tree], [looped] = make(seed=3, **plan, farthest=True), make(seed=3, **plan, loops=0.5)
    assert len(distances(tree, tree.start)) == len(tree.rooms) == len(doors(tree)) + 1
    assert len(solve(tree).route) == max(max(distances(tree, r).values()) for r in tree.rooms)
    spare = len(doors(edit.clear(tree)) - doors(tree))
    assert doors(tree) <= doors(looped) and len(doors(looped) - doors(tree)) == round(spare / 2)
    site, steps = building(Recipe(style=style, loops=0.5, within=looped), 3)
    tiles = bytearray(site.tiles)
    for step in steps:
        for index, tile in changes(site, step).items():
            tiles[index] = tile
    assert tiles == looped.tiles


@every_shape
def test_an_outline_is_one_piece_of_about_the_size_asked_for(name):
    for outline in OUTLINES:
        [maze] = make(seed=1, shape=name, outline=outline, rows=10, columns=15)
        assert len(distances(maze, maze.start)) == len(maze.rooms) and 110 < len(maze.rooms) < 170
    for plan in {"word": "I 1"}, {"stencil": "##....##\n##....##\n\n\n...##"}:
        [maze] = make(seed=1, shape=name, rows=8, columns=8, **plan)
        assert len(distances(maze, maze.start)) == len(maze.rooms)
        assert dist(*map(maze.shape.middle, (maze.start, *maze.goals))) > 10


def test_a_word_is_spelled_by_its_rooms():
    assert {*stencils.DRAWINGS} == {*OUTLINES}
    assert len({*map(tuple, stencils.LETTERS.values())}) == 37 - 2  # but O is 0, and S is 5
    [maze] = make(seed=1, word="tö", rows=1, columns=1)
    middles = ["".join(".#"[(y, x) in maze] for x in range(1, 21, 3)) for y in range(1, 15, 3)]
    assert middles[1:] == [".#..#.#"] * 3 + [".#..###"]


def test_a_silhouette_takes_in_what_its_line_encloses():
    drawing = [".......", ".#####.", ".#...#.", ".#####.", "......."]
    for ink, paper in (b"\0", b"\xff"), (b"\xff\xff\xff", b"\0\0\x40"):
        pixels = b"".join(ink if sign == "#" else paper for sign in "".join(drawing))
        assert stencils.silhouette(pixels, 7, 5).split() == ["." * 7, *[".#####."] * 3, "." * 7]
    for pixels in bytes(36), bytes(range(0, 252, 7)):
        with pytest.raises(PuzzleError, match="plain background"):
            stencils.silhouette(pixels, 6, 6)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"shape": "hex", "style": "division"}, "recursive division"),
        ({"outline": "cat", "tiles": True}, "walls as tiles"),
        ({"outline": "cat", "word": "cat"}, "one outline"),
        ({"shape": "triangle", "columns": 1}, "two columns"),
        ({"shape": "round", "rows": 900}, "40,000 cells"),
        ({"word": "猫"}, "not “猫”"),
        ({"word": "a" * 21}, "20 letters"),
        ({"word": " "}, "empty"),
        ({"stencil": "..."}, "empty"),
    ],
)
def test_what_cannot_be_made_says_why(options, words):
    with pytest.raises(PuzzleError, match=words):
        make(**options)


@pytest.mark.parametrize("title", ["Round", "Honeycomb"])
def test_edits_keep_to_the_rooms_and_their_sides(title):
    maze = read(EXAMPLES[title])
    every = range(-1, len(maze.tiles) + 1)
    empty = edit.clear(maze)
    assert edit.paint(maze, every, OPEN) == empty
    for each in maze, empty, edit.paint(empty, every, MUD):
        assert edit.is_clear(each) == (each == empty)
    assert not doors(shut := edit.paint(maze, every, WALL)) and shut.rooms == maze.rooms
    assert edit.paint(maze, every, MUD).tiles.count(MUD) == len(maze.rooms)
    larger = edit.resize(maze, maze.rows + 4, maze.columns + 1)
    assert len(larger.rooms) > len(maze.rooms)
    assert edit.resize(larger, maze.rows, maze.columns) == maze
    assert len(edit.resize(maze, 2, 2).rooms) == (7 if title == "Round" else 4)
    with pytest.raises(PuzzleError, match="diagonal"):
        replace(maze, diagonals=True)


def test_no_maze_is_built_within_an_outline_in_pieces():
    whole = opened("hex", 1, 3)
    tiles = bytearray(whole.tiles)
    tiles[whole.index((0, 1))] = WALL
    with pytest.raises(PuzzleError, match="in pieces"):
        make(within=replace(whole, tiles=bytes(tiles)), style="wilson")
