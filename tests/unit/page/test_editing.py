"""Strokes and keys on a board, wishes, pages of solutions, and what is opened and printed."""

import pickle

import pytest

from backtrack import PuzzleError, alphametic, maze, permutations, queens, to_link
from backtrack.core.jobs import run
from backtrack.maze import MUD, WALL
from backtrack.page.controls import Key
from backtrack.page.drawing.pointers import Pointers
from backtrack.page.drawing.viewport import Viewport
from backtrack.page.make.form import controls
from backtrack.page.markup import joined
from backtrack.page.modes.pages import Pages
from backtrack.page.puzzles.alphametic.spelling import Rules
from backtrack.page.puzzles.alphametic.workings import Workings
from backtrack.page.puzzles.maze.directions import directions
from backtrack.page.puzzles.maze.painting.brush import Brush
from backtrack.page.puzzles.permutations import listing
from backtrack.page.puzzles.queens.squares import Marker
from backtrack.page.shell import rows, sources
from tests.unit.page.browsers import Window

FIELD = maze.read("S...\n....\n....\n...G")


def hand_on(puzzle, tool_for):
    """Its cells are 100 pixels wide."""
    tab, pointers = Window(to_link(puzzle)).tab, Pointers(Viewport((400, 400), (4, 4)))
    pointers.use(tool_for(tab))
    return tab, pointers


def stroke(pointers, first, *rest, cancelled=False):
    pointers.press(0, first)
    for pixel in rest:
        pointers.move(0, [pixel])
    pointers.lift(0, cancelled)


def test_a_stroke_is_one_step_a_tap_toggles_and_an_end_is_carried():
    tab, pointers = hand_on(FIELD, Brush)
    stroke(pointers, (150, 50), (150, 150), (150, 250))
    stroke(pointers, (150, 150), (152, 151))
    stroke(pointers, (50, 50), (50, 350))
    stroke(pointers, (250, 50), (350, 50), cancelled=True)
    assert tab.puzzle == maze.read(".#..\n....\n.#..\nS..G")
    for _ in range(3):
        tab.undo()
    assert tab.puzzle == FIELD


def test_a_second_finger_makes_a_pinch_and_draws_nothing():
    tab, pointers = hand_on(FIELD, Brush)
    pointers.press(0, (150, 150))
    pointers.move(0, [(150, 250)])
    assert WALL in tab.puzzle.tiles
    pointers.press(1, (250, 250))
    pointers.move(1, [(350, 250)])
    pointers.lift(0)
    assert tab.puzzle == FIELD and pointers.hold_the_page


def test_a_maze_is_edited_by_keyboard():
    tab, pointers = hand_on(FIELD, Brush)
    keys = Key("ArrowRight"), Key(" "), Key("ArrowDown"), Key("ArrowLeft", shift=True)
    assert [pointers.tool.key(key) for key in keys][-1].startswith("row 1, column 0: wall")
    pointers.tool.choose("mud")
    for name in ("ArrowDown", "m", "ArrowRight", "c", "ArrowRight", "Enter"):
        pointers.tool.key(Key(name))
    assert (tab.puzzle.start, tab.puzzle.goals, tab.puzzle[2, 2]) == ((2, 0), ((2, 1),), MUD)
    assert pointers.tool.key(Key("F5")) is None


def test_queens_are_given_carried_and_blocked_and_a_swipe_is_left_to_the_page():
    tab, pointers = hand_on(queens.Board(4), Marker)
    stroke(pointers, (50, 50))
    stroke(pointers, (50, 50), (150, 250))
    pointers.press(0, (350, 350))
    assert not pointers.hold_the_page
    pointers.move(0, [(350, 150)])
    pointers.lift(0)
    tab.choices["tool"] = "block"
    stroke(pointers, (250, 50), (350, 50))
    assert tab.puzzle == queens.Board(4, {(2, 1)}, {(0, 2), (0, 3)})
    assert pointers.tool.key(Key("ArrowRight")) == "d4: blocked"


def test_chosen_rules_hold_for_what_is_typed_next_but_not_for_another_puzzle():
    tab = Window("#alphametic").tab
    rules = Rules(tab)
    rules.set(12, leading_zeros=False)
    reading = pickle.loads(pickle.dumps(rules.reader("A + B = C", {})))()  # as in a worker
    assert (reading.puzzle.base, reading.note) == (12, "The base is still 12.")
    assert rules.reader("A + B = C", reading.choices["Use the usual rules"])().puzzle.base == 10
    tab.open(alphametic.read("A + A = B; base 7"))
    assert rules.reader("A + B = C", {})().puzzle.base == 10


def test_wishes_show_what_they_hold_and_give_it_as_options():
    wishes = Window("#maze").tab.wishes
    for change in ("rows=", "style=wilson", "farthest=on", "loops=0.2"):
        wishes.set(change)
    changed = {"style": "wilson", "loops": 0.2, "farthest": True}
    assert wishes.options() == {"shape": "square", **changed}
    assert '<option value="wilson" selected="">' in joined(controls(wishes, ["style"]))
    wishes.set("rows=1.5")
    with pytest.raises(PuzzleError, match="rows"):
        wishes.options()
    window = Window("#permutations")
    window.tab.wishes.set("words=a=b, <c>")
    words = window.reopened("#permutations").tab.wishes
    assert words.options() == {"words": ["a=b", "<c>"]} and "<c>" not in joined(
        controls(words, words.names)
    )


def test_pages_keep_what_they_have_learnt():
    pages = Pages()
    pages.learn("abc", None)
    pages.turn_to(5)
    pages.learn("a", 9)
    pages.learn("ab", None)
    assert (pages.current, pages.pager) == ("c", ("Solution 3 of 9", True, True))
    pages.aside = "z", "A random one"
    assert (pages.current, pages.beside(1)) == ("z", 2)


def test_reasons_are_read_one_by_one_and_then_start_again():
    chain = run(alphametic.deducing(alphametic.read("TO + GO = OUT")))
    workings, shown = Workings(chain), []
    for _ in range(len(chain) + 1):
        shown.append(joined(workings.markup()[0]).count("<li>"))
        workings = workings.onward()
    assert shown == [*range(1, len(chain) + 1), 1]


def test_long_lists_are_cut_short():
    zigzag = maze.Route.through([(n // 2, (n + 1) // 2) for n in range(41)])
    assert joined(directions(zigzag, 14)).endswith(">and 26 more moves</button></li>")
    assert joined(directions(zigzag, 40)) == "<li>RIGHT</li><li>DOWN</li>" * 20
    answer = permutations.solve(permutations.read("abcd"), from_=23)
    assert listing.pager(answer) == ("23 to 24", True, False)
    assert "<mark>dcba</mark>" in joined(listing.items(answer, 24))


def test_a_row_of_my_puzzles_says_how_the_game_stands():
    window = Window(to_link(word := permutations.Word("ON"), "play"))
    assert rows.standing(window.mine.find(word), word) == "Not begun"
    window.play((0, 1))
    assert rows.standing(window.mine.find(word), word) == "Solved in 1 move, no hints"


def test_only_a_slow_reading_goes_to_a_worker():
    long = ("." * 1000 + "\n") * 1000
    assert [sources.of_text(name, long).is_large for name in ("maze", "queens")] == [True, False]
    assert sources.of_text("queens", "b4 d5").glimpse() == queens.read("b4 d5")
    with pytest.raises(PuzzleError, match="limit"):
        sources.of_text("maze", long * 5)
