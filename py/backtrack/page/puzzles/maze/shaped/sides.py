"""Which sides of a shaped maze's rooms a hand or a key means."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import ceil, dist, hypot
from typing import NamedTuple

from backtrack.maze import MUD, WALL, Cell, ShapedMaze
from backtrack.page.drawing.picture import Point, between

SAMPLES_TO_A_CELL = 8
MOST_SAMPLES = 4_000  # in one move, however far off the board it goes
ERASER_REACH = 0.25
WIDEST_AIM = 0.6  # the cosine of the angle between a key's direction and a move that it may mean


class Side(NamedTuple):
    tile: int
    ends: tuple[Point, Point]

    @property
    def middle(self) -> Point:
        return between(*self.ends, 0.5)

    def distance(self, point: Point) -> float:
        (x, y), (u, v) = self.ends
        along = ((point[0] - x) * (u - x) + (point[1] - y) * (v - y)) / dist(*self.ends) ** 2
        return dist(point, between(*self.ends, max(0, min(along, 1))))


def sides_of(maze: ShapedMaze, room: Cell) -> list[Side]:
    """Those with another room behind them."""
    if room not in maze:
        return []
    corners = maze.shape.corners(room)
    sides = zip(maze.shape.steps(room).values(), pairwise([*corners, corners[0]]), strict=True)
    return [Side(maze.between(room, near), ends) for near, ends in sides if near in maze]


def side_at(maze: ShapedMaze, wall: int) -> Side:
    return next(side for side in sides_of(maze, maze.cell(wall)) if side.tile == wall)


def tapped(maze: ShapedMaze, point: Point, tile: int) -> set[int]:
    """The nearest side of the room, unless the tap is about mud."""
    room = maze.shape.cell_at(point)
    if room in maze and (tile == MUD or (tile != WALL and maze[room] == MUD)):
        return {maze.index(room)}
    sides = sorted(sides_of(maze, room), key=lambda side: side.distance(point))
    return {side.tile for side in sides[:1]}


def swept(maze: ShapedMaze, start: Point, end: Point, tile: int) -> set[int]:
    """A wall goes up from corner to corner. The eraser takes any that it crosses or runs along."""
    count = min(ceil(dist(start, end) * SAMPLES_TO_A_CELL) + 1, MOST_SAMPLES)
    points = [between(start, end, number / count) for number in range(count + 1)]
    rooms = [*map(maze.shape.cell_at, points)]
    floors = {maze.index(room) for room in rooms if room in maze}
    if tile == MUD:
        return floors
    sides = {room: sides_of(maze, room) for room in set(rooms)}
    if tile == WALL:
        return set(_corner_to_corner(maze, zip(points, rooms, strict=True), sides))
    moves = (
        move for move in pairwise(rooms) if move[0] in maze and move[1] in maze.beside(move[0])
    )
    return {
        *floors,
        *(maze.between(*move) for move in moves),
        *(
            side.tile
            for point, room in zip(points, rooms, strict=True)
            for side in sides[room]
            if dist(side.middle, point) <= ERASER_REACH
        ),
    }


def _corner_to_corner(
    maze: ShapedMaze, way: Iterable[tuple[Point, Cell]], sides: dict[Cell, list[Side]]
) -> Iterator[int]:
    def nearest_corner(point: Point, room: Cell) -> Point:
        beside = maze.shape.steps(room).values()  # a neighbour's corner may stand on a side
        corners = (at for cell in (room, *beside) for at in maze.shape.corners(cell))
        return min(corners, key=lambda corner: dist(corner, point))

    visits = [(nearest_corner(point, room), room) for point, room in way if room in maze]
    for (corner, room), (other, near) in pairwise(visits):
        if not _is_same(corner, other):
            beside = (sides_of(maze, cell) for cell in maze.beside(room))
            for side in sum(beside, sides[room] + sides[near]):
                if _is_same(side.middle, between(corner, other, 0.5)):
                    yield side.tile


def _is_same(one: Point, other: Point) -> bool:
    return dist(one, other) < 1e-6


def aimed(maze: ShapedMaze, room: Cell, rooms: Iterable[Cell], shift: Cell) -> list[Cell]:
    """Which of these neighbours lie most nearly that way on the screen: none, one, or a tie."""
    (x, y), (down, right) = maze.shape.middle(room), shift

    def aim(near: Cell) -> float:
        u, v = maze.shape.middle(near)
        return round(((u - x) * right + (v - y) * down) / hypot(u - x, v - y) / hypot(*shift), 6)

    aims = {near: aim(near) for near in rooms}
    return [near for near, cosine in aims.items() if cosine == max(WIDEST_AIM, *aims.values())]
