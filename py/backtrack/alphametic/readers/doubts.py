"""Signs that the grammar takes one way, where people often mean another."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from backtrack.alphametic.readers.signs import CONDITION
from backtrack.alphametic.syntax.grammar import repeated_blank
from backtrack.alphametic.syntax.letters import PICTURE
from backtrack.core.errors import AmbiguousError
from backtrack.core.wording import shortened

MEANINGS = ("question", "product", "blanks", "exclamation", "factorial", "bullet")

EQUATION = r"[^;,\n]++"
NEW_BLANK = r"[?□](?![₀-₉])"
CLOSING = r"(?m)\?(?=!*+ *+(?:[;,]|$))"
EXCLAIMING = r"(?m)(?<![!)])!++(?=\?*+ *+(?:[;,]|$))"
FACTORIAL = r"(?<!!)!(?![=!?]| *+(?:[;,\n]|$))|\)!(?!=)"  # that can be nothing else
TOUCHING_NOT = r"(?<=\S)!="
LETTER = rf"(?:[^\W\d_]|{PICTURE})"
COEFFICIENT = rf"(?<![\w?])([2-9]\d*+|1\d++)({LETTER}++)(?![\w?])"
BULLET = r"^\s*+[-–—] "
INNER_X = r"(?<=[^\W_])[xX](?=[^\W_])"
OPERATOR = r"[-+*/^%√!(|×÷·−–:²³<>≠≤≥]| [xX] "
REMAINDER = r"""(?x) ^(\s*+)([\w?□*]++) \s*+[/÷:]\s*+ ([\w?□*]++) \s*+=\s*+
    ([^\Wa-z]++(?=r[^\Wa-z])|[\w?□*]++) \s*+(?:remainder|rem|r|R)\.?\s*+ ([\w?□*]++) \s*+$"""


class Doubt(NamedTuple):
    question: str  # with a place for the equation
    label: str  # of the other meaning
    rewrite: Callable[[str], str]  # an equation, to say that meaning
    plain_label: str = "As written"


def _without_question(equation: str) -> str:
    return "" if re.search(r"= *+\? *+$", equation) else re.sub(CLOSING, "", equation)


DOUBTS = {
    "question": Doubt(
        "Does the ? in “{}” stand for a digit, or ask a question?",
        "The ? asks a question",
        _without_question,
    ),
    "product": Doubt(
        "In “{}”, does the number before a letter multiply it, or are they digits side by side?",
        "It multiplies",
        lambda equation: re.sub(COEFFICIENT, r"(\1*\2)", equation),
    ),
    "blanks": Doubt(
        "Does the * in “{}” multiply, or hide a digit?",
        "Each * hides a digit",
        lambda equation: equation.replace("*", "?"),
    ),
    "bullet": Doubt(
        "Is the dash that opens “{}” a minus sign, or a list's bullet?",
        "It is a bullet",
        lambda equation: re.sub(BULLET, lambda found: " " * len(found[0]), equation),
    ),
    "times": Doubt(
        "Is the x in “{}” a letter, or does it multiply?",
        "x as times",
        lambda equation: re.sub(INNER_X, "*", equation),
    ),
    "exclamation": Doubt(
        "Does the ! in “{}” end a sentence, or is it a factorial?",
        "It ends a sentence",
        lambda equation: re.sub(EXCLAIMING, "", equation),
        "It is a factorial",
    ),
    "factorial": Doubt(
        "Is the != in “{}” a factorial and then =, or does it mean “is not”?",
        "A factorial, then =",
        lambda equation: re.sub(TOUCHING_NOT, "! =", equation),
        "It means “is not”",
    ),
    "step": Doubt("“{}” is negative on one side only. Set a long division out in rows.", "", str),
}


def doubts_in(text: str) -> list[tuple[str, str]]:
    """Each doubt, with the equation that raises it.

    >>> doubts_in("AB + C = DE; D = 2C")
    [('product', ' D = 2C')]
    """
    has_blanks = text.count("?") > len(re.findall(CLOSING, text))
    has_inner_digits = re.search(rf"{LETTER}\d", text)
    has_unknowns = re.search(rf"{LETTER}|[?□]", text)
    has_factorials = re.search(FACTORIAL, text)
    found = []
    for equation in re.findall(EQUATION, text):
        words = re.findall(r"\w++", equation)
        is_algebra = len(words) == 2 or not re.search(f"{LETTER}{{2}}", equation)
        is_compared = re.search(CONDITION, equation)
        signs = {
            "question": not has_blanks and re.search(CLOSING, equation),
            "product": is_algebra and not has_inner_digits and re.search(COEFFICIENT, equation),
            "blanks": not has_unknowns and re.search(r"\d\*|\*\d", equation.replace("**", "^")),
            "times": re.search(INNER_X, equation)
            and (_is_x_small(equation) or not re.search(OPERATOR, text)),
            "factorial": has_factorials and re.search(TOUCHING_NOT, equation),
            "step": re.fullmatch(r" *+- ++\w++ *+= *+\w++ *+", equation),
            "bullet": re.match(BULLET, text) and re.match(BULLET, equation),
        }
        found += [(name, equation) for name, sign in signs.items() if sign and is_compared]
        if not has_factorials and re.search(EXCLAIMING, equation):  # in a stack too
            found.append(("exclamation", equation))
    return found


def as_meant(
    text: str, x: str | None, meant: Sequence[str], as_written: bool, blanks: int = 0
) -> str:
    """The text in the grammar's own terms, or a question if nothing tells what was meant.

    `blanks` have come before it.
    """
    text = _with_remainders(text, blanks)
    chosen: dict[str, list[str]] = {}
    for name, equation in doubts_in(text):
        # A small x among capitals, where nothing else is done to them, can only multiply.
        is_plain = name == "times" and _is_x_small(equation) and not re.search(OPERATOR, equation)
        if name in meant or (name == "times" and (x == "times" or (is_plain and not x))):
            chosen.setdefault(equation, []).append(name)
        elif not as_written and not (name == "times" and x):
            raise _question(name, equation, x, meant)

    def rewritten(found: re.Match[str]) -> str:
        equation = found[0]
        for name in chosen.get(equation, ()):
            equation = DOUBTS[name].rewrite(equation)
        return equation

    return re.sub(EQUATION, rewritten, text)


def _question(name: str, equation: str, x: str | None, meant: Sequence[str]) -> AmbiguousError:
    question, label, _, plain_label = DOUBTS[name]
    earlier: dict[str, object] = {"meant": [*meant]} if meant else {}
    earlier |= {"x": x} if x else {}
    if name == "times":
        choices = {label: earlier | {"x": "times"}, "x as a letter": earlier | {"x": "letter"}}
    else:
        choices = {label: earlier | {"meant": [*meant, name]}} if label else {}
        choices[plain_label] = earlier | {"as_written": True}
    return AmbiguousError(question.format(shortened(equation.strip())), choices)


def _is_x_small(equation: str) -> bool:
    others = equation.replace("x", "")
    return others == others.upper() and bool(re.search(r"[^\W_]x[^\W_]", equation))


def _with_remainders(text: str, blanks: int) -> str:
    """
    >>> _with_remainders("PQ / S = T r P", 0), _with_remainders("*7 / * = 8 r *", 0)
    ('PQ = S * T + P; P < S', '?7 = ? * 8 + ?; ?₃ < ?₂')
    """

    def numbered(_: re.Match[str]) -> str:
        nonlocal blanks
        blanks += 1
        return repeated_blank(blanks)

    def rewritten(equation: re.Match[str]) -> str:
        if not (found := re.match(REMAINDER, equation[0])):
            re.sub(NEW_BLANK, numbered, equation[0])
            return equation[0]
        total, by, times, left = words = [word.replace("*", "?") for word in found.groups()[1:]]
        _, by_again, _, left_again = (re.sub(NEW_BLANK, numbered, word) for word in words)
        return f"{found[1]}{total} = {by} * {times} + {left}; {left_again} < {by_again}"

    return re.sub(EQUATION, rewritten, text)
