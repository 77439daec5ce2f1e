"""The parts of the shell that most visits never need, and that are imported on first use."""

from functools import cache
from importlib import import_module
from typing import Any

from backtrack.page.shell.app import App


@cache
def feature(name: str, app: App) -> Any:
    return getattr(import_module(f"backtrack.page.shell.{name}"), name.title())(app)
