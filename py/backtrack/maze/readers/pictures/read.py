"""Try the ways in which a picture can show a maze, until one leaves no doubt."""

from dataclasses import replace
from functools import partial
from math import ceil, sqrt
from typing import NamedTuple

from backtrack.core.errors import PuzzleError
from backtrack.core.jobs import Job, Progress
from backtrack.maze.readers.pictures.crisp import reading_crisp
from backtrack.maze.readers.pictures.doubts import doubting, is_speckled, leaves_out
from backtrack.maze.readers.pictures.ends import with_ends
from backtrack.maze.readers.pictures.freeform import traced
from backtrack.maze.readers.pictures.grid import fitting_grid
from backtrack.maze.readers.pictures.imaging.ink import Ink, inking
from backtrack.maze.readers.pictures.imaging.perspective import Corners, finding_corners
from backtrack.maze.readers.pictures.imaging.pieces import (
    Piece,
    drawn,
    finding_pieces,
    gathering_walls,
)
from backtrack.maze.readers.pictures.imaging.pixels import Pixels, shrunk
from backtrack.maze.readers.pictures.imaging.planes import FULL, Box, Plane
from backtrack.maze.readers.pictures.marks import Marks, finding_marks
from backtrack.maze.readers.pictures.own import finding_pink, finding_sprites, reading_own, with_mud
from backtrack.maze.readers.pictures.sighting import Doubt, Evidence, Form, Layout, Sighting
from backtrack.maze.solvers.solve import solving

MOST_PIXELS = 4_200_000  # a larger picture is shrunk, unless it is crisp
CONTRASTS = (0.1, 0.18, 0.3, 0.45, 0.72)  # how far ink must stand out from paper, faintest first
PLAIN_CONTRAST = 0.3  # beyond the grain of a photo
MANY_RUNS = 40_000
FLAT_COLOUR = 2  # how closely mud must match over a photo, whose paper may be muddy too
NOT_A_MAZE = "No maze was found in this picture."


class Settings(NamedTuple):
    """What is None is worked out from the picture."""

    crop: Box | None = None
    contrast: float | None = None  # from 0 to 1: how far a wall must stand out from the paper
    light: bool | None = None  # whether the walls are lighter than the floor


AUTOMATIC = Settings()


class Look(NamedTuple):
    """One way to tell ink from paper."""

    light: bool
    thick: bool  # whether walls may be as thick as tiles. If not, shadows are easier to tell


class Rung(NamedTuple):
    """One level from which ink counts as wall."""

    ink: Plane
    level: int
    runs: int
    is_all_ink: bool


def sighting(pixels: Pixels, settings: Settings = AUTOMATIC) -> Job[Sighting | None]:
    """The best reading of a picture, or None if it shows no maze."""
    crop = settings.crop or pixels.box
    if not (
        0 <= crop.left < crop.right <= pixels.box.right
        and 0 <= crop.top < crop.bottom <= pixels.box.bottom
    ):
        raise PuzzleError("A crop must lie within the picture.")
    pixels, factor = pixels.cut(crop), 1
    found = None if settings.contrast else (yield from _reading_crisp(pixels, settings.light))
    if not found or found.layout.doubt:
        factor = min(ceil(sqrt(crop.width * crop.height / MOST_PIXELS)), crop.width, crop.height)
        if factor > 1:
            pixels = yield from pixels.changing(partial(shrunk, factor=factor))
        closer = yield from _looking(pixels, settings)
        if found and (not closer or closer.layout.doubt):
            factor = 1  # the crisp reading stands, and nothing was shrunk for it
        else:
            found = closer
    if not found or not any(found.layout.floors()):
        return None
    corners = Corners(
        *((crop.left + factor * x, crop.top + factor * y) for x, y in found.layout.corners)
    )
    return replace(found, layout=replace(found.layout, corners=corners))


def _reading_crisp(pixels: Pixels, light: bool | None) -> Job[Sighting | None]:
    for shade in (False, True) if light is None else (light,):
        layout = yield from reading_crisp(pixels, shade)
        if layout and not (layout.doubt and shade and light is None):
            return with_ends(layout, Marks(), shade)
    return None


def _looking(pixels: Pixels, settings: Settings) -> Job[Sighting | None]:
    yield Progress(0.05, "Looking for marks")
    ours = yield from _reading_ours(pixels)
    if ours and (ours.evidence is Evidence.DRAWN or not ours.layout.doubt):
        return ours
    marks = yield from finding_marks(pixels)
    found = [ours] if ours else []
    for number, look in enumerate(_looks(pixels.green, settings.light)):
        yield Progress(1 - 0.8 / 2**number, "Looking for walls")
        side = min(pixels.box.width, pixels.box.height)
        ink = yield from inking(
            pixels, look.light, side // (2 if look.thick else 16), marks.covered
        )
        for rung in _rungs(ink, settings.contrast):
            pieces = yield from finding_pieces(rung.ink.at_least(rung.level))
            layout = yield from _laying_out(rung, pieces, look)
            if not layout:
                continue
            found.append((yield from _proving(with_ends(layout, marks, look.light, pieces))))
            layout = found[-1].layout
            # Tiles read inside out have a closed border, so only their ends prove them.
            if found[-1].is_sure or not (layout.doubt or layout.form is Form.TILES):
                return found[-1]
            if not layout.doubt:
                break
    return min(found, key=_weakness, default=None)


