"""What My puzzles keeps of edits, and what Back and Undo bring back."""

from backtrack import alphametic, maze, queens, to_link
from backtrack.page.puzzles.alphametic.spelling import amend
from backtrack.page.puzzles.maze import settings as maze_settings
from backtrack.page.puzzles.queens import settings as queens_settings
from backtrack.page.state.entry import Origin, key_of
from tests.unit.page.browsers import FIVE, Window, draw


def test_examples_and_random_puzzles_are_kept_only_once_they_are_touched():
    window = Window("#maze")
    window.reload()
    window.tab.open(maze.blank(3, 3))
    window.tab.open(FIVE)
    window.reload()
    assert window.kept == window.reopened(Window("#maze").address).kept == []
    draw(window, 1)
    drawn = window.puzzle
    window.travel(-1)
    draw(window, 1)
    assert set(window.kept) == {drawn, window.puzzle}


def test_one_maze_edited_on_many_visits_is_one_entry_beside_the_others():
    window = Window("#maze")
    others = maze.make(seed=1, limit=20, rows=3, columns=3)
    for other in others:
        window.tab.open(other, Origin.MADE)
    window.tab.open(maze.blank(5, 5))
    for index in range(1, 14):
        draw(window, index)
        window = window.reopened("#maze" if index % 2 else window.address)
    assert window.puzzle.tiles.count(maze.MUD) == 13
    assert set(window.kept) == {window.puzzle, *others}


def test_a_name_follows_a_draft_and_an_original_stays_as_it_was():
    window = Window(to_link(FIVE))
    window.mine.rename(key_of(FIVE), " Class 4 ")
    draw(window, 1)
    assert window.mine.find(window.puzzle).based_on == "Class 4"
    window.mine.rename(key_of(window.puzzle), "Muddier")
    draw(window, 3)
    draw(window, 4)
    window.tab.undo()
    names = {entry.name: entry.puzzle for entry in window.mine.newest_first().values()}
    assert names == {"Class 4": FIVE, "Muddier": window.puzzle}


def test_an_edit_that_is_undone_does_not_come_back_until_it_is_redone():
    window = Window("#queens")
    window.tab.edit(placed := window.puzzle.toggle_queen((0, 0)))
    window.tab.undo()
    assert (window.reopened("#queens").puzzle, window.kept) == (queens.Board(8), [])
    window.tab.redo()
    assert (window.reopened("#queens").puzzle, window.kept) == (placed, [placed])
    window.tab.edit(placed.toggle_queen((0, 0)))
    assert window.kept == []


def test_back_after_a_reload_does_not_undo_an_edit():
    window = Window("#alphametic")
    window.fill("TO + GO = OUT")
    window.session.go("#alphametic/watch")
    window.session.go("#alphametic/solve")
    window.fill("I + BB = ILL")
    window.reload()
    window.travel(-1)
    assert (window.tab.mode, window.puzzle.text) == ("watch", "I + BB = ILL")


def test_resizing_and_back_gives_the_same_board():
    board = queens.read("b4 d5")
    window = Window("#queens")
    window.tab.edit(board)
    for size in (9, 1000, 3):
        queens_settings.resize(window.tab, size)
    assert board in window.kept
    queens_settings.resize(window.tab, 8)
    window.reload()
    assert [window.puzzle] == window.kept == [board]


def test_a_maze_setting_that_is_changed_back_gives_the_same_maze():
    window = Window("#maze")
    window.tab.edit(FIVE)
    maze_settings.set_thin(window.tab, True)
    assert window.puzzle.thin and FIVE in window.kept
    maze_settings.set_thin(window.tab, False)
    maze_settings.resize(window.tab, 2, 5)
    assert FIVE in window.kept
    maze_settings.resize(window.tab, 5, 5)
    assert [window.puzzle] == window.kept == [FIVE]


def test_pinning_keeps_a_typed_stack_and_so_do_undo_and_a_later_visit():
    stack = "  two\n+ two\n-----\n four"
    window = Window("#alphametic")
    window.fill(stack)
    amend(window.tab, window.puzzle.pin("T", 8).pin("W", 3))
    amend(window.tab, window.puzzle.unpin("T"))
    assert window.reopened("#alphametic").typist.text == stack + "\npin W = 3"
    window.tab.undo()
    window.tab.undo()
    assert window.typist.text == stack


def test_a_formula_stays_with_its_own_puzzle():
    window = Window("#alphametic")
    window.tab.note(formula="N 51 SE.NDY")
    amend(window.tab, window.puzzle.pin("M", 1))
    assert "formula" in window.address
    window.tab.open(alphametic.read("A + A = B"))
    assert "formula" not in window.address
    window.travel(-1)
    assert "formula" in window.address and "formula" in window.reopened("#alphametic").address
    window.fill("TO + GO = OUT")
    assert "formula" not in window.address
