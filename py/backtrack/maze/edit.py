"""Edits. Each gives a new maze, or an equal one where the edit cannot be made."""

from collections.abc import Iterable
from dataclasses import replace

from backtrack.maze.blocks import Patch, from_lanes, lanes, where
from backtrack.maze.model import (
    MUD,
    OPEN,
    WALL,
    Cell,
    Maze,
    check_size,
    close_border,
    is_lattice,
    posts,
)
from backtrack.maze.shapes.model import ShapedMaze


def blank(rows: int, columns: int, thin: bool = False) -> Maze:
    """
    >>> maze = blank(2, 3, thin=True)
    >>> maze.height, maze.width, maze.start, maze.goals
    (5, 7, (0, 0), ((1, 2),))
    """
    check_size(rows, columns)
    height, width = (2 * rows + 1, 2 * columns + 1) if thin else (rows, columns)
    check_size(height, width)
    tiles = bytearray(height * width)
    if thin:
        posts(height, width).fill(WALL, tiles)
        close_border(tiles, height, width)
    return Maze(bytes(tiles), height, width, (0, 0), ((rows - 1, columns - 1),), thin)


def clear(maze: Maze) -> Maze:
    """Take away the walls and the mud, and leave the ends."""
    if isinstance(maze, ShapedMaze):
        from backtrack.maze.shapes.ground import cleared

        return cleared(maze)
    return replace(maze, tiles=blank(maze.rows, maze.columns, maze.thin).tiles)


def is_clear(maze: Maze) -> bool:
    """Whether `clear` would change nothing. This is quicker than to try it."""
    if isinstance(maze, ShapedMaze):
        laid = (index for index, tile in enumerate(maze.tiles) if tile != OPEN)
        return not any(can_hold(maze, index, OPEN) for index in laid)
    return maze.tiles == blank(maze.rows, maze.columns, maze.thin).tiles


def paint(maze: Maze, indices: Iterable[int], tile: int) -> Maze:
    """Lay a tile at each of these places that can take it. No wall goes on an end."""
    ends = set(map(maze.index, (maze.start, *maze.goals))) if tile == WALL else set()
    tiles = bytearray(maze.tiles)
    for index in indices:
        if index not in ends and can_hold(maze, index, tile):
            tiles[index] = tile
    return maze if tiles == maze.tiles else replace(maze, tiles=bytes(tiles))


def can_hold(maze: Maze, index: int, tile: int) -> bool:
    """In a thin maze, mud goes only in rooms and walls only between them."""
    if not 0 <= index < len(maze.tiles):
        return False
    if not maze.thin:
        return True
    if isinstance(maze, ShapedMaze):
        if index % maze.shape.stride:
            return tile != MUD and maze.parted_by(index) is not None
        return tile != WALL and maze.cell(index) in maze
    row, column = divmod(index, maze.width)
    post, between, room = (WALL,), (OPEN, WALL), (OPEN, MUD)
    return tile in (post, between, room)[row % 2 + column % 2]


def move_mouse(maze: Maze, cell: Cell) -> Maze:
    return replace(maze, start=cell) if _is_floor(maze, cell) else maze


def move_cheese(maze: Maze, old: Cell, new: Cell) -> Maze:
    """A cheese does not move onto another one, which would swallow it."""
    if new in maze.goals or not _is_floor(maze, new):
        return maze
    return replace(maze, goals=tuple(new if goal == old else goal for goal in maze.goals))


def swap_ends(maze: Maze) -> Maze:
    """Only a lone cheese changes places with the mouse."""
    return replace(maze, start=maze.goals[0], goals=(maze.start,)) if len(maze.goals) == 1 else maze


def add_cheese(maze: Maze, cell: Cell) -> Maze:
    return replace(maze, goals=(*maze.goals, cell)) if _is_floor(maze, cell) else maze


def remove_cheese(maze: Maze, cell: Cell) -> Maze:
    """The last cheese stays."""
    return replace(maze, goals=tuple(goal for goal in maze.goals if goal != cell) or maze.goals)


def resize(maze: Maze, rows: int, columns: int) -> Maze:
    """Keep what fits. The mouse and the last cheese move inside, and open the tile they land on."""
    if (rows, columns) == (maze.rows, maze.columns):
        return maze
    if isinstance(maze, ShapedMaze):
        from backtrack.maze.shapes.ground import resized

        check_size(rows, columns)
        return resized(maze, rows, columns)
    sized = blank(rows, columns, maze.thin)
    tiles = bytearray(sized.tiles)
    # A thin maze's bottom or right border stays only if it is still the border.
    height = min(maze.height, sized.height) - (maze.thin and rows != maze.rows)
    width = min(maze.width, sized.width) - (maze.thin and columns != maze.columns)
    kept = Patch(maze.width, 0, 0, height, width)
    kept._replace(width=sized.width).paste(kept.cut(maze.tiles), tiles)

    def inside(cell: Cell) -> Cell:
        return min(cell[0], rows - 1), min(cell[1], columns - 1)

    start = inside(maze.start)
    goals = tuple(goal for goal in maze.goals if goal in sized) or (inside(maze.goals[0]),)
    for index in map(sized.index, (start, *goals)):
        if tiles[index] == WALL:
            tiles[index] = OPEN
    return replace(
        maze, tiles=bytes(tiles), height=sized.height, width=sized.width, start=start, goals=goals
    )


def as_tiles(maze: Maze) -> Maze:
    """The same maze, with each thin wall and post as a whole tile. A shaped one stays as it is."""
    if not maze.thin or isinstance(maze, ShapedMaze):
        return maze
    start, *goals = (divmod(maze.index(end), maze.width) for end in (maze.start, *maze.goals))
    return replace(maze, thin=False, start=start, goals=tuple(goals))


def as_thin(maze: Maze) -> Maze:
    """Undo `as_tiles`. In any other tile maze each tile becomes a room, shut if it was a wall.

    That takes four times the tiles, so it raises `LimitError` on a very large maze.
    """
    if maze.thin:
        return maze
    if is_lattice(maze.tiles, maze.height, maze.width):
        thin = replace(maze, thin=True, start=(0, 0), goals=((0, 0),))
        start, *goals = (thin.cell(maze.index(end)) for end in (maze.start, *maze.goals))
        return replace(thin, start=start, goals=tuple(goals))
    thin = blank(maze.rows, maze.columns, thin=True)
    shut, floors = bytearray(len(thin.tiles)), bytearray(thin.tiles)
    thin.cells.paste(where(maze.tiles, WALL), shut)
    thin.cells.paste(maze.tiles.replace(bytes([WALL]), bytes([OPEN])), floors)
    rooms, row = lanes(shut), 8 * thin.width
    walls = rooms << 8 | rooms >> 8 | rooms << row | rooms >> row
    tiles = from_lanes(walls | lanes(floors), len(floors))
    return replace(maze, tiles=tiles, height=thin.height, width=thin.width, thin=True)


def _is_floor(maze: Maze, cell: Cell) -> bool:
    return cell in maze and maze[cell] != WALL
