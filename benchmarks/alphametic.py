"""Alphametics beside OR-Tools CP-SAT with one worker.

Both sides start from a parsed puzzle, set up their own search, and find every solution.
"""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import combinations_with_replacement
from statistics import geometric_mean
from typing import NamedTuple

from ortools.sat.python import cp_model

from backtrack.alphametic import THEMES, Alphametic, make, read, solve
from backtrack.alphametic.arithmetic.exact import COMPARE
from backtrack.alphametic.arithmetic.work import finished, fold
from backtrack.alphametic.syntax.grammar import NEGATE, Word
from benchmarks.measure import Row, agree, best_of, duration, peak_memory

SUMS = (
    "SEND + MORE = MONEY",
    "DONALD + GERALD = ROBERT",
    "CROSS + ROADS = DANGER",
    "FORTY + TEN + TEN = SIXTY",
    "BASE + BALL = GAMES",
    "TWO + TWO = FOUR",
    "EAT + THAT = APPLE",
    "COCA + COLA = OASIS",
    "SIX + SEVEN + SEVEN = TWENTY",
    "NO + NO + TOO = LATE",
    "HE + SEES + THE = LIGHT",
    "SATURN + URANUS = PLANETS",
    "SATURN + URANUS + NEPTUNE + PLUTO = PLANETS",
    "EARTH + AIR + FIRE + WATER = NATURE",
    "ALPHABET + LETTERS = SCRABBLE",
    "THREE + THREE + TWO + TWO + ONE = ELEVEN",
    "AND + A + STRONG + OFFENSE + AS + A + GOOD = DEFENSE",
    "NUM + BER = PLAY",
)
FRACTIONS = ("NORTH / SOUTH = EAST / WEST", "A/BC + D/EF + G/HI = 1")
OTHERS = (
    "ABCD * E = DCBA",
    "HIP * HIP = HURRAY",
    "TWO * TWO = SQUARE",
    "ABCDE * F = GGGGGG",
    "CSAAF * AHSHR = JFCPBSSNRR",
    "TWO * SIX = TWELVE",
    "ДВА * СТО = ДВЕСТИ",
    *FRACTIONS,
    "ABCDE / FGHIJ = 9",
    "AB / BC = A / C",
    "EVE / DID = TALK / 9999",
    "PI * R^2 = AREA",
    "SIN^2 + COS^2 = UNITY",
    "RAMN = R^3 + RM^3 = N^3 + RX^3",
    "AB * C = DE; DE + FG = HI",
    "ABC * DE = HGBC; ABC * E = FEC; ABC * D = DEC",
    "NUM + BER = PLAY; N < B; U < E; M < R",
)
PEER = "CP-SAT, one worker"
REPEATS = 15
EVERY = 1_000_000
SAMPLED = 5  # asking CP-SAT about every candidate takes minutes


def rows() -> Iterator[Row]:
    yield _solving(f"All solutions of {len(SUMS)} classic sums", SUMS, 50)
    yield _solving(f"{len(OTHERS)} products, quotients, powers and systems", OTHERS, 10)
    for text in FRACTIONS:
        yield compared(f"All solutions of `{text}`, CPython", PEER, *times_of(text), 3)
    yield _making()
    yield _growth()


class Term(NamedTuple):
    """A linear expression for CP-SAT, with the tightest bounds that are plain to see."""

    value: cp_model.LinearExprT
    low: int
    high: int


Quotient = tuple[Term, Term]
ONE = Term(1, 1, 1)


