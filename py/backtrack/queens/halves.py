"""All the ways to fill half a board, handled in bulk: no bytecode runs for any one of them.

A *placement* has a queen in each of the first few rows. All that the later rows need to know
of it is its columns, and which of the diagonals that run on below it are busy.

A *batch* is every placement on one set of columns. It is a few *lanes* of equal length, in
which placement i owns byte i. Each bit of that byte is a diagonal, set if it is busy.
"""

from collections import OrderedDict
from collections.abc import Sequence
from functools import cache, partial, reduce
from operator import and_, itemgetter
from typing import NamedTuple

from backtrack.queens.grid import bits

Batch = list[bytes]
Slot = tuple[int, int]  # a lane, and a bit of its bytes

# Marks a placement for deletion. No lane of a batch that is built on holds it: the lane would
# need eight diagonals of one family, and such a batch has either fewer queens or narrower lanes.
DOOMED = b"\xff"
BYTES_PER_ENTRY = 500  # what Python spends on a stored batch beside its lanes


class Move(NamedTuple):
    """What adding certain queens does to any placement."""

    needs: list[Slot]  # the diagonals that must be free
    tables: list[bytes]  # for `bytes.translate`: what becomes of each lane


class Halves:
    """Builds batches on rows that allow certain columns, and keeps those used most lately."""

    def __init__(self, size: int, allowed: Sequence[int], memory: int) -> None:
        self.size = size
        self.allowed = allowed
        self.spare_memory = memory
        self.lanes = 2 * _lanes_per_family(size)
        self.stored: OrderedDict[int, tuple[int, list[int]]] = OrderedDict()
        self.move = cache(partial(_move, size))

    def batch(self, columns: int, middles: Sequence[int] = ()) -> Batch:
        """Every placement on these columns. With `middles`, one of those is in the last row."""
        row = columns.bit_count() - 1
        if row < 0:
            return [b"\0"] * self.lanes
        if middles:
            # Two rows at once, which spares us from storing the largest batches of all.
            row -= 1
            endings: list[tuple[int, ...]] = [
                (column, middle)
                for middle in middles
                for column in bits(columns & self.allowed[row])
                if abs(column - middle) > 1
            ]
        else:
            endings = [(column,) for column in bits(columns & self.allowed[row])]
        parts = [[b""] * self.lanes]
        for ending in endings:
            count, lanes = self._recall(columns ^ (1 << ending[0] | 1 << ending[-1]))
            if count:
                parts.append(_extend(count, lanes, self.move(row, ending)))
        return list(map(b"".join, zip(*parts, strict=True)))

    def _recall(self, columns: int) -> tuple[int, list[int]]:
        """A batch's length, and its lanes as integers."""
        stored = self.stored
        if columns in stored:
            stored.move_to_end(columns)
            return stored[columns]
        batch = self.batch(columns)
        entry = stored[columns] = len(batch[0]), [int.from_bytes(lane) for lane in batch]
        self.spare_memory -= self._weight(entry[0])
        while self.spare_memory < 0 and stored:
            _, (count, _) = stored.popitem(last=False)
            self.spare_memory += self._weight(count)
        return entry

    def _weight(self, count: int) -> int:
        return BYTES_PER_ENTRY + count * self.lanes * 32 // 30  # integers use 30 bits in 32


def _extend(count: int, lanes: list[int], move: Move) -> Batch:
    """Make a move in every placement at once, and drop those in which it clashes."""
    busy = 0
    for lane, bit in move.needs:
        busy |= lanes[lane] >> bit
    doomed = (busy & _ones(count.bit_length())) * 0xFF
    return [
        (lane | doomed).to_bytes(count).translate(table, DOOMED)
        for lane, table in zip(lanes, move.tables, strict=False)
    ]


@cache
def _ones(power: int) -> int:
    """The lowest bit of each of 2 ** `power` bytes."""
    return int.from_bytes(b"\1" * 2**power)


