from itertools import pairwise
from math import inf

from hypothesis import given, strategies as st

from backtrack.core.jobs import run
from backtrack.maze import MOVES, read
from backtrack.maze.play import begin, go_towards, hinting, judging, step, won, words
from tests.unit.maze.strategies import best_cost, mazes, price

FORK = read("""\
S..#...
##.#.#.
.....#G
""")
targets = st.tuples(st.integers(-1, 8), st.integers(-1, 8))


@given(mazes(), st.lists(st.sampled_from(list(MOVES)) | targets, max_size=25))
def test_any_walk_is_legal_and_hints_lead_from_it_to_the_cheese(maze, actions):
    walk = begin(maze)
    for action in actions:
        walk = (step if isinstance(action, str) else go_towards)(maze, walk, action)
    assert walk.trail[0] == maze.start and len(set(walk.trail)) == len(walk.trail) <= walk.moves + 1
    assert all(price(maze, a, b) < inf for a, b in pairwise(walk.trail))
    for _ in range(maze.rows * maze.columns):
        if move := run(hinting(maze, walk)).move:
            walk = step(maze, walk, move)
    assert won(maze, walk) == (best_cost(maze) < inf)


def test_a_tap_follows_a_corridor_but_takes_no_fork():
    assert go_towards(FORK, begin(FORK), (2, 2)).here == (2, 2)
    assert go_towards(FORK, begin(FORK), (2, 6)).here == (0, 2)
    at_fork = go_towards(FORK, begin(FORK), (2, 2))
    assert won(FORK, go_towards(FORK, at_fork, (2, 6)))


def test_a_tap_on_the_trail_goes_back_to_there():
    far = go_towards(FORK, go_towards(FORK, begin(FORK), (2, 2)), (0, 5))
    back = go_towards(FORK, far, (0, 1))
    assert back.trail == ((0, 0), (0, 1)) and back.moves == 17


def test_a_hint_tells_of_the_wrong_turn():
    lost = go_towards(FORK, go_towards(FORK, begin(FORK), (2, 2)), (2, 0))
    hint = run(hinting(FORK, lost))
    assert words(FORK, hint) == (
        "Turn back",
        "This is a dead end. Follow the dashes back 2 steps, then go right.",
    )
    assert hint.cells == ((2, 0), (2, 1), (2, 2), (2, 3))


def test_a_hint_counts_the_ways_on():
    at_fork = go_towards(FORK, begin(FORK), (2, 2))
    assert words(FORK, run(hinting(FORK, begin(FORK)))) == (
        "Go right, to the dot",
        "It is the only way ahead.",
    )
    assert words(FORK, run(hinting(FORK, at_fork))).detail.startswith("You can go 2 ways.")


def test_a_win_ends_the_walk_and_is_compared_with_the_best():
    maze = read("S~G.\n....")
    walk = go_towards(maze, begin(maze), (0, 3))
    assert walk.here == (0, 2) and step(maze, walk, "DOWN") == walk
    assert run(judging(maze, walk)) == (
        "Your route takes 2 moves, at a cost of 6. The cheapest costs 4."
    )
