"""A puzzle and its answer as text."""

import re

from backtrack.alphametic.columns import as_sum
from backtrack.alphametic.model import Alphametic
from backtrack.alphametic.readers.doubts import doubts_in
from backtrack.alphametic.readers.signs import as_symbols
from backtrack.alphametic.solvers.solve import Answer
from backtrack.alphametic.syntax import digit_sets
from backtrack.alphametic.syntax.grammar import Digits, numeral, spelled, written
from backtrack.alphametic.syntax.letters import is_picture
from backtrack.core.answers import Status, how_many, unsolved
from backtrack.core.wording import Words, shortened

MOST_STACKED = 12  # addends; a longer sum is shown on one line
LONGEST_DETAIL = 160

_SETTING = (
    r"(?i)(; ?|\n)(base \d+|leading zeros|as written|pin [^\s;=]+ ?= ?\d+"
    rf"|shared digits|digits {digit_sets.DIGIT_SET})"
)


def write(puzzle: Alphametic) -> str:
    """Text that `read` takes back: one line, or the rows of a skeleton.

    >>> write(Alphametic("A + B = CD", base=12, leading_zeros=True).pin("A", 11))
    'A + B = CD; base 12; leading zeros; pin A = 11'
    """
    if puzzle.skeleton:
        from backtrack.alphametic.skeletons.reader import as_printed  # start-up can do without it

        if rows := as_printed(puzzle.skeleton):
            others = filter(None, [puzzle.text.partition(";")[2].strip(), *_settings(puzzle)])
            return f"{rows}\n{'; '.join(others)}".rstrip()
    return write_line(puzzle)


def write_line(puzzle: Alphametic) -> str:
    """The same, but a skeleton too is on one line."""
    return "; ".join([puzzle.text, *_settings(puzzle)])


def with_settings(text: str, puzzle: Alphametic) -> str:
    r"""Someone's own spelling of the equations, followed by the settings of this puzzle.

    >>> with_settings("a + a = b; pin A = 1", Alphametic("A + A = B").pin("B", 4))
    'a + a = b; pin B = 4'
    """
    spelling = re.sub(_SETTING, "", text).rstrip()
    settings = "; ".join(_settings(puzzle))
    return spelling + (settings and ("\n" if "\n" in spelling else "; ") + settings)


def _settings(puzzle: Alphametic) -> list[str]:
    base = [f"base {puzzle.base}"] if puzzle.base != 10 else []
    pins = [f"pin {unknown} = {digit}" for unknown, digit in puzzle.pins]
    stated = puzzle.text.partition(";")[2] if puzzle.skeleton else puzzle.text
    literally = ["as written"] if doubts_in(as_symbols(stated)) else []
    digits = [f"digits {digit_sets.typed(puzzle.digit_set)}"] if puzzle.digit_set else []
    if puzzle.shared_digits:
        digits.append("shared digits")
    zeros = ["leading zeros"] if puzzle.leading_zeros else []
    return base + zeros + digits + pins + literally


def rule_of(puzzle: Alphametic) -> str:
    """What the letters may be.

    >>> rule_of(Alphametic("A + A = B", digit_set=(1, 2, 3, 4)))
    'Each letter stands for its own digit. Use only 1 to 4.'
    >>> rule_of(Alphametic("🍎 + 1 = 🍌")), rule_of(Alphametic("? + 1 = 3"))
    ('Each picture stands for its own digit.', 'Some digits are missing. They may repeat.')
    """
    rule = "Each letter stands for its own digit."
    if puzzle.shared_digits:
        rule = "Each letter stands for a digit, and letters may share one."
    if puzzle.letters and all(map(is_picture, puzzle.letters)):
        rule = rule.replace("letter", "picture")
    if not (puzzle.skeleton or puzzle.letters) and puzzle.unknowns:
        rule = "Some digits are missing. They may repeat."
    if puzzle.skeleton and len(puzzle.letters) < len(puzzle.unknowns):
        rule = (f"{rule} " if puzzle.letters else "") + "Hidden digits may repeat."
    return f"{rule} Use only {digit_sets.in_words(puzzle.digit_set)}." if puzzle.digit_set else rule


