"""A jumble to write on: its letters, and under them a large box for each."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil, sqrt

from backtrack.core.wording import shortened
from backtrack.page.drawing import tiles
from backtrack.page.drawing.picture import Picture, Shape, still
from backtrack.page.drawing.tiles import GAP, Look, tile
from backtrack.permutations import Answer, Items, Word
from backtrack.permutations.play import jumbled

BOX = Look("card", "quiet", "ink")
SIDE = 76
PITCH = SIDE * (1 + GAP)
SMALL = 0.68  # a jumbled letter beside a box, since it is only read
UNBROKEN = 24  # letters that stay in one row, with smaller tiles, since a cut word is hard to read
LINE = 16  # boxes, of about a centimetre each across a page

Line = Sequence[str]  # where "" is the gap between two words


def boxed(word: Word, lines: list[list[str]], answer: Answer | None) -> Picture:
    across = max(map(len, lines))
    if answer:
        width, height = across * PITCH - SIDE * GAP, len(lines) * PITCH - SIDE * GAP
        solved = _tiles(lines, width, 0, 1, tiles.SOLVED)
        return still(width, height, shortened(" ".join(word.letters), 400), solved)
    letters = jumbled(tuple(letter for line in lines for letter in line if letter))
    rows = _evenly(letters, int(max(across, LINE) / SMALL))
    width = max(across, len(rows[0]) * SMALL) * PITCH - SIDE * GAP * SMALL
    top = len(rows) * PITCH * SMALL + SIDE * GAP
    shapes = _tiles(rows, width, 0, SMALL, tiles.PLAIN) + _tiles(lines, width, top, 1, BOX)
    height = top + len(lines) * PITCH - SIDE * GAP
    return still(width, height, shortened(" ".join(letters), 400), shapes)


def lines_of(word: Word) -> list[list[str]]:
    """They break between words. Only a word too long for any page is cut. A list has none."""
    if isinstance(word, Items):
        return []
    runs = [list(run) for is_gap, run in groupby(word.letters, str.isspace) if not is_gap]
    room = max(LINE, 2 * sqrt(len(word.letters)))
    lines: list[list[str]] = []
    for run in runs:
        if lines and len(lines[-1]) + 1 + len(run) <= room:
            lines[-1] += ["", *run]
        else:
            lines += _evenly(run, UNBROKEN)
    return lines


def _evenly(letters: Line, most: int) -> list[list[str]]:
    across = ceil(len(letters) / ceil(len(letters) / most))
    return [list(letters[start : start + across]) for start in range(0, len(letters), across)]


def _tiles(
    lines: Sequence[Line], width: float, top: float, scale: float, look: Look
) -> list[Shape]:
    """Each line is centred."""
    shapes: list[Shape] = []
    side, pitch = SIDE * scale, PITCH * scale
    for row, line in enumerate(lines):
        left = (width - len(line) * pitch + side * GAP) / 2
        for place, letter in enumerate(line):
            if letter:
                text = "" if look is BOX else letter
                shapes += tile(left + place * pitch, top + row * pitch, side, text, look)
    return shapes
