"""Thin walls drawn in text: `+--+`, micromouse `o---o`, or box-drawing characters."""

import re
from math import gcd

from backtrack.core import limits
from backtrack.core.errors import PuzzleError
from backtrack.core.wording import counted
from backtrack.maze.model import MOST_CHEESES, MUD, OPEN, WALL, Cell, check_size, posts
from backtrack.maze.readers.draft import Draft
from backtrack.maze.readers.lines import Line
from backtrack.maze.readers.symbols import CHEESES, MICE, MUDS, TRAIL, name

BOXES = {chr(code): "+" for code in range(0x2500, 0x2580)}
BOXES |= dict.fromkeys("─━═–—", "-") | dict.fromkeys("│┃║", "|")
BORDER = r"[-+ ]*+[A-Za-z^]?[-+ ]*+"  # perhaps with an end in its gap
IGNORED = frozenset(TRAIL + ".*·")  # routes that someone has drawn in
LEVEL = bytes(WALL if byte == ord("-") else OPEN for byte in range(256))
UPRIGHT = bytes(WALL if byte == ord("|") else OPEN for byte in range(256))


def drawing(lines: list[Line]) -> Draft | None:
    lines = _drawn_lines(lines)
    if not lines:
        return None
    left = lines[0].text.index("+")
    across, down = _pitch_across(lines, left), _pitch_down(lines)
    right = max(max(text.rfind("+"), text.rfind("|")) for _, text in lines)
    rows, columns = (len(lines) - 1) // down, (right - left) // across
    height, width = 2 * rows + 1, 2 * columns + 1
    check_size(height, width)
    tiles = bytearray(height * width)
    posts(height, width).fill(WALL, tiles)
    for row in range(height):
        number, text = lines[row * down // 2]
        line = text[left : right + 1].ljust(right + 1 - left).encode("ascii", "replace")
        first, last = row * width, (row + 1) * width
        if row % 2:
            tiles[first:last:2] = line[::across].translate(UPRIGHT)
        else:
            tiles[first + 1 : last : 2] = _level_walls(line.translate(LEVEL), across, number)
    mice: list[Cell] = []
    cheeses: list[Cell] = []
    for offset, (number, text) in enumerate(lines):
        for found in re.finditer(r"[^-+| ]", text) if text.strip("-+| ") else ():
            row = min(offset // down, rows - 1)
            column = min(max((found.start() - left) // across, 0), columns - 1)
            if found[0] in MUDS:
                tiles[(2 * row + 1) * width + 2 * column + 1] = MUD
            elif found[0] in MICE | CHEESES and not found[0].isdigit():
                (mice if found[0] in MICE else cheeses).append((row, column))
                limits.check(max(len(mice), len(cheeses)), MOST_CHEESES, "cheeses")
            elif found[0] not in IGNORED:
                raise PuzzleError(
                    f"The {name(found[0])} on line {number:,} is not part of a thin-wall maze. "
                    "A room may hold S for the mouse, G for a cheese or ~ for mud."
                )
    note = f"Read as {rows:,} × {counted(columns, 'room')} with thin walls."
    return Draft(bytes(tiles), height, width, [note], True, mice, cheeses)


def _drawn_lines(lines: list[Line]) -> list[Line]:
    """From the top border to the bottom one, with `+` for each post. Empty if it is no drawing."""
    if not any("-" in text or "+" in text or not text.isascii() for _, text in lines):
        return []
    boxes = str.maketrans(BOXES)
    lines = [Line(number, _plainly(text, boxes)) for number, text in lines]
    borders = [index for index, line in enumerate(lines) if _is_border(line.text)]
    if len(borders) < 2 or re.search(r"[+#]", lines[borders[0] + 1].text):
        return []
    first, last = borders[0], borders[-1]
    for number, text in lines[max(first - 1, 0) : first] + lines[last + 1 : last + 3]:
        if text.strip().startswith(("|", "+")) or text.strip().endswith("|"):
            raise PuzzleError(f"The drawing is cut off or out of shape at line {number:,}.")
    return lines[first : last + 1]


def _plainly(text: str, boxes: dict[int, str]) -> str:
    text = (text if text.isascii() else text.translate(boxes)).expandtabs()
    return text.replace("o", "+") if "o-" in text or not text.strip("o ") else text


def _is_border(text: str) -> bool:
    text = text.strip(" ")
    if len(text) < 3 or text[0] != "+" or text[-1] != "+" or not re.fullmatch(BORDER, text):
        return False
    return "-" in text or bool(re.fullmatch(r"(?:\+ {3})++\+", text))


def _pitch_across(lines: list[Line], left: int) -> int:
    """The largest step that has every post and upright wall on it.

    Some drawings have posts only where walls meet. In the others, the top line sets the pitch.
    """
    top = lines[0].text
    pitch = gcd(*(found.start() - left for found in re.finditer(r"\+", top)))
    has_all_posts = {text.count("+") for _, text in lines} == {0, top.count("+")} != {0, 2}
    for number, text in lines:
        on_pitch = text[left::pitch]
        if any(on_pitch.count(symbol) != text.count(symbol) for symbol in "+|"):
            offsets = [found.start() - left for found in re.finditer(r"[+|]", text)]
            pitch = 0 if has_all_posts or offsets[0] < 0 else gcd(pitch, *offsets)
        if pitch < 2:
            raise PuzzleError(f"The walls on line {number:,} do not line up with the posts.")
    return pitch


def _pitch_down(lines: list[Line]) -> int:
    pitch = 0
    for offset, (number, text) in enumerate(lines):
        if "+" in text or "-" in text:
            pitch = gcd(pitch, offset)
            if pitch == 1:
                raise PuzzleError(f"A line of rooms is missing or extra near line {number:,}.")
    return pitch


def _level_walls(dashes: bytes, pitch: int, number: int) -> bytes:
    """What is midway between each two posts. Half a wall is refused."""
    if any(dashes[k::pitch] != dashes[pitch - k :: pitch] for k in range(1, (pitch + 1) // 2)):
        raise PuzzleError(f"A wall on line {number:,} does not reach from post to post.")
    return dashes[pitch // 2 :: pitch]
