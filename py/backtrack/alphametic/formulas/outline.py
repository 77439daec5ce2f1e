"""Cut a formula into atoms, and give each one character, so that patterns can find its shape.

    d        a digit                     +      a sign of arithmetic
    b        arithmetic in brackets      -      one that may also be punctuation: - /
    L l      a capital or small letter   ( )    any other bracket
    NSEW     those letters, or nsew      ? #    a blank, and anything else

Spaces, the signs of degrees, minutes and seconds, points, colons and commas stand for themselves.
"""

import re
from typing import NamedTuple

from backtrack.alphametic.syntax.grammar import Digits
from backtrack.alphametic.syntax.letters import capital, characters
from backtrack.core import limits

LETTER = "[LlNSEWnsew]"
PART = "[dbLlNSEWnsew]"  # of a number

_SIGNS = {
    "+": "+*×·⋅∙•∗✕✖÷^%√⁰¹²³⁴⁵⁶⁷⁸⁹",
    "-": "-−–—‐‑‒/∕⁄",
    ":": ":",
    "(": "([{",
    ")": ")]}",
    "°": "°º˚",
    "'": "'′’´`",
    '"': '"″”',
    "?": "?_",
    ".": ".",
    ",": ",",
}
_SHAPES = {char: shape for shape, chars in _SIGNS.items() for char in chars}


class Atom(NamedTuple):
    start: int
    end: int
    plain: str  # as arithmetic reads it
    shape: str


def atoms_of(text: str, digits: Digits) -> list[Atom]:
    """
    >>> "".join(atom.shape for atom in atoms_of("N 51° A(B+C).de (a note)", {}))
    'N dd° Lb.le (l nlle)'
    """
    seen = list(characters(text))
    ends = [start for start, _ in seen[1:]] + [len(text)]
    atoms = [
        Atom(i, end, char, _shape(char, digits)) for (i, char), end in zip(seen, ends, strict=False)
    ]
    for index in _times_signs(atoms, "X" in digits):
        atoms[index] = atoms[index]._replace(plain="*", shape="+")
    return _with_brackets(atoms, digits)


def merged(atoms: list[Atom]) -> Atom:
    return Atom(atoms[0].start, atoms[-1].end, "".join(atom.plain for atom in atoms), "b")


def outline_of(atoms: list[Atom]) -> str:
    return "".join(atom.shape for atom in atoms)


def are_known(atoms: list[Atom], digits: Digits) -> bool:
    return all(capital(atom.plain) in digits for atom in atoms if re.match(LETTER, atom.shape))


def _shape(char: str, digits: Digits) -> str:
    if char in _SHAPES:
        return _SHAPES[char]
    if char[0].isalpha() or char in digits:
        return char if char in "NSEWnsew" else "l" if char[0].islower() else "L"
    return "d" if char.isdecimal() else " " if char.isspace() else "#"


def _times_signs(atoms: list[Atom], x_is_a_letter: bool) -> list[int]:
    """Where an x multiplies. Unspaced in a coordinate, as in 12.3x4, it is a letter."""
    text = "".join("x" if atom.plain == "x" else atom.shape for atom in atoms)
    pattern = rf"(?<=(?:{PART}|\)) )x(?= (?:{PART}|\())"
    spaced = [match.start() for match in re.finditer(pattern, text)]
    operand = "LNSEW" if x_is_a_letter else "dLNSEW"
    pattern = rf"[()]|(?<=[{operand})])x(?=[dLNSEW(])|(?<=d)x(?=[LNSEW(])"
    close, depth = [], int("." not in text)
    for match in re.finditer(pattern, text):
        depth += (match[0] == "(") - (match[0] == ")")
        if match[0] == "x" and depth > 0:
            close.append(match.start())
    return spaced + close


def _with_brackets(atoms: list[Atom], digits: Digits) -> list[Atom]:
    """Merge each outermost pair of brackets that holds arithmetic, and no coordinate."""
    pairs: list[tuple[int, int]] = []
    opened: list[int] = []
    last_point = -1
    for index, atom in enumerate(atoms):
        if atom.shape == "(":
            opened.append(index)
            limits.check(len(opened), limits.ALPHAMETIC_NESTING, "levels of nested brackets")
        elif atom.shape in ".°":
            last_point = index
        elif atom.shape == ")" and opened and (start := opened.pop()) > last_point:
            while pairs and pairs[-1][0] > start:
                pairs.pop()
            pairs.append((start, index + 1))
    outline, result, done = outline_of(atoms), [], 0
    for start, end in pairs:
        if end - start == 2:
            result += [*atoms[done:start], merged(atoms[start:end])._replace(shape="#")]
        elif _is_arithmetic(atoms[start:end], outline[max(0, start - 3) : start], digits):
            result += [*atoms[done:start], merged(atoms[start:end])]
        else:
            continue
        done = end
    return result + atoms[done:]


def _is_arithmetic(group: list[Atom], before: str, digits: Digits) -> bool:
    """Rather than a remark."""
    outline, is_known = outline_of(group), are_known(group, digits)
    if re.search("[-+:]", outline):
        return is_known or not re.search("[lnsew]{3}", outline)
    if re.search(rf"{PART} +{PART}|[#,]", outline) or re.fullmatch("[lnsew]{3}", before):
        return False
    is_attached = before.endswith(tuple("d.)"))
    return is_attached or (is_known and not re.search("[lnsew]{2}", outline))
