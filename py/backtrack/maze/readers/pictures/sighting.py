"""What was read in a picture."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import product
from math import dist, floor

from backtrack.maze.model import WALL, Cell, Maze
from backtrack.maze.readers.pictures.imaging.perspective import Corners, Point


class Form(Enum):
    ROOMS = auto()
    TILES = auto()
    FREE = auto()  # round, hexagonal or freehand, and so traced in fine tiles


class Doubt(Enum):
    """Each value is its sentence."""

    UNCLEAR_WALLS = "Some walls are faint or broken, and may have been misread."
    LOST_WALLS = "Some walls may have been missed, or a drawn line taken for one."
    SHUT_IN = "Part of the maze seems to be shut off, so a mark may have been taken for a wall."
    PARTIAL = "Lines lead on beyond what was read, so it may be only part of the maze."
    NO_WAY = "No way joins the ends, so something may have been misread."
    COVERED = "A mark may be hiding a wall."
    OPEN_GROUND = "Much of it is open ground, so the way may lead round the maze."
    SPECKS = "Specks in the picture may have been taken for walls."
    NO_GRID = "The walls fit no grid, so they were traced as they are."
    NO_BORDER = "The maze has no outer wall to tell its walls from its floor."


class Evidence(Enum):
    """For the ends. Each value is its sentence."""

    NONE = ""
    GAPS = "The ends are the two gaps in the border. Which is the start is a guess."
    ARROW = "The ends are the two gaps in the border, and an arrow shows the direction."
    COLOUR = "The ends are the two gaps in the border: green is the way in, and red the way out."
    MARKS = "The ends are the green and red marks."
    MARK_AND_GAP = "The ends are the coloured mark and the gap in the border."
    DRAWN = "The mouse and the cheese are where the picture has them."

    @property
    def is_of_gaps(self) -> bool:
        return self in (Evidence.GAPS, Evidence.ARROW, Evidence.COLOUR)


@dataclass(frozen=True)
class Layout:
    tiles: bytes = field(repr=False)
    height: int
    width: int
    form: Form
    corners: Corners  # of its cells, in the picture's pixels
    doubt: Doubt | None = None
    doors: tuple[Cell, ...] = ()  # of fine tiles, whose own border is always closed

    @property
    def thin(self) -> bool:
        return self.form is Form.ROOMS

    @property
    def rows(self) -> int:
        return self.height // 2 if self.thin else self.height

    @property
    def columns(self) -> int:
        return self.width // 2 if self.thin else self.width

    @property
    def pitch(self) -> float:
        """In pixels, from one cell to the next."""
        width, height = self.corners.size
        return min(width / self.columns, height / self.rows)

    def index(self, cell: Cell) -> int:
        row, column = (2 * at + 1 if self.thin else at for at in cell)
        return row * self.width + column

    def is_floor(self, cell: Cell) -> bool:
        is_inside = 0 <= cell[0] < self.rows and 0 <= cell[1] < self.columns
        return is_inside and self.tiles[self.index(cell)] != WALL

    def middle(self, cell: Cell) -> Point:
        return self.corners.at((cell[1] + 0.5) / self.columns, (cell[0] + 0.5) / self.rows)

    def floor_near(self, point: Point, reach: int = 0) -> Cell | None:
        """The nearest cell to stand in, within so many cells of the one under the point."""
        across, down = self.corners.share_at(point)
        row, column = floor(down * self.rows), floor(across * self.columns)
        cells = product(
            range(row - reach, row + reach + 1), range(column - reach, column + reach + 1)
        )
        free = filter(self.is_floor, cells)
        return min(free, key=lambda cell: dist(self.middle(cell), point), default=None)

    def floors(self, backwards: bool = False) -> Iterator[Cell]:
        step = -1 if backwards else 1
        return filter(self.is_floor, product(range(self.rows)[::step], range(self.columns)[::step]))

    def maze(self, start: Cell, goals: tuple[Cell, ...], diagonals: bool = False) -> Maze:
        return Maze(self.tiles, self.height, self.width, start, goals, self.thin, diagonals)


@dataclass(frozen=True)
class Sighting:
    layout: Layout
    light: bool  # whether the walls are lighter than the floor
    start: Cell | None = None
    goals: tuple[Cell, ...] = ()
    evidence: Evidence = Evidence.NONE

    @property
    def maze(self) -> Maze | None:
        """None until it has both ends."""
        return self.layout.maze(self.start, self.goals) if self.start and self.goals else None

    @property
    def is_sure(self) -> bool:
        return bool(self.start and self.goals) and not self.layout.doubt

    @property
    def note(self) -> str:
        return f"{self.note_on_walls} {self.evidence.value}".strip()

    @property
    def note_on_walls(self) -> str:
        layout, shade = self.layout, "light" if self.light else "dark"
        cells = {Form.ROOMS: "rooms", Form.TILES: "tiles", Form.FREE: "fine tiles"}[layout.form]
        return f"Read as {layout.rows:,} × {layout.columns:,} {cells} with {shade} walls."
