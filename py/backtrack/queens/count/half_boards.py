"""All the ways to fill half a board, handled in bulk: no bytecode runs for any one of them.

A *placement* has a queen in each of the first few rows. All that the later rows need to know
of it is its columns, and which of the diagonals that run on below it are busy.

A *batch* is every placement on one set of columns. It is a few *lanes* of equal length, in
which placement i owns byte i. Each bit of that byte is a diagonal, set if it is busy. The
first lanes hold one family of diagonals and the last the other, laid out so that the same
lanes in reverse order are the batch's mirror image.
"""

from collections import OrderedDict
from collections.abc import Sequence
from functools import cache, partial, reduce
from operator import and_, itemgetter
from typing import NamedTuple

Batch = list[bytes]
Slot = tuple[int, int]  # a lane, and a bit of its bytes
Diagonal = tuple[int, int]  # family 0 is numbered row + column, and 1 is its mirror image

# Marks a placement for deletion, so no batch that is built on may hold it. Only on a board of
# 17 has such a batch both eight queens and eight diagonals to a lane. There, the shift puts
# the two nearest the corner in one lane and the next six in the other, and the corner has no
# room for the queens that would fill either.
DOOMED = b"\xff"
SLOT_SHIFT = 2

EVERY_BYTE = bytes(range(256))
BYTES_PER_ENTRY = 500  # what Python spends on a stored batch beside its lanes


class Move(NamedTuple):
    """What a queen on a certain square does to any placement."""

    needs: list[Slot]  # the diagonals that must be free
    tables: list[bytes]  # for `bytes.translate`: what becomes of each lane


class Halves:
    """Builds batches on rows that allow certain columns, and keeps those used most lately."""

    def __init__(self, size: int, allowed: Sequence[int], memory: int) -> None:
        self.size = size
        self.allowed = allowed
        self.spare_memory = memory
        self.lanes = _lanes(size)
        self.stored: OrderedDict[int, tuple[int, list[int]]] = OrderedDict()
        self.moves = cache(self._moves)
        symmetric = all(columns == mirror(size, columns) for columns in allowed)
        self.twin = cache(partial(mirror, size) if symmetric else int)

    def batch(self, columns: int, last: int = -1) -> Batch:
        """Every placement on these columns that has its last queen on one of `last`."""
        if not columns:
            return [b"\0"] * self.lanes
        parts = [[b""] * self.lanes]
        last &= columns
        for column, move in self.moves(columns.bit_count() - 1):
            if last & column:
                count, lanes = self._recall(columns ^ column)
                if count:
                    parts.append(_extend(count, lanes, move))
        return list(map(b"".join, zip(*parts, strict=True)))

    def _moves(self, row: int) -> list[tuple[int, Move]]:
        columns = [column for column in range(self.size) if self.allowed[row] >> column & 1]
        return [(1 << column, _move(self.size, row, column)) for column in columns]

    def _recall(self, columns: int) -> tuple[int, list[int]]:
        """A batch's length, and its lanes as integers. Of two mirror images, one is stored."""
        twin = self.twin(columns)
        key = twin if twin < columns else columns
        if key in self.stored:
            self.stored.move_to_end(key)
            count, lanes = self.stored[key]
        else:
            count, lanes = self._store(key)
        return count, lanes if key == columns else lanes[::-1]

    def _store(self, columns: int) -> tuple[int, list[int]]:
        batch = self.batch(columns)
        entry = self.stored[columns] = len(batch[0]), list(map(int.from_bytes, batch))
        self.spare_memory -= self._weight(entry[0])
        while self.spare_memory < 0 and self.stored:
            _, (count, _) = self.stored.popitem(last=False)
            self.spare_memory += self._weight(count)
        return entry

    def _weight(self, count: int) -> int:
        return BYTES_PER_ENTRY + count * self.lanes * 32 // 30  # integers use 30 bits in 32


def mirror(size: int, columns: int) -> int:
    """
    >>> bin(mirror(5, 0b00011))
    '0b11000'
    """
    return int(f"{columns:0{size}b}"[::-1], 2)


def _extend(count: int, lanes: list[int], move: Move) -> Batch:
    """Make a move in every placement at once, and drop those in which it clashes."""
    needs, tables = move
    (one, one_bit), (other, other_bit) = needs[0], needs[-1]
    clashing = (lanes[one] >> one_bit | lanes[other] >> other_bit) & _ones(count.bit_length())
    doomed = clashing * 0xFF
    return [
        (lanes[at] | doomed).to_bytes(count).translate(table, DOOMED)
        for at, table in enumerate(tables)
    ]