def _lanes_per_family(size: int) -> int:
    return -(-(size - 1) // 8)


@cache
def _slots(size: int, row: int) -> dict[tuple[int, int], Slot]:
    """Where each diagonal that enters this row from above is kept, by family and number.

    A square lies on diagonal row + column of family 0, and row + its mirrored column of
    family 1. At each row one of either family ends, and one begins that takes over its slot.
    """
    width = _lanes_per_family(size)
    return {
        (family, number): (family * width + place % width, place // width)
        for family in (0, 1)
        for number in range(row, row + size - 1)
        for place in [number % (size - 1)]
    }


def _move(size: int, row: int, columns: tuple[int, ...]) -> Move:
    """The move that puts queens on these columns of the rows from `row` on."""
    before, after = _slots(size, row), _slots(size, row + len(columns))
    taken = [
        diagonal
        for at, column in enumerate(columns, row)
        for diagonal in ((0, at + column), (1, at + size - 1 - column))
    ]
    ended = [slot for diagonal, slot in before.items() if diagonal not in after]
    begun = [after[diagonal] for diagonal in taken if diagonal in after]
    tables = [
        _table(_mask(ended, lane), _mask(begun, lane))
        for lane in range(2 * _lanes_per_family(size))
    ]
    return Move([before[diagonal] for diagonal in taken if diagonal in before], tables)


def _mask(slots: list[Slot], lane: int) -> int:
    return sum(1 << bit for at, bit in slots if at == lane)


@cache
def _table(clear: int, mark: int) -> bytes:
    return bytes(byte & ~clear | mark for byte in range(256))


def count_fits(size: int, top: Batch, top_rows: int, bottom: Batch) -> int:
    """How many pairs of a top and an upside-down bottom placement share no diagonal."""
    if len(top[0]) > len(bottom[0]):
        top, top_rows, bottom = bottom, size - top_rows, top
    if not top[0]:
        return 0
    # Each set below is an integer with one bit for each bottom placement.
    free = [_free_sets(lane) for lane in bottom]
    everyone = _free_sets(bytes(len(bottom[0])))[0]
    lookups = []
    for keys, opposites in zip(top, _opposites(size, top_rows), strict=True):
        fitting = [everyone]  # at each byte, those that avoid its diagonals
        for lane, bit in opposites:
            fitting += map(free[lane][bit].__and__, fitting.copy())
        lookups.append(itemgetter(*keys)(fitting) if len(keys) > 1 else [fitting[keys[0]]])
    return sum(map(int.bit_count, reduce(partial(map, and_), lookups)))


@cache
def _opposites(size: int, top_rows: int) -> list[list[Slot]]:
    """For each bit of each lane of a top half, where the bottom half keeps that diagonal."""
    above, below = _slots(size, top_rows), _slots(size, size - top_rows)
    opposites: list[list[Slot]] = [[] for _ in range(2 * _lanes_per_family(size))]
    for (family, number), (lane, _) in sorted(above.items(), key=itemgetter(1)):
        opposites[lane].append(below[1 - family, 2 * size - 2 - number])
    return opposites


def _free_sets(lane: bytes) -> list[int]:
    """For each of the eight bits, the set of placements in which it is clear.

    Cut the lane in eight strips, and the bytes at one place in them are an 8×8 matrix of bits.
    Three rounds of swaps transpose all those matrices at once.
    """
    length = -(-len(lane) // 8)
    lane = lane.ljust(8 * length, b"\xff")
    full = (1 << 8 * length) - 1
    strips = [int.from_bytes(lane[at : at + length]) ^ full for at in range(0, len(lane), length)]
    for step, mask in (4, full // 17), (2, full // 5), (1, full // 3):
        for low in range(8):
            if not low & step:
                differing = (strips[low] >> step ^ strips[low + step]) & mask
                strips[low] ^= differing << step
                strips[low + step] ^= differing
    return strips
