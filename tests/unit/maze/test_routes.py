from itertools import combinations, pairwise
from math import inf

import pytest
from hypothesis import given, settings, strategies as st

from backtrack.core import limits
from backtrack.core.errors import LimitError
from backtrack.core.jobs import run
from backtrack.maze import blank, make, read, show, solve
from backtrack.maze.routes.counting import counting
from backtrack.maze.routes.listing import cheapest_first
from backtrack.maze.routes.network import exploring
from tests.unit.maze.strategies import cells, mazes, price, shaped_mazes, shaped_price, touching


def every_route(steps, trail, goals):
    if trail[-1] in goals:
        yield trail
        return
    for near in steps[trail[-1]]:
        if near not in trail:
            yield from every_route(steps, [*trail, near], goals)


@settings(max_examples=120)
@given(mazes(most=3) | mazes(most=4).filter(lambda maze: not maze.diagonals))
def test_the_routes_are_those_of_plain_recursion_and_the_cheapest_come_first(maze):
    steps = {a: [b for b in cells(maze) if price(maze, a, b) < inf] for a in cells(maze)}
    expected = list(every_route(steps, [maze.start], maze.goals))
    assert solve(maze, count=True, limit=0).count == len(expected)
    answer = solve(maze, count=True, limit=len(expected) + 1)
    listed = [list(route.cells()) for route in answer.solutions]
    assert sorted(listed) == sorted(expected) and answer.count == len(expected)
    costs = [sum(price(maze, a, b) for a, b in pairwise(route)) for route in listed]
    assert costs == pytest.approx(sorted(costs))
    assert solve(maze, count=True, limit=3).solutions == answer.solutions[:3]


@given(shaped_mazes(most=2))
def test_the_routes_of_a_shaped_maze(maze):
    steps = {cell: [] for cell in maze.shape.cells}
    for a, b in touching(maze.shape):
        steps[a] += [b] * (shaped_price(maze, a, b) < inf)
    expected = sorted(every_route(steps, [maze.start], maze.goals))
    assert solve(maze, count=True, limit=0).count == len(expected)
    listed = solve(maze, count=True, limit=len(expected)).solutions
    assert sorted(list(route.cells()) for route in listed) == expected


@given(st.sets(st.sampled_from(list(combinations(range(8), 2))), min_size=6, max_size=16))
def test_any_graph_will_do(links):
    steps = {
        a: {b: 1 + b % 3 for b in range(8) if (min(a, b), max(a, b)) in links} for a in range(8)
    }
    if expected := sorted(every_route(steps, [0], {6, 7})):
        network = run(exploring(0, {6, 7}, lambda cell: dict(steps[cell])))
        assert run(counting(network)) == len(expected)
        assert sorted(run(cheapest_first(network, len(expected) + 1))) == expected


def test_open_squares_have_the_known_counts():
    counts = [solve(blank(side, side), count=True).count for side in range(1, 8)]
    assert counts == [1, 2, 12, 184, 8512, 1_262_816, 575_780_564]  # OEIS A007764


def test_dead_ends_and_rooms_off_the_way_cost_nothing():
    assert solve(make(seed=1, rows=20, columns=30)[0], count=True).count == 1
    assert (
        solve(read("S.G" + "#" * 57 + "\n#." + "#" * 58 + ("\n" + "." * 60) * 60), count=True).count
        == 1
    )


def test_too_many_are_undecided_and_the_best_are_still_listed(monkeypatch):
    monkeypatch.setattr(limits, "MAZE_COUNT_STATES", 20)
    answer = solve(maze := blank(6, 6), count=True, limit=2)
    assert answer.status == "undecided" and "count" not in answer.as_json()
    assert [len(route) for route in answer.solutions] == [10, 10]
    assert show(maze, answer).startswith("Undecided. There are too many routes to count.")
    assert solve(maze, count=True, seconds=0).status == "undecided"


def test_too_large_a_maze_is_undecided_and_still_has_its_route(monkeypatch):
    monkeypatch.setattr(limits, "MAZE_ROUTE_CELLS", 8)
    answer = solve(blank(3, 3), count=True)
    assert (answer.status, len(answer.route)) == ("undecided", 4) and "cells" in answer.reason


def test_too_long_a_list_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "MAZE_LISTED_MOVES", 20)
    with pytest.raises(LimitError):
        solve(blank(3, 3), count=True)


def test_a_count_in_words_and_as_json():
    answer = solve(maze := read("S~\n.G"), count=True)
    assert answer.as_json()["solutions"] == [["DOWN", "RIGHT"], ["RIGHT", "DOWN"]]
    assert show(maze, answer).endswith("2 moves: DOWN RIGHT\n2 moves, at a cost of 6: RIGHT DOWN")
    assert solve(read("S#G"), count=True).as_json()["count"] == 0
    assert read(show(maze := blank(3, 3), solve(maze, count=True))) == maze
