"""What a player has put on a board."""

from dataclasses import dataclass, replace

from backtrack.core import limits
from backtrack.core.errors import PuzzleError
from backtrack.queens.model import Board, Square


@dataclass(frozen=True)
class Position:
    """A move on a given queen or a blocked square changes nothing.

    >>> position = Position(Board(4))
    >>> for square in (1, 0), (3, 1), (0, 2), (2, 3):
    ...     position = position.toggle_queen(square)
    >>> position.won
    True
    """

    board: Board
    queens: tuple[Square, ...] = ()  # the player's, in the order they were placed
    marks: frozenset[Square] = frozenset()  # pencilled in as "no queen here"

    def __post_init__(self) -> None:
        limits.check(self.board.size, limits.QUEENS_MARKED_SIZE, "rows on a board to play on")
        squares = [*self.queens, *self.marks]
        if len(set(squares)) < len(squares) or not all(map(self.is_playable, squares)):
            raise PuzzleError("These queens and pencil marks do not fit this board.")

    def is_playable(self, square: Square) -> bool:
        board = self.board
        taken = square in board.queens or square in board.blocked
        return not taken and min(square) >= 0 and max(square) < board.size

    def toggle_queen(self, square: Square) -> "Position":
        cleared = self.erase(square)
        if square in self.queens or not self.is_playable(square):
            return cleared
        return replace(cleared, queens=(*self.queens, square))

    def toggle_mark(self, square: Square) -> "Position":
        cleared = self.erase(square)
        if square in self.marks or not self.is_playable(square):
            return cleared
        return replace(cleared, marks=self.marks | {square})

    def erase(self, square: Square) -> "Position":
        queens = tuple(queen for queen in self.queens if queen != square)
        return Position(self.board, queens, self.marks - {square})

    @property
    def all_queens(self) -> frozenset[Square]:
        return self.board.queens.union(self.queens)

    @property
    def clashes(self) -> list[tuple[Square, Square]]:
        return list(self.board.clashes(self.all_queens))

    @property
    def attacked(self) -> frozenset[Square]:
        """The squares without a queen that some queen attacks."""
        return self.board.attacked_by(self.all_queens) - self.all_queens

    @property
    def won(self) -> bool:
        return len(self.all_queens) == self.board.size and not self.clashes
