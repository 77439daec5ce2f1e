"""Runs in Pyodide, and imports nothing that Pyodide does not."""

import sys
from contextlib import suppress
from importlib import import_module


def before_and_after(names: list[str]) -> list[list[str]]:
    """The modules that Pyodide starts with, and those that it has once these are imported."""
    before = list(sys.modules)
    for name in names:
        with suppress(ImportError):  # the page may be ready for that
            import_module(name)
    return [before, list(sys.modules)]
