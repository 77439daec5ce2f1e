"""The reasoning of a person, easiest first. It gives hints, and grades boards with regions.

last square   A row, column or region with one open square gets its queen there.
confinement   A region whose open squares lie in one row or column takes that line's queen, so
              the rest of the line is out. So too for a line whose open squares lie in one region.
smothering    A square is out if a queen on it would attack every open square of another line.
sharing       Confinement, for several regions in as many rows or columns, or the reverse.

A board without regions has only last squares and smothering.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from backtrack.core.jobs import WORKING, Job, run
from backtrack.queens.model import Board, Family, Line
from backtrack.queens.solvers.grid import bits
from backtrack.queens.solvers.layout import State
from backtrack.queens.solvers.matching import Crossings, Shortage, matching, reach

PAIRS: list[tuple[Family, Family]] = [
    ("region", "row"),
    ("region", "column"),
    ("row", "region"),
    ("column", "region"),
    ("row", "column"),
    ("column", "row"),
]


class Finding(NamedTuple):
    """No queen can stand on the squares that are `out`, for the sake of some lines."""

    out: int
    lines: tuple[Line, ...]
    within: tuple[Line, ...] = ()  # as many others, in which all their open squares lie


class Chain(NamedTuple):
    """The queens that go on last squares, in order, and where they lead."""

    state: State
    forced: list[int]
    starved: Line | None


Rule = Callable[[State], Iterator[Finding]]


def follow(state: State) -> Chain:
    """Fill last squares until there are none, or until some line has no square."""
    forced: list[int] = []
    while True:
        free, last = state.free, 0
        for line, squares in state.needs.items():
            if not (left := free & squares):
                return Chain(state, forced, line)
            if not (last or left & left - 1):
                last = left
        if not last:
            return Chain(state, forced, None)
        forced.append(last.bit_length() - 1)
        state = state.with_queen(forced[-1])


def confinement(state: State) -> Iterator[Finding]:
    layout, free, needs = state
    size, rows, columns = layout.size, layout.geometry.rows, layout.geometry.columns
    for line, squares in needs.items():
        if not (left := free & squares):
            continue
        place = left.bit_length() - 1
        if line.family == "region":
            crossing = [rows[place // size], columns[place % size]]
        else:
            crossing = [layout.regions[layout.letters[place]]]
        for other in crossing:
            if left & other == left != free & other:
                within = next(each for each in needs if needs[each] is other)
                yield Finding(free & other ^ left, (line,), (within,))


def smothering(state: State) -> Iterator[Finding]:
    layout, free, needs = state
    for line, squares in needs.items():
        out = free & ~squares
        left = free & squares
        while out and left:
            place = left.bit_length() - 1
            out &= layout.attacks(place)
            left ^= 1 << place
        if out:
            yield Finding(out, (line,))


def sharing(state: State) -> Iterator[Finding]:
    yield from _groups(state, "region", "row")
    yield from _groups(state, "region", "column")


def _groups(state: State, one: Family, other: Family) -> Iterator[Finding]:
    """Pair the lines of two families off. A pair leads to those whose second its first crosses.

    The firsts of all the pairs that one leads to are confined to their seconds, and the seconds
    of all that lead to it are confined to their firsts.
    """
    crossings = _crossings(state, one, other)
    partners, single = run(matching(crossings))
    if single:
        return
    onward = {second: crossings[first] for second, first in partners.items()}
    for via in onward:
        for second, reached in onward.items():
            if reached >> via & 1:
                onward[second] = reached | onward[via]
    backward = [sum([1 << at for at in onward if onward[at] >> end & 1]) for end in onward]
    closed = {*onward.values()} & {*backward}  # nothing leads into these, so nothing is out
    for groups, is_onward in (onward.values(), True), (backward, False):
        for group in sorted({*groups} - closed):
            firsts = _lines(one, map(partners.__getitem__, bits(group)))
            seconds = _lines(other, bits(group))
            lines, within = (firsts, seconds) if is_onward else (seconds, firsts)
            if out := sum(map(state.open_in, within)) ^ sum(map(state.open_in, lines)):
                yield Finding(out, lines, within)


RULES: dict[str, Sequence[Rule]] = {
    "easy": [confinement],
    "medium": [confinement, smothering],
    "hard": [confinement, smothering, sharing],
}
ALL_RULES = RULES["hard"]


def rules_for(board: Board) -> Sequence[Rule]:
    return ALL_RULES if board.regions else [smothering]


def ruled_out(state: State, rules: Sequence[Rule]) -> int:
    """All that the easiest rule which helps can rule out at once."""
    out = 0
    for rule in rules:
        for finding in rule(state):
            out |= finding.out
        if out:
            break
    return out


def narrowing(state: State, rules: Sequence[Rule]) -> Job[State]:
    """Rule out squares until no more can go. It places no queen."""
    while out := ruled_out(state, rules):
        state = state.without(out)
        yield WORKING
    return state


def finding_level(board: Board) -> Job[str | None]:
    """The lowest level whose rules solve a board, which then has exactly one solution."""
    state = State.of(board)
    for level, rules in RULES.items():
        while not (chain := follow(state)).starved:
            if not chain.state.needs:
                return level
            state = chain.state.without(ruled_out(chain.state, rules))
            if state.free == chain.state.free:
                break
            yield WORKING
    return None


def finding_shortage(state: State) -> Job[Shortage | None]:
    """The smallest group of lines whose open squares lie in fewer others."""
    shortages = []
    for one, other in PAIRS:
        crossings = _crossings(state, one, other)
        partners, single = yield from matching(crossings)
        for number in single:
            reached, met = reach(crossings, partners, [number])
            shortages.append(Shortage(_lines(one, reached), _lines(other, met)))
    return min(shortages, key=lambda shortage: len(shortage.starved), default=None)


def _crossings(state: State, one: Family, other: Family) -> Crossings:
    others = [(line.number, state.open_in(line)) for line in state.needs if line.family == other]
    return {
        line.number: sum([1 << number for number, left in others if left & squares])
        for line, squares in state.needs.items()
        if line.family == one
    }


def _lines(family: Family, numbers: Iterable[int]) -> tuple[Line, ...]:
    return tuple(Line(family, number) for number in sorted(numbers))
