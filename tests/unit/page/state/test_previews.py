"""The end of a stroke is stored like any edit, but solved again only if that would show."""

from backtrack import maze, to_link
from backtrack.page.state.tab import Change
from tests.unit.page.browsers import Window

PLAIN, MUDDY = maze.read("S..\n..G"), maze.read("S~.\n..G")


def stroke(window, shown=MUDDY):
    window.tab.preview(shown)
    window.tab.edit(MUDDY)
    return window.change


def test_what_its_preview_shows_is_only_kept():
    window = Window(to_link(PLAIN))
    assert stroke(window) is Change.KEEP
    assert window.address == to_link(MUDDY)
    assert window.reopened("#maze").puzzle == MUDDY
    window.tab.undo()
    assert (window.puzzle, window.change) == (PLAIN, Change.EDIT)


def test_another_puzzle_mode_or_page_of_solutions_is_shown_afresh():
    assert stroke(Window(to_link(PLAIN)), shown=PLAIN) is Change.EDIT
    assert stroke(Window(to_link(PLAIN, "watch"))) is Change.EDIT
    assert stroke(Window(to_link(PLAIN, count="1", at="2"))) is Change.EDIT


def test_a_stroke_onto_a_challenge_or_off_it_is_shown_afresh():
    window = Window(to_link(MUDDY, "play"))
    window.follow(to_link(PLAIN))
    assert stroke(window) is Change.EDIT and window.tab.is_challenge
    window.tab.preview(PLAIN)
    window.tab.edit(PLAIN)
    assert window.change is Change.EDIT and not window.tab.is_challenge


def test_an_edit_that_leaves_a_typed_answer_behind_is_shown_afresh():
    window = Window(to_link(PLAIN))
    window.tab.note(route="DRR")
    window.tab.preview(MUDDY)
    window.tab.edit(MUDDY, anew=True)
    assert (window.change, window.tab.version.notes) == (Change.EDIT, {})
