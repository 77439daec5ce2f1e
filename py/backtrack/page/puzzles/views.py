"""Each puzzle has a folder here with the same few modules, imported only when they are needed.

picture   `figure(puzzle, answer)`, `summary(puzzle, is_challenge)` and `task(puzzle)`
edit      `Editor`, which Solve and Watch share
solve     `Solve`, a mode
watch     `Show`, a scene for the player
play      `Play`, a mode
"""

from importlib import import_module
from typing import Any


def part(kind: str, module: str) -> Any:
    return import_module(f"backtrack.page.puzzles.{kind}.{module}")
