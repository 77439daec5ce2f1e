"""Thin walls drawn in text: bars, with dashes or underscores, and with or without posts."""

import re
from collections.abc import Iterator
from functools import cache
from math import gcd

from backtrack.core import limits
from backtrack.core.errors import PuzzleError
from backtrack.core.text.lines import Lines
from backtrack.maze.model import MUD, OPEN, WALL, Cell, check_size
from backtrack.maze.readers.draft import Draft
from backtrack.maze.readers.symbols import CHEESES, MICE, MUDS, TRAIL, name

BOXES = dict.fromkeys(range(0x2500, 0x2580), "+") | dict.fromkeys(map(ord, "─━═–—"), "-")
BOXES |= dict.fromkeys(map(ord, "│┃║"), "|")
WITH_POSTS = r" *+\+(?=.*-| {3}\+)[-+ ]*+[A-Za-z^]?[-+ ]*+(?<=[+ ])"  # an end may be in its gap
WITHOUT_POSTS = r"[ .]*+[-_][-_ .]*+"
MARK = rf"[^-+|_ .*·{TRAIL}]"  # dots and stars are a route that someone has drawn in
MEANINGFUL = MICE | CHEESES | MUDS
LEVEL = bytes(WALL if byte in b"-_" else OPEN for byte in range(256))
UPRIGHT = bytes(WALL if byte in b"|" else OPEN for byte in range(256))


def drawing(lines: Lines) -> Draft | None:
    if not (drawn := _drawn(lines)):
        return None
    is_underscored = "_" in drawn.texts[0]  # then a line has both its rooms and the walls below
    posts, down = _posts(drawn), gcd(*drawn.positions(lambda text: re.search("[-+_]", text)))
    if not re.fullmatch(f"{WITH_POSTS}|{WITHOUT_POSTS}|.*_.*", drawn.texts[-1]) or not down:
        raise PuzzleError(f"The drawing is cut off or out of shape at line {drawn.numbers[-1]:,}.")
    if down == 1 and not is_underscored:
        raise PuzzleError(f"A line of rooms is missing or extra below line {drawn.numbers[0]:,}.")
    rows, columns = (len(drawn) - 1) // down, len(posts) - 1
    height, width = 2 * rows + 1, 2 * columns + 1
    check_size(height, width)

    @cache
    def tiles_of(text: str, has_posts: bool) -> bytearray:
        line = _between(text, posts)
        tiles = bytearray([WALL if has_posts else OPEN]) * width
        if has_posts:
            tiles[1::2] = line[posts.step // 2 :: posts.step].translate(LEVEL)
        else:
            tiles[::2] = line[:: posts.step].translate(UPRIGHT)
        return tiles

    tiles = bytearray().join(
        tiles_of(drawn.texts[(y * down + is_underscored) // 2], y % 2 == 0) for y in range(height)
    )
    mice: list[Cell] = []
    cheeses: list[Cell] = []
    for y, x, symbol in _marks(drawn):
        row = min(max(y - is_underscored, 0) // down, rows - 1)
        column = min(max((x - posts.start) // posts.step, 0), columns - 1)
        if symbol in MUDS:
            tiles[(2 * row + 1) * width + 2 * column + 1] = MUD
        elif len(ends := mice if symbol in MICE else cheeses) <= limits.MAZE_CHEESES:
            ends.append((row, column))
    note = f"Read as {rows:,} × {columns:,} rooms with thin walls."
    return Draft(bytes(tiles), height, width, [note], True, mice, cheeses, symbols=MEANINGFUL)


def _drawn(lines: Lines) -> Lines | None:
    """The lines, with `+` for each post, if this is a drawing."""
    top = _plainly(next(filter(str.strip, lines.distinct), ""))
    if not re.fullmatch(f"{WITH_POSTS}|{WITHOUT_POSTS}", top):
        return None
    inked = lines.positions(str.strip)
    lines = lines[inked[0] : inked[-1] + 1].map(_plainly)
    if "+" in top and len(lines) > 4 and not any(lines.texts[1::2]):  # double-spaced
        lines = lines.filter(bool)
    has_uprights = "+" in top or any("|" in text for text in lines.distinct)
    has_tiles = len(lines) < 2 or "+" in lines.texts[1] or any("#" in t for t in lines.distinct)
    return lines if has_uprights and not has_tiles else None


def _plainly(text: str) -> str:
    text = (text if text.isascii() else text.translate(BOXES)).expandtabs()
    return text.replace("o", "+") if "o-" in text or not text.strip("o ") else text


def _posts(drawn: Lines) -> range:
    """The widest spacing that has every post and bar on it, and no wall that stops between two."""
    top = drawn.texts[0]
    has_all_posts = {text.count("+") for text in drawn.distinct} == {0, top.count("+")} != {0, 2}
    uprights = [top] if has_all_posts and "+" in top else drawn.distinct
    columns = {found.start() for text in uprights for found in re.finditer("[+|]", text)}
    left, right = min(columns), max(columns)
    widest = gcd(*(column - left for column in columns))
    odd: str | None = top
    for step in [widest] if "+" in top else range(widest, 1, -1):
        if step > 1 and widest % step == 0:
            posts = range(left, right + 1, step)
            if (odd := next((t for t in drawn.distinct if not _fits(t, posts)), None)) is None:
                return posts
    raise PuzzleError(f"The walls on line {drawn.number_of(odd or top)} do not line up.")


def _fits(text: str, posts: range) -> bool:
    line, step = _between(text, posts), posts.step
    level = line.translate(LEVEL)
    if any(line[::step].count(upright) != text.count(chr(upright)) for upright in b"+|"):
        return False
    if "+" in text:  # a wall may have a space at each end
        return all(level[k::step] == level[step - k :: step] for k in range(1, (step + 1) // 2))
    return all(level[k::step] == level[1::step] for k in range(2, step))


def _between(text: str, posts: range) -> bytes:
    return text[posts.start : posts.stop].ljust(posts.stop - posts.start).encode("ascii", "replace")


def _marks(drawn: Lines) -> Iterator[tuple[int, int, str]]:
    """The line and column of each end and each patch of mud."""
    for y in drawn.positions(lambda text: text.strip("-+|_ ")):
        for found in re.finditer(MARK, drawn.texts[y]):
            if found[0] not in MEANINGFUL or found[0].isdigit():
                raise PuzzleError(
                    f"The {name(found[0])} on line {drawn.numbers[y]:,} is not part of a thin-wall "
                    "maze. A room may hold S for the mouse, G for a cheese or ~ for mud."
                )
            yield y, found.start(), found[0]
