"""Queens in fractions: spread them over the open squares, one whole queen to each row and column
and at most one to each diagonal.

Each line has a factor, and a square holds the product of its four. Rescaling line after line
settles on an even spread, which shows the likeliest squares. Where there is no spread at all
the factors run away instead, and soon prove it.
"""

from collections import defaultdict
from math import fsum, log, prod

from backtrack.core.chance import Chance
from backtrack.core.jobs import WORKING, Job
from backtrack.queens.model import Square
from backtrack.queens.solvers.grid import Grid

Lines = tuple[int, int, int, int]  # a square, as the places of its lines among the factors
Crossings = dict[int, list[tuple[int, int, int]]]  # a line: the other lines of each of its squares

SQUARES_PER_REPORT = 6000
SWEEPS_FOR_PROOF = 80
SWEEPS_PER_GUESS = 2
NOISE = 0.3  # so that no two runs of guesses are alike
HUGE = 1e60  # four factors within this range cannot overflow
ROUNDING = 1e-6  # far more than floating point can be out by


class Spread:
    def __init__(self, grid: Grid) -> None:
        self.size = size = grid.board.size
        self.factors = [1.0] * (6 * size)
        self.work = 0
        self.squares = [
            (row, size + column, 2 * size + row + column, 5 * size + row - column)
            for row, column in grid.squares
        ]

    def refuting(self) -> Job[bool]:
        """Let the factors settle further, and tell whether they prove the board impossible."""
        crossings = yield from self._crossings(self.squares)
        for sweep in range(SWEEPS_FOR_PROOF):
            yield from self._sweeping(crossings, self.factors)
            if sweep % 10 == 9 and self._is_proof(crossings):
                return True
        return False

    def guessing(self, count: int, chance: Chance) -> Job[list[Square]]:
        """Up to `count` queens at peace, each on about the likeliest square that is left."""
        squares, factors, queens = self.squares, self.factors.copy(), list[Square]()
        while squares and len(queens) < count:
            crossings = yield from self._crossings(squares)
            for _ in range(SWEEPS_PER_GUESS):
                yield from self._sweeping(crossings, factors)
            best = max(
                squares,
                key=lambda lines: (
                    prod([factors[at] for at in lines]) * (1 + NOISE * chance.random())
                ),
            )
            queens.append((best[0], best[1] - self.size))
            squares = list(filter(set(best).isdisjoint, squares))
        return queens

    def _crossings(self, squares: list[Lines]) -> Job[Crossings]:
        crossings: Crossings = defaultdict(list)
        for a, b, c, d in squares:
            crossings[a].append((b, c, d))
            crossings[b].append((a, c, d))
            crossings[c].append((a, b, d))
            crossings[d].append((a, b, c))
            if self._is_due(8):
                yield WORKING
        return dict(sorted(crossings.items()))

    def _sweeping(self, crossings: Crossings, factors: list[float]) -> Job[None]:
        for line, others in crossings.items():
            # Unlike `sum`, `fsum` rounds alike in every Python.
            total = fsum([factors[a] * factors[b] * factors[c] for a, b, c in others])
            least = 1 / HUGE if line < 2 * self.size else 1  # a diagonal may stay part empty
            factors[line] = 1 / min(max(total, least), HUGE)
            if self._is_due(len(others) + 5):
                yield WORKING

    def _is_proof(self, crossings: Crossings) -> bool:
        """Whether even the best square of each row, all multiplied, falls short of any solution.

        A solution multiplies the factor of every column, and of some diagonals. Those are at
        most 1, so it comes to no less than the factors of all columns and diagonals together.
        """
        factors, best, least = self.factors, 0.0, 0.0
        for line, others in crossings.items():
            if line < self.size:
                best += log(max([factors[a] * factors[b] * factors[c] for a, b, c in others]))
            else:
                least += log(factors[line])
        return best < least - ROUNDING

    def _is_due(self, work: int) -> bool:
        due, self.work = divmod(self.work + work, SQUARES_PER_REPORT)
        return bool(due)
