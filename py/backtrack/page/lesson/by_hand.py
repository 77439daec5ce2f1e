"""What the lesson says while the learner places the queens."""

from backtrack.queens import Position

CLASH = "Two queens attack each other. Click one to take it off."


def placing(position: Position) -> str:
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
        "Working from the left, click a safe square in each column."
    )


def taking_back(position: Position) -> str:
    if position.won:
        return "Solved, by trying and taking back. A computer can do just the same. Press Next."
    if position.clashes:
        return CLASH
    if column := _dead_column(position):
        return (
            f"Column {column} has no safe square. Do not start again: "
            "click the last queen that was placed, to take only her back."
        )
    return (
        "That is backtracking. Try a safe square further down her column, and go on. "
        "If there is none, take back the queen before her too."
    )


def _dead_column(position: Position) -> str:
    board, attacked = position.board, position.attacked
    lines = range(board.size)
    dead = (column for column in lines if all((row, column) in attacked for row in lines))
    return next(map(board.column_label, dead), "")
