import pickle
from dataclasses import replace
from itertools import pairwise
from math import inf
from unittest.mock import patch

import pytest
from hypothesis import given, settings, strategies as st

from backtrack.core.errors import PuzzleError
from backtrack.core.jobs import run
from backtrack.maze import (
    EXAMPLES,
    MUD,
    OPEN,
    SEARCHES,
    WALL,
    blank,
    make,
    read,
    show,
    solve,
    verdict,
)
from backtrack.maze.edit import as_tiles, paint
from backtrack.maze.moves import Route
from backtrack.maze.solvers import fast
from backtrack.maze.solvers.graph import graph_of, retracing
from tests.unit.maze.strategies import best_cost, cells, costs_from, least_sums, mazes, price


@settings(max_examples=400)
@given(mazes())
def test_the_default_route_is_a_cheapest_one(maze):
    answer, best = solve(maze), best_cost(maze)
    assert (answer.status == "solved") == (best < inf)
    if best < inf:
        walked = list(answer.route.cells())
        assert walked[0] == maze.start and walked[-1] == answer.route.end in maze.goals
        assert sum(price(maze, a, b) for a, b in pairwise(walked)) == pytest.approx(best)
        assert answer.cost == answer.best_cost == pytest.approx(best)
        assert list(answer.route.indices(maze)) == [maze.index(cell) for cell in walked]


@settings(max_examples=300)
@given(mazes(thin=True), st.booleans())
def test_following_corridors_finds_a_cheapest_route_or_all_that_is_in_reach(maze, pruned):
    maze = replace(maze, tiles=maze.tiles.replace(bytes([MUD]), bytes([OPEN])), diagonals=False)
    graph, costs = run(graph_of(maze, pruned)), costs_from(maze, maze.start)
    start, *goals = map(graph.number, (maze.start, *maze.goals))
    marks = bytearray(len(graph.exits))
    with patch.object(fast, "BATCH", 2):  # so that walks pause on the way
        end = run(fast.follow_corridors(graph, marks, start, goals))
    if end is None:
        assert best_cost(maze) == inf
        assert pruned or all(bool(marks[graph.number(at)]) == (costs[at] < inf) for at in costs)
    else:
        route = Route(maze.start, run(retracing(graph, marks, end)))
        assert route.end in maze.goals
        assert sum(price(maze, a, b) for a, b in pairwise(route.cells())) == best_cost(maze)


def test_a_winding_maze_is_solved_by_its_corridors_and_an_open_one_is_not():
    [winding] = make(seed=1, rows=40, columns=40, style="depth-first")
    assert run(graph_of(winding, pruned=True)).is_mostly_corridors()
    assert not run(graph_of(blank(40, 40))).is_mostly_corridors()
    assert solve(winding, algorithm="bfs").route == solve(winding).route


@settings(max_examples=300)
@given(mazes())
def test_no_route_comes_with_the_reach_and_the_fewest_walls(maze):
    answer = solve(maze)
    if answer.status == "solved":
        assert not answer.walls_in_the_way
        return

    def walls(a, b):
        if a[0] != b[0] and a[1] != b[1] and (maze.thin or not maze.cut_corners):
            return inf
        return (
            maze.tiles[(maze.index(a) + maze.index(b)) // 2 if maze.thin else maze.index(b)] == WALL
        )

    fewest, costs = least_sums(maze, maze.start, walls), costs_from(maze, maze.start)
    assert len(answer.walls_in_the_way) == min(fewest[goal] for goal in maze.goals)
    assert best_cost(paint(maze, answer.walls_in_the_way, OPEN)) < inf
    assert all(answer.reach[maze.index(cell)] == (costs[cell] < inf) for cell in cells(maze))
    assert not any(r and tile == WALL for r, tile in zip(answer.reach, maze.tiles, strict=True))


@pytest.mark.parametrize("algorithm", SEARCHES)
@given(mazes())
def test_each_algorithm_knows_whether_it_found_the_best(algorithm, maze):
    answer, best = solve(maze, algorithm=algorithm), best_cost(maze)
    assert (answer.status == "solved") == (best < inf)
    if best < inf:
        cost = sum(price(maze, a, b) for a, b in pairwise(answer.route.cells()))
        assert (answer.cost, answer.best_cost) == pytest.approx((cost, best))
        assert answer.is_cheapest == (cost == pytest.approx(best))
        assert answer.is_cheapest or algorithm not in ("dijkstra", "astar")


def test_cutting_corners():
    assert solve(read("S#.\n#.#\n..G", cut_corners=True)).moves == ["DOWN-RIGHT"] * 2
    round_the_mud = "+---+---+---+\n| S   ~   G |\n+---+   +---+\n|   |   |   |\n+---+---+---+"
    assert solve(read(round_the_mud, cut_corners=True)).moves == ["DOWN-RIGHT", "UP-RIGHT"]


@pytest.mark.parametrize(
    ("line", "cuts"),
    [("cut corners: yes", True), ("Corner cutting is allowed", True), ("no corner cutting", False)],
)
def test_the_text_says_whether_corners_are_cut(line, cuts):
    assert read(f"S#\n#G\ndiagonals: yes\n{line}").cut_corners == cuts


def test_a_worse_route_says_so():
    answer = solve(read("S~G\n..."), algorithm="bfs")
    assert verdict(answer) == (
        "A route: 2 moves. It is not the best. It costs 6, and the best costs 4."
    )


def test_json():
    assert solve(read("S~G")).as_json() == {
        "status": "solved",
        "start": [0, 0],
        "goal": [0, 2],
        "moves": ["RIGHT", "RIGHT"],
        "length": 2,
        "cost": 6,
        "best_cost": 6,
        "cheapest": True,
    }
    assert solve(read("S##G")).as_json()["walls_in_the_way"] == 2


def test_a_gap_in_a_thin_border_leads_nowhere():
    maze = read("+   +   +\n  S | G  \n+   +   +")
    assert "In the way: the wall left of (row 0, column 1)." in show(maze, solve(maze))


@pytest.mark.parametrize("algorithm", [None, "backtracking"])
def test_a_long_route_is_small_to_send(algorithm):
    answer = solve(blank(1, 20_001), algorithm=algorithm)
    assert answer.moves == ["RIGHT"] * 20_000
    assert len(pickle.dumps(answer)) < 21_000


def test_running_out_of_time_is_undecided():
    maze = replace(blank(200, 200), diagonals=True)
    answer = solve(maze, seconds=0)
    assert answer.status == "undecided" and answer.reason in show(maze, answer)


def test_an_unknown_algorithm_is_refused():
    with pytest.raises(PuzzleError, match="bfs"):
        solve(blank(2, 2), algorithm="luck")


def test_only_one_example_has_no_route():
    assert [t for t, text in EXAMPLES.items() if solve(read(text)).route is None] == ["No way out"]


@settings(max_examples=200)
@given(mazes(most=4, thin=True), st.randoms(use_true_random=True))
def test_a_maze_of_fat_walls_with_its_ends_anywhere(thin, chance):
    maze = as_tiles(replace(thin, tiles=thin.tiles.replace(bytes([MUD]), bytes([OPEN]))))
    start, goal = chance.choices([cell for cell in cells(maze) if maze[cell] == OPEN], k=2)
    maze = replace(maze, start=start, goals=(goal,))
    route = solve(maze).route
    walked = inf if route is None else sum(price(maze, a, b) for a, b in pairwise(route.cells()))
    assert walked == best_cost(maze) and (route is None or route.end == goal)
