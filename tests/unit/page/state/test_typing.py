"""What is kept of a puzzle that is typed."""

import pytest

from backtrack import to_link
from backtrack.permutations import Word
from tests.unit.page.browsers import SEND, Window, texts


@pytest.mark.parametrize("pace", [0.1, 2])
@pytest.mark.parametrize(
    ("keys", "kept"),
    [
        ("ELEPHANT" + "\b" * 8 + "TIGER", ["ELEPHANT", "TIGER"]),
        ("ELEPHANT" + "\b" * 8, ["ELEPHANT"]),
        ("ELEPHANT" + "\b" * 7 + "AGLE", ["EAGLE", "ELEPHANT"]),
        ("ELEPHANT" + "\b" * 5, ["ELE", "ELEPHANT"]),
        ("WOMBAT\b\b\b", ["WOM", "WOMBAT"]),
        ("TIGER" + "\b" * 5 + "TIMER", ["TIGER", "TIMER"]),
        ("TIGERR\b", ["TIGER"]),
        ("ELEPHAMT\b\bNTS", ["ELEPHANTS"]),
    ],
)
def test_a_word_that_is_typed_away_stays_whole(keys, kept, pace):
    window = Window("#permutations")
    window.type("\b" * 4 + keys, pace)
    assert texts(window) == kept


@pytest.mark.parametrize("pace", [0.1, 2])
def test_a_sum_that_is_half_deleted_or_pasted_over_stays_whole(pace):
    window = Window("#alphametic")
    window.fill("T")
    window.type("O + GO = OUT" + "\b" * 8, pace)
    assert texts(window) == ["TO + GO = OUT"]
    window.reload()
    assert (window.typist.text, bool(window.tab.problem)) == ("TO + ", True)
    window.type("TO = FOR", pace)
    window.fill("TO + TO + TO = FOR")
    assert texts(window) == ["TO + GO = OUT", "TO + TO + TO = FOR", "TO + TO = FOR"]


@pytest.mark.parametrize("pace", [0.1, 2])
@pytest.mark.parametrize(
    ("name", "old", "new"),
    [("permutations", "MONDAY", "MONKEY"), ("alphametic", "TO + GO = OUT", "NO + GO = OUT")],
)
def test_typing_over_all_of_a_like_puzzle_begins_another(name, old, new, pace):
    window = Window(f"#{name}")
    window.fill(old)
    window = window.reopened(f"#{name}")
    window.fill(new[0])
    window.type(new[1:], pace)
    assert texts(window) == sorted([old, new])


def test_a_keyboards_suggestion_completes_a_word_and_an_emptied_note_leaves_nothing():
    window = Window("#permutations")
    window.type("\b" * 4 + "ele")
    window.fill("elephant", after=1.5)
    window.session.go("#alphametic")
    window.tab.note(formula="N")
    window.tab.note(formula="")
    assert texts(window) == ["elephant"]


def test_a_burst_of_keys_is_one_step_and_unfinished_text_comes_back_with_its_puzzle():
    window = Window("#permutations")
    window.type("PED")
    window.type("!", pace=2)
    window.tab.undo()
    assert window.typist.text == "STOPPED"
    window.tab.undo()
    assert window.typist.text == "STOP"
    window.fill("a\nb")
    window.follow(to_link(Word("theirs")))
    window.tab.undo()
    assert window.typist.text == "a\nb"
    window.tab.undo()
    window.tab.redo()
    assert window.typist.text == "a\nb"


@pytest.mark.parametrize("reloads", [False, True])
@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        (["TO + GO = OU", "TO + GO = OUR"], ["TO + GO = OUR"]),
        (["A + A = B", "A + A = BC"], ["A + A = BC", "TO + GO = OUT"]),
    ],
)
def test_keys_that_are_read_late_make_one_step_and_outlast_a_reload(typed, kept, reloads):
    window = Window("#alphametic")
    window.fill("TO + GO = OUT")
    for text in typed:
        window.now += 0.1
        window.typist.hold(text)
    if reloads:
        window.reload()
    assert (window.typist.text, window.tab.is_unread) == (typed[-1], True)
    window.fill(typed[-1], after=5)
    assert (texts(window), window.tab.problem) == (kept, "")
    window.tab.undo()
    assert window.typist.text == "TO + GO = OUT"


def test_unread_text_that_was_stored_with_a_sentence_is_still_unread():
    window = Window("#alphametic")
    window.tab.refuse("A + A = B", "This text has not been read yet.")
    assert not window.tab.is_unread
    window.reload()
    assert (window.typist.text, window.tab.is_unread) == ("A + A = B", True)


def test_a_link_is_seen_wherever_in_the_field_it_is_pasted():
    window, link = Window("#permutations"), "https://example.org/" + to_link(SEND, "play")
    found = [window.typist.link_in(text) for text in (link, "STOP" + link, f"ST{link}OP", "STOPS")]
    assert found == [link, link, link, ""]
