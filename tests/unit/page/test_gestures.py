"""What a finger, which slips and trembles, does in Play."""

from itertools import pairwise
from random import Random

import pytest

from backtrack import maze, queens
from backtrack.page.controls import Key
from backtrack.page.drawing.picture import between
from backtrack.page.modes.play.round import Round
from backtrack.page.state.attempt import Attempt, SavedGame
from tests.unit.page.test_play import Player

HAIRPIN = maze.read("""\
+--+--+--+--+
|S          |
+--+--+--+  +
|           |
+  +--+--+--+
|          G|
+--+--+--+--+""")


def trace(player, *points):
    player.table.press(points[0], 30)
    for point in points[1:]:
        player.table.drag([point])
    player.table.release()


def test_a_wall_stops_the_mouse_and_only_a_tap_takes_it_back_along_its_trail():
    player = Player(HAIRPIN)
    trace(player, (0.5, 0.5), (0.5, 1.5))
    assert player.round.position.moves == 0
    trace(player, (0.5, 0.5), (3.5, 0.5), (3.5, 1.5), (0.5, 1.5), (0.5, 0.95), (0.5, 0.5))
    assert len(player.round.position.trail) == 8
    trace(player, (0.5, 0.95), (0.5, 1.5), (0.5, 2.5), (0.5, 1.5))  # taken hold of over the wall
    assert len(player.round.position.trail) == 8
    trace(player, (0.5, 0.5))
    assert player.round.position.trail == ((0, 0),)


@pytest.mark.parametrize(
    "options", [{}, {"tiles": True}, {"shape": "hex"}, {"shape": "round"}], ids=str
)
def test_wobbly_drags_arrive(options):
    for seed in range(3):
        [puzzle] = maze.make(seed=seed, rows=5, columns=5, **options)
        player, wobble = Player(puzzle), Random(seed).uniform
        route = [*maze.solve(puzzle).route.cells()]
        middles = [*map(puzzle.shape.middle, route)]
        line = [between(*step, part / 6) for step in pairwise(middles) for part in range(6)]
        shaky = [(x + wobble(-0.6, 0.6), y + wobble(-0.6, 0.6)) for x, y in line]
        trace(player, middles[0], *shaky, middles[-1])
        assert player.round.attempt.won, seed


def test_a_diagonal_drag_takes_diagonal_steps():
    player = Player(maze.Maze(bytes(9), 3, 3, (0, 0), ((2, 2),), diagonals=True))
    trace(player, (0.5, 0.5), (1.05, 0.95), (1.5, 1.5), (2.5, 2.5))
    assert player.round.position.trail == ((0, 0), (1, 1), (2, 2))


def pieces(player):
    return set(player.round.position.queens), player.round.position.marks


def test_taps_go_round_a_mark_a_queen_and_nothing_even_if_they_slip():
    player = Player(queens.Board(4))
    for after in (set(), {(0, 0)}), ({(0, 0)}, set()), (set(), set()):
        trace(player, (0.95, 0.5), (1.05, 0.5))
        assert pieces(player) == after


def test_a_hint_stays_until_its_queen_is_placed():
    player = Player(queens.Board(4, {(1, 0)}))
    hint = player.hint()
    player.stroke(hint.square)
    assert player.round.hint == hint
    player.stroke(hint.square)
    assert (player.round.hint, pieces(player)) == (None, ({hint.square}, set()))


def test_a_drag_marks_many_and_from_a_mark_it_erases():
    player = Player(queens.Board(4))
    player.stroke((3, 0), (3, 3))
    player.stroke((3, 1), (3, 2))
    assert pieces(player) == (set(), {(3, 0), (3, 3)})


def test_a_dragged_queen_lands_on_a_free_square_or_goes_back():
    player = Player(queens.Board(4, frozenset({(3, 3)}), frozenset({(0, 1)})))
    for square in (0, 0), (0, 0), (1, 1), (1, 1):
        player.stroke(square)
    assert "attack each other" in player.said
    for way in [(0, 1)], [(3, 3)], [(1, 1)], [(2, 0), (0, 0)]:
        player.stroke((0, 0), *way)
        assert pieces(player) == ({(0, 0), (1, 1)}, set())
    player.stroke((0, 0), (2, 0))
    assert pieces(player) == ({(2, 0), (1, 1)}, set())


def test_a_stored_drag_onto_a_blocked_square_replays_as_it_was_played():
    moves = ("queen", (0, 0)), ("queen", (0, 0), (0, 1)), ("queen", (0, 0))
    board = queens.Board(4, blocked=frozenset({(0, 1)}))
    assert Attempt(queens.KIND.game, board, SavedGame(moves)).position.queens == ((0, 0),)


def test_automatic_marks_come_and_go_with_their_queen():
    player = Player(queens.Board(4))
    player.table.controls.actions["auto-marks"]("on")
    player.table.key(Key(" "))
    assert player.table.describe((2, 2)) == "attacked"
    player.stroke((0, 0))
    assert player.table.describe((2, 2)) == "empty"


def test_in_a_lesson_one_tap_places_a_queen_and_a_swipe_does_nothing():
    player = Player(queens.Board(4))
    player.window.tab.choices["unmarked"] = "on"
    player.stroke((0, 0))
    player.stroke((3, 1), (3, 3))
    assert pieces(player) == ({(0, 0)}, set())


def test_the_same_hint_counts_once_even_after_a_reload():
    player = Player(HAIRPIN)
    hint = player.hint()
    player.hint()
    reloaded = Round(player.window.reopened("#maze/play").tab)
    reloaded.take(hint)
    assert reloaded.attempt.hints == 1
    player.table.controls.key(Key.pressed("D"))
    player.hint()
    assert player.round.attempt.hints == 2
