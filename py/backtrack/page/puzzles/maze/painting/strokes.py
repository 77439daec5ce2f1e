"""Which tiles of a maze a stroke means."""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil, dist

from backtrack.maze import MUD, WALL, Maze, ShapedMaze
from backtrack.page.drawing.picture import Point, between
from backtrack.page.drawing.strokes import Square, square_at, staircase

ERASER_REACH = 0.25
POST_RADIUS = 0.2
SAMPLES_TO_A_CELL = 8


def swept(maze: Maze, start: Point, end: Point, tile: int) -> set[int]:
    """The indices where a move of the hand lays this tile."""
    if isinstance(maze, ShapedMaze):
        from backtrack.page.puzzles.maze.shaped import sides

        return sides.swept(maze, start, end, tile)
    start, end = _near(maze, start), _near(maze, end)
    if maze.thin and tile == WALL:
        posts = staircase(_post_at(start), _post_at(end))
        return _indices(maze, ((a[0] + b[0], a[1] + b[1]) for a, b in pairwise(posts)))
    cells = {maze.index(c) for c in staircase(square_at(start), square_at(end)) if c in maze}
    if not maze.thin or tile == MUD:
        return cells
    count = ceil(dist(start, end) * SAMPLES_TO_A_CELL) + 1
    samples = (between(start, end, n / count) for n in range(count + 1))
    # Beside a post there is no telling which of its walls is meant.
    nearest = (_side_at(at) for at in samples if dist(at[::-1], _post_at(at)) > POST_RADIUS)
    return cells | _indices(maze, (side for side, off in nearest if off <= ERASER_REACH))


def tapped(maze: Maze, point: Point, tile: int) -> set[int]:
    """A tap in a thin maze means the nearest side of the room, unless it is about mud."""
    if isinstance(maze, ShapedMaze):
        from backtrack.page.puzzles.maze.shaped import sides

        return sides.tapped(maze, point, tile)
    cell = square_at(point)
    about_mud = tile == MUD or (tile != WALL and cell in maze and maze[cell] == MUD)
    if maze.thin and not about_mud:
        return _indices(maze, iter([_side_at(point)[0]]))
    return {maze.index(cell)} if cell in maze else set()


def _near(maze: Maze, point: Point) -> Point:
    """A pointer far off a huge board would make a long way of nothing."""
    slack = max(maze.rows, maze.columns) ** 0.5 + 20
    x, y = point
    return max(-slack, min(x, maze.columns + slack)), max(-slack, min(y, maze.rows + slack))


def _post_at(point: Point) -> Square:
    return round(point[1]), round(point[0])


def _side_at(point: Point) -> tuple[Square, float]:
    """The tile of the nearest place for a thin wall, and how far away that is."""
    (x, y), (row, column), (level, upright) = point, square_at(point), _post_at(point)
    if abs(y - level) < abs(x - upright):
        return (2 * level, 2 * column + 1), abs(y - level)
    return (2 * row + 1, 2 * upright), abs(x - upright)


def _indices(maze: Maze, tiles: Iterator[Square]) -> set[int]:
    inside = ((r, c) for r, c in tiles if 0 <= r < maze.height and 0 <= c < maze.width)
    return {row * maze.width + column for row, column in inside}
