"""A long multiplication or division, set out as in a book."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from backtrack.alphametic.skeletons.form import Skeleton
from backtrack.alphametic.syntax.grammar import Symbol
from backtrack.page.drawing.outlines import rounded
from backtrack.page.drawing.picture import Label, Path, Shape
from backtrack.page.drawing.tiles import GAP

RULE_ROOM = 0.16  # of a tile's side
BRACKET_ROOM = 0.45  # likewise


class Cell(NamedTuple):
    symbol: Symbol
    row: int
    place: int  # from the right; a divisor goes on from the widest row


def cells(skeleton: Skeleton) -> list[Cell]:
    """In reading order."""
    found = []
    for row, line in enumerate(skeleton.lines):
        words = [(skeleton.factor, skeleton.width)] if skeleton.is_division and row == 1 else []
        for word, shift in (*words, (line.word, line.shift)):
            found += [Cell(s, row, shift + len(word) - 1 - at) for at, s in enumerate(word)]
    return found


def neighbour(skeleton: Skeleton, unknown: str, down: int, right: int) -> str:
    """The unknown that an arrow key leads to from the first place of this one."""
    hidden = [cell for cell in cells(skeleton) if isinstance(cell.symbol, str)]
    firsts = list({cell.symbol: cell for cell in reversed(hidden)}.values())
    firsts.sort(key=hidden.index)
    here = next((cell for cell in firsts if cell.symbol == unknown), None)
    if here is None or right:
        onward = firsts.index(here) + right if here else 0
        return str(firsts[onward % len(firsts)].symbol) if firsts else unknown
    ahead = [cell for cell in firsts if (cell.row - here.row) * down > 0] or [here]
    return str(min(ahead, key=lambda c: (abs(c.row - here.row), abs(c.place - here.place))).symbol)


def set_out(
    skeleton: Skeleton,
    bands: Mapping[int, str],
    shapes: list[Shape],
    tile: Callable[[Symbol, float, float, float, bool], None],
) -> tuple[float, float]:
    """Add the rules and signs to `shapes`, and have each `tile` drawn. The result is the size."""
    lines = skeleton.lines
    side = 64 if len(lines) <= 5 else 52 if len(lines) <= 7 else 46
    pitch, edge, stroke = side * (1 + GAP), side * GAP / 2, side / 26
    margin = len(skeleton.factor) * pitch + BRACKET_ROOM * side if skeleton.is_division else 0
    if not skeleton.is_division and lines[1].rule == skeleton.width:
        margin = pitch * 0.8
    width = margin + skeleton.width * pitch + edge
    tops = [edge]
    for line in lines:
        tops.append(tops[-1] + pitch + RULE_ROOM * side * bool(line.rule))

    def left_of(place: int) -> float:
        is_divisor = place >= skeleton.width
        return width - (place + 1) * pitch - is_divisor * BRACKET_ROOM * side

    for row, colour in bands.items():
        if row < len(lines):
            line = lines[row]
            x = left_of(line.shift + len(line.word) - 1) - edge
            band = rounded(x, tops[row] - edge, len(line.word) * pitch, pitch, side / 7)
            shapes += Path(band, colour, opacity=0.3), Path(band, "", colour, 2)
    answer = 0 if skeleton.is_division else len(lines) - 1
    for symbol, row, place in cells(skeleton):
        tile(symbol, left_of(place), tops[row], side, row == answer)
    for row, line in enumerate(lines):
        shift, y = skeleton.rule_shift(line), tops[row + 1] - edge - RULE_ROOM * side / 2
        left, right = left_of(shift + line.rule - 1), left_of(shift) + side
        if skeleton.is_division and row == 0:
            x, bend = margin - BRACKET_ROOM * side * 0.8, side * 0.42
            bracket = f"M{x:g} {y + pitch:g}Q{x + bend:g} {y + pitch / 2:g} {x:g} {y:g}H{right:g}"
            shapes.append(Path(bracket, stroke="ink", width=stroke))
        elif line.rule:
            left = left_of(min(shift + line.rule, skeleton.width) - 1)
            shapes.append(Path(f"M{left:g} {y:g}H{right:g}", stroke="ink", width=stroke))
    if not skeleton.is_division:
        x = width - (lines[1].rule + 0.45) * pitch
        shapes.append(Label("×", x, tops[1] + side / 2, side * 0.55, bold=True))
    return width, tops[-1]
