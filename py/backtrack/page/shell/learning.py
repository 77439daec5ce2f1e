"""Learn. Each chapter has a tab and storage of its own, so the visitor's work is not touched."""

from typing import Any

import js

from backtrack.page.browser import dom
from backtrack.page.browser.storage import WebStorage
from backtrack.page.controls import Actions
from backtrack.page.lesson import predicting
from backtrack.page.lesson.chapters import BOARD, CHAPTERS, STEPS, Chapter
from backtrack.page.markup import Content, button, joined, tag
from backtrack.page.modes.screen import Shell
from backtrack.page.state.attempt import SavedGame
from backtrack.page.state.my_puzzles import MyPuzzles
from backtrack.page.state.store import PREFIX, Store
from backtrack.page.state.tab import Change, SomeTab, Tab, Version

NAMES = list(CHAPTERS)


class Learning:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self.is_shown = False
        self._tabs: dict[str, SomeTab] = {}
        self._name = NAMES[0]
        self._guesses: list[str] = []
        self._shows_clue = False
        self._drawn = ""
        self._way_back = "#"

    @property
    def tab(self) -> SomeTab | None:
        return self._tabs.get(self._name)

    @property
    def link(self) -> str:
        return f"#learn/{self._name}"

    def actions(self) -> Actions:
        return {"learning.guess": self._guess, "learning.clue": self._give_clue}

    def show(self, fragment: str, new_entry: bool) -> None:
        if not self.is_shown:
            self._way_back = f"#{self._shell.kind}"
        self._shell.leave()
        name = fragment.partition("/")[2]
        self._name = name = name if name in CHAPTERS else NAMES[0]
        self._guesses, self._shows_clue, chapter = [], False, CHAPTERS[name]
        if name not in self._tabs:
            store = Store(WebStorage("sessionStorage"), f"{PREFIX}lesson/{name}/")
            tab = Tab(Version(BOARD), MyPuzzles(store, self._draw), store, self._follow)
            _prepare(tab, chapter)
            self._tabs[name] = tab
        dom.root.dataset.lesson = name
        self._shell.address.set(self.link, "", new_entry)
        self._tabs[name].show(Version(BOARD), chapter.mode, chapter.fields)
        self.is_shown = True
        dom.show("lesson", True)
        self._draw()
        dom.find("lesson").firstElementChild.focus()
        js.scrollTo(0, 0)

    def hide(self) -> None:
        self.is_shown = False
        dom.root.removeAttribute("data-lesson")
        dom.show("lesson", False)

    def _follow(self, tab: SomeTab, change: Change) -> None:
        self._shell.changed(tab, change)
        self._draw()

    def _guess(self, move: str) -> None:
        tab = self._tabs[self._name]
        self._guesses.append(move)
        tab.view(step=str(_step_of(tab) + 1))
        tab.resume()

    def _give_clue(self, _: str) -> None:
        self._shows_clue = True
        self._draw()

    def _draw(self) -> None:
        if not (tab := self.tab):
            return
        chapter, at = CHAPTERS[self._name], NAMES.index(self._name)
        words, offers = chapter.words, [_link(title, to) for title, to in chapter.onward.items()]
        if chapter.coach:
            words = chapter.coach(*_latest_positions(tab))
        if chapter.is_quiz:
            words = predicting.asking(STEPS, _step_of(tab), self._guesses)
            moves = predicting.MOVES if predicting.can_guess(STEPS, _step_of(tab)) else {}
            offers = [button(move, "learning.guess", move) for move in moves]
        if chapter.praise and tab.choices.get("tested") == "right":
            words = chapter.praise
        elif self._shows_clue:
            words = chapter.clue
        elif chapter.clue:
            offers = [button("Give me a clue", "learning.clue")]
        heading = tag("h2", chapter.title, tag("small", f"{at + 1} of {len(NAMES)}"))
        ways = [
            [_link("Previous", f"#learn/{name}") for name in NAMES[:at][-1:]],
            [_link("Next", f"#learn/{name}", "primary") for name in NAMES[at + 1 : at + 2]],
            tag("a", "✕", href=self._way_back, data_do="go", class_="plain", aria_label="Leave"),
        ]
        card = joined(
            [
                tag("div", heading, tag("p", words), tabindex=-1),
                tag("div", offers, class_="row"),
                tag("nav", ways, class_="row", aria_label="Lesson"),
            ]
        )
        if card != self._drawn:
            self._drawn = card
            dom.fill("lesson", card)
            dom.write("announcement", words)


def _prepare(tab: SomeTab, chapter: Chapter) -> None:
    """Unless the learner has been here before, and reloaded."""
    tab.choices |= {"shade": "on", "unmarked": "on", "player": "off" if chapter.is_quiz else "on"}
    if chapter.placed and not tab.attempt().moves:
        tab.keep_progress(SavedGame(tuple(("queen", square) for square in chapter.placed)))
    if chapter.sample:
        script = tab.programs.script
        if script.sample:
            script.choose(chapter.sample)
        lines = enumerate(script.source.splitlines() if chapter.stops_at else (), 1)
        script.breakpoints = {*[at for at, line in lines if line.endswith(chapter.stops_at)][:1]}


def _latest_positions(tab: SomeTab) -> tuple[Any, Any]:
    attempt = tab.attempt()
    now = attempt.position
    attempt.go_to(attempt.made - 1)
    return now, attempt.position


def _step_of(tab: SomeTab) -> int:
    return int(tab.extras.get("step", 0))


def _link(title: str, fragment: str, style: str | None = None) -> Content:
    return tag("a", title, href=fragment, data_do="go", class_=style)
