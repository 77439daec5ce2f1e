import json
from pathlib import Path

import pytest

from backtrack import PuzzleError, alphametic, maze, queens, to_link
from backtrack.core.jobs import run
from backtrack.page.puzzles.alphametic.spelling import amend
from backtrack.page.puzzles.maze import settings as maze_settings
from backtrack.page.puzzles.queens import settings as queens_settings
from backtrack.page.state import backup, upgrade
from backtrack.page.state.attempt import Progress
from backtrack.page.state.entry import Origin, key_of
from backtrack.permutations import Word
from tests.unit.page.browsers import Area, Window

STORED = {
    v: json.loads((Path(__file__).parents[2] / f"storage-v{v}.json").read_text()) for v in "12"
}
FIVE = maze.read("S.#..\n..#..\n.....\n.#.#.\n..#.G")
SEND = alphametic.read("SEND + MORE = MONEY")


def draw(window, index):
    window.tab.edit(maze.edit.paint(window.puzzle, [index], maze.MUD))


def texts(window):
    return sorted(puzzle.text for puzzle in window.kept)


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
    assert (window.draft.text, bool(window.tab.problem)) == ("TO + ", True)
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
    assert window.draft.text == "STOPPED"
    window.tab.undo()
    assert window.draft.text == "STOP"
    window.fill("a\nb")
    window.follow(to_link(Word("theirs")))
    window.tab.undo()
    assert window.draft.text == "a\nb"
    window.tab.undo()
    window.tab.redo()
    assert window.draft.text == "a\nb"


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
        window.draft.hold(text)
    if reloads:
        window.reload()
    assert (window.draft.text, window.tab.is_unread) == (typed[-1], True)
    window.fill(typed[-1], after=5)
    assert (texts(window), window.tab.problem) == (kept, "")
    window.tab.undo()
    assert window.draft.text == "TO + GO = OUT"


def test_a_link_is_seen_wherever_in_the_field_it_is_pasted():
    window, link = Window("#permutations"), "https://example.org/" + to_link(SEND, "play")
    found = [window.draft.link_in(text) for text in (link, "STOP" + link, f"ST{link}OP", "STOPS")]
    assert found == [link, link, link, ""]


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
    assert window.reopened("#alphametic").draft.text == stack + "\npin W = 3"
    window.tab.undo()
    window.tab.undo()
    assert window.draft.text == stack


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
    window.tab.keep_progress(Progress((("M", 1),), hints=2, peeked=True))
    window.tab.keep_progress(Progress())
    assert window.tab.attempt().progress == Progress((), 2, True)


def test_the_address_hides_the_word_only_while_it_may_be_printed():
    window = Window(to_link(Word("ELEPHANT")))
    window.session.conceal(window.tab)
    assert window.address == to_link(Word("ELEPHANT"), "play")
    window.session.stop_concealing()
    assert window.entries == [(to_link(Word("ELEPHANT")), window.tab.version.place)]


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
    there.tab.keep_progress(Progress((("S", 9),), hints=1))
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
    assert window.draft.text == "MY + "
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
