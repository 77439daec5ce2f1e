"""A maze boiled down for speed: cells are numbers, and a byte for each says where it leads."""

from typing import NamedTuple

from backtrack.core.jobs import WORKING, Job
from backtrack.maze.blocks import bits, from_bits, from_lanes, lanes, where
from backtrack.maze.model import MUD, OPEN, Cell, Maze
from backtrack.maze.moves import BATCH, SHIFTS, STRAIGHT

ORIGIN = 9  # a search marks any other cell that it reaches with 1 + the code of the move into it
PRUNINGS = 64  # more rounds would cost more than they save
CORRIDOR = 20  # cells: to pass a fork costs about as much as a walk of this length saves
EXIT_COUNTS = bytes(map(int.bit_count, range(256)))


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

    def is_mostly_corridors(self) -> bool:
        counts = self.exits.translate(EXIT_COUNTS, b"\0")
        return len(counts) >= CORRIDOR * (len(counts) - counts.count(2))


def graph_of(maze: Maze, pruned: bool = False) -> Job[Graph]:
    """A thin maze can be `pruned` of dead ends that no route to a cheese would enter."""
    free = where(maze.tiles, OPEN, MUD)
    if not maze.thin:
        return (yield from graph_of_tiles(free, maze.width, maze.diagonals, maze.cut_corners))
    right = maze.cells._replace(left=2).cut(free)
    yield WORKING
    down = maze.cells._replace(top=2, rows=maze.rows - 1).cut(free)
    if pruned and not maze.cut_corners:  # two cuts by way of a dead end can go round mud
        right, down = yield from _without_dead_ends(maze, right, down)
    yield WORKING
    joins = [lanes(right) & _not_last(maze.rows, maze.columns), lanes(down)]
    if maze.diagonals:
        yield WORKING
        joins += _slants(*joins, columns=maze.columns, cut_corners=maze.cut_corners)
    return (yield from _joined(joins, maze.rows, maze.columns))


def _without_dead_ends(maze: Maze, *passages: bytes) -> Job[list[bytes]]:
    """Shut every room that has only one way out, all at once, and do so again and again."""
    ends = bytearray(maze.rows * maze.columns)
    for row, column in maze.start, *maze.goals:
        ends[row * maze.columns + column] = 1
    numbers = []
    for mask in bytes(ends), *passages:
        yield WORKING
        numbers.append(bits(mask))
    kept, right, down = numbers
    for round_ in range(min(PRUNINGS, len(ends))):
        if round_ % 16 == 0:
            yield WORKING
        left, up = right << 1, down << maze.columns
        through = kept | left & right | up & down | (left | right) & (up | down)
        right &= through & through >> 1
        down &= through & through >> maze.columns
    masks = []
    for number in right, down:
        yield WORKING
        masks.append(from_bits(number, len(ends)))
    return masks


def graph_of_tiles(
    free: bytes, width: int, diagonals: bool = False, cut_corners: bool = False
) -> Job[Graph]:
    """The graph in which each free tile leads to the free tiles beside it."""
    yield WORKING
    tiles, height = lanes(free), len(free) // width
    yield WORKING
    inner, right, below = _not_last(height, width), tiles >> 8, tiles >> 8 * width
    yield WORKING
    joins = [tiles & right & inner, tiles & below]
    if cut_corners:
        yield WORKING
        joins += [tiles & below >> 8 & inner, right & below & inner]
    elif diagonals:
        yield WORKING
        joins += _slants(*joins, columns=width, cut_corners=False)
    return (yield from _joined(joins, height, width))


def _not_last(rows: int, columns: int) -> int:
    """The cells that have another to their right."""
    return lanes((b"\1" * (columns - 1) + b"\0") * rows)


def _slants(top: int, left: int, *, columns: int, cut_corners: bool) -> list[int]:
    """Which squares of four cells are joined by a falling diagonal, and which by a rising one.

    That follows from the joins along their sides. A square goes by its top left cell.
    """
    bottom, right = top >> 8 * columns, left >> 8
    if cut_corners:
        return [top & right | left & bottom, left & top | bottom & right]
    return [top & left & bottom & right] * 2


def _joined(joins: list[int], rows: int, columns: int) -> Job[Graph]:
    """Every move follows from the joins: to the right, downwards, and perhaps both `_slants`."""
    right, down, *slants = joins
    cell, row = 8, 8 * columns
    moves = [(down, row), (down, 0), (right, cell), (right, 0)]
    if slants:
        falling, rising = slants
        moves += [(falling, row + cell), (rising, row), (rising, cell), (falling, 0)]
    exits = 0
    for code, (joined, shift) in enumerate(moves):
        yield WORKING
        exits |= joined << shift + code
    yield WORKING
    return Graph(from_lanes(exits, rows * columns), columns, bool(slants))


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