def filled(puzzle: Alphametic, digits: Digits) -> str:
    """The puzzle with the digits that are known. Above 9, digits are A to Z.

    >>> filled(Alphametic("TO + GO = OUT"), {"T": 2, "O": 1})
    '21 + G1 = 1U2'
    """
    parts = [written(e, lambda word: spelled(word, digits)) for e in puzzle.stated]
    return "; ".join([puzzle.skeleton.headline(digits), *parts] if puzzle.skeleton else parts)


def key_to_digits(puzzle: Alphametic) -> str:
    """To follow a filled-in puzzle, whose digits can look like its letters.

    >>> key_to_digits(Alphametic("A + A = BC", base=16))
    ', in base 16, whose digits after 9 are written A to F'
    """
    if puzzle.base <= 10:
        return ""
    last = numeral(puzzle.base - 1, puzzle.base)
    digits = (
        "digit after 9 is written A" if last == "A" else f"digits after 9 are written A to {last}"
    )
    return f", in base {puzzle.base}, whose {digits}"


def in_words(puzzle: Alphametic, answer: Answer) -> Words:
    """How many solutions there are, and the first of them."""
    if answer.status is not Status.SOLVED:
        return unsolved(answer)
    detail = "".join(shortened(filled(puzzle, s), LONGEST_DETAIL) for s in answer.solutions[:1])
    detail += key_to_digits(puzzle) if detail else ""
    at_least = f"At least {len(answer.solutions) or 1:,}"
    return Words(how_many(answer.count) if answer.count else at_least, detail)


def show(puzzle: Alphametic, answer: Answer) -> str:
    """
    >>> puzzle = Alphametic("TO + GO = OUT")
    >>> print(show(puzzle, Answer(Status.SOLVED, "", ({"T": 2, "O": 1, "G": 8, "U": 0},), 1)))
    Exactly one solution.
    <BLANKLINE>
       TO       21
    +  GO    +  81
    -----    -----
      OUT      102
    <BLANKLINE>
    T=2 O=1 G=8 U=0
    """
    words, listed = in_words(puzzle, answer), len(answer.solutions)
    if answer.status is not Status.SOLVED:
        return str(words)
    some = f", of which {listed:,} listed" if listed < (answer.count or 0) else ""
    noun = "" if answer.count else " solution" if listed == 1 else " solutions"  # of "At least 2"
    parts = [f"{words.headline}{noun}{some}."]
    if listed == 1:
        [digits] = answer.solutions
        parts += [_stacked(puzzle, digits) or filled(puzzle, digits), _key(puzzle, digits)]
    else:
        parts.append(
            "\n".join(
                f"{filled(puzzle, s)}    {_key(puzzle, s)}".rstrip() for s in answer.solutions
            )
        )
    return "\n\n".join(filter(None, parts))


def _key(puzzle: Alphametic, digits: Digits) -> str:
    """A skeleton has too many blanks to list, and they follow from its factors."""
    unknowns = puzzle.letters if puzzle.skeleton else digits
    return " ".join(f"{unknown}={digits[unknown]}" for unknown in unknowns)


def _stacked(puzzle: Alphametic, digits: Digits) -> str | None:
    if skeleton := puzzle.skeleton:
        from backtrack.alphametic.skeletons.notation import drawn

        sides = drawn(skeleton), drawn(skeleton, lambda word: spelled(word, digits))
        return "\n".join(f"{a}    {b}".rstrip() for a, b in zip(*sides, strict=True))
    addition = as_sum(puzzle)
    if not addition or not 2 <= len(addition.addends) <= MOST_STACKED:
        return None
    words = [*addition.addends, addition.result]
    if addition.is_difference:
        words = [addition.result, *addition.addends]
    width = max(map(len, words))
    lines = []
    for index, word in enumerate(words):
        sign = "+-"[addition.is_difference] if 0 < index < len(words) - 1 else " "
        margin = sign + " " * (1 + width - len(word))
        lines.append(f"{margin}{spelled(word)}    {margin}{spelled(word, digits)}")
    lines.insert(-1, "    ".join(["-" * (width + 2)] * 2))
    return "\n".join(lines)
