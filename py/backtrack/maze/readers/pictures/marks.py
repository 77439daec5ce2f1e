"""What a picture shows besides walls: green and red spots, or our own mouse, cheese and mud."""

from collections.abc import Sequence
from typing import NamedTuple

from backtrack.core.jobs import WORKING, Job
from backtrack.maze.blocks import lanes
from backtrack.maze.readers.pictures.pieces import Piece, Run, around, drawn, finding_pieces
from backtrack.maze.readers.pictures.pixels import Pixels
from backtrack.maze.readers.pictures.planes import Box, Lanes, Plane

# As static/tokens.css has them. Mud differs between the light theme and the dark.
CHEESE, EAR = (0xF2, 0xBF, 0x2C), (0xE7, 0xB9, 0xAE)
MUD = {False: (0xDC, 0xC6, 0xA0), True: (0x5A, 0x46, 0x26)}
SAME_COLOUR = 14
SMALLEST_SPOT = 4  # pixels
# How much of its own channel the other two may hold, in a green spot and in a red one.
GREEN, RED = 0.8, 0.66
TINGED = 0.13  # how much more they may hold at its rim


class Marks(NamedTuple):
    starts: Sequence[Box] = ()
    goals: Sequence[Box] = ()
    covered: int = 0  # a mask of their pixels, which are no walls
    are_ours: bool = False


def finding_marks(pixels: Pixels) -> Job[Marks]:
    if pixels.red == pixels.green == pixels.blue:
        return Marks()
    if ours := (yield from _finding_ours(pixels)):
        return ours
    red, green, blue = pixels.channels
    starts = yield from _finding_spots(green, GREEN, red, blue)
    goals = yield from _finding_spots(red, RED, green, blue)
    covered = _covering([run for spot in starts + goals for run in spot.runs], pixels.box)
    return Marks([spot.box for spot in starts], [spot.box for spot in goals], covered)


def _finding_spots(own: Plane, share: float, *others: Plane) -> Job[list[Piece]]:
    """Solid patches in which one channel outshines the others."""

    def scaled(channel: Plane, by: float, less: int = 0) -> int:
        table = bytes(max(0, int(value * by) - less) // 2 for value in range(256))
        return lanes(channel.values.translate(table))

    every = Lanes(own.width, own.height)
    rival = every.larger(*(scaled(channel, 1, less=2) for channel in others)) + every.ones
    yield WORKING
    vivid = every.plane(every.reaches(scaled(own, share, less=12), rival))
    if 1 not in vivid.values:
        return []
    # Pieces are cut from all that is tinged, or a dull wall would break up into spots.
    tinged = every.plane(every.reaches(scaled(own, share + TINGED, less=6), rival))
    pieces = yield from finding_pieces(tinged)
    # Walls may have this colour too, and a stump of one is no spot.
    stroke = max((each.area / each.length for each in pieces if each.winding > 2.5), default=0)
    spots = [piece for piece in pieces if _is_solid(piece) and piece.box.extent > 2.2 * stroke]
    return [spot for spot in spots if 3 * vivid.cut(spot.box).values.count(1) > spot.area]


def _is_solid(piece: Piece) -> bool:
    box = piece.box
    is_squat = min(box.width, box.height) >= max(SMALLEST_SPOT, 0.6 * box.extent)
    return is_squat and piece.area >= 0.45 * box.width * box.height


def _finding_ours(pixels: Pixels) -> Job[Marks | None]:
    """The mouse is known by its two pink ears, side by side."""
    wedges = yield from finding_pieces(pixels.near(CHEESE, SAME_COLOUR))
    if not wedges:
        return None
    ears = _largest((yield from finding_pieces(pixels.near(EAR, SAME_COLOUR))))
    if len(ears) != 2:
        return None
    both = around(ear.box for ear in ears)
    size, (x, y) = (both.width + 1) / 0.79, both.middle
    cheeses = [wedge.box for wedge in _largest(wedges) if 0.5 * size < wedge.box.width < 1.1 * size]
    if both.width < 2 * both.height or not cheeses:
        return None
    mouse = Box(*map(round, (x - 0.45 * size, y - 0.17 * size, x + 0.45 * size, y + 0.66 * size)))
    left, right = max(0, mouse.left), min(mouse.right, pixels.box.right)
    rows = range(max(0, mouse.top), min(mouse.bottom, pixels.box.bottom))
    return Marks([mouse], cheeses, _covering([(y, left, right) for y in rows], pixels.box), True)


def _largest(pieces: list[Piece]) -> list[Piece]:
    most = max((piece.area for piece in pieces), default=0)
    return [piece for piece in pieces if 2 * piece.area > most]


def _covering(runs: list[Run], box: Box) -> int:
    if not runs:
        return 0
    return Lanes(box.width, box.height).grown(lanes(drawn(runs, box.width, box.height).values), 1)
