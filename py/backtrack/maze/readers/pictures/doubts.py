"""Signs that walls which fit the ink are still not the maze's."""

from backtrack.core.jobs import Job
from backtrack.maze.blocks import Patch, where
from backtrack.maze.model import OPEN, posts
from backtrack.maze.readers.pictures.grid import is_walled, without_bare_posts
from backtrack.maze.readers.pictures.imaging.pieces import (
    SMALLEST_WALL,
    Piece,
    around,
    finding_pieces,
)
from backtrack.maze.readers.pictures.imaging.planes import Plane
from backtrack.maze.readers.pictures.sighting import Doubt, Form, Layout

# The share of the floor that must hang together. Round mazes often have a solid hub.
LEAST_JOINED = {Form.ROOMS: 1, Form.TILES: 0.9, Form.FREE: 0.6}
LEAST_FLOOR = 0.1  # of all the tiles
MOST_BARE, MOST_BARE_IN_STRONG_INK = 0.25, 0.03  # the share of posts that no wall meets
MOST_SPECKS = 100
LONGEST_ARROW = 2.5  # cells


def doubting(layout: Layout, is_all_ink: bool) -> Job[Doubt | None]:
    """`is_all_ink` says that nothing was left out for being faint or coloured."""
    tiles = Plane(layout.tiles, layout.width, layout.height)
    if not is_walled(layout.tiles, layout.height, layout.width):
        return Doubt.NO_BORDER
    floors = yield from finding_pieces(tiles.holding(where(tiles.values, OPEN)), diagonals=False)
    areas = [floor.area for floor in floors]
    if not areas or max(areas) < LEAST_JOINED[layout.form] * sum(areas):
        return Doubt.SHUT_IN
    if layout.form is Form.TILES and sum(areas) < LEAST_FLOOR * len(layout.tiles):
        return Doubt.SHUT_IN  # bare paper, taken for wall
    if layout.thin and _has_lost_walls(tiles, is_all_ink):
        return Doubt.LOST_WALLS
    return layout.doubt


def leaves_out(layout: Layout, walls: list[Piece]) -> bool:
    """Whether they reach further beyond its corners than an arrow in a gap would."""
    box, (xs, ys) = around(piece.box for piece in walls), zip(*layout.corners, strict=True)
    beyond = min(xs) - box.left, min(ys) - box.top, box.right - max(xs), box.bottom - max(ys)
    return max(beyond) > LONGEST_ARROW * layout.pitch


def is_speckled(layout: Layout, pieces: list[Piece]) -> bool:
    """Whether the grain of a photo has come through as ink, which only a grid could overlook."""
    specks = (each.box.middle for each in pieces if each.box.extent < SMALLEST_WALL)
    shares = map(layout.corners.share_at, specks)
    return sum(0 < across < 1 and 0 < down < 1 for across, down in shares) > MOST_SPECKS


def _has_lost_walls(tiles: Plane, is_all_ink: bool) -> bool:
    patch = posts(tiles.height, tiles.width)
    met = patch.cut(without_bare_posts(tiles).values)
    bare = met.count(0)
    # A drawn route halves the pitch. Many posts are then bare, but hardly any of the true ones.
    true = Patch(patch.columns, 0, 0, (patch.rows + 1) // 2, (patch.columns + 1) // 2, step=2)
    is_halved = bare > 5 and true.cut(met).count(0) < 0.08 * bare
    return is_halved or bare > len(met) * (MOST_BARE if is_all_ink else MOST_BARE_IN_STRONG_INK)
