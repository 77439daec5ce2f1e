"""Queens: counting beside JavaScript, completing beside CP-SAT, and growth."""

from collections import defaultdict
from collections.abc import Iterator
from time import perf_counter

from backtrack.core.answers import Status
from backtrack.core.chance import Chance
from backtrack.queens import Board, Rows, solve
from backtrack.queens.model import lines_through, squares_of
from benchmarks.measure import Row, agree, best_of, duration, in_node, in_pyodide, peak_memory

SECONDS_PER_BOARD = 5


def rows() -> Iterator[Row]:
    yield from counting(17)
    yield completing()
    yield growth("One regular solution", random=False)
    yield growth("One random solution", random=True)


def counting(size: int) -> Iterator[Row]:
    ours, count, heap = in_pyodide("benchmarks.queens:count_in_pyodide", size)
    theirs, their_count = in_node("count_queens.mjs", size)
    agree(count, their_count, f"{size} queens")
    work, ratio, megabytes = f"Count {size} queens, one Pyodide", ours / theirs, heap / 1e6
    times = duration(ours), duration(theirs), f"{ratio:.2f}× the time"
    yield Row(work, "bitmask JavaScript", *times, "at most 0.8×", ratio <= 0.8)
    memory = f"{megabytes:.0f} MB"
    yield Row("Its memory, runtime included", "", memory, "", memory, "300 MB", megabytes <= 300)


def count_in_pyodide(size: int) -> tuple[float, int | None, int]:
    import js

    seconds, answer = best_of(1, lambda: solve(Board(size), count=True))
    return seconds, answer.count, js.heapBytes()


def completing() -> Row:
    boards = list(boards_to_complete())
    decided, seconds = [0, 0], [0.0, 0.0]
    for board in boards:
        statuses = set()
        for side, solver in enumerate((with_ours, with_cp_sat)):
            start = perf_counter()
            status, solution = solver(board)
            seconds[side] += perf_counter() - start
            decided[side] += status is not Status.UNDECIDED
            statuses.add(status)
            if solution:
                valid = board.allows(solution) and not Board(board.size, squares_of(solution)).clash
                agree(valid, True, f"whether a solution of size {board.size} is one")
        agree(statuses >= {Status.SOLVED, Status.IMPOSSIBLE}, False, f"a board of {board.size}")
    ours, theirs = (f"{n} decided in {duration(s)}" for n, s in zip(decided, seconds, strict=True))
    work = f"Complete {len(boards)} boards of 30 to 200, {SECONDS_PER_BOARD} s each"
    result, met = f"{decided[0]} against {decided[1]}", decided[0] >= decided[1]
    return Row(work, "CP-SAT, one worker", ours, theirs, result, "at least as many", met)


def boards_to_complete(seed: int = 1) -> Iterator[Board]:
    """From loose boards to tight ones, by way of those on the edge of being impossible."""
    chance = Chance(seed)
    for size in 30, 60, 100, 200:
        for share in 0.1, 0.6, 0.7, 0.75, 0.8:
            yield with_givens(size, int(share * size), chance)
        for open_per_row in size // 2, 12, 7:
            squares = [(row, column) for row in range(size) for column in range(size)]
            yield Board(size, blocked=frozenset(chance.shuffled(squares)[open_per_row * size :]))


def with_givens(size: int, givens: int, chance: Chance) -> Board:
    """Queens dropped at random where nothing attacks them, with no thought for the rest."""
    queens, busy = [], set()
    for square in chance.shuffled((row, column) for row in range(size) for column in range(size)):
        if len(queens) < givens and busy.isdisjoint(lines_through(square)):
            queens.append(square)
            busy.update(lines_through(square))
    return Board(size, frozenset(queens))


def with_ours(board: Board) -> tuple[Status, Rows | None]:
    answer = solve(board, limit=1, seconds=SECONDS_PER_BOARD)
    return answer.status, answer.solutions[0] if answer.solutions else None


def with_cp_sat(board: Board) -> tuple[Status, Rows | None]:
    """A Boolean for each open square. Building the model does not count against its time."""
    from ortools.sat.python import cp_model

    model, span = cp_model.CpModel(), range(board.size)
    busy = {line for queen in board.queens for line in lines_through(queen)}
    holds = {
        square: model.new_bool_var("")
        for square in ((row, column) for row in span for column in span)
        if square in board.queens
        or (square not in board.blocked and busy.isdisjoint(lines_through(square)))
    }
    on_line = defaultdict(list)
    for square, variable in holds.items():
        for line in lines_through(square):
            on_line[line].append(variable)
    for number in span:
        model.add_exactly_one(on_line.pop(("row", number), []))
        model.add_exactly_one(on_line.pop(("column", number), []))
    for diagonal in on_line.values():
        model.add_at_most_one(diagonal)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = SECONDS_PER_BOARD
    status = solver.solve(model)
    if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        return Status.IMPOSSIBLE if status == cp_model.INFEASIBLE else Status.UNDECIDED, None
    queens = sorted(square[::-1] for square, variable in holds.items() if solver.value(variable))
    return Status.SOLVED, tuple(row for _, row in queens)


def growth(work: str, random: bool) -> Row:
    def measure(size: int) -> tuple[float, int]:
        seconds, _ = best_of(2, lambda: solve(Board(size), random=random, seed=1))
        return seconds, peak_memory(lambda: solve(Board(size), random=random, seed=1))

    small, large = measure(100_000), measure(1_000_000)
    cells = (f"{duration(seconds)}, {peak / 1e6:.0f} MB" for seconds, peak in (large, small))
    result = f"{large[0] / small[0]:.0f}× the time, {large[1] / small[1]:.0f}× the memory"
    return Row(f"{work} of 1,000,000 queens", "100,000 queens", *cells, result)
