"""Walking a maze by hand."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from math import dist

from backtrack.core.games import Game
from backtrack.core.jobs import Job
from backtrack.core.wording import Words, counted
from backtrack.maze.check import comparing
from backtrack.maze.model import MUD, Cell, Maze
from backtrack.maze.moves import Route, around, openings, shifted
from backtrack.maze.solvers.solve import solving

LONGEST_CORRIDOR = 1000  # so that a tap is answered at once

Move = tuple[str] | Cell  # the name of a move, or a cell to head for


@dataclass(frozen=True)
class Walk:
    trail: tuple[Cell, ...]  # from the start to the mouse, with no cell twice
    moves: int = 0  # all that were made, those taken back too

    @property
    def here(self) -> Cell:
        return self.trail[-1]


@dataclass(frozen=True)
class Hint:
    move: str = ""  # which way to go now, unless there is no route or no need
    cells: tuple[Cell, ...] = ()  # from the mouse, back to any wrong turn, and one step on
    back: int = 0  # how many of those steps are on the trail
    turn: str = ""  # which way to go after them
    ways: int = 0  # that lead on from the mouse, and not onto its trail
    arrived: bool = False


def begin(maze: Maze) -> Walk:
    return Walk((maze.start,))


def won(maze: Maze, walk: Walk) -> bool:
    return walk.here in maze.goals


def step(maze: Maze, walk: Walk, move: str) -> Walk:
    """Make a move by its name, if it can be made. Stepping onto the trail takes it back to there.

    >>> from backtrack.maze import read
    >>> maze = read("S..G")
    >>> step(maze, step(maze, begin(maze), "RIGHT"), "LEFT")
    Walk(trail=((0, 0),), moves=2)
    """
    here = walk.here
    targets = [near for near in openings(maze, here) if maze.shape.way(here, near) == move]
    return _along(maze, walk, targets)


def go_towards(maze: Maze, walk: Walk, target: Cell) -> Walk:
    """Head for a cell without making any choice for the player.

    The mouse takes a clear straight line to it, or its own trail back, or a corridor with no
    fork. Failing those, it goes straight in that direction for as long as it gets closer.
    """
    here = walk.here
    is_square = maze.shape.name == "square"
    lines = _lines(maze, here, target) if is_square else [_closer(maze, here, target)]
    firsts = openings(maze, here, slanting=False)
    corridors = (_corridor(maze, here, first, target) for first in firsts)
    for cells in *lines, walk.trail[-2::-1], *sorted(corridors, key=len):
        if target in cells:
            return _along(maze, walk, cells[: cells.index(target) + 1])
    return _along(maze, walk, next(filter(None, lines[:2]), []))


def pulled(maze: Maze, here: Cell, hand: tuple[float, float], slack: float = 0) -> list[Cell]:
    """The cells through which a hand at (x, y) drags the mouse. Every step brings it closer.

    So it slides along a wall and never goes round one. The hand must be past the half-way
    point of a step by `slack` of its length, or a tremble there would shake the mouse.

    >>> from backtrack.maze import read
    >>> pulled(read("S..\\n##.\\nG.."), (0, 0), (1.5, 2.5))
    [(0, 1)]
    """
    middle, cells = maze.shape.middle, [here]

    def pull(near: Cell) -> float:
        start, end = middle(cells[-1]), middle(near)
        return dist(hand, start) ** 2 - dist(hand, end) ** 2 - 2 * slack * dist(start, end) ** 2

    while len(cells) <= LONGEST_CORRIDOR and cells[-1] not in maze.goals:
        onward = max(openings(maze, cells[-1]), key=pull, default=None)
        if onward is None or pull(onward) <= 0:
            break
        cells.append(onward)
    return cells[1:]


def apply(maze: Maze, walk: Walk, move: Move) -> Walk:
    return step(maze, walk, move[0]) if len(move) == 1 else go_towards(maze, walk, move)


def hinting(maze: Maze, walk: Walk) -> Job[Hint]:
    """Which way the cheapest route from here goes, and how far it follows the trail back."""
    route = (yield from solving(replace(maze, start=walk.here))).route
    if route is None:
        return Hint()
    if not route.codes:
        return Hint(arrived=True)
    on_trail, cells = set(walk.trail), []
    for cell in route.cells():
        cells.append(cell)
        if cell not in on_trail:
            break
    move, turn = maze.shape.way(*cells[:2]), maze.shape.way(*cells[-2:])
    ways = {*openings(maze, walk.here)} - on_trail
    return Hint(move, tuple(cells), len(cells) - 2, turn, len(ways))


def advice(hint: Hint) -> Move | None:
    return (hint.move,) if hint.move else None


def words(maze: Maze, hint: Hint) -> Words:
    if not hint.move:
        return Words("You are on the cheese" if hint.arrived else "There is no route to the cheese")
    if hint.back:
        why = "The best route is not this way." if hint.ways else "This is a dead end."
        way = f"Follow the dashes back {counted(hint.back, 'step')}, then go {_spoken(hint.turn)}."
        return Words("Turn back", f"{why} {way}")
    best = "cheapest" if MUD in maze.tiles else "shortest"
    why = f"You can go {hint.ways} ways. This one begins a {best} route to the cheese."
    return Words(
        f"Go {_spoken(hint.move)}, to the dot",
        why if hint.ways > 1 else "It is the only way ahead.",
    )


def _spoken(move: str) -> str:
    """
    >>> _spoken("UP-LEFT"), _spoken("IN"), _spoken("OUT-CLOCKWISE")
    ('up and left', 'inwards', 'outwards and clockwise')
    """
    return " and ".join(
        part.lower() + ("wards" if part in ("IN", "OUT") else "") for part in move.split("-")
    )


def judging(maze: Maze, walk: Walk) -> Job[str]:
    """The trail of a walk that has won, in words, beside the best route."""
    return f"Your route takes {(yield from comparing(maze, Route.through(walk.trail, maze.shape)))}"


def _along(maze: Maze, walk: Walk, cells: Iterable[Cell]) -> Walk:
    trail, moves, goals = dict.fromkeys(walk.trail), walk.moves, set(maze.goals)
    here = walk.here
    for cell in cells:
        if here in goals:
            break
        while cell in trail:
            trail.popitem()
        trail[cell], here, moves = None, cell, moves + 1
    return Walk(tuple(trail), moves)


def _lines(maze: Maze, here: Cell, target: Cell) -> list[list[Cell]]:
    """Straight ways towards a square: the longer way first, then the shorter, then the slant."""
    down, right = target[0] - here[0], target[1] - here[1]
    vertical = list(_straight(maze, here, (_sign(down), 0), abs(down)))
    level = list(_straight(maze, here, (0, _sign(right)), abs(right)))
    slanted = list(_straight(maze, here, (_sign(down), _sign(right)), abs(down)))
    return [vertical, level, slanted] if abs(down) > abs(right) else [level, vertical, slanted]


def _closer(maze: Maze, here: Cell, target: Cell) -> list[Cell]:
    """The nearest thing to a straight line on another grid, up to the first wall in its way."""
    middle, cells = maze.shape.middle, [here]
    while len(cells) <= LONGEST_CORRIDOR:
        gaps = {
            near: round(dist(middle(near), middle(target)), 6)
            for near in (cells[-1], *around(maze, cells[-1]))
        }
        least = min(gaps.values())
        onward = [near for near in openings(maze, cells[-1]) if gaps[near] == least]
        if gaps[cells[-1]] == least or not onward:
            break
        cells.append(onward[0])
    return cells[1:]


def _straight(maze: Maze, cell: Cell, shift: Cell, most: int) -> Iterator[Cell]:
    for _ in range(most):
        if shifted(cell, shift) not in openings(maze, cell):
            return
        cell = shifted(cell, shift)
        yield cell


def _corridor(maze: Maze, origin: Cell, first: Cell, target: Cell) -> list[Cell]:
    """The cells from `first` on, up to a fork, a dead end or the target."""
    cells = [origin, first]
    while cells[-1] not in (origin, target) and len(cells) <= LONGEST_CORRIDOR:
        ways = openings(maze, cells[-1], slanting=False)
        onward = [near for near in ways if near != cells[-2]]
        if len(onward) != 1:
            break
        cells += onward
    return cells[1:]


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


GAME: Game[Maze, Walk, Move, Hint] = Game(
    start=begin,
    apply=apply,
    won=won,
    hinting=hinting,
    advice=advice,
    words=words,
    moves_in=lambda walk: walk.moves,
    judging=judging,
)
