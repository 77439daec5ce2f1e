"""Green and red spots, which mark the ends."""

from collections.abc import Sequence
from typing import NamedTuple

from backtrack.core.jobs import WORKING, Job
from backtrack.maze.blocks import lanes
from backtrack.maze.readers.pictures.imaging.pieces import Piece, Run, drawn, finding_pieces
from backtrack.maze.readers.pictures.imaging.pixels import Pixels
from backtrack.maze.readers.pictures.imaging.planes import Box, Lanes, Plane

SMALLEST_SPOT = 4  # pixels
# How much of its own channel the other two may hold, in a green spot and in a red one.
GREEN, RED = 0.8, 0.66
TINGED = 0.13  # how much more they may hold at its rim


class Marks(NamedTuple):
    starts: Sequence[Box] = ()
    goals: Sequence[Box] = ()
    covered: int = 0  # a mask of their pixels, which are no walls
    are_ours: bool = False
    signs: tuple[Sequence[Box], Sequence[Box]] = ((), ())  # green and red, of any small shape


def finding_marks(pixels: Pixels) -> Job[Marks]:
    if pixels.red == pixels.green == pixels.blue:
        return Marks()
    red, green, blue = pixels.channels
    starts, greens = yield from _finding_spots(green, GREEN, red, blue)
    goals, reds = yield from _finding_spots(red, RED, green, blue)
    covered = covering([run for spot in starts + goals for run in spot.runs], pixels.box)
    return Marks(
        [spot.box for spot in starts], [spot.box for spot in goals], covered, signs=(greens, reds)
    )


def _finding_spots(own: Plane, share: float, *others: Plane) -> Job[tuple[list[Piece], list[Box]]]:
    """Solid patches in which one channel outshines the others, and where any such sign is."""

    def scaled(channel: Plane, by: float, less: int = 0) -> int:
        table = bytes(max(0, int(value * by) - less) // 2 for value in range(256))
        return lanes(channel.values.translate(table))

    every = Lanes(own.width, own.height)
    rival = every.larger(*(scaled(channel, 1, less=2) for channel in others)) + every.ones
    yield WORKING
    vivid = every.plane(every.reaches(scaled(own, share, less=12), rival))
    if 1 not in vivid.values:
        return [], []
    # Pieces are cut from all that is tinged, or a dull wall would break up into spots.
    tinged = every.plane(every.reaches(scaled(own, share + TINGED, less=6), rival))
    pieces = yield from finding_pieces(tinged)
    # Walls may have this colour too, and a stump of one is no spot.
    stroke = max((each.area / each.length for each in pieces if _is_wall(each)), default=0)
    least = max(SMALLEST_SPOT - 1, 2.2 * stroke)
    signs = [piece for piece in pieces if piece.box.extent > least]
    signs = [sign for sign in signs if 3 * vivid.cut(sign.box).values.count(1) > sign.area]
    small = [sign.box for sign in signs if 8 * sign.box.extent < max(own.width, own.height)]
    return list(filter(_is_solid, signs)), small


def _is_wall(piece: Piece) -> bool:
    """It winds, and through its own middle, as a wooden desk around the paper does not."""
    (x, y), box = piece.box.middle, piece.box
    return piece.winding > 2.5 and any(
        4 * abs(row - y) < box.height and left < x + box.width / 4 and right > x - box.width / 4
        for row, left, right in piece.runs
    )


def _is_solid(piece: Piece) -> bool:
    box = piece.box
    is_squat = min(box.width, box.height) >= max(SMALLEST_SPOT, 0.6 * box.extent)
    return is_squat and piece.area >= 0.45 * box.width * box.height


def covering(runs: list[Run], box: Box) -> int:
    if not runs:
        return 0
    return Lanes(box.width, box.height).grown(lanes(drawn(runs, box.width, box.height).values), 1)
