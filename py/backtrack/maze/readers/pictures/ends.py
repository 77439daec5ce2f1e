"""Put the mouse and the cheese where the picture shows them, and nowhere else."""

import re
from cmath import phase, rect
from collections.abc import Sequence
from dataclasses import replace
from math import ceil, dist

from backtrack.maze.model import WALL, Cell, sides
from backtrack.maze.readers.pictures.arrows import arrow_in
from backtrack.maze.readers.pictures.imaging.pieces import Piece
from backtrack.maze.readers.pictures.imaging.planes import Box
from backtrack.maze.readers.pictures.marks import Marks
from backtrack.maze.readers.pictures.sighting import Doubt, Evidence, Form, Layout, Sighting

SMALLEST_MARK = 0.22  # of a cell
FURTHEST_FROM_A_GAP = 2.5  # cells, for a mark outside the maze


def with_ends(layout: Layout, marks: Marks, light: bool, ink: Sequence[Piece] = ()) -> Sighting:
    gaps = gaps_in(layout)
    starts, goals = (_marked(layout, boxes, gaps) for boxes in (marks.starts, marks.goals))
    inner = [box for cell, box in (starts | goals).items() if cell not in gaps]
    if (
        any(box.extent > layout.pitch * (1 if layout.thin else 1.5) for box in inner)
        and layout.form is not Form.FREE
    ):
        layout = replace(layout, doubt=layout.doubt or Doubt.COVERED)
    if marks.are_ours and starts and goals:
        return Sighting(layout, light, min(starts), tuple(goals), Evidence.DRAWN)
    if len(starts) > 1 or len(goals) > 1:
        return Sighting(layout, light)
    start = min(starts, default=None)
    near = max(layout.rows, layout.columns) / 4 if layout.form is Form.FREE else 0
    spare = [gap for gap in gaps if all(dist(gap, cell) > near for cell in starts | goals)]
    if starts and goals:
        return Sighting(layout, light, start, tuple(goals), Evidence.MARKS)
    if (starts or goals) and len(spare) == 1:
        return Sighting(
            layout, light, start or spare[0], tuple(goals or spare), Evidence.MARK_AND_GAP
        )
    if len(gaps) == 2 and dist(*gaps) > near and not (starts or goals):
        for evidence, (first, second) in (
            (Evidence.ARROW, [_outwardness(layout, gap, ink) for gap in gaps]),
            (Evidence.COLOUR, [_redness(layout, gap, marks) for gap in gaps]),
        ):
            if first != second:
                way_in, way_out = gaps if first < second else gaps[::-1]
                return Sighting(layout, light, way_in, (way_out,), evidence)
        return Sighting(layout, light, gaps[0], (gaps[1],), Evidence.GAPS)
    return Sighting(layout, light, start, tuple(goals))


def _outwardness(layout: Layout, gap: Cell, ink: Sequence[Piece]) -> int:
    """1 where an arrow in line with the gap points out of the maze, and -1 where it points in."""
    door, reach, ways = complex(*layout.middle(gap)), _reach(layout), set()
    near = (piece for piece in ink if abs(complex(*piece.box.middle) - door) < reach)
    for arrow in filter(None, map(arrow_in, near)):
        aside = abs(((door - arrow.middle) / arrow.heading).imag)
        along = (arrow.heading / _way_out(layout, gap)).real
        if aside < max(0.7 * layout.pitch, arrow.length / 3) and abs(along) > 0.8:
            ways.add(1 if along > 0 else -1)
    return sum(ways)


def _way_out(layout: Layout, gap: Cell) -> complex:
    """The heading through a gap, as an arrow has one."""
    row, column = gap
    if layout.form is Form.FREE:
        inner = layout.rows // 2, layout.columns // 2
    else:
        down = (row == layout.rows - 1) - (row == 0)
        is_shut = layout.thin and layout.tiles[layout.index(gap) + down * layout.width] == WALL
        inner = (row - down, column) if down and not is_shut else (row, layout.columns // 2)
    return rect(1, phase(complex(*layout.middle(gap)) - complex(*layout.middle(inner))))


def _reach(layout: Layout) -> float:
    """In pixels, how far from a gap a sign may be."""
    return max(FURTHEST_FROM_A_GAP * layout.pitch, max(layout.corners.size) / 8)


def _redness(layout: Layout, gap: Cell, marks: Marks) -> int:
    """1 beside a red sign or word, and -1 beside a green one."""
    reach = _reach(layout)
    green, red = (
        any(dist(layout.middle(gap), box.middle) < reach for box in boxes) for boxes in marks.signs
    )
    return red - green


def _marked(layout: Layout, boxes: Sequence[Box], gaps: list[Cell]) -> dict[Cell, Box]:
    cells = {}
    for box in boxes:
        if box.extent < SMALLEST_MARK * layout.pitch:
            continue
        reach = ceil(box.extent / layout.pitch) if layout.form is Form.FREE else 0
        doors = (
            gap
            for gap in gaps
            if dist(layout.middle(gap), box.middle) < FURTHEST_FROM_A_GAP * layout.pitch
        )
        if cell := layout.floor_near(box.middle, min(reach, 40)) or next(doors, None):
            cells[cell] = box
    return cells


def gaps_in(layout: Layout) -> list[Cell]:
    """The cell at each opening in the border, in reading order. More than two are no doors."""
    if layout.form is Form.FREE:
        return list(layout.doors)
    everywhere, scale = range(len(layout.tiles)), 2 if layout.thin else 1
    middles = set()
    for side in sides(layout.height, layout.width):
        # In a thin border, a post stands in the middle of a wide opening.
        for gap in re.finditer(b"\0(?:\1\0)*" if layout.thin else b"[^\1]+", layout.tiles[side]):
            if 3 * len(gap[0]) > len(everywhere[side]) and len(gap[0]) > 1:
                return []
            middles.add(everywhere[side][(gap.start() + gap.end()) // 2])
    places = (divmod(index, layout.width) for index in sorted(middles))
    cells = [
        (min(y // scale, layout.rows - 1), min(x // scale, layout.columns - 1)) for y, x in places
    ]
    return cells if len(set(cells)) == len(cells) <= 2 else []
