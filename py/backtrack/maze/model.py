"""A maze: its tiles, its mouse and its cheeses."""

from dataclasses import dataclass, field

from backtrack.core import limits
from backtrack.core.errors import PuzzleError
from backtrack.core.wording import counted
from backtrack.maze.blocks import Patch
from backtrack.maze.shapes import SQUARE, Cell as Cell, Shape

OPEN, WALL, MUD = 0, 1, 2


@dataclass(frozen=True)
class Maze:
    """
    >>> maze = Maze(bytes([OPEN, WALL, OPEN, MUD]), 2, 2, start=(0, 0), goals=((1, 1),))
    >>> maze.index((1, 1)), maze[1, 1] == MUD
    (3, True)

    A thin maze of r × c rooms has (2r + 1) × (2c + 1) tiles. Its rooms, where row and column
    are both odd, are open or mud. Its posts, where both are even, are walls. The tiles between
    them are open or walls. A gap in its border is only drawn: the outside is not a cell.
    """

    tiles: bytes = field(repr=False)
    height: int
    width: int
    start: Cell
    goals: tuple[Cell, ...]
    thin: bool = False
    diagonals: bool = False
    cut_corners: bool = field(default=False, repr=False)  # never without `diagonals`
    rows: int = field(init=False, repr=False, compare=False)
    columns: int = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        check_size(self.height, self.width)
        limits.check(len(self.goals), limits.MAZE_CHEESES, "cheeses")
        object.__setattr__(self, "goals", tuple(sorted(set(self.goals))))
        object.__setattr__(self, "cut_corners", self.cut_corners and self.diagonals)
        object.__setattr__(self, "rows", self.height // self.scale)
        object.__setattr__(self, "columns", self.width // self.scale)
        self._check_tiles()
        if not self.goals:
            raise PuzzleError("A maze needs a cheese.")
        self._check_end("mouse", self.start)
        for goal in self.goals:
            self._check_end("cheese", goal)

    @property
    def shape(self) -> Shape:
        return SQUARE

    @property
    def scale(self) -> int:
        """How many tiles it is from one cell to the next."""
        return 2 if self.thin else 1

    @property
    def cells(self) -> Patch:
        """Where the cells lie among the tiles."""
        if self.thin:
            return rooms(self.height, self.width)
        return Patch(self.width, 0, 0, self.height, self.width)

    def index(self, cell: Cell) -> int:
        """The place of a cell in `tiles`."""
        row, column = cell
        if self.thin:
            return (2 * row + 1) * self.width + 2 * column + 1
        return row * self.width + column

    def cell(self, index: int) -> Cell:
        """The cell at a place in `tiles`. For a thin wall or a post, a room beside it."""
        row, column = divmod(index, self.width)
        return min(row // self.scale, self.rows - 1), min(column // self.scale, self.columns - 1)

    def between(self, room: Cell, near: Cell) -> int:
        """The place in `tiles` of the thin wall between two rooms."""
        return (room[0] + near[0] + 1) * self.width + room[1] + near[1] + 1

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.columns

    def __getitem__(self, cell: Cell) -> int:
        return self.tiles[self.index(cell)]

    def _check_tiles(self) -> None:
        if len(self.tiles) != self.height * self.width or self.tiles.translate(None, b"\0\1\2"):
            raise PuzzleError("A maze needs height × width tiles, each open, wall or mud.")
        if self.thin and not is_lattice(self.tiles, self.height, self.width):
            raise PuzzleError("A thin-wall maze needs rooms, with a post at each of their corners.")

    def _check_end(self, name: str, cell: Cell) -> None:
        if cell not in self:
            raise PuzzleError(
                f"The {name} at {place(cell)} is outside the maze, which has "
                f"{counted(self.rows, 'row')} and {counted(self.columns, 'column')}, "
                "counted from 0."
            )
        if self[cell] == WALL:
            raise PuzzleError(f"The {name} at {place(cell)} is in a wall.")


def check_size(height: int, width: int) -> None:
    if height < 1 or width < 1:
        raise PuzzleError("A maze needs at least one row and one column.")
    limits.check(height * width, limits.MAZE_TILES, "tiles")


place = SQUARE.place  # for what takes only square mazes


def rooms(height: int, width: int) -> Patch:
    return Patch(width, 1, 1, height // 2, width // 2, step=2)


def posts(height: int, width: int) -> Patch:
    return Patch(width, 0, 0, height // 2 + 1, width // 2 + 1, step=2)


def sides(height: int, width: int) -> list[slice]:
    """The top, bottom, left and right lines of a grid."""
    last_row = (height - 1) * width
    return [
        slice(width),
        slice(last_row, None),
        slice(0, None, width),
        slice(width - 1, None, width),
    ]


def close_border(tiles: bytearray, height: int, width: int) -> None:
    for side in sides(height, width):
        tiles[side] = bytes([WALL]) * len(tiles[side])


def is_lattice(tiles: bytes, height: int, width: int) -> bool:
    """Whether the tiles are laid out as those of a thin maze are."""
    return (
        min(height, width) >= 3
        and height % 2 == width % 2 == 1
        and not posts(height, width).cut(tiles).translate(None, bytes([WALL]))
        and WALL not in rooms(height, width).cut(tiles)
        and MUD not in tiles[1::2]  # with an odd width, these are the tiles between rooms
    )
