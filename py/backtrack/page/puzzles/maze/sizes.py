"""How large the ends and the route are drawn. In fine tiles they suit a corridor, not a tile."""

import re
from functools import lru_cache

from backtrack.maze import WALL, Maze
from backtrack.maze.model import sides
from backtrack.page.drawing.picture import Window

SMALLEST_END, SMALLEST_FINE_END = 16, 26  # pixels
FEWEST_FINE_TILES = 40  # along a side
NARROWEST_CORRIDOR = 4  # tiles
WIDEST_ROUTE = 2  # tiles; more would hide the walls that it runs along
MOST_CORRIDOR_SHARE = 1 / 14  # of the longer side; anything wider is open ground
SAMPLED_LINES = 23
_FLOOR = re.compile(b"[^%c]+" % WALL)


def end_size(maze: Maze, scale: float) -> float:
    """In cells, where each takes `scale` pixels."""
    wide = corridor(maze)
    return max(0.86 * wide, (SMALLEST_FINE_END if wide > 1 else SMALLEST_END) / scale)


def route_width(maze: Maze, window: Window, on_a_photo: bool) -> float:
    if (wide := corridor(maze)) > 1:
        return window.at_least(4.5, min(0.26 * wide, WIDEST_ROUTE))
    return window.at_least(3 if on_a_photo else 1.5, 0.26)


@lru_cache(maxsize=1)
def corridor(maze: Maze) -> float:
    """Its usual width in fine tiles, or else 1. The tiles alone tell, as they do in a link."""
    tiles, height, width = maze.tiles, maze.height, maze.width
    if maze.thin or max(height, width) < FEWEST_FINE_TILES:
        return 1
    if any(tiles[side].count(WALL) < 0.9 * len(tiles[side]) for side in sides(height, width)):
        return 1
    rows, columns = (range(0, size, size // SAMPLED_LINES | 1) for size in (height, width))
    lines = [tiles[y * width : (y + 1) * width] for y in rows] + [tiles[x::width] for x in columns]
    runs = sorted(map(len, _FLOOR.findall(bytes([WALL]).join(lines))))
    usual = runs[len(runs) // 3] if runs else 0  # the long ones run along, not across
    if usual < NARROWEST_CORRIDOR:
        return 1
    return min(usual, MOST_CORRIDOR_SHARE * max(height, width))
