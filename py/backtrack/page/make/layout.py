"""How a page's puzzles share it: in rows, in their own order, and as large as can be.

Lengths are in ems of the page's type, and follow static/print.css.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from math import ceil
from typing import NamedTuple

from backtrack.core import limits

MILLIMETRES = 3.88  # to an em
COLUMNS, FEWEST_COLUMNS = 12, 3
MOST_ACROSS = 3
# How much less cramped a page must be to give up its even columns, or to have three of them.
UNEVEN, CROWDED = 1.1, 1.25
TALLEST = 8  # the parts in the tallest row
GAP = 1.4
CHARACTER, LINE, UNDER_WORDS = 0.53, 1.25, 0.5
UNDER_CODE = 0.7
HALVINGS = 8
LARGEST_SCALE = 4


class Size(NamedTuple):
    width: float
    height: float


# Under the heading, on the smaller of A4 and Letter.
PAPERS = {"upright": Size(46.9, 59.5), "sideways": Size(64.7, 42)}


class Need(NamedTuple):
    picture: Size  # at which it is easy to write on
    characters: int  # in the words above it
    code: float = 0  # the side of its QR code


Row = tuple[Need, ...]


class Place(NamedTuple):
    columns: int
    parts: int  # the row's height
    code_beside: bool  # the picture, and not just the words


@lru_cache(2 * limits.CLASS_PUZZLES)  # so that typing a title lays no page out again
def arranged(needs: tuple[Need, ...], paper: Size) -> list[Place]:
    """Of all the ways to break them into rows, the one that cramps them least."""
    sides = (True, False) if any(need.code for need in needs) else (False,)
    trials = (_tried(*way, paper) for way in product(_breaks(needs), sides, (True, False)))
    return min(trials, key=lambda trial: round(trial[0], 6))[1]


def _breaks(needs: tuple[Need, ...]) -> Iterator[list[Row]]:
    if not needs:
        yield []
    for across in range(min(MOST_ACROSS, len(needs)), 0, -1):
        yield from ([needs[:across], *rest] for rest in _breaks(needs[across:]))


class _Cell(NamedTuple):
    """A puzzle in a row of a known width."""

    columns: int
    words: float  # the height above the picture
    picture: float  # its height at a scale of 1
    widest: float  # the scale at which it fills the width
    code: float

    def height(self, scale: float) -> float:
        return max(self.code, self.words + self.picture * min(scale, self.widest))

    def scale(self, height: float) -> float:
        return min(self.widest, (height - self.words) / self.picture) * (height >= self.code)


def _cell(need: Need, columns: int, code_beside: bool, paper: Size) -> _Cell:
    width = (paper.width + GAP) * columns / COLUMNS - GAP
    rest, code = max(1, width - need.code), need.code and need.code + UNDER_CODE
    words = ceil(need.characters * CHARACTER / rest) * LINE
    above, across = (words, rest) if code_beside else (max(words, code), width)
    widest = across / need.picture.width
    return _Cell(columns, above + UNDER_WORDS, need.picture.height, widest, code)


@lru_cache(256)
def _row(needs: Row, code_beside: bool, is_even: bool, paper: Size) -> list[_Cell]:
    """Unless it is even, a puzzle that is short of width takes some from those that are not."""
    even = COLUMNS // len(needs)
    widths = [even] if is_even else range(FEWEST_COLUMNS, COLUMNS + 1)
    choices = [[_cell(need, each, code_beside, paper) for each in widths] for need in needs]
    rows = (row for row in product(*choices) if sum(cell.columns for cell in row) == COLUMNS)

    def fault(row: Sequence[_Cell]) -> tuple[float, int]:
        return _cramp(min(1, cell.widest) for cell in row), max(cell.columns for cell in row)

    return [*min(rows, key=fault)]


def _cramp(scales: Iterable[float]) -> float:
    """One tiny puzzle is worse than several that are a little small."""
    return sum(max(0.01, scale) ** -3 for scale in scales)


def _tried(
    rows: list[Row], code_beside: bool, is_even: bool, paper: Size
) -> tuple[float, list[Place]]:
    """All grow together until the page is full. With the places comes how cramped they are."""
    cells = [_row(row, code_beside, is_even, paper) for row in rows]

    def heights(scale: float) -> list[float]:
        return [GAP + max(cell.height(scale) for cell in row) for row in cells]

    room, scale = paper.height + GAP, 0.0
    for halving in range(1, HALVINGS + 1):
        larger = scale + LARGEST_SCALE / 2**halving
        scale = larger if sum(heights(larger)) <= room else scale
    wanted = heights(scale)
    spare = max(0, room - sum(wanted)) / len(rows)
    parts = [max(1, round(TALLEST * (each + spare) / (max(wanted) + spare))) for each in wanted]
    cramp, places = 0.0, []
    for row, share in zip(cells, parts, strict=True):
        height = room * share / sum(parts) - GAP
        cramp += _cramp(cell.scale(height) for cell in row)
        places += [Place(cell.columns, share, code_beside) for cell in row]
    cramp *= CROWDED if max(map(len, rows)) == MOST_ACROSS else 1
    return cramp * (1 if is_even else UNEVEN), places
