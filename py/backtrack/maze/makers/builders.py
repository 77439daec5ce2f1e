"""The ways to build a maze. They can be watched, so they are written to be read.

`Place` opens a `Passage` or puts up a `Divider`. `TakeBack` only retreats, unless its `why`
is `LOOP`: then the passage is walled up again. `Reject` turns down one that would make a loop.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from backtrack.core.chance import Chance
from backtrack.core.steps import Place, Reject, Step, Steps, TakeBack
from backtrack.maze.model import OPEN, WALL, Cell, Maze

LOOP = "loop"


class Passage(NamedTuple):
    origin: Cell
    room: Cell


class Divider(NamedTuple):
    """A straight wall with one door, below or to the right of the rooms from `first` to `last`."""

    first: Cell
    last: Cell
    door: Cell
    level: bool  # it runs from left to right


def changes(maze: Maze, step: Step) -> dict[int, int]:
    """What a builder's step does to the maze that it began with: the new tile at each index."""
    if isinstance(step, Place) and isinstance(step.choice, Divider):
        return dict.fromkeys(_divider_tiles(maze, step.choice), WALL)
    if isinstance(step, Place):
        return {maze.between(*step.choice): OPEN}
    if isinstance(step, TakeBack) and step.why == LOOP:
        return {maze.between(*step.choice): WALL}
    return {}


def _divider_tiles(maze: Maze, divider: Divider) -> list[int]:
    first, last, door = map(maze.index, divider[:3])
    across, along = (maze.width, 2) if divider.level else (1, 2 * maze.width)
    return [room + across for room in range(first, last + 1, along) if room != door]


