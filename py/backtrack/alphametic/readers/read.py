"""From text as people have it to a puzzle, with an account of how it was read."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby, pairwise
from typing import TYPE_CHECKING

from backtrack.alphametic.model import Alphametic, check_base, check_length
from backtrack.alphametic.readers import prose, stacked
from backtrack.alphametic.readers.doubts import MEANINGS, as_meant
from backtrack.alphametic.readers.marks import with_boxes
from backtrack.alphametic.readers.signs import with_products
from backtrack.alphametic.readers.stacked import RULE, TIMES, Tokens
from backtrack.alphametic.syntax import grammar
from backtrack.alphametic.syntax.digit_sets import digits_in
from backtrack.alphametic.syntax.grammar import Digits
from backtrack.alphametic.syntax.letters import is_picture, look_alikes, with_dotted_capitals
from backtrack.alphametic.syntax.tokens import COMPARISONS, OPERATORS, PROPERTIES, Token, scan
from backtrack.core.errors import AmbiguousError, PuzzleError
from backtrack.core.options import Option, check_choice
from backtrack.core.reading import Reading, answerable, lines_of, puzzle_only
from backtrack.core.text.surroundings import LEAVE_OUT
from backtrack.core.wording import shortened

if TYPE_CHECKING:
    from backtrack.alphametic.skeletons.reader import Working

X_READINGS = ("times", "letter")

_STROKES = "-=_─━═—–−‾¯―－＝＿~⎯▔ー"
_RULE = rf"\+?[{_STROKES}\s]+"
_SIGN = r"[+*×xX÷]|(?<!\S)[-−–](?!\S)"
_SIGNED_RULE = rf"({_SIGN})\s*+[{_STROKES}]{{2,}}+|[{_STROKES}]{{2,}}+\s*+({_SIGN})"
_JOINING = (*OPERATORS, *COMPARISONS)

PinsGiven = Digits | Iterable[tuple[str, int]]


def _pin(text: str) -> tuple[str, int]:
    unknown, _, digit = text.partition("=")
    if not digit.strip().isdecimal():
        raise PuzzleError("A pin is a letter and its digit, such as M=1.")
    return unknown.strip(), int(digit)


_PLAIN_SPACES = str.maketrans("\u00a0\u2007\u2009\u202f", "    ")  # as web pages are copied

READ_OPTIONS = (
    Option("base", "the base of the numbers, from 2 to 36 (default 10)", int, "N"),
    Option("leading_zeros", "let a word start with 0"),
    Option("digits", "the digits that may be used, such as 1-9 or 0,2,4", str, "SET"),
    Option("shared_digits", "let different letters have the same digit"),
    Option("pin", "give a letter its digit, as in M=1", _pin, "LETTER=DIGIT", many=True),
    Option("x", "how to read an x that could be either", str, choices=X_READINGS),
    Option("meant", "read a doubtful sign in its other sense", str, choices=MEANINGS, many=True),
    Option("as_written", "read every other doubtful sign by the grammar alone"),
    Option("layout", "which reading of a long multiplication or division is meant", int, "N"),
    LEAVE_OUT,
)


@answerable
def interpret(
    text: str,
    *,
    base: int | None = None,
    leading_zeros: bool | None = None,
    digits: str | Iterable[int] | None = None,
    shared_digits: bool | None = None,
    pin: PinsGiven = (),
    x: str | None = None,
    meant: Sequence[str] = (),
    as_written: bool = False,
    layout: int | None = None,
    leave_out: bool = False,
) -> Reading[Alphametic]:
    r"""The puzzle in some text. An option that is given overrides what the text says.

    >>> read("  send\n+ more\n------\n money").text
    'SEND + MORE = MONEY'
    >>> interpret("ABCD x E = DCBA").note
    'Read as ABCD * E = DCBA.'
    """
    if x not in (None, *X_READINGS):
        raise PuzzleError("An x can be read as “times” or as “letter”.")
    for meaning in meant:
        check_choice("meaning", meaning, MEANINGS)
    check_length(len(text) // 4)  # leaves room for settings, which do not count
    settings, given = prose.Settings(), prose.Settings()
    typed = "\n".join(map(settings.take_from, lines_of(text.translate(_PLAIN_SPACES)))).rstrip()
    check_length(len(typed))
    for unknown, digit in dict(pin).items():
        given.pin(unknown, digit)
    if base is None:
        base = 10 if settings.base is None else settings.base
    check_base(base)

    literally = as_written or settings.as_written
    working, others = _working_in(typed, base, layout, meant, literally)
    arithmetic, around = prose.parted(with_boxes(others))
    if working:
        arithmetic = working.taken_from(arithmetic)
    blanks = working.blanks if working else 0

    def scanned(x: str | None) -> list[Tokens]:
        return _scanned(as_meant(arithmetic, x, meant, literally, blanks))

    lines = scanned(x)
    tokens = _tokens(lines, x)
    if working:
        puzzle = Alphametic(working.followed_by(tokens, base), base)
    else:
        puzzle = Alphametic(grammar.text_of(grammar.parse(tokens, base)), base)
    shared = settings.shared_digits if shared_digits is None else shared_digits
    if not as_written and not shared and sum("=" in line for line in arithmetic.split("\n")) > 1:
        _check_one_puzzle(puzzle)
    left_out = settings.settle(around, puzzle, leave_out)
    zeros = settings.leading_zeros if leading_zeros is None else leading_zeros
    digits = settings.digit_set if digits is None else digits
    digit_set = digits_in(digits) if isinstance(digits, str) else tuple(digits)
    if zeros or settings.pins or given.pins or digit_set or shared:
        pins = tuple((settings.pins | given.pins).items())
        puzzle = replace(
            puzzle, leading_zeros=zeros, pins=pins, digit_set=digit_set, shared_digits=shared
        )

    remarks = [left_out, *_remarks(puzzle)]
    if working:
        remarks.insert(0, working.account(puzzle, typed))
    elif _squeezed(typed) != _squeezed(puzzle.text) or len(tokens) != sum(map(len, lines)):
        remarks.insert(0, f"Read as {shortened(puzzle.text, 160)}.")
    if settings.base not in (None, base):
        remarks.append(f"The base is {base}, as asked, although the text says {settings.base}.")
    has_x = not working and re.search("[xXхХ]", arithmetic)
    choices = _other_readings(scanned, tokens, base) if has_x else {}
    if "x as times" in choices:
        remarks.append("The x is read as a letter; write * to multiply.")
    return Reading(puzzle, " ".join(filter(None, remarks)), choices)


def _working_in(
    text: str, base: int, layout: int | None, meant: Sequence[str], as_written: bool
) -> tuple["Working | None", str]:
    """A long multiplication or division, and the text around it."""
    is_tall = text.count("\n") > 3 and re.search("[*xXхХ×✕✖⨯·∗#□?]|--", text)
    if not is_tall and not re.search("[|⟌│]", text) and not ("\n" in text and ")" in text):
        return None, text
    from backtrack.alphametic.skeletons import reader  # start-up can do without it

    working, others = reader.parted(reader.without_crosses(text, meant, as_written), base, layout)
    return working, others if working else text


def _check_one_puzzle(puzzle: Alphametic) -> None:
    """Lines with more letters between them than there are digits are likely a list of puzzles."""
    each = [set(grammar.unknowns_in(grammar.words_in(sides))) for sides in puzzle.equations]
    if max(map(len, each)) <= puzzle.base < len(puzzle.letters):
        message = "These lines have too many letters for one puzzle. Give one puzzle at a time."
        raise AmbiguousError(message, {"They are one puzzle": {"as_written": True}})


def _squeezed(text: str) -> str:
    return text.upper().replace(" ", "").replace("==", "=").strip()


read = puzzle_only(interpret)


def _scanned(text: str) -> list[Tokens]:
    """The tokens of each line that has any."""
    texts = with_dotted_capitals(text).split("\n")
    lines: list[Tokens] = []
    for number, line in enumerate(texts, 1):
        number *= len(texts) > 1
        bare = line.strip()
        follows_one_word = len(lines) == 1 and stacked.is_row(lines[0])
        if lines and (signed := re.fullmatch(_SIGNED_RULE, bare)):
            [sign] = scan(signed[1] or signed[2], number)
            lines[-1:] = [
                stacked.with_sign(lines[-1], sign),
                [Token(RULE, line=number, typed=bare)],
            ]
        elif bare != "=" and re.fullmatch(_RULE, bare) and (len(bare) > 1 or not follows_one_word):
            lines.append([Token(RULE, line=number, typed=bare)])
        elif tokens := scan(line, number):
            is_under_sign = lines and len(lines[-1]) == 1 and lines[-1][0].text in OPERATORS
            lines.append(lines.pop() + tokens if is_under_sign else tokens)
    return lines


def _tokens(lines: list[Tokens], x: str | None) -> list[Token]:
    """All the lines as one, with a `;` wherever an equation ends."""
    tokens: list[Token] = []
    compared = False  # whether the equation so far has its equals sign
    for is_stack, block in _blocks(lines):
        line = stacked.unstacked(block) if is_stack else _along_a_line(block[0], x)
        if tokens and not _runs_on(tokens[-1], line, compared):
            tokens.append(line[0].as_sign(";"))
            compared = False
        tokens += line
        compared = compared or any(token.sign in (*COMPARISONS, *PROPERTIES) for token in line)
    return list(with_products(tokens))


def _runs_on(last: Token, line: Tokens, compared: bool) -> bool:
    if line[0].text == "-" and compared and any(token.text in COMPARISONS for token in line):
        return last.text in _JOINING
    return last.text in (*_JOINING, "(") or line[0].text in (*_JOINING, ")")


def _blocks(lines: list[Tokens]) -> Iterator[tuple[bool, list[Tokens]]]:
    """Each stack, and each line that is not in one."""
    runs = [(rows, list(run)) for rows, run in groupby(lines, stacked.is_row)]
    for index, (rows, run) in enumerate(runs):
        words = [line for line in run if not stacked.is_rule(line)]
        wrapped = (index > 0 and runs[index - 1][1][-1][-1].text in _JOINING) or (
            index + 1 < len(runs)
            and (run[-1][-1].text in _JOINING or runs[index + 1][1][0][0].text in _JOINING)
        )
        if rows and not wrapped and (len(words) > 2 or (len(runs) == 1 and words != run)):
            yield from ((True, stack) for stack in _stacks(run))
            continue
        for line in run:
            if not stacked.is_rule(line):
                yield False, [line]
            elif index and words and line is run[0]:  # a result, ruled off from the line above
                yield False, [[line[0].as_sign("=")]]


def _stacks(run: list[Tokens]) -> list[list[Tokens]]:
    """Empty lines part one stack from the next, unless they only space out its rows."""
    stacks = [[run[0]]]
    for above, line in pairwise(run):
        if line[0].line > above[0].line + 1:
            stacks.append([])
        stacks[-1].append(line)
    whole = all(sum(not stacked.is_rule(line) for line in stack) > 2 for stack in stacks)
    return stacks if whole else [run]


def _along_a_line(line: Tokens, x: str | None) -> Tokens:
    """Tell an x that multiplies from the letter, and put spaced letters together."""
    spaced = any(
        a.is_single and b.is_single and a.text not in TIMES and b.text not in TIMES
        for a, b in pairwise(line)
    )
    in_capitals = not any(t.text != t.text.upper() for t in line if t.text not in TIMES)
    has_operator = any(
        token.text in OPERATORS or (in_capitals and token.text in TIMES and token.text.islower())
        for token in line
    )
    signed = line[:1]
    for token, after in pairwise(line[1:]):
        before = signed[-1]
        if before.sign in ("", ")", "!") and after.sign in ("", "(", "√", *PROPERTIES):
            may_be_letter = before.is_single and after.is_single
            seems_letter = spaced and has_operator and not (in_capitals and token.text.islower())
            if token.text in TIMES and not (
                may_be_letter and (x == "letter" or (x is None and seems_letter))
            ):
                token, has_operator = token.as_sign("*"), True
            elif token.text in ("and", "AND"):
                token = token.as_sign(";")
        signed.append(token)
    signed += line[1:][-1:]
    tokens: Tokens = []
    for single, group in groupby(signed, lambda token: token.is_single):
        pieces = list(group)
        is_one_case = (
            len({piece.text.islower() for piece in pieces[1:] if piece.text.isalpha()}) < 2
        )
        tokens += [stacked.joined(pieces)] if single and is_one_case else pieces
    return tokens


def _other_readings(
    scanned: Callable[[str], list[Tokens]], tokens: list[Token], base: int
) -> dict[str, dict[str, object]]:
    choices: dict[str, dict[str, object]] = {}
    for x, label in zip(X_READINGS, ("x as times", "x as a letter"), strict=True):
        with suppress(PuzzleError):  # for then it is not another way to read the text
            if grammar.parse(_tokens(scanned(x), x), base) != grammar.parse(tokens, base):
                choices[label] = {"x": x}
    return choices


def _remarks(puzzle: Alphametic) -> list[str]:
    """What was read as it was typed, but may not have been meant so."""
    remarks = look_alikes(puzzle.letters)
    mixed = [word for word in puzzle.words if 0 in word and grammar.unknowns_in([word])]
    if mixed and "O" in puzzle.letters:
        remarks.append(f"{shortened(grammar.spelled(mixed[0]))} has the digit 0, not the letter O.")
    pictures = [letter for letter in puzzle.letters if is_picture(letter)]
    if 0 < len(pictures) < len(puzzle.letters):
        remarks.append(f"{pictures[0]} is read as a letter.")
    return remarks
