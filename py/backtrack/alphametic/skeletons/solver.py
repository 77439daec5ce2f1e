"""The fast method: choose the factor, the multiplier and the remainder, and compute the rest.

Each is built from the right, so that a digit shown in a row can rule a choice out early, while
the rows' lengths bound the factor from the left.
"""

from collections.abc import Container, Iterator, Mapping, Sequence
from typing import NamedTuple

from backtrack.alphametic.skeletons.form import Skeleton, Sort
from backtrack.alphametic.syntax.grammar import Symbol, Word

BETWEEN_REPORTS = 300  # choices

Letters = dict[str, int]  # the digits of the unknowns that stand in more than one place
USED = "used"  # among them, a bit for each digit that a distinct letter has
Column = tuple[str, str, str, int]  # one letter less another leaves a third; the most borrowed
Batches = Iterator[list[bytes]]


class Clue(NamedTuple):
    """What one place of a row demands of its digit."""

    unit: int  # the value of the place
    allowed: bytes
    letter: str  # empty, unless other places depend on this one


class Multiple(NamedTuple):
    """A digit that a row may be the multiple for, and the factors that then give its size."""

    digit: int
    least: int
    most: int


Options = list[list[Multiple]]  # for each step, from the units up
Partial = tuple[int, list[Clue]]  # a number less the remainder, and the clues of their sum


