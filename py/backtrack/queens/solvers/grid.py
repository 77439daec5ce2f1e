"""The open squares of a board as the bits of one integer, so that a move is a single AND."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from backtrack.core.jobs import WORKING, Job
from backtrack.queens.model import Board, Line, Square

SQUARES_PER_REPORT = 800


@dataclass(slots=True, eq=False)
class Need:
    """A row or a column that has no queen yet."""

    line: Line
    squares: int = 0
    failures: int = 1  # how often a search has left it with no square, plus one


def bits(mask: int) -> Iterator[int]:
    """
    >>> list(bits(0b1101))
    [0, 2, 3]
    """
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


class Grid:
    """Only squares that the givens and blocks leave open get a bit: a tight board has few."""

    def __init__(self, board: Board) -> None:
        self.board = board
        span = range(board.size)
        rows, columns = {row for row, _ in board.queens}, {column for _, column in board.queens}
        self.rows = {row: Need(Line("row", row)) for row in span if row not in rows}
        self.columns = {at: Need(Line("column", at)) for at in span if at not in columns}
        self.needs = [*self.columns.values(), *self.rows.values()]
        self.rising = [0] * (2 * board.size)
        self.falling = [0] * (2 * board.size)  # half of them at negative indexes
        self.squares: list[Square] = []
        self.spared = lru_cache(maxsize=4096)(self._spared)

    @property
    def everything(self) -> int:
        return (1 << len(self.squares)) - 1

    @property
    def cost(self) -> int:
        """How many times slower a line is to look at than on a small board."""
        return 1 + len(self.squares) // 1500

    def add(self, row: int, column: int) -> None:
        bit = 1 << len(self.squares)
        self.squares.append((row, column))
        self.rows[row].squares |= bit
        self.columns[column].squares |= bit
        self.rising[row + column] |= bit
        self.falling[row - column] |= bit

    def _spared(self, index: int) -> int:
        """The squares that a queen on this one leaves open."""
        row, column = self.squares[index]
        straight = self.rows[row].squares | self.columns[column].squares
        return self.everything ^ (straight | self.rising[row + column] | self.falling[row - column])

    def unmet(self, needs: list[Need], index: int) -> list[Need]:
        """The needs that a queen on this square leaves."""
        row, column = self.squares[index]
        rest = needs.copy()
        rest.remove(self.rows[row])
        rest.remove(self.columns[column])
        return rest


def gridding(board: Board) -> Job[Grid]:
    """The grid of a board whose givens do not clash."""
    grid = Grid(board)
    rising = {row + column for row, column in board.queens}
    falling = {row - column for row, column in board.queens}
    work = 0
    for row in grid.rows:
        for column in grid.columns:
            attacked = row + column in rising or row - column in falling
            if not attacked and (row, column) not in board.blocked:
                grid.add(row, column)
        work += len(grid.columns)
        if work >= SQUARES_PER_REPORT:
            work = 0
            yield WORKING
    return grid
