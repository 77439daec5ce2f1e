"""Someone else's route on the maze, as far as it is sound, with a cross where it is not."""

from collections.abc import Iterator
from itertools import pairwise, takewhile
from typing import TYPE_CHECKING

from backtrack.maze import Cell, Maze, Route
from backtrack.maze.moves import around, obstacle
from backtrack.page.drawing.outlines import cross, disc
from backtrack.page.drawing.picture import Path, Picture, Shape, Window
from backtrack.page.puzzles.maze.picture import MOST_MARKS, MOST_POINTS, extent, layered, trace

if TYPE_CHECKING:
    from backtrack.core.exercises.rules import Marks


def picture(maze: Maze, marks: "Marks") -> Picture:
    """The cells of a matrix are in no order, so they are dots."""
    cells, colour = marks.solution or (), "solution" if marks.missed else "place"
    is_walk = isinstance(cells, tuple) and cells and cells[0] in maze
    walked = trace(maze, _sound_part(maze, cells), colour) if is_walk else lambda _: ()
    dots = [] if is_walk else [cell for cell in cells if cell in maze][:MOST_POINTS]
    spots = [_in_sight(maze, cell) for cell in marks.at[:MOST_MARKS]]

    def over(window: Window) -> Iterator[Shape]:
        size = window.at_least(5, 0.25)
        yield from walked(window)
        yield Path("".join(disc(*maze.shape.middle(cell), 0.2) for cell in dots), colour)
        yield Path("".join(cross(*at, size) for at in spots), stroke="reject", width=size / 2)

    return layered(maze, over=over, numbered=True)


def _sound_part(maze: Maze, cells: tuple[Cell, ...]) -> Route:
    def is_move(step: tuple[Cell, Cell]) -> bool:
        return step[1] in around(maze, step[0]) and not obstacle(maze, *step)

    return Route.through(
        [cells[0], *(cell for _, cell in takewhile(is_move, pairwise(cells)))], maze.shape
    )


def _in_sight(maze: Maze, cell: Cell) -> tuple[float, float]:
    """A cell outside the maze is marked on its edge."""
    (x, y), (width, height) = maze.shape.middle(cell), extent(maze)
    return min(max(x, 0), width), min(max(y, 0), height)
