"""Hints, one rule at a time. Each rests only on the queens and pencil marks on the board."""

from backtrack.core.jobs import WORKING, Job
from backtrack.queens.explain.hint import Hint
from backtrack.queens.model import Board, Line, Rows, Square, squares_of
from backtrack.queens.regions.layout import State
from backtrack.queens.regions.phrases import consequence, lines_named, opening, squares_named
from backtrack.queens.regions.rules import ALL_RULES, Finding, follow
from backtrack.queens.solvers.complete import completing
from backtrack.queens.solvers.grid import bits

MOST_NAMED = 6


def advising(board: Board, marks: frozenset[Square], solution: Rows) -> Job[Hint]:
    """`board` has the player's queens as givens, and `solution` solves it."""
    if wrong := marks & squares_of(solution):
        other = yield from completing(board.paint(marks, blocked=True))
        if other is None:
            sentence = (
                "No solution avoids all the pencil marks, and one has a queen on "
                f"{board.name(min(wrong))}."
            )
            return Hint("erase", sentence, min(wrong))
        solution = other
    state = State.of(board.paint(marks, blocked=True))
    tightest = min(state.needs, key=lambda line: state.open_in(line).bit_count())
    if state.open_in(tightest).bit_count() == 1:
        return _last_square(board, state, tightest)
    for rule in ALL_RULES:
        if findings := list(rule(state)):
            return _ruling_out(board, state, min(findings, key=lambda each: _effort(state, each)))
        yield WORKING
    return (yield from _supposing(board, state)) or _one_that_works(board, tightest, solution)


def _effort(state: State, finding: Finding) -> tuple[int, bool, float]:
    """The eye finds few lines before many, and a region before a row."""
    looked_at = sum(map(state.open_in, finding.lines)).bit_count()
    is_region = finding.lines[0].family == "region"
    return len(finding.lines), not is_region, looked_at / finding.out.bit_count()


def _last_square(board: Board, state: State, line: Line) -> Hint:
    [square] = state.layout.squares(state.open_in(line))
    name = board.name(square)
    sentence = (
        f"{opening(board.line_name(line))} needs a queen, and {name} is its only open square."
    )
    return Hint("place", sentence, square, (line,), forced=True, rule="The last square")


def _ruling_out(board: Board, state: State, finding: Finding) -> Hint:
    out, lines, within = finding
    squares = state.layout.squares(out)
    subject = lines_named(board, lines)
    if within:
        room, number = lines_named(board, within), len(lines)
        rule = opening(f"{subject} {'is' if number == 1 else 'are'} confined to {room}")
        queens = {1: "it takes the queen", 2: "they take both queens"}
        takes = queens.get(number, f"they take all {number} queens")
        is_short = len(squares) <= MOST_NAMED
        rest = squares_named(board, squares) if is_short else f"the rest of {room}"
        sentence = (
            f"All the open squares of {subject} lie in {room}, so {takes} there. "
            f"That rules out {rest}."
        )
    else:
        rule = f"Leave room for {subject}"
        room = squares_named(board, state.layout.squares(state.open_in(lines[0])), "or")
        sentence = (
            f"{opening(subject)} needs a queen, on {room}. A queen on "
            f"{squares_named(board, squares, 'or')} would attack all of those, so none goes there."
        )
    return Hint("mark", sentence, None, lines + within, tuple(squares), rule=rule)


def _supposing(board: Board, state: State) -> Job[Hint | None]:
    """The square that fails after the fewest forced queens. No made board needs this."""
    failures = []
    for place in bits(state.free):
        _, forced, starved = follow(state.with_queen(place))
        if starved:
            failures.append((len(forced), divmod(place, board.size), forced, starved))
        yield WORKING
    if not failures:
        return None
    _, square, forced, starved = min(failures)
    name = board.name(square)
    sentence = f"A queen on {name} would {consequence(board, forced, starved)}. So none goes there."
    return Hint("mark", sentence, None, (starved,), (square,), rule=f"What if {name} had a queen")


def _one_that_works(board: Board, line: Line, solution: Rows) -> Hint:
    [square] = squares_of(solution).intersection(board.squares_on(line))
    sentence = f"No simple rule helps here. A queen on {board.name(square)} leads to a solution."
    return Hint("place", sentence, square, (line,))