@cache
def _ones(power: int) -> int:
    """The lowest bit of each of 2 ** `power` bytes."""
    return int.from_bytes(b"\1" * 2**power)


def _lanes(size: int) -> int:
    return 2 * -(-(size - 1) // 8)


@cache
def _slots(size: int, row: int) -> dict[Diagonal, Slot]:
    """Where each diagonal that enters this row from above is kept.

    At each row one diagonal of either family ends, and one begins that takes over its slot.
    """
    lanes = _lanes(size)
    width = -(-(size - 1) // (lanes // 2))
    slots = {}
    for number in range(row, row + size - 1):
        lane, bit = divmod((number + SLOT_SHIFT) % (size - 1), width)
        slots[0, number] = lane, bit
        slots[1, number] = lanes - 1 - lane, bit
    return slots


def _move(size: int, row: int, column: int) -> Move:
    before, after = _slots(size, row), _slots(size, row + 1)
    taken = (0, row + column), (1, row + size - 1 - column)
    ended = before[0, row], before[1, row]
    begun = [after[diagonal] for diagonal in taken if diagonal in after]
    tables = [_table(_mask(ended, lane), _mask(begun, lane)) for lane in range(_lanes(size))]
    return Move([before[diagonal] for diagonal in taken if diagonal in before], tables)


def _mask(slots: Sequence[Slot], lane: int) -> int:
    return sum(1 << bit for at, bit in slots if at == lane)


@cache
def _table(clear: int, mark: int) -> bytes:
    return bytes([byte & ~clear | mark for byte in range(256)])


def count_fits(size: int, top: Batch, top_rows: int, bottom: Batch) -> int:
    """How many pairs of a top and an upside-down bottom placement share no diagonal."""
    if len(top[0]) > len(bottom[0]):
        top, top_rows, bottom = bottom, size - top_rows, top
    if not top[0]:
        return 0
    # Each set below is an integer with one bit for each bottom placement.
    length = -(-len(bottom[0]) // 8)
    everyone = (1 << 8 * length) - 1
    free = [_free_sets(lane, length, everyone) for lane in bottom]
    lookups = []
    for keys, opposites in zip(top, _opposites(size, top_rows), strict=True):
        avoiding = [free[lane][bit] for lane, bit in opposites]
        low, high = _intersections(avoiding[:4], everyone), _intersections(avoiding[4:], everyone)
        fitting = [0] * 256  # for each value of a byte, those that avoid its diagonals
        for key in _distinct(keys):
            fitting[key] = low[key & 15] & high[key >> 4]
        lookups.append(itemgetter(*keys)(fitting) if len(keys) > 1 else [fitting[keys[0]]])
    return sum(map(int.bit_count, filter(None, reduce(partial(map, and_), lookups))))


def _intersections(sets: list[int], everyone: int) -> list[int]:
    """What each choice of these sets has in common. The bits of its index tell the choice."""
    common = [everyone]
    for one in sets:
        common += [others & one for others in common]
    return common


def _distinct(lane: bytes) -> bytes:
    """Its values, far sooner than `set` would find them."""
    absent = EVERY_BYTE.translate(None, lane)
    return EVERY_BYTE.translate(None, absent)


@cache
def _opposites(size: int, top_rows: int) -> list[list[Slot]]:
    """For each bit of each lane of a top half, where the bottom half keeps that diagonal."""
    above, below = _slots(size, top_rows), _slots(size, size - top_rows)
    opposites: list[list[Slot]] = [[] for _ in range(_lanes(size))]
    for (family, number), (lane, _) in sorted(above.items(), key=itemgetter(1)):
        opposites[lane].append(below[1 - family, 2 * size - 2 - number])
    return opposites


def _free_sets(lane: bytes, length: int, everyone: int) -> list[int]:
    """For each of the eight bits, the set of placements in which it is clear.

    Cut the lane in eight strips, and the bytes at one place in them are an 8×8 matrix of bits.
    Three rounds of swaps transpose all those matrices at once.
    """
    lane = lane.ljust(8 * length, b"\xff")  # every diagonal is busy in the padding, so none fits
    strips = [int.from_bytes(lane[at : at + length]) for at in range(0, len(lane), length)]
    for step, pattern, lows in (
        (4, 0x0F, (0, 1, 2, 3)),
        (2, 0x33, (0, 1, 4, 5)),
        (1, 0x55, (0, 2, 4, 6)),
    ):
        mask = (_ones(length.bit_length()) & everyone) * pattern
        for low in lows:
            differing = (strips[low] >> step ^ strips[low + step]) & mask
            strips[low] ^= differing << step
            strips[low + step] ^= differing
    return [busy ^ everyone for busy in strips]
