"""A puzzle's folder is imported when its tab is first needed."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from backtrack.page.modes.view import SomeView

if TYPE_CHECKING:
    from backtrack.page.modes.maker import Maker


def view_of(kind: str) -> SomeView:
    view: SomeView = import_module(f"backtrack.page.puzzles.{kind}.view").VIEW
    return view


def maker_of(kind: str) -> "type[Maker[Any, Any]]":
    maker: type[Maker[Any, Any]] = import_module(f"backtrack.page.puzzles.{kind}.make.maker").MAKER
    return maker
