"""The ground that a shaped maze is built on: a grid, cut to an outline, with its ends."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from math import ceil, dist, sqrt

from backtrack.core import limits
from backtrack.core.chance import Chance
from backtrack.core.errors import PuzzleError
from backtrack.core.jobs import WORKING, Job
from backtrack.maze.makers.builders import Passage, Site, shuffled
from backtrack.maze.makers.make import Recipe
from backtrack.maze.model import OPEN, WALL, Cell
from backtrack.maze.shapes import stencils
from backtrack.maze.shapes.model import ShapedMaze
from backtrack.maze.shapes.paths import CELLS_PER_REPORT, spreading
from backtrack.maze.shapes.tilings import TILINGS, Rings, Tiling, tiling

THINNEST_STROKE = 3  # rows
SPECK = 4  # rooms; a smaller piece of an outline is left out


class ShapedSite(Site):
    maze: ShapedMaze

    def __init__(self, maze: ShapedMaze) -> None:
        super().__init__(maze)
        self._rooms, self._is_whole = [*maze.rooms], 0 not in maze.outline

    def beside(self, room: Cell) -> list[Cell]:
        return [*self.maze.shape.ways[room]] if self._is_whole else self.maze.beside(room)

    def any_room(self, chance: Chance) -> Cell:
        return chance.pick(self._rooms)

    def middle_room(self) -> Cell:
        return self._rooms[len(self._rooms) // 2]

    def rooms(self) -> Iterator[Cell]:
        return iter(self._rooms)

    def shuffled_passages(self, chance: Chance) -> Iterator[Passage]:
        for index in shuffled(len(self.tiles), chance):
            if rooms := self.maze.parted_by(index):
                yield Passage(*rooms)

    def spare_walls(self) -> int:
        return sum(len(self.beside(room)) for room in self._rooms) // 2 - len(self._rooms) + 1


def ground_for(recipe: Recipe) -> Job[ShapedMaze]:
    """The maze that a builder begins with."""
    grid, rooms = recipe.shape, recipe.rows * recipe.columns
    if (maze := recipe.within) is not None:
        piece = yield from spreading(maze.start, lambda at: [(near, 0) for near in maze.beside(at)])
        if len(piece) < len(maze.rooms):
            raise PuzzleError("No maze can be built within an outline that is in pieces.")
        return walled(maze.shape, maze.rooms)
    if recipe.word is not None:
        return (yield from _cutting(grid, stencils.lettered(recipe.word), rooms, is_lettering=True))
    stencil = stencils.drawn(recipe.outline) if recipe.outline else recipe.stencil
    if stencil is not None:
        return (yield from _cutting(grid, stencil, rooms))
    shape = tiling(grid, recipe.rows, recipe.columns)
    return walled(shape, shape.cells)


def walled(shape: Tiling, rooms: Collection[Cell]) -> ShapedMaze:
    """These rooms, with every wall up. The ends are in opposite corners, or rim and centre."""
    tiles = bytearray([WALL]) * (len(shape.cells) * shape.stride)
    for room in rooms:
        tiles[shape.index(room)] = OPEN
    if len(rooms) < len(shape.cells):
        slant = {room: round(sum(shape.middle(room)), 6) for room in sorted(rooms)}
        start, goal = min(slant, key=slant.__getitem__), max(slant, key=slant.__getitem__)
    elif isinstance(shape, Rings):
        start, goal = (shape.rows - 1, 0), (0, 0)
    else:
        start, goal = shape.cells[0], shape.cells[-1]
    return ShapedMaze(bytes(tiles), shape.rows, shape.columns, start, (goal,), grid=shape.name)


def cleared(maze: ShapedMaze) -> ShapedMaze:
    tiles = bytearray([WALL]) * len(maze.tiles)
    for room in maze.rooms:
        for index in maze.index(room), *(maze.between(room, near) for near in maze.beside(room)):
            tiles[index] = OPEN
    return replace(maze, tiles=bytes(tiles))


def resized(maze: ShapedMaze, rows: int, columns: int) -> ShapedMaze:
    """Keep what fits. New rooms have no walls, and a lost end goes where a new one would."""
    if 0 in maze.outline:
        raise PuzzleError("A maze within an outline keeps its size.")
    shape = tiling(maze.grid, rows, columns)
    sized = cleared(walled(shape, shape.cells))
    tiles = bytearray(sized.tiles)
    for room in filter(sized.__contains__, maze.rooms):
        tiles[sized.index(room)] = maze[room]
        for near in filter(sized.__contains__, maze.beside(room)):
            tiles[sized.between(room, near)] = maze.tiles[maze.between(room, near)]
    start = maze.start if maze.start in sized else sized.start
    goals = tuple(filter(sized.__contains__, maze.goals)) or sized.goals
    return replace(sized, tiles=bytes(tiles), start=start, goals=goals)


def _cutting(grid: str, stencil: str, rooms: int, is_lettering: bool = False) -> Job[ShapedMaze]:
    """About so many rooms, in the shape of a stencil. Its pieces are joined by corridors."""
    lines = _trimmed(stencil)
    across, down = TILINGS[grid].pitch
    unit = sqrt(rooms * across * down / stencil.count("#"))  # the side of one `#`
    if is_lettering:  # its strokes are all as thick, and thick enough to read
        unit = max(THINNEST_STROKE, round(unit / down)) * down
    width, height = len(lines[0]) * unit, len(lines) * unit
    if grid == "round":
        corners = (
            (x * unit, (y + 0.5) * unit)
            for y, line in enumerate(lines)
            if "#" in line
            for x in (line.find("#"), line.rfind("#") + 1)
        )
        shape = tiling(grid, ceil(max(dist(at, (width / 2, height / 2)) for at in corners)), 0)
    else:
        shape = tiling(grid, max(1, round(height / down)), max(2, round(width / across)))
    left, top = (shape.extent[0] - width) / 2, (shape.extent[1] - height) / 2
    inked = []
    for number, cell in enumerate(shape.cells):
        x, y = shape.middle(cell)
        row, column = (int(round(at / unit, 6) // 1) for at in (y - top, x - left))
        if 0 <= row < len(lines) and 0 <= column < len(lines[0]) and lines[row][column] == "#":
            inked.append(cell)
        if number % CELLS_PER_REPORT == 0:
            yield WORKING
    if not inked:
        raise PuzzleError("That outline is too thin for so few rooms. Give more rows or columns.")
    return walled(shape, (yield from _joined(shape, inked)))


def _trimmed(stencil: str) -> list[str]:
    """Its lines, all as long, without the blank around the figure."""
    lines = stencil.splitlines()
    inked = [number for number, line in enumerate(lines) if "#" in line]
    if not inked:
        raise PuzzleError("That outline is empty.")
    left = min(lines[number].find("#") for number in inked)
    right = max(lines[number].rfind("#") for number in inked) + 1
    limits.check((right - left) * len(lines), limits.MAZE_STENCIL_PIXELS, "pixels in an outline")
    return [line.ljust(right)[left:right] for line in lines[inked[0] : inked[-1] + 1]]


def _joined(shape: Tiling, inked: list[Cell]) -> Job[set[Cell]]:
    """Without the specks, and with a short corridor to each piece that is left."""

    def within_the_ink(cell: Cell) -> list[tuple[Cell, int]]:
        return [(near, 0) for near in shape.ways[cell] if near in unmet]

    unmet, pieces = set(inked), []
    for cell in filter(unmet.__contains__, inked):
        pieces.append([*(yield from spreading(cell, within_the_ink))])
        unmet.difference_update(pieces[-1])
    largest = max(pieces, key=len)
    kept = [piece for piece in pieces if len(piece) >= SPECK] or [largest]
    rooms = {cell for piece in kept for cell in piece}
    if len(kept) == 1:
        return rooms
    parents = yield from spreading(
        largest[0], lambda at: [(near, near not in rooms) for near in shape.ways[at]]
    )
    traced = set()
    for piece in kept:
        back: Cell | None = piece[0]
        while back and back not in traced:
            traced.add(back)
            back = parents[back]
    return rooms | traced
