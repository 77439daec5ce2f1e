"""A skeleton on one line, for the model and for links, and drawn, for people.

On one line the working follows a bar. A dash is a place that a product is shifted by, and zeros
that fill such places are in brackets:

    ABC * DE = HGBC | FEC, DEC-
    KSR / GT = HR | RG-, IRR, IOK, S
"""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from backtrack.alphametic.skeletons.form import Skeleton, Step
from backtrack.alphametic.syntax import grammar
from backtrack.alphametic.syntax.grammar import Equation, Word, spelled
from backtrack.alphametic.syntax.tokens import Token, scan
from backtrack.core import limits
from backtrack.core.errors import PuzzleError

_WORD = r"[^-*/=|,();]++"
_HEAD = rf"({_WORD})([*/])({_WORD})=({_WORD})"
_ROW = rf"({_WORD})(?:\(({_WORD})\))?(-*+)"

_MISWRITTEN = "On one line, write the working as in ABC * DE = HGBC | FEC, DEC-"


def parse(text: str, base: int, more: Sequence[Token] = ()) -> tuple[Skeleton, list[Equation]]:
    """The skeleton, and the equations that follow it, in the text or as `more` tokens."""
    own, _, conditions = text.partition(";")
    left, _, right = "".join(own.split()).partition("|")
    head = re.fullmatch(_HEAD, left)
    rows = [row for piece in right.split(",") if (row := re.fullmatch(_ROW, piece))]
    if not head or len(rows) <= right.count(","):
        raise PuzzleError(_MISWRITTEN)
    typed = [
        head[1],
        head[3],
        head[4],
        *(word for row in rows for word in row.groups()[:2] if word),
    ]
    # As one chain, the words get their blanks named in turn, before those of the conditions.
    tokens = [token for word in typed for token in (Token("="), _token(word))][1:]
    tokens += [Token(";"), *scan(conditions), Token(";"), *more]
    chain, *others = grammar.parse(tokens, base)
    words = (item for item in chain if isinstance(item, tuple))
    first, second, third = next(words), next(words), next(words)
    steps = []
    for row in rows:
        product, padding = next(words), next(words) if row[2] else ()
        steps.append(Step(len(padding) + len(row[3]), product, padding))
    if head[2] == "*":
        return checked(Skeleton(False, first, second, third, tuple(steps))), others
    rests = [*(step.product for step in steps[1::2]), ()]
    if any(step.padding for step in steps) or any(step.place for step in steps[1::2]):
        raise PuzzleError("On one line, only the products of a long division take dashes.")
    steps = [step._replace(rest=rest) for step, rest in zip(steps[::2], rests, strict=False)]
    return checked(Skeleton(True, second, third, first, tuple(steps))), others


def _token(word: str) -> Token:
    tokens = scan(word)
    if len(tokens) != 1 or not tokens[0].symbols:
        raise PuzzleError(_MISWRITTEN)
    return tokens[0]


def checked(skeleton: Skeleton) -> Skeleton:
    check_width(max(map(len, skeleton.words)))
    places = [step.place for step in skeleton.steps]
    is_in_order = not skeleton.is_division or all(a > b for a, b in pairwise(places))
    if len(set(places)) < len(places) or max(places) >= len(skeleton.by) or not is_in_order:
        raise PuzzleError(f"Each product must belong to its own digit of {spelled(skeleton.by)}.")
    if skeleton.is_division and len(skeleton.by) > len(skeleton.total):
        raise PuzzleError(f"The quotient {spelled(skeleton.by)} is longer than the dividend.")
    return skeleton


def check_width(digits: int) -> None:
    limits.check(digits, limits.SKELETON_DIGITS, "digits in a row of the working")


def one_line(skeleton: Skeleton, conditions: Sequence[Equation] = ()) -> str:
    pieces = [*skeleton.head]
    template = "{} / {} = {} | " if skeleton.is_division else "{} * {} = {} | "
    rows = []
    for place, product, padding, rest in skeleton.steps:
        pieces += filter(None, (product, padding, rest))
        rows.append(("{}({})" if padding else "{}") + "-" * (place - len(padding)))
        if rest:
            rows.append("{}")
    chain = tuple(item for word in pieces for item in ("=", word))[1:]
    own, _, others = grammar.text_of([chain, *conditions]).partition(";")
    text = (template + ", ".join(rows)).format(*own.replace(" ", "").split("="))
    return f"{text};{others}" if others else text


def drawn(skeleton: Skeleton, spell: Callable[[Word], str] = spelled) -> list[str]:
    """As it is printed, in lines of one width."""
    beside = spell(skeleton.factor) + ")" if skeleton.is_division else "x "
    margin = len(skeleton.factor) + 1 if skeleton.is_division else 2
    width, texts = margin + skeleton.width, []
    for number, line in enumerate(skeleton.lines):
        gap = skeleton.width - len(line.word) - line.shift
        left = beside if number == 1 else " " * margin
        texts.append(left + " " * gap + spell(line.word) + " " * line.shift)
        if line.rule:
            texts.append(("-" * line.rule + " " * skeleton.rule_shift(line)).rjust(width))
    return texts
