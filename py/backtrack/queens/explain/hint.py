"""Hints: the queen that has to go, or the square that is forced, and why."""

from dataclasses import dataclass
from typing import Literal

from backtrack.core.jobs import WORKING, Job, OutOfTime, within
from backtrack.core.wording import counted, listed
from backtrack.queens.explain.deduce import crossing_out, follow, suppose
from backtrack.queens.explain.impossible import (
    barred,
    clash_in_words,
    explaining,
    shortage_in_words,
)
from backtrack.queens.model import Board, Line, Rows, Square, squares_of
from backtrack.queens.position import Position
from backtrack.queens.solvers.complete import completing
from backtrack.queens.solvers.grid import Grid, Need, bits, gridding
from backtrack.queens.solvers.matching import finding_shortage

# Place or remove a queen on `square`, erase the pencil mark there, or mark all that is `ruled_out`.
Action = Literal["place", "remove", "erase", "mark"]

MOST_CASES = 4  # a line with more open squares than this makes too long a reason
REPORTS_FOR_RULES = 30
REPORTS_FOR_PROOF = 200
NO_SIMPLE_REASON = "No simple reason shows it, but a search ruled out every way on."
RULES = {
    "medium": "attack every open square of some row or column",
    "hard": "leave some row or column with no square, at once or through the queens it forces",
}


@dataclass(frozen=True)
class Hint:
    action: Action | None
    sentence: str
    square: Square | None = None
    lines: tuple[Line, ...] = ()  # those that the reason speaks of
    ruled_out: tuple[Square, ...] = ()  # open squares that the reason shows to be wrong
    rival: Square | None = None  # the queen that attacks the one to remove
    forced: bool = False  # whether it is proved that every completion has the queen to place
    rule: str = ""  # its name, on a board with regions


def hinting(position: Position) -> Job[Hint]:
    """
    >>> from backtrack.core.jobs import run
    >>> run(hinting(Position(Board(4), queens=((1, 0),)))).sentence
    'Only b1 is left in column b: its other squares are attacked. A queen goes there.'
    """
    if position.won:
        return Hint(None, "The board is solved.")
    board = position.board.with_queens(position.queens)
    solution = None if board.clash else (yield from completing(board))
    if solution is None:
        return (yield from _mistake(position))
    if board.regions:
        from backtrack.queens.regions.hints import advising

        return (yield from advising(board, position.marks, solution))
    grid = yield from gridding(board)
    for level in RULES:  # the weaker first, so that no hint is harder than its board
        if hint := (yield from _deduction(grid, level)) or (yield from _elimination(grid, level)):
            return hint
    return (yield from _trial(grid, solution))


def _mistake(position: Position) -> Job[Hint]:
    """Replay the player's queens up to the first after which there is no solution."""
    board = position.board
    solution = None if board.clash else (yield from completing(board))
    if solution is None:
        answer = yield from explaining(board)
        sentence = f"This board has no solution, however you play. {answer.reason}"
        return Hint(None, sentence, lines=answer.starved)
    for queen in position.queens:
        row, column = queen
        before, board = board, board.with_queens([queen])
        if solution[column] == row:
            continue
        for rival in sorted(before.queens):
            if line := board.shared_line(queen, rival):
                sentence = f"{clash_in_words(board, queen, rival)} Take back {board.name(queen)}."
                return Hint("remove", sentence, queen, (line,), rival=rival)
        solution = yield from completing(board)
        if solution is None:
            break
        yield WORKING
    why, lines = yield from _dead_end(board)
    company = " and those you placed before it" if queen != position.queens[0] else ""
    sentence = f"With the queen on {board.name(queen)}{company}, there is no solution. {why}"
    return Hint("remove", sentence, queen, lines)


def _dead_end(board: Board) -> Job[tuple[str, tuple[Line, ...]]]:
    """The simplest reason that an impossible board has, and the lines that it speaks of."""
    if board.regions:
        from backtrack.queens.regions.impossible import obstructing

        why = yield from obstructing(board)
        return (why.sentence, why.starved + why.crowded) if why else (NO_SIMPLE_REASON, ())
    grid = yield from gridding(board)
    end = follow(grid, grid.everything, grid.needs, board.size)
    if end.starved and end.forced:
        line = end.starved.line
        forced = counted(end.forced, "forced queen")
        return f"After {forced}, {board.line_name(line)} would have no square left.", (line,)
    if shortage := (yield from finding_shortage(grid)):
        return shortage_in_words(board, shortage), shortage.starved
    return NO_SIMPLE_REASON, ()


