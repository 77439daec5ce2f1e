"""Rounds of Play, through each puzzle's table, as keys, taps and buttons reach it."""

import json
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings, strategies as st

from backtrack import Status, alphametic, maze, queens, to_link
from backtrack.core import kinds
from backtrack.core.jobs import run
from backtrack.page.controls import Key
from backtrack.page.drawing.pointers import Pointers
from backtrack.page.drawing.svg import svg
from backtrack.page.drawing.viewport import Viewport
from backtrack.page.markup import tag
from backtrack.page.modes.play.round import Round
from backtrack.page.state.attempt import Attempt, SavedGame
from backtrack.permutations import Word
from tests.unit.page.browsers import Window, part
from tests.unit.strategies import PUZZLES


class Player:
    def __init__(self, puzzle):
        self.window = Window(to_link(puzzle, "play"))
        self.round = Round(self.window.tab)
        self.table = part(self.window.tab.name, "play").Table(self.round)
        self.pointers = Pointers(Viewport((406, 406), (4, 4)))
        self.pointers.use(self.table.controls.tool)

    @property
    def said(self):
        return " ".join(self.round.verdict(self.table.standing)[1:3])

    def hint(self):
        hint = run(self.round.game.hinting(self.round.puzzle, self.round.position))
        self.table.take(hint)
        return hint

    def type(self, *keys):
        return [self.table.controls.key(Key(key)) for key in keys][-1]

    def stroke(self, *squares):
        first, *rest = [(53 + 100 * column, 53 + 100 * row) for row, column in squares]
        self.pointers.press(0, first)
        for pixel in rest:
            self.pointers.move(0, [pixel])
        self.pointers.lift(0)


@pytest.mark.parametrize("name", kinds.NAMES)
@settings(max_examples=15)
@given(data=st.data())
def test_hints_lead_to_a_win_that_counts_them_and_every_position_draws(name, data):
    player = Player(puzzle := data.draw(PUZZLES[name]))
    if run(kinds.load(name).solving(puzzle)).status is not Status.SOLVED:
        assert player.round.game.advice(player.hint()) is None
        return
    told = []
    for _ in range(200):
        ElementTree.fromstring(svg(player.table.picture(narrow=True)))
        if player.round.attempt.won:
            break
        before, hint = player.round.position, player.hint()
        told += [player.round.hint] * (player.round.hint not in told)
        assert player.window.reopened(f"#{name}").tab.attempt().hints == len(told)
        if player.round.position == before and player.round.hint == hint:
            player.round.make(player.round.game.advice(hint))
    assert player.said.startswith("Solved!")
    if player.round.hint is not None:
        assert ". ".join(player.round.game.words(puzzle, player.round.hint)) in player.said


def test_giving_up_is_undone_first_and_no_restart_forgets_it():
    player = Player(puzzle := maze.read("S.G"))
    player.type("ArrowRight")
    player.hint()
    player.round.give_up(maze.solve(puzzle))
    player.type("ArrowRight")
    assert player.said.startswith("Here is the answer")
    player.round.undo()
    assert player.said.startswith("1 move You are at row 0, column 1")
    player.type("d")
    player.round.go_to(0)
    player.round.go_to(2)
    assert player.said == "Solved! 2 moves, 1 hint, after seeing the answer. "


def test_marks_are_not_moves():
    player = Player(queens.Board(4))
    player.stroke((0, 0), (0, 1))
    for square in (1, 0), (3, 1), (0, 2), (2, 3):
        player.stroke(square)
        player.stroke(square)
    assert player.said == "Solved! 4 moves, no hints. "


def test_a_sum_is_typed_and_its_hints_come_one_deduction_at_a_time():
    player = Player(alphametic.read("SEND + MORE = MONEY"))
    player.type(*"d2e2")
    assert "share a digit" in player.said
    player.type(*"e3y7")
    assert "units column" in player.said
    assert player.type("ArrowRight", "Backspace", "ArrowLeft") == "Y is 7"
    player.round.go_to(0)
    said = [player.hint() and player.said for _ in range(3)]
    assert "less than 20,000" in said[0] and "The tens column carries 1" in said[2]


def test_the_hint_that_ends_a_sum_is_shown_above_the_earlier_ones():
    player = Player(alphametic.read("84 + 79 = ???"))
    *earlier, last = (player.hint() for _ in range(3))
    assert player.said == f"Solved! 3 moves, 3 hints. Last hint: ?1 = 1. {last.reason} "
    assert player.table.controls.earlier() == [hint[:2] for hint in earlier]


def test_a_long_story_is_told_under_its_contradiction():
    player = Player(alphametic.read("HILL + GRASS = STORM").pin("I", 3).pin("M", 1))
    player.type(*"a4")
    hint = player.hint()
    assert "But in the thousands column" in player.said and "R = 2" not in player.said
    assert player.table.controls.steps() == hint.reason


def test_a_blank_is_boxed_under_the_name_that_the_board_gives_it():
    typeset = Player(alphametic.read("?7 + 2? = 61")).table.controls.typeset
    box = '<span class="blank">{}</span>'.format
    assert tag("p", typeset("1[?8]6 < ?10")) == f"<p>1{box('?8')}6 &lt; {box('?10')}</p>"


def test_undo_takes_back_one_hint_of_a_sum_and_a_reload_none():
    player = Player(alphametic.read("SEND + MORE = MONEY"))
    headlines = [player.hint().headline for _ in range(4)]
    player.round.undo()
    assert player.hint().headline == headlines[-1]
    assert [words.headline for words in player.table.controls.earlier()] == headlines[:-1]
    kept = SavedGame.read(json.loads(json.dumps(player.round.attempt.progress._asdict())))
    assert Attempt(player.round.game, player.round.puzzle, kept).position == player.round.position


def test_digits_and_carries_are_pencilled_in():
    player = Player(alphametic.read("SEND + MORE = MONEY"))
    player.type(*"e.4564.,,1")
    assert player.round.position.notes == {"E": (5, 6), 2: (1,)}
    names = [s.name for s in player.table.picture(True).shapes(None) if hasattr(s, "name")]
    assert {"E may be 5 or 6", "Carried into the hundreds column: 1"} <= set(names)
    player.type("Delete", "e", "Delete")
    assert player.round.position.notes == {}


def test_past_base_ten_two_keys_make_a_digit():
    player = Player(alphametic.read("A + B = CD; base 16"))
    player.type(*"a12b19")
    assert player.round.position.digits == {"A": 12, "B": 9}


def test_a_letter_that_a_hint_gave_cannot_be_chosen():
    player = Player(Word("ALMOST"))
    player.hint()
    given = player.round.position
    for tile in "012":
        player.table.controls.actions["tile"](tile)
    assert player.round.position == given.swap(1, 2) != given


def test_a_resting_mouse_that_leaves_the_board_does_not_end_a_fingers_drag():
    player = Player(maze.read("S..G"))
    player.pointers.press(2, (53, 53))
    player.pointers.lift(1, cancelled=True)
    player.pointers.move(2, [(353, 53)])
    assert player.round.attempt.won


@pytest.mark.parametrize("text", ["47 + 25 = ??", "?0 + 3? = 85", "1?9 + 492 = 63?"])
def test_a_carry_is_not_drawn_before_the_hint_that_gives_it(text):
    player = Player(alphametic.read(text))
    while not player.round.attempt.won:
        boxes = [s for s in player.table.picture(True).shapes(None) if hasattr(s, "action")]
        drawn = {box.value for box in boxes if box.action == "carry" and ":" in box.name}
        assert drawn.isdisjoint(dict(player.hint().learned))
