"""The grammar. Expressions are kept flat, in postfix order, so that nothing need recurse."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from backtrack.alphametic.syntax.tokens import COMPARISONS, OPERATORS, PROPERTIES, SUBSCRIPTS, Token
from backtrack.core import limits
from backtrack.core.errors import PuzzleError

Symbol = str | int  # the name of an unknown, or a literal digit
Word = tuple[Symbol, ...]
Digits = Mapping[str, int]  # of some or all of the unknowns
Equation = tuple[Word | str, ...]  # words and signs, as they are written
Expression = tuple[Word | str, ...]  # words and operators, in postfix order

NEGATE = "negate"
UNARY = (NEGATE, "√", "!")
NUMERALS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"

_BINDING = {"(": 0, "+": 1, "-": 1, "*": 2, "/": 2, "%": 2, NEGATE: 3, "√": 3, "^": 4}


class Relation(NamedTuple):
    left: Expression
    sign: str  # one of COMPARISONS, or one of PROPERTIES with nothing on the right
    right: Expression
    equation: int  # the index of the equation that it is part of

    @property
    def words(self) -> list[Word]:
        return words_in(self.left + self.right)


class Either(NamedTuple):
    """Conditions with `or` between them. All the relations of at least one must hold."""

    cases: tuple[tuple[Relation, ...], ...]
    equation: int
    sign: str = "or"

    @property
    def words(self) -> list[Word]:
        return words_in(word for case in self.cases for each in case for word in each.words)


Condition = Relation | Either


def is_blank(unknown: str) -> bool:
    return unknown[0] == "?"


def words_in(items: Iterable[Word | str]) -> list[Word]:
    """The different words, in order."""
    return list(dict.fromkeys(item for item in items if isinstance(item, tuple)))


def unknowns_in(words: Iterable[Word]) -> list[str]:
    return list(dict.fromkeys(s for word in words for s in word if isinstance(s, str)))


def numeral(value: int, base: int) -> str:
    """
    >>> numeral(255, 16), numeral(0, 2), numeral(-5, 2)
    ('FF', '0', '−101')
    """
    figures, rest = "", abs(value)
    while rest or not figures:
        rest, digit = divmod(rest, base)
        figures = NUMERALS[digit] + figures
    return f"−{figures}" if value < 0 else figures


def spelled(word: Word, digits: Digits | None = None) -> str:
    """
    >>> spelled(("A", 1, "?1", "B"), {"B": 7})
    'A1?7'
    """
    text = ""
    for symbol in word:
        shown = digits.get(symbol, symbol) if digits and isinstance(symbol, str) else symbol
        text += NUMERALS[shown] if isinstance(shown, int) else "?" if is_blank(shown) else shown
    return text


def named(word: Word, digits: Digits | None = None) -> str:
    """As a hint writes it. Without its brackets, a blank's name would run into the next digit.

    >>> named(("?1", 7, "?2"), {"?2": 3}), named(("?1",))
    ('[?1]73', '?1')
    """
    box = "[{}]" if word[1:] else "{}"
    return "".join(
        box.format(symbol) if (shown := spelled((symbol,), digits)) == "?" else shown
        for symbol in word
    )


def written(equation: Equation, spell: Callable[[Word], str] = spelled, gap: str = " ") -> str:
    parts = []
    before: Word | str = ""
    for item in equation:
        if isinstance(item, tuple):
            parts.append(spell(item))
        elif item == "or" or (before, item) == ("!", "="):  # which must not run together
            parts.append(f" {item} ")
        else:
            is_spaced = _ends_operand(before) and item not in "^)!"
            parts.append(gap + item + gap if is_spaced else item)
        before = item
    return "".join(parts)


def _ends_operand(item: Word | str) -> bool:
    return isinstance(item, tuple) or item in (")", "!")


def parse(tokens: Sequence[Token], base: int) -> tuple[Equation, ...]:
    """Check the grammar, and give each blank its name."""
    blanks: dict[str, str] = {}
    equations = []
    for is_separator, group in groupby(tokens, lambda token: token.text == ";"):
        if not is_separator:
            statement = list(group)
            _check_statement(statement)
            equations.append(
                tuple(_word(t, base, blanks) if t.symbols else t.text for t in statement)
            )
    if not equations:
        raise PuzzleError("There is no puzzle here. Type one such as SEND + MORE = MONEY.")
    return tuple(equations)


def text_of(equations: Sequence[Equation]) -> str:
    """One line that parses back to the same equations."""

    def line(gap: str) -> str:
        met: set[str] = set()

        def spell(word: Word) -> str:
            return "".join(_typed(symbol, met) for symbol in word)

        return (";" + gap).join(written(equation, spell, gap) for equation in equations)

    spaced = line(" ")
    return spaced if len(spaced) <= limits.ALPHAMETIC_CHARACTERS else line("")


def repeated_blank(number: int) -> str:
    """How to write a blank that has come before: the first `?` is `?₁` from then on."""
    return "?" + "".join(SUBSCRIPTS[int(digit)] for digit in str(number))


def conditions_in(equations: Sequence[Equation]) -> Iterator[Condition]:
    for index, equation in enumerate(equations):
        parts = groupby(equation, lambda item: item == "or")
        cases = [tuple(_relations(tuple(part), index)) for is_or, part in parts if not is_or]
        yield from [Either(tuple(cases), index)] if cases[1:] else cases[0]


def _relations(case: Equation, index: int) -> Iterator[Relation]:
    """A chain such as `A < B = C` is one relation for each of its signs."""
    if case[0] in PROPERTIES:
        yield Relation(postfix(case[1:]), str(case[0]), (), index)
        return
    cuts = [place for place, item in enumerate(case) if item in COMPARISONS]
    sides = [postfix(case[a + 1 : b]) for a, b in pairwise([-1, *cuts, len(case)])]
    for cut, (left, right) in zip(cuts, pairwise(sides), strict=True):
        yield Relation(left, str(case[cut]), right, index)


def postfix(side: Equation) -> Expression:
    """Dijkstra's shunting yard.

    >>> postfix(("-", ("A",), "^", (2,), "+", ("B",)))
    (('A',), (2,), '^', 'negate', ('B',), '+')
    """
    output: list[Word | str] = []
    waiting = ["("]
    after_operand = False
    for item in (*side, ")"):
        if isinstance(item, tuple) or item == "!":
            output.append(item)
        elif item == ")":
            while (operator := waiting.pop()) != "(":
                output.append(operator)
        elif not after_operand:
            waiting.append(NEGATE if item == "-" else item)
        else:
            while item != "^" and _BINDING[waiting[-1]] >= _BINDING[item]:
                output.append(waiting.pop())
            waiting.append(item)
        after_operand = _ends_operand(item)
    return tuple(output)


def _check_statement(statement: list[Token]) -> None:
    cuts = [at for at, token in enumerate(statement) if token.text == "or" and token.sign]
    for at in cuts:
        if at in (0, len(statement) - 1) or statement[at + 1].sign == "or":
            raise PuzzleError(f"A condition is missing beside {statement[at]}.")
    for start, end in pairwise([-1, *cuts, len(statement)]):
        _check_case(statement[start + 1 : end])


def _check_case(case: list[Token]) -> None:
    is_property = case[0].sign in PROPERTIES
    depths = accumulate((token.sign == "(") - (token.sign == ")") for token in case[1:-1])
    strays = [token for token in case[1:] if token.text in PROPERTIES and token.sign]
    if strays or (is_property and not all(depths)):
        name = (strays or case)[0]
        advice = " To square a number, write ^2." if name.sign == "square" else ""
        raise PuzzleError(f"{name} is a condition by itself, as in {name.sign}(AB).{advice}")
    check_order(case[is_property:])
    if not is_property and not any(token.text in COMPARISONS for token in case):
        raise PuzzleError(f"The equation that starts with {case[0]} has no equals sign (=).")


def check_order(tokens: Sequence[Token]) -> None:
    """Operands and signs must take turns, and brackets must pair up."""
    opened: list[Token] = []
    after_operand = False
    sign = ""
    for token in tokens:
        before, sign = sign, token.sign
        starts_operand = sign in ("", "(", "√")
        if before == sign == "!":
            raise PuzzleError(f"{token} makes a double factorial. To repeat it, write (A!)!")
        if starts_operand and after_operand:
            raise PuzzleError(f"A sign such as +, * or = is missing before {token}.")
        if not starts_operand and not after_operand and token.text != "-":
            raise PuzzleError(f"A word or number is missing before {token}.")
        if token.text == "(":
            opened.append(token)
            limits.check(len(opened), limits.ALPHAMETIC_NESTING, "levels of nested brackets")
        elif token.text == ")":
            if not opened:
                raise PuzzleError(f"The bracket {token} closes nothing.")
            opened.pop()
        elif opened and sign not in ("", "√", "!", *OPERATORS):
            raise PuzzleError(f"The bracket {opened[-1]} is not closed before {token}.")
        after_operand = sign in ("", ")", "!")
    if not after_operand:
        raise PuzzleError(f"A word or number is missing after {tokens[-1]}.")
    if opened:
        raise PuzzleError(f"The bracket {opened[-1]} is never closed.")


def _word(token: Token, base: int, blanks: dict[str, str]) -> Word:
    word: list[Symbol] = []
    for symbol in token.symbols:
        if symbol.isdecimal():
            if int(symbol) >= base:
                raise PuzzleError(f"Base {base} has no digit {symbol}, which is in {token}.")
            word.append(int(symbol))
        elif symbol == "?":
            number = len(blanks) + 1
            limits.check(number, limits.ALPHAMETIC_BLANKS, "question marks")
            word.append(blanks.setdefault(repeated_blank(number), f"?{number}"))
        elif is_blank(symbol) and symbol not in blanks:
            raise PuzzleError(f"{token} repeats a question mark that has not come before it.")
        else:
            word.append(blanks.get(symbol, symbol))
    return tuple(word)


def _typed(symbol: Symbol, blanks_met: set[str]) -> str:
    if isinstance(symbol, int) or not is_blank(symbol):
        return str(symbol)
    if symbol in blanks_met:
        return repeated_blank(int(symbol[1:]))
    blanks_met.add(symbol)
    return "?"
