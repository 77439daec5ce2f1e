"""A maze that is round, hexagonal or triangular, or lies within an outline."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import compress
from typing import TYPE_CHECKING

from backtrack.core.errors import PuzzleError
from backtrack.maze.blocks import where
from backtrack.maze.model import MUD, OPEN, WALL, Cell, Maze

if TYPE_CHECKING:
    from backtrack.maze.shapes.tilings import Tiling


@dataclass(frozen=True)
class ShapedMaze(Maze):
    """Rooms with thin walls, on the tiling that `grid` names. That lays out its tiles.

    `height` and `width` count cells. A cell whose floor is a wall is outside the outline.
    """

    thin: bool = field(default=True, repr=False)
    diagonals: bool = field(default=False, repr=False)
    grid: str = field(kw_only=True)

    @cached_property
    def shape(self) -> "Tiling":
        from backtrack.maze.shapes.tilings import tiling

        return tiling(self.grid, self.height, self.width)

    @cached_property
    def rooms(self) -> dict[Cell, None]:
        """The cells within the outline, in reading order."""
        return dict.fromkeys(compress(self.shape.cells, self.outline))

    @cached_property
    def outline(self) -> bytes:
        """1 for each cell of the grid that is a room."""
        return where(self.tiles[:: self.shape.stride], OPEN, MUD)

    @property
    def scale(self) -> int:
        return 1

    def index(self, cell: Cell) -> int:
        return self.shape.index(cell)

    def cell(self, index: int) -> Cell:
        return self.shape.cells[index // self.shape.stride]

    def between(self, room: Cell, near: Cell) -> int:
        return self.shape.ways[room][near]

    def beside(self, room: Cell) -> list[Cell]:
        """The rooms next to this one, with or without a wall between."""
        return [*filter(self.rooms.__contains__, self.shape.ways[room])]

    def exits(self, room: Cell) -> list[Cell]:
        """Those with no wall between."""
        tiles, rooms, ways = self.tiles, self.rooms, self.shape.ways[room]
        return [near for near, wall in ways.items() if tiles[wall] != WALL and near in rooms]

    def parted_by(self, wall: int) -> tuple[Cell, Cell] | None:
        """The rooms on either side of a tile, if it is a place for a wall between two."""
        room = self.cell(wall)
        beside = self.beside(room) if room in self else ()
        return next(((near, room) for near in beside if self.between(room, near) == wall), None)

    def __contains__(self, cell: Cell) -> bool:
        return cell in self.rooms

    def __getstate__(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in self.__dataclass_fields__}

    def _check_tiles(self) -> None:
        shape, tiles = self.shape, self.tiles
        for name in "width", "columns":  # in a round maze, they follow from the rings
            object.__setattr__(self, name, shape.columns)
        if self.diagonals or not self.thin:
            raise PuzzleError(
                "Only a whole square maze can have diagonal moves, or walls as tiles."
            )
        is_whole = len(tiles) == len(shape.cells) * shape.stride
        has_muddy_walls = tiles.count(MUD) > tiles[:: shape.stride].count(MUD)
        if not is_whole or has_muddy_walls or tiles.translate(None, b"\0\1\2"):
            raise PuzzleError("A shaped maze needs a floor for each cell, and then its walls.")

    def _check_end(self, name: str, cell: Cell) -> None:
        if cell not in self:
            raise PuzzleError(f"The {name} at {self.shape.place(cell)} is outside the maze.")
