"""Queens with regions: proving a board unique beside CP-SAT, and making one in the page."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import geometric_mean, median

from backtrack import queens
from backtrack.queens import Board
from backtrack.queens.explain.deduce import LEVELS
from benchmarks.browser import site
from benchmarks.measure import Row, agree, best_of, duration
from tests.browser.using import enter, go, unfold

SIZES = range(7, 12)
BOARDS = 4  # of each size and level
MADE = 7  # of each level, in the page

CLICK_TO_BOARD = """() => new Promise((resolve) => {
    const offer = document.getElementById("make-offer"), start = performance.now();
    document.querySelector("[data-do='make.another']").click();
    const look = () => offer.ariaBusy === "false"
        ? resolve((performance.now() - start) / 1000) : requestAnimationFrame(look);
    look();
})"""


def rows() -> Iterator[Row]:
    yield from proving()
    yield from making()


def proving() -> Iterator[Row]:
    boards = [
        board
        for size in SIZES
        for seed, level in enumerate(LEVELS)
        for board in queens.make(seed=seed, limit=BOARDS, size=size, level=level, regions=True)
    ]
    ours, theirs = [], []
    for board in boards:
        seconds, answer = best_of(5, lambda board=board: queens.solve(board, count=True))
        their_seconds, their_count = with_cp_sat(board)
        agree(answer.count, their_count, board.regions)
        ours.append(seconds)
        theirs.append(their_seconds)
    work = f"Prove {len(boards)} region boards of {SIZES[0]} to {SIZES[-1]} unique"
    mean, their_mean = geometric_mean(ours), geometric_mean(theirs)
    ratio = their_mean / mean
    times = duration(mean), duration(their_mean), f"{ratio:.1f}× faster"
    yield Row(f"{work}, geometric mean", "CP-SAT, one worker", *times, "10×", ratio >= 10)
    times = duration(max(ours)), duration(max(theirs)), ""
    yield Row("The slowest of those", "CP-SAT, one worker", *times, "10 ms", max(ours) <= 0.01)


def with_cp_sat(board: Board) -> tuple[float, int]:
    """Its time and its count. Building the model does not count against its time."""
    from ortools.sat.python import cp_model

    class Counter(cp_model.CpSolverSolutionCallback):
        count = 0

        def on_solution_callback(self) -> None:
            self.count += 1

    model, on_line = cp_model.CpModel(), defaultdict(list)
    for place in range(board.size**2):
        holds = model.new_bool_var("")
        for line in board.lines_through(divmod(place, board.size)):
            on_line[line].append(holds)
    for line, squares in on_line.items():
        (model.add_at_most_one if line.family == "corner" else model.add_exactly_one)(squares)

    def count() -> int:
        solver, counter = cp_model.CpSolver(), Counter()
        solver.parameters.num_workers = 1
        solver.parameters.enumerate_all_solutions = True
        solver.solve(model, counter)
        return counter.count

    return best_of(5, count)


def making() -> Iterator[Row]:
    with site() as visit:
        page = visit("#queens")
        go(page, "Make")
        unfold(page, "More choices")
        page.locator("#make [name=regions]").check()
        for size, which, measure, most in (9, "median", median, 0.5), (11, "slowest", max, 6):
            enter(page, "Board size", size)
            times = []
            for level in LEVELS:
                page.get_by_role("radio", name=level.title()).check()
                times += [page.evaluate(CLICK_TO_BOARD) for _ in range(MADE)]
            work = f"Make a region board of {size} in the page, the {which} of {len(times)}"
            seconds = measure(times)
            yield Row(work, "", duration(seconds), "", "", f"{most} s", seconds <= most)
