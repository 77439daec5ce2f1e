"""A puzzle as a column sum, where it is one."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from backtrack.alphametic.model import Alphametic
from backtrack.alphametic.syntax.grammar import Digits, Symbol, Word

_PLACES = ("units", "tens", "hundreds", "thousands", "ten-thousands", "hundred-thousands")


class Column(NamedTuple):
    place: int  # 0 for the units
    addends: tuple[Symbol, ...]
    result: Symbol  # 0 where the result is too short to reach this column
    is_last: bool  # so nothing may be carried out of it

    @property
    def unknowns(self) -> list[str]:
        return list(dict.fromkeys(s for s in (*self.addends, self.result) if isinstance(s, str)))

    @property
    def weights(self) -> dict[Symbol, int]:
        """How often each symbol is added, less how often it is the result."""
        weights = Counter(self.addends)
        weights[self.result] -= 1
        return dict(weights)

    def balance(self, digits: Digits) -> int:
        """The addends less the result."""
        return sum(digit_of(s, digits) for s in self.addends) - digit_of(self.result, digits)

    def adds_up(self, balance: int, base: int) -> bool:
        return balance == 0 if self.is_last else balance % base == 0


class Sum(NamedTuple):
    addends: tuple[Word, ...]
    result: Word
    # Written as `result - addends[0] - ... = addends[-1]`. Its borrows are the sum's carries.
    is_difference: bool = False

    @property
    def columns(self) -> list[Column]:
        """From the units up."""
        width = max(map(len, (*self.addends, self.result)))
        symbols: list[list[Symbol]] = [[] for _ in range(width)]
        for word in self.addends:
            for place, symbol in enumerate(reversed(word)):
                symbols[place].append(symbol)
        result = (*reversed(self.result), *[0] * width)
        return [Column(p, tuple(symbols[p]), result[p], p == width - 1) for p in range(width)]


class ColumnState(NamedTuple):
    carry: int | None  # into the column, where that is known
    wrong: bool  # whether it is filled in and cannot add up


def as_sum(puzzle: Alphametic) -> Sum | None:
    """The puzzle as addends and a result, if it is a single sum or difference.

    >>> as_sum(Alphametic("BC = A + A"))
    Sum(addends=(('A',), ('A',)), result=('B', 'C'), is_difference=False)
    """
    equation = puzzle.equations[0]
    words = [item for item in equation[::2] if isinstance(item, tuple)]
    signs = list(equation[1::2])
    if len(puzzle.equations) > 1 or len(words) != len(signs) + 1:
        return None
    if signs[-1] != "=":
        words, signs = words[1:] + words[:1], signs[::-1]
    if signs[-1] != "=":
        return None
    if set(signs[:-1]) <= {"+"}:
        return Sum(tuple(words[:-1]), words[-1])
    if set(signs[:-1]) == {"-"}:
        return Sum(tuple(words[1:]), words[0], is_difference=True)
    return None


def has_one_gap_to_a_column(columns: Iterable[Column], unknowns: Iterable[str]) -> bool:
    """Whether these unknowns can be filled in from the units up, as in a sum at school."""
    gaps = set(unknowns)
    for column in columns:
        symbols = *column.addends, column.result
        if sum(symbol in gaps for symbol in symbols) > 1:
            return False
        gaps.difference_update(symbols)
    return True


def column_states(addition: Sum, digits: Digits, base: int) -> list[ColumnState]:
    """What the digits so far show of each column, from the units up.

    >>> states = column_states(as_sum(Alphametic("TO + GO = OUT")), {"O": 6, "T": 3}, 10)
    >>> [tuple(state) for state in states]
    [(0, True), (1, False), (None, True)]
    """
    states = []
    least = most = 0  # that can be carried in
    for column in addition.columns:
        known = [digit_of(s, digits) for s in column.addends if isinstance(s, int) or s in digits]
        wrong = False
        if all(unknown in digits for unknown in column.unknowns):
            balance = column.balance(digits)
            wrong = not any(column.adds_up(balance + c, base) for c in range(least, most + 1))
        states.append(ColumnState(least if least == most else None, wrong))
        open_cells = len(column.addends) - len(known)
        least = (least + sum(known)) // base
        most = (most + sum(known) + open_cells * (base - 1)) // base
    return states


def digit_of(symbol: Symbol, digits: Digits) -> int:
    return digits[symbol] if isinstance(symbol, str) else symbol


def column_name(place: int, base: int) -> str:
    """
    >>> column_name(1, 10), column_name(1, 16)
    ('the tens column', 'column 2 from the right')
    """
    label = column_label(place, base)
    return f"the {label} column" if label in _PLACES else f"{label} from the right"


def column_label(place: int, base: int) -> str:
    """What a board writes by the column."""
    has_name = place == 0 or (base == 10 and place < len(_PLACES))
    return _PLACES[place] if has_name else f"column {place + 1}"
