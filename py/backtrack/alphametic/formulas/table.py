"""All the solutions as a table, with a formula filled in for each."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from backtrack.alphametic.formulas.fill import fill_in
from backtrack.alphametic.model import Alphametic
from backtrack.alphametic.solvers.solve import solving
from backtrack.alphametic.syntax.grammar import Digits
from backtrack.alphametic.writer import filled
from backtrack.core import limits
from backtrack.core.answers import Status
from backtrack.core.errors import PuzzleError
from backtrack.core.jobs import Job, Progress

_KEPT_AS_IT_IS = r"0|[1-9]\d{0,10}"  # a longer number is rounded
_LIKE_A_NUMBER = r"(?i)[$€£(. ]*+\d(?:[-+\d .,:/%()€e]|[ap]m)*+"
# A spreadsheet may take a semicolon for the end of a cell, whatever quotes it is in.
_START_OF_A_FORMULA = r"(?:^|(?<=;))(?=\"*+[-+=@＋－＝＠])"

Row = tuple[int | str, ...]


class SolutionTable(NamedTuple):
    heads: tuple[str, ...]
    rows: list[Row]
    is_complete: bool = True  # or there are more solutions than rows

    def text(self, separator: str = ",") -> str:
        """For a spreadsheet. Text that it would run or rewrite gets an apostrophe.

        >>> print(SolutionTable(("A", "=A"), [(7, "007")]).text(), end="")
        "A","'=A"
        7,"'007"
        """
        return "".join(separator.join(map(_cell, row)) + "\n" for row in (self.heads, *self.rows))


def tabulating(
    puzzle: Alphametic,
    formula: str = "",
    chosen: Mapping[int, bool] | None = None,
    limit: int = limits.TABLE_ROWS,
) -> Job[SolutionTable]:
    """A row for each solution, up to `limit`. `chosen` is as for `fill_in`.

    >>> from backtrack.core.jobs import run
    >>> run(tabulating(Alphametic("A * A = 1B"), "BA")).rows
    [(4, 6, '4 * 4 = 16', '64')]
    """
    answer = yield from solving(puzzle, limit=limit + 1)
    if answer.status is Status.UNDECIDED:
        raise PuzzleError(answer.reason)
    table = yield from laying_out(puzzle, answer.solutions[:limit], formula, chosen)
    return table._replace(is_complete=len(answer.solutions) <= limit)


def laying_out(
    puzzle: Alphametic,
    solutions: Sequence[Digits],
    formula: str,
    chosen: Mapping[int, bool] | None,
) -> Job[SolutionTable]:
    """The column of problems is there only if the formula has some."""
    rows: list[Row] = []
    for digits in solutions:
        texts = filled(puzzle, digits), *_result_and_problems(formula, digits, puzzle.base, chosen)
        rows.append((*puzzle.in_order(digits).values(), *texts))
        yield Progress(len(rows) / len(solutions))
    heads = (*puzzle.unknowns, "Solution", formula.strip(), "Problems")
    width = len(heads) - (2 if not formula.strip() else not any(row[-1] for row in rows))
    return SolutionTable(heads[:width], [row[:width] for row in rows])


def _result_and_problems(
    formula: str, digits: Digits, base: int, chosen: Mapping[int, bool] | None
) -> tuple[str, str]:
    if not formula.strip():
        return "", ""
    try:
        result = fill_in(formula, digits, base, chosen)
    except PuzzleError as error:
        return "", str(error)
    return result.text if result.is_whole else "", " ".join(map(str, result.problems))


def _cell(value: int | str) -> str:
    text = " ".join(str(value).split())
    if not text or re.fullmatch(_KEPT_AS_IT_IS, text):
        return text
    guard = "'" if re.fullmatch(_LIKE_A_NUMBER, text) else ""
    text = guard + re.sub(_START_OF_A_FORMULA, "'", text)
    return '"' + text.replace('"', '""') + '"'
