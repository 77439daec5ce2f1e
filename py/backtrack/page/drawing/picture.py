"""What a board looks like, as plain data. Colours are names from static/tokens.css."""

from collections.abc import Callable, Iterable, Sequence
from math import ceil, floor
from typing import Any, NamedTuple

Point = tuple[float, float]  # x, y
Palette = Callable[[str], str]  # a colour's name -> its value

EXPORT_PIXELS = 1200


class Path(NamedTuple):
    outline: str  # SVG path data
    fill: str = ""
    stroke: str = ""
    width: float = 0
    dash: float = 0
    opacity: float = 1
    at: tuple[float, float, float] | None = None  # x, y and scale, for a shape drawn around 0,0


class Label(NamedTuple):
    text: str
    x: float  # of its middle
    y: float
    size: float
    colour: str = "ink"
    bold: bool = False


class Raster(NamedTuple):
    """A picture with too many parts for paths. Each byte of `pixels` picks one of `colours`."""

    pixels: bytes
    columns: int
    colours: Sequence[str]  # "" is clear
    box: tuple[float, float, float, float]  # x, y, width, height
    opacity: float = 1


class Photo(NamedTuple):
    """Pixels that the browser holds."""

    canvas: Any
    box: tuple[float, float, float, float]


class Control(NamedTuple):
    """Shapes that act as a button, in a picture that is drawn as SVG."""

    shapes: Sequence[Path | Label]
    name: str
    action: str
    value: object
    pressed: bool | None = None


class Slide(NamedTuple):
    """Shapes that have just arrived from `offset` away."""

    shapes: Sequence[Path | Label | Control]
    offset: Point


Shape = Path | Label | Raster | Photo | Control | Slide


class Window(NamedTuple):
    """The part of a picture that is in view. Big pictures draw only that, and only so finely."""

    left: float
    top: float
    right: float
    bottom: float
    scale: float  # pixels to a unit
    phase: float = 1.0  # how far along the latest move is, from 0 to 1
    is_file: bool = False  # drawn once and kept, so it is worth more detail
    shows_photos: bool = True

    def columns(self, count: int, size: float = 1) -> range:
        return range(max(0, floor(self.left / size)), min(count, ceil(self.right / size)))

    def rows(self, count: int, size: float = 1) -> range:
        return range(max(0, floor(self.top / size)), min(count, ceil(self.bottom / size)))

    def at_least(self, pixels: float, units: float) -> float:
        """A length in units that stays visible however far out the view is."""
        return max(units, pixels / self.scale)


class Rulers(NamedTuple):
    """What the rows and columns of a grid are called. By default a unit is a cell."""

    row: Callable[[int], str] = str
    column: Callable[[int], str] = str
    on_paper: bool = False  # in files and in print too
    pitch: Point = 1, 1  # from one column to the next, and from one row
    first: Point = 0.5, 0.5  # the middle of column 0, and of row 0
    counts: tuple[int, int] | None = None  # of columns and of rows


class Picture(NamedTuple):
    width: float
    height: float
    description: str  # for those who cannot see it
    shapes: Callable[[Window], Iterable[Shape]]
    margin: float = 0
    focus: Point | None = None  # kept in view, however the board is zoomed
    rulers: Rulers | None = None
    bounds: tuple[float, float, float, float] | None = None  # of its SVG, in place of the margin

    def whole(self, shows_photos: bool = False) -> Window:
        scale = EXPORT_PIXELS / max(self.width, self.height)
        return Window(0, 0, self.width, self.height, scale, is_file=True, shows_photos=shows_photos)


def still(width: float, height: float, description: str, shapes: Sequence[Shape]) -> Picture:
    return Picture(width, height, description, lambda _: shapes, margin=3)


def between(start: Point, end: Point, phase: float) -> Point:
    return start[0] + (end[0] - start[0]) * phase, start[1] + (end[1] - start[1]) * phase
