"""Hints for a position that cannot be won: the queen to take back, or the mark to erase."""

from backtrack.core.jobs import WORKING, Job
from backtrack.core.wording import counted
from backtrack.queens.explain.advice import MOST_SUPPOSED, ruling_out
from backtrack.queens.explain.hint import Hint
from backtrack.queens.explain.impossible import Obstruction, clash_in_words, explaining, obstructing
from backtrack.queens.explain.phrases import MOST_NAMED, squares_named
from backtrack.queens.explain.refute import refuting_a_line
from backtrack.queens.explain.rules import rules_for
from backtrack.queens.model import Board, Square
from backtrack.queens.position import Position
from backtrack.queens.solvers.complete import completing
from backtrack.queens.solvers.layout import State

NO_SIMPLE_REASON = Obstruction(
    "No simple reason shows it, but a search ruled out every way to finish."
)


def blaming_a_queen(position: Position) -> Job[Hint]:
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
                return Hint("remove", sentence, queen, (line,))
        solution = yield from completing(board)
        if solution is None:
            break
        yield WORKING
    why = (yield from _dead_end(board)) or (yield from _dead_end_after_a_rule(board))
    later = position.queens[position.queens.index(queen) + 1 :]
    sentence = f"With the queen on {board.name(queen)}, there is no solution. {why.sentence}"
    return Hint(
        "remove", _aside(board, later) + sentence, queen, why.starved + why.crowded, aside=later
    )


def blaming_a_mark(marked: Board, wrong: frozenset[Square]) -> Job[Hint]:
    """`marked` has the marks as blocks, and no solution. Without the `wrong` ones it has."""
    why = yield from refuting_a_line(marked, State.of(marked))
    lines = why.starved if why else ()
    square = min(wrong.intersection(*map(marked.squares_on, lines)) or wrong)
    dead_end = f"With these marks, there is no solution. {why.sentence} " if why else ""
    sentence = f"{dead_end}No queen attacks {marked.name(square)}, and nothing rules it out."
    return Hint("erase", sentence, square, lines)


def _dead_end(board: Board) -> Job[Obstruction | None]:
    why = None if board.regions else (yield from refuting_a_line(board, State.of(board)))
    return why or (yield from obstructing(board))


def _dead_end_after_a_rule(board: Board) -> Job[Obstruction]:
    state, reasons = State.of(board), []
    for rule in rules_for(board) if state.free.bit_count() <= MOST_SUPPOSED else ():
        for finding in rule(state):
            if why := (yield from refuting_a_line(board, state.without(finding.out))):
                first = ruling_out(board, state, finding).sentence
                reasons.append(why._replace(sentence=f"{first} {why.sentence}"))
    return min(reasons, key=lambda why: len(why.sentence), default=NO_SIMPLE_REASON)


def _aside(board: Board, later: tuple[Square, ...]) -> str:
    if len(later) > MOST_NAMED:
        return f"Leave aside your last {counted(len(later), 'queen')}. "
    return f"Leave aside {squares_named(board, later)}, which you placed later. " if later else ""
