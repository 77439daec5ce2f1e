"""Runs in Pyodide, and imports nothing that Pyodide does not."""

import sys
from contextlib import suppress
from importlib import import_module


def after_importing(names: list[str]) -> list[str]:
    for name in names:
        with suppress(ImportError):  # the page may be ready for that
            import_module(name)
    return list(sys.modules)