class Site:
    """A thin maze while it is being built. `ShapedSite` has the rooms of the other shapes."""

    def __init__(self, maze: Maze) -> None:
        self.maze, self.tiles = maze, bytearray(maze.tiles)
        self.rows, self.columns = maze.rows, maze.columns

    def open(self, passage: Passage) -> Passage:
        self.tiles[self.maze.between(*passage)] = OPEN
        return passage

    def shut(self, passage: Passage) -> Passage:
        self.tiles[self.maze.between(*passage)] = WALL
        return passage

    def put_up(self, divider: Divider) -> Divider:
        for index in _divider_tiles(self.maze, divider):
            self.tiles[index] = WALL
        return divider

    def is_shut(self, passage: Passage) -> bool:
        return self.tiles[self.maze.between(*passage)] == WALL

    def beside(self, room: Cell) -> list[Cell]:
        row, column = room
        near = (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)
        return [(r, c) for r, c in near if 0 <= r < self.rows and 0 <= c < self.columns]

    def any_room(self, chance: Chance) -> Cell:
        return chance.below(self.rows), chance.below(self.columns)

    def middle_room(self) -> Cell:
        return self.rows // 2, self.columns // 2

    def rooms(self) -> Iterator[Cell]:
        return (divmod(number, self.columns) for number in range(self.rows * self.columns))

    def shuffled_passages(self, chance: Chance) -> Iterator[Passage]:
        for number in shuffled(2 * self.rows * self.columns, chance):
            row, column = divmod(number // 2, self.columns)
            room = (row + 1, column) if number % 2 else (row, column + 1)
            if room in self.maze:
                yield Passage((row, column), room)

    def spare_walls(self) -> int:
        """How many inner walls stand in a maze with no loops."""
        return (self.rows - 1) * (self.columns - 1)


def shuffled(count: int, chance: Chance) -> Iterator[int]:
    """The numbers below `count`, shuffled one at a time so that no step waits for the rest."""
    moved: dict[int, int] = {}
    for last in reversed(range(count)):
        pick = chance.below(last + 1)
        yield moved.get(pick, pick)
        moved[pick] = moved.get(last, last)
        moved.pop(last, None)


def depth_first(site: Site, chance: Chance) -> Steps:
    """Tunnel on at random, and back up when there is nowhere new."""
    path = [site.any_room(chance)]
    seen = set(path)
    while path:
        room = path[-1]
        fresh = [near for near in site.beside(room) if near not in seen]
        if fresh:
            near = chance.pick(fresh)
            seen.add(near)
            path.append(near)
            yield Place(site.open(Passage(room, near)))
        else:
            path.pop()
            if path:
                yield TakeBack(Passage(path[-1], room))


def prim(site: Site, chance: Chance) -> Steps:
    """Grow outwards, through any wall around what is built."""
    first = site.any_room(chance)
    joined = {first}
    walls = [Passage(first, near) for near in site.beside(first)]
    while walls:
        pick = chance.below(len(walls))
        walls[pick], walls[-1] = walls[-1], walls[pick]
        passage = walls.pop()
        if passage.room in joined:
            yield Reject(passage, LOOP)
            continue
        joined.add(passage.room)
        yield Place(site.open(passage))
        for near in site.beside(passage.room):
            if near not in joined:
                walls.append(Passage(passage.room, near))


def kruskal(site: Site, chance: Chance) -> Steps:
    """Open walls in any order, unless both sides are joined."""
    leaders: dict[Cell, Cell] = {}
    for passage in site.shuffled_passages(chance):
        one = leader(passage.origin, leaders)
        other = leader(passage.room, leaders)
        if one == other:
            yield Reject(passage, LOOP)
        else:
            leaders[one] = other
            yield Place(site.open(passage))


def leader(room: Cell, leaders: dict[Cell, Cell]) -> Cell:
    """The room that stands for all those joined to this one. Looking it up shortens the way."""
    while room in leaders:
        above = leaders[room]
        leaders[room] = leaders.get(above, above)
        room = leaders[room]
    return room


def wilson(site: Site, chance: Chance) -> Steps:
    """Wander until the maze is met, rubbing out any loop."""
    joined = {site.middle_room()}
    for room in site.rooms():
        walk: dict[Cell, Passage] = {}  # the way out of each room
        while room not in joined:
            near = chance.pick(site.beside(room))
            if near in walk:
                yield Reject(Passage(room, near), LOOP)
                while near in walk:
                    _, last = walk.popitem()
                    yield TakeBack(site.shut(last), LOOP)
            else:
                walk[room] = Passage(room, near)
                yield Place(site.open(walk[room]))
            room = near
        joined.update(walk)


def division(site: Site, chance: Chance) -> Steps:
    """Split each chamber in two, by a wall with one door."""
    chambers = [(range(site.rows), range(site.columns))]
    while chambers:
        rows, columns = chambers.pop()
        if len(rows) == 1 or len(columns) == 1:
            continue
        if chance.below(len(rows) + len(columns)) < len(rows):
            cut = 1 + chance.below(len(rows) - 1)
            row = rows[cut - 1]
            ends = (row, columns[0]), (row, columns[-1])
            wall = Divider(*ends, (row, chance.pick(columns)), True)
            chambers += (rows[cut:], columns), (rows[:cut], columns)
        else:
            cut = 1 + chance.below(len(columns) - 1)
            column = columns[cut - 1]
            ends = (rows[0], column), (rows[-1], column)
            wall = Divider(*ends, (chance.pick(rows), column), False)
            chambers += (rows, columns[cut:]), (rows, columns[:cut])
        yield Place(site.put_up(wall))


def add_loops(site: Site, chance: Chance, share: float) -> Steps:
    """Open a share of the inner walls. Each makes one more loop."""
    passages = site.shuffled_passages(chance)
    for _ in range(round(share * site.spare_walls()) if share else 0):
        passage = next(filter(site.is_shut, passages))
        yield Place(site.open(passage))


STYLES: Mapping[str, Callable[[Site, Chance], Steps]] = {
    "depth-first": depth_first,
    "prim": prim,
    "kruskal": kruskal,
    "wilson": wilson,
    "division": division,
}
