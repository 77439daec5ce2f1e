"""Random puzzles, each with its solutions as brute force finds them.

The reference shares no code with the package: it works on the tree that the text came from.
"""

import operator
from fractions import Fraction
from itertools import permutations, product
from typing import NamedTuple

from hypothesis import strategies as st

from backtrack.alphametic import Alphametic

COMPARE = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
OPERATE = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}


class Case(NamedTuple):
    puzzle: Alphametic
    solutions: set


def as_set(solutions):
    return {frozenset(solution.items()) for solution in solutions}


def text_of(tree):
    if isinstance(tree, str):
        return tree
    if tree[0] == "sum":
        return " + ".join(tree[1:])
    if len(tree) == 2:
        return f"(-{text_of(tree[1])})"
    return f"({text_of(tree[1])} {tree[0]} {text_of(tree[2])})"


def words_of(tree):
    return [tree] if isinstance(tree, str) else [w for part in tree[1:] for w in words_of(part)]


def value_of(tree, values):
    if isinstance(tree, str):
        return next(values)
    sign, *parts = tree[0], *(value_of(part, values) for part in tree[1:])
    if sign == "sum":
        return sum(parts)
    if len(parts) == 1:
        return -parts[0]
    return Fraction(parts[0]) ** parts[1] if sign == "^" else OPERATE[sign](*map(Fraction, parts))


def is_true(relations, values):
    try:
        return all(COMPARE[s](value_of(a, values), value_of(b, values)) for a, s, b in relations)
    except ZeroDivisionError:
        return False


def brute_force(relations, base=10, leading_zeros=False, pins=()):
    texts = [word for a, _, b in relations for word in words_of(a) + words_of(b)]
    blanks = [f"?{n + 1}" for n in range("".join(texts).count("?"))]
    names = iter(blanks)
    words = [[next(names) if char == "?" else char for char in text] for text in texts]
    letters = sorted({char for text in texts for char in text if char.isalpha()})
    leading = {word[0] for word in words if len(word) > 1 and not leading_zeros}
    found = []
    for first in permutations(range(base), len(letters)):
        for second in product(range(base), repeat=len(blanks)):
            digits = dict(zip(letters + blanks, first + second, strict=True))
            if any(digits.get(x) == 0 for x in leading) or any(digits[x] != d for x, d in pins):
                continue
            values = (int("".join(str(digits.get(x, x)) for x in word), base) for word in words)
            if is_true(relations, values):
                found.append(digits)
    return as_set(found)


@st.composite
def cases(draw, relations):
    relations, base = draw(relations), draw(st.integers(4, 7))
    text = "; ".join(f"{text_of(a)} {sign} {text_of(b)}" for a, sign, b in relations)
    puzzle = Alphametic(text, base, draw(st.booleans()))
    if puzzle.unknowns and draw(st.integers(0, 3)) == 3:
        puzzle = puzzle.pin(draw(st.sampled_from(puzzle.unknowns)), draw(st.integers(0, base - 1)))
    return Case(puzzle, brute_force(relations, base, puzzle.leading_zeros, puzzle.pins))


def few_blanks(relations):
    return str(relations).count("?") <= 1


words = st.text(st.sampled_from("ABCDABCDABCD012?"), min_size=1, max_size=3)
exponents = st.sampled_from(["A", "B", "0", "2", "3", ("-", "A", "2"), ("-", "B")])
trees = st.recursive(
    words,
    lambda inner: st.one_of(
        st.tuples(st.sampled_from("+-*/"), inner, inner),
        st.tuples(st.just("^"), inner, exponents),
        st.tuples(st.just("-"), inner),
    ),
    max_leaves=4,
)
signs = st.sampled_from(["=", "=", "=", *COMPARE])
systems = cases(st.lists(st.tuples(trees, signs, trees), min_size=1, max_size=2).filter(few_blanks))
additions = st.lists(words, min_size=1, max_size=4).map(lambda addends: ("sum", *addends))
any_sums = cases(st.tuples(st.tuples(additions, st.just("="), words)).filter(few_blanks))


@st.composite
def true_sums(draw):
    """A sum that was made from numbers, so that it has a solution."""
    base = draw(st.integers(4, 6))
    numbers = draw(st.lists(st.integers(1, base**4), min_size=2, max_size=3))

    def disguised(number):
        return disguised(number // base) + "ABCDEF"[number % base] if number else ""

    addends, result = list(map(disguised, numbers)), disguised(sum(numbers))
    puzzle = Alphametic(f"{' + '.join(addends)} = {result}", base)
    return Case(puzzle, brute_force([(("sum", *addends), "=", result)], base))


sums = any_sums | true_sums()
puzzles = sums | systems


small_puzzles = puzzles.map(lambda case: case.puzzle)


def illegal_moves(puzzle):
    no_digit = [(unknown, digit) for unknown in puzzle.unknowns for digit in (-1, puzzle.base)]
    pinned = [(unknown, digit) for unknown, _ in puzzle.pins for digit in (0, 1, None)]
    return [("Z", 1), *no_digit, *pinned]
