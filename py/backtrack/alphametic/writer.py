"""A puzzle and its answer as text, for people."""

from backtrack.alphametic.columns import as_sum
from backtrack.alphametic.model import Alphametic
from backtrack.alphametic.solvers.solve import Answer
from backtrack.alphametic.syntax.grammar import Digits, spelled, written
from backtrack.core.answers import Status
from backtrack.core.wording import counted

MOST_STACKED = 12  # addends; a longer sum is shown on one line


def filled(puzzle: Alphametic, digits: Digits) -> str:
    """The puzzle with the digits that are known. Above 9, digits are A to Z.

    >>> filled(Alphametic("TO + GO = OUT"), {"T": 2, "O": 1})
    '21 + G1 = 1U2'
    """
    return "; ".join(written(e, lambda word: spelled(word, digits)) for e in puzzle.equations)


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
    if answer.status is not Status.SOLVED:
        verdict = "No solution." if answer.status is Status.IMPOSSIBLE else "Undecided."
        return f"{verdict} {answer.reason}"
    parts = [_headline(answer)]
    if len(answer.solutions) == 1:
        [digits] = answer.solutions
        parts += [_stacked(puzzle, digits) or filled(puzzle, digits), _key(digits)]
    else:
        parts.append("\n".join(f"{filled(puzzle, s)}    {_key(s)}" for s in answer.solutions))
    return "\n\n".join(filter(None, parts))


def _headline(answer: Answer) -> str:
    listed = len(answer.solutions)
    if answer.count is None:
        return f"At least {counted(max(listed, 1), 'solution')}."
    if answer.count == 1:
        return "Exactly one solution."
    some = f", of which {listed:,} listed" if 0 < listed < answer.count else ""
    return f"{counted(answer.count, 'solution')}{some}."


def _key(digits: Digits) -> str:
    return " ".join(f"{unknown}={digit}" for unknown, digit in digits.items())


def _stacked(puzzle: Alphametic, digits: Digits) -> str | None:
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
