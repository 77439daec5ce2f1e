"""What an outline is cut from: one of our drawings, a word, or a picture.

A stencil is text, with a line for each row and `#` wherever the maze is to be.
"""

from math import cos, sin, sqrt, tau
from unicodedata import combining, normalize

from backtrack.core import limits
from backtrack.core.errors import PuzzleError
from backtrack.maze.blocks import bits, from_bits
from backtrack.maze.model import close_border, sides
from backtrack.maze.shapes import Point
from backtrack.maze.shapes.model import ShapedMaze

FINENESS = 2  # a drawing's stencil has this many rows to each of its units
TRACING = 3  # and a maze's has this many to each room
MOST_RIM = 0.25  # the share of its rooms' sides that may lie on an outline which is to be known
CONTRAST = 36  # in any one channel, between a figure and its background
PLAIN = 0.7  # the share of a picture's rim that must be background


def _polygon(corners: str) -> list[Point]:
    return [(int(x), int(y)) for x, y in (corner.split(",") for corner in corners.split())]


def _heart(turn: float) -> Point:
    drop = 13 * cos(turn) - 5 * cos(2 * turn) - 2 * cos(3 * turn) - cos(4 * turn)
    return 50 + 48 * sin(turn) ** 3, 38 - 3 * drop


def _star(corner: int) -> Point:
    radius, turn = 24 if corner % 2 else 50, corner * tau / 10
    return 50 + radius * sin(turn), 50 - radius * cos(turn)


DRAWINGS = {  # each in a square of 100
    "heart": [_heart(step * tau / 80) for step in range(80)],
    "star": [_star(corner) for corner in range(10)],
    "cat": _polygon(
        "6,0 20,12 34,12 48,0 50,24 48,34 41,43 54,52 64,66 68,80 68,88 78,87 82,80 80,66 79,54 "
        "84,45 92,44 94,51 90,56 91,66 93,81 88,94 77,100 6,100 6,93 12,90 9,72 9,56 14,43 "
        "6,34 4,24"
    ),
    "fish": _polygon(
        "0,38 8,26 20,17 33,13 44,0 60,2 56,17 68,24 77,31 100,13 94,38 100,63 77,45 68,52 56,59 "
        "58,72 46,71 37,63 20,59 8,50"
    ),
    "tree": _polygon(
        "42,0 66,30 55,30 76,57 63,57 84,85 50,85 50,100 34,100 34,85 0,85 21,57 8,57 29,30 18,30"
    ),
}

# Every stroke is joined side to side, so that a mouse can walk all of a letter.
_LETTERING = {
    "ABCDEFGHI": """
        ### ###. ### ###. ### ### #### #.# ###
        #.# #.#. #.. #.## #.. #.. #... #.# .#.
        ### #### #.. #..# ##. ##. #.## ### .#.
        #.# #..# #.. #.## #.. #.. #..# #.# .#.
        #.# #### ### ###. ### #.. #### #.# ###""",
    "JKLMNOPQR": """
        ..# #.## #.. ##### ##..# ### ### ####. ###.
        ..# #.#. #.. #.#.# ###.# #.# #.# #..#. #.#.
        ..# ###. #.. #.#.# #.#.# #.# ### #..#. ####
        #.# #.## #.. #...# #.### #.# #.. #.##. #..#
        ### #..# ### #...# #..## ### #.. ##### #..#""",
    "STUVWXYZ": """
        ### ### #.# #...# #...# ##.## #.# ####
        #.. .#. #.# #...# #...# .###. #.# ..##
        ### .#. #.# ##.## #.#.# ..#.. ### .##.
        ..# .#. #.# .###. #.#.# .###. .#. ##..
        ### .#. ### ..#.. ##### ##.## .#. ####""",
    "0123456789 ": """
        ### ##. ### ### #.# ### ### ### ### ### .
        #.# .#. ..# ..# #.# #.. #.. ..# #.# #.# .
        #.# .#. ### .## ### ### ### ..# ### ### .
        #.# .#. #.. ..# ..# ..# #.# ..# #.# ..# .
        ### ### ### ### ..# ### ### ..# ### ### .""",
}
LETTERS = {
    letter: rows
    for letters, drawn in _LETTERING.items()
    for letter, *rows in zip(letters, *map(str.split, drawn.strip().splitlines()), strict=True)
}


