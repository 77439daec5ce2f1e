"""Today: dates, levels, the clock, the streak and the result."""

import json
from datetime import date

import pytest

from backtrack import maze, permutations, queens, to_link
from backtrack.core import kinds
from backtrack.core.jobs import run
from backtrack.page.markup import joined
from backtrack.page.state import backup
from backtrack.page.state.attempt import SavedGame
from backtrack.page.state.my_puzzles import MyPuzzles
from backtrack.page.state.store import Store
from backtrack.page.today import cards, days, results
from backtrack.page.today.days import DAY, Place
from backtrack.page.today.diary import Diary
from backtrack.page.today.sitting import LONGEST_TICK, Sitting
from tests.unit.page.browsers import Area, Window

THURSDAY = date(2026, 12, 31)
CORRIDOR, WIN = maze.read("S.G"), SavedGame(((0, 2),))


class Visitor:
    def __init__(self, area=None):
        self.area, self.day, self.now = area or Area(), THURSDAY, 0
        self.diary = Diary(self.area, lambda: self.day)

    def sit(self, day=None):
        day = day or self.day
        self.diary.begin(day, CORRIDOR)
        sitting = Sitting(self.diary, day, self.diary.puzzle(day, "maze"), lambda: self.now)
        sitting.run(True)
        return sitting

    def wait(self, sitting, seconds):
        for _ in range(seconds):
            self.now += 1
            sitting.tick()

    @property
    def score(self):
        return self.diary.score(self.day, "maze")


@pytest.mark.parametrize("monday", [days.FIRST, days.FIRST + 7 * DAY])
def test_each_day_of_the_week_is_harder_than_the_last(monday):
    week = [
        [kinds.LEVELS.index(days.level_of(day, kind)) for kind in kinds.NAMES]
        for day in days.week_of(monday + 3 * DAY)
    ]
    assert list(map(sum, week)) == [0, 2, 4, 6, 8, 10, 12]
    assert all(list(levels) == sorted(levels) for levels in zip(*week, strict=True))


@pytest.mark.parametrize("kind", kinds.NAMES)
def test_a_date_fixes_its_puzzle(kind):
    dates = [days.FIRST + n * DAY for n in (0, 1, 2, 2)]  # enough for every variety
    made = [run(days.making(day, kind)())[0] for day in dates]
    assert made[2] == made[3]
    assert len(set(made)) == 3
    levels = [run(kinds.load(kind).grading(puzzle)) for puzzle in made]
    assert levels == [days.level_of(day, kind) for day in dates]


@pytest.mark.parametrize(
    ("fragment", "day", "kind", "remark"),
    [
        ("#today", THURSDAY, "", ""),
        ("#today/2026-12-31/queens", THURSDAY, "queens", ""),
        ("#today/2024-02-29/sudoku", date(2024, 2, 29), "", ""),
        ("#today/2027-01-01/maze", THURSDAY, "", "Friday 1 January 2027 has not come yet"),
        ("#today/0001-01-01", THURSDAY, "", "The puzzles begin in 2024"),
        ("#today/2026-02-30", THURSDAY, "", "That address names no date"),
        ("#today/2026-W01-1", THURSDAY, "", "That address names no date"),
    ],
)
def test_addresses(fragment, day, kind, remark):
    place = days.place_at(fragment, THURSDAY)
    assert place == (day, kind, remark and f"{remark}, so here is today.")
    assert days.place_at(days.address_of(day, kind), THURSDAY) == Place(day, kind)


def test_the_list_links_to_past_days_and_to_no_future_one():
    markup = joined(cards.listing(Visitor().diary, Place(THURSDAY)))
    assert '"#today/2026-12-30"' in markup
    assert '"#today/2026-12-24"' in markup
    assert "#today/2027" not in markup


def test_the_clock_counts_only_time_at_the_board_until_the_first_win():
    visitor = Visitor()
    visitor.wait(sitting := visitor.sit(), 40)
    sitting.run(False)
    visitor.wait(sitting, 500)
    visitor = Visitor(visitor.area)  # a reload
    visitor.wait(sitting := visitor.sit(), 77)
    visitor.now += 1
    sitting.tab.keep_progress(WIN)
    assert sitting.tab.choices["praise"] == "Solved in 1:58"
    sitting.tab.keep_progress(SavedGame(hints=3))
    visitor.wait(sitting, 9)
    sitting.tab.keep_progress(WIN)
    assert results.standing(visitor.score, True) == "Solved in 1:58, no hints"
    assert not sitting.tab.choices["praise"]


def test_a_sleeping_device_does_not_run_the_clock():
    visitor = Visitor()
    sitting = visitor.sit()
    visitor.now += 3600
    sitting.tick()
    assert visitor.score.seconds == LONGEST_TICK


