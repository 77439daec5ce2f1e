from collections import Counter
from itertools import pairwise
from math import inf

import pytest
from hypothesis import given, settings

from backtrack.core.steps import Place, Queue, Reject, Solution, TakeBack, Visit
from backtrack.maze import EXAMPLES, SEARCHES, Maze, blank, read, solve
from backtrack.maze.moves import Cause
from tests.unit.maze.strategies import best_cost, least_sums, mazes, price


@pytest.mark.parametrize("name", SEARCHES)
@settings(max_examples=100)
@given(mazes())
def test_the_steps_tell_a_true_story(name, maze):
    stack, pending, visiting, routes = [], Counter(), None, []
    for step in SEARCHES[name](maze):
        assert not routes
        if isinstance(step, Place):
            assert price(maze, step.choice, stack[-1]) < inf if stack else step.choice in maze.goals
            stack.append(step.choice)
        elif isinstance(step, TakeBack):
            assert stack.pop() == step.choice
        elif isinstance(step, Queue):
            pending[step.choice] += 1
        elif isinstance(step, Visit):
            assert pending[step.choice] > 0
            pending[step.choice] -= 1
            visiting = step.choice
        elif isinstance(step, Reject):
            assert step.why.origin == (stack[-1] if stack else visiting)
            is_free = price(maze, step.why.origin, step.choice) < inf
            assert is_free == (step.why.cause in (Cause.SEEN, Cause.NO_CHEAPER))
        else:
            assert isinstance(step, Solution)
            routes.append(step.choice)
    assert len(routes) == (best_cost(maze) < inf)
    assert routes or not stack
    for route in routes:
        assert route[0] == maze.start
        assert [cell for cell in route if cell in maze.goals] == [route[-1]]
        assert all(price(maze, a, b) < inf for a, b in pairwise(route))


@pytest.mark.parametrize("name", ["bfs", "bidirectional"])
@settings(max_examples=150)
@given(mazes())
def test_breadth_first_makes_the_fewest_moves(name, maze):
    moves = least_sums(maze, maze.start, lambda a, b: 1 if price(maze, a, b) < inf else inf)
    route = solve(maze, algorithm=name).route
    assert (inf if route is None else len(route)) == min(moves[goal] for goal in maze.goals)


def test_the_textbook_search_gives_the_textbook_route():
    answer = solve(read(EXAMPLES["Five by five"]), algorithm="backtracking")
    assert str(answer.route) == "DOWN×4 RIGHT×3 UP×2 RIGHT UP×2"


def test_a_star_walks_straight_across_an_open_field():
    assert sum(isinstance(step, Visit) for step in SEARCHES["astar"](blank(30, 30))) == 59


def test_a_star_is_exact_with_many_cheeses():
    goals = tuple((row, 9 - row % 3) for row in range(20))
    maze = Maze(bytes(200), 20, 10, (5, 0), goals)
    assert solve(maze, algorithm="astar").cost == 7
