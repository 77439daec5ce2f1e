"""The searches to watch. A choice is a square."""

from collections.abc import Callable
from typing import NamedTuple

from backtrack.core import limits
from backtrack.core.steps import Place, Reject, Solution, Step, Steps, TakeBack
from backtrack.queens.explain.impossible import relation
from backtrack.queens.model import Board, Line, Square, rows_of
from backtrack.queens.solvers.grid import bits

Guards = dict[Line, Square]  # the queen on each line that has one
Room = dict[Line, int]  # each line that needs a queen: its open squares, as bits

UNTESTED = "untested"  # the `why` of a queen that is placed with no look at the others


class Attacked(NamedTuple):
    queen: Square


class Blocked(NamedTuple):
    square: Square


class Starves(NamedTuple):
    line: Line  # a queen on the rejected square would leave it with no open square


class Clash(NamedTuple):
    queen: Square  # it attacks the queen that already stands on the rejected square


def backtracking(board: Board) -> Steps:
    """Column by column from the left, and rows from the top."""
    check_depth(board)
    yield from fill_column(board, (), guards_of(board))


# These are read in a narrow pane, so their lines are kept short.
# fmt: off
def fill_column(
    board: Board, rows: tuple[int, ...], guards: Guards
) -> Steps:
    column = len(rows)
    if column == board.size:
        yield Solution(rows)
        return
    for row in range(board.size):
        square = (row, column)
        if why := obstacle(board, guards, square):
            yield Reject(square, why)
            continue
        yield Place(square)
        guarded = guards | guarded_by(board, square)
        yield from fill_column(board, (*rows, row), guarded)
        yield TakeBack(square)


def forward(board: Board) -> Steps:
    """Look ahead, and fill the tightest line first."""
    check_depth(board)
    room = room_on(board)
    if clash := board.clash:
        yield Reject(clash[1], Attacked(clash[0]))
    elif line := starved_line(room):
        guards = guards_of(board)
        for square in board.squares_on(line):
            yield Reject(square, obstacle(board, guards, square))
    else:
        yield from fill_tightest(board, [*board.queens], room)


def fill_tightest(
    board: Board, queens: list[Square], room: Room
) -> Steps:
    if not room:
        yield Solution(rows_of(queens))
        return
    tightest = min(room, key=lambda line: room[line].bit_count())
    for square in open_squares(board, room, tightest):
        left = room_after(board, room, square)
        if line := starved_line(left):
            yield Reject(square, Starves(line))
            continue
        yield Place(square)
        yield from fill_tightest(board, [*queens, square], left)
        yield TakeBack(square)


def brute_force(board: Board) -> Steps:
    """A queen in every column, and only then a test."""
    check_depth(board)
    yield from fill_blindly(board, [])


def fill_blindly(board: Board, queens: list[Square]) -> Steps:
    column = len(queens)
    if column == board.size:
        if pair := first_clash(board, queens):
            yield Reject(pair[1], Clash(pair[0]))
        else:
            yield Solution(rows_of(queens))
        return
    for square in squares_to_try(board, column):
        if square in board.blocked:
            yield Reject(square, Blocked(square))
            continue
        yield Place(square, UNTESTED)
        yield from fill_blindly(board, [*queens, square])
        yield TakeBack(square)
# fmt: on


SEARCHES: dict[str, Callable[[Board], Steps]] = {
    "backtracking": backtracking,
    "forward": forward,
    "brute": brute_force,
}


def check_depth(board: Board) -> None:
    limits.check(board.size, limits.WATCH_DEPTH, "rows for a step-by-step search")


def guarded_by(board: Board, queen: Square) -> Guards:
    return dict.fromkeys(board.lines_through(queen), queen)


def guards_of(board: Board) -> Guards:
    return {line: queen for queen in sorted(board.queens) for line in board.lines_through(queen)}


