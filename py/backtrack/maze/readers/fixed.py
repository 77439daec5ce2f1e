"""The two forms that say their own size and leave nothing to infer."""

import re

from backtrack.core.errors import PuzzleError
from backtrack.core.wording import counted
from backtrack.maze.model import OPEN, WALL, check_size, place
from backtrack.maze.readers.draft import Draft
from backtrack.maze.readers.lines import Lines
from backtrack.maze.readers.symbols import name

MAP_HEADER = (
    r"(?mi)^ *+type \w++ *+\n *+(height|width) (\d{1,9}) *+\n *+\w++ (\d{1,9}) *+\n *+map *+\n"
)
MAP_FLOORS, MAP_WALLS = ".GS", "@OTW"
CONSOLE_TILES = bytes.maketrans(b"10", bytes([OPEN, WALL]))


def moving_ai(text: str, wall: str | None) -> Draft | None:
    """A map of the Moving AI benchmarks. Its G and S are ground and swamp, not ends."""
    head = "\n".join(line for line in text[:1000].split("\n") if line.strip())
    found = re.search(MAP_HEADER, head)
    if not found:
        return None
    height, width = int(found[2]), int(found[3])
    if found[1].lower() == "width":
        height, width = width, height
    check_size(height, width)
    lines = Lines.of(text).map(str.strip)
    body = lines[lines.positions(lambda line: line.lower() == "map")[0] + 1 :]
    rows = body.filter(lambda line: line and " " not in line)  # a note has spaces
    for row in rows.distinct:
        if len(row) != width:
            number, length = rows.number_of(row), counted(len(row), "tile")
            raise PuzzleError(f"The row on line {number} has {length}, but the width is {width:,}.")
    if len(rows) != height:
        raise PuzzleError(f"The map has {counted(len(rows), 'row')}, but its height is {height:,}.")
    grid, walls = "".join(rows.texts), MAP_WALLS if wall is None else wall
    if odd := re.search(f"[^{re.escape(MAP_FLOORS + MAP_WALLS + walls)}]", grid):
        where = place(divmod(odd.start(), width))
        raise PuzzleError(f"The {name(odd[0])} at {where} is not a tile of a Moving AI map.")
    codes = dict.fromkeys(MAP_FLOORS + MAP_WALLS, OPEN) | dict.fromkeys(walls, WALL)
    tiles = grid.translate(str.maketrans(codes)).encode()
    return Draft(
        tiles, height, width, [f"Read as a Moving AI map of {height:,} × {width:,} tiles."]
    )


def console(lines: Lines) -> Draft | None:
    """As typed at a console: rows, columns, the grid, and the row and column of each end."""
    text = " ".join(lines.texts).replace(",", " ").replace(";", " ")
    words = text.split(maxsplit=2)
    if len(words) < 3 or len(rest := words.pop().rsplit(maxsplit=4)) < 5:
        return None
    digits = rest[0].replace(" ", "").replace("\t", "")
    if not all(re.fullmatch(r"-?[0-9]{1,9}", word) for word in words + rest[1:]):
        return None
    height, width, *ends = map(int, words + rest[1:])
    if height < 1 or height * width != len(digits) or len(digits) < 2 or digits.strip("01"):
        return None
    lengths = [len(line) for line in lines.distinct if line.strip()]
    if len(lengths) > 1 and len(set(lengths)) == 1 and lengths[0] > 3:
        return None  # a matrix that only happens to add up
    check_size(height, width)
    note = f"Read as the console form: {height:,} × {width:,} tiles where 0 is wall, and both ends."
    tiles = digits.encode().translate(CONSOLE_TILES)
    return Draft(tiles, height, width, [note], False, [(ends[0], ends[1])], [(ends[2], ends[3])])
