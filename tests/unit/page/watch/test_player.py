import gc
import json
import tracemalloc
from itertools import islice
from pathlib import Path
from zlib import crc32

import pytest
from hypothesis import given, settings, strategies as st

from backtrack import maze
from backtrack.core import kinds
from backtrack.core.jobs import run
from backtrack.core.steps import Solution
from backtrack.page.drawing.svg import svg
from backtrack.page.modes.watch import player as players
from backtrack.page.modes.watch.cursor import Cursor
from backtrack.page.modes.watch.narration import narrate
from backtrack.page.modes.watch.timeline import MOST_BUCKETS, Timeline
from backtrack.page.modes.watch.tree.picture import Tree
from backtrack.page.modes.watch.tree.twigs import Opened, Outline
from backtrack.page.puzzles.maze.building import building_in
from backtrack.queens import Board
from tests.unit.page.browsers import Window, part
from tests.unit.strategies import PUZZLES, puzzles_for

SEARCHES = [(name, search) for name in kinds.NAMES for search in kinds.load(name).searches]
# Links made by commit 455aa9b, each with the step that it showed and a checksum of all up to it.
OLD_STEPS = json.loads((Path(__file__).parents[3] / "steps-v1.json").read_text())


def scene_of(puzzle, search):
    return part(kinds.kind_of(puzzle).name, "watch").Show(puzzle, search)


def seen(scene, player):
    """All that the page would show."""
    now = player.now
    board = svg(scene.picture(now, player.marks), lambda _: "#000000")
    counters = now.number, now.node.depth, now.backtracks, now.solutions
    tree = Tree(scene, Outline(now, scene.is_in_tree, Opened())).picture(now)
    return board, svg(tree), narrate(scene, player), now.line, counters


def assert_every_way_leads_to_the_same_state(scene, target, overshoot):
    walker, returner, seeker = (Cursor([scene.player()]) for _ in range(3))
    for _ in range(target):
        walker.forward()
    run(returner.seeking(walker.number + overshoot))
    while returner.number > walker.number:
        run(returner.seeking(returner.number - 1))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(players, "WINDOW", 200)
        seeker.players[0].restart()
        run(seeker.seeking(target + 500))  # so that the way back may be forgotten
        run(seeker.seeking(target))
    expected = seen(scene, walker.players[0])
    assert seen(scene, returner.players[0]) == expected
    assert seen(scene, seeker.players[0]) == expected


@pytest.mark.parametrize(("name", "search"), SEARCHES)
@settings(max_examples=25)
@given(data=st.data(), target=st.integers(0, 150), overshoot=st.integers(1, 30))
def test_going_forward_going_back_and_seeking_agree(name, search, data, target, overshoot):
    scene = scene_of(data.draw(PUZZLES[name]), search)
    assert_every_way_leads_to_the_same_state(scene, target, overshoot)


@pytest.mark.parametrize("style", maze.STYLES)
@settings(max_examples=10)
@given(seed=st.integers(0, 99), target=st.integers(0, 80))
def test_a_maze_is_built_both_ways_and_ends_as_it_was_made(style, seed, target):
    [made] = maze.make(seed=seed, rows=4, columns=5, style=style, loops=0.2)
    scene = building_in(made, f"{style},0.2,{seed}", {})
    assert_every_way_leads_to_the_same_state(scene, target, 7)
    cursor = Cursor([scene.player()])
    run(cursor.seeking(10**9))
    assert cursor.players[0].marks == made.tiles


@pytest.mark.parametrize(("name", "search"), SEARCHES)
@settings(max_examples=20)
@given(data=st.data())
def test_the_player_ends_where_the_fast_solver_does(name, search, data):
    puzzle = data.draw(puzzles_for(name, search))
    scene = scene_of(puzzle, search)
    cursor = Cursor([player := scene.player()])
    run(cursor.seeking(10**9))
    kind = kinds.load(name)
    counting = {option.name: True for option in kind.solve_options if option.name == "count"}
    answer = run(kind.solving(puzzle, **counting))
    stops_at_the_first = name == "maze"
    assert player.now.solutions == (min(answer.count, 1) if stops_at_the_first else answer.count)
    assert narrate(scene, player).status == answer.status


@pytest.mark.parametrize(("link", "last", "checksum"), OLD_STEPS)
def test_an_old_link_opens_at_the_same_step_of_the_same_search(link, last, checksum):
    tab = Window(link).tab
    [scene] = part(tab.name, "watch").Show.chosen(tab, narrow=False)
    player, steps = scene.player(), []
    while player.now.number < int(tab.extras["step"]) and player.forward():
        choice = player.now.step.choice
        parts = choice.items() if isinstance(choice, dict) else choice
        steps.append((type(player.now.step).__name__, parts if type(parts) is str else (*parts,)))
    assert (steps[-1][0], crc32(repr(steps).encode())) == (last, checksum)


def test_a_race_goes_step_for_step_and_the_winner_waits():
    scenes = [scene_of(Board(6), search) for search in ("backtracking", "forward")]
    slow, quick = (sum(1 for _ in scene.steps()) for scene in scenes)
    cursor = Cursor([scene.player() for scene in scenes])
    run(cursor.running_to(Solution))
    assert [player.now.solutions for player in cursor.players] == [0, 1]
    for number in (slow, quick + 1, quick - 1):
        run(cursor.seeking(number))
        assert [player.now.number for player in cursor.players] == [number, min(number, quick)]


@pytest.mark.parametrize(
    ("text", "name", "search"),
    [("12", "queens", "backtracking"), ("abcdefghij", "permutations", "next")],
)
def test_memory_levels_off(monkeypatch, text, name, search):
    monkeypatch.setattr(players, "WINDOW", 500)
    cursor = Cursor([scene_of(kinds.load(name).read(text), search).player()])

    def held_after(steps):
        run(cursor.seeking(steps))
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    try:
        early, late = held_after(6_000), held_after(60_000)
    finally:
        tracemalloc.stop()
    assert late < 2 * early


@given(st.lists(st.integers(0, 50), min_size=1, max_size=20), st.integers(1, 3000))
def test_the_timeline_keeps_its_extremes_in_bounded_room(pattern, length):
    timeline, depths = Timeline(), list(islice(pattern * length, length))
    for number, depth in enumerate(depths, 1):
        timeline.record(number, depth)
    assert max(timeline._highs) == max(depths)
    assert len(timeline._highs) <= MOST_BUCKETS


def test_a_search_that_could_not_judge_some_digits_ends_undecided():
    scene = scene_of(kinds.load("alphametic").read("9^9^9 + A = 9^9^9 + 1"), "naive")
    player = scene.player()
    while player.forward():
        pass
    assert scene.outcome(player.now)[0] == "undecided"
