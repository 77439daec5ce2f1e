"""Random puzzles, each with its solutions as brute force finds them.

The reference shares no code with the package: it works on the tree that the text came from.
"""

import operator
from fractions import Fraction
from itertools import permutations, product
from math import factorial, isqrt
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
PROPERTIES = {
    "prime": lambda n: n > 1 and all(n % d for d in range(2, isqrt(n) + 1)),
    "square": lambda n: n >= 0 and isqrt(n) ** 2 == n,
}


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
    if tree[0] == "!":
        return f"({text_of(tree[1])}!)"
    if len(tree) == 2:
        return f"({tree[0]}{text_of(tree[1])})"
    return f"({text_of(tree[1])} {tree[0]} {text_of(tree[2])})"


def condition_text(condition):
    a, sign, b = condition
    if sign == "or":
        return f"{condition_text(a)} or {condition_text(b)}"
    return f"{sign}({text_of(a)})" if sign in PROPERTIES else f"{text_of(a)} {sign} {text_of(b)}"


def sides_of(condition):
    a, sign, b = condition
    return sides_of(a) + sides_of(b) if sign == "or" else [a] if sign in PROPERTIES else [a, b]


def words_of(tree):
    return [tree] if isinstance(tree, str) else [w for part in tree[1:] for w in words_of(part)]


def value_of(tree, values):
    if isinstance(tree, str):
        return next(values)
    sign, *parts = tree[0], *(value_of(part, values) for part in tree[1:])
    if sign == "sum":
        return sum(parts)
    if sign == "!":
        return factorial(parts[0])
    if sign == "√":
        root = Fraction(isqrt(abs(parts[0].numerator)), isqrt(parts[0].denominator))
        return root if root**2 == parts[0] else 1 / 0
    if sign == "%":
        return parts[0] % parts[1] if all(part.denominator == 1 for part in parts) else 1 / 0
    if len(parts) == 1:
        return -parts[0]
    return Fraction(parts[0]) ** parts[1] if sign == "^" else OPERATE[sign](*map(Fraction, parts))


def is_true(condition, values):
    a, sign, b = condition
    if sign == "or":
        return is_true(a, values) | is_true(b, values)
    own = iter([next(values) for side in sides_of(condition) for _ in words_of(side)])
    try:
        if sign in PROPERTIES:
            return PROPERTIES[sign](value_of(a, own))
        return COMPARE[sign](value_of(a, own), value_of(b, own))
    except ZeroDivisionError:
        return False


def brute_force(relations, base=10, leading_zeros=False, pins=(), digit_set=(), shared=False):
    texts = [word for each in relations for side in sides_of(each) for word in words_of(side)]
    blanks = [f"?{n + 1}" for n in range("".join(texts).count("?"))]
    names = iter(blanks)
    words = [[next(names) if char == "?" else char for char in text] for text in texts]
    letters = sorted({char for text in texts for char in text if char.isalpha()})
    leading = {word[0] for word in words if len(word) > 1 and not leading_zeros}
    found, usable, count = [], digit_set or range(base), len(letters)
    for first in product(usable, repeat=count) if shared else permutations(usable, count):
        for second in product(usable, repeat=len(blanks)):
            digits = dict(zip(letters + blanks, first + second, strict=True))
            if any(digits.get(x) == 0 for x in leading) or any(digits[x] != d for x, d in pins):
                continue
            values = (int("".join(str(digits.get(x, x)) for x in word), base) for word in words)
            if all(is_true(each, values) for each in relations):
                found.append(digits)
    return as_set(found)


@st.composite
def cases(draw, relations):
    relations, base = draw(relations), draw(st.integers(4, 7))
    text = "; ".join(map(condition_text, relations))
    digits = draw(st.just(()) | st.sets(st.integers(0, base - 1), min_size=1).map(tuple))
    shared = draw(st.integers(0, 2)) == 2
    puzzle = Alphametic(text, base, draw(st.booleans()), digit_set=digits, shared_digits=shared)
    if puzzle.unknowns and draw(st.integers(0, 3)) == 3:
        puzzle = puzzle.pin(draw(st.sampled_from(puzzle.unknowns)), draw(st.integers(0, base - 1)))
    return Case(
        puzzle, brute_force(relations, base, puzzle.leading_zeros, puzzle.pins, digits, shared)
    )


def few_blanks(relations):
    return str(relations).count("?") <= 1


words = st.text(st.sampled_from("ABCDABCDABCD012?"), min_size=1, max_size=3)
exponents = st.sampled_from(["A", "B", "0", "2", "3", ("-", "A", "2"), ("-", "B")])
trees = st.recursive(
    words,
    lambda inner: st.one_of(
        st.tuples(st.sampled_from("+-*/%"), inner, inner),
        st.tuples(st.just("^"), inner, exponents),
        st.tuples(st.sampled_from("-√"), inner),
        st.tuples(st.just("!"), st.sampled_from("AB3")),
    ),
    max_leaves=4,
)
signs = st.sampled_from(["=", "=", "=", *COMPARE])
comparisons = st.tuples(trees, signs, trees)
properties = st.tuples(words, st.sampled_from([*PROPERTIES]), st.none())
choices = st.tuples(comparisons | properties, st.just("or"), comparisons)
conditions = st.sampled_from([comparisons] * 3 + [properties, choices]).flatmap(lambda kind: kind)
systems = cases(st.lists(conditions, min_size=1, max_size=2).filter(few_blanks))
additions = st.lists(words, min_size=1, max_size=4).map(lambda addends: ("sum", *addends))
any_sums = cases(st.tuples(st.tuples(additions, st.just("="), words)).filter(few_blanks))
short_words = st.text(st.sampled_from("ABCDEABCDE012"), min_size=1, max_size=2)
factors = short_words | st.tuples(st.sampled_from("+-*/"), short_words, short_words)
quotients = st.tuples(st.just("/"), factors, short_words | factors)
fraction_sums = st.tuples(st.sampled_from("+-"), quotients, quotients | short_words)
fractions = cases(st.tuples(st.tuples(quotients | fraction_sums, signs, quotients | short_words)))


@st.composite
def true_sums(draw):
    """A sum that was made from numbers, so that it has a solution."""
    base = draw(st.integers(4, 6))
    numbers = draw(st.lists(st.integers(1, base**4), min_size=2, max_size=3))

    def disguised(number):
        return disguised(number // base) + "ABCDEF"[number % base] if number else ""

    addends, result = list(map(disguised, numbers)), disguised(sum(numbers))
    text = f"{' + '.join(addends)} = {result}"
    used = tuple(digit for digit in range(base) if "ABCDEF"[digit] in text)
    digits, shared = draw(st.sampled_from([(), used])), len(used) < 5 and draw(st.booleans())
    puzzle = Alphametic(text, base, digit_set=digits, shared_digits=shared)
    relation = ("sum", *addends), "=", result
    return Case(puzzle, brute_force([relation], base, digit_set=digits, shared=shared))


sums = any_sums | true_sums()
puzzles = sums | systems


small_puzzles = puzzles.map(lambda case: case.puzzle)


def illegal_moves(puzzle):
    no_digit = [(unknown, digit) for unknown in puzzle.unknowns for digit in (-1, puzzle.base)]
    pinned = [(unknown, digit) for unknown, _ in puzzle.pins for digit in (0, 1, None)]
    return [("Z", 1), *no_digit, *pinned]
