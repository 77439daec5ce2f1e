"""Watch: one of our own searches, or two in a race."""

from collections.abc import Callable, Mapping
from functools import partial
from time import monotonic

from backtrack.core.jobs import Job
from backtrack.core.steps import Solution, Step, TakeBack
from backtrack.page.browser import dom
from backtrack.page.controls import Actions
from backtrack.page.drawing.picture import Picture
from backtrack.page.modes.player import Player
from backtrack.page.modes.view import SomeView
from backtrack.page.modes.watch.cursor import Cursor
from backtrack.page.modes.watch.display import Display
from backtrack.page.modes.watch.tree.panel import panel
from backtrack.page.state.session import first_example
from backtrack.page.state.tab import Change, Tab
from backtrack.page.widgets import gestures
from backtrack.page.widgets.activity import activity

SCOUTED_STEPS = 20_000
HURRIED = 15  # steps a second, above which the tree is not drawn at each


class Watch(Player):
    def __init__(self, tab: Tab[object], view: SomeView) -> None:
        super().__init__(tab)
        self._view = view
        self.cursor = Cursor([])
        self._display: Display | None = None

    @property
    def number(self) -> int:
        return self.cursor.number

    def actions(self) -> Actions:
        return {
            **super().actions(),
            "search": self._choose_search,
            "race": lambda name: self._choose(race=name),
            "view": self.rest,
            "open-fold": self._open_fold,
            "fold-again": self._fold_again,
            "zoom-tree": lambda key: gestures.zoom(panel(), gestures.ZOOM_KEYS[key]),
            "next-backtrack": lambda _: self._run_to("Looking for a backtrack", TakeBack),
            "next-solution": lambda _: self._run_to("Looking for a solution", Solution),
        }

    def refresh(self, change: Change) -> None:
        self.clear()
        self._offer_a_small_example()
        scenes = self._view.scene.chosen(self.tab, dom.is_phone())
        self.cursor = Cursor([scene.player() for scene in scenes])
        self._display = Display(scenes, self.cursor)
        self._display.draw()
        if self.linked_step:
            self.seek(self.linked_step)
        if change is not Change.PREVIEW:
            for player in self.cursor.players:
                scouting = partial(player.scouting, SCOUTED_STEPS)
                activity.run_quietly(scouting, self._display.draw_overview, portable=False)

    def clear(self) -> None:
        self.set_running(False)
        self.cursor, self._display = Cursor([]), None
        Display.clear()

    def seek(self, number: int) -> None:
        self._travel(f"Going to step {number:,}", partial(self.cursor.seeking, number))

    def run(self) -> None:
        activity.cancel(quiet_too=False)
        if self.cursor.ended:
            self.seek(0)
        self.set_running(True)
        dom.safely(self.keep_running)

    async def advance(self, steps: int, deadline: float) -> bool:
        while steps and monotonic() < deadline and self.cursor.forward():
            steps -= 1
        if self._display:
            self._display.draw(hurried=self.speed > HURRIED)
        return not self.cursor.ended

    def rest(self, _: object = None) -> None:
        if self._display:
            self._display.draw()
            dom.set_value("step-number", str(self.number))
            self.tab.view(step=str(self.number or ""))

    def pictures(self) -> Mapping[str, Picture]:
        return {**super().pictures(), **(self._display.pictures() if self._display else {})}

    def _offer_a_small_example(self) -> None:
        title = self._view.small_example if self.puzzle == first_example(self.tab.name) else ""
        dom.find("small-example").value = title
        dom.write("small-example", f"Start small: {title}")
        dom.show("small-example", title)

    def _open_fold(self, fold: str) -> None:
        """A branch that was too large to keep is found again by running the search again."""
        if not self._display:
            return
        side, step = fold.split()
        opened, player = self._display.opened, self.cursor.players[0]
        opened.folds.append((side, int(step)))
        player.opened = set(opened.steps("under"))
        is_lost = self._display.has_lost(int(step)) if side == "under" else False
        self._travel("Opening the branch", partial(self.cursor.seeking, self.number, is_lost))

    def _fold_again(self, _: str) -> None:
        if self._display:
            self._display.opened.folds.clear()
            self.rest()

    def _choose_search(self, name: str) -> None:
        if self._display:
            first, rival = self._display.scenes[0].search, self._display.scenes[-1].search
            self._choose(search=name, **({"race": first} if name == rival != first else {}))

    def _choose(self, **strategy: str) -> None:
        self.tab.view(**strategy, step="", build="")
        activity.cancel()
        self.refresh(Change.VIEW)

    def _run_to(self, headline: str, kind: type[Step]) -> None:
        self._travel(headline, partial(self.cursor.running_to, kind))

    def _travel(self, headline: str, journey: Callable[[], Job[None]]) -> None:
        self.set_running(False)
        activity.run(headline, journey, self.rest, stopped=self.rest, seconds=None, portable=False)
