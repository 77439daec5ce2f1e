"""The controls that Watch and Code share: Back, Run, Step, the scrubber and the speed."""

import asyncio
from collections.abc import Awaitable, Mapping
from math import inf
from time import monotonic

from backtrack.core.wording import counted
from backtrack.page.browser import dom
from backtrack.page.controls import Actions, Key, Spoken
from backtrack.page.drawing.picture import Picture
from backtrack.page.markup import tag
from backtrack.page.modes.mode import Mode
from backtrack.page.state.tab import Tab
from backtrack.page.widgets.stage import stage
from backtrack.page.widgets.verdict import verdict

SPEEDS = (1, 2, 4, 8, 15, 30, 100, 500, 3000, inf)  # steps a second
SECONDS_OF_STEPS_IN_A_FRAME = 0.02
LAST_STEP = 10**15 - 1
KEYS = {" ": "run", "ArrowRight": "step", "ArrowLeft": "back"}


class Player(Mode[object]):
    speed: float = SPEEDS[2]  # the same for every tab
    edits_on_request = True
    running: object = None  # a token, so that a paused loop knows that it is stale

    def __init__(self, tab: Tab[object]) -> None:
        super().__init__(tab)
        speeds = [
            tag("option", _in_words(speed), value=notch, selected=speed == self.speed)
            for notch, speed in enumerate(SPEEDS)
        ]
        dom.fill("speed", speeds)
        dom.show("full-screen", dom.can_fill_the_screen())

    @property
    def number(self) -> int:
        raise NotImplementedError

    def seek(self, number: int) -> None:
        raise NotImplementedError

    def run(self) -> None:
        """Begin to run, by way of `keep_running`."""
        raise NotImplementedError

    def advance(self, steps: int, deadline: float) -> Awaitable[bool]:
        """Take up to so many steps, and draw them. Says whether to go on."""
        raise NotImplementedError

    def rest(self) -> None:
        """Draw where it has come to, and put that in the link."""
        raise NotImplementedError

    @property
    def linked_step(self) -> int | None:
        step = self.tab.extras.get("step", "")
        return int(step) if step.isascii() and step.isdigit() and int(step) <= LAST_STEP else None

    def actions(self) -> Actions:
        return {
            "speed": self._set_speed,
            "run": lambda _: self.pause() if self.running else self.run(),
            "step": lambda _: self.seek(self.number + 1),
            "back": lambda _: self.seek(max(0, self.number - 1)),
            "full-screen": lambda _: dom.toggle_full_screen(),
            "seek": lambda step: self.seek(int(max(0, min(float(step or self.number), LAST_STEP)))),
        }

    def key(self, key: Key) -> Spoken:
        # Space presses the focused button, and the arrows move a slider or a choice of tools.
        owners = ("input", "button" if key.name == " " else "scrubber")
        if key.name not in KEYS or key.on in owners or self.tab.choices.get("player") == "off":
            return None
        self.actions()[KEYS[key.name]]("")
        return ""

    def pictures(self) -> Mapping[str, Picture]:
        return {"The board at this step": stage.shown} if stage.shown else {}

    def pause(self) -> None:
        if self.running:
            self.set_running(False)
            self.rest()

    def set_running(self, running: bool) -> None:
        self.running = object() if running else None
        dom.write("run", "Pause" if running else "Run")
        verdict.hush(running)

    async def keep_running(self) -> None:
        token, since, owed = self.running, monotonic(), 1.0
        while token and token is self.running:
            now = monotonic()
            steps, owed = divmod(owed + min(self.speed, 1e9) * min(now - since, 0.25), 1)
            since = now
            if steps and not await self.advance(int(steps), now + SECONDS_OF_STEPS_IN_A_FRAME):
                self.pause()
            dom.on_next_frame((frame := asyncio.Event()).set)
            await frame.wait()

    def _set_speed(self, notch: str) -> None:
        Player.speed = SPEEDS[int(notch)]


def _in_words(speed: float) -> str:
    return "Top speed" if speed == inf else f"{counted(int(speed), 'step')} a second"