def _reading_ours(pixels: Pixels) -> Job[Sighting | None]:
    """A screenshot of our own board, with or without a photo under it."""
    if not (sprites := (yield from finding_sprites(pixels))):
        return None
    pink = yield from finding_pink(pixels, sprites)
    found = (yield from _reading_pink(pixels, pink, sprites)) if pink else None
    if sprites.starts and not (found and found.evidence is Evidence.DRAWN):
        return (yield from reading_own(pixels, sprites)) or found
    return found


def _reading_pink(pixels: Pixels, pink: Plane, sprites: Marks) -> Job[Sighting | None]:
    pieces = yield from finding_pieces(pink.at_least(FULL))
    layout = yield from _laying_out(Rung(pink, FULL // 2, 0, True), pieces, Look(False, True))
    if not layout:
        return None
    if not sprites.starts:
        return Sighting(layout, False)  # its gaps need not be its ends
    if layout.form is Form.FREE or sprites.starts[0].width > layout.pitch:
        layout = replace(layout, doubt=Doubt.COVERED)
    return with_ends(with_mud(layout, pixels, FLAT_COLOUR), sprites, False)


def _proving(found: Sighting) -> Job[Sighting]:
    """A maze on paper has a way through."""
    if found.is_sure and (maze := found.maze):
        answer = yield from solving(maze)
        if answer.route is None:
            return replace(found, layout=replace(found.layout, doubt=Doubt.NO_WAY))
    return found


def _weakness(found: Sighting) -> tuple[bool, ...]:
    doubt = found.layout.doubt
    is_broken = doubt in (Doubt.SHUT_IN, Doubt.NO_BORDER, Doubt.OPEN_GROUND, Doubt.SPECKS)
    has_ends = found.start and found.goals
    return bool(doubt), is_broken, not has_ends, found.layout.form is Form.FREE


def _looks(shades: Plane, light: bool | None) -> list[Look]:
    """The likeliest first, by how much of the middle of the picture is dark."""
    width, height = shades.width, shades.height
    middle = Box(width // 4, height // 4, width - width // 4, height - height // 4)
    sample = sorted(shades.cut(middle, middle.extent // 100 | 1).values)
    halfway = (sample[len(sample) // 100] + sample[-1 - len(sample) // 100]) / 2
    dark = sum(shade < halfway for shade in sample) / len(sample)
    usual_share = {
        Look(False, False): 0.15,
        Look(False, True): 0.45,
        Look(True, True): 0.8,
        Look(True, False): 0.81,
    }
    looks = [look for look in usual_share if light in (None, look.light)]
    return sorted(looks, key=lambda look: abs(usual_share[look] - dark))


def _rungs(ink: Ink, contrast: float | None) -> list[Rung]:
    """The faintest first, unless it is mostly specks, which take long to tell from walls."""
    tries = [(ink.coloured, each) for each in ([contrast] if contrast else CONTRASTS)]
    rungs: list[Rung] = []
    before = 0
    for plane, each in tries if contrast else [*tries, (ink.colourless, PLAIN_CONTRAST)]:
        level = max(1, round(each * FULL))
        mask = plane.at_least(level).values
        if abs(mask.count(1) - before) > 0.01 * before:  # or it has nothing new to show
            rungs.append(Rung(plane, level, mask.count(b"\0\1"), is_all_ink=not rungs))
            before = mask.count(1)
    plain = ink.coloured.at_least(round(PLAIN_CONTRAST * FULL)).values.count(b"\0\1")
    return sorted(rungs, key=lambda rung: rung.runs > max(MANY_RUNS, 2 * plain))


def _laying_out(rung: Rung, pieces: list[Piece], look: Look) -> Job[Layout | None]:
    ink, level, _, is_all_ink = rung
    mask = ink.at_least(level)
    walls = yield from gathering_walls(pieces)
    if not walls:
        return None
    runs = (run for piece in walls for run in piece.runs)
    corners = yield from finding_corners(drawn(runs, mask.width, mask.height))
    layout = (yield from fitting_grid(ink, level, corners, look.thick)) if corners else None
    if layout and leaves_out(layout, walls):
        layout = replace(layout, doubt=Doubt.PARTIAL)
    if not layout:
        layout = yield from traced(mask, walls)
        if layout and (corners or not is_all_ink or look.thick):
            layout = replace(layout, doubt=layout.doubt or Doubt.NO_GRID)
        if layout and is_speckled(layout, pieces):
            layout = replace(layout, doubt=Doubt.SPECKS)
    return layout and replace(layout, doubt=(yield from doubting(layout, is_all_ink)))
