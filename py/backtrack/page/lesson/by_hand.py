"""What the lesson says while the learner places the queens, given the position before this one."""

from backtrack.queens import Position, Square

CLASH = "Two queens attack each other. Choose one to take it off."


def placing(position: Position, _: Position) -> str:
    if position.won:
        return "Solved, and only because you took back the first queen. That is the next idea."
    if position.clashes:
        return CLASH
    if column := _dead_column(position):
        return (
            f"Stuck: every square of column {column} is attacked. That is no mistake. Press Next."
        )
    return (
        "A queen attacks along her row, her column and her diagonals: the shaded squares. "
        "Working from the left, choose a safe square in each column."
    )


def taking_back(position: Position, before: Position) -> str:
    board, name = position.board, position.board.name
    if position.won:
        return "Solved, by trying and taking back. A computer can do just the same. Press Next."
    if position.clashes:
        return CLASH
    if len(position.queens) < len(before.queens) and not before.clashes:
        return _after_taking(next(q for q in before.queens if q not in position.queens), position)
    if column := _dead_column(position):
        return (
            f"Column {column} has no safe square. Do not start again: "
            f"choose the last queen, on {name(_last(position))}, to take only her back."
        )
    empty = min({*range(board.size)} - {column for _, column in position.queens})
    return f"Go on: choose the highest safe square of column {board.column_label(empty)}."


def _after_taking(taken: Square, position: Position) -> str:
    board, name, (row, column) = position.board, position.board.name, taken
    if position.queens and _last(position)[1] > column:
        return f"That was not the last queen. Put her back on {name(taken)}, and take the last one."
    lower = [(below, column) for below in range(row + 1, board.size)]
    if safe := [square for square in lower if square not in position.attacked]:
        return f"That is backtracking. Now try the next safe square down: {name(safe[0])}."
    none = f"Column {board.column_label(column)} has no safe square below {name(taken)}"
    if position.queens:
        return f"{none}, so take back the queen on {name(_last(position))} too."
    return f"{none}. Try one that you skipped."


def _last(position: Position) -> Square:
    return max(position.queens, key=lambda queen: queen[1])


def _dead_column(position: Position) -> str:
    board, attacked = position.board, position.attacked
    lines = range(board.size)
    dead = (column for column in lines if all((row, column) in attacked for row in lines))
    return next(map(board.column_label, dead), "")
