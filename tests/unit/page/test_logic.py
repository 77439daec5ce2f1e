"""The parts of the page that need no browser."""

import doctest
import pickle
from functools import partial
from importlib import import_module
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given, strategies as st

import backtrack.page
from backtrack import Status, maze, queens
from backtrack.core import kinds
from backtrack.core.jobs import run
from backtrack.maze import OPEN, WALL, edit
from backtrack.page.drawing.svg import svg
from backtrack.page.drawing.viewport import Viewport
from backtrack.page.jobs import slices
from backtrack.page.puzzles.maze.painting.strokes import swept, tapped
from backtrack.page.state.my_puzzles import MyPuzzles
from backtrack.page.state.store import Store
from backtrack.page.state.tab import Tab, Version
from tests.unit.page.browsers import Area, part
from tests.unit.strategies import PUZZLES

PAGE = Path(backtrack.page.__file__).parent
WITH_EXAMPLES = [path for path in sorted(PAGE.rglob("*.py")) if ">>> " in path.read_text("utf-8")]


@pytest.mark.parametrize("path", WITH_EXAMPLES, ids=lambda path: path.stem)
def test_docstring_examples(path):
    name = ".".join(path.relative_to(PAGE.parents[1]).with_suffix("").parts)
    assert doctest.testmod(import_module(name)).failed == 0


@given(st.booleans(), st.lists(st.floats(1.6, 7.4), min_size=2, max_size=2))
def test_a_stroke_across_the_maze_leaves_no_gap_even_for_diagonal_moves(thin, xs):
    field = maze.blank(6, 9, thin)
    walled = edit.paint(field, swept(field, (xs[0], -0.2), (xs[1], 6.2), WALL), WALL)
    assert maze.solve(maze.read(maze.write(walled), diagonals=True)).status is Status.IMPOSSIBLE


def test_the_eraser_takes_a_thin_wall_that_it_follows_and_leaves_those_beside_it():
    shut = edit.paint(maze.blank(3, 3, thin=True), range(49), WALL)
    erased = edit.paint(shut, swept(shut, (0.4, 1.05), (2.6, 0.95), OPEN), OPEN)
    assert {i for i in range(49) if erased.tiles[i] != shut.tiles[i]} == {15, 17, 19}
    assert tapped(shut, (1.9, 1.5), WALL) == {25}
    assert tapped(shut, (-3, 1.5), WALL) == set()


@given(st.floats(1, 5), st.floats(100, 300), st.floats(100, 300))
def test_zooming_keeps_the_point_under_the_pointer(factor, x, y):
    view = Viewport((400, 400), (100, 100))
    before = view.to_units((x, y))
    view.zoom_by(factor, (x, y))
    assert view.to_units((x, y)) == pytest.approx(before)
    view.drag_by(10_000, 10_000)
    assert -1 < view.window().left <= 0


@pytest.mark.parametrize("name", kinds.NAMES)
@given(data=st.data())
def test_any_puzzle_draws_as_well_formed_svg(name, data):
    puzzle = data.draw(PUZZLES[name])
    for answer in (None, run(kinds.load(name).solving(puzzle, limit=1))):
        drawn = ElementTree.fromstring(svg(part(name, "picture").figure(puzzle, answer)))
        assert int(drawn.get("width")) > 0 < int(drawn.get("height"))


def test_undo_is_bounded_on_the_largest_maze():
    huge = maze.blank(2001, 2001)
    tab = Tab(Version(huge), MyPuzzles(Store(Area())), Store(Area()), lambda *_: None)
    for index in range(1, 19):
        tab.edit(edit.paint(tab.puzzle, [index], WALL))
    steps = 0
    while tab.history.can_undo:
        tab.undo()
        steps += 1
    assert 10 <= steps <= 16


def test_a_worker_forgets_a_job_that_is_no_longer_wanted():
    def ask(*request):
        return pickle.loads(slices.handle(pickle.dumps(request)))

    assert not ask(1, partial(queens.counting_share, 16), {1}).ended
    assert ask(2, partial(queens.counting_share, 6), {2}).result.total == 4
    assert isinstance(ask(1, None, {1}), KeyError)
