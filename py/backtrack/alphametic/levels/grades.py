"""The level of a puzzle, by the reasoning that it takes."""

from collections import Counter

from backtrack.alphametic.columns import as_sum, has_one_gap_to_a_column
from backtrack.alphametic.explain.deduce import in_view, is_reasoned, next_step
from backtrack.alphametic.explain.facts import Variable
from backtrack.alphametic.explain.inferences import Method
from backtrack.alphametic.model import Alphametic
from backtrack.alphametic.solvers import fast
from backtrack.core.jobs import Job
from backtrack.core.kinds import level_reached

MOST_UNKNOWNS = {"starter": 4, "easy": 7}  # that are not given
STARTER_COLUMNS = 3
MEDIUM_SPLITS = 2
HIDDEN_FROM = (5, 8, 13)  # the digits hidden in a skeleton that is easy, medium and hard


def grading(puzzle: Alphametic) -> Job[str | None]:
    """Only a sum or a skeleton with exactly one solution has a level.

    >>> from backtrack.core.jobs import run
    >>> texts = "?4 + 2? = 61", "TO + GO = OUT", "SEND + MORE = MONEY", "AB * C = DE"
    >>> [run(grading(Alphametic(text))) for text in texts]
    ['starter', 'easy', 'medium', None]
    """
    if not is_reasoned(puzzle):
        return None
    if len((yield from fast.some_solutions(puzzle, {}, 2))) != 1:
        return None
    if puzzle.skeleton:
        return (yield from skeleton_level(puzzle))
    if is_starter(puzzle):
        return "starter"
    return (yield from _following_hints(puzzle))


def _following_hints(puzzle: Alphametic) -> Job[str]:
    """Take the steps that Play's hints take, for as long as they may change the level."""
    digits, methods = dict(puzzle.pins), Counter[Method]()
    notes: dict[Variable, tuple[int, ...]] = {}
    while len(digits) < len(puzzle.unknowns):
        step = yield from next_step(in_view(puzzle, digits, notes))
        methods[step.method if step else Method.SEARCH] += 1
        if not step or methods[Method.SEARCH] or methods[Method.CASES] > MEDIUM_SPLITS:
            return "hard"
        notes.update(step.options)
        digits |= {v: left[0] for v, left in notes.items() if isinstance(v, str) and not left[1:]}
    is_plain = not (methods[Method.CASES] or methods[Method.TWO_COLUMNS])
    return "easy" if is_plain and len(open_in(puzzle)) <= MOST_UNKNOWNS["easy"] else "medium"


def skeleton_level(puzzle: Alphametic) -> Job[str]:
    """By its hidden cells, unless it takes trial."""
    from backtrack.alphametic.skeletons.hints import simplest  # start-up can do without it

    level = level_reached(hidden_cells(puzzle), HIDDEN_FROM)
    knowledge = in_view(puzzle, dict(puzzle.pins), {})
    while level != "hard" and knowledge.open_letters:
        if not (step := (yield from simplest(knowledge))) or not step.options:
            return "hard"
        knowledge = knowledge.narrowed(step.options)
    return level


def open_in(puzzle: Alphametic) -> list[str]:
    return [unknown for unknown in puzzle.unknowns if unknown not in dict(puzzle.pins)]


def hidden_cells(puzzle: Alphametic) -> int:
    unknowns, words = {*open_in(puzzle)}, puzzle.skeleton.words if puzzle.skeleton else ()
    return sum(symbol in unknowns for word in words for symbol in word)


def is_starter(puzzle: Alphametic) -> bool:
    """Two small numbers in base ten. From the units up, no column has more than one gap left."""
    addition, gaps = as_sum(puzzle), {*open_in(puzzle)}
    if not addition or len(addition.addends) != 2 or puzzle.base != 10:
        return False
    words = *addition.addends, addition.result
    if len(gaps) > MOST_UNKNOWNS["starter"] or max(map(len, words)) > STARTER_COLUMNS:
        return False
    return has_one_gap_to_a_column(addition.columns, gaps)