def obstacle(board: Board, guards: Guards, square: Square) -> Attacked | Blocked | None:
    if square in board.blocked:
        return Blocked(square)
    for line in board.lines_through(square):
        if (queen := guards.get(line, square)) != square:
            return Attacked(queen)
    return None


def squares_to_try(board: Board, column: int) -> list[Square]:
    """A column's given queen leaves no choice."""
    squares = board.squares_on(Line("column", column))
    return [square for square in squares if square in board.queens] or squares


def first_clash(board: Board, queens: list[Square]) -> tuple[Square, Square] | None:
    return next(board.clashes(board.queens.union(queens)), None)


def room_on(board: Board) -> Room:
    rows, columns = ([(1 << board.size) - 1] * board.size for _ in range(2))
    for row, column in board.blocked:
        rows[row] ^= 1 << column
        columns[column] ^= 1 << row
    room = {Line("column", column): free for column, free in enumerate(columns)}
    room |= {Line("row", row): free for row, free in enumerate(rows)}
    room |= {line: _not_among(board, line, board.blocked) for line in board.region_lines}
    for queen in sorted(board.queens)[: board.size]:  # any more would clash
        room = room_after(board, room, queen)
    return room


def _not_among(board: Board, line: Line, squares: frozenset[Square]) -> int:
    return sum(1 << at for at, each in enumerate(board.squares_on(line)) if each not in squares)


def room_after(board: Board, room: Room, queen: Square) -> Room:
    if board.regions:
        filled, attacked = board.lines_through(queen), board.attacked_by([queen])
        lines = (line for line in room if line not in filled)
        return {line: room[line] & _not_among(board, line, attacked) for line in lines}
    left = {}
    for line, free in room.items():
        own, across = queen if line.family == "row" else queen[::-1]
        if distance := abs(line.number - own):
            bit = 1 << across
            left[line] = free & ~(bit | bit << distance | bit >> distance)
    return left


def starved_line(room: Room) -> Line | None:
    return next((line for line, free in room.items() if not free), None)


def open_squares(board: Board, room: Room, line: Line) -> list[Square]:
    squares = board.squares_on(line)
    return [squares[at] for at in bits(room[line])]


def narrate(board: Board, step: Step) -> str:
    """A step of any search as a sentence.

    >>> narrate(Board(8), Reject((2, 4), Attacked((4, 2))))
    'No queen on e6: the one on c4 is on the same diagonal.'
    """
    if isinstance(step, Solution):
        lines = "row, column and region" if board.regions else "row and column"
        return f"Every {lines} has its queen: this is a solution."
    name = board.name(step.choice)
    match step, step.why:
        case Place(), _ if step.choice in board.queens:
            return f"The queen on {name} is given, so it stays."
        case Place(), why if why == UNTESTED:
            return f"A queen goes on {name}. Nothing is tested until every column has one."
        case Place(), _ if board.regions:
            return (
                f"No queen touches {name} or shares its row, column or region, so one goes there."
            )
        case Place(), _:
            return f"Nothing attacks {name}, so a queen goes there."
        case _, Clash(queen):
            pair = f"{board.name(queen)} and {name} are {relation(board, queen, step.choice)}"
            return f"The full board fails its test: {pair}."
        case _, Attacked(queen) if step.choice in board.queens:
            where = relation(board, queen, step.choice, board.name(queen))
            return f"The given queen on {name} is {where}."
        case _, Attacked(queen):
            where = relation(board, queen, step.choice).replace("touching", "touching it")
            return f"No queen on {name}: the one on {board.name(queen)} is {where}."
        case _, Blocked():
            return f"No queen on {name}: the square is blocked."
        case _, Starves(starved):
            barred = "attacked or blocked" if board.blocked else "attacked"
            return f"No queen on {name}: all of {board.line_name(starved)} would be {barred}."
        case _ if step.choice in board.queens:
            return f"The queen on {name} is given, so it stays, and the search goes further back."
    return f"Everything that can follow a queen on {name} has been tried, so it is taken back."
