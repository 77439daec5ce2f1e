"""Solving by hand: the moves, and what a hint asks for."""

from backtrack.core import limits
from backtrack.core.games import Game
from backtrack.core.jobs import Job
from backtrack.core.wording import Words
from backtrack.queens.explain.hint import Hint, hinting
from backtrack.queens.model import Board, Square
from backtrack.queens.position import Position

Move = tuple[str, *tuple[Square, ...]]  # "queen" or "pencil", and the squares that it passed

VERBS = {"place": "Put a queen on", "remove": "Take back", "erase": "Erase the mark on"}


def apply(_: Board, position: Position, move: Move) -> Position:
    tool, squares = move[0], move[1:]
    if tool == "queen":
        first, last = squares[0], squares[-1]
        lifted = position.erase(first) if first != last and first in position.queens else position
        return lifted if first != last and last in lifted.queens else lifted.toggle_queen(last)
    erasing = squares[0] in position.marks
    for square in dict.fromkeys(squares):
        is_free = square not in position.queens or len(squares) == 1
        if (square in position.marks) == erasing and is_free:
            position = position.toggle_mark(square)
    return position


def advice(hint: Hint) -> Move | None:
    if hint.action == "mark":
        return "pencil", *hint.ruled_out
    tool = "pencil" if hint.action == "erase" else "queen"
    return None if hint.square is None else (tool, hint.square)


def take_hint(position: Position, hint: Hint) -> Position:
    """The position after doing as the hint says."""
    move = advice(hint)
    return apply(position.board, position, move) if move else position


def words(board: Board, hint: Hint) -> Words:
    if hint.action == "mark":
        return Words(hint.rule, hint.sentence)
    if hint.action is None or hint.square is None:
        return Words("This board cannot be finished", hint.sentence)
    return Words(f"{VERBS[hint.action]} {board.name(hint.square)}", hint.sentence)


def _hinting(_: Board, position: Position) -> Job[Hint]:
    return hinting(position)


GAME: Game[Board, Position, Move, Hint] = Game(
    start=Position,
    apply=apply,
    won=lambda _, position: position.won,
    hinting=_hinting,
    advice=advice,
    words=words,
    is_counted=lambda move: move[0] == "queen",
    takes=lambda board: board.size <= limits.QUEENS_MARKED_SIZE,
)
