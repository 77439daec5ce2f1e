"""Change a sum's pins or rules, and leave its text as the visitor spelled it."""

from contextlib import suppress

from backtrack import alphametic
from backtrack.alphametic import Alphametic
from backtrack.core.errors import PuzzleError
from backtrack.page.state.tab import Tab


def amend(tab: Tab, puzzle: Alphametic) -> None:
    tab.edit(puzzle, _respelled(tab.version.text, puzzle))


def _respelled(typed: str, puzzle: Alphametic) -> str:
    """Nothing, where the settings were typed in some way that cannot be amended."""
    text = alphametic.with_settings(typed, puzzle)
    with suppress(PuzzleError):
        if alphametic.read(text) == puzzle:
            return text
    return ""
