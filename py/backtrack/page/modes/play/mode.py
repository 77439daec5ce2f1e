"""Play's controls, and the drawing of a round."""

from collections.abc import Callable, Sequence
from functools import partial

from backtrack.core.kinds import P
from backtrack.page.browser import dom
from backtrack.page.controls import ARROWS, Actions, Key, Spoken
from backtrack.page.drawing.tools import Tool
from backtrack.page.jobs.slices import Call, T
from backtrack.page.markup import Content, tag
from backtrack.page.modes.mode import Mode
from backtrack.page.modes.play.levels import Levels
from backtrack.page.modes.play.round import Controls, Round
from backtrack.page.modes.view import SomeView
from backtrack.page.state.tab import Change, Tab
from backtrack.page.widgets.activity import activity
from backtrack.page.widgets.stage import stage
from backtrack.page.widgets.verdict import verdict


class Play(Mode[P]):
    def __init__(self, tab: Tab[P], view: SomeView) -> None:
        super().__init__(tab)
        self._view = view
        self._levels = Levels(tab, view)
        self._is_on = False  # a puzzle may be too large to play

    def actions(self) -> Actions:
        always = self._levels.actions()
        if not self._is_on:
            return always
        game, round_, puzzle = self.tab.kind.game, self._round, self.puzzle
        hinting = partial(game.hinting, puzzle, round_.position)
        solving = partial(self.tab.kind.solving, puzzle, limit=1)
        return {
            "hint": lambda _: self._think("Thinking", hinting, self._table.take),
            "give-up": lambda _: self._think("Solving", solving, round_.give_up),
            "undo": lambda _: round_.undo(),
            "redo": lambda _: round_.go_to(round_.attempt.made + 1),
            "restart": lambda _: round_.go_to(0),
            **always,
            **{name: partial(_aloud, act) for name, act in self._table.controls.actions.items()},
        }

    def key(self, key: Key) -> Spoken:
        if not self._is_on or self._round.over:
            return None
        spoken, across = self._table.controls.key(key), ARROWS.get(key.name, (0, 0))[1]
        return "" if spoken is None and across and stage.move_focus(across) else spoken

    def refresh(self, change: Change) -> None:
        self._round = Round[P, object, object, object](self.tab, self._draw)
        self._table, self._is_on = self._view.table(self._round), True
        for box in dom.find("game-menu").querySelectorAll("[type=checkbox]"):  # tabs share them
            box.checked = bool(self.tab.choices.get(box.dataset.change))
        clue = self.tab.kind.clue(self.puzzle)
        dom.fill("rule", self._view.task(self.puzzle), clue and tag("b", f" Clue: {clue}."))
        stage.pointers.use(self._table.controls.tool)
        self._draw()

    def clear(self) -> None:
        self._is_on = False
        stage.pointers.use(Tool())
        dom.root.dataset.game = "none"
        dom.fill("pad")
        dom.fill("earlier")
        dom.fill("rule")
        self._levels.show()
        for name in ("game-undo", "game-redo"):
            dom.enable(name, False)

    def _draw(self) -> None:
        activity.cancel()
        self._levels.draw()
        round_, table, attempt = self._round, self._table, self._round.attempt
        dom.root.dataset.game = "lost" if round_.revealed else "won" if attempt.won else "on"
        if round_.revealed:
            stage.show(self._view.figure(self.puzzle, round_.revealed))
        else:
            stage.show(table.picture(dom.is_phone()), moving=round_.before is not None)
        dom.fill("pad", "" if round_.over else table.controls.keypad())
        dom.fill("earlier", "" if round_.revealed else _under_the_hint(table.controls))
        dom.find("earlier").parentElement.scrollTop = 0
        for name in ("game-undo", "restart"):
            dom.enable(name, attempt.made or round_.revealed)
        dom.enable("game-redo", attempt.made < len(attempt.moves))
        dom.enable("hint", not round_.over)
        status, headline, detail, tone = round_.verdict(table.standing)
        verdict.say(status, headline, detail, tone, table.controls.typeset)
        if attempt.won and round_.before is not None:
            stage.celebrate()
        if attempt.won and round_.game.judging:
            judging = partial(round_.game.judging, self.puzzle, attempt.position)
            activity.run_quietly(judging, lambda more: verdict.say(status, headline, detail + more))

    def _think(self, headline: str, call: Call[T], done: Callable[[T], object]) -> None:
        activity.run(headline, call, done, stopped=self._draw)


def _under_the_hint(controls: Controls) -> Content:
    """The latest first, so that it stands next to the hint on show."""
    steps, typeset = controls.steps(), controls.typeset
    hints = [[tag("b", f"{head}."), " ", typeset(why)] for head, why in controls.earlier()[::-1]]
    return [_listed("Steps", [typeset(steps)] if steps else []), _listed("Earlier hints", hints)]


def _listed(title: str, lines: Sequence[Content]) -> Content:
    items = [tag("li", line) for line in lines]
    return [tag("h3", title), tag("ul", items, tabindex=0, aria_label=title)] if items else ""


def _aloud(action: Callable[[str], object], value: str) -> None:
    """A table's action, like its keys, may have something to say to screen readers."""
    dom.write("announcement", str(action(value) or ""))
