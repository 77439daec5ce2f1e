from dataclasses import replace

import pytest
from hypothesis import given, strategies as st

from backtrack.core.errors import LimitError, PuzzleError
from backtrack.maze import MUD, OPEN, WALL, Maze, blank, edit, read, write
from tests.unit.maze.strategies import best_cost, cells, mazes, price


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((b"", 0, 0, (0, 0), ((0, 0),)), "at least one row"),
        ((b"\0\7", 1, 2, (0, 0), ((0, 0),)), "open, wall or mud"),
        ((b"\0\1", 1, 2, (0, 0), ((0, 1),)), "cheese at row 0, column 1 is in a wall"),
        ((b"\0\0", 1, 2, (-1, 0), ((0, 1),)), "mouse at row -1, column 0 is outside"),
        ((b"\0\0", 1, 2, (0, 0), ()), "needs a cheese"),
        ((bytes(9), 3, 3, (0, 0), ((0, 0),), True), "post"),
    ],
)
def test_a_maze_checks_itself(arguments, message):
    with pytest.raises(PuzzleError, match=message):
        Maze(*arguments)


def test_a_huge_maze_is_refused_before_it_is_made():
    with pytest.raises(LimitError):
        blank(10**6, 10**6)


@given(mazes())
def test_cells_and_indices_match(maze):
    assert [maze.cell(maze.index(cell)) for cell in cells(maze)] == cells(maze)
    assert all(maze.cell(index) in maze for index in range(len(maze.tiles)))


@given(mazes())
def test_painting_everything_spares_the_ends_and_the_posts(maze):
    everywhere = range(-3, len(maze.tiles) + 3)
    walled = edit.paint(maze, everywhere, WALL)
    free = {index for index, tile in enumerate(walled.tiles) if tile != WALL}
    assert free == set(map(maze.index, cells(maze) if maze.thin else (maze.start, *maze.goals)))
    assert edit.paint(maze, everywhere, MUD).tiles.count(MUD) == maze.rows * maze.columns
    posts = (maze.rows + 1) * (maze.columns + 1) * maze.thin
    assert edit.paint(maze, everywhere, OPEN).tiles.count(OPEN) == len(maze.tiles) - posts


def test_moving_the_ends():
    maze = read("S.#G")
    assert write(edit.move_mouse(maze, (0, 1))) == ".S#G"
    assert write(edit.move_cheese(maze, (0, 3), (0, 1))) == "SG#."
    assert edit.move_mouse(maze, (0, 2)) == edit.move_cheese(maze, (0, 3), (5, 5)) == maze
    two = edit.add_cheese(maze, (0, 1))
    assert write(two) == "SG#G" and edit.move_cheese(two, (0, 1), (0, 3)) == two
    assert edit.remove_cheese(two, (0, 1)) == edit.remove_cheese(maze, (0, 3)) == maze
    assert write(edit.clear(two)) == "SG.G"
    assert edit.is_clear(edit.clear(two)) and not edit.is_clear(two)


@given(mazes(), st.integers(1, 9), st.integers(1, 9))
def test_resizing_keeps_what_fits(maze, rows, columns):
    sized = edit.resize(maze, rows, columns)
    assert (sized.rows, sized.columns, sized.diagonals) == (rows, columns, maze.diagonals)
    assert {goal for goal in maze.goals if goal in sized} <= set(sized.goals)
    kept = [
        cell for cell in cells(maze) if cell in sized and cell not in (sized.start, *sized.goals)
    ]
    before, after = (replace(each, diagonals=False) for each in (maze, sized))
    assert all(price(before, a, b) == price(after, a, b) for a in kept for b in kept)


def test_a_thin_border_moves_out_as_the_maze_grows():
    assert edit.resize(blank(2, 2, thin=True), 3, 4).tiles == blank(3, 4, thin=True).tiles


@given(mazes(thin=True))
def test_thin_to_tiles_and_back(maze):
    assert edit.as_thin(edit.as_tiles(maze)) == maze


@given(mazes(thin=False))
def test_tiles_become_rooms_with_the_same_routes(maze):
    thin = edit.as_thin(maze)
    assert thin.thin and (thin.tiles == maze.tiles or best_cost(thin) == best_cost(maze))
