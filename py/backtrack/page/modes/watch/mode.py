"""The player's controls."""

from collections.abc import Callable
from functools import partial
from math import inf
from time import monotonic

from backtrack.core.jobs import Job
from backtrack.core.steps import Solution, TakeBack
from backtrack.page.browser import dom
from backtrack.page.modes.mode import Mode
from backtrack.page.modes.watch.cursor import Cursor
from backtrack.page.modes.watch.display import Display
from backtrack.page.modes.watch.scene import Scene
from backtrack.page.puzzles.views import part
from backtrack.page.state.tab import Change, Tab
from backtrack.page.widgets import verdict
from backtrack.page.widgets.activity import activity

SPEEDS = (1, 2, 4, 8, 15, 30, 100, 500, 3000, inf)  # steps a second
SECONDS_OF_STEPS_IN_A_FRAME = 0.02
SCOUTED_STEPS = 20_000
MOST_STEP_DIGITS = 15


class Watch(Mode[object]):
    def __init__(self, tab: Tab) -> None:
        super().__init__(tab)
        self.cursor = Cursor([])
        self._display: Display | None = None
        self._playing: object = None  # a token, so that a paused loop knows that it is stale
        self.on_speed(dom.find("speed"))

    def refresh(self, change: Change) -> None:
        self.clear()
        step = self.tab.extras.get("step", "")
        scenes: list[Scene] = part(self.tab.name, "watch").Show.chosen(self.tab, dom.is_phone())
        self.cursor = Cursor([scene.player() for scene in scenes])
        self._display = Display(scenes, self.cursor)
        self._display.draw()
        if step.isascii() and step.isdigit() and len(step) <= MOST_STEP_DIGITS:
            self._seek(int(step))
        if change is not Change.PREVIEW:
            for player in self.cursor.players:
                scouting = partial(player.scouting, SCOUTED_STEPS)
                activity.run_quietly(scouting, self._display.draw_timeline, portable=False)

    def pause(self) -> None:
        if self._playing:
            self._rest()

    def clear(self) -> None:
        self._set_playing(False)
        self.cursor, self._display = Cursor([]), None
        Display.clear()

    def key(self, event: dom.Event) -> bool:
        actions = {" ": self.on_play, "ArrowRight": self.on_step, "ArrowLeft": self.on_back}
        # Space presses the focused button, and the arrows move a slider or a choice of tools.
        owners = "button, summary, input:not(#scrubber)" if event.key == " " else "input"
        if event.key not in actions or event.target.closest(owners):
            return False
        actions[event.key](None)
        return True

    def on_strategy(self, _: object) -> None:
        search, race = dom.find("search").value, dom.find("race").value
        self.tab.view(search=search, race=race, step="", build="")
        activity.cancel()
        self.refresh(Change.VIEW)

    def on_speed(self, slider: dom.Element) -> None:
        self._speed = SPEEDS[int(slider.value)]
        words = "Top speed" if self._speed == inf else f"{self._speed:,} a second"
        slider.setAttribute("aria-valuetext", words)
        dom.write("speed-label", words)

    def on_play(self, _: object) -> None:
        activity.cancel(quiet_too=False)
        if self._playing:
            self._rest()
        elif self._display:
            if self.cursor.ended:
                self._seek(0)
            self._set_playing(True)
            self._play(self._playing, monotonic(), owed=1)

    def on_step(self, _: object) -> None:
        self._seek(self.cursor.number + 1)

    def on_back(self, _: object) -> None:
        self._seek(max(0, self.cursor.number - 1))

    def on_restart(self, _: object) -> None:
        self._seek(0)

    def on_next_backtrack(self, _: object) -> None:
        self._travel("Looking for a backtrack…", partial(self.cursor.running_to, TakeBack))

    def on_next_solution(self, _: object) -> None:
        self._travel("Looking for a solution…", partial(self.cursor.running_to, Solution))

    def on_seek(self, control: dom.Element) -> None:
        self._seek(int(dom.value_of(control)))

    def on_scrub(self, field: dom.Element) -> None:
        if field.value:
            self._seek(max(0, int(min(field.valueAsNumber, 10**MOST_STEP_DIGITS - 1))))

    def _seek(self, number: int) -> None:
        self._travel(f"Going to step {number:,}…", partial(self.cursor.seeking, number))

    def _travel(self, headline: str, journey: Callable[[], Job[None]]) -> None:
        self._set_playing(False)
        rest = self._rest
        activity.run(headline, journey, rest, stopped=rest, seconds=None, portable=False)

    def _rest(self, _: object = None) -> None:
        self._set_playing(False)
        if self._display:
            self._display.draw()
            self.tab.view(step=str(self.cursor.number or ""))

    def _play(self, token: object, since: float, owed: float) -> None:
        if token is not self._playing or not self._display:
            return
        now, before = monotonic(), self.cursor.number
        owed += min(self._speed, 1e9) * min(now - since, 0.25)
        while owed >= 1 and monotonic() < now + SECONDS_OF_STEPS_IN_A_FRAME:
            owed -= 1
            if not self.cursor.forward():
                break
        if self.cursor.ended:
            self._rest()
            return
        if self.cursor.number != before:
            self._display.draw(hurried=self._speed > SPEEDS[4])
        dom.on_next_frame(lambda: self._play(token, now, owed % 1))

    def _set_playing(self, playing: bool) -> None:
        self._playing = object() if playing else None
        dom.write("play", "Pause" if playing else "Play")
        verdict.hush(playing)
