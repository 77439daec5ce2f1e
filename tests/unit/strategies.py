"""What each kind offers the shared tests, in `tests/unit/NAME/strategies.py`.

small_puzzles           a Hypothesis strategy
illegal_moves(puzzle)   moves of the right form that are not allowed at the start
"""

from importlib import import_module

from backtrack.core.kinds import NAMES

_MODULES = {name: import_module(f"tests.unit.{name}.strategies") for name in NAMES}

PUZZLES = {name: module.small_puzzles for name, module in _MODULES.items()}
ILLEGAL_MOVES = {name: module.illegal_moves for name, module in _MODULES.items()}


def puzzles_for(name, search):
    """Those that the search gets to the end of at once."""
    return PUZZLES[name].filter(lambda puzzle: search != "brute" or puzzle.size <= 4)
