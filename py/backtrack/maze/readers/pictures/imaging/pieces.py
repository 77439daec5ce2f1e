"""Connected ink, and which of it is the maze."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from backtrack.core.jobs import WORKING, Job
from backtrack.maze.readers.pictures.imaging.planes import Box, Plane

MOST_RUNS = 500_000  # more is noise
SMALLEST_WALL, NICK = 8, 3  # pixels; a nick is a break in a line that was meant to be whole
_RUN = re.compile(b"\1+")

Run = tuple[int, int, int]  # y, and from which x to which
Spans = dict[int, tuple[int, int]]  # for each y, from which x to which


class Piece(NamedTuple):
    runs: list[Run]
    box: Box
    area: int
    length: int  # half of its outline, which for thin lines is how far the pen went

    @property
    def winding(self) -> float:
        """1 for a line or a blob, 2 for a frame, and far more for the walls of a maze."""
        return self.length / (self.box.width + self.box.height)


def finding_pieces(mask: Plane, diagonals: bool = True) -> Job[list[Piece]]:
    """Union-find over the runs of each row. A mask that is all noise has no pieces."""
    if mask.values.count(b"\0\1") > MOST_RUNS:
        return []
    runs: list[Run] = []
    parents: list[int] = []
    lengths: list[int] = []

    def root(run: int) -> int:
        while (parent := parents[run]) != run:
            parents[run] = parents[parent]
            run = parent
        return run

    row_start = 0
    for y in range(mask.height):
        above, row_start = row_start, len(runs)
        for found in _RUN.finditer(mask.row(y)):
            left, right = found.span()
            own, length = len(runs), 1 + right - left
            parents.append(own)
            while above < row_start and runs[above][2] + diagonals <= left:
                above += 1
            for other in range(above, row_start):
                _, begins, ends = runs[other]
                if begins >= right + diagonals:
                    break
                parents[own] = joined = root(other)
                own = joined
                length -= min(right, ends) - max(left, begins)
            runs.append((y, left, right))
            lengths.append(length)
        yield WORKING
    members: dict[int, list[int]] = {}
    for run in range(len(runs)):
        members.setdefault(root(run), []).append(run)
    pieces = []
    for group in members.values():
        pieces.append(_piece([runs[run] for run in group], sum(lengths[run] for run in group)))
        yield WORKING
    return pieces


def _piece(runs: list[Run], length: int) -> Piece:
    ys, lefts, rights = zip(*runs, strict=True)
    box = Box(min(lefts), ys[0], max(rights), ys[-1] + 1)
    return Piece(runs, box, sum(rights) - sum(lefts), length)


def around(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


def gathering_walls(pieces: Sequence[Piece]) -> Job[list[Piece]]:
    """The piece that winds the furthest, and the long ones that reach in among its turns."""
    large = [piece for piece in pieces if piece.box.extent >= SMALLEST_WALL]
    if not large:
        return []
    first = max(large, key=lambda piece: (piece.winding > 2.3, piece.length))
    walls = [first]
    others = [
        each for each in large if each is not first and 20 * each.box.extent > first.box.extent
    ]
    while True:
        hull, box = hull_of(walls), around(piece.box for piece in walls)
        apart: list[Piece] = []
        for piece in others:
            (walls if _belongs(piece, hull, box) else apart).append(piece)
            yield WORKING
        if len(apart) == len(others):
            return walls
        others = apart


def _belongs(piece: Piece, hull: Spans, box: Box) -> bool:
    for y, left, right in piece.runs:
        span = hull.get(y) or hull.get(y - NICK) or hull.get(y + NICK)
        if span and left < span[1] + NICK and right > span[0] - NICK:
            return True
    # Where the way through follows the border, the wall beyond it is outside the hull.
    own = piece.box
    gap = max(
        own.left - box.right, own.top - box.bottom, box.left - own.right, box.top - own.bottom
    )
    margin = min(
        box.left - own.left, box.top - own.top, own.right - box.right, own.bottom - box.bottom
    )
    is_frame = margin > NICK
    return gap <= 2 and 4 * min(own.width, own.height) > min(box.width, box.height) and not is_frame


def spans_of(pieces: Iterable[Piece]) -> Spans:
    spans: Spans = {}
    for piece in pieces:
        for y, left, right in piece.runs:
            first, last = spans.get(y, (left, right))
            spans[y] = (left if left < first else first), (right if right > last else last)
    return dict(sorted(spans.items()))


def hull_of(pieces: Iterable[Piece]) -> Spans:
    """What a string pulled tight around them encloses."""
    spans = spans_of(pieces)
    lefts = _taut([(y, left) for y, (left, _) in spans.items()])
    rights = _taut([(y, -right) for y, (_, right) in spans.items()])
    return {y: (left, -rights[y]) for y, left in lefts.items()} or spans


def _taut(points: list[tuple[int, int]]) -> dict[int, int]:
    """For each y, the x of the convex chain to the left of these (y, x)."""
    chain: list[tuple[int, int]] = []
    for y, x in points:
        while len(chain) > 1:
            (y0, x0), (y1, x1) = chain[-2:]
            if (x1 - x0) * (y - y0) < (x - x0) * (y1 - y0):
                break
            chain.pop()
        chain.append((y, x))
    return {
        y: round(x0 + (x1 - x0) * (y - y0) / (y1 - y0))
        for (y0, x0), (y1, x1) in pairwise(chain)
        for y in range(y0, y1 + 1)
    }


def drawn(runs: Iterable[Run], width: int, height: int) -> Plane:
    mask = bytearray(width * height)
    for y, left, right in runs:
        mask[y * width + left : y * width + right] = b"\1" * (right - left)
    return Plane(bytes(mask), width, height)
