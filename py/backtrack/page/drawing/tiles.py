"""A tile with a letter or a digit on it, for the puzzles that are made of those."""

from typing import NamedTuple

from backtrack.page.drawing.outlines import cross, disc, rounded
from backtrack.page.drawing.picture import Label, Path

GAP = 0.1  # of a tile's side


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


def tile(
    x: float, y: float, side: float, text: str, look: Look, caption: str = ""
) -> list[Path | Label]:
    """`x` and `y` are its top left corner."""
    middle, size = x + side / 2, side * (0.5 if len(text) < 2 or not text.isascii() else 0.42)
    shapes: list[Path | Label] = [
        Path(rounded(x, y, side, side, side / 8), look.fill, look.edge, side / 34),
        Label(text, middle, y + side * (0.39 if caption else 0.5), size, look.ink, bold=True),
    ]
    if caption:
        ink = look.ink if look.fill == "place" else "quiet"
        shapes.append(
            Label(caption, middle, y + side * 0.79, side * (0.22 if text else 0.3), ink, bold=True)
        )
    corner = x + side * 0.85, y + side * 0.15
    if look.crossed:
        shapes.append(Path(cross(*corner, side / 16), stroke="reject", width=side / 26))
    if look.pinned:
        shapes.append(Path(disc(*corner, side / 20), "ink"))
    return shapes