def drawn(name: str) -> str:
    corners = [(x * FINENESS, y * FINENESS) for x, y in DRAWINGS[name]]
    edges = [*zip(corners, corners[1:] + corners[:1], strict=True)]
    lines = []
    for level in (row + 0.5 for row in range(100 * FINENESS)):
        crossings = sorted(
            round(x + (u - x) * (level - y) / (v - y))
            for (x, y), (u, v) in edges
            if (y < level) != (v < level)
        )
        line = ""
        for number, crossing in enumerate(crossings):
            line = line.ljust(crossing, ".#"[number % 2])
        lines.append(line)
    return "\n".join(lines)


def lettered(word: str) -> str:
    """
    >>> print(lettered("Hé"))
    #.#.###
    #.#.#..
    ###.##.
    #.#.#..
    #.#.###
    """
    plain = "".join(sign for sign in normalize("NFKD", word.upper()) if not combining(sign))
    plain = " ".join(plain.split())
    limits.check(len(plain), limits.MAZE_WORD_LETTERS, "letters in a maze's outline")
    if strange := [sign for sign in plain if sign not in LETTERS]:
        raise PuzzleError(f"An outline can spell A to Z and 0 to 9, but not “{strange[0]}”.")
    return "\n".join(map(".".join, zip(*map(LETTERS.__getitem__, plain), strict=True)))


def traced(maze: ShapedMaze) -> str:
    """The outline of a maze, from which one of another size can be cut."""
    width, height = maze.shape.extent
    fineness = min(TRACING, sqrt(limits.MAZE_STENCIL_PIXELS / (width * height)))
    across = [(at + 0.5) / fineness for at in range(int(width * fineness))]
    down = [(at + 0.5) / fineness for at in range(int(height * fineness))]
    cell_at, rooms = maze.shape.cell_at, maze.rooms
    return "\n".join("".join(".#"[cell_at((x, y)) in rooms] for x in across) for y in down)


def fewest_rooms(maze: ShapedMaze) -> int:
    """That still show its outline. A thin figure, such as a word, cannot shrink far."""
    edges = sum(len(maze.shape.steps(room)) for room in maze.rooms)
    rim = 1 - sum(len(maze.beside(room)) for room in maze.rooms) / edges
    return round(len(maze.rooms) * min(1, rim / MOST_RIM) ** 2)


def silhouette(pixels: bytes, width: int, height: int) -> str:
    """The figure on a plain background, with all that it encloses. Pixels are grey, RGB or RGBA.

    >>> silhouette(bytes([255] * 5 + [0, 0] + [255] * 5), 4, 3).split()
    ['....', '.##.', '....']
    """
    area = width * height
    limits.check(area, limits.MAZE_STENCIL_PIXELS, "pixels in an outline")
    depth = len(pixels) // area if width > 0 < height else 0
    if depth not in (1, 3, 4) or len(pixels) != depth * area:
        raise PuzzleError("A picture needs 1, 3 or 4 bytes for each of its pixels.")
    frame, figure = bytearray(area), 0
    close_border(frame, height, width)
    for channel in (pixels[first::depth] for first in range(depth)):
        shades = sorted(b"".join(channel[side] for side in sides(height, width)))
        ground = shades[len(shades) // 2]
        figure |= bits(channel.translate(bytes(abs(v - ground) > CONTRAST for v in range(256))))
    rim = bits(frame)
    if not figure or (rim & ~figure).bit_count() < PLAIN * rim.bit_count():
        raise PuzzleError("An outline needs a picture of a figure on a plain background.")
    # Light floods in from the rim. A row's end spills only into the next row's rim, lit already.
    clear, lit = ~figure & (1 << area) - 1, rim & ~figure
    while (wider := clear & (lit | lit << 1 | lit >> 1 | lit << width | lit >> width)) != lit:
        lit = wider
    text = from_bits(lit, area).decode().translate("#.")
    return "\n".join(text[first : first + width] for first in range(0, area, width))
