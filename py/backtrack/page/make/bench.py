"""The half of Make where a puzzle is chosen: its kind, its level and its settings."""

import asyncio
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from backtrack.core import kinds
from backtrack.core.options import needless
from backtrack.page.browser import dom
from backtrack.page.controls import Actions
from backtrack.page.drawing.canvas import palette_of
from backtrack.page.drawing.svg import svg
from backtrack.page.make.form import controls
from backtrack.page.make.printer import work_in
from backtrack.page.make.sheet import Item, Texts
from backtrack.page.make.supply import making_others
from backtrack.page.markup import Content, tag
from backtrack.page.modes.maker import Maker
from backtrack.page.modes.making import fresh_seed
from backtrack.page.puzzles.views import maker_of
from backtrack.page.state.entry import Origin
from backtrack.page.state.session import Session
from backtrack.page.state.tab import SomeTab, Version
from backtrack.page.state.wishes import Options, options_in

FIRST_LEVEL = "easy"
PIXELS = 400
TYPING_PAUSE = 0.35
NONE_MADE = "No puzzle can be made from that. Try another level, or other settings."
NO_OTHER = "These settings make no other puzzle."
NEED_A_PUZZLE = ("make-add", "make-fill", "make-play", "make-edit")


class Bench:
    def __init__(
        self, session: Session, taken: Callable[[], list[object]], chose: Callable[[str], None]
    ) -> None:
        """It avoids the puzzles that are `taken`, and says which kind the visitor `chose`."""
        self.work = work_in("make")
        self.item: Item | None = None  # on offer
        self._session, self._taken, self._chose = session, taken, chose
        self._kind, self._level = "", FIRST_LEVEL
        self._makers: dict[str, Maker[Any, Any]] = {}
        self._special: Options | None = None  # what the last was made with, unless the form
        self._typing: asyncio.TimerHandle | None = None
        dom.fill("make-kind", _radios("make-kind", {kind: kind.title() for kind in kinds.NAMES}))
        dom.fill("make-level", _radios("make-level", {each: each.title() for each in kinds.LEVELS}))

    @property
    def tab(self) -> SomeTab:
        return self._session.tab(self._kind)

    def actions(self) -> Actions:
        return {
            **self._makers[self._kind].actions(),
            "make.kind": self.choose,
            "make.level": self._set_level,
            "make.recipe": self._set,
            "make.another": lambda _: self.another(),
            "make.own": self._offer_own,
            "make.open": self.open,
            "make.stop": lambda _: self.work.stop(),
        }

    def texts(self, kind: str) -> Texts:
        form = self._session.tab(kind).wishes.texts
        return (*(form | dict(maker_of(kind).presets) | {"level": self._level}).items(),)

    def options(self) -> Options:
        return options_in(self.tab.kind.make_options, dict(self.texts(self._kind)))

    def choose(self, kind: str) -> None:
        is_new, self._kind = kind != self._kind, kind
        self._chose(kind)
        wishes, maker = self.tab.wishes, maker_of(kind)
        self._makers[kind] = self._makers.get(kind) or maker(self)
        if is_new:
            self._special = None
        for group, value in ("make-kind", kind), ("make-level", self._level):
            dom.find(group).querySelector(f"[value={value}]").checked = True
        folded = [name for name in wishes.names if name not in (*maker.in_view, "level")]
        dom.fill("make-choices", controls(wishes, maker.in_view))
        dom.fill("make-settings", controls(wishes, folded))
        self._hide_needless()
        if is_new or not self.item:
            self.another()

    def rest(self) -> None:
        if self._typing:
            self._typing.cancel()
        self.work.cancel()

    def another(self) -> None:
        dom.reporting("make-problem", lambda: self._make(self._special, None))

    def make(self, options: Options, then: Callable[[], object] | None = None) -> None:
        self._special = None if then else options
        self._make(options, then)

    def offer(self, puzzle: object, recipe: Texts | None = None) -> None:
        self.item = Item(puzzle, recipe)
        picture = maker_of(self._kind).on_paper(puzzle, None)
        dom.fill("make-offer", svg(picture, palette_of(dom.find("light")), PIXELS))
        dom.write("make-problem", "")
        dom.find("make-offer").setAttribute("aria-busy", "false")
        for name in NEED_A_PUZZLE:
            dom.enable(name, True)

    def open(self, mode: str, fields: Mapping[str, str] | None = None) -> None:
        if item := self.item:
            self.item = None  # the next visit has a new one
            self.tab.show(Version(item.puzzle), mode, fields, Origin.MADE)

    def _offer_own(self, _: str) -> None:
        self.rest()
        self.offer(self.tab.version.puzzle)

    def _set_level(self, level: str) -> None:
        self._level, self._special = level, None
        self._hide_needless()
        self.another()

    def _set(self, change: str) -> None:
        self.rest()
        self._special = None
        self.tab.wishes.set(change)
        self._hide_needless()
        self._withdraw()
        self._typing = dom.later(TYPING_PAUSE, self.another)

    def _hide_needless(self) -> None:
        """A field stands before those that it excludes, so the one in use never moves."""
        unused = needless(self.tab.kind.make_options, dict(self.texts(self._kind)))
        for form in ("make-choices", "make-settings"):
            for field in dom.find(form).querySelectorAll("[name]"):
                field.closest("label").hidden = field.name in unused

    def _make(self, special: Options | None, then: Callable[[], object] | None) -> None:
        def take(made: list[object]) -> None:
            if made or last:
                self.offer((made or last)[0], None if special else texts)
            if not made:
                dom.write("make-problem", NO_OTHER if taken else NONE_MADE)
            elif then:
                then()

        kind, item, texts = self.tab.kind, self.item, self.texts(self._kind)
        is_alike = item and not special and (item.kind, item.recipe) == (kind, texts)
        last = [item.puzzle] if item and is_alike else []
        taken = [] if special else [*last, *(p for p in self._taken() if kinds.kind_of(p) is kind)]
        self.rest()
        self._withdraw()
        call = partial(making_others, kind, special or self.options(), fresh_seed(), 1, taken)
        self.work.run("Making a puzzle", call, take, stopped=lambda: None, seconds=None)

    def _withdraw(self) -> None:
        """What is on show no longer answers to the settings."""
        self.item = None
        dom.write("make-problem", "")
        dom.find("make-offer").setAttribute("aria-busy", "true")
        for name in NEED_A_PUZZLE:
            dom.enable(name, False)


def _radios(group: str, labels: Mapping[str, str]) -> Content:
    return [
        tag("label", tag("input", type="radio", name=group, value=value), label)
        for value, label in labels.items()
    ]
