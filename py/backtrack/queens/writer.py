"""A board and its answer as text."""

from backtrack.core.answers import Status, how_many, unsolved
from backtrack.core.wording import Words
from backtrack.queens.answer import Answer
from backtrack.queens.model import CHESS_SIZE, Board, Rows, Square, clashes, squares_of

REGIONS_KEPT = "Each row, column and region has one queen, and no two touch."


def write(board: Board) -> str:
    """
    >>> write(Board(2, frozenset({(0, 0)}), frozenset({(1, 0)}))), write(Board(1000))
    ('Q.\\nx.', '1000')
    """
    if board.regions:
        from backtrack.queens.regions.text import written

        return written(board)
    if board.is_empty and board.size > CHESS_SIZE:
        return str(board.size)
    are_as_many = not board.queens and len(board.blocked) == board.size > 1
    like_queens = are_as_many and not any(clashes(board.blocked))
    return "\n".join(_rows(board, board.queens) + (["x = blocked"] if like_queens else []))


def in_words(board: Board, answer: Answer) -> Words:
    if answer.status is not Status.SOLVED:
        return unsolved(answer)
    if answer.count is None:
        detail = REGIONS_KEPT if board.regions else "No two attack each other."
        return Words(f"{board.size:,} queens placed", detail)
    if answer.fundamental is not None:
        detail = f"That is {answer.fundamental:,} if turns and reflections count as one."
    elif board.is_empty:
        detail = "No two queens attack each other."
    elif not (board.queens or board.blocked):
        detail = REGIONS_KEPT
    else:
        kept = ["keeps the given queens"] if board.queens else []
        avoided = ["avoids the blocked squares"] if board.blocked else []
        detail = f"A solution {' and '.join(kept + avoided)}."
    return Words(how_many(answer.count), detail)


def verdict(board: Board, answer: Answer) -> str:
    """The answer in a sentence or two.

    >>> verdict(Board(8), Answer(Status.SOLVED, count=92, fundamental=12))
    '92 solutions. That is 12 if turns and reflections count as one.'
    """
    return str(in_words(board, answer))


def show(board: Board, answer: Answer) -> str:
    """The solutions as boards, or as rows of numbers where they are large, and the verdict."""
    parts = [_picture(board, solution) for solution in answer.solutions]
    some = f" Showing {len(parts):,}." if (answer.count or 0) > len(parts) else ""
    return "\n\n".join([*parts, verdict(board, answer) + some])


def _picture(board: Board, solution: Rows) -> str:
    if board.size > CHESS_SIZE:
        heading = "The row of the queen in each column, from 0 at the top left:"
        return f"{heading}\n{' '.join(map(str, solution))}"
    span = range(board.size)
    lines = [*zip(map(board.row_label, span), _rows(board, squares_of(solution)), strict=True)]
    lines.append(("", "".join(map(board.column_label, span))))
    width = len(str(board.size))
    return "\n".join(f"{label:>{width}}  {' '.join(cells)}" for label, cells in lines)


def _rows(board: Board, queens: frozenset[Square]) -> list[str]:
    marks = dict.fromkeys(board.blocked, "x") | dict.fromkeys(queens, "Q")
    span = range(board.size)
    return ["".join([marks.get((row, column), ".") for column in span]) for row in span]
