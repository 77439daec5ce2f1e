"""Solutions that are turns or reflections of each other."""

from backtrack.core.jobs import WORKING, Job
from backtrack.queens.model import Board, Rows

PLACINGS_PER_REPORT = 1000


def images(solution: Rows) -> list[Rows]:
    """A solution under each of the eight symmetries of the square.

    >>> sorted(set(images((1, 3, 0, 2))))
    [(1, 3, 0, 2), (2, 0, 3, 1)]
    """
    last = len(solution) - 1
    transposed = tuple(sorted(range(last + 1), key=solution.__getitem__))
    upright = [solution, transposed]
    upright += [tuple([last - row for row in rows]) for rows in upright]
    return upright + [rows[::-1] for rows in upright]


def leads_its_kind(board: Board, solution: Rows) -> bool:
    """Whether it is the least of those of its images that solve the same board."""
    return not any(image < solution and board.allows(image) for image in images(solution))


def counting_symmetric(size: int, share: int = 0, shares: int = 1) -> Job[int]:
    """How many solutions of the empty board each turn leaves as they are, over the three turns.

    No reflection leaves one as it is, so by Burnside's lemma this and the total add up to eight
    times the number of different solutions. The results of all the shares add up to the whole.
    """
    if size == 1:
        return 7 if share == 0 else 0  # the one board that reflections do leave alone
    half = yield from _counting_unchanged(size, 2, share, shares)
    quarter = yield from _counting_unchanged(size, 4, share, shares)
    return half + 2 * quarter


def _counting_unchanged(size: int, order: int, share: int, shares: int) -> Job[int]:
    """Count the solutions that are made of whole rings: a queen, and its images by turning."""
    centre = _lines(size, size // 2, size // 2) if size % 2 else 0
    # A solution's mirror image counts too, so the top queen stays in the left half.
    firsts = [_ring(size, order, 0, column) for column in range(size // 2)]
    stack = [ring | centre for ring in firsts if ring and not ring & centre][share::shares]
    if not stack:
        return 0
    rings = [
        [ring for column in range(size) if (ring := _ring(size, order, row, column))]
        for row in range(size)
    ]
    count = placings = 0
    while stack:
        busy = stack.pop()
        row = (~busy & busy + 1).bit_length() - 1  # the first without a queen
        if busy.bit_count() == 4 * size:
            count += 2
        else:
            stack += [busy | ring for ring in rings[row] if not busy & ring]
        placings += 1
        if placings % PLACINGS_PER_REPORT == 0:
            yield WORKING
    return count


def _ring(size: int, order: int, row: int, column: int) -> int:
    """The lines of a ring of `order` queens, or 0 if they attack each other."""
    busy = 0
    for _ in range(order):
        lines = _lines(size, row, column)
        if busy & lines:
            return 0
        busy |= lines
        for _ in range(4 // order):
            row, column = column, size - 1 - row
    return busy


def _lines(size: int, row: int, column: int) -> int:
    """A bit for each of a square's four lines, with the rows lowest."""
    diagonals = 1 << 2 * size + row + column | 1 << 5 * size + row - column
    return 1 << row | 1 << size + column | diagonals
