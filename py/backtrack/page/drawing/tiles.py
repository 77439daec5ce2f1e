"""A tile with a letter or a digit on it, for the puzzles that are made of those."""

from typing import NamedTuple
from unicodedata import category, east_asian_width

from backtrack.page.drawing.outlines import cross, disc, rounded
from backtrack.page.drawing.picture import Label, Path

GAP = 0.1  # of a tile's side
SMALL_TYPE = 0.42  # likewise


class Look(NamedTuple):
    fill: str
    edge: str
    ink: str
    crossed: bool = False
    pinned: bool = False


PLAIN = Look("tile", "tile-edge", "ink")
GIVEN = Look("tile", "ink", "ink", pinned=True)
TRIED = Look("card", "try", "try")
PLACED = Look("place", "place", "card")
ENTERED = Look("reach", "reach", "place")
REJECTED = Look("card", "reject", "reject", crossed=True)
TAKEN_BACK = Look("faded", "faded", "back")
SOLVED = Look("solved-tile", "solved-tile", "solution")


def width_for(text: str, side: float) -> float:
    """Of a tile that holds the whole text. Other scripts come from fonts that may be wider."""
    spacing = [char for char in text if category(char) not in ("Mn", "Me", "Cf")]
    ems = sum(0.6 if c < "\u0530" else 1.25 if east_asian_width(c) == "W" else 1 for c in spacing)
    return side * max(1, ems * SMALL_TYPE + 0.45)


def tile(
    x: float, y: float, side: float, text: str, look: Look, caption: str = "", width: float = 0
) -> list[Path | Label]:
    """`x` and `y` are its top left corner. With no `width` it is square."""
    is_small = width or (len(text) > 1 and text.isascii())
    width = width or side
    middle, size = x + width / 2, side * (SMALL_TYPE if is_small else 0.5)
    shapes: list[Path | Label] = [
        Path(rounded(x, y, width, side, side / 8), look.fill, look.edge, side / 34),
        Label(text, middle, y + side * (0.39 if caption else 0.5), size, look.ink, bold=True),
    ]
    if caption:
        ink = look.ink if look.fill == "place" else "quiet"
        shapes.append(
            Label(caption, middle, y + side * 0.79, side * (0.22 if text else 0.3), ink, bold=True)
        )
    corner = x + width - side * 0.15, y + side * 0.15
    if look.crossed:
        shapes.append(Path(cross(*corner, side / 16), stroke="reject", width=side / 26))
    if look.pinned:
        shapes.append(Path(disc(*corner, side / 20), "ink"))
    return shapes
