"""The markup of a day's list, and of what a win offers."""

from datetime import date

from backtrack.core import kinds
from backtrack.page.markup import Content, button, tag
from backtrack.page.today import days, results
from backtrack.page.today.diary import Diary, Score

ABOUT = "The same for everyone. They grow harder from Monday to Sunday."
NO_STREAK = "Solve one of today's to start a streak"
NOT_SAVED = (
    "This browser's storage is full or blocked, so these games will go when the page closes."
)
ALL = len(kinds.NAMES)


def listing(diary: Diary, place: days.Place) -> Content:
    """If the place is a game, that is being made."""
    day, today = place.day, diary.today()
    unsolved = diary.unsolved(day)
    title = "Today's four" if day == today else f"{days.WEEKDAYS[day.weekday()]}'s four"
    games = [
        _game(diary, day, kind, score, kind == place.kind)
        for kind, score in diary.scores(day).items()
    ]
    clock = tag("input", type="checkbox", data_change="today.clock", checked=diary.shows_clock)
    return [
        tag("h1", title, " ", tag("small", days.name_of(day, today)), tabindex=-1),
        tag("p", ABOUT, class_="quiet"),
        tag("p", place.remark or ("" if diary.is_saved else NOT_SAVED), class_="problem"),
        _week(diary, day),
        tag("ul", games),
        tag(
            "div",
            tag("b", results.streak(diary) or NO_STREAK),
            _share(day, is_main=not unsolved) if len(unsolved) < ALL else "",
            tag("label", clock, "Show the clock", class_="check"),
            class_="row",
        ),
    ]


def title(diary: Diary, day: date, kind: str) -> Content:
    name = "Today" if day == diary.today() else days.name_of(day, diary.today())
    return _link(f"‹ {name} · {days.level_of(day, kind).title()}", list_address(day, diary.today()))


def clock(score: Score, timed: bool) -> Content:
    if not timed:
        return button("Show the clock", "today.clock", "on", class_="plain")
    time = tag("span", results.on_a_clock(score.seconds), id="today-time")
    hide = tag("span", " Hide the clock", class_="unseen")
    return button([time, hide], "today.clock", class_="plain", title="Hide the clock")


def news(diary: Diary, day: date, to_watch: str) -> Content:
    solved = ALL - len(diary.unsolved(day))
    facts = [f"{solved} of {ALL} solved", results.streak(diary) if day == diary.today() else ""]
    watch = _link("See how a computer solves it", to_watch)
    return tag("b", " · ".join(filter(None, facts))), " ", watch


def onward(diary: Diary, day: date, kind: str) -> Content:
    if following := diary.next_after(day, kind):
        link = _link("Next puzzle", days.address_of(day, following), "button primary")
    else:
        link = _link("Other days", list_address(day, diary.today()), "button")
    return _share(day, is_main=not following), link


def list_address(day: date, today: date) -> str:
    """Today's has no date, so that a bookmark of it is good tomorrow."""
    return days.TODAY if day == today else days.address_of(day)


def _game(diary: Diary, day: date, kind: str, score: Score | None, is_coming: bool) -> Content:
    is_solved = bool(score and score.solved)
    verb = "Making…" if is_coming else "✓" if is_solved else "Go on" if score else "Start"
    about = [days.level_of(day, kind).title(), results.standing(score, diary.shows_clock)]
    name = tag("b", kind.title())
    card = [
        tag("span", name, " ", tag("small", " · ".join(filter(None, about)))),
        " ",
        tag("span", verb, class_="done" if is_solved else "button primary"),
    ]
    return tag("li", _link(card, days.address_of(day, kind)))


def _week(diary: Diary, shown: date) -> Content:
    today, week = diary.today(), days.week_of(shown)

    def step(face: Content, day: date, label: str | None = None) -> Content:
        if not days.is_open(day, today):
            return tag("a", face, role="link", aria_disabled="true", aria_label=label)
        current, to = "date" if day == shown else None, list_address(day, today)
        return tag("a", face, href=to, data_do="go", aria_label=label, aria_current=current)

    def one(day: date) -> Content:
        solved = ALL - len(diary.unsolved(day))
        dots = [tag("i", class_="solved" if n < solved else None) for n in range(ALL)]
        face = tag("small", days.WEEKDAYS[day.weekday()][:3]), " ", str(day.day), tag("span", dots)
        spoken = f" {days.MONTHS[day.month - 1]}: {solved} of {ALL} solved"
        return step([face, tag("em", spoken, class_="unseen")], day)

    later = week[-1] + days.DAY if today in week else min(shown + 7 * days.DAY, today)
    before = step("‹", shown - 7 * days.DAY, "The week before")
    return tag("nav", before, map(one, week), step("›", later, "The week after"), aria_label="Days")


def _share(day: date, is_main: bool) -> Content:
    return button("Share the result", "today.share", day, class_="primary" if is_main else None)


def _link(content: Content, fragment: str, style: str | None = None) -> Content:
    return tag("a", content, href=fragment, data_do="go", class_=style)
