"""Nothing shows a challenge's answer unasked."""

import pytest

from backtrack import alphametic, to_link
from backtrack.page.state import backup
from backtrack.page.state.attempt import SavedGame
from backtrack.page.state.entry import key_of
from backtrack.permutations import Word
from tests.unit.page.browsers import SEND, Window

WAYS_TO_THE_ANSWER = {
    "a mode": lambda window: window.session.go("#alphametic/watch"),
    "a link": lambda window: window.follow(to_link(SEND, "watch")),
    "Back": lambda window: window.travel(-1),
}


@pytest.mark.parametrize("way", WAYS_TO_THE_ANSWER)
def test_every_way_out_of_a_game_asks_first(way):
    window = Window("#alphametic/watch")
    window.session.go("#alphametic/play")
    window.play(("M", 1))
    WAYS_TO_THE_ANSWER[way](window)
    assert (window.tab.mode, window.tab.withheld) == ("play", "watch")
    assert "/play/" in window.address
    window.tab.peek()
    window.session.go("#alphametic/watch")
    assert (window.tab.mode, window.tab.withheld) == ("watch", "")
    assert window.tab.attempt().tally == "1 move, no hints, after seeing the answer"


def test_the_question_comes_once_keeps_no_example_and_spares_a_winner():
    window = Window("#permutations")
    window.session.go("#permutations/play")
    window.session.go("#permutations/solve")
    assert window.tab.withheld == "solve"
    window.tab.peek()
    window.reload()
    window.session.go("#permutations/solve")
    assert (window.tab.mode, window.kept, window.tab.attempt().peeked) == ("solve", [], True)
    window.follow(to_link(Word("ON"), "play"))
    window.play((0, 1))
    window.session.go("#permutations/solve")
    assert window.tab.mode == "solve"


def test_a_random_challenge_is_guarded_though_it_is_not_kept():
    window = Window("#permutations/play")
    window.tab.open(Word("ALMOST"))
    window.reload()
    window.session.go("#permutations/solve")
    assert (window.tab.withheld, window.kept) == ("solve", [])


def test_an_edit_that_happens_on_a_challenge_neither_leaves_the_editor_nor_spoils_it():
    window = Window(to_link(puzzle := alphametic.read("TO + GO = OUT"), "play"))
    window.follow(to_link(SEND))
    window.fill(puzzle.text)
    assert window.tab.mode == "solve" and window.tab.is_challenge


def test_deleting_the_challenge_on_screen_does_not_lift_its_guard():
    window = Window(to_link(SEND, "play"))
    window.mine.delete(key_of(SEND))
    window.session.go("#alphametic/solve")
    assert window.tab.withheld == "solve"


def test_a_challenge_is_found_again_and_never_spelled_out():
    window = Window(to_link(Word("ALMOST"), "play"))
    window.play(("hint",))
    later = window.reopened("#permutations")
    assert (later.tab.mode, later.tab.attempt().position.given) == ("play", {0})
    assert "ALMOST" not in f"{window.local.texts}{window.passing.texts}{backup.write(later.mine)}"


def test_help_is_never_forgotten():
    window = Window(to_link(SEND, "play"))
    window.tab.keep_progress(SavedGame((("M", 1),), hints=2, peeked=True))
    window.tab.keep_progress(SavedGame())
    assert window.tab.attempt().progress == SavedGame((), 2, True)


def test_the_address_hides_the_word_only_while_it_may_be_printed():
    window = Window(to_link(Word("ELEPHANT")))
    window.session.conceal(window.tab)
    assert window.address == to_link(Word("ELEPHANT"), "play")
    window.session.stop_concealing()
    assert window.entries == [(to_link(Word("ELEPHANT")), window.tab.version.place)]
