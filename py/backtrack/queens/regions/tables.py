"""Finding a table of regions in a text. Its symbols may be anything, so only its shape tells."""

import re
from itertools import groupby, pairwise
from math import isqrt
from typing import NamedTuple

from backtrack.core.text.lines import Lines
from backtrack.core.text.literals import literal_in
from backtrack.core.text.tables import without_labels
from backtrack.queens.readers.drawing import GRID_LINE
from backtrack.queens.readers.symbols import CUSTOM

Row = list[str]

SMALLEST = 4  # a smaller board has no solution, or one square, so it must say that it has regions
PLAIN_SYMBOLS = frozenset("".join(CUSTOM.values()))
MOST_TITLES = 2  # that are as long as a row


class Table(NamedTuple):
    """It may be ragged, so that the slip can be named."""

    rows: list[Row]
    numbers: list[int]  # of their lines
    around: list[str]  # the other lines

    @property
    def symbols(self) -> set[str]:
        return _symbols(self.rows)

    @property
    def strange(self) -> int:
        """How many cells would mean nothing on a board with no regions."""
        return sum(cell not in PLAIN_SYMBOLS for row in self.rows for cell in row)

    @property
    def could_be_regions(self) -> bool:
        size = len(self.rows)
        return len(self.symbols) == size >= SMALLEST and {*map(len, self.rows)} == {size}

    @property
    def lies_in_patches(self) -> bool:
        """Whether it has letters, numbers or pictures, and each is often beside its like."""
        are_labels = all(symbol[-1].isalnum() or symbol[0] > "\u2500" for symbol in self.symbols)
        lines = [*self.rows, *zip(*self.rows, strict=False)]
        pairs = [one == other for line in lines for one, other in pairwise(line)]
        return are_labels and self.strange >= len(self.rows) and 4 * sum(pairs) >= len(pairs)

    @property
    def is_plainly_regions(self) -> bool:
        return self.could_be_regions and self.lies_in_patches


def table_in(text: str) -> Table:
    r"""
    >>> table_in("Hi\nAB\nBB\nby me")
    Table(rows=[['A', 'B'], ['B', 'B']], numbers=[2, 3], around=['Hi', 'by me'])
    """
    if literal := literal_in(text, str.strip):
        lines, rest = literal
        table, folded = _among(lines), _folded(lines)
        table = folded if folded.could_be_regions and not table.could_be_regions else table
        return table._replace(around=table.around + rest)
    words = re.split(r"[ /-]", text.strip())
    if all(len(word) == len(words) and "\n" not in word for word in words):  # all on one line
        text = "\n".join(words)
    lines = Lines.of(text).filter(lambda line: not re.fullmatch(GRID_LINE, line))
    table, bare = _among(lines), without_labels(lines, "")
    if bare is lines or table.is_plainly_regions:  # a first row may well be A B C D
        return table
    return unlabelled if (unlabelled := _among(bare)).could_be_regions else table


def _among(lines: Lines) -> Table:
    """The largest square, with any line that looks like a row too many; or else a ragged table."""
    rows = [_cells(line) for line in lines.texts]
    square, alike = _largest_square(rows), _like_a_neighbour(rows)
    kept = set(square if 2 * len(square) >= len(alike) else alike)
    symbols = _symbols([rows[at] for at in kept])
    for at, row in enumerate(rows):
        if len(row) > 1 and 4 * sum(cell in symbols for cell in row) >= 3 * len(row):
            kept.add(at)
    around = [line for at, line in enumerate(lines.texts) if at not in kept]
    places = sorted(kept)
    return Table([rows[at] for at in places], [lines.numbers[at] for at in places], around)


def _largest_square(rows: list[Row]) -> range:
    """A title may be as long as a row, so of several the one with fewest symbols wins."""
    spans = [range(0)]
    for width, run in groupby(range(len(rows)), key=lambda at: len(rows[at])):
        places = list(run)
        starts = places[: max(len(places) - width + 1, 0)][: MOST_TITLES + 1]
        spans += [range(start, start + width) for start in starts]
    return min(spans, key=lambda span: (-len(span), len(_symbols([rows[at] for at in span]))))


def _like_a_neighbour(rows: list[Row]) -> set[int]:
    """Regions run on from row to row, so a third of a row's cells are often those above it."""
    alike = set()
    for at, (upper, lower) in enumerate(pairwise(rows)):
        same = sum(one == other for one, other in zip(upper, lower, strict=False))
        if same > 1 and 3 * same >= max(len(upper), len(lower)):
            alike |= {at, at + 1}
    return alike


def _folded(lines: Lines) -> Table:
    """One list of all the cells, which is also how lists of longer strings arrive."""
    cells = [word for line in lines.texts for word in _words(line)]
    size = max(isqrt(len(cells)), 1)
    rows = [cells[at : at + size] for at in range(0, len(cells), size)]
    return Table(rows, [lines.numbers[0]] * len(rows), [])


def _cells(line: str) -> Row:
    words = _words(line)
    return list(words[0]) if len(words) == 1 else words


def _words(line: str) -> list[str]:
    return re.findall(r"""[^\s,;|│"']+""", line)


def _symbols(rows: list[Row]) -> set[str]:
    return {cell for row in rows for cell in row}
