"""The cells that a learner's program has walked or marked."""

from collections.abc import Iterator, Sequence
from operator import sub

from backtrack.core.wording import counted
from backtrack.maze import WALL, Cell, Maze, ShapedMaze
from backtrack.maze.model import place
from backtrack.page.drawing import sprites
from backtrack.page.drawing.outlines import box, cross, line
from backtrack.page.drawing.picture import Path, Picture, Point, Rulers, Shape, Window
from backtrack.page.puzzles.maze.picture import MOST_MARKS, layered, middle
from backtrack.page.puzzles.maze.sizes import SMALLEST_END
from backtrack.page.puzzles.maze.terrain import mud_showing_through, terrain
from backtrack.programs.tracing.board import Board

BEYOND = 0.6  # how far outside the maze a step off its edge is drawn


def picture(maze: Maze, board: Board | None, narrow: bool) -> Picture:
    if isinstance(maze, ShapedMaze):
        return layered(maze)  # no program is given one
    cells = board.pieces if board else ()
    path = cells if board and board.style == "path" else ()
    faults = [cell for cell in cells if _fault(maze, cell)][-MOST_MARKS:]

    def shapes(window: Window) -> Iterator[Shape]:
        marks = "".join(box(column, row, 1, 1) for row, column in cells if (row, column) in maze)
        yield from terrain(maze, window, [Path(marks, "reach"), *mud_showing_through(maze, window)])
        walked = line(_spot(maze, cell) for cell in path)
        yield Path(walked, stroke="place", width=window.at_least(1.5, 0.26))
        size = window.at_least(SMALLEST_END, 0.86)
        if _has_ends(maze):
            for goal in maze.goals[:MOST_MARKS]:
                yield from sprites.cheese(middle(goal), size)
        if path or _has_ends(maze):
            yield from sprites.mouse(_spot(maze, path[-1] if path else maze.start), size)
        radius = window.at_least(4, 0.25)
        outline = "".join(cross(*_spot(maze, cell), radius) for cell in faults)
        yield Path(outline, stroke="reject", width=radius / 2)

    focus = _spot(maze, path[-1]) if path else None
    description = _description(maze, cells, path)
    return Picture(maze.columns, maze.rows, description, shapes, 1, focus, Rulers())


def say(maze: Maze, before: Board | None, board: Board | None) -> str:
    old = before.pieces if before else ()
    if board is None or board.pieces == old:
        return ""
    new = board.pieces
    if board.style == "path":
        if not new:
            return "The path is empty again"
        if new == old[: len(new)]:
            return f"Back to {place(new[-1])}"
        is_step = old and new[:-1] == old and max(map(abs, map(sub, new[-1], old[-1]))) == 1
        deed = "steps to" if is_step else "is now at"
        return f"The mouse {deed} {place(new[-1])}{_fault(maze, new[-1])}"
    added, removed = [*set(new) - set(old)], [*set(old) - set(new)]
    if len(added) == 1 and not removed:
        return f"A mark goes on {place(added[0])}{_fault(maze, added[0])}"
    if len(removed) == 1 and not added:
        return f"The mark comes off {place(removed[0])}"
    return f"The maze now has {counted(len(set(new)), 'mark')}"


def _has_ends(maze: Maze) -> bool:
    """A script's own maze has its cheese under the mouse if the ends are not known."""
    return maze.goals != (maze.start,)


def _fault(maze: Maze, cell: Cell) -> str:
    return ", off the edge" if cell not in maze else ", in a wall" if maze[cell] == WALL else ""


def _spot(maze: Maze, cell: Cell) -> Point:
    x, y = middle(cell)
    return min(max(x, -BEYOND), maze.columns + BEYOND), min(max(y, -BEYOND), maze.rows + BEYOND)


def _description(maze: Maze, cells: Sequence[Cell], path: Sequence[Cell]) -> str:
    size = f"A maze of {counted(maze.rows, 'row')} and {counted(maze.columns, 'column')}."
    whole = layered(maze).description if _has_ends(maze) else size
    if path:
        return f"{whole} A path of {counted(len(path), 'cell')} ends at {place(path[-1])}."
    return f"{whole} It has {counted(len(cells), 'mark')}." if cells else whole
