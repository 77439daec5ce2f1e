"""Find the four corners of a maze, and look at it straight on."""

from itertools import combinations
from math import dist
from typing import NamedTuple

from backtrack.core.jobs import WORKING, Job
from backtrack.maze.readers.pictures.imaging.planes import Box, Plane

STEEPEST = 0.5  # the slope of a side
LEAST_STRAIGHT = 0.4  # the share of a side that must lie on its line
MARGIN = 4  # pixels that are kept around a straightened maze

Point = tuple[float, float]  # x, y


class Corners(NamedTuple):
    """Of a rectangle that may be seen from aside.

    >>> corners = Corners.of(Box(10, 10, 30, 50))
    >>> corners.at(0.5, 0.25), corners.share_at((20, 20))
    ((20.0, 20.0), (0.5, 0.25))
    """

    top_left: Point
    top_right: Point
    bottom_right: Point
    bottom_left: Point

    @classmethod
    def of(cls, box: Box) -> "Corners":
        left, top, right, bottom = box
        return cls((left, top), (right, top), (right, bottom), (left, bottom))

    @property
    def size(self) -> Point:
        first, second, third, fourth = self
        width = dist(first, second) + dist(fourth, third)
        height = dist(first, fourth) + dist(second, third)
        return width / 2, height / 2

    @property
    def is_convex(self) -> bool:
        bends = zip(self, self[1:] + self[:1], self[2:] + self[:2], strict=True)
        return all(
            (x1 - x0) * (y2 - y1) > (y1 - y0) * (x2 - x1) for (x0, y0), (x1, y1), (x2, y2) in bends
        )

    def projection(self) -> tuple[float, ...]:
        """The eight numbers of the homography from the unit square, as `at` uses them."""
        (x0, y0), (x1, y1), (x2, y2), (x3, y3) = self
        g, h = _solved((x1 - x2, x3 - x2, x0 - x1 + x2 - x3), (y1 - y2, y3 - y2, y0 - y1 + y2 - y3))
        return x1 - x0 + g * x1, x3 - x0 + h * x3, x0, y1 - y0 + g * y1, y3 - y0 + h * y3, y0, g, h

    def at(self, across: float, down: float) -> Point:
        """The point at these shares of the width and of the height."""
        a, b, c, d, e, f, g, h = self.projection()
        depth = g * across + h * down + 1
        return (a * across + b * down + c) / depth, (d * across + e * down + f) / depth

    def share_at(self, point: Point) -> Point:
        (a, b, c, d, e, f, g, h), (x, y) = self.projection(), point
        return _solved((a - g * x, b - h * x, x - c), (d - g * y, e - h * y, y - f))

    def inset(self, x: float, y: float) -> "Corners":
        """By so many pixels on each side."""
        across, down = x / self.size[0], y / self.size[1]
        return self.part(across, down, 1 - across, 1 - down)

    def part(self, left: float, top: float, right: float, bottom: float) -> "Corners":
        at = self.at
        return Corners(at(left, top), at(right, top), at(right, bottom), at(left, bottom))


def _solved(first: tuple[float, float, float], second: tuple[float, float, float]) -> Point:
    """Two equations, each a·x + b·y = c."""
    (a, b, c), (d, e, f) = first, second
    determinant = a * e - b * d or 1e-9
    return (c * e - b * f) / determinant, (a * f - c * d) / determinant


class Line(NamedTuple):
    slope: float
    offset: float


def finding_corners(walls: Plane) -> Job[Corners | None]:
    """Where the four sides meet, if the walls have four straight ones."""
    sides = []
    for mask in (walls, walls.transposed()):
        rows = [(y + 0.5, row) for y in range(mask.height) if 1 in (row := mask.row(y))]
        for points in (
            [(y, row.find(1)) for y, row in rows],
            [(y, row.rfind(1) + 1) for y, row in rows],
        ):
            if not (side := _side(points)):
                return None
            sides.append(side)
            yield WORKING
    left, right, top, bottom = sides
    pairs = (left, top), (right, top), (right, bottom), (left, bottom)
    corners = Corners(
        *(
            _solved((1, -upright.slope, upright.offset), (-level.slope, 1, level.offset))
            for upright, level in pairs
        )
    )
    return corners if corners.is_convex and min(corners.size) > 2 * MARGIN else None


def _side(points: list[tuple[float, int]]) -> Line | None:
    """The line that most of these lie on. Gaps, arrows and the next side are outvoted."""
    slack = max(1.2, len(points) / 400)
    points = points[:: len(points) // 150 + 1]
    agreeing: list[tuple[float, int]] = []
    for (y0, x0), (y1, x1) in combinations(points[2 :: len(points) // 14 + 1], 2):
        if abs(slope := (x1 - x0) / (y1 - y0)) <= STEEPEST:
            near = [(y, x) for y, x in points if abs(x0 + slope * (y - y0) - x) <= slack]
            agreeing = max(agreeing, near, key=len)
    if len(agreeing) < max(3, LEAST_STRAIGHT * len(points)):
        return None
    mean_y, mean_x = (sum(values) / len(agreeing) for values in zip(*agreeing, strict=True))
    together = sum((y - mean_y) * (x - mean_x) for y, x in agreeing)
    slope = together / sum((y - mean_y) ** 2 for y, _ in agreeing)
    return Line(slope, mean_x - slope * mean_y)


def straightening(plane: Plane, corners: Corners) -> Job[Plane]:
    """What lies between the corners, with a `MARGIN`.

    Rows are copied in stretches, each as long as it can be and stay within half a pixel of true.
    """
    width, height = map(round, corners.size)
    ends = (corners.top_left, corners.top_right), (corners.bottom_left, corners.bottom_right)
    drift = max(max(abs(y1 - y0), abs(x1 - x0 - width)) for (x0, y0), (x1, y1) in ends)
    a, b, c, d, e, f, g, h = corners.projection()
    stretch = max(3, min(int(0.8 / (drift / width + abs(g) + 1e-9)), 64))
    padded_width, rows = width + 2 * MARGIN, []
    middles = [(x + stretch / 2) / width for x in range(-MARGIN, width + MARGIN, stretch)]
    # Blank pixels around the source stand for whatever a stretch reaches beyond it.
    blank, stride = bytes(stretch), plane.width + stretch
    source = blank + b"".join(plane.row(y) + blank for y in range(plane.height))
    right, bottom, lead = plane.width + stretch / 2, plane.height, stretch / 2 + 0.5
    for row in range(-MARGIN, height + MARGIN):
        down = (row + 0.5) / height
        x0, y0, depth0 = b * down + c, e * down + f, h * down + 1
        starts = [
            int(y) * stride + int(x + lead) if 0 <= y < bottom and -lead < x < right else 0
            for across in middles
            for depth in [g * across + depth0 or 1]
            for x, y in [((a * across + x0) / depth, (d * across + y0) / depth)]
        ]
        rows.append(b"".join([source[at : at + stretch] for at in starts])[:padded_width])
        yield WORKING
    return Plane(b"".join(rows), padded_width, len(rows))
