"""The player's controls."""

from collections.abc import Callable
from functools import partial
from math import inf
from time import monotonic

from backtrack.core.jobs import Job
from backtrack.core.steps import Solution, Step, TakeBack
from backtrack.page.browser import dom
from backtrack.page.controls import Actions, Key, Spoken
from backtrack.page.modes.mode import Mode
from backtrack.page.modes.watch.cursor import Cursor
from backtrack.page.modes.watch.display import Display
from backtrack.page.modes.watch.scene import Scene
from backtrack.page.state.tab import Change, Tab
from backtrack.page.widgets.activity import activity
from backtrack.page.widgets.verdict import verdict

SPEEDS = (1, 2, 4, 8, 15, 30, 100, 500, 3000, inf)  # steps a second
SECONDS_OF_STEPS_IN_A_FRAME = 0.02
SCOUTED_STEPS = 20_000
LAST_STEP = 10**15 - 1
KEYS = {" ": "play", "ArrowRight": "step", "ArrowLeft": "back"}


class Watch(Mode[object]):
    _speed: float = SPEEDS[2]  # the same for every tab

    def __init__(self, tab: Tab[object], scene: type[Scene[object]]) -> None:
        super().__init__(tab)
        self._scene = scene
        self.cursor = Cursor([])
        self._display: Display | None = None
        self._playing: object = None  # a token, so that a paused loop knows that it is stale

    def actions(self) -> Actions:
        return {
            "search": lambda name: self._choose(search=name),
            "race": lambda name: self._choose(race=name),
            "speed": self._set_speed,
            "play": self._play_or_pause,
            "step": lambda _: self._seek(self.cursor.number + 1),
            "back": lambda _: self._seek(self.cursor.number - 1),
            "restart": lambda _: self._seek(0),
            "seek": lambda step: self._seek(int(min(float(step or self.cursor.number), LAST_STEP))),
            "next-backtrack": lambda _: self._run_to("Looking for a backtrack", TakeBack),
            "next-solution": lambda _: self._run_to("Looking for a solution", Solution),
        }

    def refresh(self, change: Change) -> None:
        self.clear()
        step = self.tab.extras.get("step", "")
        scenes = self._scene.chosen(self.tab, dom.is_phone())
        self.cursor = Cursor([scene.player() for scene in scenes])
        self._display = Display(scenes, self.cursor)
        self._display.draw()
        if step.isascii() and step.isdigit() and int(step) <= LAST_STEP:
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

    def key(self, key: Key) -> Spoken:
        # Space presses the focused button, and the arrows move a slider or a choice of tools.
        owners = ("input", "button" if key.name == " " else "scrubber")
        if key.name not in KEYS or key.on in owners:
            return None
        self.actions()[KEYS[key.name]]("")
        return ""

    def _choose(self, **strategy: str) -> None:
        self.tab.view(**strategy, step="", build="")
        activity.cancel()
        self.refresh(Change.VIEW)

    def _set_speed(self, notch: str) -> None:
        Watch._speed = SPEEDS[int(notch)]
        words = "Top speed" if self._speed == inf else f"{self._speed:,} a second"
        dom.find("speed").setAttribute("aria-valuetext", words)
        dom.write("speed-label", words)

    def _play_or_pause(self, _: str) -> None:
        activity.cancel(quiet_too=False)
        if self._playing:
            self._rest()
        elif self._display:
            if self.cursor.ended:
                self._seek(0)
            self._set_playing(True)
            self._play(self._playing, monotonic(), owed=1)

    def _run_to(self, headline: str, kind: type[Step]) -> None:
        self._travel(headline, partial(self.cursor.running_to, kind))

    def _seek(self, number: int) -> None:
        number = max(0, number)
        self._travel(f"Going to step {number:,}", partial(self.cursor.seeking, number))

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
