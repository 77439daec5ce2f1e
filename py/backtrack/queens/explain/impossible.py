"""Why a board has no solution."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from backtrack.core.answers import Status
from backtrack.core.jobs import WORKING, Job, OutOfTime, Progress, within
from backtrack.core.wording import capitalised, counted, listed
from backtrack.queens.answer import Answer
from backtrack.queens.explain.phrases import MOST_NAMED
from backtrack.queens.model import Board, Line, Square
from backtrack.queens.solvers.complete import completing
from backtrack.queens.solvers.grid import gridding
from backtrack.queens.solvers.matching import Shortage, finding_shortage

REPORTS_FOR_BLAME = 300  # about half a second
REPORTS_PER_SUSPECT = 40
EXHAUSTED = "The search ruled out every way to place the queens."


class Obstruction(NamedTuple):
    sentence: str
    starved: tuple[Line, ...] = ()
    crowded: tuple[Line, ...] = ()


def explaining(board: Board, fundamental: bool = False) -> Job[Answer]:
    """The answer for a board that is known to be impossible."""
    answer = Answer(
        Status.IMPOSSIBLE, EXHAUSTED, board.size, count=0, fundamental=0 if fundamental else None
    )
    if clash := board.clash:
        return replace(answer, reason=clash_in_words(board, *clash), clash=clash)
    yield Progress(note="Impossible; finding out why", found=answer)
    if why := (yield from obstructing(board)):
        return replace(answer, reason=why.sentence, starved=why.starved, crowded=why.crowded)
    culprits, each_matters = yield from _blaming(board)
    if not culprits:
        return answer
    return replace(answer, reason=_blame_in_words(board, culprits, each_matters), culprits=culprits)


def obstructing(board: Board) -> Job[Obstruction | None]:
    """A short reason, where there is one. The givens must not clash."""
    if board.regions:
        from backtrack.queens.regions import impossible

        return (yield from impossible.obstructing(board))
    shortage = yield from finding_shortage((yield from gridding(board)))
    return Obstruction(shortage_in_words(board, shortage), *shortage) if shortage else None


def _blaming(board: Board) -> Job[tuple[tuple[Square, ...], bool]]:
    """Take away each given that it stays impossible without. Also, whether all were settled."""
    each_matters = True

    def removing() -> Job[None]:
        nonlocal board, each_matters
        for suspect in sorted(board.queens):
            without = replace(board, queens=board.queens - {suspect})
            try:
                if (yield from within(REPORTS_PER_SUSPECT, completing(without))) is None:
                    board = without
            except OutOfTime:
                each_matters = False
            yield WORKING

    try:
        yield from within(REPORTS_FOR_BLAME, removing())
    except OutOfTime:
        each_matters = False
    return tuple(sorted(board.queens)), each_matters


def clash_in_words(board: Board, one: Square, other: Square) -> str:
    """
    >>> clash_in_words(Board(8), (0, 0), (5, 5))
    'The queens on a8 and f3 attack each other along a diagonal.'
    """
    pair = f"The queens on {board.name(one)} and {board.name(other)}"
    if board.regions:
        return f"{pair} are {relation(board, one, other)}."
    return f"{pair} attack each other along a {_noun_between(board, one, other)}."


def relation(board: Board, one: Square, other: Square, name: str = "") -> str:
    """Why two squares cannot both hold a queen.

    >>> relation(Board(8), (0, 0), (0, 5)), relation(Board(8), (0, 0), (5, 5), "f3")
    ('on the same row', 'on the same diagonal as f3')
    """
    noun = _noun_between(board, one, other)
    if noun == "corner":
        return f"touching {name}".rstrip()
    return f"{'in' if noun == 'region' else 'on'} the same {noun}" + (f" as {name}" if name else "")


def _noun_between(board: Board, one: Square, other: Square) -> str:
    line = board.shared_line(one, other)
    return _noun([line] if line else [])


def shortage_in_words(board: Board, shortage: Shortage) -> str:
    starved, crowded = shortage
    if not crowded:
        name = capitalised(board.line_name(starved[0]))
        return f"{name} needs a queen, but each of its squares is {_barred(board)}."
    noun = _noun(starved)
    label = board.row_label if noun == "row" else board.column_label
    if len(starved) <= MOST_NAMED:
        subject = f"{noun.capitalize()}s {listed(label(line.number) for line in starved)}"
    else:
        subject = f"There are {len(starved)} {noun}s that"
    room = counted(len(crowded), _noun(crowded))
    return f"{subject} need a queen each, but all their open squares lie on just {room}."


def _barred(board: Board) -> str:
    """What keeps a queen off a square of this board."""
    causes = {"attacked": board.queens, "blocked": board.blocked}
    return " or ".join(cause for cause, squares in causes.items() if squares)


def _noun(lines: Sequence[Line]) -> str:
    return "diagonal" if lines[0].family in ("rising", "falling") else lines[0].family


def _blame_in_words(board: Board, culprits: tuple[Square, ...], each_matters: bool) -> str:
    if len(culprits) == 1:
        return (
            f"No solution has a queen on {board.name(culprits[0])}: the search ruled out every way."
        )
    if len(culprits) <= MOST_NAMED:
        queens = f"queens on {listed(map(board.name, culprits))} together"
    elif len(culprits) == len(board.queens):
        queens = f"all {len(culprits)} given queens"
    else:
        queens = f"a certain {len(culprits)} of the given queens together"
    tail = " Any smaller group of them can be completed." if each_matters else ""
    return f"No solution has {queens}: the search ruled out every way.{tail}"
