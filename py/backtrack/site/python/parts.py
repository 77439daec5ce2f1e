"""Divides our modules into parts, so that a first visit waits only for those that it shows."""

import ast
from collections import defaultdict
from collections.abc import Iterable

from backtrack.site.folders import Files
from backtrack.site.python.imports import imports_in, module_of, package_of

SHELL, REST = "shell", "rest"
_ALWAYS = "backtrack.page.main", "backtrack.programs.sandboxed"
_PUZZLES = "backtrack.page.puzzles"
_MODES = "watch", "play"  # Code waits for far more than its modules


def divide(sources: Files, kinds: Iterable[str]) -> dict[str, list[str]]:
    """The files of each part. A puzzle's and a mode's are named as in a link.

    A part holds what it alone imports as it loads, and the shell holds what several do.
    """
    entries: dict[str, Iterable[str]] = {
        SHELL: _ALWAYS,
        **{kind: [f"{_PUZZLES}.{kind}.{file}" for file in ("view", *_MODES)] for kind in kinds},
        **{mode: (f"backtrack.page.modes.{mode}.mode",) for mode in _MODES},
    }
    files = {module_of(name): name for name in sources}
    imports = imported_at_once(sources)
    users = defaultdict(list)
    for part, modules in entries.items():
        for module in reached_from(modules, imports):
            users[module].append(part)

    parts: dict[str, list[str]] = {part: [] for part in [*entries, REST]}
    for module, name in files.items():
        first, *others = users[module] or [REST]
        parts[SHELL if others else first].append(name)
    return parts


def imported_at_once(sources: Files) -> dict[str, set[str]]:
    r"""
    >>> imported_at_once({"a/b.py": b"import re\ndef f(): import json"})
    {'a.b': {'re'}}
    """
    return {
        module_of(name): {
            module for module, late in imports_in(ast.parse(source), package_of(name)) if not late
        }
        for name, source in sources.items()
    }


def reached_from(modules: Iterable[str], imports: dict[str, set[str]]) -> set[str]:
    waiting, reached = [*modules], set()
    while waiting:
        if (module := waiting.pop()) in imports and module not in reached:
            reached.add(module)
            waiting += [module.rpartition(".")[0], *imports[module]]
    return reached
