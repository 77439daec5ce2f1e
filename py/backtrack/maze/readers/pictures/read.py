"""Pictures of mazes: square tiles of any size, or thin lines on a regular pitch.

Both are found in the same way. The edges between ink and paper must fall on evenly spaced
lines, and the widest spacing that they fit is the maze's.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from backtrack.core import limits
from backtrack.core.errors import PuzzleError
from backtrack.core.reading import Reading
from backtrack.maze.blocks import from_lanes, lanes
from backtrack.maze.model import WALL, Cell, Maze, check_size, posts
from backtrack.maze.readers.draft import Draft, finish
from backtrack.maze.readers.pictures.ink import Greyscale, Ink, edges_across, edges_down, framed

MOST_SPACES = 4000
STRAY_SHARE = 0.08  # of the edges may be off the lines: arrows, dots and the like
SHARP, SMOOTH, BLURRED = 0, 0.1, 0.2  # how far an edge may spread, as a share of the pitch
NOT_A_MAZE = (
    "No maze was found in this picture. It must be upright and rectangular, with square tiles "
    "or evenly spaced lines."
)


class Ruling(NamedTuple):
    """Evenly spaced lines along one axis, the first of which begins at 0."""

    spaces: int
    pitch: float
    thickness: int

    def at(self, position: float) -> int:
        """The pixel at so many pitches from the middle of the first line."""
        return int(self.thickness / 2 + position * self.pitch)


def interpret_picture(
    grey: bytes,
    width: int,
    height: int,
    *,
    start: Cell | None = None,
    goal: Sequence[Cell] = (),
    wall: str | None = None,
    diagonals: bool = False,
    tiles: bool = False,
) -> Reading[Maze]:
    """
    >>> interpret_picture(bytes([255, 0, 255, 255]), 2, 2).puzzle.goals
    ((1, 1),)

    `grey` is the brightness of each pixel, row after row, with anything transparent laid on
    white. `wall` is "dark" or "light". `tiles` rules out thin walls.
    """
    limits.check(width * height, limits.PICTURE_PIXELS, "pixels")
    if min(width, height) < 1 or len(grey) != width * height:
        raise PuzzleError("A picture needs one byte for each of its width × height pixels.")
    if wall not in (None, "dark", "light"):
        raise PuzzleError("The walls of a picture are either dark or light.")
    picture = Greyscale(grey, width, height)
    shades = [] if tiles else [wall] if wall else ["dark", "light"]
    drafts = filter(None, (_widest_thin(picture, shade) for shade in shades))
    draft = next(drafts, None) or _tiled(picture, wall or "dark")
    return finish(draft, [start] if start else [], goal, diagonals)


def _widest_thin(picture: Greyscale, shade: str) -> Draft | None:
    """If a drawn route is taken for ink, the lines seem twice as close as they are."""
    drafts = [draft for ink in picture.line_inks(shade) if (draft := _thin(ink, shade))]
    if not drafts:
        return None
    faint, pure = drafts[0], drafts[-1]
    is_doubled = (faint.height, faint.width) == (2 * pure.height - 1, 2 * pure.width - 1)
    return pure if is_doubled and _has_bare_posts(faint) else faint


def _has_bare_posts(draft: Draft) -> bool:
    """Whether many posts have no wall at them, as the middles of real rooms would not."""
    walls, row = lanes(draft.tiles), 8 * draft.width
    beside = walls << 8 | walls >> 8 | walls << row | walls >> row
    touched = posts(draft.height, draft.width).cut(
        from_lanes(beside, len(draft.tiles) + draft.width)
    )
    return 10 * touched.count(0) > len(touched)


def _thin(picture: Ink, shade: str) -> Draft | None:
    ink = framed(picture)
    if ink is None:
        return None
    axes = [
        (edges_across(ink), _thickness(ink.row, ink.height)),
        (edges_down(ink), _thickness(ink.column, ink.width)),
    ]
    rulings = [ruling for axis in axes if (ruling := _ruling(*axis, SMOOTH))]
    if len(rulings) < 2:
        return None
    pitch = min(ruling.pitch for ruling in rulings)
    across, down = (_squared(*pair, pitch) for pair in zip(rulings, axes, strict=True))
    if not 0.5 < across.pitch / down.pitch < 2:
        return None
    rows, columns = down.spaces, across.spaces
    blots = _sampled(ink, across, down, 0.5).count(1)
    if rows * columns < 2 or blots > 2 + rows * columns // 20:
        return None
    height, width = 2 * rows + 1, 2 * columns + 1
    check_size(height, width)
    tiles = bytearray(height * width)
    posts(height, width).fill(WALL, tiles)
    for row in range(rows):
        lines = [ink.row(down.at(row + part)) for part in (0.35, 0.5, 0.65)]
        tiles[(2 * row + 1) * width : (2 * row + 2) * width : 2] = _crossed(lines, across)
    for column in range(columns):
        lines = [ink.column(across.at(column + part)) for part in (0.35, 0.5, 0.65)]
        tiles[2 * column + 1 :: 2 * width] = _crossed(lines, down)
    note = f"Read as a picture of {rows:,} × {columns:,} rooms with thin, {shade} walls."
    choices = {"Read it as tiles": {"tiles": True}} if across.pitch <= 8 else {}
    return Draft(bytes(tiles), height, width, [note], thin=True, choices=choices)


def _squared(ruling: Ruling, axis: tuple[list[int], int], pitch: float) -> Ruling:
    """Where walls are few, they may fit too wide a spacing. Square rooms are more likely."""
    spaces = round(ruling.spaces * ruling.pitch / pitch)
    finer = _ruling(*axis, SMOOTH, fewest=spaces) if ruling.spaces <= 4 else None
    return finer if finer and finer.spaces == spaces else ruling


def _sampled(ink: Ink, across: Ruling, down: Ruling, part: float) -> bytes:
    """One pixel of each space between the lines, this far along its diagonal."""
    columns = [across.at(column + part) for column in range(across.spaces)]
    lines = (ink.row(down.at(row + part)) for row in range(down.spaces))
    return b"".join(bytes(map(line.__getitem__, columns)) for line in lines)


def _crossed(lines: list[bytes], ruling: Ruling) -> bytes:
    """Which of the ruled lines all of these cross in ink. An arrow through a gap is too narrow."""
    reach = ruling.thickness / 2 + _slack(ruling.pitch, SMOOTH)
    middles = (ruling.thickness / 2 + k * ruling.pitch for k in range(ruling.spaces + 1))
    first, second, third = map(lanes, lines)
    line = from_lanes(first & second & third, len(lines[0]))
    return bytes(1 in line[max(round(at - reach), 0) : round(at + reach)] for at in middles)


def _tiled(picture: Greyscale, shade: str) -> Draft:
    whole = picture.tile_ink(shade)
    ink = framed(whole)
    if ink is None or ink.pixels.count(1) < 0.95 * whole.pixels.count(1):
        ink = whole
    edges = edges_across(ink), edges_down(ink)
    if found := _squares(ink, edges, SHARP) or _squares(ink, edges, BLURRED):
        tiles, rows, columns = found
        size = f"{ink.width / columns:.3g} pixels"
    elif picture.is_flat and _is_pixel_art(ink):
        rows, columns, size, tiles = ink.height, ink.width, "1 pixel", ink.pixels
    else:
        raise PuzzleError(NOT_A_MAZE)
    other = "light" if shade == "dark" else "dark"
    note = f"Read as a picture of {rows:,} × {columns:,} tiles of {size}, with {shade} walls."
    return Draft(tiles, rows, columns, [note], choices={f"The walls are {other}": {"wall": other}})


def _squares(ink: Ink, edges: Sequence[list[int]], blur: float) -> tuple[bytes, int, int] | None:
    """Tiles of more than one pixel, with their rows and columns, if they account for the ink."""
    across, down = (_ruling(counts, 0, blur) for counts in edges)
    if not across or not down or not 0.8 < across.pitch / down.pitch < 1.25:
        return None
    check_size(down.spaces, across.spaces)
    # A wall is inked on both sides of its middle, where a dot or a drawn route is not.
    one, other = (lanes(_sampled(ink, across, down, part)) for part in (0.3, 0.7))
    tiles = from_lanes(one & other, down.spaces * across.spaces)
    drawn, sampled = ink.pixels.count(1) / len(ink.pixels), tiles.count(1) / len(tiles)
    is_alike = abs(drawn - sampled) <= 0.25 * min(drawn, 1 - drawn)
    return (tiles, down.spaces, across.spaces) if is_alike else None


def _is_pixel_art(ink: Ink) -> bool:
    """It is tiny, or has passages that are one pixel wide."""
    return len(ink.pixels) <= 64 * 64 or ink.pixels.count(b"\1\0\1") > ink.height // 4


def _thickness(line: Callable[[int], bytes], count: int) -> int:
    """Of the outer wall, from a sample of the rows or columns that cross it."""
    samples = [line(count * part // 23) for part in range(1, 23)]
    runs = sorted(len(each) - len(each.lstrip(b"\1")) for each in samples if each[0])
    return runs[len(runs) // 4] if runs else len(samples[0])


def _ruling(edges: list[int], thickness: int, blur: float, fewest: int = 1) -> Ruling | None:
    """The widest spacing of lines of this thickness that has nearly all edges on a line."""
    length, total = len(edges) - 1 - thickness, sum(edges)
    weights = sorted(((count, at) for at, count in enumerate(edges) if count), reverse=True)
    for spaces in range(fewest, min(int(length / max(2, 2.5 * thickness)), MOST_SPACES) + 1):
        pitch = length / spaces
        slack, spare = (
            _slack(pitch, blur),
            total * (STRAY_SHARE + blur * (not thickness)) * (pitch >= 4),
        )
        for count, at in weights:
            if (at + slack) % pitch > thickness + 2 * slack and (spare := spare - count) < 0:
                break
        else:
            return Ruling(spaces, pitch, thickness)
    return None


def _slack(pitch: float, blur: float) -> float:
    """How far from its line an edge may be: a pixel or so, but never much of the pitch."""
    return min(pitch / 4.2, max(1.01, pitch * blur))
