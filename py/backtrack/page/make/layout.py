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
    code_beside: bool  # the picture, and not the words


@lru_cache(2 * limits.CLASS_PUZZLES)  # so that typing a title lays no page out again
def arranged(needs: tuple[Need, ...], paper: Size) -> list[Place]:
    """Of all the ways to break them into rows, the one that cramps them least."""
    trials = (_tried(*way, paper) for way in product(_breaks(needs), (True, False)))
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
    beside: float  # the height of a code beside it

    def height(self, scale: float) -> float:
        return self.words + max(self.beside, self.picture * min(scale, self.widest))

    def scale(self, height: float) -> float:
        room = height - self.words
        return min(self.widest, room / self.picture) * (room >= self.beside)


def _cell(need: Need, columns: int, strip: Size) -> _Cell:
    """Its code goes beside the words or the picture, whichever leaves the picture larger."""

    def words(across: float) -> float:
        return ceil(need.characters * CHARACTER / across) * LINE

    width, (wide, tall) = (strip.width + GAP) * columns / COLUMNS - GAP, need.picture
    rest, code = max(1, width - need.code), need.code and need.code + UNDER_CODE
    above = _Cell(columns, max(words(rest), code) + UNDER_WORDS, tall, width / wide, 0)
    beside = _Cell(columns, words(width) + UNDER_WORDS, tall, rest / wide, code)
    return max(above, beside, key=lambda cell: cell.scale(strip.height))


@lru_cache(256)
def _row(needs: Row, is_even: bool, strip: Size) -> list[_Cell]:
    """Unless it is even, a puzzle that is short of width takes some from those that are not."""
    even = COLUMNS // len(needs)
    widths = [even] if is_even else range(FEWEST_COLUMNS, COLUMNS + 1)
    choices = [[_cell(need, each, strip) for each in widths] for need in needs]
    rows = (row for row in product(*choices) if sum(cell.columns for cell in row) == COLUMNS)

    def fault(row: Sequence[_Cell]) -> tuple[float, int]:
        return _cramp(min(1, cell.widest) for cell in row), max(cell.columns for cell in row)

    return [*min(rows, key=fault)]


def _cramp(scales: Iterable[float]) -> float:
    """One tiny puzzle is worse than several that are a little small."""
    return sum(max(0.01, scale) ** -3 for scale in scales)


def _tried(rows: list[Row], is_even: bool, paper: Size) -> tuple[float, list[Place]]:
    """All grow together until the page is full. With the places comes how cramped they are."""
    strip = Size(paper.width, (paper.height + GAP) / len(rows) - GAP)  # an equal share
    cells = [_row(row, is_even, strip) for row in rows]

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
        places += [Place(cell.columns, share, bool(cell.beside)) for cell in row]
    cramp *= CROWDED if max(map(len, rows)) == MOST_ACROSS else 1
    return cramp * (1 if is_even else UNEVEN), places
