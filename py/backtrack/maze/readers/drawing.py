"""Thin walls drawn in text: `+--+`, micromouse `o---o`, or box-drawing characters."""

import re
from collections.abc import Iterator
from functools import cache
from math import gcd

from backtrack.core import limits
from backtrack.core.errors import PuzzleError
from backtrack.core.text.lines import Lines
from backtrack.maze.model import MUD, OPEN, WALL, Cell, check_size
from backtrack.maze.readers.draft import Draft
from backtrack.maze.readers.posts import with_posts
from backtrack.maze.readers.symbols import CHEESES, MICE, MUDS, TRAIL, name

BOXES = {chr(code): "+" for code in range(0x2500, 0x2580)}
BOXES |= dict.fromkeys("─━═–—", "-") | dict.fromkeys("│┃║", "|")
BORDER = r"[-+ ]*+[A-Za-z^]?[-+ ]*+"  # perhaps with an end in its gap
STROKE = "[-+_\u2500-\u257f]"
MARK = rf"[^-+| .*·{TRAIL}]"  # dots and stars are a route that someone has drawn in
MEANINGFUL = MICE | CHEESES | MUDS
LEVEL = bytes(WALL if byte == ord("-") else OPEN for byte in range(256))
UPRIGHT = bytes(WALL if byte == ord("|") else OPEN for byte in range(256))


def drawing(lines: Lines) -> Draft | None:
    drawn = _drawn_lines(lines)
    if not drawn:
        return None
    left = drawn.texts[0].index("+")
    right = max(max(text.rfind("+"), text.rfind("|")) for text in drawn.distinct)
    across, down = _pitch_across(drawn, left), _pitch_down(drawn)
    rows, columns = (len(drawn) - 1) // down, (right - left) // across
    height, width = 2 * rows + 1, 2 * columns + 1
    check_size(height, width)
    tiles = _walls(drawn, range(left, right + 1, across), down)
    mice: list[Cell] = []
    cheeses: list[Cell] = []
    for y, x, symbol in _marks(drawn):
        row, column = min(y // down, rows - 1), min(max((x - left) // across, 0), columns - 1)
        if symbol in MUDS:
            tiles[(2 * row + 1) * width + 2 * column + 1] = MUD
        elif len(ends := mice if symbol in MICE else cheeses) <= limits.MAZE_CHEESES:
            ends.append((row, column))
    note = f"Read as {rows:,} × {columns:,} rooms with thin walls."
    return Draft(bytes(tiles), height, width, [note], True, mice, cheeses, symbols=MEANINGFUL)


def _walls(drawn: Lines, posts: range, down: int) -> bytearray:
    """The tiles, from each line of posts and the line midway between each two."""

    @cache
    def tiles_of(text: str, has_posts: bool) -> bytearray:
        line = (
            text[posts.start : posts.stop]
            .ljust(posts.stop - posts.start)
            .encode("ascii", "replace")
        )
        tiles = bytearray([WALL if has_posts else OPEN]) * (2 * len(posts) - 1)
        if not has_posts:
            tiles[::2] = line[:: posts.step].translate(UPRIGHT)
        elif _has_half_a_wall(dashes := line.translate(LEVEL), posts.step):
            raise PuzzleError(
                f"A wall on line {drawn.number_of(text)} does not reach from post to post."
            )
        else:
            tiles[1::2] = dashes[posts.step // 2 :: posts.step]
        return tiles

    height = 2 * (len(drawn) // down) + 1
    return bytearray().join(tiles_of(drawn.texts[y * down // 2], y % 2 == 0) for y in range(height))


def _marks(drawn: Lines) -> Iterator[tuple[int, int, str]]:
    """The line and column of each end and each patch of mud."""
    for y in drawn.positions(lambda text: text.strip("-+| ")):
        for found in re.finditer(MARK, drawn.texts[y]):
            if found[0] not in MEANINGFUL or found[0].isdigit():
                raise PuzzleError(
                    f"The {name(found[0])} on line {drawn.numbers[y]:,} is not part of a thin-wall "
                    "maze. A room may hold S for the mouse, G for a cheese or ~ for mud."
                )
            yield y, found.start(), found[0]


def _drawn_lines(lines: Lines) -> Lines | None:
    """The lines with `+` for each post, if this is a drawing."""
    if not any(re.search(STROKE, text) for text in lines.distinct[:3]):
        return None
    boxes = str.maketrans(BOXES)
    lines = with_posts(lines.map(lambda text: _plainly(text, boxes)))
    inked = lines.positions(str.strip)
    lines = lines[inked[0] : inked[-1] + 1]
    if len(lines) > 4 and not any(lines.texts[1::2]):  # double-spaced
        lines = lines.filter(bool)
    if len(lines) < 3 or not _is_border(lines.texts[0]) or re.search(r"[+#]", lines.texts[1]):
        return None
    if not _is_border(lines.texts[-1]):
        raise PuzzleError(f"The drawing is cut off or out of shape at line {lines.numbers[-1]:,}.")
    return lines


def _plainly(text: str, boxes: dict[int, str]) -> str:
    text = (text if text.isascii() else text.translate(boxes)).expandtabs()
    return text.replace("o", "+") if "o-" in text or not text.strip("o ") else text


def _is_border(text: str) -> bool:
    text = text.strip(" ")
    if len(text) < 3 or text[0] != "+" or text[-1] != "+" or not re.fullmatch(BORDER, text):
        return False
    return "-" in text or bool(re.fullmatch(r"(?:\+ {3})++\+", text))


def _pitch_across(drawn: Lines, left: int) -> int:
    """The largest step that has every post and upright wall on it.

    Some drawings have posts only where walls meet. In the others, the top line sets the pitch.
    """
    top = drawn.texts[0]
    pitch = gcd(*(found.start() - left for found in re.finditer(r"\+", top)))
    has_all_posts = {text.count("+") for text in drawn.distinct} == {0, top.count("+")} != {0, 2}
    for text in drawn.distinct:
        on_pitch = text[left::pitch]
        if any(on_pitch.count(symbol) != text.count(symbol) for symbol in "+|"):
            offsets = [found.start() - left for found in re.finditer(r"[+|]", text)]
            pitch = 0 if has_all_posts or offsets[0] < 0 else gcd(pitch, *offsets)
        if pitch < 2:
            number = drawn.number_of(text)
            raise PuzzleError(f"The walls on line {number} do not line up with the posts.")
    return pitch


def _pitch_down(drawn: Lines) -> int:
    pitch = 0
    for y in drawn.positions(lambda text: "+" in text or "-" in text):
        if (pitch := gcd(pitch, y)) == 1:
            raise PuzzleError(
                f"A line of rooms is missing or extra near line {drawn.numbers[y]:,}."
            )
    return pitch


def _has_half_a_wall(dashes: bytes, pitch: int) -> bool:
    """Whether something between two posts differs from its mirror image."""
    return any(dashes[k::pitch] != dashes[pitch - k :: pitch] for k in range(1, (pitch + 1) // 2))
