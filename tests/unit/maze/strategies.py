"""Random mazes, and a slow, plain account of the rules to hold the real code to."""

from functools import cache, partial
from itertools import permutations
from math import inf, sqrt

from hypothesis import strategies as st

from backtrack.maze import MUD, OPEN, WALL, Maze, ShapedMaze
from backtrack.maze.moves import shifted
from backtrack.maze.shapes import MOVES, SHAPES
from backtrack.maze.shapes.tilings import tiling


@st.composite
def mazes(draw, most=7, thin=None):
    thin = draw(st.booleans()) if thin is None else thin
    rows, columns = draw(st.integers(1, most)), draw(st.integers(1, most))
    height, width = (2 * rows + 1, 2 * columns + 1) if thin else (rows, columns)
    chance = draw(st.randoms(use_true_random=True))
    walls, mud = draw(st.sampled_from([0.3, 0, 0.15, 0.6])), draw(st.sampled_from([0, 0.3]))

    def tile(row, column):
        odd = row % 2 + column % 2
        if (thin and odd == 0) or (not (thin and odd == 2) and chance.random() < walls):
            return WALL
        return MUD if not (thin and odd == 1) and chance.random() < mud else OPEN

    tiles = bytearray(tile(row, column) for row in range(height) for column in range(width))
    count = draw(st.sampled_from([2, 2, 2, 3, 5]))
    ends = [(chance.randrange(rows), chance.randrange(columns)) for _ in range(count)]
    for row, column in () if thin else ends:
        if tiles[row * width + column] == WALL:
            tiles[row * width + column] = OPEN
    rules = draw(st.sampled_from([(False, False), (True, False), (True, True)]))
    return Maze(bytes(tiles), height, width, ends[0], tuple(ends[1:]), thin, *rules)


def cells(maze):
    return [(row, column) for row in range(maze.rows) for column in range(maze.columns)]


def tile_at(maze, row, column):
    return maze.tiles[row * maze.width + column]


def price(maze, a, b):
    """The cost of one move, or infinity if it breaks a rule."""
    down, right = b[0] - a[0], b[1] - a[1]
    if max(abs(down), abs(right)) != 1 or not all(
        0 <= r < maze.rows and 0 <= c < maze.columns for r, c in (a, b)
    ):
        return inf
    target = (2 * b[0] + 1, 2 * b[1] + 1) if maze.thin else b
    cost = {OPEN: 1, MUD: 5, WALL: inf}[tile_at(maze, *target)]
    if down and right:
        corners = (a[0], b[1]), (b[0], a[1])
        free = sum(price(maze, a, corner) + price(maze, corner, b) < inf for corner in corners)
        needed = 2 if not maze.cut_corners else 1 if maze.thin else 0
        return cost * sqrt(2) if maze.diagonals and free >= needed else inf
    if maze.thin and tile_at(maze, a[0] + b[0] + 1, a[1] + b[1] + 1) == WALL:
        return inf
    return cost


def least_sums(maze, start, weigh):
    """Bellman and Ford: relax every move until nothing changes."""
    moves = [(a, b, weigh(a, b)) for a in cells(maze) for b in cells(maze) if is_beside(a, b)]
    sums = dict.fromkeys(cells(maze), inf) | {start: 0}
    while better := [(b, sums[a] + w) for a, b, w in moves if sums[a] + w < sums[b] - 1e-9]:
        for cell, total in better:
            sums[cell] = min(sums[cell], total)
    return sums


def is_beside(a, b):
    return max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1


def costs_from(maze, start):
    return least_sums(maze, start, lambda a, b: price(maze, a, b))


def best_cost(maze):
    costs = costs_from(maze, maze.start)
    return min(costs[goal] for goal in maze.goals)


small_puzzles = mazes()


def illegal_moves(maze):
    blocked = [
        name
        for name, shift in MOVES.items()
        if price(maze, maze.start, shifted(maze.start, shift)) == inf
    ]
    return [(name,) for name in [*blocked, "SIDEWAYS"]]


@st.composite
def shaped_mazes(draw, most=4):
    """With any walls, mud and holes, so the outline may be in pieces."""
    grid = draw(st.sampled_from(SHAPES))
    shape = tiling(grid, draw(st.integers(1, most)), draw(st.integers(2, most + 1)))
    chance = draw(st.randoms(use_true_random=True))
    walls, mud, holes = (
        draw(st.sampled_from(each)) for each in ([0.4, 0, 0.7], [0, 0.3], [0, 0.2])
    )
    tiles = bytearray(chance.random() < walls for _ in range(len(shape.cells) * shape.stride))
    ends = chance.choices(shape.cells, k=draw(st.sampled_from([2, 2, 4, 30])))
    for cell in shape.cells:
        is_hole = cell not in ends and chance.random() < holes
        tiles[shape.index(cell)] = WALL if is_hole else MUD if chance.random() < mud else OPEN
    return ShapedMaze(bytes(tiles), shape.rows, shape.columns, ends[0], tuple(ends[1:]), grid=grid)


@cache
def touching(shape):
    """Pairs of cells that are drawn with two corners in common."""
    at = {
        cell: {(round(x, 4), round(y, 4)) for x, y in shape.corners(cell)} for cell in shape.cells
    }
    return [(a, b) for a, b in permutations(shape.cells, 2) if len(at[a] & at[b]) == 2]


def shaped_price(maze, a, b):
    if a not in maze or b not in maze or maze.tiles[maze.between(a, b)] == WALL:
        return inf
    return {OPEN: 1, MUD: 5}[maze[b]]


def shaped_least(maze, weigh=None):
    """The least sum of weights from the mouse to a cheese, by Bellman and Ford."""
    weigh = weigh or partial(shaped_price, maze)
    moves = [(a, b, weigh(a, b)) for a, b in touching(maze.shape) if a in maze and b in maze]
    sums = dict.fromkeys(maze.rooms, inf) | {maze.start: 0}
    while better := [(b, sums[a] + w) for a, b, w in moves if sums[a] + w < sums[b]]:
        for cell, total in better:
            sums[cell] = min(sums[cell], total)
    return min(map(sums.get, maze.goals))
