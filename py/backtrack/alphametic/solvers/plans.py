"""The rules of any puzzle, and what can be tested after each unknown."""

from collections.abc import Iterable
from typing import NamedTuple

from backtrack.alphametic.arithmetic.polynomials import Polynomials, multiplied_out
from backtrack.alphametic.arithmetic.work import Work
from backtrack.alphametic.model import Alphametic
from backtrack.alphametic.syntax.grammar import Condition, Word


class Rule(NamedTuple):
    relation: Condition
    polynomials: Polynomials | None
    words: list[Word]
    columns: dict[str, int]  # the rightmost column that each unknown is in, counted from 0


class Test(NamedTuple):
    rule: Rule
    places: int | None  # how many last digits of the two sides must agree; None for all of it


def rule_for(relation: Condition, base: int) -> Work[Rule]:
    words, polynomials = relation.words, (yield from multiplied_out(relation, base))
    columns = rightmost_columns(words)
    if polynomials:  # an exponent bears on the last digit with all of its own
        columns = dict.fromkeys(polynomials.exponents, 0) | {
            unknown: 0 if unknown in polynomials.exponents else column
            for unknown, column in columns.items()
        }
    return Rule(relation, polynomials, words, columns)


def rules_for(puzzle: Alphametic) -> Work[list[Rule]]:
    different = {each._replace(equation=0): each for each in reversed(puzzle.conditions)}
    rules = []
    for relation in reversed(different.values()):
        rules.append((yield from rule_for(relation, puzzle.base)))
    return rules


def rightmost_columns(words: Iterable[Word]) -> dict[str, int]:
    """The unknowns as they are met from the right, column by column and word by word."""
    cells = [(column, s) for word in words for column, s in enumerate(reversed(word))]
    columns: dict[str, int] = {}
    for column, symbol in sorted(cells, key=lambda cell: cell[0]):
        if isinstance(symbol, str):
            columns.setdefault(symbol, column)
    return columns


def tests_by_unknown(rules: Iterable[Rule], order: list[str]) -> dict[str, list[Test]]:
    """What each unknown newly lets us test. The first also takes the rules that have none."""
    rank = {unknown: index for index, unknown in enumerate(order)}
    tests: dict[str, list[Test]] = {unknown: [] for unknown in order}
    for rule in rules:
        *earlier, last = sorted(rule.columns, key=rank.__getitem__) or order[:1]
        tests[last].append(Test(rule, None))
        if rule.polynomials and rule.relation.sign == "=" and earlier:
            places = rule.columns[last]
            for unknown in reversed(earlier):
                if rule.columns[unknown] < places:
                    tests[unknown].append(Test(rule, places))
                    places = rule.columns[unknown]
    return tests
