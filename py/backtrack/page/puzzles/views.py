"""A puzzle's folder is imported when its tab is first needed."""

from importlib import import_module

from backtrack.page.modes.view import SomeView


def view_of(kind: str) -> SomeView:
    view: SomeView = import_module(f"backtrack.page.puzzles.{kind}.view").VIEW
    return view
