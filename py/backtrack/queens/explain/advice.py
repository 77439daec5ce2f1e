"""The next step, one rule at a time. Each rests only on the queens and marks on the board."""

from backtrack.core.jobs import WORKING, Job, OutOfTime, within
from backtrack.core.wording import capitalised
from backtrack.queens.explain.hint import Hint
from backtrack.queens.explain.phrases import MOST_NAMED, lines_named, squares_named
from backtrack.queens.explain.refute import Refutation, refutation, steps_in
from backtrack.queens.explain.rules import Finding, rules_for
from backtrack.queens.model import CHESS_SIZE, Board, Line, Rows, Square, squares_of
from backtrack.queens.solvers.complete import completing
from backtrack.queens.solvers.layout import State

MOST_SUPPOSED = CHESS_SIZE**2  # open squares, which is enough for every made board
REPORTS_FOR_PROOF = 200


def advising(board: Board, solution: Rows) -> Job[Hint]:
    """`board` has the player's queens as givens and marks as blocks, and `solution` solves it."""
    state = State.of(board)
    lines = state.tightest_first()
    if state.open_in(lines[0]).bit_count() == 1:
        return _last_square(board, state, lines[0])
    for rule in rules_for(board):
        yield WORKING
        if findings := list(rule(state)):
            return ruling_out(board, state, min(findings, key=lambda each: _effort(state, each)))
    return (yield from _supposing(board, state)) or (yield from _trial(board, lines, solution))


def _effort(state: State, finding: Finding) -> tuple[int, bool, float]:
    """The eye finds few lines before many, and a region before a row."""
    looked_at = sum(map(state.open_in, finding.lines)).bit_count()
    is_region = finding.lines[0].family == "region"
    return len(finding.lines), not is_region, looked_at / finding.out.bit_count()


def _last_square(board: Board, state: State, line: Line) -> Hint:
    [square] = state.layout.squares(state.open_in(line))
    name = board.name(square)
    sentence = (
        f"{capitalised(board.line_name(line))} needs a queen, and {name} is its only open square."
    )
    return Hint("place", sentence, square, (line,), forced=True, rule="The last square")


def ruling_out(board: Board, state: State, finding: Finding) -> Hint:
    out, lines, outer = finding
    squares = state.layout.squares(out)
    subject = lines_named(board, lines)
    if outer:
        room, number = lines_named(board, outer), len(lines)
        rule = capitalised(f"{subject} {'is' if number == 1 else 'are'} confined to {room}")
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
        left = state.layout.squares(state.open_in(lines[0]))
        room, every = squares_named(board, left, "or"), "both" if len(left) == 2 else "all of those"
        sentence = (
            f"{capitalised(subject)} needs a queen, on {room}. A queen on "
            f"{squares_named(board, squares, 'or')} would attack {every}, so none goes there."
        )
    return Hint("mark", sentence, None, lines + outer, tuple(squares), rule=rule)


def _supposing(board: Board, state: State) -> Job[Hint | None]:
    """The square that fails soonest, in the line nearest to a last square if any can get there."""
    if state.free.bit_count() > MOST_SUPPOSED:
        return None
    failures: dict[Square, Refutation] = {}
    for square in state.layout.squares(state.free):
        if failure := refutation(state, square):
            failures[square] = failure
        yield WORKING
    if not failures:
        return None
    plans = []
    for line in state.needs:
        squares = state.layout.squares(state.open_in(line))
        cases = [failures[square] for square in squares if square in failures]
        if len(cases) == len(squares) - 1:
            plans.append(cases)
    shortest = min(plans, key=lambda plan: steps_in(*plan), default=[*failures.values()])
    why = min(shortest, key=steps_in)
    return Hint(
        "mark",
        f"A queen {why.in_words(board)} So none goes there.",
        lines=(why.starved,),
        ruled_out=(why.square,),
        rule=f"What if {board.name(why.square)} had a queen?",
        supposed=(why.square, *why.forced),
    )


def _trial(board: Board, lines: list[Line], solution: Rows) -> Job[Hint]:
    """Where no rule helps: a square that search shows to be forced, or else one that will do."""
    queens = squares_of(solution)
    try:
        proved = yield from within(REPORTS_FOR_PROOF, _forced_line(board, lines, queens))
        preamble = "No square is forced: there is more than one way to finish."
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
