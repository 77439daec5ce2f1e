"""A maze boiled down for speed: cells are numbers, and a byte for each says where it leads."""

from typing import NamedTuple

from backtrack.core.jobs import WORKING, Job
from backtrack.maze.blocks import from_lanes, lanes, where
from backtrack.maze.model import MUD, OPEN, Cell, Maze
from backtrack.maze.moves import BATCH, SHIFTS, STRAIGHT

UNSEEN, ORIGIN = 0, 9  # a search marks any other cell with 1 + the code of the move into it


class Graph(NamedTuple):
    exits: bytes  # bit k is set where the move with code k can be made
    columns: int
    diagonals: bool = False

    def number(self, cell: Cell) -> int:
        return cell[0] * self.columns + cell[1]

    def offsets(self) -> list[int]:
        """What each move adds to a cell's number."""
        shifts = SHIFTS if self.diagonals else SHIFTS[:STRAIGHT]
        return [down * self.columns + right for down, right in shifts]

    def ways(self) -> list[tuple[tuple[int, int], ...]]:
        """For each byte of `exits`, the offset and the mark of each of its moves."""
        ways: list[tuple[tuple[int, int], ...]] = [()]
        for mark, offset in enumerate(self.offsets(), 1):
            ways += [(*fewer, (offset, mark)) for fewer in ways]
        return ways


def graph_of(maze: Maze) -> Job[Graph]:
    free = where(maze.tiles, OPEN, MUD)
    if not maze.thin:
        return (yield from graph_of_tiles(free, maze.width, maze.diagonals))
    right = lanes(maze.cells._replace(left=2).cut(free))
    yield WORKING
    down = lanes(maze.cells._replace(top=2, rows=maze.rows - 1).cut(free))
    return (yield from _joined(right, down, maze.rows, maze.columns, maze.diagonals))


def graph_of_tiles(free: bytes, width: int, diagonals: bool = False) -> Job[Graph]:
    """The graph in which each free tile leads to the free tiles beside it."""
    yield WORKING
    tiles = lanes(free)
    yield WORKING
    right, down = tiles & tiles >> 8, tiles & tiles >> 8 * width
    return (yield from _joined(right, down, len(free) // width, width, diagonals))


def _joined(right: int, down: int, rows: int, columns: int, diagonals: bool) -> Job[Graph]:
    """Every move follows from which cells are joined to the right, and which downwards."""
    yield WORKING
    right &= lanes((b"\1" * (columns - 1) + b"\0") * rows)
    cell, row = 8, 8 * columns
    moves = [(down, row), (down, 0), (right, cell), (right, 0)]
    if diagonals:
        yield WORKING
        square = right & down & right >> row & down >> cell
        moves += [(square, row + cell), (square, row), (square, cell), (square, 0)]
    exits = 0
    for code, (joined, shift) in enumerate(moves):
        yield WORKING
        exits |= joined << shift + code
    yield WORKING
    return Graph(from_lanes(exits, rows * columns), columns, diagonals)


def retracing(graph: Graph, marks: bytearray, end: int) -> Job[bytes]:
    """The codes of the moves by which a search came from its origin to `end`."""
    offsets, codes = graph.offsets(), bytearray()
    while True:
        for _ in range(BATCH):
            mark = marks[end]
            if mark == ORIGIN:
                return bytes(codes[::-1])
            codes.append(mark - 1)
            end -= offsets[mark - 1]
        yield WORKING
