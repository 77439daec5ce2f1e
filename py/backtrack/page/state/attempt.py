"""A player's attempt at a puzzle: the moves so far, which undo and storage both work from."""

from functools import partial, reduce
from typing import Generic, NamedTuple, cast
from zlib import crc32

from backtrack.core.games import Game, Hint, Move, Position, Puzzle
from backtrack.core.wording import counted
from backtrack.page.state.store import record_of

HINTS_REMEMBERED = 100


class SavedGame(NamedTuple):
    """What is kept of an attempt."""

    moves: tuple[object, ...] = ()
    hints: int = 0
    peeked: bool = False  # at the answer
    told: tuple[int, ...] = ()  # checksums of the latest hints, which are not counted again

    @classmethod
    def read(cls, value: object) -> "SavedGame | None":
        record = record_of(value)
        moves, hints = record.get("moves"), record.get("hints")
        if not (isinstance(moves, list) and isinstance(hints, int)):
            return None
        told = record.get("told")
        return cls(
            tuple(_frozen(move, 2) for move in moves),
            hints,
            bool(record.get("peeked")),
            tuple(each for each in told if isinstance(each, int)) if isinstance(told, list) else (),
        )

    def with_help_of(self, other: "SavedGame | None") -> "SavedGame":
        """Help that was once given is never forgotten."""
        other = other or SavedGame()
        return self._replace(
            hints=max(self.hints, other.hints),
            peeked=self.peeked or other.peeked,
            told=tuple(dict.fromkeys(other.told + self.told))[-HINTS_REMEMBERED:],
        )


class Attempt(Generic[Puzzle, Position, Move]):
    """
    >>> from backtrack import maze
    >>> attempt = Attempt(maze.KIND.game, maze.read("S.G"), SavedGame(hints=1))
    >>> attempt.make(("UP",)), attempt.make((0, 2)), attempt.won, attempt.tally
    (False, True, True, '2 moves, 1 hint')
    """

    def __init__(
        self, game: Game[Puzzle, Position, Move, Hint], puzzle: Puzzle, kept: SavedGame
    ) -> None:
        self._game, self._puzzle = game, puzzle
        self.position = self._start = game.start(puzzle)
        self.moves = cast(list[Move], list(kept.moves))
        self.made = 0  # the moves after these have been undone
        self.hints, self.peeked, self._told = kept.hints, kept.peeked, kept.told
        try:
            self.go_to(len(self.moves))
        except (ArithmeticError, LookupError, TypeError, ValueError):  # storage can hold anything
            self.moves = []
            self.go_to(0)

    @property
    def won(self) -> bool:
        return self._game.won(self._puzzle, self.position)

    @property
    def progress(self) -> SavedGame:
        return SavedGame(tuple(self.moves[: self.made]), self.hints, self.peeked, self._told)

    @property
    def tally(self) -> str:
        game, made = self._game, self.moves[: self.made]
        steps = game.moves_in(self.position) if game.moves_in else sum(map(game.is_counted, made))
        hints = counted(self.hints, "hint") if self.hints else "no hints"
        peeked = ", after seeing the answer" if self.peeked else ""
        return f"{counted(steps, 'move')}, {hints}{peeked}"

    def count(self, hint: Hint) -> None:
        """Asking for the same hint again is not another hint."""
        checksum = crc32(repr(hint).encode())
        if checksum not in self._told:
            self.hints += 1
            self._told = (*self._told, checksum)[-HINTS_REMEMBERED:]

    def after(self, move: Move) -> Position:
        return self._game.apply(self._puzzle, self.position, move)

    def make(self, move: Move) -> bool:
        """Whether the move changed anything."""
        position = self.after(move)
        if position == self.position:
            return False
        self.moves[self.made :] = [move]
        self.position, self.made = position, self.made + 1
        return True

    def go_to(self, made: int) -> None:
        self.made = max(0, min(made, len(self.moves)))
        apply = partial(self._game.apply, self._puzzle)
        self.position = reduce(apply, self.moves[: self.made], self._start)


def _frozen(value: object, depth: int) -> object:
    """JSON turns a move's tuples into lists."""
    if depth and isinstance(value, list):
        return tuple(_frozen(item, depth - 1) for item in value)
    return value
