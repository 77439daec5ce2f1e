"""Squares and lines, as the board labels them."""

from collections.abc import Iterable, Sequence

from backtrack.core.wording import listed
from backtrack.queens.model import Board, Line, Square

MOST_NAMED = 6


def in_order(squares: Iterable[Square]) -> list[Square]:
    """That of their names: from the left, and from the bottom."""
    return sorted(squares, key=lambda square: (square[1], -square[0]))


def squares_named(board: Board, squares: Iterable[Square], conjunction: str = "and") -> str:
    return listed(map(board.name, in_order(squares)), conjunction)


def lines_named(board: Board, lines: Sequence[Line]) -> str:
    """
    >>> lines_named(Board(8), [Line("row", 0), Line("row", 3)])
    'rows 5 and 8'
    """
    family = lines[0].family
    labels = [board.line_name(line).removeprefix(f"{family} ") for line in lines]
    noun = f"{family}s" if len(lines) > 1 else family
    return f"{noun} {listed(sorted(labels, key=lambda label: (len(label), label)))}"
