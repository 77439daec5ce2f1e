"""A board as the fields of a link."""

import re

from backtrack.core import limits, links
from backtrack.core.errors import LinkError
from backtrack.queens.model import CHESS_SIZE, Board, Square, chess_square

MOST_NAMED = 40  # squares; more are shorter when packed
EMPTY, QUEEN, BLOCKED = range(3)


def encode(board: Board, hide: bool = False) -> links.Fields:
    """A board does not hold its answer, so there is nothing to hide.

    >>> encode(Board(8, frozenset({(4, 1), (3, 3)})))
    {'size': '8', 'queens': 'b4,d5'}
    """
    size = board.size
    marks = {"queens": board.queens, "blocked": board.blocked}
    # With no `size`, a release that knows nothing of regions refuses the link.
    fields = {"regions": "-".join(board.region_rows)} if board.regions else {"size": str(size)}
    most_named = size**2 if board.regions else MOST_NAMED if size <= CHESS_SIZE else 0
    if len(board.queens) + len(board.blocked) <= most_named:
        named = {field: sorted(map(board.name, squares)) for field, squares in marks.items()}
        return fields | {field: ",".join(names) for field, names in named.items() if names}
    cells = bytearray(size * size)
    for mark, squares in (QUEEN, board.queens), (BLOCKED, board.blocked):
        for row, column in squares:
            cells[row * size + column] = mark
    return fields | {"squares": links.pack(bytes(cells))}


def decode(fields: links.Fields) -> Board:
    if "regions" in fields:
        return _with_regions(fields)
    size = Board(links.number(links.text_field(fields, "size"))).size
    if "squares" not in fields:
        return Board(size, _named(fields, "queens", size), _named(fields, "blocked", size))
    limits.check(size, limits.QUEENS_MARKED_SIZE, "rows on a board with marked squares")
    cells = links.unpack(fields["squares"], size * size)
    if len(cells) != size * size or max(cells) > BLOCKED or fields.keys() & {"queens", "blocked"}:
        raise LinkError(links.DAMAGED)
    queens, blocked = (
        frozenset(divmod(place, size) for place, cell in enumerate(cells) if cell == mark)
        for mark in (QUEEN, BLOCKED)
    )
    return Board(size, queens, blocked)


def _with_regions(fields: links.Fields) -> Board:
    rows = fields["regions"].split("-", limits.QUEENS_REGION_SIZE)
    size = len(rows)
    if any(len(row) != size for row in rows) or fields.keys() & {"size", "squares"}:
        raise LinkError(links.DAMAGED)
    queens, blocked = _named(fields, "queens", size), _named(fields, "blocked", size)
    return Board(size, queens, blocked, "".join(rows))


def _named(fields: links.Fields, field: str, size: int) -> frozenset[Square]:
    if field not in fields:
        return frozenset()
    names = fields[field].split(",", CHESS_SIZE**2)
    if size > CHESS_SIZE or not all(re.fullmatch("[a-z][1-9][0-9]?", name) for name in names):
        raise LinkError(links.DAMAGED)
    return frozenset(chess_square(name, size) for name in names)
