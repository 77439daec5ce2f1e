"""Storage that is full, files of My puzzles, and what earlier releases stored."""

import json
from pathlib import Path

import pytest

from backtrack import PuzzleError, alphametic, maze, queens, to_link
from backtrack.core.jobs import run
from backtrack.page.state import backup, upgrade
from backtrack.page.state.attempt import SavedGame
from backtrack.page.state.entry import key_of
from backtrack.permutations import Word
from tests.unit.page.browsers import FIVE, SEND, Area, Window, texts

STORED = {
    v: json.loads((Path(__file__).parents[3] / f"storage-v{v}.json").read_text()) for v in "12"
}


def test_when_storage_is_full_nothing_is_dropped_and_the_unsaved_can_be_filed():
    window = Window(to_link(Word("first")))
    window.follow(to_link(Word("second")))
    window.local.room = sum(map(len, window.local.texts.values())) + 50
    window.fill("third")
    assert texts(window) == ["first", "second"]
    window.reload()
    assert window.mine.unsaved == [key_of(Word("third"))]
    elsewhere = Window()
    assert run(backup.loading(elsewhere.mine, backup.write(window.mine))) == (3, 0, 0)
    window.mine.delete(key_of(Word("first")))
    assert (window.mine.unsaved, texts(window)) == ([], ["second", "third"])


def test_an_edit_needs_no_room_for_two_copies_and_one_that_fails_leaves_the_last():
    window = Window("#permutations")
    window.fill("x" * 500)
    window.local.room = sum(map(len, window.local.texts.values())) + 20
    window.type("y", pace=2)
    assert (texts(window), window.mine.unsaved) == (["x" * 500 + "y"], [])
    window.type("z" * 30, pace=2)
    assert len(window.mine.unsaved) == len(window.kept) == 1


def test_a_full_session_still_brings_the_latest_puzzle_back():
    window = Window("#permutations", passing=Area(room=1500))
    for letter in "abcde":
        window.tab.open(Word(letter * 900))
    window.travel(-1)
    window.type("!")
    window.reload()
    assert window.puzzle.text == "d" * 900 + "!"


def test_a_file_brings_back_names_and_games_and_takes_nothing_away():
    here, there = Window(to_link(SEND, "play")), Window(to_link(SEND, "play"))
    here.play(("M", 1), ("O", 0))
    here.mine.rename(key_of(SEND), "Homework")
    here.follow(to_link(FIVE))
    there.tab.keep_progress(SavedGame((("S", 9),), hints=1))
    file = json.loads(backup.write(here.mine))
    file["puzzles"] += [7, {"link": to_link(FIVE)[:-1]}]
    text = json.dumps(file, indent=1)
    assert backup.is_backup(text)
    assert run(backup.loading(there.mine, text)) == (1, 1, 2)
    assert there.mine.find(FIVE) == here.mine.find(FIVE)
    assert (there.mine.find(SEND).name, there.tab.attempt().tally) == (
        "Homework",
        "2 moves, 1 hint",
    )
    with pytest.raises(PuzzleError, match="cut off"):
        run(backup.loading(there.mine, text[:-9]))


RELEASED = {
    alphametic.read("AB * C = DE; DE + FG = HI"),
    alphametic.read("TWO + TWO = FOUR"),
    maze.read("S.#G\n.~#.\n...."),
    Word("BANANA"),
    queens.read("b4 d5"),
    SEND,
}


@pytest.mark.parametrize("version", STORED)
@pytest.mark.parametrize("room", [10**9, 0])
def test_what_every_format_stored_opens_whole(version, room):
    window = Window("#alphametic", Area(STORED[version]["localStorage"], room=10**9))
    assert window.puzzle.text == "AB * C = DE; DE + FG = HI"
    window.local.room = room or sum(map(len, window.local.texts.values()))
    for visit in (window, window.reopened("#queens")):
        upgrade.everything(visit.mine)
        assert {entry.puzzle for entry in visit.mine.newest_first().values()} == RELEASED
        visit.follow(STORED[version]["challenge"])
        attempt = visit.tab.attempt()
        assert (attempt.position.digits, attempt.hints) == ({"M": 1, "O": 0}, 3)
        assert len(visit.mine.newest_first()) == len(RELEASED)


def test_a_game_of_format_1_waits_for_its_link_and_a_tab_keeps_its_unfinished_text():
    link = to_link(queens.Board(5), "play")
    game = {"moves": [["queen", [0, 0]], ["pencil", [1, 1], [1, 2]]], "hints": 0, "time": 1}
    local = Area({f"backtrack/v1/play/queens-{link[-8:]}": json.dumps(game)})
    old = {"tab/alphametic": to_link(SEND), "draft/alphametic": [to_link(SEND), "MY + "]}
    passing = Area({f"backtrack/v1/{key}": json.dumps(value) for key, value in old.items()})
    window = Window("#alphametic", local, passing)
    assert window.typist.text == "MY + "
    upgrade.everything(window.mine)
    window.follow(link)
    assert window.tab.attempt().position == queens.Position(
        queens.Board(5), ((0, 0),), {(1, 1), (1, 2)}
    )


def test_a_puzzle_that_format_1_stored_with_too_long_a_formula_still_opens():
    record = {"link": to_link(SEND.pin("M", 1), formula="N()" * 400), "time": 1}
    window = Window("#alphametic", Area({"backtrack/v1/shelf/alphametic/a": json.dumps(record)}))
    window.reload()
    assert (window.puzzle, len(window.tab.version.notes["formula"])) == (SEND.pin("M", 1), 500)
