"""Which puzzles a date has, what it is called, and its address."""

import re
from contextlib import suppress
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from backtrack.core import kinds
from backtrack.page.jobs.slices import Call

TODAY = "#today"
FIRST = date(2024, 1, 1)  # a Monday
DAY = timedelta(days=1)
WEEKDAYS = "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"
MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)


class Place(NamedTuple):
    day: date
    kind: str = ""  # or else the list of all four
    remark: str = ""  # why this is not the day that was asked for


def level_of(day: date, kind: str) -> str:
    """Each day two of the four go up a level. Which two go first changes from week to week.

    >>> [level_of(FIRST + n * DAY, kinds.NAMES[0]) for n in range(7)]
    ['starter', 'starter', 'easy', 'easy', 'medium', 'medium', 'hard']
    """
    week, weekday = divmod((day - FIRST).days, 7)
    goes_first = (kinds.NAMES.index(kind) + week) % 2
    return kinds.LEVELS[(weekday + goes_first) // 2]


def making(day: date, kind: str) -> Call[list[object]]:
    """Nothing about the device has a say, or the puzzle would not be the same for everyone."""
    maker, level = kinds.load(kind), level_of(day, kind)
    variety = maker.varieties[(day - FIRST).days % len(maker.varieties)]
    return partial(maker.making, level=level, seed=day.toordinal(), limit=1, **variety)


def address_of(day: date, kind: str = "") -> str:
    return f"{TODAY}/{day}/{kind}".rstrip("/")


def place_at(fragment: str, today: date) -> Place:
    """An address that names no open day leads to today's list."""
    _, written, kind, *_ = *fragment.split("/"), "", ""
    day = date_in(written) if written else today
    if not day:
        return Place(today, remark="That address names no date, so here is today.")
    if day > today:
        return Place(today, remark=f"{name_of(day, today)} has not come yet, so here is today.")
    if not is_open(day, today):
        return Place(today, remark=f"The puzzles begin in {FIRST.year}, so here is today.")
    return Place(day, kind if kind in kinds.NAMES else "")


def is_open(day: date, today: date) -> bool:
    return day == today or FIRST <= day < today


def week_of(day: date) -> list[date]:
    return [day + (n - day.weekday()) * DAY for n in range(7)]


def name_of(day: date, today: date | None = None) -> str:
    """
    >>> name_of(FIRST), name_of(FIRST, today=FIRST)
    ('Monday 1 January 2024', 'Monday 1 January')
    """
    year = "" if today and today.year == day.year else f" {day.year}"
    return f"{WEEKDAYS[day.weekday()]} {day.day} {MONTHS[day.month - 1]}{year}"


def date_in(text: str) -> date | None:
    with suppress(ValueError):
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
            return date.fromisoformat(text)
    return None
