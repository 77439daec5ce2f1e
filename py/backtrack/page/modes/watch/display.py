"""Everything that Watch shows of the moment that the cursor is at."""

from collections.abc import Sequence
from functools import cache
from time import monotonic
from types import CodeType

import js

from backtrack.page.browser import dom
from backtrack.page.drawing.picture import Picture
from backtrack.page.markup import Content, tag
from backtrack.page.modes.watch.cursor import Cursor
from backtrack.page.modes.watch.narration import narrate
from backtrack.page.modes.watch.player import Moment
from backtrack.page.modes.watch.scene import Scene
from backtrack.page.modes.watch.source import listing
from backtrack.page.modes.watch.tree.panel import panel
from backtrack.page.modes.watch.tree.picture import Tree
from backtrack.page.modes.watch.tree.twigs import Opened, Outline
from backtrack.page.widgets.stage import Stage, stage
from backtrack.page.widgets.verdict import verdict

TINY = 160  # steps
SECONDS_BETWEEN_HURRIED_TREES = 0.25


@cache
def rival_stage() -> Stage:
    return Stage("rival")


class Display:
    def __init__(self, scenes: Sequence[Scene[object]], cursor: Cursor) -> None:
        self.scenes, self._cursor = scenes, cursor
        self._code: CodeType | None = None
        self.opened = Opened()
        self._whole: Tree | None = None
        self._drawn = 0, 0.0  # the step, and when the tree was
        dom.root.toggleAttribute("data-race", len(scenes) > 1)
        dom.root.removeAttribute("data-no-search")
        self._offer_strategies()
        about = [[tag("h3", s.strategy.title), tag("p", s.strategy.about)] for s in scenes]
        dom.fill("strategies", about)
        dom.show("next-backtrack", any(scene.strategy.backtracks for scene in scenes))

    @staticmethod
    def clear() -> None:
        dom.root.removeAttribute("data-race")
        dom.root.setAttribute("data-no-search", "")
        dom.fill("listing")
        panel().reset()

    def draw(self, hurried: bool = False) -> None:
        scene, player = self.scenes[0], self._cursor.players[0]
        moving = not hurried and self._cursor.number == self._drawn[0] + 1
        stage.show(scene.picture(player.now, player.marks), moving)
        words = narrate(scene, player)
        verdict.say(*words)
        if len(self.scenes) > 1:
            self._draw_race(moving)
        self._draw_source(player.now, words.tone)
        dom.fill("counters", _counters(player.now))
        dom.enable("back", self._cursor.number)
        for name in ("step", "next-backtrack", "next-solution"):
            dom.enable(name, not self._cursor.ended)
        tree_drawn_at = self._drawn[1]
        if not hurried or monotonic() > tree_drawn_at + SECONDS_BETWEEN_HURRIED_TREES:
            tree_drawn_at = monotonic()
            self.draw_overview()
        self._drawn = self._cursor.number, tree_drawn_at

    def draw_overview(self, _: object = None) -> None:
        """The tree and the timeline, which take longer than the rest and gain from scouting."""
        tree = self._tree()
        panel().show(tree.picture(self._cursor.players[0].now), tree.least_scale)
        dom.show("fold-again", self.opened.folds)
        self._draw_timeline()

    def pictures(self) -> dict[str, Picture]:
        rival = rival_stage().shown if len(self.scenes) > 1 else None
        tree = self._tree().picture(self._cursor.players[0].now)
        return ({"The rival's board": rival} if rival else {}) | {"The tree": tree}

    def has_lost(self, begun: int) -> bool:
        """Whether the branch that began at this step was too large to keep."""
        branches = (twig.branch for twig in self._tree().twigs if twig.fold == "under")
        return any(branch.begun == begun and branch.branches is None for branch in branches)

    def _tree(self) -> Tree:
        """A tiny search is laid out once, from its end, so that no node moves as it grows."""
        scene, player = self.scenes[0], self._cursor.players[0]
        if player.last and player.last.number <= TINY and not self._whole:
            self._whole = Tree(scene, Outline(player.last, scene.is_in_tree, Opened(), whole=True))
        is_small = player.last is not None
        return self._whole or Tree(
            scene, Outline(player.now, scene.is_in_tree, self.opened, is_small)
        )

    def _draw_timeline(self) -> None:
        timelines = [player.timeline for player in self._cursor.players]
        length, number = max(timeline.length for timeline in timelines), self._cursor.number
        outlines = [timeline.outline(length) for timeline in timelines]
        dom.find("depths").setAttribute("d", outlines[0])
        dom.find("rival-depths").setAttribute("d", "".join(outlines[1:]))
        scrubber, field = dom.find("scrubber"), dom.find("step-number")
        scrubber.max, scrubber.value = length, number
        if js.document.activeElement != field:
            field.value = number
        complete = all(timeline.complete for timeline in timelines)
        dom.write("step-count", f"of {length:,}{'' if complete else '+'}")

    def _offer_strategies(self) -> None:
        first, rival = self.scenes[0], self.scenes[-1]
        strategies = {name: each.title for name, each in first.alternatives.items()}
        rivals = {name: f"vs {title}" for name, title in strategies.items()}
        if not rivals.pop(first.search, None):  # it is no search, as when a maze is built
            rivals = {}
        for name, titles, chosen in [
            ("search", strategies | {first.search: first.strategy.title}, first.search),
            (
                "race",
                {"": "Race…" if rival is first else "No race", **rivals},
                "" if rival is first else rival.search,
            ),
        ]:
            choices = [tag("option", t, value=v, selected=v == chosen) for v, t in titles.items()]
            dom.fill(name, choices)
            dom.show(name, len(titles) > 1)

    def _draw_race(self, moving: bool) -> None:
        rival = self._cursor.players[1]
        rival_stage().show(self.scenes[1].picture(rival.now, rival.marks), moving)
        lanes = zip(("board-lane", "rival-lane"), self.scenes, self._cursor.players, strict=True)
        for name, scene, player in lanes:
            words = narrate(scene, player)
            dom.fill(
                name,
                tag("h2", scene.strategy.title, " · finished" if player.ended else ""),
                tag("p", words.headline, data_tone=words.tone),
                tag("dl", _counters(player.now), class_="counters"),
            )

    def _draw_source(self, moment: Moment, tone: str) -> None:
        source = dom.find("listing")
        if moment.code is not self._code:
            self._code = moment.code
            dom.fill(source, listing(moment.code))
        if previous := source.querySelector("[aria-current]"):
            previous.removeAttribute("aria-current")
        if line := source.querySelector(f'[data-line="{moment.line}"]'):
            line.setAttribute("aria-current", "step")
            source.dataset.tone = tone
            source.scrollTop = line.offsetTop - (source.clientHeight - line.offsetHeight) / 2


def _counters(moment: Moment) -> Content:
    def noun(name: str, number: int) -> str:
        return name + ("s" if number != 1 else "")

    counts = {
        noun("step", moment.number): moment.number,
        "deep": moment.node.depth,
        noun("backtrack", moment.backtracks): moment.backtracks,
        noun("solution", moment.solutions): moment.solutions,
    }
    return [tag("div", tag("dt", name), tag("dd", f"{n:,}")) for name, n in counts.items()]
