"""A maze for a pencil. A large mouse and cheese wait outside it, each at a door, where they can."""

from collections.abc import Iterator
from math import dist
from typing import NamedTuple

from backtrack.maze import Answer, Cell, Maze, ShapedMaze
from backtrack.maze.moves import openings
from backtrack.page.drawing import sprites
from backtrack.page.drawing.outlines import line
from backtrack.page.drawing.picture import Path, Picture, Point, Shape, Window, between
from backtrack.page.puzzles.maze.picture import extent, figure

END_SHARE = 0.16  # of the maze's longer side
HUB_SIZE = 1.5  # in the room at the middle of a round maze, which is two wide
MOST_EXPLORED = 20_000  # cells, in the search for a second route


class Door(NamedTuple):
    posts: tuple[Point, Point]
    outside: Point  # where the mouse or the cheese waits


def on_paper(maze: Maze, answer: Answer | None) -> Picture:
    plain, size = figure(maze, answer), max(1.3, END_SHARE * max(extent(maze)))
    ends = {maze.goals[0]: sprites.cheese} if len(maze.goals) == 1 else {}
    ends[maze.start] = sprites.mouse
    doors = {end: door for end in ends if maze.thin and (door := _door(maze, end, size))}
    if len(doors) == 2 and dist(*(door.outside for door in doors.values())) < size:
        del doors[maze.goals[0]]
    hubs = [end for end in ends if maze.shape.name == "round" and end == (0, 0)]
    moved = {maze.shape.middle(end) for end in (*doors, *hubs)}

    def shapes(window: Window) -> Iterator[Shape]:
        for shape in plain.shapes(window):
            if not (isinstance(shape, Path) and shape.at and shape.at[:2] in moved):
                yield shape
        for end in {*hubs} - {*doors}:
            yield from ends[end](maze.shape.middle(end), HUB_SIZE)
        for end, (posts, outside) in doors.items():
            gap = between(*posts, 0.27), between(*posts, 0.73)
            yield Path(line(gap), stroke="card", width=0.36)
            if answer and answer.route is not None:
                way = maze.shape.middle(end), between(*posts, 0.5)
                yield Path(line(way), stroke="solution", width=0.26)
            yield from ends[end](outside, size)

    edge, spots = plain.margin, [door.outside for door in doors.values()]
    xs = [-edge, plain.width + edge, *(x + by * size / 2 for x, _ in spots for by in (-1, 1))]
    ys = [-edge, plain.height + edge, *(y + by * size / 2 for _, y in spots for by in (-1, 1))]
    return plain._replace(shapes=shapes, bounds=(min(xs), min(ys), max(xs), max(ys)))


def _door(maze: Maze, room: Cell, size: float) -> Door | None:
    """In an outer wall of the room that has space beyond it. Paper has most above and below."""
    middle, doors = maze.shape.middle(room), []
    rooms = [*map(maze.shape.middle, maze.rooms)] if isinstance(maze, ShapedMaze) else []
    for posts in _outer_walls(maze, room):
        sill = between(*posts, 0.5)
        outside = between(middle, sill, 1 + (size / 2 + 0.15) / dist(middle, sill))
        if all(dist(outside, other) > size / 2 + 0.4 for other in rooms):
            doors.append(Door(posts, outside))
    return max(doors, key=lambda door: abs(door.outside[1] - middle[1]), default=None)


def _outer_walls(maze: Maze, room: Cell) -> list[tuple[Point, Point]]:
    corners: list[Point]
    if isinstance(maze, ShapedMaze):
        corners = maze.shape.corners(room)
        is_outer = [near not in maze for near in maze.shape.steps(room).values()]
    else:
        y, x = room
        corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]
        is_outer = [y == 0, x == maze.columns - 1, y == maze.rows - 1, x == 0]
    sides = zip(corners, [*corners[1:], corners[0]], strict=True)
    return [side for side, outer in zip(sides, is_outer, strict=False) if outer]


def other_routes(maze: Maze, answer: Answer) -> str:
    """There is one if a way leaves the route and meets it again, or meets another cheese."""
    route = [*answer.route.cells()] if answer.route is not None else []
    places, goals = {cell: place for place, cell in enumerate(route)}, set(maze.goals)
    seen: set[Cell] = set()
    for place, fork in enumerate(route[:-1]):
        waiting = [fork]
        while waiting:
            cell = waiting.pop()
            if len(seen) + place > MOST_EXPLORED:
                return "Any other route to a cheese is right too."
            for near in openings(maze, cell, slanting=False):
                if near in seen:
                    continue
                if near not in places and near not in goals:
                    seen.add(near)
                    waiting.append(near)
                elif places.get(near, len(route) + 1) > place + (cell == fork):
                    return "Other routes are right too."
    return ""
