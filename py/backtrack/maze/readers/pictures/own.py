"""A screenshot of one of our own boards. Its colours are known, and its mouse fills a cell."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from heapq import nlargest
from itertools import combinations
from typing import NamedTuple

from backtrack.core.jobs import WORKING, Job
from backtrack.maze.blocks import lanes
from backtrack.maze.model import MUD, WALL
from backtrack.maze.readers.pictures import grid
from backtrack.maze.readers.pictures.ends import with_ends
from backtrack.maze.readers.pictures.imaging.perspective import MARGIN, Corners, straightening
from backtrack.maze.readers.pictures.imaging.pieces import (
    Piece,
    around,
    finding_pieces,
    gathering_walls,
)
from backtrack.maze.readers.pictures.imaging.pixels import Colour, Pixels
from backtrack.maze.readers.pictures.imaging.planes import FULL, Box, Lanes, Plane
from backtrack.maze.readers.pictures.marks import Marks, covering
from backtrack.maze.readers.pictures.sighting import Evidence, Form, Layout, Sighting


class Theme(NamedTuple):
    light_walls: bool
    mouse: Colour
    mud: Colour
    reject: Colour  # of the squares on the walls that are in the way
    route: Colour


# As static/tokens.css has them.
CHEESE, EAR = (0xF2, 0xBF, 0x2C), (0xE7, 0xB9, 0xAE)
THEMES = (
    Theme(False, (0x81, 0x78, 0x6A), (0xDC, 0xC6, 0xA0), (0xB9, 0x3A, 0x26), (0x1D, 0x75, 0x50)),
    Theme(True, (0xB5, 0xAD, 0x9E), (0x5A, 0x46, 0x26), (0xF5, 0x8F, 0x7C), (0x5F, 0xCB, 0x9A)),
)
SAME_COLOUR = 9  # an ear is only a little further from mud
MOUSE_TO_A_CELL = 0.77
TINT = 36  # the route, the mud and the cheese are more colourful than this
MOST_EARS = 12  # that are tried: pink walls on a yellowed photo have specks of their colour
LEAST_FUR = 0.1  # of the box around the mouse
PINK = 40  # red over green: half of what a pink wall adds to the photo under it
ORANGE = 16  # green over blue: more than a pink wall has, even on yellow paper
LEAST_PINK = 0.01  # of the picture
WIDEST_HOLLOW = 8  # pixels, to either side
WALL_LEVEL = 42  # of `FULL`: stronger than the grid, and fainter than a smeared hairline
_HALVED = bytes(value // 2 for value in range(256))  # so that none is past `FULL`


def reading_own(pixels: Pixels, sprites: Marks) -> Job[Sighting | None]:
    """A board with no photo under it."""
    [mouse], cheeses = sprites.starts, sprites.goals
    theme = max(THEMES, key=partial(_fur, pixels, mouse))
    breaches = yield from _finding_breaches(pixels, theme)
    ink = _ink(pixels, theme, _filled([mouse], pixels.box), breaches)
    yield WORKING
    walls = yield from gathering_walls((yield from finding_pieces(ink.at_least(WALL_LEVEL))))
    box = around(piece.box for piece in walls) if walls else None
    if not box or min(box.width, box.height) < mouse.width / 2:  # a speck holds no mouse
        return None
    layout = yield from _laying_out(ink, box, [mouse, *cheeses])
    if not layout:
        return None
    found = with_ends(with_mud(layout, pixels), sprites, theme.light_walls)
    return found if found.evidence is Evidence.DRAWN else None


def finding_sprites(pixels: Pixels) -> Job[Marks | None]:
    """The mouse is two pink ears, side by side, above fur.

    Where those are smeared, a cheese and a route still show a board of ours, with no marks.
    """
    if not (wedges := (yield from finding_pieces(pixels.near(CHEESE, SAME_COLOUR)))):
        return None
    pinks = yield from finding_pieces(pixels.near(EAR, SAME_COLOUR))
    discs = [each for each in pinks if 2 * each.area >= each.box.extent**2]
    ears = nlargest(MOST_EARS, discs, key=lambda ear: ear.area)
    for pair in combinations(ears, 2):
        both = around(ear.box for ear in pair)
        size, (x, y) = (both.width + 1) / 0.79, both.middle
        edges = x - 0.45 * size, y - 0.18 * size, x + 0.45 * size, y + 0.68 * size
        mouse = Box(*map(round, edges))
        cheeses = [wedge for wedge in _largest(wedges) if 0.5 * size < wedge.width < 1.1 * size]
        if (
            cheeses
            and around([mouse, pixels.box]) == pixels.box
            and both.width >= 2 * both.height
            and max(_fur(pixels, mouse, theme) for theme in THEMES) > LEAST_FUR
        ):
            return Marks([mouse], cheeses, are_ours=True)
    route = max(pixels.near(theme.route, SAME_COLOUR).values.count(1) for theme in THEMES)
    return Marks() if route > sum(wedge.area for wedge in wedges) else None


def _fur(pixels: Pixels, mouse: Box, theme: Theme) -> float:
    fur = pixels.cut(mouse).near(theme.mouse, SAME_COLOUR).values
    return fur.count(1) / len(fur)


def _largest(pieces: list[Piece]) -> list[Box]:
    most = max((piece.area for piece in pieces), default=0)
    return [piece.box for piece in pieces if 2 * piece.area > most]


def finding_pink(pixels: Pixels, sprites: Marks) -> Job[Plane | None]:
    """Over a photo, our walls are a see-through pink. Whatever lies under them, they lack green."""
    every = Lanes(pixels.box.width, pixels.box.height)
    red, green, blue = (lanes(channel.values.translate(_HALVED)) for channel in pixels.channels)
    is_red = every.reaches(every.excess(red, green), every.ones * (PINK // 2))
    yield WORKING
    is_orange = every.reaches(every.excess(green, blue), every.ones * (ORANGE // 2))
    # A cheese is found by its lower half, and a red mark may show all round it.
    cheeses = [box._replace(top=max(0, box.bottom - box.width)) for box in sprites.goals]
    pink = is_red & ~is_orange & ~_filled([*sprites.starts, *cheeses], pixels.box)
    if pink.bit_count() < LEAST_PINK * every.width * every.height:
        return None
    yield WORKING
    # Green ink cancels the pink, and leaves only the two edges of its wall.
    hollow = min(WIDEST_HOLLOW, max((mouse.width // 8 for mouse in sprites.starts), default=2))
    pink = every.ones ^ every.grown(every.ones ^ every.grown(pink, hollow), hollow)
    for theme in THEMES:
        pink |= yield from _finding_breaches(pixels, theme)
    return every.plane(pink * FULL)


def _finding_breaches(pixels: Pixels, theme: Theme) -> Job[int]:
    pieces = yield from finding_pieces(pixels.near(theme.reject, SAME_COLOUR))
    squares = [each.box for each in pieces if 2 * each.area > each.box.extent**2 > 50]
    return _filled(squares, pixels.box)


def _filled(boxes: list[Box], whole: Box) -> int:
    runs = [(y, box.left, box.right) for box in boxes for y in range(box.top, box.bottom)]
    return covering(runs, whole)


def _ink(pixels: Pixels, theme: Theme, hidden: int, added: int) -> Plane:
    every = Lanes(pixels.box.width, pixels.box.height)
    table = _HALVED if theme.light_walls else _HALVED[::-1]
    red, green, blue = (lanes(channel.values.translate(table)) for channel in pixels.channels)
    weakest = every.smaller(red, every.smaller(green, blue))
    tint = every.larger(red, every.larger(green, blue)) - weakest
    colourless = every.reaches(every.ones * (TINT // 2), tint)
    return every.plane(weakest & (colourless & ~hidden) * FULL | added * FULL)


def _laying_out(ink: Plane, box: Box, sprites: Sequence[Box]) -> Job[Layout | None]:
    """The widest square cells that suit the walls, with each sprite in the middle of one."""
    ink = yield from straightening(ink, Corners.of(box))
    mask = ink.at_least(WALL_LEVEL)
    edges = grid.upright_edges(mask), grid.upright_edges(mask.transposed())
    widest = 1.15 * sprites[0].width / MOUSE_TO_A_CELL
    outer = min(axis.outer for axis in edges)
    outer = outer if 4 * outer < widest else 0  # or else it is a row of tiles
    corners = Corners.of(box).inset(outer / 2, outer / 2)
    for columns in range(max(1, int(box.width / widest)), box.width // 4):
        rows = max(1, round(columns * (box.height - outer) / (box.width - outer)))
        across, down = (
            grid.Ruling(MARGIN + outer / 2, (length - outer) / count, count, 0)
            for length, count in ((box.width, columns), (box.height, rows))
        )
        shares = (corners.share_at(sprite.middle) for sprite in sprites)
        offsets = (at % 1 - 0.5 for x, y in shares for at in (x * columns, y * rows))
        is_square = abs(across.pitch - down.pitch) * min(rows, columns) < 3
        if (
            is_square
            and max(map(abs, offsets)) < 0.15
            and across.fits(edges[0])
            and down.fits(edges[1])
        ):
            break
        yield WORKING
    else:
        return None
    tiles, doubt = yield from grid.reading_tiles(mask, across, down)
    if WALL in tiles.values or 14 * outer < across.pitch:  # a hairline is only a tile maze's edge
        return Layout(tiles.values, rows, columns, Form.TILES, corners, doubt)
    lines = (ruling._replace(thickness=max(1, outer)) for ruling in (across, down))
    tiles, doubt = yield from grid.reading_rooms(ink, WALL_LEVEL, *lines)
    return Layout(tiles.values, tiles.height, tiles.width, Form.ROOMS, corners, doubt)


def with_mud(layout: Layout, pixels: Pixels, slack: int = SAME_COLOUR) -> Layout:
    """It is looked for near the corner of each cell, clear of the route and the ripple."""
    tiles = bytearray(layout.tiles)
    for mud in (pixels.near(theme.mud, slack) for theme in THEMES):
        for row, column in layout.floors() if 1 in mud.values else ():
            x, y = layout.corners.at((column + 0.22) / layout.columns, (row + 0.8) / layout.rows)
            if 1 in mud.row(int(y))[int(x) : int(x) + 1]:
                tiles[layout.index((row, column))] = MUD
    return replace(layout, tiles=bytes(tiles))