class Solver:
    """`solutions` gives the digits of the unknowns in `order`."""

    def __init__(
        self,
        skeleton: Skeleton,
        candidates: Mapping[str, bytes],
        distinct: Container[str],
        base: int,
    ) -> None:
        self.skeleton, self.candidates, self.base = skeleton, candidates, base
        symbols = [s for word in skeleton.words for s in word if isinstance(s, str)]
        self.order = list(dict.fromkeys(symbols))
        self._distinct = {s for s in self.order if s in distinct}
        self._linked = self._distinct | {s for s in self.order if symbols.count(s) > 1}
        self._steps = sorted(skeleton.steps)
        self._units = [base**step.place for step in self._steps]
        self._minuends = [m for _, m in sorted(zip(skeleton.steps, skeleton.minuends, strict=True))]
        self._columns = self._subtracted_columns()
        self._choices = 0

    def solutions(self) -> Batches:
        skeleton, base = self.skeleton, self.base
        if not all(self.candidates[unknown] for unknown in self.order):
            return
        letters: Letters | None = {USED: 0}
        for zero in (claim.result for claim in skeleton.claims if not claim.operands):
            letters = letters if letters is None else self._fit(letters, self._clues(zero), 0)
        if letters is None or not all(options := self._multiples()):
            return
        self._factor = [self._clue(s, base**at) for at, s in enumerate(reversed(skeleton.factor))]
        self._digits = [self._clue(skeleton.digit(step.place)[0], 1) for step in self._steps]
        self._due: dict[int, list[tuple[int, Clue]]] = {}
        for row, step in enumerate(self._steps):
            for clue in self._clues(step.product):
                self._due.setdefault(min(clue.unit, base ** len(self._factor)), []).append(
                    (row, clue)
                )
        self._total = self._clues(skeleton.total)
        self._remainder = self._clues(skeleton.remainder)
        self._total_span = self._span(skeleton.total)
        self._remainder_span = self._span(skeleton.remainder)
        self._above = [
            (*self._span(word), self._clues(word, unit))
            for word, unit in zip(self._minuends, self._units, strict=True)
            if skeleton.is_division
        ]
        yield from self._grow(0, 0, options, letters)

    def _allowed(self, symbol: Symbol) -> bytes:
        return bytes([symbol]) if isinstance(symbol, int) else self.candidates[symbol]

    def _clue(self, symbol: Symbol, unit: int) -> Clue:
        return Clue(unit, self._allowed(symbol), str(symbol) if symbol in self._linked else "")

    def _clues(self, word: Word, unit: int = 1) -> list[Clue]:
        """Less those that the size of the number takes care of."""
        clues = [self._clue(s, unit * self.base**at) for at, s in enumerate(reversed(word))]
        if not clues[-1].letter and clues[-1].allowed == bytes(range(1, self.base)) and word[1:]:
            clues.pop()
        return [clue for clue in clues if clue.letter or len(clue.allowed) < self.base]

    def _span(self, word: Word) -> tuple[int, int]:
        least = most = 0
        for allowed in map(self._allowed, word):
            least, most = least * self.base + min(allowed), most * self.base + max(allowed)
        return least, most

    def _bind(self, letters: Letters, clue: Clue, digit: int) -> Letters | None:
        letter = clue.letter
        if letter in letters:
            return letters if letters[letter] == digit else None
        if digit not in clue.allowed:
            return None
        if not letter:
            return letters
        used = letters[USED]
        if letter in self._distinct:
            if used >> digit & 1:
                return None
            used |= 1 << digit
        bound = {**letters, letter: digit, USED: used}
        for above, taken, left, borrow in self._columns[letter]:
            is_known = above in bound and taken in bound and left in bound
            if is_known and (bound[above] - bound[taken] - bound[left]) % self.base > borrow:
                return None
        return bound

    def _subtracted_columns(self) -> dict[str, list[Column]]:
        """For each letter, the columns of the subtractions that it stands in."""
        columns: dict[str, list[Column]] = {letter: [] for letter in self._linked}
        for claim in self.skeleton.claims if self._linked else ():
            if claim.sort is Sort.DIFFERENCE:
                rows = (reversed(word) for word in (*claim.operands, claim.result))
                for place, symbols in enumerate(zip(*rows, strict=False)):
                    above, taken, left = map(str, symbols)
                    for letter in {above, taken, left} & self._linked:
                        columns[letter].append((above, taken, left, min(place, 1)))
        return columns

    def _fit(self, letters: Letters, clues: Sequence[Clue], value: int) -> Letters | None:
        for clue in clues:
            if (bound := self._bind(letters, clue, value // clue.unit % self.base)) is None:
                return None
            letters = bound
        return letters

    def _multiples(self) -> Options:
        """What the sizes of the rows leave to each digit of the multiplier."""
        skeleton = self.skeleton
        least, most = self._span(skeleton.factor)
        smallest, largest = self._span(skeleton.remainder)
        (by_least, by_most), total = self._span(skeleton.by), self._span(skeleton.total)
        least = max(
            least, smallest + skeleton.is_division, -((largest - total[0]) // (by_most or 1))
        )
        most = min(most, total[1] // by_least) if by_least else most
        options, below = [], 1
        for step, above, unit in zip(self._steps, self._minuends, self._units, strict=True):
            low, high = self._span(step.product)
            if skeleton.is_division:
                (a, b), (c, d) = self._span(above), self._span(step.rest)
                low, high = max(low, a - d * below // unit), min(high, b - c * below // unit)
                least, below = max(least, c * below // unit + 1), unit
            digits = self._allowed(skeleton.digit(step.place)[0])
            zero = [Multiple(0, least, most)] if 0 in digits and low <= 0 else []
            options.append(zero + [Multiple(d, -(-low // d), high // d) for d in digits if d])
        while True:
            options = [
                [Multiple(digit, max(a, least), min(b, most)) for digit, a, b in row]
                for row in options
            ]
            options = [[each for each in row if each.least <= each.most] for row in options]
            if not all(options) or (least, most) == (bounds := _bounds(options)):
                return options
            least, most = bounds

    def _grow(self, factor: int, at: int, options: Options, letters: Letters) -> Batches:
        """Give the factor its digit in place `at`, and those to the left."""
        clue, base = self._factor[at], self.base
        unit, is_last = clue.unit, at == len(self._factor) - 1
        digits: Sequence[int] = [letters[clue.letter]] if clue.letter in letters else clue.allowed
        if is_last:
            least, most = _bounds(options)
            digits = [digit for digit in digits if least <= factor + digit * unit <= most]
        due = self._due.get(unit, []) + (self._due.get(unit * base, []) if is_last else [])
        if at == 0:
            due += [
                (row, clue._replace(unit=0)) for row, clue in enumerate(self._digits) if clue.letter
            ]
        for digit in digits:
            bound = self._bind(letters, clue, digit) if clue.letter else letters
            if bound is None:
                continue
            grown, left = factor + digit * unit, options
            if is_last:
                left = [[m for m in row if m[1] <= grown <= m[2]] for row in options]
                if not all(left):
                    continue
            for kept, known in self._thinned(grown, due, left, bound) if due else [(left, bound)]:
                if is_last:
                    least, most = self._remainder_span
                    most = min(most, grown - 1) if self.skeleton.is_division else 0
                    yield from self._multiply(grown, kept, known, (), 0, least, most, [])
                else:
                    yield from self._grow(grown, at + 1, kept, known)
        if self._is_report_due():
            yield []

    def _thinned(
        self, factor: int, due: list[tuple[int, Clue]], options: Options, letters: Letters
    ) -> Iterator[tuple[Options, Letters]]:
        """Keep the multiples that meet the clues. A new letter takes one branch for each.

        A clue with no unit is about the multiplier's own digit.
        """
        base, options = self.base, options.copy()
        for done, (row, clue) in enumerate(due, 1):
            unit, allowed, letter = clue
            if letter in letters:
                allowed = bytes([letters[letter]])
            elif letter:
                for each in options[row]:
                    digit = factor * each.digit // unit % base if unit else each.digit
                    if (bound := self._bind(letters, clue, digit)) is not None:
                        options[row] = [each]
                        yield from self._thinned(factor, due[done:], options, bound)
                return
            options[row] = [
                m
                for m in options[row]
                if (factor * m[0] // unit % base if unit else m[0]) in allowed
            ]
            if not options[row]:
                return
        yield options, letters

    def _multiply(
        self,
        factor: int,
        options: Options,
        letters: Letters,
        digits: tuple[int, ...],
        product: int,
        least: int,
        most: int,
        partials: list[Partial],
    ) -> Batches:
        """Choose the multiplier from the right. `least` and `most` bound the remainder.

        The row that a product is taken from is the remainder plus the products up to it.
        """
        row = len(digits)
        if row == len(options):
            low, high = self._total_span
            least, most = max(least, low - product), min(most, high - product)
            if least > most:
                return
            partials = [(0, self._remainder), (product, self._total), *partials]
            for remainder in self._remainders(0, 1, least, most, partials, letters):
                found = None if remainder is None else self._filled(factor, digits, remainder)
                yield [] if found is None else [found]
            return
        unit, is_exact = self._units[row], not self._remainder_span[1]
        for digit, _, _ in options[row]:
            grown, low, high = product + factor * digit * unit, least, most
            clues = [clue for clue in self._total if clue.unit == unit] if is_exact else []
            waiting = partials
            if self._above:
                smallest, largest, above = self._above[row]
                low = max(low, smallest * unit - grown)
                high = min(high, (largest + 1) * unit - 1 - grown)
                if is_exact:
                    clues += above
                else:
                    waiting = [*partials, (grown, above)]
            if low <= high and (bound := self._fit(letters, clues, grown)) is not None:
                chosen = (*digits, digit)
                yield from self._multiply(factor, options, bound, chosen, grown, low, high, waiting)
        if self._is_report_due():
            yield []

    def _remainders(
        self, ending: int, unit: int, least: int, most: int, partials: list[Partial], known: Letters
    ) -> Iterator[int | None]:
        """Those with this ending that may fit, and None when it is time to report."""
        if unit > most - least:  # so there is one at most
            remainder = least + (ending - least) % unit
            letters: Letters | None = known if remainder <= most else None
            for partial, clues in partials:
                if letters is not None:
                    letters = self._fit(letters, clues, partial + remainder)
            if letters is not None:
                yield remainder
            return
        base = self.base
        due = [(partial, c) for partial, clues in partials for c in clues if c.unit == unit]
        for grown in range(ending, min(most + 1, ending + base * unit), unit):
            letters = known
            for partial, clue in due:
                if letters is not None:
                    letters = self._bind(letters, clue, (partial + grown) // unit % base)
            if letters is not None:
                yield from self._remainders(grown, unit * base, least, most, partials, letters)
        if self._is_report_due():
            yield None

    def _filled(self, factor: int, digits: Sequence[int], remainder: int) -> bytes | None:
        """Work every row out. This alone decides: all before it only spares it work."""
        skeleton, base = self.skeleton, self.base
        rows = [(skeleton.factor, factor)]
        by, total, below = 0, remainder, 1
        for step, digit, unit in zip(self._steps, digits, self._units, strict=True):
            rows += (step.product, factor * digit), (step.padding, 0)
            if skeleton.is_division:
                rows.append((step.rest, total // below))
            by, total, below = by + digit * unit, total + factor * digit * unit, unit
        found: Letters = {}
        for word, value in (*rows, (skeleton.by, by), (skeleton.total, total)):
            for symbol in reversed(word):
                value, digit = divmod(value, base)
                if digit != (
                    symbol if isinstance(symbol, int) else found.setdefault(symbol, digit)
                ):
                    return None
            if value:
                return None
        if len({found[letter] for letter in self._distinct}) < len(self._distinct):
            return None
        if any(digit not in self.candidates[unknown] for unknown, digit in found.items()):
            return None
        return bytes(map(found.__getitem__, self.order))

    def _is_report_due(self) -> bool:
        self._choices += 1
        return not self._choices % BETWEEN_REPORTS


def _bounds(options: Options) -> tuple[int, int]:
    """The smallest and the largest factor that every row has a multiple for."""
    # The larger the digit, the smaller the factor, but 0 goes with any.
    least = max([row[-1 if row[0].digit else 0].least for row in options])
    return least, min([row[0].most for row in options])
