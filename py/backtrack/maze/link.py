"""A maze as the fields of a link. See docs/maze.md."""

from backtrack.core import limits, links
from backtrack.core.errors import LinkError
from backtrack.maze.blocks import from_lanes, lanes
from backtrack.maze.model import MUD, WALL, Cell, Maze, check_size, posts
from backtrack.maze.shapes import SHAPES
from backtrack.maze.shapes.model import ShapedMaze

READABLE_TILES = 150
TO_DIGITS = bytes.maketrans(b"\0\1\2", b"012")
FROM_DIGITS = bytes.maketrans(b"012", b"\0\1\2")


def encode(maze: Maze, hide: bool = False) -> links.Fields:
    r"""
    >>> from backtrack.maze import read
    >>> encode(read("S#G\n.~."))
    {'tiles': '2x3', 'start': '0,0', 'goal': '0,2', 'grid': '010-020'}

    A maze does not spell out its route, so there is nothing to hide.
    """
    is_shaped = isinstance(maze, ShapedMaze)
    fields = {"shape": maze.shape.name} if is_shaped else {}
    fields |= {
        "cells" if is_shaped else "rooms" if maze.thin else "tiles": f"{maze.rows}x{maze.columns}",
        "start": "{},{}".format(*maze.start),
        "goal": ";".join(f"{row},{column}" for row, column in maze.goals),
    }
    if maze.diagonals:
        fields["diagonals"] = "cut" if maze.cut_corners else "1"
    if len(maze.tiles) <= READABLE_TILES and not is_shaped:
        digits = maze.tiles.translate(TO_DIGITS).decode()
        rows = (digits[first : first + maze.width] for first in range(0, len(digits), maze.width))
        return fields | {"grid": "-".join(rows)}
    for name, tile, places in _planes(maze.thin and not is_shaped):
        if tile == WALL or tile in maze.tiles:
            fields[name] = _pack_bits(maze.tiles[places], tile)
    return fields


def decode(fields: links.Fields) -> Maze:
    if "cells" in fields:
        return _shaped(fields)
    thin = "rooms" in fields
    rows, columns = _pair(links.text_field(fields, "rooms" if thin else "tiles"), "x")
    height, width = (2 * rows + 1, 2 * columns + 1) if thin else (rows, columns)
    check_size(height, width)
    diagonals = fields.get("diagonals")
    if diagonals not in (None, "1", "cut"):
        raise LinkError(links.DAMAGED)
    if "grid" in fields:
        tiles = _from_digits(fields["grid"], height, width)
    else:
        tiles = _from_planes(fields, height, width, thin)
    ends = _ends(fields)
    return Maze(tiles, height, width, *ends, thin, bool(diagonals), diagonals == "cut")


def _shaped(fields: links.Fields) -> ShapedMaze:
    from backtrack.maze.shapes.tilings import tiling

    name, size = links.text_field(fields, "shape"), _pair(fields["cells"], "x")
    if name not in SHAPES:
        raise LinkError("This link is for a shape of maze that this version does not have.")
    check_size(*size)
    shape = tiling(name, *size)
    tiles = _from_planes(fields, len(shape.cells), shape.stride, thin=False)
    return ShapedMaze(tiles, *size, *_ends(fields), grid=name)


def _ends(fields: links.Fields) -> tuple[Cell, tuple[Cell, ...]]:
    start = _pair(links.text_field(fields, "start"), ",")
    cheeses = links.text_field(fields, "goal").split(";")
    limits.check(len(cheeses), limits.MAZE_CHEESES, "cheeses")
    return start, tuple(_pair(cheese, ",") for cheese in cheeses)


def _planes(thin: bool) -> list[tuple[str, int, slice]]:
    """In a thin maze, walls come and go only at odd places, and mud only at even ones."""
    odd, even, every = slice(1, None, 2), slice(0, None, 2), slice(None)
    return [("walls", WALL, odd if thin else every), ("mud", MUD, even if thin else every)]


def _pack_bits(tiles: bytes, tile: int) -> str:
    bits = tiles.translate(b"0" * tile + b"1" + b"0" * (255 - tile))
    bits += b"0" * (-len(bits) % 8)
    return links.pack(int(bits, 2).to_bytes(len(bits) // 8))


def _unpack_bits(text: str, count: int, tile: int) -> bytes:
    size = (count + 7) // 8
    data = links.unpack(text, size)
    if len(data) != size:
        raise LinkError(links.DAMAGED)
    bits = f"{int.from_bytes(data):0{8 * size}b}".encode()
    return bits[:count].translate(bytes.maketrans(b"01", bytes([0, tile])))


def _from_planes(fields: links.Fields, height: int, width: int, thin: bool) -> bytes:
    size = height * width
    frame = bytearray(size)
    if thin:
        posts(height, width).fill(WALL, frame)
    tiles = lanes(frame)
    for name, tile, places in _planes(thin):
        if tile == WALL or name in fields:
            plane, count = bytearray(size), len(range(size)[places])
            plane[places] = _unpack_bits(links.text_field(fields, name), count, tile)
            tiles |= lanes(plane)
    return from_lanes(tiles, size)


def _from_digits(grid: str, height: int, width: int) -> bytes:
    rows = grid.split("-")
    if len(rows) != height or any(len(row) != width or row.strip("012") for row in rows):
        raise LinkError(links.DAMAGED)
    return "".join(rows).encode().translate(FROM_DIGITS)


def _pair(text: str, separator: str) -> Cell:
    first, _, second = text.partition(separator)
    return links.number(first), links.number(second)
