from dataclasses import asdict
from math import inf

import pytest
from hypothesis import given, strategies as st

from backtrack.core.errors import PuzzleError
from backtrack.core.steps import Place, TakeBack
from backtrack.maze import OPEN, STYLES, Recipe, building, changes, make
from backtrack.maze.edit import as_tiles
from tests.unit.maze.strategies import cells, costs_from

sizes, seeds = st.integers(1, 7), st.integers(0, 10**6)
recipes = st.builds(
    Recipe, sizes, sizes, st.sampled_from(list(STYLES)), st.sampled_from([0, 0.2, 1])
)


@given(recipes, seeds)
def test_every_room_is_in_reach_with_just_the_loops_asked_for(recipe, seed):
    [maze] = make(seed=seed, **asdict(recipe))
    assert max(costs_from(maze, maze.start).values()) < inf
    loops = maze.tiles[1::2].count(OPEN) - (recipe.rows * recipe.columns - 1)
    assert loops == round(recipe.loops * (recipe.rows - 1) * (recipe.columns - 1))


@given(recipes, seeds)
def test_watching_builds_the_maze_that_is_made(recipe, seed):
    maze, steps = building(recipe, seed)
    tiles, stack = bytearray(maze.tiles), []
    for step in steps:
        for index, tile in changes(maze, step).items():
            assert tiles[index] != tile
            tiles[index] = tile
        if isinstance(step, Place):
            stack.append(step.choice)
        elif isinstance(step, TakeBack):
            assert stack.pop() == step.choice
    assert tiles == make(seed=seed, **asdict(recipe))[0].tiles


@given(st.sampled_from(list(STYLES)), st.sampled_from([0, 0.15, 0.4]), seeds)
def test_the_farthest_ends_are_the_farthest(style, loops, seed):
    [maze] = make(seed=seed, rows=4, columns=5, style=style, loops=loops, farthest=True)
    longest = max(max(costs_from(maze, cell).values()) for cell in cells(maze))
    assert costs_from(maze, maze.start)[maze.goals[0]] == longest


def test_a_seed_fixes_the_mazes():
    mazes = make(seed=3, limit=3)
    assert mazes == make(seed=3, limit=3) and len(set(mazes)) == 3
    assert make(seed=3, tiles=True) == [as_tiles(mazes[0])]


def test_wilson_makes_each_maze_equally_often():
    mazes = make(seed=0, limit=1500, rows=2, columns=3, style="wilson")
    counts = [mazes.count(maze) for maze in set(mazes)]
    assert len(counts) == 15 and min(counts) > 70 and max(counts) < 130


@pytest.mark.parametrize(
    "options",
    [
        {"rows": 0},
        {"rows": 10**6},
        {"style": "x"},
        {"style": "wilson", "rows": 1, "columns": 10**5},
        {"loops": 2},
        {"limit": 10**9},
    ],
)
def test_bad_recipes_are_refused(options):
    with pytest.raises(PuzzleError):
        make(**options)
