"""What Watch says of a maze, as it is searched or built."""

import re
from itertools import pairwise
from math import inf, sqrt

import pytest
from hypothesis import given

from backtrack import maze as mazes
from backtrack.core.steps import Place, Queue, Reject, Solution, TakeBack, Visit
from backtrack.maze import MOVES, MUD, OPEN, WALL
from backtrack.page.drawing.picture import Path
from backtrack.page.modes.watch.narration import narrate
from backtrack.page.puzzles.maze.building import building_in
from tests.unit.maze.strategies import best_cost, least_sums, price
from tests.unit.page.watch.telling import at, drawn, scene_of, seeded, told
from tests.unit.strategies import PUZZLES


def cells_in(said):
    return [(int(row), int(column)) for row, column in re.findall(r"row (\d+), column (\d+)", said)]


def beside(cell):
    return [(cell[0] + down, cell[1] + right) for down, right in MOVES.values()]


def guess(maze, cell):
    gaps = (sorted([abs(cell[0] - row), abs(cell[1] - column)]) for row, column in maze.goals)
    return min(more + less * (sqrt(2) - 1 if maze.diagonals else 1) for less, more in gaps)


@pytest.mark.parametrize("search", mazes.SEARCHES)
@seeded
@given(maze=PUZZLES["maze"])
def test_what_is_said_of_a_maze(search, maze):
    seen, path, frontier, costs, here = set(), [], [], {}, None
    ranks = {
        "waited longer": frontier.index,
        "cheaper to reach": costs.get,
        "cost plus distance": lambda cell: costs[cell] + guess(maze, cell),
        "looks nearer": lambda cell: guess(maze, cell),
    }
    for step, said, _ in told(scene_of(maze, search)):
        cells = cells_in(said)
        if isinstance(step, Solution):
            assert_the_route_is_as_said(maze, step.choice, said)
        elif way := re.match(r"No way (\S+): \w+ (\w+)", said):
            down, right = MOVES[way[1].upper()]
            target = here[0] + down, here[1] + right
            assert cells == [here] and price(maze, here, target) == inf
            assert (way[2] == "edge") == (target not in maze)
        elif "no cheaper" in said:
            assert costs[cells[0]] <= costs[here] + price(maze, here, cells[0]) + 1e-6
        elif isinstance(step, Reject):
            assert "seen before" in said and cells[0] in seen
        elif isinstance(step, TakeBack):
            assert cells == [path.pop(), *path[-1:]]
            assert all(near in seen or price(maze, here, near) == inf for near in beside(here))
            assert ("cut off" in said) == (not path)
            here = path[-1] if path else None
        elif isinstance(step, Place):
            if way := re.match(r"Go (\S+) to", said):
                assert MOVES[way[1].upper()] == (cells[0][0] - here[0], cells[0][1] - here[1])
            else:
                assert step.choice in maze.goals and ("again" in said) == bool(seen)
            assert step.choice not in seen
            seen.add(here := step.choice)
            path.append(here)
        elif isinstance(step, Queue):
            [cell] = cells
            assert "at the mouse" not in said or cell == maze.start
            assert "at the cheese" not in said or cell in maze.goals
            costs[cell] = costs[here] + price(maze, here, cell) if here else 0
            if cost := re.search(r"costs (.+)\.$", said):
                assert float(cost[1]) == pytest.approx(costs[cell], abs=0.006)
            seen.add(cell)
            frontier += [cell] * (cell not in frontier or search == "bidirectional")
        else:
            assert isinstance(step, Visit)
            [here] = cells
            for claim, rank in ranks.items():
                assert claim not in said or rank(here) <= min(map(rank, frontier)) + 1e-6
            frontier.remove(here)


def assert_the_route_is_as_said(maze, route, said):
    moves, cost = re.match(r"A route: (\d+) moves?(?:, cost (\d+(?:\.\d+)?))?", said).groups()
    paid = sum(price(maze, *move) for move in pairwise(route))
    assert int(moves) == len(route) - 1 and float(cost or moves) == pytest.approx(paid, abs=0.006)
    assert bool(cost) == (maze.diagonals or MUD in maze.tiles)
    if "No route is cheaper" in said:
        assert paid == pytest.approx(best_cost(maze))
    if "fewer moves" in said:
        fewest = least_sums(maze, maze.start, lambda a, b: 1 if price(maze, a, b) < inf else inf)
        assert int(moves) == min(map(fewest.get, maze.goals))


@pytest.mark.parametrize(
    ("search", "headline"),
    [("bfs", "A route: 17 moves, cost 57"), ("astar", "A route: 27 moves, cost 31")],
)
def test_the_muddy_field_shows_its_costs_and_its_mud(search, headline):
    scene = scene_of(mazes.read(mazes.EXAMPLES["Muddy field"]), search)
    player = at(scene, inf)
    assert narrate(scene, player).headline == headline
    fills = [shape.fill for shape in drawn(scene, player) if isinstance(shape, Path)]
    assert "mud" in fills[fills.index("reach") :]


@pytest.mark.parametrize("number", [0, 1])
def test_a_search_from_the_cheese_says_why(number):
    scene = scene_of(mazes.read("S..G"), "backtracking")
    words = narrate(scene, at(scene, number))
    assert "at the cheese" in words.headline and "walking order" in words.detail


@pytest.mark.parametrize("style", mazes.STYLES)
@pytest.mark.parametrize("seed", range(3))
def test_following_a_builders_words_builds_the_maze(style, seed):
    [made] = mazes.make(seed=seed, rows=4, columns=5, style=style, loops=0.2)
    scene = building_in(made, f"{style},0.2,{seed}", {})
    tiles = bytearray(scene.sheet()[0])

    def wall(one, other):
        return (one[0] + other[0] + 1) * made.width + one[1] + other[1] + 1

    def neighbours(room):
        return [near for near in beside(room)[:4] if near in made]

    def joined_to(room):
        rooms = [room]
        for room in rooms:
            rooms += [
                n for n in neighbours(room) if tiles[wall(room, n)] == OPEN and n not in rooms
            ]
        return rooms

    for step, said, _ in told(scene):
        rooms = cells_in(said)
        if said.startswith("Put up"):
            line, first, last, door = map(int, re.findall(r"\d+", said))
            for along in set(range(first, last + 1)) - {door}:
                sides = (line, along), (line + 1, along)
                tiles[wall(*(side if "below" in said else side[::-1] for side in sides))] = WALL
        elif said.startswith(("Open", "Rub out")):
            before, after = (WALL, OPEN) if said.startswith("Open") else (OPEN, WALL)
            assert tiles[wall(*rooms)] == before
            tiles[wall(*rooms)] = after
        elif said.startswith("Back up"):
            assert set(neighbours(rooms[1])) <= set(joined_to(rooms[0]))
        else:
            assert set(rooms) <= set(joined_to(step.choice.origin))
    assert tiles == made.tiles
