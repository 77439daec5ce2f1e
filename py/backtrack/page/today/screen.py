"""Today in the page: a day's list, or one of its games in the real Play."""

import asyncio
from datetime import date
from time import monotonic

import js

from backtrack.core.errors import PuzzleError
from backtrack.page.browser import dom, files
from backtrack.page.browser.storage import WebStorage, ask_to_persist
from backtrack.page.controls import Actions
from backtrack.page.markup import Content, joined
from backtrack.page.modes.screen import Shell
from backtrack.page.state.tab import Change, SomeTab
from backtrack.page.today import cards, days, results
from backtrack.page.today.diary import Diary
from backtrack.page.today.sitting import Sitting
from backtrack.page.widgets.activity import activity


class Today:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._diary = Diary(WebStorage("localStorage"), _local_date)
        self._place: days.Place | None = None  # None while another screen is in front
        self._sitting: Sitting | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._drawn: dict[str, str] = {}
        dom.listen(js.document, "visibilitychange", lambda _: self._wake())
        dom.listen(js.window, "storage", lambda _: self._draw())
        dom.listen(dom.find("mine"), "close", lambda _: self._draw())  # a file may bring wins

    @property
    def is_shown(self) -> bool:
        return bool(self._place)

    def actions(self) -> Actions:
        return {"today.clock": self._show_clock, "today.share": self._share}

    def show(self, fragment: str, new_entry: bool) -> None:
        today = self._diary.today()
        day, kind, _ = place = days.place_at(fragment, today)
        self._shell.leave()
        link = days.address_of(day, kind) if kind else cards.list_address(day, today)
        self._shell.address.set(link, "", new_entry)
        js.scrollTo(0, 0)
        if kind and (puzzle := self._diary.puzzle(day, kind)) is not None:
            self._play(place, puzzle)
            return
        self._list(place)
        if kind:
            making = days.making(day, kind)
            activity.run("Making a puzzle", making, self._begin, failed=self._fail, seconds=None)

    def hide(self) -> None:
        if self._sitting:
            self._sitting.run(False)
        for name in self._drawn:
            dom.fill(name)
        self._place, self._sitting, self._drawn = None, None, {}
        dom.root.removeAttribute("data-today")
        self._shell.point_the_header()

    def _list(self, place: days.Place) -> None:
        dom.root.dataset.mode = "none"
        self._enter(place, "list")
        dom.find("today").firstElementChild.focus(dom.options(preventScroll=True))

    def _begin(self, made: list[object]) -> None:
        if not made:
            self._fail(PuzzleError("That puzzle could not be made."))
        elif place := self._place:
            self._diary.begin(place.day, made[0])
            if js.navigator.userActivation.hasBeenActive:  # Firefox puts it to the visitor
                ask_to_persist()
            self.show(days.address_of(place.day, place.kind), new_entry=False)

    def _fail(self, error: Exception) -> None:
        if self._place:
            self._list(days.Place(self._place.day, remark=dom.explain(error)))

    def _play(self, place: days.Place, puzzle: object) -> None:
        sitting = Sitting(self._diary, place.day, puzzle, monotonic, self._follow, self._draw)
        sitting.tab.show(sitting.tab.version, "play")
        self._sitting = sitting
        self._enter(place, "game")

    def _enter(self, place: days.Place, screen: str) -> None:
        self._place, dom.root.dataset.today = place, screen
        js.document.title = " · ".join(filter(None, (place.kind.title(), "Today", "Backtrack")))
        self._shell.point_the_header("today")
        self._wake()

    def _follow(self, tab: SomeTab, change: Change) -> None:
        self._shell.changed(tab, change)
        self._draw()

    def _wake(self) -> None:
        """The page has been shown or hidden. It may be another day by now."""
        if self._sitting:
            self._sitting.run(not js.document.hidden)
        elif self._place and self._shell.address.shown[0] == days.TODAY:
            self._place = self._place._replace(day=self._diary.today())
        self._draw()
        self._tick()

    def _tick(self) -> None:
        if self._timer:
            self._timer.cancel()
        if not (sitting := self._sitting) or js.document.hidden:
            return
        sitting.tick()
        if (score := self._diary.score(sitting.day, sitting.tab.name)) and not score.solved:
            if face := js.document.getElementById("today-time"):
                face.textContent = results.on_a_clock(score.seconds)
            self._timer = dom.later(1 - score.seconds % 1, self._tick)

    def _draw(self) -> None:
        if not self._place:
            return
        diary, (day, kind, _) = self._diary, self._place
        if not self._sitting:
            self._fill("today", cards.listing(diary, self._place))
            return
        score = diary.score(day, kind)
        is_running, to_watch = score and not score.solved, self._sitting.tab.link("watch")
        self._fill("game-title", cards.title(diary, day, kind))
        self._fill(
            "game-clock", cards.clock(score, diary.shows_clock) if score and is_running else ""
        )
        self._fill("today-news", "" if is_running else cards.news(diary, day, to_watch))
        self._fill("today-onward", "" if is_running else cards.onward(diary, day, kind))

    def _fill(self, name: str, content: Content) -> None:
        if (markup := joined(content)) != self._drawn.get(name):
            self._drawn[name] = markup
            dom.fill(name, markup)

    def _show_clock(self, shown: str) -> None:
        self._diary.show_clock(bool(shown))
        self._draw()
        if not self._sitting:
            dom.find("today").querySelector("input").focus()

    def _share(self, day: str) -> None:
        page = js.location.origin + js.location.pathname
        text = results.to_share(self._diary, date.fromisoformat(day), page)
        files.copy_or_save(text, f"backtrack-{day}.txt", "Result")


def _local_date() -> date:
    now = js.Date.new()
    return date(now.getFullYear(), now.getMonth() + 1, now.getDate())
