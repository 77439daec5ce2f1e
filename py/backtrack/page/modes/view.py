"""All that the page may ask of a puzzle's folder, whose `view.py` exports one as `VIEW`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic

from backtrack.core.answers import A
from backtrack.core.kinds import Kind, P
from backtrack.page.drawing.picture import Picture
from backtrack.page.modes.mode import Editor, Go, Mode
from backtrack.page.modes.play.round import Round, Table
from backtrack.page.modes.watch.scene import Scene
from backtrack.page.state.recipe import Options
from backtrack.page.state.tab import Tab


@dataclass(frozen=True, kw_only=True)
class View(Generic[P, A]):
    kind: Kind[P, A]

    figure: Callable[[P, A | None], Picture]  # for paper and files
    task: Callable[[P], str]  # what a worksheet asks
    summary: Callable[[P, bool], tuple[str, Picture]]  # for My puzzles; told if it is a challenge

    editor: Callable[[Tab[P], Go], Editor[P]]
    solve: Callable[[Tab[P]], Mode[P]]
    scene: type[Scene[P]]
    table: Callable[[Round[P, Any, Any, Any]], Table[Any]]
    another: Callable[[P, Options], Options] = lambda *_: {}  # like this puzzle and this recipe


SomeView = View[Any, Any]
