"""Proofs by counting lines: some queens have fewer lines to stand on than they need.

No two queens share a line, so the queens of a solution match the lines of any family with
those of any other. Where no matching is large enough, the attempt names the lines at fault.
"""

from collections import defaultdict
from itertools import combinations
from typing import NamedTuple

from backtrack.core.jobs import WORKING, Job
from backtrack.queens.model import Family, Line
from backtrack.queens.solvers.grid import Grid, bits

Crossings = dict[int, int]  # a line's number: the lines it meets on open squares, as bits

# How a square's row and column add up to the number of its line.
FAMILIES: dict[Family, tuple[int, int]] = {
    "row": (1, 0),
    "column": (0, 1),
    "rising": (1, 1),
    "falling": (1, -1),
}
SQUARES_PER_REPORT = 5000


class Shortage(NamedTuple):
    """Each `starved` line needs a queen, yet their open squares lie on fewer `crowded` lines."""

    starved: tuple[Line, ...]
    crowded: tuple[Line, ...] = ()


def finding_shortage(grid: Grid) -> Job[Shortage | None]:
    """The smallest shortage that any two families of lines show."""
    for need in grid.needs:
        if not need.squares:
            return Shortage((need.line,))
    shortages = []
    for one, other in combinations(FAMILIES, 2):
        crossings = yield from _crossings(grid, one, other)
        partners, single = yield from matching(crossings)
        if len(partners) >= len(grid.rows):
            continue
        if one == "rising":  # no diagonal needs a queen, but all the queens together need as many
            reached, met = reach(crossings, partners, single)
            starved = [need.line for need in grid.rows.values()]
            crowded = [Line(one, number) for number in sorted(crossings.keys() - reached)]
        else:
            reached, met = reach(crossings, partners, single[:1])
            starved, crowded = [Line(one, number) for number in sorted(reached)], []
        crowded += [Line(other, bit - grid.board.size) for bit in sorted(met)]
        shortages.append(Shortage(tuple(starved), tuple(crowded)))
    return min(shortages, key=lambda shortage: len(shortage.starved), default=None)


def _crossings(grid: Grid, one: Family, other: Family) -> Job[Crossings]:
    (a, b), (c, d) = FAMILIES[one], FAMILIES[other]
    offset = grid.board.size  # keeps the bits of falling diagonals from being negative
    crossings: Crossings = defaultdict(int)
    for done, (row, column) in enumerate(grid.squares, 1):
        crossings[a * row + b * column] |= 1 << c * row + d * column + offset
        if done % SQUARES_PER_REPORT == 0:
            yield WORKING
    return crossings


def matching(crossings: Crossings) -> Job[tuple[dict[int, int], list[int]]]:
    """A largest matching, as the partner of each crossing line, and the lines left single."""
    partners: dict[int, int] = {}
    single = []
    for done, line in enumerate(crossings, 1):
        _, met = reach(crossings, partners, [line])
        spare = next((crossing for crossing in met if crossing not in partners), None)
        if spare is None:
            single.append(line)
        held = {partner: crossing for crossing, partner in partners.items()}
        while spare is not None:  # each line on the way takes a new partner and frees its old one
            partners[spare] = met[spare]
            spare = held.get(met[spare])
        if done % 16 == 0:
            yield WORKING
    return partners, single


def reach(
    crossings: Crossings, partners: dict[int, int], starts: list[int]
) -> tuple[list[int], dict[int, int]]:
    """Go from lines to those they cross and on to their partners, until one has no partner.

    The result is the lines reached, and for each crossing line the one that it was met from.
    """
    reached, met, seen = starts.copy(), {}, 0
    for line in reached:
        for crossing in bits(crossings[line] & ~seen):
            met[crossing] = line
            if crossing not in partners:
                return reached, met
            reached.append(partners[crossing])
        seen |= crossings[line]
    return reached, met
