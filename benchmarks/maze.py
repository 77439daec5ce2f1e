"""Mazes, beside python-pathfinding and PathFinding.js. Each peer uses its quickest exact finder."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from backtrack.maze import OPEN, WALL, Maze, make, read, solve, write
from backtrack.maze.link import decode, encode
from benchmarks.measure import Row, agree, best_of, duration, in_node, in_pyodide, peak_memory

REPEATS = 3


def rows() -> Iterator[Row]:
    mazes = {
        "Perfect 1001×1001 maze, depth-first": perfect(500, "depth-first"),
        "Perfect 1001×1001 maze, Kruskal": perfect(500, "kruskal"),
        "1000×1000 with 25% walls": scattered(1000),
    }
    for work, maze in mazes.items():
        yield beside_python(work, maze)
    for (work, maze), target in zip(mazes.items(), (2.5, 1, 1), strict=True):
        yield beside_javascript(work, maze, target)
    yield growth()


def perfect(rooms: int, style: str) -> Maze:
    return make(seed=1, rows=rooms, columns=rooms, style=style, tiles=True)[0]


def scattered(size: int) -> Maze:
    """The first seed's field that can be crossed from corner to corner."""
    for seed in range(100):
        random = Random(seed).random
        tiles = bytes(
            [OPEN, *(WALL if random() < 0.25 else OPEN for _ in range(size**2 - 2)), OPEN]
        )
        maze = Maze(tiles, size, size, (0, 0), ((size - 1, size - 1),))
        if solve(maze).status == "solved":
            return maze
    raise SystemExit("No field could be crossed.")


def beside_python(work: str, maze: Maze) -> Row:
    from pathfinding.core.grid import Grid
    from pathfinding.finder.a_star import AStarFinder
    from pathfinding.finder.breadth_first import BreadthFirstFinder

    free = [int(tile != WALL) for tile in maze.tiles]
    grid = Grid(matrix=[free[at : at + maze.width] for at in range(0, len(free), maze.width)])
    ends = [grid.node(column, row) for row, column in (maze.start, *maze.goals)]
    ours, answer = best_of(REPEATS, lambda: solve(maze))
    times = {}
    for finder in AStarFinder, BreadthFirstFinder:
        grid.cleanup()
        grid.dirty = False  # or the finder would clean up again, on the clock
        times[finder.__name__], (path, _) = best_of(1, lambda f=finder: f().find_path(*ends, grid))
        agree(len(answer.route), len(path) - 1, work)
    theirs, name = min((seconds, name) for name, seconds in times.items())
    beside = f"python-pathfinding ({name}), solving only"
    return compared(f"{work}, CPython", beside, ours, theirs, 10)


def beside_javascript(work: str, maze: Maze, target: float) -> Row:
    ours, moves = in_pyodide("benchmarks.maze:timed", encode(maze))
    digits = "".join(map(str, maze.tiles))
    theirs, their_moves, name = in_node("maze.mjs", digits, maze.width, maze.start, *maze.goals)
    agree(moves, their_moves, work)
    beside = f"PathFinding.js ({name}), with set-up"
    return compared(f"{work}, Pyodide", beside, ours, theirs, target)


def timed(fields: dict[str, str]) -> tuple[float, int]:
    """From bare tiles to every cell of the route, which is what the peer does too."""
    maze = decode(fields)
    seconds, cells = best_of(REPEATS, lambda: list(solve(replace(maze)).route.indices(maze)))
    return seconds, len(cells) - 1


def compared(work: str, beside: str, ours: float, theirs: float, target: float) -> Row:
    ratio = theirs / ours
    result = f"{ratio:.1f}× faster" if ratio >= 1 else f"{1 / ratio:.1f}× slower"
    goal = "no slower" if target == 1 else f"{target}× faster"
    return Row(work, beside, duration(ours), duration(theirs), result, goal, ratio >= target)


def growth() -> Row:
    """The route runs between the farthest ends, so that both searches cover the whole maze."""
    sizes = (make(seed=1, rows=n, columns=n, tiles=True, farthest=True)[0] for n in (316, 1000))
    (small_time, small_bytes), (time, peak) = (cost_of_reading_and_solving(write(m)) for m in sizes)
    return Row(
        "Read and solve a perfect 2001×2001 maze, CPython",
        "633×633, a tenth of the tiles",
        f"{duration(time)}, {peak / 1e6:.0f} MB",
        f"{duration(small_time)}, {small_bytes / 1e6:.1f} MB",
        f"{time / small_time:.1f}× the time, {peak / small_bytes:.1f}× the memory",
    )


def cost_of_reading_and_solving(text: str) -> tuple[float, int]:
    seconds, _ = best_of(REPEATS, lambda: solve(read(text)))
    return seconds, peak_memory(lambda: solve(read(text)))
