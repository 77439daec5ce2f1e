"""Making boards with exactly one solution, which reasoning alone can find."""

from backtrack.core import limits
from backtrack.core.chance import Chance
from backtrack.core.errors import PuzzleError
from backtrack.core.jobs import WORKING, Job, Progress, to_the_end
from backtrack.core.kinds import LEVELS, level_option
from backtrack.core.options import Field, Option, check_choice, checked_limit
from backtrack.queens.explain.deduce import LEVELS as STRENGTHS, deducing
from backtrack.queens.model import Board, squares_of
from backtrack.queens.solvers.complete import completing
from backtrack.queens.solvers.grid import Grid, bits, gridding

STARTER_SIZE = 5  # the most rows of a starter, which takes the reasoning of an easy board
USUAL_SIZE = {"starter": STARTER_SIZE, "easy": 6, "medium": 8, "hard": 8}
USUAL_SIZE_WITH_REGIONS = USUAL_SIZE | {"medium": 7, "hard": 7}  # 8 may take a second in the page
SMALLEST = {"easy": 4, "medium": 5, "hard": 7}  # a smaller board leaves no room for the reasoning
SMALLEST_WITH_REGIONS = {"easy": 4, "medium": 4, "hard": 6}
ROWS_PER_GIVEN = {"easy": 3, "medium": 4, "hard": 5}
ATTEMPTS = 300  # in a row without a new board, before we take it that there are no more

MAKE_OPTIONS = (
    Option(
        "size",
        "rows and columns (default: by the level)",
        int,
        "N",
        field=Field(
            "Board size", "", (SMALLEST["easy"], limits.QUEENS_MADE_SIZE), placeholder="By level"
        ),
    ),
    level_option("the reasoning that it takes (default medium)")._replace(
        field=Field("Level", "medium")
    ),
    Option("regions", "make a board with regions", field=Field("With regions")),
)


def making(
    *,
    seed: int | None = None,
    limit: int | None = None,
    size: int | None = None,
    level: str = "medium",
    regions: bool = False,
) -> Job[list[Board]]:
    """`limit` different boards, or one. A small size may not have that many.

    >>> from backtrack.queens import solve
    >>> [solve(board, count=True).count for board in make(seed=1, limit=2)]
    [1, 1]
    """
    wanted = checked_limit(limit)
    check_choice("level", level, LEVELS)
    if size is None:
        size = (USUAL_SIZE_WITH_REGIONS if regions else USUAL_SIZE)[level]
    fitting, what = sizes(level, regions), "board with regions" if regions else "board"
    if size < fitting[0]:
        raise PuzzleError(f"The smallest {level} {what} has {fitting[0]} rows.")
    if level == "starter" and size > STARTER_SIZE:
        raise PuzzleError(f"The largest starter {what} has {STARTER_SIZE} rows.")
    limits.check(size, fitting[-1], f"rows on a {what} that is made for you")
    if regions:
        from backtrack.queens.regions.maker import growing
    chance, strength = Chance(seed), "easy" if level == "starter" else level
    boards: dict[Board, None] = {}
    failures = 0
    while len(boards) < wanted and failures < ATTEMPTS:
        board = yield from (growing if regions else _attempt)(size, strength, chance)
        if board is None or board in boards:
            failures += 1
            yield WORKING
        else:
            boards[board], failures = None, 0
            yield Progress(len(boards) / wanted, found=board)
    return list(boards)


make = to_the_end(making)


def sizes(level: str, regions: bool) -> range:
    """Those that can be made."""
    if level == "starter":
        return range(SMALLEST["easy"], STARTER_SIZE + 1)
    if regions:
        return range(SMALLEST_WITH_REGIONS[level], limits.QUEENS_MADE_REGION_SIZE + 1)
    return range(SMALLEST[level], limits.QUEENS_MADE_SIZE + 1)


def grading(board: Board) -> Job[str | None]:
    """The lowest level whose reasoning solves a board, if any does."""
    strength = yield from _strength_needed(board)
    return "starter" if strength == "easy" and board.size <= STARTER_SIZE else strength


def _strength_needed(board: Board) -> Job[str | None]:
    if board.clash:
        return None
    if board.regions:
        from backtrack.queens.explain.rules import finding_level

        return (yield from finding_level(board))
    grid = yield from gridding(board)
    for level in STRENGTHS:
        if (yield from _yields(grid, 0, level)):
            return level
    return None


def _attempt(size: int, level: str, chance: Chance) -> Job[Board | None]:
    """Hide a random solution, and block other squares until reasoning leads to it."""
    solution = yield from completing(Board(size), chance)
    queens = squares_of(solution or ())
    givens = frozenset(chance.shuffled(sorted(queens))[: size // ROWS_PER_GIVEN[level]])
    grid = yield from gridding(Board(size, givens))
    wrong = sum(1 << index for index, square in enumerate(grid.squares) if square not in queens)
    blocks = 0
    stuck = yield from deducing(grid, grid.everything, grid.needs, level)
    while stuck.needs:
        block = 1 << chance.pick(list(bits(stuck.free & wrong)))
        blocks |= block
        stuck = yield from deducing(grid, stuck.free ^ block, stuck.needs, level)
        yield WORKING
    for index in chance.shuffled(bits(blocks)):  # later blocks make some earlier ones needless
        if (yield from _yields(grid, blocks ^ 1 << index, level)):
            blocks ^= 1 << index
        yield WORKING
    board = Board(size, givens, frozenset(grid.squares[index] for index in bits(blocks)))
    return board if (yield from _strength_needed(board)) == level else None


def _yields(grid: Grid, blocks: int, level: str) -> Job[bool]:
    return not (yield from deducing(grid, grid.everything ^ blocks, grid.needs, level)).needs