def test_a_game_that_was_begun_keeps_its_puzzle_and_stays_out_of_my_puzzles():
    visitor = Visitor()
    visitor.sit().tab.keep_progress(WIN)
    later = Visitor(visitor.area)
    later.diary.begin(THURSDAY, maze.read("S..G"))
    assert later.diary.puzzle(THURSDAY, "maze") == CORRIDOR
    assert later.sit().tab.attempt().won
    assert not later.sit(THURSDAY - DAY).tab.attempt().won
    assert not MyPuzzles(Store(visitor.area)).newest_first()


def test_printing_leaves_the_address_of_a_days_game_alone():
    window, address = Window(), days.address_of(THURSDAY, "maze")
    window.set(address, "")
    window.session.conceal(Visitor().sit().tab)
    window.session.stop_concealing()
    assert window.address == address


def test_only_the_moves_of_old_solved_games_are_let_go():
    visitor, step = Visitor(), SavedGame(((0, 1),))
    recent, solved, unfinished = (THURSDAY - n * DAY for n in (30, 31, 32))
    for day, progress in {recent: WIN, solved: WIN, unfinished: step}.items():
        visitor.sit(day).tab.keep_progress(progress)
    visitor.sit()
    kept = [visitor.sit(day).tab.attempt().progress for day in (recent, solved, unfinished)]
    assert kept == [WIN, SavedGame(), step]
    assert visitor.diary.score(solved, "maze").solved


def test_the_streak_counts_days_won_on_the_day_without_the_answer():
    visitor = Visitor()
    for length in (1, 2, 3):
        visitor.sit().tab.keep_progress(WIN._replace(hints=1))
        visitor.day += DAY
        assert visitor.diary.streak() == length
    visitor.sit().tab.keep_progress(WIN._replace(peeked=True))
    visitor.day += DAY
    assert visitor.diary.streak() == 0
    visitor.day += DAY
    visitor.sit(visitor.day - DAY).tab.keep_progress(WIN)
    visitor.sit().tab.keep_progress(WIN)
    assert visitor.diary.streak() == 1


def test_the_result_spoils_nothing_and_a_win_leads_to_the_next_unsolved():
    visitor = Visitor()
    diary = visitor.diary
    visitor.wait(sitting := visitor.sit(), 5)
    sitting.tab.keep_progress(WIN._replace(hints=1))
    diary.begin(THURSDAY, queens.read("4"))
    diary.begin(THURSDAY, permutations.read("OTTER"))
    diary.win(THURSDAY, "permutations", SavedGame(peeked=True))
    assert results.to_share(diary, THURSDAY, "https://example.org/").splitlines() == [
        "Backtrack, Thursday 31 December 2026",
        "💡 Maze (easy): solved in 0:05, 1 hint",
        "⬜ Queens (medium): not solved yet",
        "⬜ Alphametic (easy): not solved yet",
        "👀 Permutations (medium): solved after seeing the answer",
        "https://example.org/#today/2026-12-31",
    ]
    assert diary.next_after(THURSDAY, "permutations") == "queens"
    diary.show_clock(False)
    assert "Maze (easy): solved, 1 hint" in results.to_share(diary, THURSDAY, "")


@pytest.mark.parametrize(
    "record",
    [
        [],
        {"link": 7},
        {"link": "#v1/maze/play/cut", "seconds": float("nan"), "hints": float("inf")},
        {"link": to_link(queens.read("4")), "seconds": "9", "solved": "yes"},
    ],
)
def test_storage_may_hold_anything(record):
    visitor = Visitor(Area({"backtrack/v2/today/2026-12-31/score/maze": json.dumps(record)}))
    assert visitor.diary.puzzle(THURSDAY, "maze") is None
    visitor.sit().tab.keep_progress(WIN)
    assert results.standing(visitor.score, True) == "Solved in 0:00, no hints"


def test_blocked_storage_is_played_on_and_owned_up_to():
    visitor = Visitor(Area(room=0))
    visitor.sit().tab.keep_progress(WIN)
    assert visitor.diary.streak() == 1
    assert "full or blocked" in joined(cards.listing(visitor.diary, Place(THURSDAY)))


def test_a_file_carries_the_streak_and_replaces_no_win():
    here, there = Visitor(), Visitor()
    for visitor, day, hints in (here, THURSDAY - DAY, 0), (here, THURSDAY, 0), (there, THURSDAY, 2):
        visitor.day = day
        visitor.diary.begin(day, CORRIDOR)
        visitor.diary.win(day, "maze", SavedGame(hints=hints))
    text = backup.write(MyPuzzles(Store(here.area), lambda: None))
    assert backup.load_wins(Store(there.area), text) == 1
    assert (there.diary.streak(), there.diary.score(THURSDAY, "maze").hints) == (2, 2)
    assert backup.load_wins(Store(there.area), '{"wins": {"other": {"solved": true}}}') == 0