class Peer(cp_model.CpSolverSolutionCallback):
    """The usual model: a variable for each letter and each product, with quotients multiplied out.

    It takes what the lists above hold: positive divisors and constant exponents.
    """

    def __init__(self, puzzle: Alphametic) -> None:
        super().__init__()
        self.model = model = cp_model.CpModel()
        self.letters = {x: model.new_int_var(x in puzzle.leading, 9, x) for x in puzzle.unknowns}
        model.add_all_different(self.letters[x] for x in puzzle.letters)
        operations: dict[str, Callable[..., Quotient]] = {
            "+": self.add,
            "-": lambda x, y: self.add(x, self.negate(y)),
            "*": self.multiply,
            "/": lambda x, y: self.multiply(x, y[::-1]),
            "^": self.power,
            NEGATE: self.negate,
        }
        for left, sign, right, _ in puzzle.conditions:
            (a, b), (c, d) = (
                finished(fold(side, self.word, operations, lambda *_: 0)) for side in (left, right)
            )
            model.add(COMPARE[sign](self.times(a, d).value, self.times(c, b).value))

    def solutions(self, most: int) -> list[tuple[int, ...]]:
        self.found: list[tuple[int, ...]] = []
        self.most = most
        solver = cp_model.CpSolver()
        solver.parameters.num_workers = 1
        solver.parameters.enumerate_all_solutions = True
        solver.solve(self.model, self)
        return self.found

    def on_solution_callback(self) -> None:
        self.found.append(tuple(map(self.value, self.letters.values())))
        if len(self.found) >= self.most:
            self.stop_search()

    def word(self, word: Word) -> Quotient:
        value = sum(self.letters.get(s, s) * 10**place for place, s in enumerate(reversed(word)))
        if isinstance(value, int):
            return Term(value, value, value), ONE
        return Term(value, 10 ** (len(word) - 1) * (len(word) > 1), 10 ** len(word) - 1), ONE

    def times(self, x: Term, y: Term) -> Term:
        corners = [a * b for a in (x.low, x.high) for b in (y.low, y.high)]
        if x.low == x.high or y.low == y.high:
            return Term(x.value * y.value, min(corners), max(corners))
        product = self.model.new_int_var(min(corners), max(corners), "")
        self.model.add_multiplication_equality(product, [self.variable(x), self.variable(y)])
        return Term(product, min(corners), max(corners))

    def variable(self, x: Term) -> cp_model.IntVar:
        variable = self.model.new_int_var(x.low, x.high, "")
        self.model.add(variable == x.value)
        return variable

    def add(self, x: Quotient, y: Quotient) -> Quotient:
        a, b = self.times(x[0], y[1]), self.times(y[0], x[1])
        return Term(a.value + b.value, a.low + b.low, a.high + b.high), self.times(x[1], y[1])

    def negate(self, x: Quotient) -> Quotient:
        return Term(-x[0].value, -x[0].high, -x[0].low), x[1]

    def multiply(self, x: Quotient, y: Quotient) -> Quotient:
        return self.times(x[0], y[0]), self.times(x[1], y[1])

    def power(self, x: Quotient, exponent: Quotient) -> Quotient:
        result = x
        for _ in range(exponent[0].low - 1):
            result = self.multiply(result, x)
        return result


@cache  # two rows may share a puzzle
def times_of(text: str) -> tuple[float, float]:
    """Our time and theirs. Each run has a fresh puzzle, so that nothing is remembered."""
    repeats = 3 if text in FRACTIONS else REPEATS  # those two take seconds
    fresh = [Alphametic(text) for _ in range(2 * repeats)]
    ours, answer = best_of(repeats, lambda: solve(fresh.pop(), limit=EVERY))
    theirs, found = best_of(repeats, lambda: Peer(fresh.pop()).solutions(EVERY))
    agree(sorted(tuple(solution.values()) for solution in answer.solutions), sorted(found), text)
    return ours, theirs


def _solving(work: str, texts: tuple[str, ...], target: int) -> Row:
    ours, theirs = map(geometric_mean, zip(*map(times_of, texts), strict=True))
    return compared(f"{work}, CPython, geometric mean", PEER, ours, theirs, target)


def _candidates(words: list[str]) -> list[tuple[str, str, str]]:
    """CP-SAT is spared those that we skip: too many letters, or a result of the wrong length."""
    return [
        (a, b, c)
        for a, b in combinations_with_replacement(sorted(words), 2)
        for c in words
        if len(c) - max(len(a), len(b)) in (0, 1) and len(set(a + b + c)) <= 10
    ]


def _making() -> Row:
    words = THEMES["nature"].split()
    ours, puzzles = best_of(3, lambda: make(words=words))
    made = {(*sorted((a, b)), c) for a, b, c in (puzzle.text.split()[::2] for puzzle in puzzles)}
    candidates = _candidates(words)
    sample = {(a, b, c): Alphametic(f"{a} + {b} = {c}") for a, b, c in candidates[::SAMPLED]}
    seconds, unique = best_of(
        1, lambda: {key for key, puzzle in sample.items() if len(Peer(puzzle).solutions(2)) == 1}
    )
    agree(made & sample.keys(), unique, "the made sums")
    work = f"All {len(made)} unique two-word sums from {len(words)} words, CPython"
    beside = f"CP-SAT on each of {len(candidates):,} candidates, scaled up from one in {SAMPLED}"
    return compared(work, beside, ours, seconds * len(candidates) / len(sample), 10)


def compared(work: str, beside: str, ours: float, theirs: float, target: int) -> Row:
    ratio = theirs / ours
    times = duration(ours), duration(theirs)
    return Row(work, beside, *times, f"{ratio:.1f}× faster", f"{target}× faster", ratio >= target)


def _read_and_solve(repeats: int) -> tuple[float, int]:
    text = " + ".join(["SEND + MORE"] * repeats) + " = " + " + ".join(["MONEY"] * repeats)
    seconds, answer = best_of(5, lambda: solve(read(text), count=True))
    agree(answer.count, 1, "a long sum")
    return seconds, peak_memory(lambda: solve(read(text), count=True))


def _growth() -> Row:
    (small, less), (large, more) = _read_and_solve(90), _read_and_solve(900)
    return Row(
        "Read and solve a sum of 2,700 words",
        "270 words",
        f"{duration(large)}, {more / 1e6:.2g} MB",
        f"{duration(small)}, {less / 1e6:.2g} MB",
        f"{large / small:.1f}× the time, {more / less:.1f}× the memory",
    )