def _deduction(grid: Grid, level: str) -> Job[Hint | None]:
    """The square that is forced, in the line with fewest squares to rule out."""
    for need in _tightest_first(grid):
        if need.squares.bit_count() <= MOST_CASES and (hint := _last_square(grid, need, level)):
            return hint
        yield WORKING
    return None


def _last_square(grid: Grid, need: Need, level: str) -> Hint | None:
    board, left = grid.board, []
    objections: dict[Square, tuple[Line, int]] = {}
    for index in bits(need.squares):
        outcome = suppose(grid, grid.everything, grid.needs, index, level)
        if outcome.starved:
            objections[grid.squares[index]] = outcome.starved.line, outcome.forced
        else:
            left.append(grid.squares[index])
    if len(left) != 1:
        return None
    name, line = board.name(left[0]), board.line_name(need.line)
    if objections:
        cases = [_objection(board, square, *why) for square, why in objections.items()]
        sentence = (
            f"{line.capitalize()} needs a queen, on {listed(_names(grid, need), 'or')}. "
            f"{' '.join(cases)} So it goes on {name}."
        )
    else:
        others = f": its other squares are {barred(board)}" if board.size > 1 else ""
        sentence = f"Only {name} is left in {line}{others}. A queen goes there."
    lines = dict.fromkeys([need.line, *(starved for starved, _ in objections.values())])
    return Hint("place", sentence, left[0], tuple(lines), tuple(objections), forced=True)


def _objection(board: Board, square: Square, starved: Line, forced: int) -> str:
    name, line = board.name(square), board.line_name(starved)
    if not forced:
        return f"One on {name} would attack every open square of {line}."
    return f"One on {name} would force {forced} more, and then {line} would have no square."


def _elimination(grid: Grid, level: str) -> Job[Hint | None]:
    """The square that is left once many, all over the board, have been ruled out in turn."""
    board = grid.board
    try:
        crossing = crossing_out(grid, grid.everything, grid.needs, level)
        free = yield from within(REPORTS_FOR_RULES, crossing)
    except OutOfTime:
        return None
    for need in grid.needs:
        if (free & need.squares).bit_count() == 1:
            square = grid.squares[next(bits(free & need.squares))]
            ruled_out = tuple(grid.squares[index] for index in bits(grid.everything ^ free))
            sentence = (
                f"Cross out, one after another, the squares where a queen would {RULES[level]}. "
                f"Then only {board.name(square)} is left in {board.line_name(need.line)}."
            )
            return Hint("place", sentence, square, (need.line,), ruled_out, forced=True)
    return None


def _trial(grid: Grid, solution: Rows) -> Job[Hint]:
    """Where no rule helps: a square that search shows to be forced, or else one that will do."""
    board, queens = grid.board, squares_of(solution)
    lines = [need.line for need in _tightest_first(grid)]
    try:
        proved = yield from within(REPORTS_FOR_PROOF, _forced_line(board, lines, queens))
        preamble = "No square is forced: there is more than one way on."
    except OutOfTime:
        proved, preamble = None, "No simple rule forces a square here."
    line = proved or lines[0]
    (square,) = queens.intersection(board.squares_on(line))
    name = board.name(square)
    if proved:
        sentence = (
            f"The queen of {board.line_name(line)} goes on {name}. "
            "No short reason shows it, but a search ruled out each other square there."
        )
    else:
        sentence = f"{preamble} A queen on {name} leads to a solution."
    return Hint("place", sentence, square, (line,), forced=bool(proved))


def _forced_line(board: Board, lines: list[Line], queens: frozenset[Square]) -> Job[Line | None]:
    """A line whose queen stands on the same square in every solution."""
    for line in lines:
        if common := queens.intersection(board.squares_on(line)):
            other = yield from completing(board.paint(common, blocked=True))
            if other is None:
                return line
            queens &= squares_of(other)
            yield WORKING
    return None


def _tightest_first(grid: Grid) -> list[Need]:
    return sorted(grid.needs, key=lambda need: need.squares.bit_count())


def _names(grid: Grid, need: Need) -> list[str]:
    return [grid.board.name(grid.squares[index]) for index in bits(need.squares)]
